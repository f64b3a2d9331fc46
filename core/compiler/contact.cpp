#include "core/compiler/contact.h"

#include "core/compiler/half_spaces.h"

namespace driftlab {
namespace {

/// A step that is still inside a wall after being mirrored in each so often is put on the nearest face.
constexpr int mostMirrorRounds = 32;
constexpr int mirrorRoundsOfBodies = 3;
/// After this many impacts in a swept step, bounces that are dying away end, and the body slides.
constexpr int fewImpacts = 6;
/// Between walls that face each other a swept step follows this many, and is then mirrored. A ball meets a
/// wedge of 3° about as often.
constexpr int manyImpacts = 64;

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
        if (wall.period > 0) {
            const Symbol turns = (gapOf(state) + wall.thickness.value() / 2) * (1 / wall.period);
            offset_ = turns.apply(Operation::Floor) * wall.period;
        } else if (wall.thickness) {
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
                        absolute(offset_) + glm::length(wall_.at)) *
               16.0;
    }

    [[nodiscard]] const Wall& wall() const { return wall_; }
    /// The free side, and the directions that do not lead into the wall.
    [[nodiscard]] HalfSpace places(const Symbol& applies) const {
        return {wall_.normal, side_, side_ * glm::dot(wall_.at, wall_.normal) + offset_, applies};
    }
    [[nodiscard]] HalfSpace directions(const Symbol& applies) const {
        return {wall_.normal, side_, side_.number(0), applies};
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
    Contact contact;
    Symbol t;
    Symbol h;
    Layout checks = method.checkedLayout();
    int failed = checks.slotOf(field::failed);
    int extraForces = checks.slotOf(field::extraForces);
    int intrusion = checks.slotOf(field::intrusion);
    int estimate = checks.slotOf(field::estimate); ///< It knows nothing of walls, and is dropped.

    [[nodiscard]] int size() const { return method.layout.size(); }
    /// Interacting bodies share a step, so each impact costs a search by all.
    [[nodiscard]] int mostImpacts() const {
        return builder.isCoupled() || !haveOpposingFaces() ? fewImpacts : manyImpacts;
    }
    [[nodiscard]] int dimension() const { return method.layout.dimension(); }

    [[nodiscard]] Symbols step(const Symbols& from, const Symbol& now, const Symbol& length) const {
        Symbols checked = stepFrom(builder, method.checkedStep, from, now, length);
        checked.erase(checked.begin() + estimate, checked.end());
        return checked;
    }

    void restartMemory(Symbols& state, const Symbol& applies, const Symbol& now, const Symbol& length) const {
        const Symbols fresh =
            stepFrom(builder, method.start, {state.begin(), state.begin() + size()}, now, length);
        for (int slot = method.layout.motionSize(); slot < size(); ++slot) {
            state[slot] = applies.choose(fresh[slot], state[slot]);
        }
    }

    [[nodiscard]] std::vector<Face> facesAt(const Symbols& state) const {
        std::vector<Face> faces;
        faces.reserve(walls.size());
        for (const Wall& wall : walls) {
            faces.emplace_back(wall, state, dimension());
        }
        return faces;
    }

    /// Whether leaving one wall can lead into another, as it can in a box or a sharp corner.
    [[nodiscard]] bool haveOpposingFaces() const {
        return std::ranges::any_of(walls, [&](const Wall& one) {
            return std::ranges::any_of(walls, [&](const Wall& other) {
                const double cosine = glm::dot(one.normal, other.normal);
                return &one != &other && (one.thickness ? cosine != 0 : cosine < 0);
            });
        });
    }

    /// Whether a wall acts on a state. One that has jumped right through a thin wall has not met it, unless
    /// it is swept.
    [[nodiscard]] Symbol meets(const Face& face, const Symbols& state) const {
        const std::optional<double>& thickness = face.wall().thickness;
        return thickness && contact != Contact::Swept ? !(face.gapOf(state) < -*thickness) : t.number(1);
    }

    /// Moves a state to the nearest place that some walls allow, and takes away its speed into those that it
    /// then touches. With `bounces`, some of that speed comes back.
    void confine(Symbols& state, const std::vector<Face>& faces, const Symbols& applies, bool bounces) const {
        std::vector<HalfSpace> spaces;
        Symbol isOutside = t.number(0);
        for (std::size_t i = 0; i < faces.size(); ++i) {
            spaces.push_back(faces[i].places(applies[i]));
            isOutside = (applies[i] & (faces[i].gapOf(state) < 0.0)) | isOutside;
        }
        const Symbols before = state;
        const auto velocity = before.begin() + dimension();
        std::ranges::copy(nearestWithin({before.begin(), velocity}, spaces), state.begin());

        Symbol bounce = t.number(bounces ? 1 : 0);
        for (std::size_t i = 0; i < faces.size(); ++i) {
            const Symbol touches =
                isOutside & applies[i] & (faces[i].gapOf(state) <= faces[i].slackOf(before, h));
            spaces[i] = faces[i].directions(touches);
            bounce = touches.choose(smaller(bounce, faces[i].wall().bounce), bounce);
        }
        const Symbols stopped = nearestWithin({velocity, velocity + dimension()}, spaces);
        for (int i = 0; i < dimension(); ++i) {
            state[dimension() + i] = stopped[i] + bounce * (stopped[i] - velocity[i]);
        }
    }

    /// Mirrors a checked state in each wall that it is inside, one after another. Returns whether it went
    /// deeper into any than round-off could take it.
    Symbol mirrorOnce(Outcome& outcome, const std::vector<Face>& faces) const {
        Symbol wasDeep = t.number(0);
        for (const Face& face : faces) {
            const Symbol gap = face.gapOf(outcome.first);
            const Symbol isInside = (gap < 0.0) & meets(face, outcome.first);
            wasDeep = (isInside & (gap < -face.slackOf(outcome.first, h))) | wasDeep;
            Symbol& depth = outcome.first[intrusion];
            depth = depth - isInside.choose(gap, 0.0);
            face.repel(outcome.first, isInside, 1 + face.wall().bounce, 1 + face.wall().bounce);
            outcome.second = isInside | outcome.second;
        }
        return wasDeep;
    }

    /// Takes a step that has ended inside walls out of all of them.
    [[nodiscard]] Outcome mirrored(Outcome outcome, const std::vector<Face>& faces) const {
        if (!haveOpposingFaces()) {
            mirrorOnce(outcome, faces);
            return outcome;
        }
        if (builder.isCoupled()) {
            // A loop would make all bodies wait for one another in every step.
            for (int round = 0; round < mirrorRoundsOfBodies; ++round) {
                mirrorOnce(outcome, faces);
            }
        } else {
            outcome.first.push_back(outcome.second);
            const auto round = [&](const Value& variables) {
                Outcome inner{symbolsOf(builder, variables), {builder, variables.back()}};
                const Symbol goesOn = mirrorOnce(inner, faces);
                inner.first.back() = inner.second;
                return ProgramBuilder::Round{valueOf(inner.first), goesOn.id()};
            };
            outcome.first =
                symbolsOf(builder, builder.loop(valueOf(outcome.first), mostMirrorRounds, round).values);
            outcome.second = outcome.first.back();
            outcome.first.pop_back();
        }
        Symbols applies;
        for (const Face& face : faces) {
            applies.push_back(meets(face, outcome.first));
        }
        confine(outcome.first, faces, applies, true);
        return outcome;
    }

    /// Ends a step at rest on each wall that the force brings the body back to within it. The height of the
    /// bounce that is lost counts as intrusion, so a tolerance rejects the step unless that is too low to
    /// matter.
    [[nodiscard]] Outcome settled(const Symbols& from) const {
        const Symbols landed = step(from, t, h);
        const std::vector<Face> faces = facesAt(from);
        Symbols end = landed;
        Symbols rests(faces.size(), t.number(0));
        Symbols heights = rests;
        // Sliding along one wall can press a body against another.
        for (int round = 0; round < std::min<qsizetype>(dimension(), std::ssize(faces)); ++round) {
            for (std::size_t i = 0; i < faces.size(); ++i) {
                const Symbol speed = faces[i].speedOf(from);
                const Symbol kick = speed - faces[i].speedOf(end);
                const Symbol begins = (!rests[i]) & (absolute(speed) < kick) & (faces[i].gapOf(end) < 0.0);
                heights[i] =
                    begins.choose(faces[i].gapOf(from) + speed * speed * h / (kick * 2.0), heights[i]);
                rests[i] = begins | rests[i];
            }
            end = landed;
            confine(end, faces, rests, false);
        }
        Symbol hasTouched = t.number(0);
        for (std::size_t i = 0; i < faces.size(); ++i) {
            end[intrusion] = end[intrusion] + absolute(heights[i]);
            hasTouched = rests[i] | hasTouched;
        }
        return {end, hasTouched};
    }

    [[nodiscard]] Outcome stepped(const Symbols& from) const {
        switch (contact) {
        case Contact::Swept: return swept(from);
        case Contact::Settling: return settled(from);
        default: return {step(from, t, h), t.number(0)};
        }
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
                .loop(valueOf(first), (mostImpacts() + 1) * halvings,
                      [&](const Value& variables) { return searchRound(symbolsOf(builder, variables)); })
                .values);
        const auto search = end.begin() + estimate;
        return {{end.begin(), search}, search[HasTouched]};
    }

