#pragma once

#include "core/diagnosis/code/expansion.h"
#include "core/diagnosis/code/motion.h"

namespace driftlab::code {

/// The variables of a turn, sorted by what a very short step does to each. They go by their index.
class TurnVariables {
public:
    enum class Sort : std::uint8_t { Moving, Memory, Earlier, Unknown };
    struct Known {
        Sort sort = Sort::Memory;
        Term settled = nullptr;
        Term velocity = nullptr; ///< The one made for a position that has an earlier one instead.
    };
    struct Pair {
        std::size_t position;
        Term velocity;
        Polynomial scale{1};
        double score = 0;
    };

    TurnVariables(const Turn& turn, Terms& terms, const NameRoles& chosen)
        : written(turn), h(terms.variable("h ")), expansion(terms, h), terms_(terms), chosen_(chosen) {}

    /// Marks those that depend on something unknown.
    void sortVariables();
    /// Memory is what is worked out anew in each step. Its settled value is what very short steps leave in
    /// it.
    void settleMemory();
    void substitute(Substitution substitution);

    [[nodiscard]] std::size_t count() const { return known.size(); }
    [[nodiscard]] Term symbol(std::size_t i) const { return smooth.variables[i].symbol; }
    [[nodiscard]] const QString& name(std::size_t i) const { return smooth.variables[i].name; }
    /// `count()` if it is no variable of the turn.
    [[nodiscard]] std::size_t indexOf(Term term) const {
        return std::ranges::find(smooth.variables, term, &Turn::Variable::symbol) - smooth.variables.begin();
    }
    [[nodiscard]] bool is(std::size_t i, Sort sort) const { return i < count() && known[i].sort == sort; }
    [[nodiscard]] bool isPaired(Term term) const;
    [[nodiscard]] NameRole::Kind roleOf(const QString& name) const {
        return chosenFor(name, chosen_).value_or(usualRoleOf(name).role).kind;
    }

    /// With each piece of memory at its settled value.
    Term settled(Term term) { return settle_(term); }
    /// A coefficient of a variable's next value, with the memory settled.
    Polynomial order(std::size_t i, int power) {
        return expansion.coefficient(settled(smooth.variables[i].next), power);
    }
    /// Whether a step of no length leaves it as it is.
    bool isSteady(std::size_t i) { return order(i, 0) == Polynomial(symbol(i)); }
    /// What it gains in each step, if it only tells the time.
    std::optional<Polynomial> tickOf(std::size_t i);
    /// The variables that these depend on, with themselves.
    std::set<std::size_t> closureOf(std::set<std::size_t> members);

    Turn written;
    Turn smooth; ///< The same variables, without the jumps.
    TermList jumps;
    Term h;
    Term writtenStep = nullptr; ///< What `h` stands for; null if nothing does.
    Expansion expansion;
    std::vector<Known> known;
    std::vector<Pair> pairs;

private:
    /// Those that continue themselves, and those that hold an earlier value of one that does.
    void findMoving();

    [[nodiscard]] bool continues(Term term, std::size_t i) const;
    bool isRead(std::size_t i);

    Terms& terms_;
    const NameRoles& chosen_;
    QHash<Term, Term> settled_;
    Substitution settle_{terms_, [this](Term term) { return settled_.value(term); }};
    TermList read_;
};

/// The name without its last component, or without the letter that gives its axis.
QString ownerOf(const QString& name);

} // namespace driftlab::code
