#include "core/analysis/worked_step.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/compiler/step_lowering.h"
#include "core/language/printer.h"

#include "core/analysis/body_values.h"
#include <utility>

namespace driftlab {
namespace {

constexpr int shownDigits = 5;
/// While a line is put together, these stand round a vector and between its components.
constexpr QChar vectorEdge = u'\x1e';
constexpr QChar componentGap = u'\x1f';

/// Components are rounded to four digits of the largest, and have as many decimals as each other.
QString columnText(const StateVector& vector) {
    const double largest =
        std::abs(std::ranges::max(vector, {}, [](double value) { return std::abs(value); }));
    const bool isPlain = largest >= 1e-3 && largest < 1e5;
    const auto withDecimals = [&](int decimals) {
        QStringList texts;
        for (const double component : vector) {
            const double unit = std::pow(10.0, -decimals);
            // A small component is not shown as 0, unless it is only round-off.
            const bool isLost = std::abs(component) < 1e-4 * largest && std::abs(component) > 1e-12 * largest;
            texts << (isPlain && !isLost ? fixedText(std::round(component / unit) * unit + 0.0, decimals)
                                         : readableText(component, 3));
        }
        return texts;
    };
    int decimals = isPlain ? std::max(0, 3 - static_cast<int>(std::floor(std::log10(largest)))) : 0;
    while (decimals > 0 && std::ranges::all_of(withDecimals(decimals),
                                               [](const QString& text) { return text.endsWith(u'0'); })) {
        --decimals;
    }
    return vectorEdge + withDecimals(decimals).join(componentGap) + vectorEdge;
}

void separateVectors(WorkedLine& line) {
    const QStringList parts = std::exchange(line.numbers, {}).split(vectorEdge);
    for (const QString& part : parts) {
        const QStringList& piece = line.pieces.emplace_back(part.split(componentGap));
        line.numbers += piece.size() == 1 ? part : u'(' + piece.join(", ") + u')';
    }
}

/// Walls act on the compiled step, and have no lines.
void addWalls(WorkedLine& last, const State& landed, const Layout& layout) {
    const StateVector end = Layout::vectorOf(landed, layout.dimension());
    const auto textOf = [&](int first) {
        const StateVector part(&end[first], &end[first] + layout.dimension());
        return part.size() == 1 ? readableText(part[0], shownDigits) : columnText(part);
    };
    if (const State own = std::exchange(last.after, landed);
        distance(own, last.after) > 1e-12 * distance(own, {})) {
        last.numbers = Tr::tr("%1; then a wall makes %2")
                           .arg(last.numbers, "x = " + textOf(0) + ", v = " + textOf(layout.dimension()));
    }
}

/// Lowers a rule with constants for its inputs, so that every register folds to its value. Among several
/// bodies the state stays unknown, and `values` has the numbers.
class Worksheet {
public:
    Worksheet(const Experiment& experiment, const Pane& pane, const NextStep& next, BodyValues& values)
        : dynamics_(experiment.dynamics()), values_(values),
          step_(builder_, dynamics_, pane.rule, inputs(experiment, next)), lowering_(step_.lowering()),
          scope_(step_.lines().scope), firstScope_(scope_), state_(state()), isStart_(next.time == 0) {}

    WorkedLine work(const Statement& statement, bool isLast) {
        step_.lines().enter(statement);
        const bool isReached = isLineReached();
        QStringList workings;
        for (std::size_t i = 0; i < statement.values.size() && statement.kind != Statement::Kind::Solve;
             ++i) {
            workings << withNumbers(statement, i);
        }
        const std::size_t earlierCalls = lowering_.forceCalls().size();
        step_.execute(statement);
        WorkedLine line{Tr::tr("skipped"), state_};
        if (isReached) {
            line = {resultText(statement, workings), state()};
            for (const Lowering::ForceCall& call : std::span(lowering_.forceCalls()).subspan(earlierCalls)) {
                line.forces.push_back(probeOf(call));
            }
        }
        step_.followUp(statement);
        if (isLast) {
            step_.finish();
        }
        state_ = isReached || isLast ? state() : state_;
        if (const State own = std::exchange(line.after, state_);
            own != state_ && isWithin(own, divergenceLimit(Precision::Float64))) {
            const QString position = own.x == state_.x ? QString() : "x = " + textOf(scope_.at("x")) + ", ";
            line.numbers = Tr::tr("%1; then the system makes %2")
                               .arg(line.numbers, position + "v = " + textOf(scope_.at("v")));
        }
        return line;
    }

