#include "core/models/equations/equations_model.h"

#include "core/base/words.h"
#include "core/compiler/compiler.h"
#include "core/compiler/interpreter.h"
#include "core/experiment/observables.h"
#include "core/language/parser.h"
#include "core/language/printer.h"
#include "core/models/equations/equations.h"
#include "core/reference/scouted_solution.h"
#include "core/scene/entries.h"
#include "core/scene/plots.h"
#include "core/scene/typed_system.h"

namespace driftlab {
namespace {

/// Whether three or more variables only pass a fixed total among them, as the groups of an epidemic do. Such
/// equations are read against time.
bool sharesATotal(const System& system, const SystemSetup& setup) {
    const Dynamics dynamics = system.dynamics(setup.dimension);
    const std::vector<int> places = dynamics.layout.slotsOfY();
    if (places.size() < 3) {
        return false;
    }
    const Program program = compileSlope(dynamics);
    Interpreter<double> slope(program, system.valuesOf(setup.parameters));
    for (const double shift : {0.31, 0.77, 1.9}) {
        StateVector state(dynamics.layout.motionSize());
        for (const int slot : places) {
            state[slot] = shift + 0.137 * slot * slot;
        }
        const StateVector rates = slope.step(state, shift);
        double sum = 0;
        double size = 0;
        for (const int slot : places) {
            sum += rates[slot];
            size += std::abs(rates[slot]);
        }
        if (!(std::abs(sum) < 1e-12 * size)) {
            return false;
        }
    }
    return true;
}

} // namespace

QStringList EquationsModel::keys(const System& /*stock*/) const {
    return {"equations", "invariant", "start", "axes", "parameters"};
}

void EquationsModel::setUp(SystemSetup& setup, const System& stock) const {
    setup.formulas = {{"equations", printLines(stock.rates).join(u'\n')},
                      {"invariant", print(stock.potential)}};
    setup.own = ModelSetup::of(EquationsSetup{variablesOf(stock.rates)});
}

void EquationsModel::read(const TomlTable& table, SystemSetup& setup) const {
    setup.formulas = {{"equations", table.requiredText("equations")},
                      {"invariant", table.text("invariant").value_or(QString())}};
    std::map<QString, double> start;
    if (const std::optional<TomlTable> values = table.table("start")) {
        for (const QString& name : values->keys()) {
            start[name] = values->number(name).value_or(0);
        }
    }
    try {
        setVariables(setup, start, table.texts("axes").value_or(QStringList()));
    } catch (const SceneError& error) {
        table.fail(error.place().key, error.message());
    }
    const std::optional<TomlTable> parameters = table.table("parameters");
    for (const QString& name : variablesIn(setup)) {
        if (parameters && parameters->has(name)) {
            table.fail("parameters",
                       Tr::tr("%1 is a variable, and cannot be a parameter too").arg(quoted(name)));
        }
    }
}

QString EquationsModel::write(const SystemSetup& setup, const QString& prefix) const {
    return tomlEntry("equations", tomlString(setup.formulas["equations"])) +
           optionalEntry("invariant", setup.formulas["invariant"]) +
           tomlEntry("axes", tomlStrings(variablesIn(setup).first(setup.dimension))) +
           numbersTable(prefix + "system.start", startOf(setup));
}

void EquationsModel::complete(System& system, const SystemSetup& setup) const {
    system.rates = equationsIn(setup.formulas["equations"]);
    system.layout = Layout::ofVariables(variablesOf(system.rates), variablesIn(setup), setup.dimension);
    try {
        checkAcceleration(system.dynamics(setup.dimension));
    } catch (const RuleError& error) {
        throw formulaError("equations", error);
    }
    setPotential(system, setup, "invariant");
    if (sharesATotal(system, setup)) {
        system.painter = "curves";
    }
}

std::vector<FormulaKey> EquationsModel::formulas(const SystemSetup& /*setup*/) const {
    return {{.key = "equations", .label = Tr::tr("Equations"), .isMultiLine = true},
            {.key = "invariant", .label = Tr::tr("Invariant"), .isOptional = true, .isDerived = true}};
}

QString EquationsModel::formulaHint() const {
    return Tr::tr("A line for each variable, such as x' = -k*x. Any other name becomes a slider.");
}

QStringList EquationsModel::freeNames(const SystemSetup& setup) const {
    return namesReadBy(parseEquations(setup.formulas["equations"])) + namesIn(setup.formulas["invariant"]);
}

QStringList EquationsModel::reservedNames(const SystemSetup& setup) const {
    return variablesIn(setup) + QStringList{"t", "pi", "π"};
}

QString EquationsModel::changeFormulas(Scene& scene, const Formulas& typed) const {
    const SystemSetup before = scene.system;
    const std::map<QString, double> earlierStart = startOf(before);
    std::map<QString, double> start;
    for (const QString& name :
         variablesOf(equationsIn(typed.value("equations", before.formulas["equations"])))) {
        start[name] = earlierStart.contains(name) ? earlierStart.at(name) : 1;
    }
    const auto setFormulas = [&](const QString& invariant) {
        scene.system = before;
        scene.system.formulas.insert(typed);
        scene.system.formulas["invariant"] = invariant;
        setVariables(scene.system, start,
                     start == earlierStart ? variablesIn(before).first(before.dimension) : QStringList());
        deriveParameters(scene);
    };
    setFormulas(typed.value("invariant", before.formulas["invariant"]));
    QString note;
    if (!typed.contains("invariant") && !before.formulas["invariant"].isEmpty()) {
        const std::optional<System> kept = systemIfValid(scene.system);
        if (!kept || start != earlierStart || (kept->hasEnergy && !mismatch(*kept, scene.system).isEmpty())) {
            setFormulas({});
            note = Tr::tr("The invariant no longer fitted the equations, and was cleared.");
        }
    }
    systemFor(scene.system);
    dropUnfitPlots(scene);
    return note;
}

QString EquationsModel::mismatch(const System& system, const SystemSetup& setup) const {
    return invariantMismatch(system, setup);
}

std::unique_ptr<Solution> EquationsModel::solve(const System& system, const Scene& scene) const {
    return std::make_unique<ScoutedSolution>(system, scene,
                                             system.hasEnergy && mismatch(system, scene.system).isEmpty());
}

std::vector<Observable> EquationsModel::observables(const Experiment& experiment) const {
    std::vector<Observable> all = Model::observables(experiment);
    const SystemSetup& setup = experiment.scene().system;
    for (Observable& observable : all) {
        if (observable.quantity == Quantity::Energy) {
            observable.title = Tr::tr("Invariant");
            observable.axisTitle = Tr::tr("invariant");
        } else if (observable.quantity == Quantity::Displacement) {
            observable.title = observable.axisTitle = variablesIn(setup).first(setup.dimension).join(", ");
        } else if (observable.quantity == Quantity::Amplitude) {
            // Variables have no common size.
            observable.title.clear();
        }
    }
    return all;
}

EnergyWords EquationsModel::energyWords() const {
    return {
        {},
        "Δ " + Tr::tr("invariant"),
        Tr::tr("invariant error %1"),
        Tr::tr("Invariant's error"),
        Tr::tr("Invariant's error, logarithmic"),
        Tr::tr("Swarm: mean invariant"),
        Tr::tr("Swarm: spread of the invariant"),
        Tr::tr("These equations have no invariant. Type one, or choose another chart in the heading above.")};
}

std::vector<CsvColumn> EquationsModel::columns(const Experiment& experiment) const {
    const Layout& layout = experiment.dynamics().layout;
    std::vector<CsvColumn> all;
    // A variable's name is only letters, digits and `_`, so it needs no quotes.
    for (const Layout::Field& variable : layout.motion()) {
        all.push_back(
            {variable.name, [slot = variable.first, dimension = layout.dimension()](
                                const State& own, const Sample&) { return own.at(slot, dimension); }});
    }
    all.push_back({"invariant", [](const State&, const Sample& sample) { return sample[Quantity::Energy]; }});
    return all;
}

QString EquationsModel::stepWarning(const Experiment& experiment, std::size_t pane) const {
    const Pane& own = experiment.panes().at(pane);
    if (own.control) {
        return {};
    }
    return stiffnessWarning(own.rule, eigenvalues(experiment, own.start, 0), own.schedule.longestInterval(),
                            own.substeps);
}

} // namespace driftlab
