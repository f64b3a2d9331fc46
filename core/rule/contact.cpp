#include "core/rule/contact.h"

namespace driftlab {
namespace {

Symbol sumOfSizes(const Symbols& values, int first, int count) {
    Symbol sum = values[0].number(0);
    for (int i = 0; i < count; ++i) {
        sum = sum + absolute(values[first + i]);
    }
    return sum;
}

/// The side of a wall that faces a state. A state starts with x and v.
class Face {
public:
    Face(const Wall& wall, const Symbols& state, int dimension)
        : wall_(wall), dimension_(dimension), side_(state[0].number(1)), offset_(side_.number(0)) {
        if (wall.thickness) {
            const Symbol isBehind = gapOf(state) < -*wall.thickness / 2;
            side_ = isBehind.choose(-1.0, 1.0);
            offset_ = isBehind * *wall.thickness;
        }
    }

    [[nodiscard]] Symbol along(const Symbols& values, int first) const {
        Symbol sum = side_.number(0);
        for (int i = 0; i < dimension_; ++i) {
            sum = sum + values[first + i] * wall_.normal[i];
        }
        return sum * side_;
    }
    [[nodiscard]] Symbol gapOf(const Symbols& state) const {
        return along(state, 0) - side_ * glm::dot(wall_.at, wall_.normal) - offset_;
    }
    [[nodiscard]] Symbol speedOf(const Symbols& state) const { return along(state, dimension_); }
    /// A gap that round-off could have made in a step.
    [[nodiscard]] Symbol slackOf(const Symbols& state, const Symbol& h) const {
        return roundOff(sumOfSizes(state, 0, dimension_) + sumOfSizes(state, dimension_, dimension_) * h +
                        offset_ + glm::length(wall_.at)) *
               16.0;
    }

    void push(Symbols& values, int first, const Symbol& amount) const {
        for (int i = 0; i < dimension_; ++i) {
            values[first + i] = values[first + i] + amount * side_ * wall_.normal[i];
        }
    }
    /// If `applies`, gives back so many times the depth and the speed that a state has into the wall: once to
    /// stop it, twice to mirror it.
    void repel(Symbols& state, const Symbol& applies, double depthFactor, double speedFactor) const {
        push(state, 0, applies.choose(larger(-gapOf(state), 0.0) * depthFactor, 0.0));
        push(state, dimension_, applies.choose(larger(-speedOf(state), 0.0) * speedFactor, 0.0));
    }

private:
    const Wall& wall_;
    int dimension_;
    Symbol side_; ///< 1 for the front, and −1 for the back.
    Symbol offset_;
};

/// One step of a method among walls.
struct Stepping {
    /// The outputs of a checked step, and whether it touched a wall.
    using Outcome = std::pair<Symbols, Symbol>;

    ProgramBuilder& builder;
    const CompiledMethod& method;
    const std::vector<Wall>& walls;
    Symbol t;
    Symbol h;

    [[nodiscard]] int size() const { return method.layout.size(); }
    [[nodiscard]] int dimension() const { return method.layout.dimension(); }

    [[nodiscard]] Symbols step(const Symbols& from, const Symbol& now, const Symbol& length) const {
        Symbols checked = stepFrom(builder, method.checkedStep, from, now, length);
        checked.erase(checked.begin() + size() + CompiledMethod::Estimate, checked.end());
        return checked;
    }

    void restartMemory(Symbols& state, const Symbol& applies, const Symbol& now, const Symbol& length) const {
        const Symbols fresh =
            stepFrom(builder, method.start, {state.begin(), state.begin() + size()}, now, length);
        for (int slot = method.layout.motionSize(); slot < size(); ++slot) {
            state[slot] = applies.choose(fresh[slot], state[slot]);
        }
    }

    [[nodiscard]] Outcome reflected(const Symbols& from) const {
        Outcome outcome{step(from, t, h), t.number(0)};
        for (const Wall& wall : walls) {
            const Face face(wall, from, dimension());
            const Symbol gap = face.gapOf(outcome.first);
            const Symbol isInside = (gap < 0.0) & (wall.thickness ? !(gap < -*wall.thickness) : t.number(1));
            Symbol& intrusion = outcome.first[size() + CompiledMethod::Intrusion];
            intrusion = intrusion - isInside.choose(gap, 0.0);
            face.repel(outcome.first, isInside, 1 + wall.bounce, 1 + wall.bounce);
            outcome.second = isInside | outcome.second;
        }
        return outcome;
    }

    /// They follow the checked state among the variables of the search.
    enum Search : std::uint8_t { Left, Early, Late, Length, Impacts, HasTouched };

