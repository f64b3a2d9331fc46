#pragma once

#include "core/compiler/state.h"

#include <QString>

#include "core/compiler/state_vector.h"
#include <algorithm>
#include <span>
#include <vector>

namespace driftlab {

/// Names the parts of a state vector: x, then v, then the method's memory. Registers, kernels, particle
/// buffers and checkpoints all follow it.
class Layout {
public:
    struct Field {
        QString name;
        int first = 0; ///< The slot of its first component.
        int size = 1;
    };

    /// The field v includes a State's `rest`. With several bodies, the fields are those of each.
    explicit Layout(int dimension, int restSize = 0, int bodies = 1) : coupling_(bodies) {
        add("x", dimension);
        add("v", dimension + restSize);
    }
    void add(const QString& name, int size) {
        fields_.push_back({name, size_, size});
        size_ += size;
    }

    [[nodiscard]] const std::vector<Field>& fields() const { return fields_; }
    [[nodiscard]] std::span<const Field> memory() const { return std::span(fields_).subspan(2); }
    [[nodiscard]] int size() const { return size_; }
    /// Of all bodies together.
    [[nodiscard]] qsizetype wholeSize() const { return qsizetype{size_} * coupling_; }
    [[nodiscard]] int dimension() const { return fields_.front().size; }
    /// Without the memory.
    [[nodiscard]] int motionSize() const { return dimension() + fields_[1].size; }
    [[nodiscard]] int restSize() const { return motionSize() - 2 * dimension(); }
    [[nodiscard]] bool hasMemory() const { return size_ > motionSize(); }

    [[nodiscard]] State motionOf(const StateVector& values) const {
        return motionIn(values, dimension(), restSize() + qsizetype{motionSize()} * (coupling_ - 1));
    }

    static State motionIn(const StateVector& values, int dimension, qsizetype restSize = 0) {
        const double* rest = values.begin() + qsizetype{2} * dimension;
        State state{.rest = QList<double>(rest, rest + restSize)};
        for (int i = 0; i < dimension; ++i) {
            state.x[i] = values[i];
            state.v[i] = values[dimension + i];
        }
        return state;
    }
    /// Without memory.
    static StateVector vectorOf(const State& state, int dimension) {
        StateVector values(qsizetype{2} * dimension + state.rest.size());
        for (int i = 0; i < dimension; ++i) {
            values[i] = state.x[i];
            values[dimension + i] = state.v[i];
        }
        std::ranges::copy(state.rest, values.end() - state.rest.size());
        return values;
    }

private:
    std::vector<Field> fields_;
    int size_ = 0;
    int coupling_;
};

/// Whether no number is larger than `limit`, or NaN.
inline bool isWithin(const StateVector& state, double limit) {
    return std::ranges::all_of(state, [limit](double value) { return std::abs(value) <= limit; });
}

} // namespace driftlab
