#include "core/code/general_rule.h"

#include "core/code/formulas.h"
#include "core/experiment/experiment.h"
#include "core/rule/line_lowering.h"
#include "core/rule/method_runner.h"
#include "core/rule/parser.h"
#include "core/rule/printer.h"

namespace driftlab {
namespace {

constexpr double oddStep = 0.0737;
constexpr double oddTime = 0.83;
constexpr std::size_t mostPlaces = 24; ///< Tried as the position, and as the velocity, in one line.

/// Finds the force in a rule's formulas by their values, at one state that has nothing special about it.
class ForceSpotter {
public:
    explicit ForceSpotter(const Experiment& probe)
        : probe_(probe), force_(compileRule(parseRule("v = accel(x, v)"), probe.dynamics()).step),
          lowering_(builder_, probe.dynamics(), constantInputs()), lines_(lowering_, lowering_.ruleScope()) {}

    Rule generalised(Rule rule) {
        for (Statement& line : rule) {
            Statement run = line;
            run.kind = line.kind == Statement::Kind::Keep ? Statement::Kind::Assignment : line.kind;
            lines_.enter(run);
            for (Expression& value : line.values) {
                findForcesFor(value);
                value = spotted(value);
            }
            lines_.execute(run);
        }
        return rule;
    }

private:
    Value constantInputs() {
        Value inputs(input::count, builder_.constant(0));
        const StateVector state =
            StateLayout::vectorOf(probe_.scene().system.initial, probe_.dynamics().dimension);
        const auto constant = [this](double value) { return builder_.constant(value); };
        std::ranges::transform(state, inputs.begin() + input::state, constant);
        std::ranges::transform(probe_.parameters(), inputs.begin() + input::parameters, constant);
        inputs[input::t] = constant(oddTime);
        inputs[input::h] = constant(oddStep);
        return inputs;
    }

    std::vector<double> valueOf(const Expression& formula) {
        std::vector<double> components;
        for (const Register component : lowering_.lower(formula, lines_.scope)) {
            components.push_back(builder_.constantIn(component).value_or(notANumber));
        }
        return components;
    }

    /// The force at each place that a formula might mean.
    void findForcesFor(const Expression& formula) {
        std::vector<Expression> places{nameFormula("x"), nameFormula("v")};
        const auto consider = [&](const Expression& node) {
            if (places.size() < mostPlaces && std::ssize(valueOf(node)) == probe_.dynamics().dimension &&
                std::ranges::count(places, node) == 0 &&
                (node.kind == Expression::Kind::Name || node.text == u'+' || node.text == u'-') &&
                !probe_.dynamics().parameters.contains(node.text)) {
                places.push_back(node);
            }
        };
        visitNodes(formula, consider);
        const QStringList read = probe_.dynamics().acceleration.names();
        Interpreter<double> force(force_, probe_.parameters());
        forces_.clear();
        for (const QString& time : QStringList{"t", "t + h/2", "t + h"}.first(read.contains("t") ? 3 : 1)) {
            for (const Expression& v : read.contains("v") ? places : std::vector{places[1]}) {
                for (const Expression& x : places) {
                    std::vector<Expression> arguments{x, v, parseFormula(time)};
                    const Vector value =
                        force.step({toVector(valueOf(x)), toVector(valueOf(v))}, valueOf(arguments[2])[0]).v;
                    arguments.resize(read.contains("t") ? 3 : 2);
                    forces_.emplace_back(callFormula("accel", arguments), value);
                }
            }
        }
        // A velocity that makes no difference is left as `v`.
        std::ranges::stable_partition(
            forces_, [&](const auto& entry) { return entry.first.operands[1] == places[1]; });
    }

    /// The simple multiple of the force that has this value, if there is one.
    std::optional<Expression> multipleOf(const Expression& call, const Vector& force,
                                         const std::vector<double>& value) {
        const int dimension = probe_.dynamics().dimension;
        const double mass =
            probe_.dynamics().parameters.contains("mass") ? probe_.scene().system.parameters.at("mass") : 1;
        static const std::vector<std::pair<QString, double>> scales{{"1", 1},
                                                                    {"0.5", 0.5},
                                                                    {"h", oddStep},
                                                                    {"h/2", oddStep / 2},
                                                                    {"h*h", oddStep * oddStep},
                                                                    {"h*h/2", oddStep * oddStep / 2}};
        const bool isWhole = std::ssize(value) == dimension;
        for (int axis = 0; axis < (isWhole ? 1 : dimension); ++axis) {
            const Vector part = isWhole ? force : Vector(force[axis], 0, 0);
            for (const auto& [text, scale] : scales) {
                for (const double factor : {1.0, -1.0, mass, -mass}) {
                    if (glm::distance(part * (scale * factor), toVector(value)) <
                        1e-11 * glm::length(toVector(value))) {
                        const Expression times =
                            binaryFormula(numberFormula(factor), "*", parseFormula(text));
                        return binaryFormula(isWhole ? call : componentFormula(call, axis), "*", times);
                    }
                }
            }
        }
        return std::nullopt;
    }

    Expression spotted(Expression formula) {
        QStringList names = formula.names();
        names.removeIf([this](const QString& name) {
            return name == u'h' || probe_.dynamics().parameters.contains(name);
        });
        if (formula.operands.empty() || names.isEmpty() || formula.text == u"accel" ||
            formula.kind == Expression::Kind::Component) {
            return formula;
        }
        // What is made of forces that were found before is left as it is.
        if (!std::ranges::all_of(names, [this](const QString& name) { return holdsForce(name); })) {
            const std::vector<double> value = valueOf(formula);
            for (const auto& [call, force] : forces_) {
                if (const auto found =
                        call.operands[0] == formula ? std::nullopt : multipleOf(call, force, value)) {
                    found_.push_back(value);
                    return *found;
                }
            }
        }
        for (Expression& operand : formula.operands) {
            operand = spotted(operand);
        }
        return formula;
    }

    bool holdsForce(const QString& name) {
        return std::ranges::count(found_, valueOf(nameFormula(name))) > 0;
    }

    const Experiment& probe_;
    Program force_;
    ProgramBuilder builder_;
    Lowering lowering_;
    LineLowering lines_;
    std::vector<std::pair<Expression, Vector>> forces_;
    std::vector<std::vector<double>> found_;
};

} // namespace

QString generalRule(const Scene& probe) {
    try {
        const ExperimentPtr experiment = compile(probe);
        Rule rule =
            liveLines(ForceSpotter(*experiment).generalised(experiment->panes()[0].rule), {"x", "v", "y"});
        std::map<QString, Expression> numbers;
        for (const auto& [name, value] : probe.system.parameters) {
            numbers[name] = numberFormula(value);
        }
        const QString text = printLines(withNames(rule, numbers)).join(u'\n');
        return Footprint(probe, probe.panes[0].rule).matches({probe, text}) ? text : QString();
    } catch (const InputError&) {
        return {};
    }
}

Footprint::Footprint(const Scene& scene, const QString& rule) {
    Scene own = scene;
    own.panes = {{.rule = rule}};
    try {
        const ExperimentPtr experiment = compile(own);
        end_ = MethodRunner(experiment->panes()[0].compiled, experiment->parameters(), oddStep)
                   .run(scene.system.initial, 0, 3);
    } catch (const SceneError&) {
        end_.reset();
    }
}

bool Footprint::matches(const Footprint& other) const {
    return end_ && other.end_ && distance(*end_, *other.end_) <= 1e-11 * distance(*end_, {});
}

} // namespace driftlab
