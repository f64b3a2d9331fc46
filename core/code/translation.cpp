#include "core/code/translation.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/code/code_memory.h"
#include "core/code/code_step.h"
#include "core/code/formulas.h"
#include "core/code/library_calls.h"
#include "core/code/renaming.h"
#include "core/rule/compiler.h"
#include "core/rule/parser.h"
#include "core/rule/printer.h"
#include "core/systems/system.h"
#include <set>

namespace driftlab {
namespace {

constexpr std::size_t longestStep = std::size_t{2} * maxRuleLines;

void visitFormulas(const Rule& lines, const std::function<void(const Expression&)>& visit) {
    for (const Statement& line : lines) {
        for (const std::vector<Expression>* side : {&line.targets, &line.values}) {
            for (const Expression& formula : *side) {
                visitNodes(formula, visit);
            }
        }
    }
}

class Translator {
public:
    Translator(const QString& code, const NameRoles& chosen)
        : step_(stepIn(parseCode(code))), setup_(step_.setup),
          written_(setup_.withDerivedConstants(step_.lines)),
          renaming_(written_.size() > longestStep ? NameRoles() : rolesIn(written_, setup_, chosen)) {}

    Translation translate(int sceneDimension) {
        if (written_.size() > longestStep) {
            return {
                .problems = {
                    {{}, Tr::tr("the step is longer than a rule's limit of %1 lines").arg(maxRuleLines)}}};
        }
        lines_ = liveLines(renaming_.renamed(written_), {"x", "v", "y"});
        result_.notes << step_.origin;
        result_.faults = step_.faults;
        result_.hasOwnForce = !calls(lines_, "accel") && !calls(lines_, "slope");
        findProblems();
        if (result_.problems.empty()) {
            takeStart();
            takeSoleAxis();
            finishInSomeDimension(sceneDimension);
        }
        listNames();
        result_.notes.removeAll(QString());
        return std::move(result_);
    }

private:
    [[nodiscard]] bool isUsed(const QString& name) {
        const QString inRule = renaming_.formulaFor(name).names().value(0);
        return (inputsOf(lines_) + namesSetBy(lines_)).contains(inRule);
    }

    void report(const CodeProblem& problem) {
        if (std::ranges::none_of(result_.problems, [&](const CodeProblem& other) {
                return other.place.line == problem.place.line;
            })) {
            result_.problems.push_back(problem);
        }
    }

    void findProblems() {
        visitFormulas(lines_, [this](const Expression& node) {
            if (node.text == problemCall) {
                report(step_.problems.at(static_cast<std::size_t>(node.operands[0].number)));
            }
        });
        const bool moves = namesSetBy(lines_).contains("x") || namesSetBy(lines_).contains("y");
        QStringList words{"*"};
        for (const auto& [name, role] : NameRoles(renaming_.roles())) {
            words << (isUsed(name) ? name.split(u'.').last(1) : QStringList());
        }
        QStringList skipped;
        for (const auto& [problem, names] : step_.doubts) {
            const auto matters = [&](const QString& name) {
                return words.contains(name) || usualRoleOf(name).role.kind <= NameRole::Kind::Velocity;
            };
            std::ranges::any_of(names, matters) ? report(problem)
                                                : void(skipped << Tr::tr("line %1").arg(problem.place.line));
        }
        skipped.removeDuplicates();
        if (!skipped.isEmpty()) {
            result_.notes << Tr::tr("Left out as input, output or drawing: %1.").arg(skipped.join(", "));
        }
        if (!moves && result_.problems.empty()) {
            report({{0}, Tr::tr("no line was found that moves a position; say which name is the position")});
        }
        std::ranges::sort(result_.problems, {},
                          [](const CodeProblem& problem) { return problem.place.line; });
    }

    /// From one name, or from one for each axis.
    std::optional<Vector> startOf(NameRole::Kind kind) {
        std::optional<Vector> start;
        for (const QString& name : namesWith(renaming_.roles(), kind)) {
            const std::vector<double> value = setup_.valueOf(name);
            const int axis = renaming_.roles().at(name).axis;
            if (!value.empty() && axis < 0) {
                leastDimension_ = std::max(leastDimension_, static_cast<int>(value.size()));
                start = toVector(value);
            } else if (!value.empty()) {
                start = start.value_or(Vector(0));
                (*start)[axis] = value[0];
            }
        }
        return start;
    }

