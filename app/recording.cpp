#include "app/recording.h"

#include "app/check_flags.h"
#include "app/input_reporter.h"
#include "ui/base/text.h"

namespace stepboard {
namespace {

Outcome<> readAnyText(RecordRequest& request, const QString& path) {
    const Outcome<QByteArray> bytes = readBytes(path);
    if (!bytes) {
        return bytes.error();
    }
    const Outcome<DecodedText> decoded = decode(*bytes);
    if (!decoded) {
        return fileError(path, decoded.error());
    }
    request.input = decoded->text;
    return Done{};
}

Outcome<> readCase(RecordRequest& request, const QString& path, const OpenRequest& opening) {
    const Outcome<InputReporter> file = InputReporter::open(path, opening, {.caseExists = true});
    if (!file) {
        return file.error();
    }
    const Case& chosen = file->cases()[opening.caseIndex];
    if (!file->reportCase(chosen)) {
        return Failure{};
    }
    request.problem = &file->problem();
    request.parsed = chosen.input;
    request.input = request.problem->engine().write(chosen.input);
    request.rules = opening.view.base.settings.method;
    return Done{};
}

} // namespace

bool hasNoProblem(const Arguments& arguments) {
    return arguments.text("problem") == "none";
}

Outcome<ReplayPtr> recordFile(const QString& source, const QString& input, const OpenRequest& opening,
                              const Arguments& arguments) {
    const Outcome<SourceFile> file = SourceFile::load(source);
    if (!file) {
        return file.error();
    }
    RecordRequest request{.source = *file, .isConfined = !arguments.has("no-confine")};
    if (const Outcome<> read =
            hasNoProblem(arguments) ? readAnyText(request, input) : readCase(request, input, opening);
        !read) {
        return read.error();
    }
    if (const Outcome<> confined = checkConfinement({.limits = {.isConfined = request.isConfined}});
        !confined) {
        return confined.error();
    }
    const Progress& progress = interruptibleProgress();
    if (const Outcome<> possible = canTrace(*file->language, progress); !possible) {
        return fileError(source, possible.error());
    }
    const Outcome<Recording> recording = recordRun(request, progress);
    if (!recording) {
        return recording.error();
    }
    if (!recording->untracedBecause.isEmpty()) {
        return fileError(source, {recording->untracedBecause, Failure::Kind::System});
    }
    return std::make_shared<const Replay>(*recording);
}

} // namespace stepboard
