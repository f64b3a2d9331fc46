#include "core/diagnosis/code/force_faults.h"

#include "core/base/words.h"

#include <cmath>

namespace driftlab::code {
namespace {

/// How the force at some places, or at some velocities, stands to them.
struct Tally {
    int along = 0;
    int against = 0;
    int equal = 0; ///< The force has the same size along every axis.
    int even = 0;  ///< It is the same when the place or the velocity is turned round.
    int negative = 0;
    int samples = 0;
};

/// At this velocity and an ordinary place, or at this place and at rest.
std::vector<double> forceWith(const Motion& motion, bool isVelocity, const std::vector<double>& point,
                              double t = 0) {
    QHash<Term, double> values{{motion.t, t}};
    for (std::size_t axis = 0; axis < motion.axes; ++axis) {
        values[motion.positions()[axis].symbol] =
            isVelocity ? 0.9 + 0.3 * static_cast<double>(axis) : point[axis];
        values[motion.velocities()[axis].symbol] = isVelocity ? point[axis] : 0;
    }
    std::vector<double> force;
    std::ranges::transform(motion.force(), std::back_inserter(force),
                           [value = Evaluation(values)](Term rate) mutable { return value(rate); });
    return force;
}

/// In the plane or in space, it is a multiple of the size of their start.
std::vector<double> pointFor(std::span<const Motion::Variable> variables, double scale) {
    double size = 0;
    for (const Motion::Variable& variable : variables) {
        size = std::max(size, variable.start == nullptr ? 0 : std::abs(variable.start->value.value_or(0)));
    }
    std::vector<double> point(variables.size());
    for (std::size_t axis = 0; axis < point.size(); ++axis) {
        point[axis] = (size == 0 || point.size() == 1 ? 1 : size) * scale *
                      std::cos(2.1 * static_cast<double>(axis) * (1 + scale));
    }
    return point;
}

/// Of the part that is there because of the position, or of the velocity.
Tally tallyOf(const Motion& motion, bool isOfVelocity) {
    const std::vector<double> origin(motion.axes, 0);
    const std::vector<double> rest = forceWith(motion, isOfVelocity, origin);
    Tally tally;
    for (const double scale : {0.03, -0.4, 0.7, -1.0, 1.0, -0.03, 3.0, -3.0}) {
        const std::vector<double> point =
            pointFor(isOfVelocity ? motion.velocities() : motion.positions(), scale);
        std::vector<double> turned;
        std::ranges::transform(point, std::back_inserter(turned), std::negate());
        const std::vector<double> force = forceWith(motion, isOfVelocity, point);
        double along = 0;
        for (std::size_t axis = 0; axis < motion.axes; ++axis) {
            along += (force[axis] - (std::isfinite(rest[axis]) ? rest[axis] : 0)) * point[axis];
        }
        // A factor that changes with time may well change its sign.
        const double change = force[0] - rest[0];
        const double later =
            forceWith(motion, isOfVelocity, point, 1.3)[0] - forceWith(motion, isOfVelocity, origin, 1.3)[0];
        tally.along += int{along > 0 && !(std::abs(later - change) > 1e-6 * std::abs(change))};
        tally.against += int{along < 0};
        tally.equal += int{force.size() > 1 && force[0] != 0 &&
                           std::ranges::count(force, force[0]) == std::ssize(force)};
        tally.even += int{force == forceWith(motion, isOfVelocity, turned) && force != rest};
        tally.negative += int{change < 0};
        ++tally.samples;
    }
    return tally;
}

/// Whether what pushes the body outward nearby pulls it back far away, as in a double well or Van der Pol's
/// oscillator. A sine does that whichever sign it has, so it shows nothing.
bool turnsFarAway(const Motion& motion, bool isOfVelocity) {
    const auto hasSine = [](Term part) {
        return part->varies && part->is(Op::Call) && (part->name == u"sin" || part->name == u"cos");
    };
    if (!isOfVelocity && std::ranges::any_of(nodesOf(motion.force()), hasSine)) {
        return false;
    }
    return std::ranges::any_of(std::array{13.0, 470.0, 5e4}, [&](double far) {
        QHash<Term, double> values{{motion.t, 0}};
        std::ranges::for_each(motion.velocities(),
                              [&](const Motion::Variable& each) { values[each.symbol] = 0; });
        std::ranges::for_each(motion.positions(),
                              [&](const Motion::Variable& each) { values[each.symbol] = far; });
        const double before = isOfVelocity ? Evaluation(values)(motion.force()[0]) : 0;
        values[motion.velocities()[0].symbol] = isOfVelocity ? far : 0;
        return Evaluation(values)(motion.force()[0]) < before;
    });
}

/// Whether the force grows along one axis by itself, which the other axes can outweigh in a tally.
bool pushesAlongAnAxis(const Motion& motion, bool isOfVelocity) {
    const std::vector<double> rest = forceWith(motion, isOfVelocity, std::vector<double>(motion.axes, 0));
    for (std::size_t axis = 0; axis < motion.axes && motion.axes > 1; ++axis) {
        std::vector<double> point(motion.axes, 0);
        point[axis] = 0.7;
        if (forceWith(motion, isOfVelocity, point)[axis] > (std::isfinite(rest[axis]) ? rest[axis] : 0)) {
            return true;
        }
    }
    return false;
}

bool isAboutVelocity(ForceFault fault) {
    return fault == ForceFault::DragPushes || fault == ForceFault::DragHasNoDirection;
}

} // namespace

ForceFault faultOfForce(const Motion& motion) {
    if (motion.axes == 0 || motion.axes > 3 || !motion.hasOwnForce()) {
        return ForceFault::None;
    }
    const Tally place = tallyOf(motion, false);
    const Tally speed = tallyOf(motion, true);
    // Gravity that weakens with height also grows along the position, but it does not turn round with it.
    const bool isCentred = std::ranges::all_of(motion.force(), [&](Term rate) {
        QHash<Term, double> rest{{motion.t, 0}};
        std::ranges::for_each(motion.state, [&](const Motion::Variable& each) { rest[each.symbol] = 0; });
        const double value = Evaluation(rest)(rate);
        return value == 0 || !std::isfinite(value) || reads(rate, motion.t);
    });
    if (motion.forceReads(motion.positions()) && place.equal == place.samples &&
        !motion.state[1].name.contains("[1].")) {
        return ForceFault::NoDirection;
    }
    // One that changes with the time, or acts only within some reach, is no spring and no gravity.
    const bool isPlain = std::ranges::none_of(nodesOf(motion.force()), [&](Term part) {
        return part == motion.t || (part->is(Op::Choice) && motion.axes > 1);
    });
    if (place.along == place.samples && isCentred && isPlain && !turnsFarAway(motion, false)) {
        return ForceFault::Repels;
    }
    if (speed.along == speed.samples && !turnsFarAway(motion, true)) {
        return ForceFault::DragPushes;
    }
    // A body that only falls never turns round, so the sign of its drag can be written in.
    const bool turnsRound =
        (place.against == place.samples && speed.negative == speed.samples) || !motion.launches.empty();
    return speed.even == speed.samples && turnsRound && motion.axes == 1 ? ForceFault::DragHasNoDirection
                                                                         : ForceFault::None;
}

bool turnsVelocity(const Motion& motion) {
    if (motion.axes < 2 || motion.axes > 3) {
        return false;
    }
    const std::vector<double> rest = forceWith(motion, true, std::vector<double>(motion.axes, 0));
    std::vector<double> velocity(motion.axes, 0);
    velocity[0] = 0.7;
    const std::vector<double> force = forceWith(motion, true, velocity);
    return !(force[0] < rest[0]) || force[1] != rest[1];
}

bool onlyTurnsVelocity(const Motion& motion) {
    if (!turnsVelocity(motion)) {
        return false;
    }
    const std::vector<double> velocity{0.7, -0.4, 0.9};
    const std::vector<double> rest = forceWith(motion, true, {0, 0, 0});
    const std::vector<double> force = forceWith(motion, true, velocity);
    double along = 0;
    double size = 0;
    for (std::size_t axis = 0; axis < motion.axes; ++axis) {
        along += (force[axis] - rest[axis]) * velocity[axis];
        size += std::abs(force[axis] - rest[axis]);
    }
    return std::abs(along) < 1e-9 * size;
}

bool isRestoring(const Motion& motion, ForceFault fault) {
    if (pushesAlongAnAxis(motion, isAboutVelocity(fault))) {
        return false;
    }
    const Tally tally = tallyOf(motion, isAboutVelocity(fault));
    return tally.against == tally.samples;
}

int lineOfForce(const Motion& motion, ForceFault fault) {
    const Motion::Variable& last = motion.state.back();
    const Term cause = (isAboutVelocity(fault) ? last : motion.state[0]).symbol;
    for (const Turn::Assignment& assignment : motion.turn.assignments) {
        const bool isDrift = std::ranges::any_of(motion.positions(), [&](const Motion::Variable& each) {
            return std::ranges::count(assignment.after, each.smooth) > 0;
        });
        if (isAboutVelocity(fault) && !isDrift && std::ranges::any_of(assignment.after, [&](Term term) {
                return !term->isLeaf() && reads(term, cause) && reads(last.smooth, term);
            })) {
            return assignment.place.line;
        }
    }
    return motion.lineOf(motion.state[motion.axes].smooth);
}

QString causeOf(ForceFault fault) {
    Q_ASSERT(fault != ForceFault::None);
    return std::array{Tr::tr("The force repels: it points away from the origin. If it "
                             "is meant to attract, the sign in %1 is wrong."),
                      Tr::tr("The force grows along the velocity, so it speeds the body up. If it is meant "
                             "as drag, the sign in %1 is wrong."),
                      Tr::tr("The force has no direction: %1 adds the same number to every component. "
                             "Multiply its size by the unit vector that it acts along."),
                      Tr::tr("The drag in %1 has no direction: it is the same when the body turns round, and "
                             "then speeds it up. Write `v*abs(v)` for `v*v`.")}
        .at(static_cast<std::size_t>(fault) - 1);
}

} // namespace driftlab::code
