#include "core/diagnosis/code/rule_writer.h"

#include "core/base/words.h"
#include "core/language/parser.h"

namespace driftlab::code {
namespace {

/// A name of the rule that is carried from step to step.
struct Register {
    QString name;
    TermList symbols;
    TermList nexts;
    TermList starts;
};

/// It follows the code's assignments in order. One to the state is made in place, unless that has been found
/// to lose a value that a later line needs.
class RuleWriter {
public:
    RuleWriter(const Motion& motion, Terms& terms, const FormulaWriter& writer, const TermList& starts,
               const std::set<int>& deferred)
        : motion_(motion), terms_(terms), writer_(writer), deferred_(deferred) {
        const std::size_t width = motion.axes > 0 ? motion.axes : motion.state.size();
        for (std::size_t i = 0; i < motion.state.size(); ++i) {
            if (i % width == 0) {
                registers_.push_back({motion.axes == 0 ? "y" : (i == 0 ? "x" : "v")});
            }
            registers_.back().symbols.push_back(motion.state[i].symbol);
            registers_.back().nexts.push_back(motion.state[i].next);
        }
        addMemory(starts);
        TermList nexts;
        for (const Register& each : registers_) {
            nexts.insert(nexts.end(), each.nexts.begin(), each.nexts.end());
        }
        for (const Term node : nodesOf(nexts)) {
            uses_[node] += static_cast<int>(std::ranges::count(nexts, node));
            for (const Term operand : node->operands) {
                ++uses_[operand];
            }
        }
    }

    Rule write(const TermList& kick) {
        for (const Register& each : registers_) {
            if (!each.starts.empty()) {
                rule_.push_back({Statement::Kind::Keep,
                                 0,
                                 {nameFormula(each.name)},
                                 "=",
                                 {writer_.formulaOf(each.starts)}});
                writer_.hold(each.name, each.symbols);
            }
        }
        if (!kick.empty()) {
            rule_.push_back({.kind = Statement::Kind::If, .values = {parseFormula("t == 0")}});
            rule_.push_back(
                {Statement::Kind::Assignment, 1, {nameFormula("v")}, "+=", {writer_.formulaOf(kick)}});
        }
        const std::vector<Turn::Assignment>& all = motion_.turn.assignments;
        for (auto first = all.begin(); first != all.end();) {
            const auto last = std::find_if(first, all.end(), [&](const Turn::Assignment& each) {
                return each.statement != first->statement;
            });
            addStatement({first, last});
            first = last;
        }
        std::vector<Change> rest;
        for (const Register& each : registers_) {
            for (std::size_t axis = 0; axis < each.nexts.size(); ++axis) {
                if (writer_.heldBy(each.name)[axis] != each.nexts[axis]) {
                    rest.push_back({each.name, axis, each.nexts[axis]});
                }
            }
        }
        addChanges(rest);
        if (motion_.keepsPosition) {
            addVelocity();
        }
        if (rule_.empty()) {
            rule_ = parseRule("x = x");
        }
        return rule_;
    }

    /// The statement that last overwrote the register of a symbol.
    std::map<Term, int> overwriters;

private:
    struct Change {
        QString name;
        std::size_t axis;
        Term value;
    };

    void addMemory(const TermList& starts) {
        const std::vector<Motion::Variable>& memory = motion_.memory;
        const auto ownerOf = [&](std::size_t i) {
            return memory[i].name.section(QRegularExpression(R"([.\[](?=\w\]?$))"), 0, 0);
        };
        for (std::size_t i = 0; i < memory.size();) {
            const bool isVector = motion_.axes > 1 && i + motion_.axes <= memory.size() &&
                                  ownerOf(i) != memory[i].name && ownerOf(i) == ownerOf(i + motion_.axes - 1);
            Register& kept = registers_.emplace_back(
                Register{writer_.freshName(shortName(isVector ? ownerOf(i) : memory[i].name))});
            for (const std::size_t end = i + (isVector ? motion_.axes : 1); i < end; ++i) {
                kept.symbols.push_back(memory[i].symbol);
                kept.nexts.push_back(memory[i].next);
                kept.starts.push_back(starts[i]);
            }
        }
    }

    /// The part of the state that a stored value is the new value of.
    [[nodiscard]] std::optional<Change> changeFor(Term before, Term after) const {
        for (const Register& each : registers_) {
            for (std::size_t axis = 0; axis < each.nexts.size(); ++axis) {
                const Term held = writer_.heldBy(each.name)[axis];
                const bool continues =
                    held == before ||
                    (after->is(Op::Choice) && (after->operands[1] == held || after->operands[2] == held));
                if (after != held && ((after == each.nexts[axis] && (held == before || !after->isLeaf())) ||
                                      (continues && !after->isLeaf() && reads(each.nexts[axis], after)))) {
                    return Change{each.name, axis, after};
                }
            }
        }
        return std::nullopt;
    }

