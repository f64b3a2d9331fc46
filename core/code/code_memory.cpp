#include "core/code/code_memory.h"

#include "core/base/words.h"
#include "core/code/formulas.h"
#include "core/code/step_series.h"
#include "core/rule/parser.h"
#include "core/rule/printer.h"

namespace driftlab {
namespace {

Statement keptAs(const QString& name, Expression start, SourceSpan span = {0}) {
    Statement line = assignmentOf(nameFormula(name), std::move(start), span);
    line.kind = Statement::Kind::Keep;
    return line;
}

class MemoryFinder {
public:
    MemoryFinder(Rule& lines, Renaming& renaming, const CodeSetup& setup, Translation& result)
        : lines_(lines), renaming_(renaming), setup_(setup), result_(result), changing_(namesSetBy(lines)) {}

    MemoryStarts find() {
        std::map<QString, QString> memory;
        for (const QString& name : namesWith(renaming_.roles(), NameRole::Kind::Variable)) {
            if (inputsOf(lines_).contains(renaming_.formulaFor(name).text)) {
                memory[renaming_.formulaFor(name).text] = name;
            }
        }
        for (const auto& [kept, name] : memory) {
            tryAsPosition(kept, name);
        }
        if (result_.keepsPosition && !changing_.contains("v")) {
            addVelocity(lines_);
        }
        MemoryStarts starts;
        for (const auto& [kept, name] : memory) {
            starts.written.push_back(startOf(kept, name));
            starts.needed.push_back(changing_.contains(kept) ? keptAs(kept, assumed_.at(kept))
                                                             : starts.written.back());
        }
        addHalfStep(starts.written);
        addHalfStep(starts.needed);
        return starts;
    }

private:
    [[nodiscard]] StepSeries seriesNow() const {
        return {joined(result_.settled, lines_), result_.dimension, !result_.hasOwnForce};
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

    void tryAsPosition(const QString& kept, const QString& name) {
        if (!changing_.contains(kept)) {
            return;
        }
        const SeriesValue value = seriesNow().valueOf(kept);
        if (const std::optional<Expression> start = earlierPosition(value, "x - v*h")) {
            result_.settled.push_back(keptAs(kept, *start));
            assumed_[kept] = *earlierPosition(value, "x - v*h + accel(x, v)*(h*h/2)");
            result_.keepsPosition = true;
        } else if (!changing_.contains("v") && value == seriesNow().valueOf("x") &&
                   result_.faults.isEmpty()) {
            const SourceSpan span = std::ranges::find_if(lines_, [&](const Statement& line) {
                                        return line.targetNames().contains(kept);
                                    })->span;
            throw CodeProblem(
                {span.line, span.column, span.length},
                Tr::tr("%1 is saved after the move, so it always equals the position; save it before")
                    .arg(quoted(name)));
        }
    }

    Statement startOf(const QString& kept, const QString& name) {
        const std::optional<Statement> given = setup_.startOf(name);
        if (!assumed_.contains(kept)) {
            assumed_[kept] = changing_.contains(kept) || !given ? settledValue(kept, changing_, seriesNow())
                                                                : renaming_.renamed(given->values[0]);
            if (pilesUp(kept, name, lines_)) {
                assumed_[kept] = numberFormula(0);
                result_.pilesUp = true;
                result_.faults << Tr::tr("%1 is added to in every step and never set back to 0, so the force "
                                         "piles up. Set it to 0 after the velocity has used it.")
                                      .arg(quoted(name));
            }
            result_.settled.push_back(keptAs(kept, assumed_[kept]));
        }
        if (given && !given->values[0].names().contains(name)) {
            return keptAs(kept, renaming_.renamed(given->values[0]), given->span);
        }
        result_.notes << Tr::tr("%1 is read before it is written, so it is kept from step to step. It was "
                                "assumed to start as %2.")
                             .arg(quoted(name), u'`' + print(assumed_[kept]) + u'`');
        return keptAs(kept, assumed_[kept]);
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

    Rule& lines_;
    Renaming& renaming_;
    const CodeSetup& setup_;
    Translation& result_;
    QStringList changing_;
    std::map<QString, Expression> assumed_; ///< The start that each kept name needs.
};

} // namespace

MemoryStarts findMemory(Rule& lines, Renaming& renaming, const CodeSetup& setup, Translation& translation) {
    try {
        return MemoryFinder(lines, renaming, setup, translation).find();
    } catch (const CodeProblem&) {
        throw;
    } catch (const InputError& error) {
        throw CodeProblem({0}, error.message());
    }
}

} // namespace driftlab
