#include "core/compiler/layout.h"

#include <algorithm>

namespace driftlab {

Layout Layout::ofBodies(int dimension, int elements) {
    Q_ASSERT(dimension >= 1 && dimension <= 3 && elements >= 1);
    Layout layout(dimension, elements, 2 * dimension);
    layout.fields_ = {{"x", 0, dimension, Role::Position}, {"v", dimension, dimension, Role::Velocity}};
    return layout;
}

Layout Layout::ofVariables(const QStringList& names, const QStringList& inSlots, int drawn) {
    Q_ASSERT(drawn >= 1 && drawn <= 3 && names.size() == inSlots.size());
    // A State always has two vectors, so slots that no variable has fill them up. Those stay 0.
    Layout layout(drawn, 1, std::max(2 * drawn, static_cast<int>(names.size())));
    for (const QString& name : names) {
        Q_ASSERT(inSlots.contains(name));
        layout.fields_.push_back({name, static_cast<int>(inSlots.indexOf(name)), 1, Role::Variable});
    }
    return layout;
}

Layout Layout::ofSlots(int dimension, int elements, int slotCount, int shared) {
    Q_ASSERT(shared <= slotCount);
    Layout layout(dimension, elements, std::min(2 * dimension, slotCount - shared));
    layout.size_ = slotCount;
    layout.sharedSize_ = shared;
    return layout;
}

int Layout::add(QStringView name, int size, Role role, Over over) {
    Q_ASSERT(role >= Role::Memory && (over == Over::Run || sharedSize_ == 0));
    fields_.push_back({name.toString(), size_, size, role, over});
    if (over == Over::Run) {
        sharedSize_ += size;
    }
    return std::exchange(size_, size_ + size);
}

Layout Layout::flattened() const {
    Layout flat(dimension_, 1, motionSize_ * elements_);
    flat.size_ = static_cast<int>(wholeSize());
    flat.sharedSize_ = sharedSize_;
    for (int element = 0; element < elements_; ++element) {
        for (Field field : fields_) {
            if (element == 0 || field.over == Over::Element) {
                field.first = static_cast<int>(indexOf(field.first, element));
                flat.fields_.push_back(field);
            }
        }
    }
    std::ranges::stable_partition(flat.fields_, &Field::isMotion);
    return flat;
}

std::vector<Layout::Field> Layout::motion() const {
    return {fields_.begin(), std::ranges::find_if_not(fields_, &Field::isMotion)};
}

std::vector<Layout::Field> Layout::fieldsOf(Role role) const {
    std::vector<Field> found;
    std::ranges::copy_if(fields_, std::back_inserter(found),
                         [role](const Field& field) { return field.role == role; });
    return found;
}

QStringList Layout::namesOf(Role role) const {
    QStringList names;
    for (const Field& field : fieldsOf(role)) {
        names << field.name;
    }
    return names;
}

QStringList Layout::variablesInSlots() const {
    const std::vector<Field> variables = fieldsOf(Role::Variable);
    QStringList names(std::ssize(variables));
    for (const Field& variable : variables) {
        names[variable.first] = variable.name;
    }
    return names;
}

bool Layout::has(Role role) const {
    return std::ranges::find(fields_, role, &Field::role) != fields_.end();
}

const Layout::Field* Layout::find(QStringView name) const {
    const auto found =
        std::ranges::find_if(fields_, [name](const Field& field) { return field.name == name; });
    return found == fields_.end() ? nullptr : &*found;
}

int Layout::slotOf(QStringView name) const {
    const Field* field = find(name);
    Q_ASSERT(field != nullptr);
    return field->first;
}

std::vector<int> Layout::slotsOfY() const {
    std::vector<int> all;
    for (const Field& field : motion()) {
        for (int slot = field.first; slot < field.first + field.size; ++slot) {
            all.push_back(slot);
        }
    }
    return all;
}

QString Layout::axisName(int axis) const {
    return variablesInSlots().value(axis, QChar(u'x' + axis));
}

QList<double> Layout::sumsIn(const StateVector& state) const {
    QList<double> sums(size_);
    for (int slot = 0; slot < size_; ++slot) {
        for (qsizetype element = 0; element < elements_; ++element) {
            sums[slot] += state[indexOf(slot, element)];
        }
    }
    return sums;
}

State Layout::motionIn(const StateVector& values, int dimension, qsizetype restSize) {
    Q_ASSERT(values.size() >= qsizetype{2} * dimension + restSize);
    const double* rest = values.begin() + qsizetype{2} * dimension;
    State state{.rest = QList<double>(rest, rest + restSize)};
    for (int i = 0; i < dimension; ++i) {
        state.x[i] = values[i];
        state.v[i] = values[dimension + i];
    }
    return state;
}

StateVector Layout::vectorOf(const State& motion, int dimension) {
    StateVector values(qsizetype{2} * dimension + motion.rest.size());
    for (int i = 0; i < dimension; ++i) {
        values[i] = motion.x[i];
        values[dimension + i] = motion.v[i];
    }
    std::ranges::copy(motion.rest, values.end() - motion.rest.size());
    return values;
}

} // namespace driftlab
