#include "core/analysis/chart_kind.h"

#include "core/base/words.h"

namespace driftlab {
namespace {

/// For values that may grow without bound, and are worth seeing however large they get.
constexpr double neverClipped = 1e15;

QString distanceTitle(const Experiment& experiment) {
    return experiment.dynamics().hasVelocity() ? Tr::tr("distance in (x, v)") : Tr::tr("distance");
}

ChartKind chartOf(const Observable& observable, const Experiment& experiment) {
    const bool isVectorSum =
        observable.reduction == Observable::Reduction::Sum && observable.components() > 1;
    return {.id = observable.id,
            .title = observable.title,
            .axisTitle = observable.axisTitle,
            .quantity = observable.quantity,
            .components = observable.components(),
            // The dashes of a total that is kept would be taken for a component's.
            .showsTruth = !isVectorSum,
            .isPercent = observable.isPercent,
            .naturalSize = observable.isPercent ? std::optional(1.0) : std::nullopt,
            .leastSpan = observable.naturalSize ? 1e-4 * observable.naturalSize(experiment) : 0};
}

void addEnergy(std::vector<ChartKind>& kinds, const Experiment& experiment) {
    const auto& [divisor, roundOff] = experiment.energyScale();
    const bool isRelative = divisor.has_value();
    const Observable& energy = experiment.observable("energy");
    const EnergyWords words = experiment.model().energyWords();
    kinds.push_back({.id = "energy",
                     .title = energy.title,
                     .axisTitle = energy.axisTitle,
                     .hasTheory = true,
                     .naturalSize = divisor,
                     .roundOff = roundOff});
    kinds.push_back({.id = "energy-error",
                     .title = words.errorTitle,
                     .axisTitle = isRelative ? Tr::tr("relative error") : Tr::tr("error"),
                     .quantity = Quantity::EnergyError,
                     .isError = true,
                     .isPercent = isRelative,
                     .hasTheory = true,
                     .naturalSize = isRelative ? std::optional(1.0) : std::nullopt,
                     .roundOff = isRelative ? 0 : roundOff});
    kinds.push_back({.id = "energy-error-log",
                     .title = words.logErrorTitle,
                     .axisTitle = isRelative ? Tr::tr("|relative error|") : Tr::tr("|error|"),
                     .quantity = Quantity::EnergyErrorSize,
                     .isError = true,
                     .isLogarithmic = true,
                     .hasTheory = true,
                     .naturalSize = 1});
}

void addStepping(std::vector<ChartKind>& kinds, const Experiment& experiment) {
    const auto add = [&](const QString& id, const QString& title, const QString& axisTitle, Quantity quantity,
                         bool isLogarithmic) {
        kinds.push_back({.id = id,
                         .title = title,
                         .axisTitle = axisTitle,
                         .quantity = quantity,
                         .isError = true,
                         .isLogarithmic = isLogarithmic,
                         .hasFit = quantity == Quantity::Gap,
                         .depth = 1e-17,
                         .naturalSize = isLogarithmic ? 1 : neverClipped});
    };
    if (experiment.panes().size() > 1) {
        add("gap", Tr::tr("Gap from the first pane"), distanceTitle(experiment), Quantity::Gap, true);
    }
    if (experiment.hasErrorControl()) {
        add("step-size", Tr::tr("Step size"), Tr::tr("step h"), Quantity::StepSize, true);
    }
    if (experiment.panes().front().forceCost) {
        add("cost", Tr::tr("Cost"), Tr::tr("force evaluations"), Quantity::Forces, false);
    }
}

void addAmplitude(std::vector<ChartKind>& kinds, const Experiment& experiment) {
    const Observable& amplitude = experiment.observable("amplitude");
    if (experiment.system().oscillates) {
        kinds.push_back({.id = amplitude.id,
                         .title = Tr::tr("Displacement and %1").arg(amplitude.axisTitle),
                         .axisTitle = Tr::tr("displacement x"),
                         .quantity = Quantity::Displacement,
                         .envelope = amplitude.quantity});
    } else if (!amplitude.title.isEmpty()) {
        kinds.push_back(chartOf(amplitude, experiment));
    }
}

/// Those that the true motion has a measure of.
void addDeviations(std::vector<ChartKind>& kinds, const Experiment& experiment) {
    if (!experiment.solution().isKnown()) {
        return;
    }
    const State& start = experiment.scene().system.initial;
    const Deviation known = experiment.solution().compare(start, start);
    kinds.push_back({.id = "distance",
                     .title = experiment.solution().isExact() ? Tr::tr("Distance from the exact solution")
                                                              : Tr::tr("Distance from the reference"),
                     .axisTitle = distanceTitle(experiment),
                     .quantity = Quantity::Distance,
                     .isError = true,
                     .isLogarithmic = true,
                     .naturalSize = distance(start, {})});
    if (!std::isnan(known.amplitude)) {
        kinds.push_back({.id = "amplitude-error",
                         .title = Tr::tr("Amplitude error"),
                         .axisTitle = Tr::tr("relative error"),
                         .quantity = Quantity::AmplitudeError,
                         .isError = true,
                         .isPercent = true,
                         .naturalSize = 0.5});
    }
    if (!std::isnan(known.phase)) {
        kinds.push_back({.id = "phase-error",
                         .title = Tr::tr("Phase error"),
                         .axisTitle = Tr::tr("radians ahead"),
                         .quantity = Quantity::PhaseError,
                         .isError = true,
                         .naturalSize = 2});
    }
    if (!std::isnan(known.angularMomentum)) {
        kinds.push_back({.id = "angular-momentum",
                         .title = Tr::tr("Angular momentum"),
                         .axisTitle = Tr::tr("x × v"),
                         .quantity = Quantity::AngularMomentum});
    }
    if (!std::isnan(known.precession)) {
        kinds.push_back({.id = "precession",
                         .title = Tr::tr("Precession"),
                         .axisTitle = Tr::tr("radians turned"),
                         .quantity = Quantity::Precession,
                         .isError = true,
                         .naturalSize = neverClipped});
    }
}

void addLoop(std::vector<ChartKind>& kinds) {
    kinds.push_back({.id = "simulated-time",
                     .title = Tr::tr("Simulated against wall time"),
                     .axisTitle = Tr::tr("simulated time"),
                     .quantity = Quantity::SimulatedTime,
                     .naturalSize = neverClipped});
    kinds.push_back({.id = "steps",
                     .title = Tr::tr("Steps in each displayed frame"),
                     .axisTitle = Tr::tr("steps"),
                     .quantity = Quantity::StepsInFrame,
                     .isError = true,
                     .naturalSize = neverClipped});
    kinds.push_back({.id = "accumulator",
                     .title = Tr::tr("Accumulator"),
                     .axisTitle = Tr::tr("milliseconds"),
                     .quantity = Quantity::Accumulator,
                     .isError = true,
                     .naturalSize = neverClipped});
    kinds.push_back({.id = "stutter",
                     .title = Tr::tr("Stutter"),
                     .axisTitle = Tr::tr("apparent speed"),
                     .quantity = Quantity::ApparentSpeed,
                     .naturalSize = neverClipped});
}

/// Where the true flow keeps a statistic, its value at the start stands for the true motion.
void addSwarm(std::vector<ChartKind>& kinds, const Experiment& experiment) {
    const auto add = [&](const QString& id, const QString& title, const QString& axisTitle, Quantity quantity,
                         bool isKept) {
        kinds.push_back({.id = id,
                         .title = title,
                         .axisTitle = axisTitle,
                         .quantity = quantity,
                         .isError = !isKept,
                         .isOfSwarm = true,
                         .isFraction = quantity == Quantity::Escaped,
                         .isPercent = quantity == Quantity::Escaped,
                         .naturalSize = isKept ? std::nullopt : std::optional(neverClipped)});
    };
    const bool keepsEnergy = experiment.solution().conservesEnergy();
    if (experiment.system().hasEnergy) {
        const EnergyWords words = experiment.model().energyWords();
        add("mean-energy", words.meanTitle, experiment.observable("energy").axisTitle, Quantity::MeanEnergy,
            keepsEnergy);
        add("energy-spread", words.spreadTitle, Tr::tr("standard deviation"), Quantity::EnergySpread,
            keepsEnergy);
    }
    if (!experiment.system().isMortal()) {
        add("escaped", Tr::tr("Swarm: escaped"), Tr::tr("share"), Quantity::Escaped, false);
    }
    if (experiment.dynamics().hasVelocity()) {
        add("top-speed", Tr::tr("Swarm: top speed"), Tr::tr("speed"), Quantity::TopSpeed, false);
    }
    if (experiment.scene().swarm->shape == SwarmSetup::Shape::Patch) {
        add("area", Tr::tr("Swarm: area of the patch"), Tr::tr("area ÷ first area"), Quantity::PatchArea,
            keepsEnergy);
        kinds.back().leastSpan = 0.2;
    }
}

QStringList chartsOfSystem(const Experiment& experiment) {
    const QStringList usual = experiment.model().usualCharts(experiment);
    const Scene& scene = experiment.scene();
    if (experiment.schedule().loop() != nullptr) {
        // What the panes' loops differ in is what the scene is about.
        const auto differIn = [&](auto member) {
            return std::ranges::any_of(scene.panes, [&](const PaneSetup& pane) {
                return pane.loop.value().*member != scene.panes[0].loop.value().*member;
            });
        };
        if (differIn(&LoopSetup::interpolates)) {
            return {"stutter", "accumulator"};
        }
        return {differIn(&LoopSetup::displayRate) ? usual.first() : "simulated-time", "steps"};
    }

    if (experiment.hasErrorControl()) {
        return {usual.first(), "step-size"};
    }
    if (scene.panes.size() > 1 &&
        std::ranges::any_of(scene.panes, [](const PaneSetup& pane) { return pane.nudge != 0; })) {
        return {"gap", usual.last()};
    }
    if (!scene.swarm || !experiment.dynamics().hasVelocity()) {
        return usual;
    }
    const QString energy = experiment.system().hasEnergy ? "mean-energy" : "top-speed";
    if (experiment.system().isMortal()) {
        return {energy, "top-speed"};
    }
    return {scene.swarm->shape == SwarmSetup::Shape::Patch ? "area" : "escaped", energy};
}

} // namespace

std::vector<ChartKind> chartKinds(const Experiment& experiment) {
    std::vector<ChartKind> kinds;
    addEnergy(kinds, experiment);
    for (ChartKind& kind : kinds) {
        if (!experiment.system().hasEnergy) {
            kind.absence = experiment.model().energyWords().absence;
        }
    }
    addAmplitude(kinds, experiment);
    addDeviations(kinds, experiment);
    if (experiment.schedule().loop() != nullptr) {
        addLoop(kinds);
    }
    if (experiment.scene().swarm) {
        addSwarm(kinds, experiment);
    }
    addStepping(kinds, experiment);
    for (const Observable& observable : experiment.observables()) {
        if (!observable.title.isEmpty() && std::ranges::count(kinds, observable.id, &ChartKind::id) == 0) {
            kinds.push_back(chartOf(observable, experiment));
        }
    }
    // Of a true motion that is not known, only an energy that is conserved is left.
    for (ChartKind& kind : kinds) {
        const Solution& solution = experiment.solution();
        kind.showsTruth =
            kind.showsTruth && (solution.isKnown() || kind.isOfSwarm ||
                                (kind.quantity == Quantity::Energy && solution.conservesEnergy()));
    }
    return kinds;
}

QStringList openingCharts(const Experiment& experiment) {
    QStringList ids;
    for (qsizetype i = 0; i < experiment.scene().plots.size(); ++i) {
        ids << plotId(i);
    }
    return ids + chartsOfSystem(experiment).first(std::max<qsizetype>(2 - ids.size(), 0));
}

std::optional<qsizetype> plotIndexOf(const QString& id) {
    return id.startsWith(u"plot-") ? std::optional<qsizetype>(id.section(u'-', 1).toInt() - 1) : std::nullopt;
}

ChartKind chartKind(const Experiment& experiment, const QString& id) {
    const std::vector<ChartKind> kinds = chartKinds(experiment);
    const auto found = std::ranges::find(kinds, id, &ChartKind::id);
    return found == kinds.end() ? kinds.front() : *found;
}

} // namespace driftlab
