// A libFuzzer target for the rule, scene, table and code readers; DRIFTLAB_FUZZ picks one. scripts/fuzz runs
// it. Any input must be accepted or refused with an InputError, and what is accepted must survive a round
// trip.

#include "core/analysis/worked_step.h"
#include "core/base/text_file.h"
#include "core/devices/kernel_source.h"
#include "core/diagnosis/code/code_diagnosis.h"
#include "core/diagnosis/homework/findings.h"
#include "core/diagnosis/homework/row_samples.h"
#include "core/experiment/pane_run.h"
#include "core/io/scene_reader.h"
#include "core/io/scene_writer.h"
#include "core/language/parser.h"
#include "core/language/printer.h"

#include <atomic>

using namespace driftlab;

namespace {

/// For what must not fail once its input was accepted.
void require(const std::function<bool()>& holds) {
    try {
        if (holds()) {
            return;
        }
    } catch (const Error& error) {
        qFatal("%s", error.what());
    }
    qFatal("a round trip changed its input");
}

void fuzzRule(const QString& text) {
    const Rule rule = parseRule(text);
    // Printing spells ² as two signs and drops brackets, so only a line near the limits may fail to return.
    if (text.size() < maxTokensPerLine / 2) {
        require([&] { return parseRule(printLines(rule).join(u'\n')) == rule; });
    }
    Scene scene = defaultScene();
    scene.system.dimension = 1 + static_cast<int>(text.size() % 3);
    scene.panes = {{.rule = text}};
    const Experiment experiment(scene);
    require([&] {
        return workStep(experiment, 0,
                        {MethodRunner(experiment.panes()[0].compiled, experiment.parameters(), 0.1)
                             .start(experiment.scene().system.initial, 0),
                         0, 0.1})
                       .lines.size() == rule.size() &&
               !kernelSource({"trajectory", experiment.panes()[0].compiled.advance}).isEmpty();
    });
}

void fuzzScene(const QString& text) {
    const ExperimentPtr experiment = readScene(text, "fuzz");
    require(
        [&] { return readScene(writeScene(experiment->scene()), "saved")->scene() == experiment->scene(); });
    const Scene other = defaultScene(text.size() % 2 == 0 ? "orbit" : "spring");
    require([&] {
        Scene saved = readScene(rewriteScene(text, other), "rewritten")->scene();
        saved.heading.clear();
        return saved == other;
    });
}

void fuzzTable(const QString& text) {
    static const ExperimentPtr spring = compile(defaultScene());
    try {
        // Most of the time would go into fits, so most inputs are only read.
        const int patience = text.size() % 16 < 2 ? 4000 : 16;
        const auto polls = std::make_shared<std::atomic_int>();
        for (const ComparisonPtr& comparison :
             compareRuns(text.size() % 2 == 0 ? spring : nullptr, readTable(text, "fuzz"),
                         [=] { return ++*polls > patience; })) {
            require([&] {
                return comparison->diagnosis.times.size() == comparison->recording->rows() &&
                       !findingsOf(*comparison).text().isEmpty() && !sampleRows(*comparison).empty();
            });
        }
    } catch (const Cancelled&) {
        return; // A far-off row is slow, not wrong.
    }
}

void fuzzCode(const QString& text) {
    // A diagnosis costs as much as a hundred readings.
    if (text.size() % 8 != 0) {
        stepIn(text);
        return;
    }
    const CodeDiagnosis diagnosis = diagnoseCode({text});
    require([&] { return diagnosis.hasVerdict() || (!diagnosis.faults.empty() && !diagnosis.scene); });
    require([&] {
        return !diagnosis.scene ||
               readScene(writeScene(*diagnosis.scene), "saved")->panes()[0].source.trimmed() ==
                   diagnosis.translation.rule;
    });
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const auto reader = std::map<QString, void (*)(const QString&)>{
        {"rule", fuzzRule},
        {"scene", fuzzScene},
        {"csv", fuzzTable},
        {"code", fuzzCode}}.at(qEnvironmentVariable("DRIFTLAB_FUZZ"));
    try {
        reader(decodeText(QByteArray(data, static_cast<qsizetype>(size))).text);
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
