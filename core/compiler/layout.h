#pragma once

#include "core/compiler/state.h"
#include "core/compiler/state_vector.h"
#include <QStringList>
#include <span>
#include <vector>

namespace driftlab {

/// Names the numbers of a state. A state has some *elements*, such as bodies, and each has the same *slots*.
/// Registers, kernels, buffers and checkpoints all follow it.
///
/// A whole state holds the motion of each element in turn, then the other slots of each in turn, and then
/// once the slots that all elements share.
class Layout {
public:
    /// The first three make up the *motion*, which is what the system's equations are about.
    enum class Role : std::uint8_t {
        Position,
        Velocity,
        Variable,
        Memory, ///< A method carries it from step to step.
        Control ///< What wraps a method, such as a tolerance, keeps it.
    };
    enum class Over : std::uint8_t { Element, Run };

    struct Field {
        QString name;
        int first = 0; ///< The slot of its first component.
        int size = 1;
        Role role = Role::Memory;
        Over over = Over::Element;

        [[nodiscard]] bool isMotion() const { return role <= Role::Variable; }
    };

    /// Each element has a position x and a velocity v.
    static Layout ofBodies(int dimension, int elements = 1);
    /// One element with these variables, in the order of `y`. `inSlots` orders them as the state does, and
    /// the first `drawn` of those are the axes of the picture.
    static Layout ofVariables(const QStringList& names, const QStringList& inSlots, int drawn);
    /// For the inputs or outputs of any program, which have no names.
    static Layout ofSlots(int dimension, int elements, int slotCount, int shared);

    /// Returns its first slot. Fields over the run come last.
    int add(QStringView name, int size, Role role, Over over = Over::Element);
    /// The same state as one element, whose slots are the numbers of a whole state.
    [[nodiscard]] Layout flattened() const;

    [[nodiscard]] const std::vector<Field>& fields() const { return fields_; }
    /// In the order of `y`.
    [[nodiscard]] std::vector<Field> motion() const;
    [[nodiscard]] std::vector<Field> fieldsOf(Role role) const;
    [[nodiscard]] QStringList namesOf(Role role) const;
    /// The variables, in the order of their slots.
    [[nodiscard]] QStringList variablesInSlots() const;
    [[nodiscard]] bool has(Role role) const;
    /// Null if there is none of that name.
    [[nodiscard]] const Field* find(QStringView name) const;
    /// The first slot of a field that it has.
    [[nodiscard]] int slotOf(QStringView name) const;
    /// The slot of each component of `y`, the whole motion of an element.
    [[nodiscard]] std::vector<int> slotsOfY() const;
    /// The name of the variable that is drawn along an axis, or else "x", "y" or "z".
    [[nodiscard]] QString axisName(int axis) const;

    [[nodiscard]] int dimension() const { return dimension_; }
    [[nodiscard]] int elements() const { return elements_; }
    /// In slots.
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] int motionSize() const { return motionSize_; }
    [[nodiscard]] int sharedSize() const { return sharedSize_; }
    /// In numbers, for all elements together.
    [[nodiscard]] qsizetype wholeSize() const {
        return qsizetype{size_ - sharedSize_} * elements_ + sharedSize_;
    }

    /// Where an element's slot lies in a whole state.
    [[nodiscard]] qsizetype indexOf(int slot, qsizetype element) const {
        const int own = size_ - sharedSize_;
        if (slot < motionSize_) {
            return element * motionSize_ + slot;
        }
        if (slot < own) {
            return qsizetype{elements_} * motionSize_ + element * (own - motionSize_) + slot - motionSize_;
        }
        return qsizetype{elements_} * own + slot - own;
    }
    /// The first number of a field in a whole state.
    [[nodiscard]] double valueIn(const StateVector& state, QStringView name) const {
        return state[indexOf(slotOf(name), 0)];
    }

    /// Of each slot, over all elements.
    [[nodiscard]] QList<double> sumsIn(const StateVector& state) const;

    /// Copies a slot of every element from a whole state into a column, and the reverse.
    template <typename Real>
    void readColumn(const StateVector& state, int slot, Real* column) const {
        Q_ASSERT(state.size() == wholeSize());
        const qsizetype stride = indexOf(slot, 1) - indexOf(slot, 0);
        const double* first = &state[indexOf(slot, 0)];
        for (qsizetype element = 0; element < elements_; ++element) {
            column[element] = static_cast<Real>(first[element * stride]);
        }
    }
    template <typename Real>
    void writeColumn(const Real* column, int slot, StateVector& state) const {
        Q_ASSERT(state.size() == wholeSize());
        const qsizetype stride = indexOf(slot, 1) - indexOf(slot, 0);
        double* first = &state[indexOf(slot, 0)];
        for (qsizetype element = 0; element < elements_; ++element) {
            first[element * stride] = column[element];
        }
    }

    /// Of all elements.
    [[nodiscard]] State motionOf(const StateVector& values) const {
        return motionIn(values, dimension_, qsizetype{motionSize_} * elements_ - qsizetype{2} * dimension_);
    }
    /// One element's part of a motion.
    [[nodiscard]] State elementOf(const State& all, qsizetype element) const {
        return elements_ > 1 ? bodyOf(all, element, dimension_) : all;
    }

    static State motionIn(const StateVector& values, int dimension, qsizetype restSize = 0);
    static StateVector vectorOf(const State& motion, int dimension);

private:
    Layout(int dimension, int elements, int motionSize)
        : dimension_(dimension), elements_(elements), motionSize_(motionSize), size_(motionSize) {}

    std::vector<Field> fields_;
    int dimension_;
    int elements_;
    int motionSize_;
    int size_;
    int sharedSize_ = 0;
};

/// Whether no number is larger than `limit`, or NaN.
inline bool isWithin(const StateVector& state, double limit) {
    return std::ranges::all_of(state, [limit](double value) { return std::abs(value) <= limit; });
}

} // namespace driftlab