    void takeStart() {
        result_.position = startOf(NameRole::Kind::Position);
        result_.velocity = startOf(NameRole::Kind::Velocity);
        for (const QString& name : namesWith(renaming_.roles(), NameRole::Kind::Step)) {
            if (const std::vector<double> value = setup_.valueOf(name); value.size() == 1 && value[0] > 0) {
                result_.step = value[0];
            }
        }
        for (const CodePlace& place : step_.wholeDivisions) {
            if (std::ranges::count(lines_, place.line, [](const Statement& line) { return line.span.line; }) >
                0) {
                result_.wholeDivisions.push_back(place);
            }
        }
    }

    /// Code that touches only `position.y` and `velocity.y` moves along a line.
    void takeSoleAxis() {
        std::set<QString> axes;
        int wholes = 0;
        const auto isState = [](const Expression& node) {
            return node.kind == Expression::Kind::Name && (node.text == u'x' || node.text == u'v');
        };
        const auto isPart = [&](const Expression& node) {
            return node.kind == Expression::Kind::Component && isState(node.operands[0]);
        };
        visitFormulas(lines_, [&](const Expression& node) {
            wholes += int{isState(node)} - int{isPart(node)};
            if (node.kind == Expression::Kind::Component) {
                axes.insert(isPart(node) ? node.text : QString());
            }
        });
        if (wholes > 0 || axes.size() != 1 || axes.contains(QString())) {
            return;
        }
        for (Statement& line : lines_) {
            for (std::vector<Expression>* side : {&line.targets, &line.values}) {
                for (Expression& formula : *side) {
                    formula = rewritten(formula, [&](const Expression& node) {
                        return isPart(node) ? std::optional(node.operands[0]) : std::nullopt;
                    });
                }
            }
        }
        for (std::optional<Vector>* start : {&result_.position, &result_.velocity}) {
            *start = *start ? std::optional(Vector((**start)[axes.begin()->at(0).unicode() - u'x'], 0, 0))
                            : std::nullopt;
        }
        leastDimension_ = 1;
    }

    void finishInSomeDimension(int sceneDimension) {
        bool hasVectors = false;
        visitFormulas(lines_, [&](const Expression& node) {
            hasVectors =
                hasVectors || (node.kind == Expression::Kind::Call &&
                               QStringList{"length", "normalize", "dot", "cross"}.contains(node.text));
            if (node.kind == Expression::Kind::Component ||
                (node.kind == Expression::Kind::Call && node.text == u"vec")) {
                const int size = node.text == u"vec" ? static_cast<int>(node.operands.size())
                                                     : node.text[0].unicode() - u'x' + 1;
                leastDimension_ = std::clamp(size, leastDimension_, 3);
            }
        });
        const int liked = result_.hasOwnForce ? (hasVectors ? 2 : 1) : sceneDimension;
        const Translation before = result_;
        std::optional<CodeProblem> firstProblem;
        for (const auto& [dimension, hasVectorConstants] :
             {std::pair(std::max(liked, leastDimension_), false),
              {std::max(liked, leastDimension_), hasVectors},
              {leastDimension_, false},
              {3, false},
              {std::max(leastDimension_, 2), true},
              {3, true}}) {
            try {
                result_ = before;
                return finish(dimension, hasVectorConstants);
            } catch (const CodeProblem& problem) {
                firstProblem = firstProblem.value_or(problem);
            }
        }
        result_ = before;
        report(*firstProblem);
    }

    /// For constants that turn out to be vectors, which no slider can hold.
    void guessVectors(std::map<QString, Expression>& vectors, std::vector<Expression> components) {
        static const QRegularExpression places("cent(?:er|re)|anchor|origin|target|pivot|pos",
                                               QRegularExpression::CaseInsensitiveOption);
        for (const auto& [inRule, name] : renaming_.constants()) {
            const std::vector<double> value = setup_.valueOf(name);
            if (!isUsed(name) || value.size() == 1) {
                continue;
            }
            if (!value.empty()) {
                vectors[inRule] = callFormula("vec", {});
                std::ranges::transform(value, std::back_inserter(vectors[inRule].operands), numberFormula);
            } else if (inRule == u'g') {
                components[1] = parseFormula("-g");
                vectors[inRule] = callFormula("vec", components);
                result_.notes << Tr::tr("Gravity was taken to point down the y axis.");
            } else if (name.section(u'.', -1).contains(places) ||
                       usualRoleOf(name).role == NameRole{NameRole::Kind::Velocity}) {
                vectors[inRule] = vectors.at(zeroVector);
                result_.notes << Tr::tr("%1 was taken to be the zero vector.").arg(quoted(name));
            }
        }
    }

