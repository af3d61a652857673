#include "ui/figure/formula.h"

#include <QHash>
#include <QRegularExpression>

namespace stepboard {
namespace {

/// Returns what each command without arguments stands for. Relations and operators bring their own spaces.
const QHash<QString, QString>& texSymbols() {
    static const QHash<QString, QString> symbols = [] {
        QHash<QString, QString> all{{",", " "}, {";", " "},        {":", " "},        {" ", " "},
                                    {"!", ""},  {"quad", "  "},    {"qquad", "    "}, {"\\", "\n"},
                                    {"|", "‖"}, {"bmod", " mod "}, {"mod", " mod "}};
        const auto add = [&all](const QString& pairs, const QString& space) {
            for (const QString& pair : pairs.split(' ')) {
                all[pair.section('=', 0, 0)] = space + pair.section('=', 1) + space;
            }
        };
        add("le=≤ leq=≤ leqslant=≤ ge=≥ geq=≥ geqslant=≥ lt=< gt=> ne=≠ neq=≠ ll=≪ gg=≫ approx=≈ equiv=≡ "
            "sim=∼ "
            "times=× cdot=· div=÷ pm=± ast=∗ oplus=⊕ in=∈ notin=∉ subset=⊂ subseteq=⊆ cup=∪ cap=∩ land=∧ "
            "wedge=∧ "
            "lor=∨ vee=∨ mid=| to=→ rightarrow=→ gets=← leftarrow=← leftrightarrow=↔ Rightarrow=⇒ implies=⇒ "
            "Leftarrow=⇐ Leftrightarrow=⇔ iff=⇔",
            " ");
        add("sum=∑ prod=∏ infty=∞ dots=… ldots=… cdots=⋯ vdots=⋮ lfloor=⌊ rfloor=⌋ lceil=⌈ rceil=⌉ langle=⟨ "
            "rangle=⟩ vert=| lvert=| rvert=| forall=∀ exists=∃ neg=¬ emptyset=∅ therefore=∴ because=∵ "
            "uparrow=↑ "
            "downarrow=↓ searrow=↘ circ=∘ prime=′ backslash=\\ alpha=α beta=β gamma=γ delta=δ epsilon=ε "
            "varepsilon=ε theta=θ lambda=λ mu=μ pi=π sigma=σ phi=φ omega=ω Delta=Δ Theta=Θ Sigma=Σ Pi=Π "
            "Omega=Ω "
            "max=max min=min log=log lg=lg ln=ln exp=exp gcd=gcd lim=lim sin=sin cos=cos tan=tan "
            "left= right= big= Big= bigl= bigr= limits= displaystyle=",
            "");
        return all;
    }();
    return symbols;
}

class FormulaParser {
public:
    FormulaParser(const QString& tex, bool isBold) : rest_(tex), isBold_(isBold) {}

    ParsedFormula parse() {
        while (!rest_.isEmpty()) {
            takeAtom({}, false);
        }
        formula_.unknownCommands.removeDuplicates();
        return std::move(formula_);
    }

private:
    struct Context {
        Script script = Script::Normal;
        std::optional<FontFace> face{}; ///< Set inside a command such as `\text`.
        int depth = 0;
    };
    /// Deeper braces are shown as they are, which bounds the recursion.
    static constexpr int maxDepth = 20;

    void add(QString text, const Context& context, bool isVariable = false) {
        const FontFace upright = isBold_ ? FontFace::Bold : FontFace::Regular;
        const FontFace italic = isBold_ ? FontFace::BoldItalic : FontFace::Italic;
        if (context.script != Script::Normal && !context.face) {
            text.remove(' ');
        } else if (text.startsWith(' ') && text.size() > 1 && endsInSpace()) {
            text.remove(0, 1);
        }
        appendRun(formula_.runs,
                  {text, context.face.value_or(isVariable ? italic : upright), context.script});
    }

    bool endsInSpace() const { return formula_.runs.empty() || formula_.runs.back().text.back().isSpace(); }

    QString take(qsizetype count) {
        const QStringView taken = rest_.first(count);
        rest_ = rest_.sliced(count);
        return taken.toString();
    }

    qsizetype latinLettersAhead() const {
        const auto isLatin = [](QChar c) { return c.unicode() < 128 && c.isLetter(); };
        return std::ranges::find_if_not(rest_, isLatin) - rest_.begin();
    }

    void skipSpaces() {
        while (rest_.startsWith(' ')) {
            take(1);
        }
    }

