#pragma once

#include "core/devices/device.h"

#include <atomic>

namespace driftlab {

/// Thrown out of a search that has spent its budget.
class OutOfBudget : public std::exception {};

/// Takes the percentage of the budget that is spent. It is called on any thread, and only in a long check.
using OnProgress = std::function<void(int)>;

/// The work that checking one run may take, in instructions of the interpreter. Unlike a time, that gives a
/// slow computer the same verdicts as a fast one. Threads may share it.
class Budget {
public:
    /// For every 10,000 rows or part of them, up to ten times as much.
    static constexpr qint64 usual = 1'000'000'000;
    static qint64 limitFor(std::size_t rows) {
        return usual * std::clamp<qint64>((static_cast<qint64>(rows) + 9999) / 10'000, 1, 10);
    }

    explicit Budget(IsCancelled isCancelled = {}, OnProgress onProgress = {}, qint64 limit = usual)
        : isCancelled_(std::move(isCancelled)), onProgress_(std::move(onProgress)), stated_(limit),
          limit_(limit) {}

    /// Throws Cancelled or OutOfBudget.
    void spend(qint64 work);
    [[nodiscard]] qint64 stated() const { return stated_; }
    /// Whether some work has been refused.
    [[nodiscard]] bool hasRunOut() const { return hasRunOut_; }
    [[nodiscard]] qint64 left() const { return std::max<qint64>(limit_ - spent_, 0); }

    /// While one exists, work is free. It is for a pass over the rows without which there is no answer, and
    /// is made while no other thread spends.
    class Exemption {
    public:
        Exemption(Budget& budget, qint64 expectedWork);
        Q_DISABLE_COPY_MOVE(Exemption)
        ~Exemption();

    private:
        Budget& budget_;
        qint64 left_;
        bool wasExempt_;
    };

private:
    IsCancelled isCancelled_;
    OnProgress onProgress_;
    qint64 stated_;
    qint64 limit_; ///< The stated limit, plus the work that was exempt.
    bool isExempt_ = false;
    std::atomic<bool> hasRunOut_ = false;
    std::atomic<qint64> spent_ = 0;
    std::atomic<int> percentTold_ = 0;
};

} // namespace driftlab
