#include "core/compiler/force_features.h"

#include "core/compiler/compiler.h"
#include "core/compiler/contact.h"
#include "core/compiler/derivative.h"

namespace driftlab {
namespace {

/// A value of a program that marks a feature.
struct Watch {
    enum class Kind : std::uint8_t {
        Below,    ///< Whether it is under 0 is a condition.
        AtMost,   ///< The same, with 0 counted as under.
        Floor,    ///< Its whole part is taken.
        Exponent, ///< It is the argument of `exp`, or an exponent.
        Phase,    ///< Its sine or cosine goes into another watched value.
        Divisor
    };

    Kind kind = Kind::Below;
    Register value = 0;
    std::optional<Register> subtracted; ///< The other side of a comparison.
};

/// A tangent foretells nothing about a wave beyond its next crest.
void addPhases(const Program& program, std::vector<Watch>& watches) {
    std::vector<bool> isWatched(input::count + program.instructions.size());
    for (const Watch& watch : watches) {
        isWatched[watch.value] = true;
        isWatched[watch.subtracted.value_or(watch.value)] = true;
    }
    for (std::size_t i = program.instructions.size(); i-- > program.invariantCount;) {
        if (!isWatched[input::count + i]) {
            continue;
        }
        const Instruction& instruction = program.instructions[i];
        for (const Register source : instruction.operands()) {
            isWatched[source] = true;
        }
        if (instruction.operation == Operation::Sin || instruction.operation == Operation::Cos) {
            watches.push_back({Watch::Kind::Phase, instruction.a});
        }
    }
}

std::vector<Watch> watchesIn(const Program& program) {
    const auto varies = [&](Register source) {
        return source < input::h || source >= input::count + program.invariantCount;
    };
    // A divisor such as cosh(x) shrinks fast wherever it is, and the arguments of its exponentials are
    // watched anyway.
    std::vector<bool> isExponential(input::count + program.instructions.size());
    std::vector<Watch> watches;
    for (std::size_t i = program.invariantCount; i < program.instructions.size(); ++i) {
        const auto& [operation, a, b, c, bits] = program.instructions[i];
        const bool hasExponent = operation == Operation::Power && varies(b);
        if (hasExponent) {
            watches.push_back({Watch::Kind::Exponent, b});
        }
        isExponential[input::count + i] =
            operation == Operation::Exp || hasExponent ||
            std::ranges::any_of(program.instructions[i].operands(),
                                [&](Register source) { return isExponential[source]; });
        switch (operation) {
        case Operation::Less: watches.push_back({Watch::Kind::Below, a, b}); break;
        case Operation::LessOrEqual: watches.push_back({Watch::Kind::AtMost, a, b}); break;
        case Operation::Abs: watches.push_back({Watch::Kind::Below, a}); break;
        case Operation::Floor: watches.push_back({Watch::Kind::Floor, a}); break;
        case Operation::Exp: watches.push_back({Watch::Kind::Exponent, a}); break;
        case Operation::Divide:
        case Operation::InverseSqrt:
        case Operation::Power:
            if (const Register divisor = operation == Operation::Divide ? b : a;
                varies(divisor) && !isExponential[divisor]) {
                watches.push_back({Watch::Kind::Divisor, divisor});
            }
            break;
        default: break;
        }
    }
    addPhases(program, watches);
    return watches;
}

/// Adds as much of a program as gives these of its registers.
Symbols registersOf(ProgramBuilder& builder, Program program, const Value& registers, const Value& inputs) {
    program.outputs = registers;
    return symbolsOf(builder, builder.splice(program, inputs));
}

Symbols watchedValues(ProgramBuilder& builder, const Program& program, const std::vector<Watch>& watches,
                      const Value& inputs) {
    Value sides;
    for (const Watch& watch : watches) {
        sides.insert(sides.end(), {watch.value, watch.subtracted.value_or(watch.value)});
    }
    const Symbols both = registersOf(builder, program, sides, inputs);
    Symbols values;
    for (std::size_t i = 0; i < watches.size(); ++i) {
        values.push_back(watches[i].subtracted ? both[2 * i] - both[2 * i + 1] : both[2 * i]);
    }
    return values;
}

/// The share of a change that a watched value can make before it reaches its feature, or 1.
Symbol shareOfChange(Watch::Kind kind, const Symbol& value, const Symbol& change) {
    Symbol approach = (kind == Watch::Kind::AtMost ? value <= 0.0 : value < 0.0).choose(change, -change);
    Symbol room = absolute(value);
    if (kind == Watch::Kind::Floor) {
        const Symbol fraction = value - value.apply(Operation::Floor);
        approach = absolute(change);
        room = (change < 0.0).choose(fraction, value.number(1) - fraction);
    } else if (kind == Watch::Kind::Exponent) {
        room = room + 1.0;
    } else if (kind == Watch::Kind::Phase) {
        approach = absolute(change);
        room = value.number(1);
    } else if (kind == Watch::Kind::Divisor) {
        // Along its tangent, this still stops a square short of its least value, but lets sin(x)/x go through
        // 0.
        room = room * 1.5;
    }
    // A branch that is not taken may hold anything.
    const Symbol areNumbers = (room + absolute(approach)).apply(Operation::IsBounded);
    return (areNumbers & (room < approach)).choose(room / approach, 1.0);
}

/// The inputs of a program at both ends of a step, and ways in which those that move may get from one to the
/// other.
struct Passage {
    Value start;
    Value end;
    Value moving; ///< Places among the inputs.
    std::vector<Symbols> directions;

