#include "ui/marks/extract_programs.h"

#include "ui/base/text.h"
#include "ui/files/notebook.h"
#include "ui/files/web_page.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace stepboard {
namespace {

QString extensionOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

/// Returns whether an IDE or a build system makes a file of this name.
bool isBoilerplate(const QString& path) {
    static const QRegularExpression names(
        R"((^|/)((pch|stdafx|framework|dllmain)\.cpp|(__init__|setup|conftest)\.py|(module|package)-info\.java|)"
        R"(tempCodeRunnerFile\.\w+|(CMakeLists|CMakeCache|requirements)\.txt)$)");
    return path.contains(names);
}

bool readsInput(const QString& code) {
    static const QRegularExpression reads(
        R"(\b(input\s*\(|stdin\b|cin\b|f?scanf|getchar|fread|fgets|System\.`?in\b|read[Ll](ine|n)|open\s*\(|)"
        R"(readFileSync|[if]+stream))");
    return code.contains(reads);
}

bool isCode(const QString& text) {
    static const QRegularExpression code(
        R"(^\s*#\s*include\s*[<"]|static\s+void\s+main|\bfun\s+main|\brequire\s*\(|\b(input|print)\s*\(|sys\.stdin)",
        QRegularExpression::MultilineOption);
    return text.contains(code);
}

SourceFile sourceNamed(const QString& name, const QString& extension, const QString& text) {
    const QString stem = QFileInfo(name).completeBaseName();
    return SourceFile::fromBytes(languageOf(stem) ? stem : stem + '.' + extension, text.toUtf8());
}

/// Returns the code in a text: its fenced blocks that are code, or else all of it but for any greeting or
/// title before or after the code.
QString codeIn(const QString& text) {
    static const QRegularExpression fenced("^```.*?\n(.*?)^```",
                                           QRegularExpression::MultilineOption |
                                               QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression partOfCode(R"([=(){};#]|^\s+\S|^(import |from |try:|/[/*]|"{3}|'{3}))");
    QString blocks;
    for (const QRegularExpressionMatch& block : fenced.globalMatch(text)) {
        blocks += block.captured(1).contains(partOfCode) ? block.captured(1) : QString();
    }
    if (isCode(blocks)) {
        return blocks;
    }
    const QStringList lines = text.split('\n');
    const qsizetype first = lines.indexOf(lines.filter(partOfCode).value(0));
    qsizetype last = lines.size() - 1;
    while (last > first && !lines[last].contains(partOfCode)) {
        --last;
    }
    return lines.mid(first, last - first + 1).join('\n') + '\n';
}

std::vector<SourceFile> programInText(const QString& name, QString text) {
    // A word processor or a web form puts in special spaces, which no compiler accepts.
    text.replace(QChar::Nbsp, ' ').remove(QChar(0x200B));
    if (!isCode(text)) {
        return {};
    }
    const QString code = codeIn(text);
    return {sourceNamed(name, guessExtension(code.toStdString()), code)};
}

std::vector<SourceFile> programInWebPage(const QString& name, QString html) {
    // Canvas puts the assignment's title and the student's name above the text.
    static const QRegularExpression titles("<(title|h1)>.*?</\\1>");
    const std::optional<std::string> text = textOfHtml(html.remove(titles).toStdString());
    return text ? programInText(name, toText(*text)) : std::vector<SourceFile>();
}

/// Returns a notebook's cells as one program. If several cells each read an input and print an answer, they
/// are separate attempts. Each is then a program, after the cells above it that neither read nor print.
std::vector<SourceFile> programsInNotebook(const QString& name, const QString& json) {
    static const QRegularExpression writesFile(R"(\A%%writefile\s+(\S+)\n)");
    static const QRegularExpression magic(R"(^(?=[%!]))", QRegularExpression::MultilineOption);
    const QJsonDocument notebook = QJsonDocument::fromJson(json.toUtf8());
    const QString stated = notebook["metadata"]["language_info"]["file_extension"].toString(".py");
    const QString extension = languageOf(stated) ? stated.mid(1) : "py";
    std::vector<SourceFile> written;
    std::vector<SourceFile> attempts;
    QString all;
    QString definitions;
    for (const QJsonValue cell : notebook["cells"].toArray()) {
        QString code = cell["cell_type"] == "code" ? textOfCellField(cell["source"]) : QString();
        if (const QRegularExpressionMatch file = writesFile.match(code); file.hasMatch()) {
            if (languageOf(file.captured(1))) {
                written.push_back(
                    sourceNamed(name, extensionOf(file.captured(1)), code.mid(file.capturedEnd())));
            }
            continue;
        }
        all += code.replace(magic, "# ");
        const bool prints = code.contains("print");
        if (readsInput(code) && prints) {
            attempts.push_back(sourceNamed(name, extension, definitions + code));
        } else if (!readsInput(code) && !prints) {
            definitions += code;
        }
    }
    if (!written.empty()) {
        return written;
    }
    if (attempts.size() > 1 || all.trimmed().isEmpty()) {
        return attempts;
    }
    return {sourceNamed(name, extension, all)};
}

} // namespace

qint64 maxBytesWithProgram(const QString& path) {
    constexpr int maxNotebookBytes = 32 << 20; // It may hold pictures.
    const QString extension = extensionOf(path);
    if (isBoilerplate(path)) {
        return 0;
    }
    if (extension == "ipynb") {
        return maxNotebookBytes;
    }
    return languageOf(path) || extension == "txt" || extension == "html" ? maxSourceBytes : 0;
}

std::vector<SourceFile> programsIn(const QString& name, const QByteArray& bytes) {
    const SourceFile file = SourceFile::fromBytes(name, bytes);
    if (file.language) {
        return {file};
    }
    const QString extension = extensionOf(name);
    if (extension == "ipynb") {
        std::vector<SourceFile> programs = programsInNotebook(name, file.text);
        std::erase_if(programs,
                      [](const SourceFile& each) { return each.text.toUtf8().size() > maxSourceBytes; });
        return programs;
    }
    return extension == "html" ? programInWebPage(name, file.text) : programInText(name, file.text);
}

QString unsupportedLanguageOf(const QString& path) {
    static const std::map<QString, QString> names{
        {"cs", "C#"},       {"dart", "Dart"},   {"ent", "Entry"},     {"go", "Go"},
        {"hs", "Haskell"},  {"lua", "Lua"},     {"pas", "Pascal"},    {"php", "PHP"},
        {"r", "R"},         {"rb", "Ruby"},     {"rs", "Rust"},       {"sb3", "Scratch"},
        {"scala", "Scala"}, {"swift", "Swift"}, {"ts", "TypeScript"}, {"vb", "Visual Basic"}};
    const auto found = names.find(extensionOf(path));
    return found == names.end() ? QString() : found->second;
}

bool readsInput(const SourceFile& source) {
    return readsInput(source.withoutComments());
}

} // namespace stepboard
