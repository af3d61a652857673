#pragma once

#include "ui/files/input_file.h"

#include <QFileInfo>

// Pairs input files with answer files by their names, as judges give them: `input1.txt` and `output1.txt`,
// `1.in` and `1.out`, `a.in.1` and `a.out.1`.
namespace stepboard {

/// Returns the name of the file in the same folder that holds this input's answers, or an empty string if
/// there is none. Letter case is ignored.
QString answerFileBeside(const QFileInfo& input);

/// Joins a folder's input files into one text, in the order of their names (2 before 10), each under a
/// heading and followed by its answers. Fails if there are none, if one is unreadable or has no digit, or if
/// they are too large together. An unusable answer file is skipped, and named in `answerFileName`.
Outcome<InputFile> loadFolder(const QString& path);
/// Returns whether the folder has a text file that is named like an input, or that has a matching answer
/// file, as `1.txt` has `1.out`. It reads only the names.
bool hasInputFiles(const QString& folder);

} // namespace stepboard
