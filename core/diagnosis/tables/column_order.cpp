#include "core/diagnosis/tables/column_order.h"

#include <cmath>
#include <limits>

namespace driftlab {
namespace {

/// `x y`, `x y vx vy`, `x vx y vy`, and all the bodies' positions before all their velocities.
std::vector<ColumnOrder> ordersOfBodies(const std::vector<int>& bodies, int printedAxes, int dimension) {
    const auto roleOf = [&](int body, int part, int axis) {
        return axis < dimension ? roleOfSlot((2 * body + part) * dimension + axis, dimension)
                                : ColumnOrder::unused;
    };
    std::vector<int> positions;
    std::vector<int> velocities;
    std::vector<int> byBody;
    std::vector<int> byAxis;
    for (const int body : bodies) {
        for (int axis = 0; axis < printedAxes; ++axis) {
            positions.push_back(roleOf(body, 0, axis));
            velocities.push_back(roleOf(body, 1, axis));
            byAxis.insert(byAxis.end(), {positions.back(), velocities.back()});
        }
        byBody.insert(byBody.end(), positions.end() - printedAxes, positions.end());
        byBody.insert(byBody.end(), velocities.end() - printedAxes, velocities.end());
    }
    std::vector<int> byKind = positions;
    byKind.insert(byKind.end(), velocities.begin(), velocities.end());
    return {{positions}, {byBody}, {byAxis}, {byKind}};
}

std::vector<ColumnOrder> usualOrders(const StateShape& shape, std::size_t columns) {
    if (!shape.variables.isEmpty()) {
        ColumnOrder written;
        ColumnOrder drawnFirst;
        for (std::size_t i = 0; i < std::min(columns, shape.writtenOrder.size()); ++i) {
            written.roles.push_back(roleOfSlot(shape.writtenOrder[i], shape.dimension));
            drawnFirst.roles.push_back(roleOfSlot(static_cast<int>(i), shape.dimension));
        }
        return {written, drawnFirst};
    }
    std::vector<int> all;
    std::vector<int> moving;
    for (int body = 0; body < std::max<qsizetype>(shape.bodies.size(), 1); ++body) {
        all.push_back(body);
        if (shape.bodies.isEmpty() || !shape.isPinned.at(body)) {
            moving.push_back(body);
        }
    }
    std::vector<ColumnOrder> orders;
    for (const int axes : {shape.dimension, shape.dimension == 2 ? 3 : shape.dimension}) {
        for (const std::vector<int>& bodies : {all, moving}) {
            std::ranges::move(ordersOfBodies(bodies, axes, shape.dimension), std::back_inserter(orders));
        }
    }
    return orders;
}

} // namespace

StartGauge::StartGauge(const StateShape& shape) : shape_(shape) {
    for (int slot = 0; slot < shape.size(); ++slot) {
        double& size = sizes_.at(shape.isVelocity(roleOfSlot(slot, shape.dimension)) ? 1 : 0);
        size = std::max(size, std::abs(shape.start.at(slot, shape.dimension)));
    }
    const double otherwise = sizes_[0] + sizes_[1] > 0 ? sizes_[0] + sizes_[1] : 1;
    std::ranges::replace(sizes_, 0.0, otherwise);
}

double StartGauge::gapOf(double value, int role) const {
    const double gap =
        std::abs(value - componentOf(shape_.start, role)) / sizes_.at(shape_.isVelocity(role) ? 1 : 0);
    return std::isnan(gap) ? 0 : gap;
}

void ColumnOrder::applyTo(ColumnRoles& target, const Columns& columns) const {
    Q_ASSERT(roles.size() <= columns.size());
    for (std::size_t i = 0; i < roles.size(); ++i) {
        if (roles[i] != unused) {
            target.columns.at(roles[i]) = columns[i];
        }
    }
}

std::vector<ColumnOrder> ordersFor(const Columns& columns, const StateShape& shape) {
    Q_ASSERT(shape.dimension > 0);
    const StartGauge gauge(shape);
    std::vector<ColumnOrder> orders = usualOrders(shape, columns.size());
    std::erase_if(orders, [&](const ColumnOrder& order) {
        return order.roles.empty() || order.roles.size() > columns.size();
    });
    for (ColumnOrder& order : orders) {
        for (std::size_t i = 0; i < order.roles.size(); ++i) {
            const double first = columns[i]->entries.front().value;
            if (order.roles[i] != ColumnOrder::unused) {
                order.gap = std::max(order.gap, gauge.gapOf(first, order.roles[i]));
            } else if (first != 0 || columns[i]->entries.back().value != 0) {
                order.gap = std::numeric_limits<double>::infinity();
            }
        }
    }
    std::erase_if(orders, [](const ColumnOrder& order) { return std::isinf(order.gap); });
    std::ranges::stable_sort(orders, {}, [](const ColumnOrder& order) {
        return std::tuple(!order.fitsStart(), -std::ssize(order.roles), order.gap);
    });
    return orders;
}

} // namespace driftlab
