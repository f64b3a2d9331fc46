#include "core/diagnosis/homework/budget.h"

namespace driftlab {

void Budget::spend(qint64 work) {
    if (isCancelled_ && isCancelled_()) {
        throw Cancelled();
    }
    const qint64 spent = spent_ += work;
    if (spent > limit_ && !isExempt_) {
        hasRunOut_ = true;
        throw OutOfBudget();
    }
    // A usual table is answered before the first report.
    constexpr qint64 quietWork = usual / 2;
    if (onProgress_ && spent > quietWork) {
        const auto percent = static_cast<int>(10 * std::min<qint64>(10 * spent / limit_, 9));
        if (int told = percentTold_; percent > told && percentTold_.compare_exchange_strong(told, percent)) {
            onProgress_(percent);
        }
    }
}

Budget::Exemption::Exemption(Budget& budget, qint64 expectedWork)
    : budget_(budget), left_(budget.left()), wasExempt_(std::exchange(budget.isExempt_, true)) {
    budget_.limit_ += expectedWork;
}

Budget::Exemption::~Exemption() {
    budget_.limit_ = budget_.spent_ + left_;
    budget_.isExempt_ = wasExempt_;
}

} // namespace driftlab
