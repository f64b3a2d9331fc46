#include "core/systems/system.h"

#include "core/base/catalogue.h"
#include "core/base/errors.h"
#include "core/base/numbers.h"
#include "core/language/parser.h"

namespace driftlab {
namespace {

Parameter readParameter(const TomlTable& table) {
    table.allowOnly({"name", "label", "default", "allowed", "slider", "role"});

    const Vector slider = toVector(table.numbers("slider").value_or(std::vector{0.0, 1.0}));
    return {.name = table.requiredText("name"),
            .label = table.requiredText("label"),
            .defaultValue = table.number("default").value_or(0),
            .allowed =
                table.choice("allowed", {"positive", "non-negative", "any"}, Parameter::Allowed::Positive),
            .sliderLeast = slider[0],
            .sliderMost = slider[1],
            .role = table.choice("role", {"none", "lifetime", "cap"}, Parameter::Role::None)};
}

System readSystem(const TomlTable& file) {
    file.allowOnly(
        QString("name rank model typed acceleration after_velocity after_step kinetic potential amplitude "
                "amplitude_label oscillates phase_plane least_dimensions most_dimensions solver painter "
                "position velocity frame parameter huge_step equations methods draw")
            .split(u' '));
    System system;
    system.name = file.requiredText("name");
    for (const TomlTable& table : file.tables("parameter")) {
        system.parameters.push_back(readParameter(table));
    }
    system.isTyped = file.flag("typed").value_or(false);
    system.model = file.text("model").value_or("particle");
    system.rates = file.has("equations") ? parseEquations(file.requiredText("equations"))
                                         : ratesOf(parseFormula(file.requiredText("acceleration")));
    system.methods =
        file.texts("methods").value_or(QStringList{"explicit-euler", "symplectic-euler", "verlet"});
    const auto lines = [&](const QString& key) {
        return file.has(key) ? parseRule(file.requiredText(key)) : Rule();
    };
    system.afterVelocity = lines("after_velocity");
    system.afterStep = lines("after_step");
    system.kinetic = parseFormula(file.requiredText("kinetic"));
    system.potential = parseFormula(file.requiredText("potential"));
    system.amplitude = parseFormula(file.requiredText("amplitude"));
    system.amplitudeLabel = file.requiredText("amplitude_label");
    system.oscillates = file.flag("oscillates").value_or(false);
    system.phasePlane = file.choice("phase_plane", {"component", "angle", "radial"}, system.phasePlane);
    system.leastDimensions = static_cast<int>(file.wholeNumber("least_dimensions", 1, 3).value_or(1));
    system.mostDimensions = static_cast<int>(file.wholeNumber("most_dimensions", 1, 3).value_or(3));
    system.solver = file.text("solver").value_or(QString());
    system.painter = file.requiredText("painter");
    system.drawings = readDrawings(file);
    const std::vector<double> position = file.numbers("position").value_or(std::vector{1.0});
    system.dimension = static_cast<int>(position.size());
    system.initial = {toVector(position), toVector(file.numbers("velocity").value_or(std::vector{0.0}))};
    if (file.has("equations")) {
        system.layout =
            Layout::ofVariables(variablesOf(system.rates), variablesOf(system.rates), system.dimension);
    }
    system.frame = file.number("frame").value_or(0.1);
    if (const std::optional<TomlTable> huge = file.table("huge_step")) {
        system.hugeStep = {parseFormula(huge->requiredText("length")),
                           parseFormula(huge->requiredText("reach"))};
    }
    return system;
}

} // namespace

QString System::parameterWith(Parameter::Role role) const {
    const auto found = std::ranges::find(parameters, role, &Parameter::role);
    return found == parameters.end() ? QString() : found->name;
}

QStringList System::parameterNames() const {
    QStringList names;
    for (const Parameter& parameter : parameters) {
        names << parameter.name;
    }
    return names;
}

std::vector<double> System::valuesOf(const std::map<QString, double>& named) const {
    std::vector<double> values;
    values.reserve(parameters.size());
    for (const Parameter& parameter : parameters) {
        values.push_back(named.at(parameter.name));
    }
    return values;
}

Dynamics System::dynamics(int inDimension) const {
    return {.layout = layout.value_or(Layout::ofBodies(inDimension)),
            .parameters = parameterNames(),
            .rates = rates,
            .afterVelocity = afterVelocity,
            .afterStep = afterStep,
            .coupling = coupling};
}

const std::vector<System>& systems() {
    static const std::vector<System> all = catalogue::load(":/resources/systems", readSystem);
    return all;
}

QStringList systemIds() {
    return catalogue::ids(systems());
}

const System& systemById(const QString& id) {
    return catalogue::find(systems(), id);
}

QString vectorText(const Vector& vector, int dimension, int digits) {
    QStringList components;
    for (int i = 0; i < dimension; ++i) {
        components << readableText(vector[i], digits);
    }
    return dimension == 1 ? components[0] : u'(' + components.join(", ") + u')';
}

Vector toVector(const std::vector<double>& components) {
    Vector vector(0);
    for (int i = 0; i < 3 && i < std::ssize(components); ++i) {
        vector[i] = components[i];
    }
    return vector;
}

} // namespace driftlab