    /// Takes a group, a command, a word or one character. As an argument, a word is only its first letter.
    void takeAtom(Context context, bool isArgument) { // NOLINT(misc-no-recursion): `maxDepth` bounds it.
        const bool mayNest = ++context.depth < maxDepth && rest_.size() > 1;
        if (rest_.startsWith(u" \\rfloor") || rest_.startsWith(u" \\rceil")) {
            take(1);
        }
        if (const qsizetype letters = latinLettersAhead(); letters > 0) {
            const QString word = take(isArgument ? 1 : letters);
            // Capitals that touch are a product, as in `O(NM)`.
            add(word, context, word.size() == 1 || (word.size() <= 3 && word.isUpper()));
            return;
        }
        const QString first = take(rest_.size() > 1 && rest_.front().isHighSurrogate() ? 2 : 1);
        if (first == "{" && mayNest) {
            while (!rest_.isEmpty() && !rest_.startsWith('}')) {
                takeAtom(context, false);
            }
            take(std::min<qsizetype>(1, rest_.size()));
        } else if ((first == "^" || first == "_") && mayNest && context.face != FontFace::Mono) {
            takeScript(first, context);
        } else if (first == "\\" && mayNest) {
            takeCommand(context);
        } else {
            add(first == "-" && !context.face && latinLettersAhead() < 2 ? "−" : first, context);
        }
    }

    /// Takes a power or an index. There is only one level, so one inside another keeps its `sign`.
    void takeScript(const QString& sign, Context context) { // NOLINT(misc-no-recursion)
        if (context.script == Script::Normal) {
            context.script = sign == "^" ? Script::Raised : Script::Lowered;
        } else {
            add(sign, context);
        }
        takeArgument(context);
    }

    void takeArgument(const Context& context) { // NOLINT(misc-no-recursion)
        skipSpaces();
        if (!rest_.isEmpty()) {
            takeAtom(context, true);
        }
    }

    /// Takes an argument, and puts it in brackets unless it is one number or name.
    void takeOperand(const Context& context) { // NOLINT(misc-no-recursion)
        static const QRegularExpression compound(R"(\A *\{(?![\w^]++\}))");
        const bool isCompound = rest_.left(100).toString().contains(compound);
        add(isCompound ? "(" : "", context);
        takeArgument(context);
        add(isCompound ? ")" : "", context);
    }

    void takeCommand(Context context) { // NOLINT(misc-no-recursion)
        static const QHash<QString, FontFace> faces{
            {"text", FontFace::Regular},         {"textrm", FontFace::Regular}, {"mathrm", FontFace::Regular},
            {"operatorname", FontFace::Regular}, {"mathbf", FontFace::Bold},    {"textbf", FontFace::Bold},
            {"mathit", FontFace::Italic},        {"mathcal", FontFace::Italic}, {"texttt", FontFace::Mono},
            {"mathtt", FontFace::Mono}};
        const QString name = take(std::max<qsizetype>(1, latinLettersAhead()));
        if (const auto symbol = texSymbols().find(name); symbol != texSymbols().end()) {
            add(*symbol, context);
            if (symbol->endsWith(' ') || symbol->endsWith('\n') || name == "lfloor" || name == "lceil") {
                skipSpaces();
            }
        } else if (faces.contains(name)) {
            context.face = isBold_ && faces[name] == FontFace::Regular ? FontFace::Bold : faces[name];
            takeArgument(context);
        } else if (name == "frac" || name == "dfrac") {
            takeOperand(context);
            add("/", context);
            takeOperand(context);
        } else if (name == "sqrt") {
            add("√", context);
            takeOperand(context);
        } else if (name == "pmod" || name == "binom") {
            add(name == "pmod" ? " (mod " : "C(", context);
            takeArgument(context);
            if (name == "binom") {
                add(", ", context);
                takeArgument(context);
            }
            add(")", context);
        } else if (QStringView(u"{}_^$%&#").contains(name)) {
            add(name, context);
        } else {
            formula_.unknownCommands << '\\' + name;
            appendRun(formula_.runs, {'\\' + name, FontFace::Mono, context.script});
        }
    }

    QStringView rest_;
    bool isBold_;
    ParsedFormula formula_;
};

} // namespace

ParsedFormula parseFormula(const QString& tex, bool isBold) {
    return FormulaParser(tex, isBold).parse();
}

QString escapeFormula(QString text) {
    static const QRegularExpression special(R"(([\\{}_^]))");
    return text.replace(special, R"(\\1)").replace(R"(\\)", R"(\backslash{})");
}

} // namespace stepboard
