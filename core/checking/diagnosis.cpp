#include "core/checking/diagnosis.h"

#include "core/base/words.h"
#include "core/checking/causes.h"
#include "core/checking/search.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace driftlab {
namespace {

/// A number that was fitted to the first rows is a little off for the rest.
constexpr double unfittedMargin = 1.5;

/// A pane with the mistake, if a pane can hold it.
std::optional<PaneSetup> mistakenPane(const Explanation& explanation,
                                      const std::map<QString, double>& values) {
    const Candidate& candidate = *explanation.hypothesis.candidate;
    if (candidate.form == nullptr || !candidate.form->acceleration.isEmpty() || candidate.beforeStart) {
        return std::nullopt;
    }
    PaneSetup pane{.rule = candidate.form->rule, .label = Tr::tr("Your program")};
    for (const Mistake::Constant& constant : candidate.mistake->constants) {
        pane.rule.replace(QRegularExpression("\\b" + constant.name + "\\b"),
                          exactText(values.at(constant.name)));
    }
    return pane;
}

void addScene(Diagnosis& diagnosis, const Explanation& explanation, const Recording& recording) {
    const Subject& subject = *explanation.hypothesis.subject;
    const Simulation& simulation = explanation.fit.simulation;
    const std::map<QString, double> values = valuesIn(explanation, recording);
    const auto substeps = static_cast<int>(simulation.rows.stride);
    Scene scene = subject.scene;
    scene.title = QFileInfo(recording.fileName).fileName();
    scene.system.initial = simulation.start;
    for (const Unknown& constant : subject.constants) {
        scene.system.parameters.at(subject.dynamics.parameters[constant.index]) =
            std::clamp(constant.in(simulation), constant.least, constant.most);
    }
    scene.frame = values.at("h") * substeps;
    scene.frames = std::min(simulation.rows.counts->back() + 1, maxFrames);
    scene.precision =
        simulation.precision == Precision::Float32 ? PrecisionChoice(Precision::Float32) : PrecisionChoice();
    scene.panes = {{.method = explanation.hypothesis.candidate->name}};
    if (const std::optional<PaneSetup> pane = mistakenPane(explanation, values)) {
        scene.panes.push_back(*pane);
    }
    // Beside it, the last methods of the first lesson show what a better choice would do.
    const QStringList& usual = systemById("spring").methods;
    for (auto method = usual.rbegin(); method != usual.rend() && scene.panes.size() < 3; ++method) {
        if (*method != scene.panes.front().method) {
            scene.panes.push_back({.method = *method});
        }
    }
    for (PaneSetup& pane : scene.panes) {
        pane.substeps = substeps;
    }
    diagnosis.scene = scene;
}

void addTimes(Diagnosis& diagnosis, const Explanation& explanation, const Recording& recording) {
    const RowSchedule& rows = explanation.fit.simulation.rows;
    const std::vector<double>& written = recording.columns[TimeRole].values;
    std::vector<qint64> steps;
    for (std::size_t row = 0; row < recording.rows(); ++row) {
        steps.push_back(rows.stepOf(row) - std::max<qint64>(explanation.earlySteps, 0));
        diagnosis.times.push_back(rows.isEven ? static_cast<double>(steps.back()) * rows.h +
                                                    (diagnosis.scene ? 0 : rows.startTime)
                                              : (written[row] - (rows.lead > 0 ? 0 : written[0])) * rows.h);
    }
    diagnosis.steps = rows.isEven ? shareCounts(std::move(steps)) : nullptr;
}

QString summaryOf(const Explanation& explanation) {
    const Hypothesis& hypothesis = explanation.hypothesis;
    QStringList details;
    std::ranges::transform(explanation.causes, std::back_inserter(details),
                           [](const QString& id) { return quoted(id); });
    std::vector<Unknown> fitted = explanation.fit.unknowns;
    std::ranges::transform(explanation.numbers, std::back_inserter(fitted),
                           &std::pair<Unknown, RoundNumber>::first);
    for (const Unknown& unknown : fitted) {
        if (const double value = unknown.in(explanation.fit.simulation);
            unknown.kind == Unknown::Kind::Parameter && std::abs(value) > unknown.spread) {
            details << nameOf(unknown, hypothesis) + " ≈ " + readableText(value, 4);
        }
    }
    const QString method = titleOf(hypothesis.candidate->name);
    return (hypothesis.subject->isGiven()
                ? method
                : Tr::tr("%1 on %2").arg(method, translated(hypothesis.subject->form->name))) +
           (details.isEmpty() ? QString() : " (" + details.join(", ") + u')');
}

void addDoubts(Diagnosis& diagnosis, const Search& search) {
    const Explanation& best = *search.best();
    const Subject& subject = *best.hypothesis.subject;
    QStringList stories{summaryOf(best)};
    QList<std::pair<QString, QStringList>> told{{subject.id, best.causes}};
    for (const Explanation& other : search.found()) {
        const Hypothesis& hypothesis = other.hypothesis;
        if (hypothesis.subject == &subject && other.causes == best.causes) {
            diagnosis.methods << hypothesis.candidate->name;
        } else if (const std::pair story(hypothesis.subject->id, other.causes);
                   !told.contains(story) && told.size() < 4 &&
                   other.causes.size() <= best.causes.size() + 1 &&
                   other.cost() <=
                       best.cost() + (other.causes.size() > best.causes.size() ? closeCall : 2 * causeCost)) {
            told << story;
            stories << summaryOf(other);
        }
    }
    diagnosis.methods.removeDuplicates();
    diagnosis.isExact = search.isExact();
    if (stories.size() > 1) {
        diagnosis.notes << Tr::tr("The data cannot decide against another explanation: %1. The "
                                  "simplest, with the roundest numbers, is given.")
                               .arg(stories.mid(1).join("; "));
    }
}

void addAssumptions(Diagnosis& diagnosis, const Explanation& explanation, const Recording& recording) {
    const Subject& subject = *explanation.hypothesis.subject;
    const RowSchedule& rows = explanation.fit.simulation.rows;
    if (!subject.isGiven()) {
        const QString step = numbersText(explanation, Unknown::Kind::Step);
        const QString numbers =
            numbersText(explanation, Unknown::Kind::Parameter) + (step.isEmpty() ? QString() : ", " + step);
        diagnosis.description = explanation.numbers.empty()
                                    ? Tr::tr("The nearest motion is %1.").arg(translated(subject.form->name))
                                    : Tr::tr("It is %1, with %2, from %3.")
                                          .arg(translated(subject.form->name), numbers,
                                               numbersText(explanation, Unknown::Kind::Start));
        diagnosis.notes << translated(subject.form->assumes);
        if (!recording.columns[TimeRole].exists()) {
            diagnosis.notes << (explanation.hypothesis.timing.tolerance > 0
                                    ? Tr::tr(
                                          "There is no time column, so the step comes from the velocities.")
                                    : Tr::tr("With neither times nor velocities the step cannot be known, so "
                                             "it was taken as 1."));
        }
        if (rows.stride == 1) {
            diagnosis.notes << Tr::tr("Each row was taken to be one step.");
        }
    }
    if (rows.stride > 1 && (!subject.isGiven() || !explanation.hypothesis.timing.causes.isEmpty())) {
        diagnosis.notes << Tr::tr("The rows seem to be %1 steps apart.").arg(rows.stride);
    }
    diagnosis.notes.removeAll(QString());
}

/// The fit has seen only the first rows.
void checkTheRest(Diagnosis& diagnosis, const Explanation& explanation, const Recording& recording,
                  const IsCancelled& isCancelled) {
    const Simulation& simulation = explanation.fit.simulation;
    const bool byStep = canGoStepByStep(simulation, recording);
    const bool isInReach = simulation.rows.stepOf(recording.rows() - 1) <= maxCheckedSteps;
    const Disagreement found =
        isInReach ? disagreementOf(simulation, recording, byStep ? Pace::StepByStep : Pace::WholeRun,
                                   isCancelled, unfittedMargin)
                  : Disagreement();
    if (diagnosis.explains && (!isInReach || (found.first && !byStep))) {
        diagnosis.notes << Tr::tr("Only the first %1 rows bear this out. With every velocity written, each "
                                  "later step can be checked too.")
                               .arg(found.first ? found.first->row : explanation.fit.rows);
    } else if (found.first) {
        diagnosis.explains = false;
        diagnosis.slip = found.first;
        diagnosis.isSlipRare =
            byStep && found.count < Disagreement::enough && recording.rows() > 4 * found.count;
    }
}

} // namespace