    void addStatement(std::span<const Turn::Assignment> assignments) {
        std::vector<Change> changes;
        for (const Turn::Assignment& assignment : assignments) {
            TermList others;
            for (std::size_t i = 0; i < assignment.after.size(); ++i) {
                const Term value = assignment.after[i];
                const bool isFinal = !assignment.before.empty() && assignment.before[i] != value &&
                                     std::ranges::count(motion_.state, value, &Motion::Variable::next) > 0;
                const bool isInPlace =
                    (!assignment.isMinor || isFinal) && !deferred_.contains(assignment.statement);
                const std::optional<Change> change =
                    isInPlace ? changeFor(assignment.before.empty() ? nullptr : assignment.before[i], value)
                              : std::nullopt;
                if (change && std::ranges::none_of(changes, [&](const Change& other) {
                        return other.name == change->name && other.axis == change->axis;
                    })) {
                    changes.push_back(*change);
                    overwriters[std::ranges::find(registers_, change->name, &Register::name)
                                    ->symbols[change->axis]] = assignment.statement;
                } else if (uses_.value(value) > (assignment.isMinor ? 1 : 0) && !value->isLeaf() &&
                           !writer_.isHeld(value)) {
                    others.push_back(value);
                }
            }
            addTemporaries(assignment, others);
        }
        addChanges(changes);
    }

    void addTemporaries(const Turn::Assignment& assignment, const TermList& values) {
        const bool isVector = motion_.axes > 1 && values.size() == motion_.axes;
        for (std::size_t i = 0; i < values.size(); i += isVector ? values.size() : 1) {
            const TermList held = isVector ? values : TermList{values[i]};
            const Expression formula = writer_.formulaOf(held);
            const QString name =
                writer_.freshName(shortName(assignment.name.isEmpty() ? "part" : assignment.name));
            rule_.push_back({Statement::Kind::Assignment, 0, {nameFormula(name)}, "=", {formula}});
            writer_.hold(name, held);
        }
    }

    /// All at once, under an `if` when they are the two sides of one condition.
    void addChanges(const std::vector<Change>& changes) {
        if (changes.empty()) {
            return;
        }
        const Term first = changes[0].value;
        const bool isBranch =
            first->is(Op::Choice) && std::ranges::all_of(changes, [&](const Change& change) {
                return change.value->is(Op::Choice) && change.value->operands[0] == first->operands[0] &&
                       change.value->operands[2] == writer_.heldBy(change.name)[change.axis];
            });
        if (isBranch) {
            rule_.push_back(
                {.kind = Statement::Kind::If, .values = {writer_.formulaOf({first->operands[0]})}});
        }
        Statement line{.depth = int{isBranch}, .assignment = "="};
        for (const Register& each : registers_) {
            TermList values(each.symbols.size());
            for (const Change& change : changes) {
                if (change.name == each.name) {
                    values[change.axis] = isBranch ? change.value->operands[1] : change.value;
                }
            }
            addTargets(line, each.name, values);
        }
        rule_.push_back(compounded(line));
        for (const Change& change : changes) {
            TermList held = writer_.heldBy(change.name);
            held[change.axis] = change.value;
            writer_.hold(change.name, held);
        }
    }

    /// A vector as a whole if every component has a value, and otherwise those that do.
    void addTargets(Statement& line, const QString& name, const TermList& values) {
        if (std::ranges::count(values, nullptr) == 0 && values.size() > 1 && name != u'y') {
            line.targets.push_back(nameFormula(name));
            line.values.push_back(writer_.formulaOf(values));
            return;
        }
        for (std::size_t axis = 0; axis < values.size(); ++axis) {
            if (values[axis] != nullptr) {
                line.targets.push_back(writer_.part(name, axis));
                line.values.push_back(writer_.formulaOf({values[axis]}));
            }
        }
    }

    /// With `+=` or the like where that fits.
    static Statement compounded(Statement line) {
        if (const Expression value = line.values[0];
            line.targets.size() == 1 && value.kind == Expression::Kind::Binary &&
            isOneOf(value.text, u"+ - * /") && value.operands[0] == line.targets[0]) {
            line.assignment = value.text + u'=';
            line.values = {value.operands[1]};
        }
        return line;
    }

    /// Code that has none gets the mean over the last step.
    void addVelocity() {
        TermList mean;
        for (const Motion::Variable& position : motion_.positions()) {
            const auto earlier =
                std::ranges::find(motion_.memory, position.symbol, &Motion::Variable::smooth);
            mean.push_back(
                terms_.divide(terms_.subtract(position.next, earlier == motion_.memory.end() ? position.symbol
                                                                                             : earlier->next),
                              motion_.h));
        }
        rule_.push_back({Statement::Kind::Assignment, 0, {nameFormula("v")}, "=", {writer_.formulaOf(mean)}});
    }

    const Motion& motion_;
    Terms& terms_;
    FormulaWriter writer_;
    const std::set<int>& deferred_;
    std::vector<Register> registers_;
    QHash<Term, int> uses_;
    Rule rule_;
};

} // namespace

Rule ruleOf(const Motion& motion, Terms& terms, const FormulaWriter& writer, const TermList& starts,
            const TermList& kick) {
    Q_ASSERT(starts.size() == motion.memory.size());
    for (std::set<int> deferred;;) {
        RuleWriter attempt(motion, terms, writer, starts, deferred);
        try {
            return attempt.write(kick);
        } catch (const FormulaWriter::Gone& gone) {
            if (!attempt.overwriters.contains(gone.symbol) ||
                !deferred.insert(attempt.overwriters.at(gone.symbol)).second) {
                throw InputError(Tr::tr("the step is too long for a rule"));
            }
        }
    }
}

} // namespace driftlab::code
