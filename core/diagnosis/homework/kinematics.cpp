#include "core/diagnosis/homework/kinematics.h"

#include "core/base/least_squares.h"
#include "core/base/numbers.h"
#include "core/compiler/compiler.h"
#include "core/compiler/interpreter.h"

#include <numeric>

namespace driftlab {
namespace {

constexpr std::size_t mostPoints = 48;

Vector withoutNaN(const Vector& vector, const Vector& otherwise) {
    return glm::mix(vector, otherwise, glm::isnan(vector));
}

double normOf(const std::vector<double>& values) {
    return std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0));
}

} // namespace

Kinematics::Kinematics(const Recording& recording, const std::vector<double>& times, int dimension) {
    const auto positionAt = [&](std::size_t row) {
        return withoutNaN(recording.stateAt(row, dimension).x, Vector(0));
    };
    const Recording::Column& column = recording.columns.at(recording.stateRoles.front());
    std::size_t rows = 0;
    while (rows < std::min<std::size_t>(times.size(), 20'000) && std::abs(column.values[rows]) < 1e30) {
        ++rows;
    }
    // Rows are taken further apart until the path's bend stands out from the rounding.
    for (std::size_t lag = 1; 2 * lag < rows; lag *= 2) {
        points_.clear();
        double bend = 0;
        double rounding = 0;
        for (std::size_t row = lag; row + lag < rows && points_.size() < mostPoints; row += lag) {
            const double before = times[row] - times[row - lag];
            const double after = times[row + lag] - times[row];
            const Vector in = (positionAt(row) - positionAt(row - lag)) / before;
            const Vector out = (positionAt(row + lag) - positionAt(row)) / after;
            if (before > 0 && after > 0) {
                points_.push_back({positionAt(row), (in + out) / 2.0, (out - in) * 2.0 / (before + after),
                                   recording.stateAt(row, dimension).v});
                bend += glm::length(out - in) * after;
                rounding += column.slackOf(row) + 1e-7 * glm::length(positionAt(row));
            }
        }
        if (bend > 100 * rounding || 8 * lag > rows) {
            break;
        }
    }
    first_ = {positionAt(0), points_.empty() ? Vector(0) : points_.front().rate, Vector(0),
              recording.stateAt(0, dimension).v};
}

State Kinematics::stateAt(const Point& point, double unit) {
    return {point.x, withoutNaN(point.v, point.rate / unit)};
}

double Kinematics::unitByVelocity() const {
    double products = 0;
    double squares = 0;
    for (const Point& point : points_) {
        const Vector v = withoutNaN(point.v, Vector(0));
        products += glm::dot(point.rate, v);
        squares += glm::dot(v, v);
    }
    return products > 0 ? products / squares : notANumber;
}

double Kinematics::unitByForce(const Dynamics& dynamics, std::span<const double> parameters) const {
    const Program slope = compileSlope(dynamics);
    Interpreter<double> force(slope, parameters);
    double products = 0;
    double squares = 0;
    for (const Point& point : points_) {
        const Vector acceleration = force.step(State{point.x}, 0).v;
        products += glm::dot(point.curvature, acceleration);
        squares += glm::dot(acceleration, acceleration);
    }
    return products > 0 ? std::sqrt(products / squares) : notANumber;
}

State Kinematics::start(double unit) const {
    return stateAt(first_, unit);
}

State Kinematics::mean(double unit) const {
    State mean = start(unit);
    for (std::size_t i = 0; i < points_.size(); ++i) {
        mean = mix(mean, stateAt(points_[i], unit), 1 / static_cast<double>(i + 2));
    }
    return mean;
}

std::pair<double, double> Kinematics::sizes(double unit) const {
    double x = glm::length(first_.x);
    double v = glm::length(start(unit).v);
    for (const Point& point : points_) {
        x = std::max(x, glm::length(point.x));
        v = std::max(v, glm::length(stateAt(point, unit).v));
    }
    return {std::isnormal(x) ? x : 1, std::isnormal(v) ? v : 1};
}

std::vector<double> Kinematics::missesOf(const Program& force, std::span<const double> parameters,
                                         double unit) const {
    Interpreter<double> slope(force, parameters);
    std::vector<double> misses;
    for (const Point& point : points_) {
        const Vector miss = slope.step(stateAt(point, unit), 0).v - point.curvature / (unit * unit);
        misses.insert(misses.end(), {miss.x, miss.y, miss.z});
    }
    return misses;
}

double Kinematics::accelerationNorm(double unit) const {
    double squares = 0;
    for (const Point& point : points_) {
        squares += glm::dot(point.curvature, point.curvature);
    }
    return std::sqrt(squares) / (unit * unit);
}

std::vector<double> Kinematics::scalesOf(const Dynamics& dynamics, std::vector<double> parameters,
                                         double unit) const {
    const Program force = compileSlope(dynamics);
    const auto forces = [&] {
        Interpreter<double> slope(force, parameters);
        std::vector<double> all;
        for (const Point& point : points_) {
            const Vector acceleration = slope.step(stateAt(point, unit), 0).v;
            all.insert(all.end(), {acceleration.x, acceleration.y, acceleration.z});
        }
        return all;
    };
    const std::vector<double> before = forces();
    std::vector<double> scales;
    for (double& value : parameters) {
        const double probe = value != 0 ? 1e-3 * std::abs(value) : 1e-3;
        const double kept = std::exchange(value, value + probe);
        std::vector<double> change = forces();
        value = kept;
        std::ranges::transform(change, before, change.begin(), std::minus());
        const double scale = probe * accelerationNorm(unit) / normOf(change);
        scales.push_back(std::isnormal(scale) ? scale : 1e3 * probe);
    }
    return scales;
}

double Kinematics::fitForce(const Dynamics& dynamics, std::vector<double>& parameters,
                            const std::vector<int>& fitted, double unit) const {
    const Program force = compileSlope(dynamics);
    const std::vector<double> allScales = scalesOf(dynamics, parameters, unit);
    std::vector<double> guess;
    std::vector<double> scales;
    for (const int index : fitted) {
        guess.push_back(parameters[index]);
        scales.push_back(allScales[index]);
    }
    const double whole = accelerationNorm(unit);
    const auto residualsAt = [&](std::span<const double> values) {
        for (std::size_t i = 0; i < fitted.size(); ++i) {
            parameters[fitted[i]] = values[i];
        }
        std::vector<double> misses = missesOf(force, parameters, unit);
        for (double& miss : misses) {
            miss /= whole > 0 ? 1e-6 * whole : 1e-6;
        }
        return misses;
    };
    const double left = 1e-6 * normOf(residualsAt(fitLeastSquares(residualsAt, guess, scales).values));
    return std::isfinite(left) ? left : 1;
}

} // namespace driftlab
