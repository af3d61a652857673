#pragma once

#include "ui/run/source_file.h"

// Takes the programs out of a file that a student has handed in.
namespace stepboard {

/// Returns how large a file of this kind may be for `programsIn`. It is 0 for a kind that holds no program.
qint64 maxBytesWithProgram(const QString& path);

/// Returns the programs in a source file, a notebook, a text file or the web page of an online text. Only a
/// notebook can have several. Each has the file's name, with the extension of its language.
std::vector<SourceFile> programsIn(const QString& name, const QByteArray& bytes);

/// Returns the name of the language that a file is in, if it is one that cannot be checked. Otherwise empty.
QString unsupportedLanguageOf(const QString& path);

/// Returns whether a source reads any input. One that does not is unlikely to be the solution.
bool readsInput(const SourceFile& source);

} // namespace stepboard