    [[nodiscard]] ProgramBuilder::Round searchRound(const Symbols& old) const {
        const auto search = old.begin() + estimate;
        const Symbol now = t + (h - search[Left]);
        // Memory suits only the step that it was made for.
        Symbols from(old.begin(), old.begin() + size());
        restartMemory(from, (!search[Length].equals(h)) | !search[Impacts].equals(0.0), now, search[Length]);
        Symbols landed = step(from, now, search[Length]);

        const std::vector<Face> faces = facesAt(from);
        const Symbol isLast = search[Impacts].equals(static_cast<double>(mostImpacts()));
        Symbol kick = t.number(0); // What the force does to the velocity in this step.
        for (int slot = dimension(); slot < 2 * dimension(); ++slot) {
            kick = kick + absolute(landed[slot] - from[slot]);
        }
        Symbols rests;
        Symbol slides = t.number(0);
        Symbol depth = slides;
        for (const Face& face : faces) {
            const Symbol slack = face.slackOf(from, h);
            const Symbol speed = absolute(face.speedOf(from));
            // Bounces that the force keeps cutting short are dying away. Those of a fast ball in a narrow box
            // are not.
            const Symbol isPressed = speed <= kick;
            const int impactsToRest = face.wall().bounce < 1 ? fewImpacts : mostImpacts();
            const Symbol givesUp = isPressed & !(search[Impacts] < static_cast<double>(impactsToRest));
            rests.push_back(givesUp | ((face.gapOf(from) <= slack) & (speed * h <= slack)));
            const Symbol sinks = rests.back() & (face.gapOf(landed) < 0.0);
            slides = sinks | slides;
            depth = depth - (sinks & givesUp).choose(face.gapOf(landed), 0.0);
        }
        confine(landed, faces, rests, false);
        Symbol hits = t.number(0);
        for (std::size_t i = 0; i < faces.size(); ++i) {
            hits = ((faces[i].gapOf(landed) < 0.0) & !(rests[i] | isLast)) | hits;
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
        next[failed] = (moves & landed[failed]) | old[failed];
        next[extraForces] = old[extraForces] + moves * landed[extraForces];
        next[intrusion] = moves.choose(depth, 0.0);
        for (const Face& face : faces) {
            face.repel(next, isImpact & (face.gapOf(next) <= face.slackOf(next, h)), 1,
                       1 + face.wall().bounce);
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
    const Stepping stepping{builder, method, walls, contact, inputs[input::t], inputs[input::h]};
    const Symbols from(inputs.begin(), inputs.begin() + method.layout.size());
    auto [checked, hasTouched] = stepping.mirrored(stepping.stepped(from), stepping.facesAt(from));
    stepping.restartMemory(checked, hasTouched, stepping.t + stepping.h, stepping.h);
    setStep(method, builder, valueOf(checked));
    method.isLinear = false;
}

Symbol isAtWall(const Symbols& y, const std::vector<Wall>& walls, int dimension, const Symbol& time) {
    Symbol isAt = time.number(0);
    for (const Wall& wall : walls) {
        const Face face(wall, y, dimension);
        const Symbol reach = face.slackOf(y, time) * 256.0 + sumOfSizes(y, dimension, dimension) * time;
        isAt = (absolute(face.gapOf(y)) <= reach) | isAt;
    }
    return isAt;
}

Symbols supported(const Symbols& acceleration, const Symbols& y, const std::vector<Wall>& walls) {
    const auto dimension = static_cast<int>(acceleration.size());
    std::vector<HalfSpace> spaces;
    for (const Wall& wall : walls) {
        const Face face(wall, y, dimension);
        const Symbol slack = face.slackOf(y, y[0].number(1)) * 256.0;
        // Its speed could not lift it clear of round-off.
        const Symbol isSlow =
            face.speedOf(y) * face.speedOf(y) <= sumOfSizes(acceleration, 0, dimension) * slack;
        spaces.push_back(face.directions((absolute(face.gapOf(y)) <= slack) & isSlow));
    }
    return nearestWithin(acceleration, spaces);
}

} // namespace driftlab
