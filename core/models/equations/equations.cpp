#include "core/models/equations/equations.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/compiler/compiler.h"
#include "core/compiler/interpreter.h"
#include "core/language/parser.h"

namespace driftlab {
namespace {

void checkNames(const Rule& equations) {
    const QStringList variables = variablesOf(equations);
    if (variables.isEmpty()) {
        throw RuleError({}, Tr::tr("there is no equation; write one for each variable, such as `x' = -x`"));
    }
    if (variables.size() > maxVariables) {
        throw RuleError(equations.back().span,
                        Tr::tr("there are more than the limit of %1 variables").arg(maxVariables));
    }
    QStringList readBelow;
    for (std::size_t left = equations.size(); left > 0; --left) {
        const Statement& line = equations[left - 1];
        const QString& name = line.targets[0].text;
        if (name == u't' || name == u"t'") {
            throw RuleError(line.span, Tr::tr("%1 cannot be assigned: the clock sets it").arg(quoted("t")));
        }
        const bool readsItself = line.values[0].names().contains(name);
        if (!name.endsWith(u'\'') && (readsItself || variables.contains(name) || !readBelow.contains(name))) {
            throw RuleError(
                line.span,
                Tr::tr("a line without a prime only names a value for the lines below; for a rate, write %1")
                    .arg(quoted(name + "' = …")));
        }
        readBelow << line.values[0].names();
    }
}

} // namespace

Rule equationsIn(const QString& source) {
    try {
        Rule equations = parseEquations(source);
        checkNames(equations);
        return equations;
    } catch (const RuleError& error) {
        throw SceneError({SceneError::Section::System, "equations", 0, error.span()},
                         quoted("equations") + ", " + error.message());
    }
}

void setVariables(SystemSetup& setup, const std::map<QString, double>& start, QStringList axes) {
    const QStringList written = variablesOf(equationsIn(setup.formulas["equations"]));
    const auto fail = [](const QString& key, const QString& message) {
        throw SceneError({SceneError::Section::System, key}, message);
    };
    axes = axes.isEmpty() ? written.mid(0, 3) : axes;
    for (const QString& name : axes) {
        if (!written.contains(name)) {
            fail("axes", Tr::tr("the variable %1").arg(unknownWordMessage(name, written)));
        }
    }
    if (axes.removeDuplicates() > 0 || axes.size() > 3 ||
        axes.size() < std::min<qsizetype>(written.size(), 2)) {
        fail("axes", Tr::tr("`axes` names two or three different variables"));
    }
    for (const auto& entry : start) {
        if (!written.contains(entry.first)) {
            fail("start", Tr::tr("the variable %1").arg(unknownWordMessage(entry.first, written)));
        }
    }

    setup.dimension = static_cast<int>(axes.size());
    QStringList inSlots = axes + written;
    inSlots.removeDuplicates();
    setup.own = ModelSetup::of(EquationsSetup{inSlots});
    setup.initial = {.rest = QList<double>(std::max<qsizetype>(0, written.size() - 2 * axes.size()))};
    for (int slot = 0; slot < variablesIn(setup).size(); ++slot) {
        const QString& name = variablesIn(setup)[slot];
        if (!start.contains(name)) {
            fail("start", Tr::tr("`start` needs a value for %1").arg(quoted(name)));
        }
        setup.initial.at(slot, setup.dimension) = start.at(name);
    }
}

std::map<QString, double> startOf(const SystemSetup& setup) {
    std::map<QString, double> start;
    for (int slot = 0; slot < variablesIn(setup).size(); ++slot) {
        start[variablesIn(setup)[slot]] = setup.initial.at(slot, setup.dimension);
    }
    return start;
}

QStringList namesReadBy(const Rule& equations) {
    QStringList names;
    for (const Statement& line : equations) {
        names << line.values[0].names();
    }
    for (const Statement& line : equations) {
        names.removeAll(QString(line.targets[0].text).remove(u'\''));
    }
    names.removeDuplicates();
    return names;
}

// Along the slope, a kept invariant changes far less than it does when one variable moves alone.
QString invariantMismatch(const System& system, const SystemSetup& setup) {
    const Dynamics dynamics = system.dynamics(setup.dimension);
    const std::vector<double> parameters = system.valuesOf(setup.parameters);
    const std::vector<int> places = dynamics.layout.slotsOfY();
    const Program slopes = compileSlope(dynamics);
    const Program invariants = compileFormulas({system.potential}, dynamics);
    Interpreter<double> slope(slopes, parameters);
    Interpreter<double> invariant(invariants, parameters);
    const auto valueAt = [&](const StateVector& y, double t) {
        invariant.run(y, t);
        return invariant.output(0);
    };
    for (int probe = 0; probe < 12; ++probe) {
        StateVector y = Layout::vectorOf(setup.initial, setup.dimension);
        for (std::size_t i = 0; i < places.size(); ++i) {
            double& value = y[places[i]];
            value +=
                0.2 * (value == 0 ? 0.1 : value) * std::sin(probe * (2.4 + 1.3 * static_cast<double>(i)));
        }
        const StateVector rate = slope.step(y, probe);
        const double delta =
            1e-6 * distance(dynamics.layout.motionOf(y), {}) / distance(dynamics.layout.motionOf(rate), {});
        double sum = valueAt(y, probe + delta) - valueAt(y, probe - delta);
        double parts = std::abs(sum);
        for (const int slot : places) {
            StateVector ahead = y;
            StateVector behind = y;
            ahead[slot] += rate[slot] * delta;
            behind[slot] -= rate[slot] * delta;
            const double change = valueAt(ahead, probe) - valueAt(behind, probe);
            sum += change;
            parts += std::abs(change);
        }
        if (std::abs(sum) > 1e-6 * parts + 1e-14 * std::abs(valueAt(y, probe))) {
            return Tr::
                tr("These equations do not keep the invariant: near the start it changes at a rate of %1.")
                    .arg(readableText(sum / (2 * delta), 3));
        }
    }
    return {};
}

} // namespace driftlab
