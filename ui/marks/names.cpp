#include "ui/marks/names.h"

#include "ui/base/text.h"
#include "ui/problems/problems.h"

#include <QRegularExpression>

namespace stepboard {
namespace {

QRegularExpression ignoringCase(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// Returns a pattern for any of these words, where no other letter stands beside it.
QRegularExpression anyWordOf(const QString& words) {
    return ignoringCase(R"((?<!\p{L})(?:)" + words + R"()(?!\p{L}))");
}

const QRegularExpression& versionNumbers() {
    static const QRegularExpression pattern =
        ignoringCase(R"((?:\((?=\d\d?\))|(?<![a-z])(?:version|ver|v|버전|rev)[ ._]?)(\d\d?)(?!\d))");
    return pattern;
}

const QRegularExpression& laterWords() {
    // The name of a person may end in the same syllables, so only a whole name may stand before them.
    static const QRegularExpression pattern = ignoringCase(
        anyWordOf("final|fix(ed)?|new|resubmit(ted)?|revised|(진짜)?(최종|수정)본?|재제출").pattern() +
        "|(?<=[가-힣]{3})(최종|수정)본?(?![가-힣])");
    return pattern;
}

const QRegularExpression& earlierWords() {
    static const QRegularExpression pattern = anyWordOf("old|backup|draft|백업|초안");
    return pattern;
}

/// Returns the text with a space wherever a capital letter starts a word, as in `CardGame`.
QString withWordsApart(QString text) {
    static const QRegularExpression hump(R"((?<=\p{Ll})(?=\p{Lu}))");
    return text.replace(hump, " ");
}

/// Returns the text without its words and numbers about the problems and the version.
QString withoutProblemAndVersion(const QString& stem) {
    static const QRegularExpression copies = anyWordOf("copy( of)?|복사본|사본");
    static const QRegularExpression aboutProblems = [] {
        QString words = "game|boj|baekjoon|acmicpc";
        QString parts = "게임|백준";
        for (const ProblemUi* problem : problemUis()) {
            words += '|' + problem->id() + "(game)?";
            parts += QString(R"(|(?<!\d)%1(?!\d)번?)").arg(problem->engine().judgeNumber());
            for (const std::string_view keyword : problem->engine().fileNameKeywords()) {
                parts += '|' + toText(keyword);
            }
        }
        return ignoringCase(anyWordOf(words).pattern() + '|' + parts);
    }();
    QString text = withWordsApart(stem);
    for (const QRegularExpression& pattern :
         {aboutProblems, versionNumbers(), laterWords(), earlierWords(), copies}) {
        text.replace(pattern, " ");
    }
    return text;
}

/// Splits a text into runs of Hangul, and runs of other letters and digits.
QStringList wordsOfName(const QString& text) {
    static const QRegularExpression word(R"([가-힣]+|(?:(?![가-힣])[\p{L}\p{M}\d])+)");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
        words << match.captured();
    }
    return words;
}

/// Removes the first match from the text, and returns it.
QRegularExpressionMatch takeMatch(QString& text, const QRegularExpression& pattern) {
    QRegularExpressionMatch match = pattern.match(text);
    if (match.hasMatch()) {
        text.replace(match.capturedStart(), match.capturedLength(), " ");
    }
    return match;
}

/// Removes a whole student number from the text, and returns it.
QString takeFullNumber(QString& text) {
    static const QRegularExpression inParts(
        R"((?<!\d)([1-6])(?:학년|[-_ ])\s*(\d\d?)(?:반|[-_ ])\s*(\d\d?)(?!\d)번?)");
    static const QRegularExpression dates(R"(\d{4}[-._]\d\d?[-._]\d\d?(?!\d)|20\d\d\s*(학년도|년))");
    static const QRegularExpression number(R"((?<!\d)\d{4,12}(?!\d))");
    if (const QRegularExpressionMatch parts = takeMatch(text.replace(dates, " "), inParts);
        parts.hasMatch()) {
        return koreanStudentNumber(parts.captured(1).toInt(), parts.captured(2).toInt(),
                                   parts.captured(3).toInt());
    }
    return takeMatch(text, number).captured();
}

/// Returns a Korean name that is written in two words, in either order, as one word with the family name
/// first.
QString joinedIfKorean(const QString& name) {
    static const QRegularExpression familyFirst(
        "^([가-힣]|남궁|황보|제갈|선우|독고|사공|서문),? ([가-힣]{1,2})$");
    static const QRegularExpression familyLast("^([가-힣]{2}) ([가-힣])$");
    return QString(name).replace(familyFirst, R"(\1\2)").replace(familyLast, R"(\2\1)");
}

} // namespace

bool Identity::isSurelyAPerson() const {
    static const QRegularExpression year(R"(^20\d\d$)");
    return isKoreanName(names().value(0)) ||
           (hasFullNumber() && !number.contains(year) && (number.size() > 4 || !name.isEmpty()));
}

bool Identity::mayBeADate() const {
    static const QRegularExpression date(R"(^((20)?\d\d)?(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])$)");
    return number.contains(date);
}

QString schoolClassIn(const QString& path) {
    static const QRegularExpression mention =
        ignoringCase(R"((\d+)\s*반|class[ _-]?(\d\d?)(?!\d)|(?:^|/)(\d-\d\d?)(?![-\d]))");
    const QRegularExpressionMatch match = mention.match(path);
    return match.captured(1) + match.captured(2) + match.captured(3);
}

bool mayBeInSchoolClass(const QString& number, const QString& schoolClass) {
    static const QRegularExpression inParts(R"(^(?|(\d)(\d\d?)(\d\d)|()(\d+)-(\d+))$)");
    const QRegularExpressionMatch parts = inParts.match(number);
    const auto part = [&](int index) { return QString::number(parts.captured(index).toInt()); };
    // Two numbers are a year and a class, or a class and a place in it.
    return schoolClass.isEmpty() || !parts.hasMatch() ||
           QStringList{part(2), part(1) + '-' + part(2), part(2) + '-' + part(3)}.contains(
               QString(schoolClass).remove(QRegularExpression(R"(\b0+)")));
}

QString koreanStudentNumber(int year, int form, int place) {
    return QString::number(year * 10'000 + form * 100 + place);
}

Identity identityInFileName(const QString& stem) {
    static const QRegularExpression aboutTheCourse = ignoringCase(
        R"(\d+\s*(학년|학기|주차|차시|교시|반|조)|^\d-\d\d?(?![-\d])|[가-힣]{1,3}반(?![가-힣])|과제\s?\d?(?!\d)|)" +
        anyWordOf(
            R"((week|hw|homework|assignment|lab|task|problem|class|period|section|group|문제)([ _-]?\d\d?(?!\d))?|)"
            "main|solution|solve|answer|source|src|code|program|project|test|temp|untitled|late|"
            "submissions?|submitted|files|소스|코드|풀이|정답|답안|숙제|제출(물|용)?|지각|파일|수행평가|제목|"
            "없음")
            .pattern());
    static const QRegularExpression place(R"(^\s*(\d{1,3})(?![\p{Latin}\d])번?|(\d\d?)번)");
    static const QRegularExpression letter(R"(\p{L})");
    QString text = withoutProblemAndVersion(stem);
    Identity found{takeFullNumber(text)};
    const bool startsWithADigit = !stem.isEmpty() && stem.front().isDigit();
    text.replace(aboutTheCourse, " ");
    if (found.number.isEmpty() && (startsWithADigit || text.contains("번"))) {
        const QRegularExpressionMatch match = takeMatch(text, place);
        found.number = match.captured(1) + match.captured(2);
    }
    const QStringList words = wordsOfName(text);
    QStringList korean = words;
    korean.removeIf(std::not_fn(isKoreanName));
    korean.removeDuplicates();
    if (!korean.isEmpty()) {
        found.name = korean.join(" / ");
    } else if (text.contains(letter)) {
        found.name = joinedIfKorean((found.hasFullNumber() ? words.filter(letter) : words).join(' '));
    }
    return found;
}

Identity identityInPersonName(const QString& text) {
    static const QRegularExpression leftOver(R"(^[\s_,-]+|[\s_,-]+$|[(\[]\s*[)\]])");
    QString name = text.normalized(QString::NormalizationForm_C);
    const QString number = takeFullNumber(name);
    return {number, joinedIfKorean(name.remove(leftOver).simplified())};
}

QString titleOfProgram(const QString& stem, const Identity& student) {
    QString text = withoutProblemAndVersion(stem);
    if (QString rest = text; numberKey(takeFullNumber(rest)) == numberKey(student.number)) {
        text = rest;
    }
    QStringList words = wordsOfName(text.toLower());
    const QStringList own = wordsOfName(withWordsApart(student.name).toLower()) + nameKeys(student.name);
    words.removeIf([&](const QString& word) { return own.contains(word) || word == student.number; });
    return words.join(' ');
}

VersionMarks versionMarksIn(const QString& stem) {
    const QString text = withWordsApart(stem);
    VersionMarks marks{.words = static_cast<int>(text.count(laterWords()) + text.count("진짜") -
                                                 text.count(earlierWords()))};
    for (const QRegularExpressionMatch& match : versionNumbers().globalMatch(text)) {
        marks.number += match.captured(1).toInt();
    }
    return marks;
}

QString numberKey(const QString& number) {
    static const QRegularExpression ignored(R"(^0+(?=.)|[^\p{L}\d])");
    return number.toLower().remove(ignored);
}

QStringList nameKeys(const QString& name) {
    QStringList words = wordsOfName(name.toLower());
    QStringList keys;
    for (qsizetype turn = 0; turn < words.size(); ++turn) {
        keys << words.join(QString());
        words.append(words.takeFirst());
    }
    return keys;
}

bool isSameName(const QString& one, const QString& other) {
    return std::ranges::any_of(nameKeys(one),
                               [keys = nameKeys(other)](const QString& key) { return keys.contains(key); });
}

bool isKoreanName(const QString& text) {
    static const QRegularExpression name("^["
                                         "김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하"
                                         "곽성차주우구민진나지엄채원천방공현함변염여추도소석"
                                         "선설마길연위표명기반왕금옥육인맹제모탁국어은편용][가-힣]{2}$");
    // These are words for a teacher's own files.
    static const QStringList documents{"문제지", "정답지", "명렬표", "성적표",
                                       "채점표", "안내문", "설명서", "모범답"};
    return text.contains(name) && !documents.contains(text);
}

} // namespace stepboard