    [[nodiscard]] const ProgramBuilder& builder() const { return builder_; }

private:
    [[nodiscard]] bool isLineReached() {
        return step_.lines().isReached([this](Register source) { return numberIn(source); });
    }

    QString resultText(const Statement& statement, const QStringList& workings) {
        if (statement.kind == Statement::Kind::Solve) {
            return roundsText(statement.targetNames());
        }
        if (statement.kind == Statement::Kind::Estimate) {
            return Tr::tr("error ≈ %1").arg(textOf(step_.estimate()));
        }
        if (statement.targets.empty()) {
            const QString answer = isLineReached() ? Tr::tr("yes") : Tr::tr("no");
            return (workings + QStringList(answer)).join(": ");
        }
        const bool isKept = statement.kind == Statement::Kind::Keep;
        QStringList texts;
        for (qsizetype i = 0; i < workings.size(); ++i) {
            const Expression& target = statement.targets[i];
            const QString result = textOf(lowering_.lower(target, isKept ? firstScope_ : scope_));
            const bool showsWorking = workings[i] != result && (!isKept || isStart_);
            texts << print(target) + " = " + (showsWorking ? workings[i] + " = " + result : result);
        }
        return isKept && !isStart_ ? Tr::tr("%1, kept from the last step").arg(texts[0]) : texts.join(", ");
    }
    /// A line for each round of Newton's method, and then the solution.
    QString roundsText(const QStringList& unknowns) {
        const FixedPoint& solved = step_.solved();
        QStringList rounds;
        for (const double residual : solved.residuals) {
            rounds << Tr::tr("round %1: residual %2")
                          .arg(QString::number(rounds.size() + 1), readableText(residual, 2));
        }
        if (dynamics_.coupling) {
            rounds << Tr::tr("solved for all bodies together");
        }
        if (rounds.size() > 8) {
            rounds = rounds.first(4) + QStringList("…") + rounds.last(2);
        }
        QStringList values;
        for (const QString& name : unknowns) {
            values << name + " = " + textOf(scope_.at(name));
        }
        rounds << (numberIn(solved.hasFailed) != 0 ? Tr::tr("no solution is found") : values.join(", "));
        return rounds.join(u'\n');
    }

    [[nodiscard]] State state() const { return motionIn(numbersIn(step_.state())); }

    [[nodiscard]] State motionIn(const StateVector& values) const {
        return dynamics_.alone().layout.motionOf(values);
    }

    [[nodiscard]] State stateOf(const Value& y) const {
        StateVector values(step_.layout().motionSize());
        std::ranges::fill(values, 0.0);
        for (std::size_t i = 0; i < y.size(); ++i) {
            values[dynamics_.layout.slotsOfY()[i]] = numberIn(y[i]);
        }
        return motionIn(values);
    }

    [[nodiscard]] ForceProbe probeOf(const Lowering::ForceCall& call) const {
        return {stateOf(call.y), numberIn(call.t), stateOf(call.force).x};
    }
    std::vector<Register> inputs(const Experiment& experiment, const NextStep& next) {
        std::vector<double> values(input::count);
        std::copy_n(next.from.begin(), dynamics_.coupling ? 0 : next.from.size(), &values[input::state]);
        values[input::t] = next.time;
        values[input::h] = next.h;
        std::ranges::copy(experiment.parameters(), &values[input::parameters]);
        std::vector<Register> registers(values.size());
        std::ranges::transform(values, registers.begin(),
                               [this](double value) { return builder_.constant(value); });
        std::iota(registers.begin(), registers.begin() + (dynamics_.coupling ? input::t : 0), 0);
        return registers;
    }

    [[nodiscard]] double numberIn(Register source) const {
        const std::optional<double> known = builder_.constantIn(source);
        return known || !dynamics_.coupling ? known.value_or(notANumber) : values_.of(source);
    }