    /// Throws CodeProblem.
    void finish(int dimension, bool hasVectorConstants) {
        result_.dimension = dimension;
        std::vector<Expression> components(dimension, numberFormula(0));
        std::map<QString, Expression> vectors{
            {zeroVector, dimension == 1 ? components[0] : callFormula("vec", components)}};
        if (hasVectorConstants) {
            guessVectors(vectors, components);
        }
        Rule lines = withNames(lines_, vectors);
        const MemoryStarts starts = findMemory(lines, renaming_, setup_, result_);
        result_.settled = joined(result_.settled, lines);
        const auto startedBy = [&](const Rule& first) {
            return withNames(joined(first, lines), {{zeroVector, vectors.at(zeroVector)}});
        };
        check(startedBy(starts.written));
        result_.wellStarted = printLines(startedBy(starts.needed)).join(u'\n');
    }

    void check(const Rule& lines) {
        Dynamics dynamics{.dimension = result_.dimension, .acceleration = nameFormula("x")};
        const QStringList read = inputsOf(lines) + inputsOf(result_.settled);
        for (const auto& [inRule, name] : renaming_.constants()) {
            if (const std::vector<double> value = setup_.valueOf(name); read.contains(inRule)) {
                result_.constants[inRule] = value.size() == 1 ? std::optional(value[0]) : std::nullopt;
                dynamics.parameters << inRule;
            }
        }
        if (result_.constants.size() > maxParameters) {
            throw CodeProblem({0},
                              Tr::tr("there are more than the limit of %1 parameters").arg(maxParameters));
        }
        if (!result_.keepsPosition && !read.contains("v") && !read.contains("y") &&
            !namesSetBy(lines).contains("v")) {
            throw CodeProblem(
                {0},
                result_.faults.value(
                    0, Tr::tr("no velocity or earlier position was found; say which name is the velocity")));
        }
        const QString rule = printLines(lines).join(u'\n');
        try {
            compileRule(parseRule(rule), dynamics);
        } catch (const RuleError& error) {
            const SourceSpan span = lines.at(std::min<std::size_t>(error.span().line, lines.size()) - 1).span;
            throw CodeProblem({span.line, span.column, span.length}, error.reason());
        }
        result_.rule = rule;
    }

    void listNames() {
        const QStringList kept = inputsOf(lines_);
        for (const auto& [name, role] : NameRoles(renaming_.roles())) {
            const Expression formula = renaming_.formulaFor(name);
            result_.names.push_back(
                {name, role,
                 isUsed(name) || result_.constants.contains(formula.text) ? print(formula) : QString(),
                 role.kind == NameRole::Kind::Variable && kept.contains(formula.text)});
        }
        std::ranges::stable_sort(result_.names, {}, [](const TranslatedName& each) {
            return std::tuple(each.inRule.isEmpty(), each.role.kind, !each.isKept);
        });
    }

    CodeStep step_;
    CodeSetup setup_;
    Rule written_;
    Renaming renaming_;
    Rule lines_;

    int leastDimension_ = 1;
    Translation result_;
};

} // namespace

QString Translation::nameOf(NameRole::Kind kind) const {
    const auto found =
        std::ranges::find(names, kind, [](const TranslatedName& each) { return each.role.kind; });
    return found == names.end() ? QString() : found->name;
}

Translation translate(const QString& code, const NameRoles& chosen, int sceneDimension) {
    if (code.size() > longestCode) {
        throw InputError(
            Tr::tr("the code is longer than the limit of %1 characters; give only the update function")
                .arg(countText(longestCode)));
    }
    return Translator(code, chosen).translate(sceneDimension);
}

} // namespace driftlab
