#include "core/models/bodies/bodies_model.h"

#include "core/base/words.h"
#include "core/compiler/carry.h"
#include "core/compiler/method_runner.h"
#include "core/language/parser.h"
#include "core/models/bodies/bodies_reader.h"
#include "core/models/bodies/bodies_solution.h"
#include "core/models/bodies/bodies_system.h"
#include "core/models/bodies/bodies_writer.h"
#include "core/models/bodies/close_pass.h"
#include "core/models/bodies/laws_in_float32.h"
#include "core/models/bodies/stretch.h"
#include "core/models/bodies/totals.h"
#include "core/numerics/method.h"
#include "core/scene/typed_system.h"

namespace driftlab {

namespace {

const std::optional<StiffestLink>& stiffestLinkOf(const Experiment& experiment) {
    return bodiesOf(experiment).stiffestLink(experiment.parameters());
}

} // namespace

QStringList BodiesModel::keys(const System& /*stock*/) const {
    return {"pair_potential", "link_potential", "acceleration", "potential",
            "parameters",     "selected",       "centre"};
}

void BodiesModel::setUp(SystemSetup& setup, const System& /*stock*/) const {
    setup.formulas = {{"acceleration", {}},
                      {"potential", {}},
                      {"pair_potential", "-G*m1*m2/r"},
                      {"link_potential", BodiesSetup::usualLinkPotential()}};
    // Two equal stars on a circle.
    setup.own = ModelSetup::of(BodiesSetup{.bodies = {{.position = {1, 0, 0}, .velocity = {0, 0.5, 0}},
                                                      {.position = {-1, 0, 0}, .velocity = {0, -0.5, 0}}}});
}

void BodiesModel::read(const TomlTable& table, SystemSetup& setup) const {
    readBodies(table, setup);
}

QString BodiesModel::write(const SystemSetup& setup, const QString& prefix) const {
    return writeBodies(setup, prefix);
}

void BodiesModel::complete(System& system, const SystemSetup& setup) const {
    // They need no outside field.
    const bool isFree = setup.formulas["acceleration"].trimmed().isEmpty();
    const QString noField = "vec(" + QStringList(setup.dimension, "0").join(", ") + u')';
    setAcceleration(system, isFree ? noField : setup.formulas["acceleration"], setup.dimension);
    setPotential(system, setup, "potential", isFree ? "0" : "");

    system.coupling = makeBodies(setup, system);
    const Network& network = bodiesOf(system).network();
    const BodiesSetup& own = bodiesIn(setup);
    system.layout = Layout::ofBodies(setup.dimension, network.count());
    system.derivedStart = network.start;
    system.elements = {network.names, network.isPinned, network.firstFree(),
                       own.selected.value_or(network.firstFree()), own.centre};
}

std::vector<FormulaKey> BodiesModel::formulas(const SystemSetup& setup) const {
    std::vector<FormulaKey> all{{"pair_potential", Tr::tr("Pair potential, in r, m1 and m2"), true}};
    if (const BodiesSetup& own = bodiesIn(setup);
        !own.links.empty() || std::ranges::any_of(own.groups, &GroupSetup::isLinked)) {
        all.push_back({"link_potential", Tr::tr("Link potential, in r, k and rest")});
    }
    all.push_back({"acceleration", Tr::tr("Outside acceleration"), true});
    all.push_back({.key = "potential", .label = Tr::tr("Potential"), .isOptional = true, .isDerived = true});
    return all;
}

QStringList BodiesModel::freeNames(const SystemSetup& setup) const {
    QStringList names = parseFormula(setup.formulas["link_potential"]).names();
    names.removeIf([](const QString& name) { return name == u'k' || name == u"rest"; });
    names << namesIn(setup.formulas["pair_potential"]);
    names.removeIf([](const QString& name) { return name == u'r' || name == u"m1" || name == u"m2"; });
    return MechanicalModel::freeNames(setup) + names;
}

void BodiesModel::crowd(SystemSetup& setup, int factor) const {
    for (GroupSetup& group : bodiesIn(setup).groups) {
        group.count *= group.isLinked() ? 1 : factor;
    }
}

std::unique_ptr<Solution> BodiesModel::solve(const System& system, const Scene& scene) const {
    return std::make_unique<BodiesSolution>(
        system, scene, isConservative(system, scene.system) && !bodiesOf(system).isDamped());
}

std::vector<Observable> BodiesModel::observables(const Experiment& experiment) const {
    std::vector<Observable> all = Model::observables(experiment);
    std::erase_if(all, [](const Observable& observable) { return observable.quantity == Quantity::Energy; });
    const Elements& elements = experiment.elements();
    for (Observable& observable : all) {
        observable.title = Tr::tr("%1 of body %2").arg(observable.title, elements.nameOf(elements.selected));
    }
    std::ranges::copy(totalsOf(experiment), std::back_inserter(all));
    return all;
}

QStringList BodiesModel::usualCharts(const Experiment& experiment) const {
    QStringList ids = Model::usualCharts(experiment);
    if (experiment.solution().conservesEnergy()) {
        ids.first() = "energy-error";
    }
    if (experiment.dynamics().dimension > 1) {
        ids.last() = bodiesOf(experiment).network().links.empty() ? "angular-momentum" : "strain";
    }
    return ids;
}

Program BodiesModel::potential(const Experiment& experiment) const {
    return compilePotential(experiment);
}

double BodiesModel::kineticEnergy(const Experiment& experiment, const State& state) const {
    return kineticEnergyOf(bodiesOf(experiment).network(), state);
}

// A reference costs too much for many stiff links. Verlet runs instead, with its step halved until two runs
// agree. Nothing if the work allowed does not reach far enough to tell.
std::optional<double> BodiesModel::kineticPeak(const Experiment& experiment) const {
    constexpr double mostWork = 6e7; // For one run, in instructions: some tens of milliseconds.
    constexpr double fewestFrames = 10;
    const Scene& scene = experiment.scene();
    const CompiledMethod verlet = carryingForces(
        compileRule(parseRule(methodById("verlet").rule), experiment.dynamics()), maxStateSize);
    const auto peakOf = [&](double h, int steps) {
        MethodRunner runner(verlet, experiment.parameters(), h);
        KineticPeak peak(experiment);
        StateVector state = runner.start(scene.system.initial, 0);
        for (int step = 1; step <= steps; ++step) {
            state = runner.step(state, (step - 1) * h);
            if (step % (1 + steps / 128) == 0) {
                peak.include(verlet.layout.motionOf(state));
            }
        }
        return peak.value();
    };

    const std::optional<StiffestLink>& link = stiffestLinkOf(experiment);
    const double affordable = mostWork / static_cast<double>(workOf(verlet.advance));
    const double duration = KineticPeak::durationIn(experiment);
    double h = link ? std::min(scene.frame, 1.8 / (link->omega + link->dampingRate)) : scene.frame;
    while (affordable * h / 2 >= fewestFrames * scene.frame) {
        const auto steps = static_cast<int>(std::min(affordable / 2, duration / h));
        const double finer = peakOf(h / 2, 2 * steps);
        if (std::abs(peakOf(h, steps) - finer) <= 0.1 * finer) {
            return finer;
        }
        h /= 2;
    }
    return std::nullopt;
}

bool BodiesModel::couplesInFloat32(const Experiment& experiment, const State& state) const {
    return lawsHoldInFloat32(experiment, state);
}

std::vector<Eigenvalue> BodiesModel::eigenvalues(const Experiment& experiment, const State& /*state*/,
                                                 double /*time*/) const {
    const std::optional<StiffestLink>& link = stiffestLinkOf(experiment);
    if (!link) {
        return {};
    }
    const Eigenvalue root =
        std::sqrt(Eigenvalue(link->dampingRate * link->dampingRate / 4 - link->omega * link->omega));
    return {-link->dampingRate / 2 + root, -link->dampingRate / 2 - root};
}

QString BodiesModel::stepWarning(const Experiment& experiment, std::size_t pane) const {
    const Pane& own = experiment.panes().at(pane);
    if (own.control) {
        return {};
    }
    const std::optional<StiffestLink>& link = stiffestLinkOf(experiment);
    const QString warning = link ? linkWarning(bodiesOf(experiment), *link, own) : QString();
    return warning.isEmpty() ? stretchWarning(experiment, pane) : warning;
}

QString BodiesModel::watch(const Experiment& experiment, const Pane& pane, const State& state,
                           double time) const {
    if (pane.control) {
        return {};
    }
    const std::optional<ClosePass> pass = findClosePass(bodiesOf(experiment), experiment.parameters(), state,
                                                        time, experiment.scene().frame, pane.h);
    if (!pass) {
        return {};
    }
    return Tr::tr("At t = %1, bodies %2 and %3 pass within about %4, which is less than they move in a step. "
                  "Use more substeps, or a tolerance.")
        .arg(readableText(std::max(pass->time, 0.0), 4), experiment.elements().nameOf(pass->first),
             experiment.elements().nameOf(pass->second), readableText(pass->distance, 2));
}

} // namespace driftlab
