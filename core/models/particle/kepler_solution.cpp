#include "core/models/particle/kepler_solution.h"

#include "core/base/numbers.h"
#include "core/base/words.h"

#include <numbers>

namespace driftlab {
namespace {

constexpr double twoPi = 2 * std::numbers::pi;
constexpr double leastRadius = 1e-100;

/// A rounder orbit has no long axis to speak of.
constexpr double leastEccentricity = 0.01;

/// c₂(z) = (1 − cos √z)/z and c₃(z) = (√z − sin √z)/√z³, continued to z ≤ 0.
std::pair<double, double> stumpff(double z) {
    if (std::abs(z) < 1) {
        double c2 = 1;
        double c3 = 1;
        for (int n = 20; n >= 4; n -= 2) {
            c2 = 1 - z * c2 / ((n - 1) * n);
            c3 = 1 - z * c3 / (n * (n + 1));
        }
        return {c2 / 2, c3 / 6};
    }
    const double root = std::sqrt(std::abs(z));
    if (z > 0) {
        return {(1 - std::cos(root)) / z, (root - std::sin(root)) / (root * z)};
    }
    return {(1 - std::cosh(root)) / z, (root - std::sinh(root)) / (root * z)};
}

} // namespace

KeplerSolution::KeplerSolution(const State& initial, double gm)
    : Solution(initial), gm_(gm), rootGm_(std::sqrt(gm)), radius_(glm::length(initial.x)),
      sigma_(glm::dot(initial.x, initial.v) / rootGm_),
      alpha_(2 / radius_ - glm::dot(initial.v, initial.v) / gm),
      momentum_(glm::length(glm::cross(initial.x, initial.v))) {
    if (radius_ < leastRadius) {
        throw SceneError({SceneError::Section::System, "position"},
                         Tr::tr("an orbit cannot start at the centre, where the force is infinite; give "
                                "`position` a distance from it"));
    }
    const bool straight = momentum_ <= 1e-15 * radius_ * glm::length(initial.v);
    if (const std::optional<double> pass = anomalyOfNextPass(); pass && straight) {
        momentum_ = 0;
        collisionTime_ = atAnomaly(*pass).time;
    }
}

// Lagrange's coefficients: x = f x₀ + g v₀ and v = f′ x₀ + g′ v₀.
KeplerSolution::Point KeplerSolution::atAnomaly(double chi) const {
    const double z = alpha_ * chi * chi;
    const auto [c2, c3] = stumpff(z);
    const double u1 = chi * (1 - z * c3);
    const double u2 = chi * chi * c2;
    const double radius = radius_ * (1 - z * c2) + sigma_ * u1 + u2;
    const double g = (radius_ * u1 + sigma_ * u2) / rootGm_;
    const auto& [x, v, rest] = initial();
    return {g + chi * chi * chi * c3 / rootGm_,
            radius,
            {(1 - u2 / radius_) * x + g * v, -rootGm_ * u1 / (radius * radius_) * x + (1 - u2 / radius) * v}};
}

// Time only grows with χ, so Newton's method is safe inside a bracket that it halves whenever it strays.
double KeplerSolution::anomalyAt(double time) const {
    double low = 0;
    double high = alpha_ > 0 ? fullTurn() : std::min(std::sqrt(radius_), 1 / std::sqrt(std::abs(alpha_)));
    while (alpha_ <= 0 && high > 0 && atAnomaly(high).time < time) {
        low = high;
        high *= 2;
    }
    double chi = std::clamp(rootGm_ * time * (alpha_ > 0 ? alpha_ : 1 / radius_), low, high);
    for (int iteration = 0; iteration < 200; ++iteration) {
        const Point point = atAnomaly(chi);
        const double correction = (time - point.time) * rootGm_ / point.radius;
        if (std::abs(correction) <= 1e-11 * chi) {
            return chi + correction;
        }
        (point.time < time ? low : high) = chi;
        chi = chi + correction > low && chi + correction < high ? chi + correction : (low + high) / 2;
    }
    return chi;
}

double KeplerSolution::fullTurn() const {
    return twoPi / std::sqrt(alpha_);
}

// With E the eccentric anomaly, e sin E = σ√α and e cos E = 1 − αr; the pass is at E = 0, and χ = ΔE/√α.
std::optional<double> KeplerSolution::anomalyOfNextPass() const {
    const double root = std::sqrt(std::abs(alpha_));
    if (alpha_ > 0) {
        const double anomaly = std::atan2(sigma_ * root, 1 - alpha_ * radius_);
        return (anomaly < 0 ? -anomaly : twoPi - anomaly) / root;
    }
    if (sigma_ > 0) {
        return std::nullopt;
    }
    const double eccentricity = std::hypot(1, root * momentum_ / rootGm_);
    return alpha_ == 0 ? -sigma_ : std::asinh(-sigma_ * root / eccentricity) / root;
}

std::optional<State> KeplerSolution::at(double time) const {
    if (collisionTime_ && time >= *collisionTime_) {
        return std::nullopt;
    }
    const State state = atAnomaly(anomalyAt(alpha_ > 0 ? std::fmod(time, period()) : time)).state;
    return isWithin(state, divergenceLimit(Precision::Float64)) ? std::optional(state) : std::nullopt;
}

std::optional<State> KeplerSolution::flow(const State& from, double /*time*/, double duration) const {
    return glm::length(from.x) >= leastRadius ? KeplerSolution(from, gm_).at(duration) : std::nullopt;
}

/// The Laplace-Runge-Lenz vector over gm. It points to the closest approach.
Vector KeplerSolution::eccentricityOf(const State& state) const {
    return glm::cross(state.v, glm::cross(state.x, state.v)) / gm_ - glm::normalize(state.x);
}

Deviation KeplerSolution::compare(const State& state, const State& truth) const {
    Deviation deviation;
    if (const double alpha = 2 / glm::length(state.x) - glm::dot(state.v, state.v) / gm_;
        alpha > 0 && alpha_ > 0) {
        deviation.amplitude = alpha_ / alpha - 1;
    }
    if (momentum_ == 0) {
        return deviation;
    }
    const Vector normal = glm::cross(initial().x, initial().v) / momentum_;
    const auto angle = [&](const Vector& from, const Vector& to) {
        return std::atan2(glm::dot(glm::cross(from, to), normal), glm::dot(from, to));
    };
    deviation.phase = angle(truth.x, state.x);
    deviation.angularMomentum = glm::dot(glm::cross(state.x, state.v), normal);
    if (const Vector axis = eccentricityOf(initial()); glm::length(axis) >= leastEccentricity) {
        deviation.precession = angle(axis, eccentricityOf(state));
    }
    return deviation;
}

double KeplerSolution::period() const {
    const double size = alpha_ > 0 ? 1 / alpha_ : radius_;
    return twoPi * size * std::sqrt(size) / rootGm_;
}

// Even steps in χ, unlike even steps in time, crowd where the path bends most.
std::vector<State> KeplerSolution::outline() const {
    const bool closes = alpha_ * radius_ > 0.1;
    const double farthest = closes ? 2 / alpha_ * 1.01 : 4 * radius_;
    const double reach = closes ? fullTurn() : 8 * std::sqrt(radius_ / std::max(1.0, -alpha_ * radius_));
    std::vector<State> states{initial()};
    for (int i = 1; i <= outlinePoints; ++i) {
        const Point point = atAnomaly(reach * i / outlinePoints);
        if (!(point.radius <= farthest && point.radius > 0) ||
            (collisionTime_ && point.time >= *collisionTime_)) {
            break;
        }
        states.push_back(point.state);
    }
    return states;
}

QString KeplerSolution::warning(double frame, int substeps) const {
    if (collisionTime_) {
        return Tr::tr("The body hits the centre at t = %1. No step can resolve that pass.")
            .arg(readableText(*collisionTime_, 3));
    }
    if (!anomalyOfNextPass()) {
        return {};
    }
    // At the closest point the body turns through a radian in r/v = r²/|x × v|.
    const double semiLatus = momentum_ * momentum_ / (rootGm_ * rootGm_);
    const double closest = semiLatus / (1 + std::sqrt(std::max(0.0, 1 - alpha_ * semiLatus)));
    const double needed = std::ceil(frame * momentum_ / (closest * closest));
    if (needed <= substeps) {
        return {};
    }
    const QString cause =
        Tr::tr("The step cannot resolve the pass at r = %1: it moves the body farther than that.")
            .arg(readableText(closest, 2));
    return cause + u' ' +
           (needed <= maxSubsteps ? Tr::tr("Use well over %1 substeps.").arg(needed)
                                  : Tr::tr("Shorten the frame."));
}

} // namespace driftlab