    // Bisection finds the length of the method's own step that ends on the wall. The rest of the step is then
    // tried from there.
    [[nodiscard]] Outcome swept(const Symbols& from) const {
        constexpr int halvings = 55;
        const Symbol zero = t.number(0);
        Symbols first = from;
        first.insert(first.end(), {zero, zero, zero, h, zero, h, h, zero, zero});
        const Symbols end = symbolsOf(
            builder,
            builder
                .loop(valueOf(first), (maxImpacts + 1) * halvings,
                      [&](const Value& variables) { return searchRound(symbolsOf(builder, variables)); })
                .values);
        const auto search = end.begin() + size() + CompiledMethod::Estimate;
        return {{end.begin(), search}, search[HasTouched]};
    }

    [[nodiscard]] ProgramBuilder::Round searchRound(const Symbols& old) const {
        const auto search = old.begin() + size() + CompiledMethod::Estimate;
        const Symbol now = t + (h - search[Left]);
        // Memory suits only the step that it was made for.
        Symbols from(old.begin(), old.begin() + size());
        restartMemory(from, (!search[Length].equals(h)) | !search[Impacts].equals(0.0), now, search[Length]);
        Symbols landed = step(from, now, search[Length]);

        Symbol hits = t.number(0);
        Symbol slides = hits;
        Symbol depth = hits;
        for (const Wall& wall : walls) {
            const Face face(wall, from, dimension());
            const Symbol slack = face.slackOf(from, h);
            const Symbol rests = search[Impacts].equals(double{maxImpacts}) |
                                 ((face.gapOf(from) <= slack) & (absolute(face.speedOf(from)) * h <= slack));
            const Symbol isBehind = face.gapOf(landed) < 0.0;
            hits = (isBehind & !rests) | hits;
            slides = (isBehind & rests) | slides;
            depth = depth -
                    (isBehind & search[Impacts].equals(double{maxImpacts})).choose(face.gapOf(landed), 0.0);
            face.repel(landed, isBehind & rests, 1, 1);
        }

        // All bodies share the step, so the first impact of any cuts it.
        hits = anyBody(hits);
        const Symbol isClear = (!hits) & search[Length].equals(search[Left]);
        const Symbol early = hits.choose(search[Early], search[Length]);
        const Symbol late = hits.choose(search[Length], search[Late]);
        const Symbol isImpact = (!isClear) & (late - early <= roundOff(h));
        const Symbol moves = isClear | (isImpact & !early.equals(0.0));
        Symbols next(old.begin(), search);
        for (int slot = 0; slot < size(); ++slot) {
            next[slot] = moves.choose(landed[slot], old[slot]);
        }
        next[size() + CompiledMethod::HasFailed] =
            (moves & landed[size() + CompiledMethod::HasFailed]) | old[size() + CompiledMethod::HasFailed];
        next[size() + CompiledMethod::ExtraForces] =
            old[size() + CompiledMethod::ExtraForces] + moves * landed[size() + CompiledMethod::ExtraForces];
        next[size() + CompiledMethod::Intrusion] = moves.choose(depth, 0.0);
        for (const Wall& wall : walls) {
            const Face face(wall, from, dimension());
            face.repel(next, isImpact & (face.gapOf(next) <= face.slackOf(next, h)), 1, 1 + wall.bounce);
        }

        const Symbol left = (isImpact & moves).choose(search[Left] - search[Length], search[Left]);
        next.insert(next.end(), {left, isImpact.choose(0.0, early), isImpact.choose(left, late),
                                 isImpact.choose(left, (early + late) * 0.5), search[Impacts] + isImpact,
                                 isImpact | (moves & slides) | search[HasTouched]});
        return {valueOf(next), (!(isClear | (left <= roundOff(h) * 2.0))).id()};
    }
};

} // namespace

void addContact(CompiledMethod& method, const std::vector<Wall>& walls, Contact contact) {
    ProgramBuilder builder;
    const Symbols inputs = symbolsOf(builder, programInputs());
    const Stepping stepping{builder, method, walls, inputs[input::t], inputs[input::h]};
    const Symbols from(inputs.begin(), inputs.begin() + method.layout.size());
    auto [checked, hasTouched] = contact == Contact::Swept ? stepping.swept(from) : stepping.reflected(from);
    stepping.restartMemory(checked, hasTouched, stepping.t + stepping.h, stepping.h);
    setStep(method, builder, valueOf(checked));
    method.isLinear = false;
}

Symbols supported(Symbols acceleration, const Symbols& y, const std::vector<Wall>& walls) {
    const auto dimension = static_cast<int>(acceleration.size());
    // Walls that are not at right angles undo a little of each other's work.
    for (int sweep = 0; sweep < (walls.size() > 1 ? 8 : 1); ++sweep) {
        for (const Wall& wall : walls) {
            const Face face(wall, y, dimension);
            const Symbol pressure = larger(-face.along(acceleration, 0), 0.0);
            const Symbol slack = face.slackOf(y, y[0].number(1)) * 256.0;
            // Its speed could not lift it clear of round-off.
            const Symbol rests =
                (absolute(face.gapOf(y)) <= slack) & (face.speedOf(y) * face.speedOf(y) <= pressure * slack);
            face.push(acceleration, 0, rests * pressure);
        }
    }
    return acceleration;
}

} // namespace driftlab
