#include "ui/check/causes.h"

#include "ui/base/text.h"
#include "ui/run/process.h"
#include "ui/run/tool_check.h"

#include <QRegularExpression>

#include <csignal>

namespace stepboard {
namespace {

/// A regular expression for an error message, and its explanation. In that text, `%1` and `%2` are what the
/// pattern captures, and `%3` is the array that the message points at.
struct ErrorPattern {
    QString pattern;
    QString text;
    bool isOutOfBounds = false;
};

QString stackOverflowText() {
    return Text::tr("The calls go too deep. Either the recursion never stops, or its limit must be raised.");
}

QString divisionByZeroText() {
    return Text::tr("It divides by zero.");
}

std::vector<ErrorPattern> compileErrorPatterns() {
    return {
        {R"(error: '(\w+)' .*\n(?:.*\n){0,4}?.*note: '(?:std::)?\1' is defined in header '(<[\w.]+>)')",
         Text::tr("“%1” is not known here. Write #include %2 at the top.")},
        {R"(\.c:\d+:\d+: fatal error: (bits/stdc\+\+\.h|\w+): No such file)",
         Text::tr("“%1” is a C++ header, but this is a C file. Change its extension to .cpp.")},
        {R"(error: .*?(\w+)(?: \[.*\])*' redeclared as different kind|error: reference to '(\w+)' is ambiguous|error: redefinition of '(\w+)' as different)",
         Text::tr("The name “%1” already belongs to the standard library, or to a function. Give yours "
                  "another name.")},
        {R"(error: '(\w+)' (?:was not declared|undeclared|does not name a type)|error: use of undeclared identifier '(\w+)'|error: cannot find symbol\n.*\n.*\n\s*symbol: +\w+ (\w+)|error: unresolved reference:? '?(\w+)|^NameError: name '(\w+)'|^ReferenceError: (\w+) is not)",
         Text::tr("“%1” is not known here. Check its spelling, and that it is declared or imported before it "
                  "is used.")},
        {R"(error: expected (?:'=', ',', |',' or )?'(\W)'|error: '(\W)' expected|^SyntaxError: expected '(\W)')",
         Text::tr("A “%1” is missing here, or at the end of the line above.")},
        {R"(error: expected initializer before)",
         fill(Text::tr("A “%1” is missing here, or at the end of the line above."), QString(";"))},
        {R"(error: reached end of file while|^SyntaxError: (?:'.' was never closed|Unexpected end of input|unmatched))",
         Text::tr("The brackets do not match. Count the opening and the closing ones.")},
        {R"(^(?:Indentation|Tab)Error)",
         Text::tr("The indentation does not line up. Use the same number of spaces throughout a block.")},
        {R"(error: (\S+): No such file|error: '(\S+)' file not found|error: package (\S+) does not|^ModuleNotFoundError: No module named '(\S+)'|^Error: Cannot find module '(\S+)')",
         Text::tr("“%1” is not part of the language, and the judge gets only this one file.")},
        {R"(undefined reference to `main'|Could not find or load main class|Main method not found|no main manifest)",
         Text::tr("There is no main function to start from.")},
        {R"(error: stray|error: extended character|error: illegal character|^SyntaxError: invalid (?:non-printable )?character)",
         Text::tr("There is a character that code cannot have, perhaps a curly quote or an invisible space. "
                  "Type the line again.")},
        {R"(relocation truncated|size of array .* (?:exceeds|too large)|MemoryError|bad_alloc|heap out of memory)",
         Text::tr(
             "It needs far too much memory. Look for a huge array, or a loop that adds items without end.")},
    };
}

std::vector<ErrorPattern> runtimeErrorPatterns() {
    return {
        {R"(runtime error: index (-?\d+) out of bounds for type '[^[]*\[(\d+)\])",
         Text::tr("An index is out of range for “%3”: the index is %1, and there are only %2 elements, "
                  "counted from 0."),
         true},
        {R"(Index (-?\d+) out of bounds for length (\d+))",
         Text::tr("The index %1 is out of range for an array or a list of %2 elements, counted from 0."),
         true},
        {R"(Assertion '!(?:this->)?empty\(\)' failed|^IndexError: pop from|EmptyStackException|NoSuchElementException\n.*(?:List|Deque|Queue))",
         Text::tr("It takes an item from a queue, a stack or a list that is empty. Test for that first.")},
        {R"(-buffer-(?:over|under)flow|Assertion '__\w+ <|out_of_range|^IndexError|OutOfBoundsException|^TypeError: Cannot (?:read|set) propert.* undefined|with insufficient space)",
         outOfBoundsText(), true},
        {R"(runtime error: execution reached the end|warning: (?:no return statement|control reaches end of non-void))",
         Text::tr("A function that should return a value ends without a return. Return a value, or declare "
                  "it void.")},
        {R"(warning: '(\w+)' is used uninitialized|^UnboundLocalError: .*?'(\w+)')",
         Text::tr("“%1” is used before it has been given a value.")},
        {R"(runtime error: signed integer overflow)", Text::tr("A number grows too large for its type.")},
        {R"(division by zero|ZeroDivisionError|/ by zero|Sanitizer: FPE)", divisionByZeroText()},
        {R"(^RecursionError)", Text::tr("The calls go too deep. Either the recursion never stops, or its "
                                        "limit must be raised with sys.setrecursionlimit.")},
        {R"(StackOverflowError|Maximum call stack size|Sanitizer: stack-overflow)", stackOverflowText()},
        {R"(^EOFError|NoSuchElementException)",
         Text::tr("It reads past the end of the input. Compare how it reads with the input format.")},
        {R"(^ValueError: (?:invalid literal|too many values|not enough values)|NumberFormatException|InputMismatchException)",
         Text::tr("A line of the input is not what the program expects. Compare how it reads with the input "
                  "format.")},
        {R"(^TypeError: (?:.*'str'.*'int'|.*'int'.*'str'|'str' object cannot be interpreted|can only concatenate str|.*indices must be .* not str))",
         Text::tr("It uses a string as a number. input() returns a string, so convert it with int().")},
        {R"(^KeyError: (.*))", Text::tr("It looks up %1 in a dictionary that does not have it.")},
        {R"(NullPointerException|'NoneType'|null pointer)",
         Text::tr("It uses a value that is not there (null or None): one that was never set, or came from an "
                  "empty queue.")},
        {R"(Sanitizer: (?:SEGV|heap-use-after))",
         Text::tr(
             "It accesses invalid memory. Look for an index far out of range, or a missing & in scanf.")},
        {R"(^(?:Exception in thread \S+ )?([\w.]*(?:Error|Exception)\b.*)|runtime error: (.*))",
         Text::tr("It stops with this message: %1")},
        {R"(error: (.*)|(undefined reference to .*))", Text::tr("The compiler says: %1")},
    };
}

/// Returns the name of the innermost array whose subscripts cover that column.
QString arrayAt(const QString& line, int column) {
    static const QRegularExpression subscripted(R"(\b(?=((\w+)(?:\s*(\[(?:[^][]|(?3))*\]))+)))");
    QString name;
    for (const QRegularExpressionMatch& match : subscripted.globalMatch(line)) {
        if (name.isEmpty() || (match.capturedStart(1) < column && column <= match.capturedEnd(1))) {
            name = match.captured(2);
        }
    }
    return name.isEmpty() ? "[ ]" : name;
}

/// Finds the source line and column that belong to the message that starts at `at`.
QRegularExpressionMatch placeFor(const QString& messages, qsizetype at, const QString& name) {
    const QString file = QRegularExpression::escape(name);
    const QRegularExpression innermostCall(R"((?s).*File ")" + file + R"(", line (\d+))");
    const QRegularExpression place(file + R"(:(\d+)(?::(\d+))?)");
    QRegularExpressionMatch below = place.match(messages, at);
    if (below.hasMatch()) {
        return below;
    }
    const QRegularExpressionMatch above = innermostCall.match(messages.left(at));
    return above.hasMatch() ? above : place.match(messages);
}

} // namespace

QString outOfBoundsText() {
    return Text::tr("An index is out of range for an array, a list or a string. Check the size, and the "
                    "first and last index.");
}

std::optional<FailureCause> causeInMessages(const QString& messages, const SourceFile& source) {
    constexpr int longestQuote = 160;
    std::vector<ErrorPattern> signs = compileErrorPatterns();
    std::ranges::move(runtimeErrorPatterns(), std::back_inserter(signs));
    const QString plain = withStraightQuotes(messages);
    std::optional<FailureCause> cause;
    qsizetype earliest = messages.size();
    for (const ErrorPattern& sign : signs) {
        // Each alternative counts its groups from 1.
        const QRegularExpressionMatch match = QRegularExpression("(?m)(?|" + sign.pattern + ')').match(plain);
        const qsizetype start =
            match.hasMatch() ? messages.lastIndexOf('\n', match.capturedStart()) + 1 : earliest;
        const bool isMereWarning = match.captured().startsWith("warning") && messages.contains("error: ");
        if (start < earliest && !isMereWarning) {
            earliest = start;
            const QRegularExpressionMatch place = placeFor(messages, start, source.name);
            const int line = source.language ? place.captured(1).toInt() : 0;
            cause = {printable(fill(sign.text, match.captured(1).left(longestQuote), match.captured(2),
                                    arrayAt(source.line(line), place.captured(2).toInt()))),
                     line, sign.isOutOfBounds};
        }
    }
    return cause;
}

std::optional<FailureCause> causeOfLimit(const Run& run, int megabytes) {
    if (run.end == Run::End::OutputLimitExceeded) {
        return FailureCause{
            fill(Text::tr("It prints without end, or far more than any answer: it was stopped after %1 MB of "
                          "output, or %2 MB of messages or files."),
                 maxOutputMegabytes, maxWrittenMegabytes)};
    }
    if (run.startedTooManyProcesses) {
        return FailureCause{Text::tr("It starts far too many processes or threads.")};
    }
    if (!run.ranOutOfMemory) {
        return std::nullopt;
    }
    return FailureCause{
        fill(run.overflowedStack
                 ? Text::tr("It uses too much memory: more than the %1 MB allowed, most of it on the stack. "
                            "Either the calls go too deep, or a local array is huge.")
                 : Text::tr("It uses too much memory: more than the %1 MB allowed. Look for a huge array, or "
                            "a loop that adds items without end."),
             megabytes)};
}

FailureCause causeOfCrash(const Run& run) {
    if (!run.signalled) {
        return {fill(Text::tr("It ends with exit status %1, which the judge treats as a runtime error. Make "
                              "main return 0."),
                     run.status)};
    }
    switch (run.status) {
    case SIGSEGV:
        return {run.overflowedStack ? stackOverflowText() : outOfBoundsText()};
    case SIGFPE:
        return {divisionByZeroText()};
    case SIGABRT:
        return {Text::tr(
            "It is stopped by a failed assert, by an exception, or because it has damaged its own memory.")};
    default:
        return {fill(Text::tr("The system stops it, with signal %1."), run.status)};
    }
}

} // namespace stepboard
