#include "core/code/translation.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/code/code_step.h"
#include "core/code/formulas.h"
#include "core/code/library_calls.h"
#include "core/code/renaming.h"
#include "core/code/step_series.h"
#include "core/rule/compiler.h"
#include "core/rule/parser.h"
#include "core/rule/printer.h"
#include "core/systems/system.h"
#include <set>

namespace driftlab {
namespace {

const QStringList stateNames{"x", "v", "y"};

void visitFormulas(const Rule& lines, const std::function<void(const Expression&)>& visit) {
    for (const Statement& line : lines) {
        for (const std::vector<Expression>* side : {&line.targets, &line.values}) {
            for (const Expression& formula : *side) {
                visitNodes(formula, visit);
            }
        }
    }
}

Statement keptAs(const QString& name, Expression start, SourceSpan span = {0}) {
    Statement line = assignmentOf(nameFormula(name), std::move(start), span);
    line.kind = Statement::Kind::Keep;
    return line;
}

Rule joined(Rule first, const Rule& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

class Translator {
public:
    Translator(const QString& code, const NameRoles& chosen)
        : step_(stepIn(parseCode(code))), setup_(step_.setup),
          written_(setup_.withDerivedConstants(step_.lines)),
          renaming_(written_.size() > 2 * maxRuleLines ? NameRoles() : rolesIn(written_, setup_, chosen)) {}

    Translation translate(int sceneDimension) {
        if (written_.size() > 2 * maxRuleLines) {
            return {
                .problems = {
                    {{}, Tr::tr("the step is longer than a rule's limit of %1 lines").arg(maxRuleLines)}}};
        }
        lines_ = liveLines(renaming_.renamed(written_), stateNames);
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
        Rule starts;
        try {
            addMemory(lines, starts);
        } catch (const CodeProblem&) {
            throw;
        } catch (const InputError& error) {
            throw CodeProblem({0}, error.message());
        }
        result_.settled = joined(result_.settled, lines);
        addHalfStep(starts);
        check(withNames(joined(starts, lines), {{zeroVector, vectors.at(zeroVector)}}));
        for (Statement& start : starts) {
            if (start.kind == Statement::Kind::Keep && namesSetBy(lines).contains(start.targets[0].text)) {
                start.values = {assumed_.at(start.targets[0].text)};
            }
        }
        result_.wellStarted =
            printLines(withNames(joined(starts, lines), {{zeroVector, vectors.at(zeroVector)}})).join(u'\n');
    }

    /// The earlier position that a kept name holds at the end of a step, as the start that it needs.
    [[nodiscard]] std::optional<Expression> earlierPosition(const SeriesValue& value,
                                                            const QString& formula) const {
        const SeriesValue position = vectorNamed("x", result_.dimension);
        const auto axis = std::ranges::find(position, value[0]) - position.begin();
        if (value == position) {
            return parseFormula(formula);
        }
        return value.size() == 1 && axis < result_.dimension
                   ? std::optional(componentFormula(parseFormula(formula), static_cast<int>(axis)))
                   : std::nullopt;
    }

    void addMemory(Rule& lines, Rule& starts) {
        std::map<QString, QString> memory;
        for (const QString& name : namesWith(renaming_.roles(), NameRole::Kind::Variable)) {
            if (inputsOf(lines).contains(renaming_.formulaFor(name).text)) {
                memory[renaming_.formulaFor(name).text] = name;
            }
        }
        assumed_.clear();
        const auto seriesNow = [&] {
            return StepSeries(joined(result_.settled, lines), result_.dimension, !result_.hasOwnForce);
        };
        const QStringList changing = namesSetBy(lines);
        for (const auto& [kept, name] : memory) {
            const SeriesValue value = changing.contains(kept) ? seriesNow().valueOf(kept) : SeriesValue(1);
            if (const std::optional<Expression> start = earlierPosition(value, "x - v*h")) {
                result_.settled.push_back(keptAs(kept, *start));
                assumed_[kept] = *earlierPosition(value, "x - v*h + accel(x, v)*(h*h/2)");
                result_.keepsPosition = true;
            } else if (!changing.contains("v") && changing.contains(kept) &&
                       value == seriesNow().valueOf("x") && result_.faults.isEmpty()) {
                const SourceSpan span = std::ranges::find_if(lines, [name = kept](const Statement& line) {
                                            return line.targetNames().contains(name);
                                        })->span;
                throw CodeProblem(
                    {span.line, span.column, span.length},
                    Tr::tr("%1 is saved after the move, so it always equals the position; save it before")
                        .arg(quoted(name)));
            }
        }
        if (result_.keepsPosition && !changing.contains("v")) {
            addVelocity(lines);
        }
        for (const auto& [kept, name] : memory) {
            const std::optional<Statement> given = setup_.startOf(name);
            if (!assumed_.contains(kept)) {
                assumed_[kept] = changing.contains(kept) || !given ? settledValue(kept, changing, seriesNow())
                                                                   : renaming_.renamed(given->values[0]);
                if (pilesUp(kept, name, lines)) {
                    assumed_[kept] = numberFormula(0);
                    result_.pilesUp = true;
                    result_.faults << Tr::tr("%1 is added to in every step and never set back to 0, so the "
                                             "force piles up. Set it to 0 after the velocity has used it.")
                                          .arg(quoted(name));
                }
                result_.settled.push_back(keptAs(kept, assumed_[kept]));
            }
            starts.push_back(given && !given->values[0].names().contains(name)
                                 ? keptAs(kept, renaming_.renamed(given->values[0]), given->span)
                                 : keptAs(kept, assumed_[kept]));
            if (starts.back().span.line == 0) {
                result_.notes << Tr::tr("%1 is read before it is written, so it is kept from step to step. "
                                        "It was assumed to start as %2.")
                                     .arg(quoted(name), u'`' + print(assumed_[kept]) + u'`');
            }
        }
    }

    /// Whether an acceleration or a force is only ever added to.
    static bool pilesUp(const QString& kept, const QString& name, const Rule& lines) {
        const NameRole::Kind kind = usualRoleOf(name).role.kind;
        const auto replaces = [&](const Statement& line) {
            return line.targetNames().contains(kept) &&
                   (line.targets.size() > 1 || valueFor(line, 0).operands.size() != 2 ||
                    !QStringLiteral("+-").contains(valueFor(line, 0).text) ||
                    valueFor(line, 0).operands[0] != line.targets[0] || namesReadBy(line).contains("h"));
        };
        return (kind == NameRole::Kind::Acceleration || kind == NameRole::Kind::Force) &&
               namesSetBy(lines).contains(kept) && std::ranges::none_of(lines, replaces);
    }

    /// What a kept name would hold if the steps so far had been very short.
    static Expression settledValue(const QString& kept, const QStringList& changing,
                                   const StepSeries& series) {
        return changing.contains(kept) ? parseFormula(textOf(orderOf(series.valueOf(kept), 0)))
                                       : numberFormula(0);
    }

    void addVelocity(Rule& lines) {
        for (const Statement& start : result_.settled) {
            const Expression& from = start.values[0];
            const auto part = [&](const QString& name) {
                return from.kind == Expression::Kind::Component ? name + u'.' + from.text : name;
            };
            lines.push_back(parseRule(
                QStringLiteral("%1 = (%2 - %3)/h").arg(part("v"), part("x"), start.targets[0].text))[0]);
            lines.back().span = {0};
        }
        result_.notes << Tr::tr("The code has no velocity, so the rule takes the mean over the last step.");
    }

    /// A setup that moves the velocity on, as leapfrog's does.
    void addHalfStep(Rule& starts) {
        Rule kicks;
        for (const QString& name : namesWith(renaming_.roles(), NameRole::Kind::Velocity)) {
            const std::optional<Statement> given = setup_.startOf(name);
            if (given && renaming_.renamed(given->values[0]).names().contains("h")) {
                kicks.push_back(assignmentOf(renaming_.formulaFor(name), renaming_.renamed(given->values[0]),
                                             given->span));
                kicks.back().depth = 1;
            }
        }
        if (!kicks.empty()) {
            starts.push_back(
                {.kind = Statement::Kind::If, .values = {parseFormula("t == 0")}, .span = kicks[0].span});
            starts = joined(starts, kicks);
        }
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
    std::map<QString, Expression> assumed_; ///< The start that each kept name needs.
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
