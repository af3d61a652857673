#include "ui/lesson/lesson_file.h"

#include "ui/base/charset.h"
#include "ui/base/text.h"
#include "ui/files/cph_file.h"
#include "ui/files/input_file.h"
#include "ui/lesson/slide_json.h"
#include "ui/lesson/upgrade.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace stepboard {
namespace {

constexpr const char* formatName = "stepboard-lesson";

QJsonDocument documentOf(const Lesson& lesson) {
    const auto slides = mapToList<QJsonArray>(lesson.slides, qOverload<const Slide&>(jsonOf));
    return QJsonDocument(QJsonObject{{"format", formatName},
                                     {"version", lessonVersion},
                                     {"title", jsonOf(lesson.title)},
                                     {"slides", slides}});
}

/// A slide whose input was edited may have lost its step, its cell or what its camera was aimed at.
void fitView(Slide& slide, const AnyInput& input) {
    const ScenePtr scene = slide.problem->solveWith(input, slide.view.base.settings);
    const Outcome<ViewState> nearest = slide.view.resolve(*scene);
    slide.view.allowsOutOfRange = false;
    if (nearest && !slide.view.resolve(*scene)) {
        slide.view = requestFor(*scene, *nearest);
    } else if (nearest) {
        slide.view.base.camera = nearest->camera;
    }
}

} // namespace

bool isLessonPath(const QString& path) {
    return path.endsWith(".stepboard", Qt::CaseInsensitive);
}

Outcome<Lesson> parseLesson(const QByteArray& json) {
    const Outcome<QJsonDocument> document = parseJson(json);
    if (!document) {
        return document.error();
    }
    QString error;
    JsonFields fields(document->object(), error);
    if (fields.take("format") != formatName) {
        return Failure{Text::tr("this is not a Stepboard lesson")};
    }
    const int version = fields.take("version").toInt();
    if (version > lessonVersion) {
        return Failure{fill(Text::tr("this lesson has format version %1, and needs a newer Stepboard: this "
                                     "one reads up to version %2"),
                            version, lessonVersion)};
    }
    fields.require(version >= 1, "version", fill("1..%1", lessonVersion));
    Lesson lesson{takeText(fields, "title"), {}};
    const QJsonValue slides = fields.take("slides");
    fields.require(slides.isArray(), "slides", Text::tr("a list in [ ]"));
    fields.finish();
    if (!error.isEmpty()) {
        return Failure{fill(Text::tr("the lesson is damaged: %1"), error)};
    }
    for (const auto slide : slides.toArray()) {
        lesson.slides.push_back(parseSlide({upgradedSlide(slide.toObject(), version), error}));
        if (!error.isEmpty()) {
            return Failure{fill(Text::tr("slide %1 is damaged: %2"), lesson.slides.size(), error)};
        }
    }
    return lesson;
}

QByteArray toJson(const Lesson& lesson) {
    const QJsonDocument document = documentOf(lesson);
    const QByteArray indented = document.toJson();
    return indented.size() <= maxTextBytes ? indented : document.toJson(QJsonDocument::Compact);
}

Outcome<Lesson> loadLesson(const QString& path) {
    const Outcome<QByteArray> bytes = readBytes(path);
    return bytes ? loadLesson(path, *bytes) : bytes.error();
}

Outcome<Lesson> loadLesson(const QString& path, const QByteArray& bytes) {
    const Outcome<Utf8Text> text = toUtf8(bytes);
    Outcome<Lesson> lesson = text ? parseLesson(text->withoutByteOrderMark()) : text.error();
    if (!lesson) {
        return fileError(path, lesson.error());
    }
    const Outcome<std::vector<AnyInput>> inputs = lesson->readInputs();
    return inputs ? lesson : fileError(path, inputs.error());
}

Outcome<QByteArray> bytesToSave(Lesson lesson, const QString& path) {
    if (const QFileInfo existing(path); existing.isFile() && existing.size() > 0 && !loadLesson(path)) {
        return Failure{Text::tr(
            "it is damaged or from a newer Stepboard, so it was not overwritten. Choose another name")};
    }
    for (int index = 0; index < countOf(lesson.slides); ++index) {
        Slide& slide = lesson.slides[index];
        QStringList named;
        for (const QString& text : slide.bodyText.byLanguage()) {
            named << picturesNamedIn(text);
        }
        slide.pictures.removeIf(
            [&](const PictureFiles::iterator& picture) { return !named.contains(picture.key()); });
        const Outcome<AnyInput> input = slide.readInput();
        if (!input) {
            return Failure{
                fill(Text::tr("fix the input of slide %1 first (%2)"), index + 1, input.error().message)};
        }
        if (slide.problem && slide.view.allowsOutOfRange) {
            fitView(slide, *input);
        }
    }
    return toJson(lesson);
}

qint64 estimateStoredSize(Lesson lesson) {
    qint64 size = 0;
    for (Slide& slide : lesson.slides) {
        size += estimateStoredSize(*std::exchange(slide.input, Slide{}.input));
        for (QByteArray& picture : slide.pictures) {
            size += (std::exchange(picture, {}).size() + 2) / 3 * 4;
        }
    }
    return size + documentOf(lesson).toJson().size();
}

qint64 estimateStoredSize(std::string_view input) {
    int size = 0;
    for (const char c : input) {
        // A line's end becomes `","`, and a control character at worst `\u001a`. No branch, as a paste waits.
        const auto isSpace = static_cast<quint8>(c == '\n' || c == '\t');
        const auto isQuoted = static_cast<quint8>(c == '"' || c == '\\');
        const auto isControl = static_cast<quint8>(static_cast<quint8>(c) < ' ');
        size += static_cast<quint8>(1 + 2 * isQuoted + 5 * isControl - 3 * isSpace);
    }
    return size;
}

} // namespace stepboard