    /// The straight way from start to end is the first direction.
    void addChord(ProgramBuilder& builder) {
        Symbols& chord = directions.emplace_back();
        for (const Register place : moving) {
            chord.push_back(Symbol(builder, end[place]) - Symbol(builder, start[place]));
        }
    }
};

// A value can reach its feature and come back within the step, which its tangents at the start foretell.
Symbol clearShareOf(ProgramBuilder& builder, const Program& program, const std::vector<Watch>& watches,
                    const Passage& passage) {
    Symbol share(builder, builder.constant(1));
    if (watches.empty()) {
        return share;
    }
    const Symbols before = watchedValues(builder, program, watches, passage.start);
    const Symbols after = watchedValues(builder, program, watches, passage.end);
    Value variables;
    for (const Register place : passage.moving) {
        variables.push_back(passage.start[place]);
    }
    const Derivative derivative(builder, valueOf(before), variables);
    for (const Symbols& direction : passage.directions) {
        const Symbols changes = derivative.along(direction);
        for (std::size_t i = 0; i < watches.size(); ++i) {
            share = smaller(share, shareOfChange(watches[i].kind, before[i], changes[i]));
        }
    }
    for (std::size_t i = 0; i < watches.size(); ++i) {
        share = smaller(share, shareOfChange(watches[i].kind, before[i], after[i] - before[i]));
    }
    return share;
}

/// Bodies can only add up what they find, so they give the number of shares under 1, and the sum of those.
Symbols tallyOf(const Symbol& share) {
    const Symbol isCut = share < 1.0;
    return {isCut, isCut * share};
}

/// The term that tallies the features of a force between bodies. Each body gives its arguments at both ends.
Term tallyingTerm(const Term& force) {
    Passage passage{programInputs(), programInputs()};
    const auto count = static_cast<Register>(force.arguments);
    for (Register body = 0; body < 2; ++body) {
        for (Register i = 0; i < count; ++i) {
            const Register place = passage.moving.emplace_back(Term::Own + body * count + i);
            passage.start[place] = Term::Own + 2 * body * count + i;
            passage.end[place] = passage.start[place] + count;
        }
    }
    ProgramBuilder builder;
    passage.addChord(builder);
    const Symbols tally = tallyOf(clearShareOf(builder, force.each, watchesIn(force.each), passage));
    return {force.kind, 2 * force.arguments, 2, builder.finish(valueOf(tally), 1)};
}

/// Among bodies, the mean of the shares that are under 1. A step that is cut by it again and again clears
/// them all.
Symbol amongBodies(const Symbol& ownShare, const Program& slope, const Passage& passage) {
    ProgramBuilder& builder = ownShare.builder();
    Symbols tally = tallyOf(ownShare);
    for (std::size_t i = 0; i < slope.instructions.size(); ++i) {
        const Instruction& instruction = slope.instructions[i];
        if (instruction.operation != Operation::Gather ||
            watchesIn(slope.terms[instruction.constantBits].each).empty()) {
            continue;
        }
        const Value arguments = argumentsOf(slope.instructions, static_cast<Register>(input::count + i));
        Value bothEnds = valueOf(registersOf(builder, slope, arguments, passage.start));
        std::ranges::copy(valueOf(registersOf(builder, slope, arguments, passage.end)),
                          std::back_inserter(bothEnds));
        const Symbols found =
            symbolsOf(builder, builder.gather(tallyingTerm(slope.terms[instruction.constantBits]), bothEnds));
        tally = {tally[0] + found[0], tally[1] + found[1]};
    }
    if (tally[0].is(0)) {
        return ownShare;
    }
    tally = totals(tally);
    return (tally[0] < 0.5).choose(1.0, tally[1] / tally[0]);
}

/// The directions in which a body can leave a wall, or leave a corner along a face or an edge.
std::vector<Vector> waysOff(const std::vector<Wall>& walls) {
    std::vector<Vector> ways;
    for (const Wall& one : walls) {
        ways.push_back(one.normal);
        for (const Wall& other : walls) {
            const Vector edge = glm::cross(one.normal, other.normal);
            if (glm::length(edge) > 1e-9) {
                ways.insert(ways.end(), {edge, glm::cross(edge, one.normal)});
            }
        }
    }
    return ways;
}

/// Rest on a wall looks exact to an error estimate, so a step from there stops where the force turns away.
Symbol beforeLiftOff(const Symbol& share, const Program& slope, const std::vector<Wall>& walls,
                     const Passage& passage) {
    ProgramBuilder pulling;
    const Symbols rates = symbolsOf(pulling, pulling.splice(slope, programInputs()));
    Symbols pulls;
    for (const Vector& way : waysOff(walls)) {
        Symbol& pull = pulls.emplace_back(rates[0].number(0));
        for (int i = 0; i < slope.dimension; ++i) {
            pull = pull + rates[slope.dimension + i] * way[i];
        }
    }
    const Program program = pulling.finish(valueOf(pulls), slope.dimension);
    std::vector<Watch> watches;
    for (const Register pull : program.outputs) {
        if (pull < input::h || pull >= input::count + program.invariantCount) {
            watches.push_back({Watch::Kind::AtMost, pull});
        }
    }
    if (watches.empty()) {
        return share;
    }
    addPhases(program, watches);
    ProgramBuilder& builder = share.builder();
    return isAtWall(symbolsOf(builder, passage.start), walls, slope.dimension, share.number(0))
        .choose(smaller(share, clearShareOf(builder, program, watches, passage)), share);
}

} // namespace

std::optional<Program> compileClearShare(const Dynamics& dynamics) {
    const Program slope = compileSlope(dynamics);
    const auto size = static_cast<Register>(dynamics.layout.motionSize());
    ProgramBuilder builder;
    builder.setCoupling(slope.coupling);
    const Symbol h(builder, input::h);
    Passage passage{programInputs(), programInputs()};
    for (Register slot = 0; slot < size; ++slot) {
        passage.end[slot] = size + slot;
        passage.moving.push_back(slot);
    }
    passage.end[input::t] = (Symbol(builder, input::t) + h).id();
    passage.moving.push_back(input::t);
    passage.addChord(builder);
    if (dynamics.hasVelocity()) {
        // A body that turns back within the step goes further than the chord.
        Symbols onward = passage.directions.front();
        for (int i = 0; i < dynamics.dimension; ++i) {
            onward[i] = Symbol(builder, dynamics.dimension + i) * h;
        }
        passage.directions.push_back(onward);
    }

    Symbol share = clearShareOf(builder, slope, watchesIn(slope), passage);
    if (slope.coupling) {
        share = amongBodies(share, slope, passage);
    } else if (!dynamics.walls.empty()) {
        share = beforeLiftOff(share, slope, dynamics.walls, passage);
    }
    if (share.is(1)) {
        return std::nullopt;
    }
    Value outputs(std::size_t{2} * size, builder.constant(0));
    outputs[0] = share.id();
    return builder.finish(outputs, dynamics.dimension);
}

} // namespace driftlab
