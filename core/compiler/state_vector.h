#pragma once

#include <QList>
#include <algorithm>
#include <array>

namespace driftlab {

constexpr qsizetype inlineSlots = 6;

/// All the numbers that a method carries from one step to the next, in the order of a Layout. Those of
/// one body need no allocation. More are shared between copies until one is written to, since a frame of many
/// bodies is handed on a dozen times.
class StateVector {
public:
    using value_type = double; // NOLINT(readability-identifier-naming)

    StateVector() = default;
    explicit StateVector(qsizetype size, double value = 0) { resize(size, value); }
    StateVector(std::initializer_list<double> values) : StateVector(values.begin(), values.end()) {}
    template <std::forward_iterator Iterator>
    StateVector(Iterator first, Iterator last) : StateVector(std::distance(first, last)) {
        std::copy(first, last, begin());
    }

    [[nodiscard]] qsizetype size() const { return many_.isEmpty() ? fewSize_ : many_.size(); }
    [[nodiscard]] bool empty() const { return size() == 0; }

    [[nodiscard]] const double* begin() const { return many_.isEmpty() ? few_.data() : many_.constData(); }
    double* begin() { return many_.isEmpty() ? few_.data() : many_.data(); }
    [[nodiscard]] const double* end() const { return begin() + size(); }
    double* end() { return begin() + size(); }

    const double& operator[](qsizetype index) const {
        Q_ASSERT(index >= 0 && index < size());
        return begin()[index];
    }
    double& operator[](qsizetype index) {
        Q_ASSERT(index >= 0 && index < size());
        return begin()[index];
    }
    [[nodiscard]] double back() const { return (*this)[size() - 1]; }
    double& back() { return (*this)[size() - 1]; }

    /// New slots get `value`.
    void resize(qsizetype size, double value = 0) {
        // Resizing would copy numbers that are shared.
        if (size == this->size()) {
            return;
        }
        if (size > inlineSlots) {
            if (many_.isEmpty()) {
                many_.reserve(size);
                std::copy_n(few_.begin(), std::exchange(fewSize_, 0), std::back_inserter(many_));
            }
            many_.resize(size, value);
            return;
        }
        const qsizetype kept = std::min(size, this->size());
        std::copy_n(many_.cbegin(), many_.isEmpty() ? 0 : kept, few_.begin());
        std::fill(few_.begin() + kept, few_.end(), value);
        many_ = {};
        fewSize_ = size;
    }
    void append(double value) { resize(size() + 1, value); }

    bool operator==(const StateVector& other) const { return std::ranges::equal(*this, other); }

private:
    std::array<double, inlineSlots> few_{};
    qsizetype fewSize_ = 0;
    QList<double> many_; ///< Empty unless there are more than `inlineSlots`.
};

} // namespace driftlab
