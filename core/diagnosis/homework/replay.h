#pragma once

#include "core/diagnosis/homework/budget.h"
#include "core/diagnosis/tables/recording.h"
#include "core/experiment/pane.h"

#include <variant>

namespace driftlab {

using StepCounts = std::shared_ptr<const std::vector<qint64>>;

inline StepCounts shareCounts(std::vector<qint64> counts) {
    return std::make_shared<const std::vector<qint64>>(std::move(counts));
}

/// At which steps a program wrote its rows.
struct RowSchedule {
    StepCounts counts; ///< Row i comes `lead` + `stride` × counts[i] steps after the start.
    qint64 stride = 1;
    qint64 lead = 0;
    /// If not, the steps divide each interval of the time column, and `h` is the unit of that column.
    bool isEven = true;
    double h = 0;
    double startTime = 0;
    bool hasExactTimes = false; ///< Uneven steps get no allowance for the rounding of the time column.

    [[nodiscard]] qint64 stepOf(std::size_t row) const { return lead + stride * (*counts)[row]; }
};

/// A program that may have written a recording.
struct Simulation {
    const Pane* pane = nullptr;
    const Program* beforeStart = nullptr; ///< Changes the start once, if there is one.
    std::vector<double> parameters;
    State start;
    RowSchedule rows;
    qint64 restartEvery = 0; ///< Steps; 0 is never.
    Precision precision = Precision::Float64;
    int refinement = 1; ///< Each step is taken in so many parts, to come nearer to the true motion.

    /// Of one run as far as that row, in a Budget's unit.
    [[nodiscard]] qint64 workUpTo(std::size_t row) const;
};

/// Whether each row is predicted from the start, or from the row before it.
enum class Pace : std::uint8_t { WholeRun, StepByStep };

/// Going step by step takes rows that hold the whole state, and a method without memory.
bool canGoStepByStep(const Simulation& simulation, const Recording& recording);

/// Runs a simulation from row to row. All that it is given must outlive it.
class Replay {
public:
    /// Makes a twin, whose gap from the undisturbed run shows how much some doubt matters.
    struct Disturbance {
        Precision arithmetic = Precision::Float64;
        /// Unless 0, the start changes in its last bits. In float32 the step and parameters do too.
        std::uint32_t seed = 0;
        std::optional<int> role; ///< The values of this column move to the ends of their rounding.
    };

    Replay(const Simulation& simulation, const Recording& recording, Pace pace,
           const Disturbance& disturbance, Budget& budget);

    /// The state at the first row, and then at each other in turn, by slot. It lasts until the next call.
    const double* next();
    [[nodiscard]] bool hasDiverged() const;
    /// Since the start, the last restart, or step by step, the last row.
    [[nodiscard]] qint64 stepsTaken() const { return stepsTaken_; }

private:
    [[nodiscard]] double nudged(double value, std::uint32_t salt) const;
    [[nodiscard]] double timeAt(std::size_t row) const;
    void setStep(double h);
    void restart();
    void startFrom(const StateVector& motion);
    void adoptRow(std::size_t row);
    void step();
    void pay(qint64 work);

    const Simulation& simulation_;
    const Recording& recording_;
    Pace pace_;
    Disturbance disturbance_;
    Budget& budget_;
    qint64 stepWork_;
    qint64 unpaidWork_ = 0;
    std::vector<double> parameters_;
    std::variant<Interpreter<double>, Interpreter<float>> rule_;
    StateVector state_;
    StateVector next_;
    double h_ = 0;
    double time_ = 0;
    std::size_t row_ = 0;
    qint64 step_ = 0;
    qint64 sinceRestart_ = 0;
    qint64 stepsTaken_ = 0;
};

} // namespace driftlab
