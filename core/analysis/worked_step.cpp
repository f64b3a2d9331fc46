#include "core/analysis/worked_step.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/rule/printer.h"

namespace driftlab {
namespace {

using Kind = Expression::Kind;

constexpr int shownDigits = 5;

/// Lowers a rule with constants for its inputs, so that every register folds to its value.
class Worksheet {
public:
    Worksheet(const Experiment& experiment, const Pane& pane, const StateVector& from, double time)
        : lowering_(builder_, experiment.dynamics(), inputs(experiment, pane, from, time)),
          scope_(lowering_.ruleScope()) {}

    WorkedLine work(const Statement& statement, bool isLast) {
        Expression value = statement.value;
        if (statement.assignment != u'=') {
            value = {.kind = Kind::Binary,
                     .text = statement.assignment.left(1),
                     .operands = {statement.target, statement.value}};
        }
        const QString working = withNumbers(value);
        const std::size_t earlierCalls = lowering_.forceCalls().size();
        lowering_.execute(statement, scope_);

        WorkedLine line{.after = state()};
        for (const Lowering::ForceCall& call : std::span(lowering_.forceCalls()).subspan(earlierCalls)) {
            line.forces.push_back(
                {{vectorOf(call.x), vectorOf(call.v)}, numberIn(call.t), vectorOf(call.acceleration)});
        }
        const QString result = textOf(lowering_.lower(statement.target, scope_));
        line.numbers =
            print(statement.target) + " = " + (working == result ? result : working + " = " + result);

        lowering_.followUp(statement, isLast, scope_);
        if (const State own = std::exchange(line.after, state());
            own != line.after && isWithin(own, divergenceLimit(Precision::Float64))) {
            const QString position =
                own.x == line.after.x ? QString() : "x = " + textOf(scope_.at("x")) + ", ";
            line.numbers = Tr::tr("%1; then the system makes %2")
                               .arg(line.numbers, position + "v = " + textOf(scope_.at("v")));
        }
        return line;
    }

private:
    [[nodiscard]] State state() const { return {vectorOf(scope_.at("x")), vectorOf(scope_.at("v"))}; }
    std::vector<Register> inputs(const Experiment& experiment, const Pane& pane, const StateVector& from,
                                 double time) {
        std::vector<double> values(input::count);
        std::ranges::copy(from, &values[input::state]);
        values[input::t] = time;
        values[input::h] = pane.h;
        std::ranges::copy(experiment.parameters(), &values[input::parameters]);
        std::vector<Register> registers(values.size());
        std::ranges::transform(values, registers.begin(),
                               [this](double value) { return builder_.constant(value); });
        return registers;
    }

    [[nodiscard]] double numberIn(Register source) const {
        return builder_.constantIn(source).value_or(notANumber);
    }

    [[nodiscard]] Vector vectorOf(const Value& value) const {
        Vector vector(0);
        for (int i = 0; i < std::ssize(value); ++i) {
            vector[i] = numberIn(value[i]);
        }
        return vector;
    }

    [[nodiscard]] QString textOf(const Value& value) const {
        return vectorText(vectorOf(value), static_cast<int>(value.size()), shownDigits);
    }

    /// Names become their values. So does a force inside a sum; one that stands alone shows its arguments.
    QString withNumbers(const Expression& whole) {
        const auto valueText = [&](const Expression& part) { return textOf(lowering_.lower(part, scope_)); };
        const bool isForce = whole.kind == Kind::Call && whole.text == u"accel";
        if (isForce) {
            QStringList arguments;
            std::ranges::transform(whole.operands, std::back_inserter(arguments), valueText);
            return "accel(" + arguments.join(", ") + u')';
        }
        QString text = print(whole, [&](const Expression& part) -> std::optional<QString> {
            if (part.kind != Kind::Name && part.kind != Kind::Component &&
                (part.kind != Kind::Call || part.text != u"accel")) {
                return std::nullopt;
            }
            const QString value = valueText(part);
            const bool needsBrackets = &part != &whole && !value.startsWith(u'(') &&
                                       (value.startsWith(u'−') || value.contains(u'×'));
            return needsBrackets ? u'(' + value + u')' : value;
        });
        return text.replace(u'*', u'·').replace(u'-', u'−');
    }

    ProgramBuilder builder_;
    Lowering lowering_;
    Scope scope_;
};

} // namespace

WorkedStep workStep(const Experiment& experiment, std::size_t pane, const StateVector& from, double time) {
    const Pane& setup = experiment.panes().at(pane);
    Q_ASSERT(from.size() == setup.compiled.layout.size());
    const double h = setup.h;
    WorkedStep step{setup.compiled.layout.motionOf(from)};
    step.truth = experiment.solution().flow(step.before, time, h);
    Worksheet sheet(experiment, setup, from, time);
    for (const Statement& statement : setup.rule) {
        step.lines.push_back(sheet.work(statement, &statement == &setup.rule.back()));
    }
    Observables observables(experiment);
    const double energy = observables.observe(step.before, time)[Quantity::Energy];
    step.energyChange = observables.observe(step.after(), time + h)[Quantity::Energy] - energy;
    if (!experiment.solution().conservesEnergy()) {
        step.trueEnergyChange =
            step.truth ? observables.observe(*step.truth, time + h)[Quantity::Energy] - energy : notANumber;
    }
    return step;
}

} // namespace driftlab
