#include "core/diagnosis/tables/column_guess.h"

#include "core/diagnosis/tables/column_order.h"
#include "core/diagnosis/tables/readings.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

namespace driftlab {
namespace {

constexpr std::size_t examinedRows = 2000;

/// How well the velocities account for the moves.
struct RateFit {
    double misfit = 99; ///< In units of what a first-order method and the rounding would leave.
    double scale = 0;   ///< The true time in one unit of the clock.

    /// The clock is in seconds or milliseconds, or an angle in degrees has its rate in radians.
    [[nodiscard]] bool isInKnownUnit() const {
        return std::abs(std::log(scale)) < 0.25 || std::abs(std::log(scale * 1000)) < 0.25 ||
               std::abs(std::log(scale * radiansInDegree)) < 0.03;
    }
};

/// Each move is taken to have that share of the velocity after it, and the rest of the one before it.
RateFit fitRates(const Table& table, const ColumnRoles& roles, double share) {
    const Table::Column* clock =
        roles.columns[TimeRole] != nullptr ? roles.columns[TimeRole] : roles.columns[FrameRole];
    // Over several rows at a time, so that rounding does not hide short moves.
    const std::size_t rows = std::min(table.lines.size(), examinedRows);
    const std::size_t stride = std::max<std::size_t>(rows / 40, 1);
    double moves = 0;
    double products = 0;
    double paths = 0;
    double lags = 0;
    double rounding = 0;
    for (int axis = 0; axis < 3; ++axis) {
        const Table::Column* x = roles.columns.at(XRole + axis);
        const Table::Column* v = roles.columns.at(VRole + axis);
        double move = 0;
        double path = 0;
        double lag = 0;
        for (std::size_t row = 1; row < rows && x != nullptr && v != nullptr; ++row) {
            const double time =
                clock != nullptr ? clock->entries[row].value - clock->entries[row - 1].value : 1;
            const double speed = share * v->entries[row].value + (1 - share) * v->entries[row - 1].value;
            if (!(time >= 0) || !std::isfinite(speed * speed + x->entries[row].value)) {
                break;
            }
            move += x->entries[row].value - x->entries[row - 1].value;
            path += speed * time;
            lag += std::abs(v->entries[row].value - v->entries[row - 1].value) * time;
            if (row % stride == 0) {
                moves += move * move;
                products += move * path;
                paths += path * path;
                lags += lag * lag;
                rounding +=
                    std::pow(100.0, std::min(x->entries[row].lastPlace, x->entries[row - 1].lastPlace));
                move = path = lag = 0;
            }
        }
    }
    const double allowed = std::min(0.4, 0.02 + 0.8 * std::sqrt(lags / paths) + std::sqrt(rounding / moves));
    return products > 0 ? RateFit{std::sqrt(std::max(0.0, 1 - products / moves * products / paths)) / allowed,
                                  products / paths}
                        : RateFit();
}

/// The best of the trapezoid rule and the two Eulers, which differ much when the steps are long.
RateFit fitRates(const Table& table, const ColumnRoles& roles) {
    return std::ranges::min(
        {fitRates(table, roles, 0.5), fitRates(table, roles, 0), fitRates(table, roles, 1)}, {},
        &RateFit::misfit);
}

bool countsRows(const Table::Column& column) {
    return std::ranges::all_of(
        column.entries, [](const Table::Entry& entry) { return entry.value == std::floor(entry.value); });
}

bool risesEvenly(const Table::Column& column) {
    const std::vector<Table::Entry>& entries = column.entries;
    const double pitch =
        (entries.back().value - entries.front().value) / static_cast<double>(entries.size() - 1);
    for (std::size_t row = 0; row < entries.size(); ++row) {
        if (!(std::abs(entries[row].value - entries.front().value - static_cast<double>(row) * pitch) <
              0.01 * pitch)) {
            return false;
        }
    }
    return true;
}

/// Tries `x y vx vy` and `x vx y vy` in each dimension, and returns the highest that fits, or 0.
int placeState(const Table& table, const Columns& columns, ColumnRoles& roles) {
    const Table::Column* time = roles.columns[TimeRole];

    for (const auto& [dimension, gap, pitch] :
         {std::tuple(3, 3, 1), {3, 1, 2}, {2, 2, 1}, {2, 1, 2}, {1, 1, 1}}) {
        ColumnRoles tried = roles;
        bool fits = std::ssize(columns) / 2 >= dimension;
        for (int axis = 0; axis < dimension && fits; ++axis) {
            ColumnRoles alone = roles;
            const Table::Column* x = alone.columns[XRole] = tried.columns.at(XRole + axis) =
                columns[std::size_t{1} * axis * pitch];
            const Table::Column* v = alone.columns[VRole] = tried.columns.at(VRole + axis) =
                columns[std::size_t{1} * axis * pitch + gap];
            // A clock beside a position that changes slowly would pass for a position beside its velocity.
            const bool isClock = time == nullptr && risesEvenly(*x) && !isConstant(*v);
            fits = (isConstant(*x) && isConstant(*v)) || (!isClock && fitRates(table, alone).misfit < 1);
        }
        const RateFit fit = fits ? fitRates(table, tried) : RateFit();
        if (fit.misfit < 1 && (time == nullptr || countsRows(*time) || fit.isInKnownUnit())) {
            roles = tried;
            return dimension;
        }
    }
    return 0;
}

/// Whether two columns keep about the same distance from the origin.
bool isCircle(const Table::Column& x, const Table::Column& y) {
    double least = std::numeric_limits<double>::infinity();
    double most = 0;
    for (std::size_t row = 0; row < std::min(x.entries.size(), examinedRows); ++row) {
        const double radius = std::hypot(x.entries[row].value, y.entries[row].value);
        least = std::min(least, radius);
        most = std::max(most, radius);
    }
    return most < 1.5 * least;
}

/// The ways to take a clock from the first columns, likeliest first, each with the columns that are left.
std::vector<std::pair<ColumnRoles, Columns>> clockChoices(const Columns& columns, const ColumnRoles& roles) {
    std::vector<std::pair<ColumnRoles, Columns>> choices;
    const auto isClock = [&](std::size_t i) { return i + 1 < columns.size() && couldBeClock(*columns[i]); };
    if (roles.columns[TimeRole] == nullptr && isClock(0)) {
        ColumnRoles timed = roles;
        if (isClock(1) && countsRows(*columns[0]) && roles.columns[FrameRole] == nullptr) {
            timed.columns[FrameRole] = columns[0];
            timed.columns[TimeRole] = columns[1];
            choices.emplace_back(timed, Columns(columns.begin() + 2, columns.end()));
            timed = roles;
        }
        timed.columns[TimeRole] = columns[0];
        choices.emplace_back(timed, Columns(columns.begin() + 1, columns.end()));
    }
    choices.emplace_back(roles, columns);
    if (roles.columns[TimeRole] == nullptr && columns.size() > 1 && couldBeClock(*columns.back())) {
        ColumnRoles timed = roles;
        timed.columns[TimeRole] = columns.back();
        choices.emplace(choices.end() - 1, timed, Columns(columns.begin(), columns.end() - 1));
    }
    return choices;
}

/// Takes the first clock whose likeliest order of the other columns `suits`.
template <typename Suits>
bool placeByStart(const std::vector<std::pair<ColumnRoles, Columns>>& choices, const StateShape& shape,
                  ColumnRoles& roles, const Suits& suits) {
    for (const auto& [clocked, columns] : choices) {
        const std::vector<ColumnOrder> orders = ordersFor(columns, shape);
        if (!orders.empty() && suits(orders.front())) {
            roles = clocked;
            orders.front().applyTo(roles, columns);
            return true;
        }
    }
    return false;
}

/// A start at rest says little, since a column of errors starts at 0 too.
bool showsStartingVelocity(const ColumnOrder& order, const StateShape& shape) {
    return order.gap < 1e-3 && order.roles.size() >= 2 * static_cast<std::size_t>(shape.dimension) &&
           shape.start.v != Vector(0);
}

/// Whether the scene's start, if there is one, lets two columns be a velocity and then a position.
bool startsSwapped(const Columns& columns, const StateShape& shape) {
    const StartGauge gauge(shape);
    const auto gapAs = [&](int first, int second) {
        return gauge.gapOf(columns[0]->entries.front().value, first) +
               gauge.gapOf(columns[1]->entries.front().value, second);
    };
    return shape.dimension == 0 || gapAs(VRole, XRole) <= gapAs(XRole, VRole);
}

} // namespace

bool couldBeClock(const Table::Column& column) {
    const std::vector<Table::Entry>& entries = column.entries;
    std::size_t rises = 0;
    std::size_t falls = 0;
    for (std::size_t row = 1; row < entries.size(); ++row) {
        rises += entries[row].value > entries[row - 1].value ? 1 : 0;
        if (!(entries[row].value >= entries[row - 1].value) &&
            (!(entries[row].value <= entries[1].value) || ++falls > rises / 2)) {
            return false;
        }
        if (row > 1 && entries[row].value < entries[row - 1].value &&
            entries[row - 1].value < entries[row - 2].value) {
            return false;
        }
    }
    return rises > 0 && entries[0].value >= 0;
}

bool isConstant(const Table::Column& column) {
    return std::ranges::all_of(column.entries, [&](const Table::Entry& entry) {
        return entry.value == column.entries[0].value || std::isnan(entry.value);
    });
}

void guessVelocity(const Table& table, const Columns& unused, ColumnRoles& roles) {
    for (int axis = 0; axis < 3 && table.lines.size() > 3; ++axis) {
        double least = 1;
        for (const Table::Column* column : unused) {
            ColumnRoles alone;
            std::copy_n(roles.columns.begin(), IntervalRole, alone.columns.begin());
            alone.columns[XRole] = roles.columns.at(XRole + axis);
            alone.columns[VRole] = column;
            const RateFit fit = fitRates(table, alone);
            if (fit.misfit < least &&
                (fit.isInKnownUnit() || (roles.columns[TimeRole] == nullptr && !isConstant(*column))) &&
                std::ranges::count(roles.columns, column) == 0) {
                least = fit.misfit;
                roles.columns.at(VRole + axis) = column;
            }
        }
    }
}

void guessState(const Table& table, Columns unused, const StateShape& shape, ColumnRoles& roles) {
    std::vector<std::pair<ColumnRoles, Columns>> choices = clockChoices(unused, roles);
    const auto fitsStart = [&](const std::pair<ColumnRoles, Columns>& choice) {
        const std::vector<ColumnOrder> orders = ordersFor(choice.second, shape);
        return !orders.empty() && orders.front().fitsStart();
    };
    if (shape.dimension > 0 && std::ranges::any_of(choices, fitsStart)) {
        std::erase_if(choices, std::not_fn(fitsStart));
    }
    if (!shape.isSingleBody()) {
        placeByStart(choices, shape, roles, [](const ColumnOrder& /*order*/) { return true; });
        return;
    }
    if (shape.dimension > 0 && placeByStart(choices, shape, roles, [&](const ColumnOrder& order) {
            return showsStartingVelocity(order, shape);
        })) {
        return;
    }
    int most = 0;
    for (auto [tried, columns] : choices) {
        // A scene with a plane says that two columns are not a position and a velocity.
        if (const int dimension = placeState(table, columns, tried);
            dimension > most && (dimension >= shape.dimension || std::ssize(columns) < shape.dimension)) {
            most = dimension;
            roles = tried;
        }
    }
    if (most > 0) {
        return;
    }
    std::tie(roles, unused) = choices.front();
    // `v x` is rare, and on a circle `x y` looks just like it.
    if (unused.size() == 2 &&
        (shape.dimension == 1 ||
         (shape.dimension == 0 && roles.columns[TimeRole] != nullptr && !isCircle(*unused[0], *unused[1]))) &&
        placeState(table, {unused[1], unused[0]}, roles) > 0) {
        if (!startsSwapped(unused, shape)) {
            std::swap(roles.columns[XRole], roles.columns[VRole]);
        }
        return;
    }
    const auto count = std::min<qsizetype>(std::ssize(unused), shape.dimension > 0 ? shape.dimension : 3);
    std::copy_n(unused.begin(), count, roles.columns.begin() + XRole);
}

} // namespace driftlab
