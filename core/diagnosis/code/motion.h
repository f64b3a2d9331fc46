#pragma once

#include "core/diagnosis/code/evaluator/turn.h"
#include "core/diagnosis/code/syntax/usual_names.h"

#include <span>

namespace driftlab::code {

/// Something that is wrong with a program, or not understood.
struct Fault {
    int line = 0;
    QString cause;
    bool isDoubt = false; ///< Nothing is known to be wrong.
};

Fault faultOfSpeedWithStep(int line);

/// "line 3", or "lines 3, 4".
QString linesText(const std::vector<int>& lines);

/// A turn with the roles of its names found: a step that moves a body, or the variables of first-order
/// equations.
struct Motion {
    struct Variable {
        QString name;
        Term symbol = nullptr;
        Term next = nullptr;
        Term smooth = nullptr; ///< The same without the jumps.
        Term start = nullptr;
        Term rate = nullptr; ///< Of the state: how fast it changes as the step goes to 0.
        Term settled =
            nullptr; ///< Of memory: what it holds after very short steps. Null if it drifts by itself.
    };
    /// How much of a step it is, from least to most.
    enum class Rank : std::uint8_t { None, Doubtful, Unknown, Equations, Body };

    Rank rank = Rank::None;
    std::vector<Problem> problems; ///< With any, there is nothing else but the names.

    Term h = nullptr;
    Term t = nullptr;
    std::vector<Variable> state; ///< The positions and then their velocities, or the variables of equations.
    std::size_t axes = 0;        ///< 0 for equations.
    std::vector<Variable> memory;
    TermList scales; ///< Each velocity over the variable that stands for it, such as 1/mass for a momentum.
    bool keepsPosition = false; ///< It moves by an earlier position, and has no velocity of its own.
    bool isStaggered = false;   ///< Its variables start at different times, as leapfrog's do.
    std::vector<Turn::Assignment> smoothAssignments; ///< Those of the turn, without the jumps.
    Turn turn;                                       ///< In these symbols.
    std::map<QString, Term> nextByName;              ///< In the code's own names, with only the step put in.
    NameRoles roles;

    QString stepName;                 ///< Empty if it has no step, or a plain number for one.
    Term writtenStep = nullptr;       ///< What `h` stands for; null if nothing does.
    std::size_t groups = 1;           ///< Of bodies that do not act on one another.
    bool leavesOutOthers = false;     ///< This is only the first of those groups.
    bool othersDiffer = false;        ///< And they do not all take its steps.
    std::vector<int> jumps;           ///< The lines of bounces and limits, which change the state at once.
    std::vector<int> unknownBranches; ///< The lines of conditions of which one side was left out.
    std::vector<double>
        launches; ///< Velocities along `launchAxis` that an input or the start gives the body.
    std::size_t launchAxis = 0;
    /// Whether a speed of which nothing more is known is set on an input, or outside the step.
    bool mayBeLaunched = false;
    /// What the step in which the body is launched goes on to do with that speed.
    struct LaunchStep {
        bool moves = false;
        bool kicks = false;
    } launchStep;
    double unitsPerSecond = 1;   ///< Those of its step.
    bool startsLate = false;     ///< Its clock does not start at 0, as `t` does.
    bool skipsFirstStep = false; ///< It takes another branch then.
    bool kicksFirstStep = false; ///< That branch changes a velocity by another amount.
    bool takesInput = false;
    std::set<int>
        assumedBranches; ///< The lines of conditions that are not known, of which one side was taken.
    bool setsSpeedByStep = false;
    TermList cuts; ///< Where the motion loses a fraction.
    QHash<Term, double>
        conditions;    ///< Those within the force that probes hold true or false, to reach its branches.
    TermList extremes; ///< Constants of a size that would hide a method's errors, so probes set them near 1.
    std::size_t excess = 0; ///< Counts the terms that have too few factors of the step, or too many.
    std::size_t dampings =
        0; ///< Counts the factors by which each step scales a velocity, however short it is.
    Term wrongRate = nullptr; ///< That of a position, if it is not its velocity.
    std::vector<Fault> faults;
    bool losesValue = false; ///< `smooth` is then the step as it would be if every value came back.
    bool isRebuilt =
        false; ///< Its state was put together from values that the step works out and does not store back.
    bool forceNeverCleared = false; ///< Its force is added to that of the step before.
    bool isPartial = false;         ///< Other axes or bodies move too, in a way that is not known.
    bool hasUncheckedAxis = false;  ///< It moves along one that is no part of the state.
    QStringList notes;              ///< What was assumed.

    [[nodiscard]] std::span<const Variable> positions() const { return std::span(state).first(axes); }
    [[nodiscard]] std::span<const Variable> velocities() const {
        return std::span(state).subspan(axes, axes);
    }
    /// The accelerations, or the rates of equations.
    [[nodiscard]] TermList force() const;
    [[nodiscard]] bool forceReads(std::span<const Variable> variables) const;
    [[nodiscard]] bool hasOwnForce() const;
    /// Whether the text gives its step a value.
    [[nodiscard]] bool hasFixedStep() const { return writtenStep != nullptr && writtenStep->value; }
    /// Whether its step is whatever a clock or a caller gives it.
    [[nodiscard]] bool hasFreeStep() const { return writtenStep != nullptr && !writtenStep->value; }
    /// Whether it keeps values from earlier steps, as a multistep method does.
    [[nodiscard]] bool hasHistory() const;
    /// The next values of the state, without the jumps.
    [[nodiscard]] TermList smoothNexts() const;
    /// The first statement that stored this term or, failing that, something made of it.
    [[nodiscard]] Place placeOf(Term term) const;
    [[nodiscard]] int lineOf(Term term) const { return placeOf(term).line; }
    /// Of a statement that moves one body by its velocity more than once; 0 if there is none.
    [[nodiscard]] int lineOfRepeatedMove() const;
    /// The statement that ends the step's own work.
    [[nodiscard]] Place lastPlace() const {
        return placeOf((keepsPosition ? state[axes - 1] : state.back()).smooth);
    }
};

struct MotionOptions {
    NameRoles chosen;
    std::map<QString, QString> pairs; ///< Each position with its velocity, as the unchanged code has them.
    bool isLoop = false;              ///< Otherwise new values may be results, which the caller stores.
    bool isFragment = false;          ///< It is the whole text, so they need not even be stored.
    bool isComplete = false;          ///< It is all of a program, so no other code can apply a force.
    bool takesFirstGroup = false;
    bool dropsDamping = false; ///< Factors that only scale a velocity are left out.
    bool isFirstOrder = false;
    bool isSecondOrder = false;
    bool leavesOutSums = false; ///< Of equations, a variable that no rate reads, such as a distance covered.
    bool needsNamedStep = false;
    bool matchesStepByValue = false; ///< A number that equals the step, or half of it, is that too.
    bool keepsConstants = false; ///< One that does not vanish with the step is not taken to change with it.
};

Motion motionOf(const Turn& turn, Terms& terms, const MotionOptions& options);

} // namespace driftlab::code
