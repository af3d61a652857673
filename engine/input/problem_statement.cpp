#include "engine/input/characters.h"
#include "engine/input/container.h"
#include "engine/input/labels.h"
#include "engine/input/line_shapes.h"
#include "engine/input/mask.h"

namespace stepboard {
namespace {

class ProblemStatementMasker {
public:
    explicit ProblemStatementMasker(std::string& masked) : masked_(masked) {}

    void run() {
        eachLineWithWords([&](Span line, std::string_view words) {
            lastSample_ = webPageHeadingOf(words) == WebPageHeading::Sample ? line.offset : lastSample_;
        });
        if (lastSample_ >= 0) {
            eachLineWithWords([&](Span line, std::string_view words) { take(line, words); });
            takeRun(countOf(masked_));
        }
    }

private:
    enum class Part : std::uint8_t {
        Sample,    ///< Read as any text is.
        Prose,     ///< Only what is laid out as a case is read: a table's rows or cells are not.
        Statement, ///< Not read at all.
    };

    void eachLineWithWords(auto visit) {
        forEachLine(masked_, [&](Span line) {
            const std::string_view raw = line.in(masked_);
            if (std::ranges::any_of(raw,
                                    [](char c) { return isLatin(c) || !isAscii(c) || c == hiddenByte; })) {
                const std::string folded = foldToAscii(raw);
                const CodeAndComment parts = splitComment(folded);
                const std::string_view words = parts.code.empty() ? parts.comment : parts.code;
                if ((hasWord(words) && !startsWithNumbers(words)) ||
                    (words.empty() && raw.front() == hiddenByte)) {
                    visit(line, words);
                }
            }
        });
    }

    /// Deals with the lines that have no words, up to `end`. True if they hold numbers, and are kept.
    bool takeRun(int end) {
        const Span run = spanBetween(runStart_, end);
        const std::string_view text = run.in(masked_);
        const std::size_t numberEnd = text.find_first_not_of("0123456789", text.find_first_not_of(" \r\n"));
        // One number below a title is a year, or a count of readers.
        const bool isFootnote = titles_ > 0 && text.find_first_not_of(" \r\n", numberEnd) == notFound;
        // Above the first sample, a few stray numbers are a table of limits.
        constexpr int longestTable = 200;
        const bool isLimits = isAboveSamples_ && run.length < longestTable && !couldBeCase(text, false);
        if (part_ == Part::Statement || isFootnote || isLimits ||
            (part_ == Part::Prose && !couldBeCase(text, awaitsSample_))) {
            overwrite(masked_, run, hiddenByte);
        }
        return std::ranges::any_of(text, isDigit);
    }

    void take(Span line, std::string_view words) {
        const bool followsData = takeRun(line.offset);
        runStart_ = line.end();
        titles_ = followsData ? 0 : titles_;
        awaitsSample_ = awaitsSample_ && !followsData;
        const WebPageHeading heading = webPageHeadingOf(words);
        const Label label = labelOf(words);
        const bool isInput = label.kind == Label::Kind::Input;
        if (heading == WebPageHeading::Sample || (isInput && label.ordinal > 0)) {
            open();
            awaitsSample_ = true;
            isAboveSamples_ = false;
        } else if (part_ == Part::Statement ||
                   (heading == WebPageHeading::Statement && line.offset < lastSample_)) {
            part_ = Part::Statement;
        } else if (words.empty() || isInput ||
                   (label.kind != Label::Kind::None && (followsData || part_ == Part::Sample))) {
            open(); // Also below code, where the next comment starts afresh.
        } else if (!isCopyButton(words)) {
            // One short line is a case's title. More are a table's head, or sentences.
            const bool isTableHead = line.in(masked_).find_first_of("\t|") != notFound;
            if (++titles_ > 1 || heading != WebPageHeading::None || isTableHead ||
                isOneOf(words.back(), ".!?")) {
                part_ = Part::Prose;
            }
        }
        if (part_ != Part::Sample) {
            overwrite(masked_, line, hiddenByte);
        }
    }

    void open() {
        part_ = Part::Sample;
        titles_ = 0;
    }

    std::string& masked_;
    int lastSample_ = -1;
    Part part_ = Part::Sample;
    bool isAboveSamples_ = true;
    bool awaitsSample_ = false; ///< Its heading has come, but no data yet.
    int runStart_ = 0;
    int titles_ = 0; ///< Lines of words since the last data or label.
};

} // namespace

void hideProblemStatement(std::string& masked) {
    ProblemStatementMasker(masked).run();
}

} // namespace stepboard
