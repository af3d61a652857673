#include "ui/files/case_files.h"

#include "engine/input/characters.h"
#include "ui/base/text.h"
#include "ui/files/extract_text.h"

#include <QDir>
#include <QRegularExpression>

namespace stepboard {
namespace {

using FileNames = QHash<QString, QString>; ///< Each name under its `keyOfName`.

/// Returns the form in which names are compared. macOS stores Hangul letter by letter.
QString keyOfName(const QString& name) {
    return name.normalized(QString::NormalizationForm_C).toLower();
}

const QRegularExpression& inputNamePattern() {
    static const QRegularExpression word("^(.*)(input|입력|(?<![a-z])in(?![a-z]))(.*)$");
    return word;
}

FileNames fileNamesIn(const QDir& folder) {
    FileNames names;
    for (const QString& name : folder.entryList(QDir::Files, QDir::Unsorted)) {
        names[keyOfName(name)] = name;
    }
    return names;
}

QString answersAmong(const FileNames& names, const QString& input) {
    const QString name = keyOfName(input);
    const QString stem = QFileInfo(name).completeBaseName();
    QStringList wanted{stem + ".out", stem + ".ans"};
    if (const QRegularExpressionMatch match = inputNamePattern().match(name); match.hasMatch()) {
        for (const char* word : {"output", "out", "answer", "ans", "출력"}) {
            wanted << match.captured(1) + word + match.captured(3);
        }
    }
    const auto found = std::ranges::find_if(
        wanted, [&](const QString& other) { return other != name && names.contains(other); });
    return found == wanted.end() ? QString() : names[*found];
}

/// Returns a sort key by which `input2` comes before `input10`.
QString withPaddedNumbers(const QString& name) {
    static const QRegularExpression part(R"((\d+)|\D+)");
    constexpr int widest = 20;
    QString key;
    for (const QRegularExpressionMatch& match : part.globalMatch(name)) {
        key += match.hasCaptured(1) ? match.captured().rightJustified(widest, '0') : match.captured();
    }
    return key + '/' + name;
}

const QRegularExpression& textExtensionPattern() {
    static const QRegularExpression ending(R"(^[^.]*$|\.(txt|in|input|dat|csv|\d\w*)$)");
    return ending;
}

/// Returns the input files, in order. A program, a picture or an answer file may have `input` in its name
/// too.
QStringList inputsAmong(const FileNames& names) {
    QMap<QString, QString> sorted;
    for (const auto& [lower, name] : names.asKeyValueRange()) {
        const bool isNamed = lower.contains(inputNamePattern()) || !answersAmong(names, name).isEmpty();
        if (isNamed && lower.contains(textExtensionPattern()) && !lower.contains("output")) {
            sorted[withPaddedNumbers(lower)] = name;
        }
    }
    return sorted.values();
}

Outcome<std::string> textIn(const QString& path) {
    const Outcome<QByteArray> bytes = readBytes(path);
    if (!bytes) {
        return bytes.error();
    }
    Outcome<DecodedText> decoded = extractText(*bytes);
    if (!decoded || std::ranges::none_of(decoded->text, isDigit)) {
        return fileError(path,
                         decoded ? Failure{Text::tr("expected numbers, but found none")} : decoded.error());
    }
    return std::move(decoded->text);
}

} // namespace

QString answerFileBeside(const QFileInfo& input) {
    return answersAmong(fileNamesIn(input.dir()), input.fileName());
}

bool hasInputFiles(const QString& folder) {
    return !inputsAmong(fileNamesIn(folder)).isEmpty();
}

Outcome<InputFile> loadFolder(const QString& path) {
    const QDir folder(path);
    const FileNames names = fileNamesIn(folder);
    InputFile file{.format = {.origin = TextOrigin::Folder}};
    std::string text;
    int lines = 0;
    const auto append = [&](const std::string& more) {
        text += more + (more.ends_with('\n') ? "" : "\n");
        lines += static_cast<int>(std::ranges::count(more, '\n')) + (more.ends_with('\n') ? 0 : 1);
    };
    for (const QString& name : inputsAmong(names)) {
        const Outcome<std::string> input = textIn(folder.filePath(name));
        if (!input) {
            return input.error();
        }
        // The name is only a title, whatever it has in it.
        append("## " + name.simplified().toStdString() + " (file)");
        file.parts.push_back({folder.filePath(name), lines});
        append(*input);
        if (const QString answers = answersAmong(names, name); !answers.isEmpty()) {
            const Outcome<std::string> stated = textIn(folder.filePath(answers));
            const QByteArray numbers =
                stated ? QByteArray::fromStdString(*stated).simplified() : QByteArray("?");
            const bool isPlain = std::ranges::all_of(numbers, [](char c) { return isDigit(c) || c == ' '; });
            file.parts.push_back({folder.filePath(answers), lines});
            if (isPlain) {
                append("ans: " + numbers.toStdString());
            } else {
                file.answerFileName = answers;
            }
        }
        append("\n");
        if (std::ssize(text) > maxTextBytes) {
            return fileError(path, {tooLargeMessage()});
        }
    }
    if (text.empty()) {
        return fileError(path, {Text::tr("this folder has no input files with names like input1.txt or 1.in"),
                                Failure::Kind::System});
    }
    FileNames rest = names;
    for (const InputFile::Part& part : file.parts) {
        rest.remove(keyOfName(QFileInfo(part.path).fileName()));
    }
    rest.removeIf(
        [](const FileNames::iterator& name) { return !name.key().contains(textExtensionPattern()); });
    file.skippedFiles = rest.values();
    file.skippedFiles.sort();
    file.text = std::make_shared<const std::string>(std::move(text));
    return file;
}

} // namespace stepboard
