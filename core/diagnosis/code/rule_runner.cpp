#include "core/diagnosis/code/rule_runner.h"

#include "core/numerics/method.h"

#include <numeric>

namespace driftlab::code {
namespace {

constexpr int solvingRounds = 40;

/// Runs lines of the rule language on a state of any size, with a motion's force.
class RuleRunner {
public:
    RuleRunner(const Motion& motion, Variant variant) : motion_(motion), variant_(variant) {}

    Numbers run(const Rule& rule, const Numbers& state, double t, double h) {
        const bool isWhole = callsSlope(rule);
        const auto middle = state.begin() + static_cast<std::ptrdiff_t>(motion_.axes);
        values_ = {{"h", {h}}, {"y", state}, {"x", {state.begin(), middle}}, {"v", {middle, state.end()}}};
        for (int step = 0; step < comparedSteps; ++step) {
            values_["t"] = {t + step * h};
            start_ = isWhole ? values_["y"] : joinedNumbers(values_["x"], values_["v"]);
            for (const Statement& line : rule) {
                if (line.kind != Statement::Kind::Estimate &&
                    (line.kind != Statement::Kind::Keep || step == 0)) {
                    execute(line);
                }
            }
            isRecording_ = false;
        }
        return isWhole ? values_["y"] : joinedNumbers(values_["x"], values_["v"]);
    }

    std::vector<std::pair<Numbers, Numbers>> stages;
    bool isImplicit = false;
    bool hasConverged = true;

private:
    void execute(const Statement& line) {
        const bool solves = line.kind == Statement::Kind::Solve;
        for (int round = 0; round < (solves ? solvingRounds : 1); ++round) {
            std::vector<Numbers> results;
            std::ranges::transform(line.values, std::back_inserter(results),
                                   [this](const Expression& value) { return valueOf(value); });
            for (std::size_t i = 0; i < line.targets.size(); ++i) {
                Numbers& target = values_[line.targets[i].text];
                if (round == solvingRounds - 1 &&
                    !(lengthOf(operate(u'-', target, results[i])) <= 1e-9 * lengthOf(target))) {
                    hasConverged = false;
                }
                target =
                    line.assignment == u'=' ? results[i] : operate(line.assignment[0], target, results[i]);
            }
        }
        isImplicit = isImplicit || solves;
    }

    static Numbers operate(QChar sign, const Numbers& a, const Numbers& b) {
        return combined(a, b, [sign](double x, double y) {
            return sign == u'+'   ? x + y
                   : sign == u'-' ? x - y
                   : sign == u'*' ? x * y
                   : sign == u'/' ? x / y
                                  : std::pow(x, y);
        });
    }

    Numbers valueOf(const Expression& formula) {
        const std::vector<Expression>& parts = formula.operands;
        switch (formula.kind) {
        case Expression::Kind::Name:
            return values_.contains(formula.text) ? values_[formula.text] : Numbers{0};
        case Expression::Kind::Negation: return operate(u'-', {0}, valueOf(parts[0]));
        case Expression::Kind::Binary: return operate(formula.text[0], valueOf(parts[0]), valueOf(parts[1]));
        case Expression::Kind::Call: break;
        default: return {formula.number};
        }
        const bool isSlope = formula.text == u"slope";
        if (!isSlope && formula.text != u"accel") {
            return operate(u'*', valueOf(parts[0]), {std::nan("")});
        }
        const Numbers state =
            isSlope ? valueOf(parts[0]) : joinedNumbers(valueOf(parts[0]), valueOf(parts[1]));
        const Numbers force =
            forceFor(state, parts.size() > (isSlope ? 1U : 2U) ? valueOf(parts.back())[0] : values_["t"][0]);
        const auto middle = state.begin() + static_cast<std::ptrdiff_t>(motion_.axes);
        return isSlope && motion_.axes > 0 ? joinedNumbers({middle, state.end()}, force) : force;
    }

    Numbers forceFor(Numbers state, double t) {
        const auto axes = static_cast<std::ptrdiff_t>(motion_.axes);
        const double h = values_["h"][0];
        if (variant_.carries && !last_.first.empty() &&
            std::equal(state.begin(), state.begin() + axes, last_.first.begin())) {
            return last_.second;
        }
        const bool hasMoved = !std::equal(state.begin(), state.begin() + axes, start_.begin());
        for (std::size_t i = 0; variant_.velocity > 0 && hasMoved && i < motion_.axes; ++i) {
            state[motion_.axes + i] =
                start_[motion_.axes + i] +
                (last_.second.empty() ? 0 : (variant_.velocity - 1) * h / 2 * last_.second[i]);
        }
        last_ = {state, forceAt(motion_, state,
                                std::array{t, values_["t"][0], values_["t"][0] + h, t + h, t - h}.at(
                                    variant_.time))};
        if (isRecording_) {
            stages.push_back(last_);
        }
        return last_.second;
    }

    const Motion& motion_;
    Variant variant_;
    std::map<QString, Numbers> values_;
    Numbers start_;
    std::pair<Numbers, Numbers> last_;
    bool isRecording_ = true;
};

} // namespace

RuleRun runRule(const Rule& rule, const Motion& motion, Variant variant, const Probe& probe) {
    RuleRunner runner(motion, variant);
    Numbers end = runner.run(rule, probe.state, oddTime * probe.timeScale, probe.h);
    return {std::move(end), std::move(runner.stages), runner.isImplicit, runner.hasConverged};
}

const std::vector<std::pair<QString, Rule>>& stockRules(bool isFirstOrder) {
    static const auto all = [] {
        std::array<std::vector<std::pair<QString, Rule>>, 2> rules;
        for (const Method& method : methods()) {
            rules[0].emplace_back(method.id, parseRule(method.rule));
            if (Rule rule = parseRule(method.firstOrderRule.isEmpty() ? method.rule : method.firstOrderRule);
                callsSlope(rule)) {
                rules[1].emplace_back(method.id, std::move(rule));
            }
        }
        return rules;
    }();
    return all.at(isFirstOrder ? 1 : 0);
}

} // namespace driftlab::code
