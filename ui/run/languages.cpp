#include "ui/run/languages.h"

#include "ui/base/platform/platform.h"

#include <QFileInfo>

#include <list>

namespace stepboard {
namespace {

constexpr const char* slashComments = R"(//.*|/\*[\s\S]*?\*/)";
constexpr LimitAllowance pypyAllowance{3, 2, 2, 128};

/// Returns the language with a variant that runs under a tracer. `change` turns a copy of it into that
/// variant.
Language withTracer(Language language, const std::function<void(Language&)>& change) {
    static std::list<Language> variants;
    change(variants.emplace_back(language));
    language.tracedVariant = &variants.back();
    return language;
}

void traceWithGdb(Language& language) {
    language.tools.push_back({{"gdb"}, R"py(-nx -batch -ex "python print(gdb.VERSION)")py", "gdb"});
    language.buildCommands.replaceInStrings("-O2", "-g -O0 -include %2/unbuffered.h");
    language.runCommand = "%6 -q -nx -batch -x %2/trace_gdb.py %2/program.exe";
    language.helperFiles << "trace/trace_gdb.py"
                         << "trace/unbuffered.h";
    language.maxTracedSteps = 10'000;
}

void traceWithSettrace(Language& language) {
    language.runCommand = "%5 -B -u " + platform::toolConfig().python.arguments + " %2/trace_python.py";
    language.helperFiles << "trace/trace_python.py";
    language.maxTracedSteps = 100'000;
}

void traceWithJdi(Language& language) {
    language.buildCommands.replaceInStrings("%5 ", "%5 -g ");
    language.runCommand =
        "%6 -XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1 %2/TraceJava.java %2 %3";
    language.helperFiles = {"trace/TraceJava.java"};
    language.maxTracedSteps = 10'000;
}

/// `variants` are the flags that set its builds apart.
Language nativeLanguage(const QStringList& endings, const QStringList& compilers,
                        const QStringList& variants) {
    const platform::ToolConfig& here = platform::toolConfig();
    const QString build = "%5 %1 -o %2/program.exe -lm -DONLINE_JUDGE -DBOJ " + here.gcc.arguments + ' ';
    return {
        .extensions = endings,
        .tools = {{compilers, "--version", compilers.front()}},
        .buildCommands =
            mapToList<QStringList>(variants, [&](const QString& flags) { return build + "-O2 " + flags; }),
        .runCommand = "%2/program.exe",
        .sanitizedBuild =
            build + "-g -Wall -D_GLIBCXX_ASSERTIONS " + here.sanitizerFlags + ' ' + variants.front(),
        .commentPattern = slashComments,
        // The exceptions are C++20's `for (int i = 0; auto x : list)` and `requires`.
        .errorInEveryVersion =
            R"(expected (?:',' or )?';' before (?!':')|before '\}' token|at end of input|)"
            R"(expected initializer before '(?!requires)\w|)"
            R"(stray '|missing terminating|redeclared as different kind|must return 'int'|_s' was not declared)",
        .helperFiles = here.gcc.files};
}

Language pythonLanguage(const QStringList& names, const QString& package, LimitAllowance allowance) {
    return {
        .extensions = {"py"},
        .tools =
            {{names,
              R"py(-c "import os, sys; assert sys.version_info[0] == 3; print(os.path.realpath(sys.executable)); print(sys.version)")py",
              package}},
        .buildCommands =
            {R"py(%5 -c "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')" %1)py"},
        .runCommand = "%5 -B " + platform::toolConfig().python.arguments + " %1",
        .allowance = allowance,
        .commentPattern = R"(#.*|"""[\s\S]*?"""|'{3}[\s\S]*?'{3})",
        .newerFeatureError =
            "AttributeError|ImportError|ModuleNotFoundError|not subscriptable|unexpected keyword",
        .startCost = 1,
        .helperFiles = platform::toolConfig().python.files};
}

/// The flags are the judge's, but for the size of the heap.
std::vector<Language> makeLanguages() {
    static const Language pypy = pythonLanguage({"pypy3"}, "pypy3", pypyAllowance);
    Language python = pythonLanguage(platform::toolConfig().pythonNames, "python3", {3, 2, 2, 32});
    python.fasterVariant = &pypy;
    // The judge's GCC only warned of these, and version 14 refuses them. `-fpermissive` lets the rest through
    // there.
    const QString olderC = "-std=gnu11 -Wno-error=implicit-function-declaration -Wno-error=implicit-int "
                           "-Wno-error=int-conversion -Wno-error=incompatible-pointer-types";
    const QString machine = "%6 -Xmx%4m -Xss128m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 "
                            "-DONLINE_JUDGE=1 -DBOJ=1 ";
    const QString publicType =
        R"(public\s+(?:(?:final|abstract)\s+)?(?:class|interface|enum|record)\s+([\w$]+))";
    const ToolSpec java{{"java"}, "-version", "default-jdk"};
    const platform::ToolExtras& node = platform::toolConfig().node;
    return {
        withTracer(nativeLanguage({"c"}, {"gcc", "clang", "cc"}, {olderC, olderC + " -fpermissive"}),
                   traceWithGdb),
        withTracer(nativeLanguage({"cpp", "cc", "cxx"}, {"g++", "clang++", "c++"},
                                  {"-std=gnu++17", "-std=gnu++20", "-std=gnu++14", "-std=gnu++11"}),
                   traceWithGdb),
        withTracer(python, traceWithSettrace),
        withTracer(
            {.extensions = {"java"},
             .tools = {{{"javac"}, "-version", "default-jdk"}, java},
             .buildCommands =
                 {"%5 -J-Duser.language=en -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -encoding UTF-8 -d "
                  "%2 %1"},
             .runCommand = machine + "-cp %2 %3",
             .allowance = {2, 1, 2, 16},
             .commentPattern = slashComments,
             .fileNamePatterns = {"^" + publicType, publicType},
             .startCost = 3},
            traceWithJdi),
        {.extensions = {"js"},
         .tools = {{{"node", "nodejs"}, "-p [process.execPath,process.version].join(os.EOL)", "nodejs"}},
         .buildCommands = {"%5 --check %1"},
         .runCommand = "%5 --max-old-space-size=%4 " + node.arguments + " %1",
         .allowance = {3, 2, 2, 0},
         .commentPattern = slashComments,
         .newerFeatureError = "is not a function|is not defined|Cannot find module",
         .startCost = 2,
         .helperFiles = node.files},
        {.extensions = {"kt"},
         .tools = {{{"kotlinc"}, "-version", "kotlin"}, java},
         .buildCommands =
             {"%5 -J-Djava.io.tmpdir=%2 -J-XX:TieredStopAtLevel=1 -include-runtime -d %2/program.jar %1"},
         .runCommand = machine + "-jar %2/program.jar",
         .allowance = {2, 1, 2, 16},
         .commentPattern = slashComments,
         .startCost = 4},
    };
}

const std::vector<Language>& languages() {
    static const std::vector<Language> all = makeLanguages();
    return all;
}

} // namespace

const Language* languageOf(const QString& path) {
    const auto found = std::ranges::find_if(
        languages(), [ending = QFileInfo(path).suffix().toLower()](const Language& language) {
            return language.extensions.contains(ending);
        });
    return found == languages().end() ? nullptr : &*found;
}

QString guessExtension(std::string_view source) {
    const auto has = [source](std::string_view part) { return source.find(part) != std::string_view::npos; };
    if (has("#include")) {
        return has("std::") || has("namespace") || has("stdc++") || has("#include <c") || has("iostream")
                   ? "cpp"
                   : "c";
    }
    if (has("fun main") || has("require(")) {
        return has("fun main") ? "kt" : "js";
    }
    return has("static void main") ? "java" : "py";
}

QString sourceFilePatterns() {
    QStringList endings;
    for (const Language& language : languages()) {
        endings << language.extensions;
    }
    return "*." + endings.join(" *.");
}

LimitAllowance largestAllowance() {
    return pypyAllowance;
}

} // namespace stepboard