    [[nodiscard]] StateVector numbersIn(const Value& value) const {
        StateVector numbers;
        for (const Register source : value) {
            numbers.append(numberIn(source));
        }
        return numbers;
    }

    [[nodiscard]] QString textOf(const Value& value) const {
        return value.size() == 1 ? readableText(numberIn(value[0]), shownDigits)
                                 : columnText(numbersIn(value));
    }

    /// Names become their values. So does a force inside a sum; one that stands alone shows its arguments,
    /// unless they are vectors.
    QString withNumbers(const Statement& statement, std::size_t index) {
        Expression whole = statement.values[index];
        if (statement.assignment.size() == 2) {
            whole = {.kind = Expression::Kind::Binary,
                     .text = statement.assignment.left(1),
                     .operands = {statement.targets[index], whole}};
        }
        const Scope& scope = statement.kind == Statement::Kind::Keep ? firstScope_ : scope_;
        const auto valueText = [&](const Expression& part) { return textOf(lowering_.lower(part, scope)); };
        const bool isForce = whole.kind == Expression::Kind::Call && whole.text == u"accel";
        if (isForce && dynamics_.dimension == 1) {
            QStringList arguments;
            std::ranges::transform(whole.operands, std::back_inserter(arguments), valueText);
            return "accel(" + arguments.join(", ") + u')';
        }
        QString text = print(whole, [&](const Expression& part) -> std::optional<QString> {
            if (part.kind != Expression::Kind::Name && part.kind != Expression::Kind::Component &&
                (part.kind != Expression::Kind::Call || (part.text != u"accel" && part.text != u"slope"))) {
                return std::nullopt;
            }
            const QString value = valueText(part);
            const bool needsBrackets = &part != &whole && !value.startsWith(vectorEdge) &&
                                       (value.startsWith(u'−') || value.contains(u'×'));
            return needsBrackets ? u'(' + value + u')' : value;
        });
        return text.replace(u'*', u'·').replace(u'-', u'−');
    }

    const Dynamics& dynamics_;
    BodyValues& values_;
    ProgramBuilder builder_;
    StepLowering step_;
    Lowering& lowering_;
    const Scope& scope_;
    Scope firstScope_;
    State state_; ///< After the last line that was reached.
    bool isStart_;
};

} // namespace

bool canWorkStep(const Experiment& experiment, std::size_t pane) {
    return workOf(experiment.panes().at(pane).compiled.advance) < 50'000'000;
}

WorkedStep workStep(const Experiment& experiment, std::size_t pane, const NextStep& next) {
    const auto& [from, time, h] = next;
    const Pane& setup = experiment.panes().at(pane);
    const Layout& layout = setup.compiled.layout;
    Q_ASSERT(from.size() >= layout.wholeSize());
    WorkedStep step{.whole = layout.motionOf(from), .time = time, .h = h};
    step.before = experiment.selectedIn(step.whole);
    const std::optional<State> truth = experiment.solution().flow(step.whole, time, h);
    step.truth = truth ? std::optional(experiment.selectedIn(*truth)) : std::nullopt;

    BodyValues values;
    for (bool isAgain = true; isAgain;) {
        Worksheet sheet(experiment, setup, next, values);
        step.lines.clear();
        for (const Statement& statement : setup.rule) {
            step.lines.push_back(sheet.work(statement, &statement == &setup.rule.back()));
        }
        isAgain = values.workOut(sheet.builder(), experiment, next);
    }
    State after = step.after();
    if (!experiment.dynamics().walls.empty() || experiment.dynamics().coupling) {
        after = layout.motionOf(
            Interpreter<double>(setup.compiled.advance, experiment.parameters(), h).step(from, time));
    }
    if (!experiment.dynamics().walls.empty()) {
        addWalls(step.lines.back(), experiment.selectedIn(after), layout);
    }
    std::ranges::for_each(step.lines, separateVectors);

    Observables observables(experiment);
    const double energy = observables.observe(step.whole, time)[Quantity::Energy];
    step.energyChange = observables.observe(after, time + h)[Quantity::Energy] - energy;
    if (!experiment.solution().conservesEnergy()) {
        step.trueEnergyChange =
            truth ? observables.observe(*truth, time + h)[Quantity::Energy] - energy : notANumber;
    }
    return step;
}

} // namespace driftlab