std::optional<Diagnosis> diagnose(const Recording& recording, const Experiment* experiment, qint64 reach,
                                  const IsCancelled& isCancelled) {
    if (recording.rows() < 2) {
        return std::nullopt;
    }
    const Search search(recording, experiment, reach, isCancelled);
    if (search.best() == nullptr && !search.nearest()) {
        return std::nullopt;
    }
    const Explanation& explanation = search.best() != nullptr ? *search.best() : *search.nearest();
    const Hypothesis& hypothesis = explanation.hypothesis;
    Diagnosis diagnosis{.explains = search.best() != nullptr,
                        .system = hypothesis.subject->id,
                        .methods = {hypothesis.candidate->name}};
    if (diagnosis.explains) {
        diagnosis.causes = causesOf(explanation, recording);
        for (const Unknown& constant :
             experiment == nullptr ? hypothesis.subject->constants : std::vector<Unknown>()) {
            diagnosis.fitted[nameOf(constant, hypothesis)] = constant.in(explanation.fit.simulation);
        }
        for (const auto& [unknown, number] : explanation.numbers) {
            diagnosis.fitted[nameOf(unknown, hypothesis)] = number.value;
        }
        addDoubts(diagnosis, search);
    }
    if (!diagnosis.explains || explanation.fit.rows < recording.rows()) {
        checkTheRest(diagnosis, explanation, recording, isCancelled);
    }
    if (experiment == nullptr) {
        addScene(diagnosis, explanation, recording);
    }
    addTimes(diagnosis, explanation, recording);
    addAssumptions(diagnosis, explanation, recording);
    return diagnosis;
}

} // namespace driftlab
