#include "app/charts/curve_reduction.h"

namespace driftlab {
namespace {

/// An oscillation with a shorter period, in pixels, is drawn as a band.
constexpr double finestPeriod = 10;

/// A line is cut off this far outside the plot, and runs on along there, out of sight.
constexpr double lowest = -0.25;
constexpr double highest = 1.25;

std::vector<Column> merged(const std::vector<Column>& columns, double spacing) {
    std::vector<Column> groups;
    double start = 0;
    for (const Column& column : columns) {
        if (groups.empty() || column.x - start >= spacing) {
            groups.push_back(column);
            start = column.x;
        } else {
            groups.back().x = (start + column.x) / 2;
            groups.back().y.include(column.y);
        }
    }
    return groups;
}

/// Through both extremes of each column, the nearer one first.
QPolygonF thread(const std::vector<Column>& columns) {
    QPolygonF line;
    // The extremes of a rising or falling stretch lie towards its ends; at one x they would make a staircase.
    const double spread = (columns.back().x - columns.front().x) / static_cast<double>(columns.size()) / 3;
    for (const auto& [x, extent] : columns) {
        const double low = std::clamp(extent.least, -1e6, 1e6);
        const double high = std::clamp(extent.most, -1e6, 1e6);
        const bool rises =
            line.isEmpty() || std::abs(line.back().y() - low) <= std::abs(line.back().y() - high);
        if (high > low) {
            line << QPointF(x - spread, rises ? low : high) << QPointF(x + spread, rises ? high : low);
        } else {
            line << QPointF(x, low);
        }
    }
    return line;
}

int reversalsIn(const QPolygonF& line) {
    int reversals = 0;
    double direction = 0;
    for (qsizetype i = 1; i < line.size(); ++i) {
        const double rise = line[i].y() - line[i - 1].y();
        reversals += rise * direction < 0 ? 1 : 0;
        direction = rise == 0 ? direction : rise;
    }
    return reversals;
}

QPolygonF cutOff(const QPolygonF& line) {
    QPolygonF cut;
    for (qsizetype i = 0; i < line.size(); ++i) {
        const QPointF to = line[i];
        const QPointF from = line[std::max<qsizetype>(i - 1, 0)];
        const bool rises = to.y() > from.y();
        for (const double level : {rises ? lowest : highest, rises ? highest : lowest}) {
            if ((from.y() - level) * (to.y() - level) < 0) {
                cut << QPointF(std::lerp(from.x(), to.x(), (level - from.y()) / (to.y() - from.y())), level);
            }
        }
        if (to.y() >= lowest && to.y() <= highest) {
            cut << to;
        }
    }
    return cut;
}

} // namespace

Curve reduceToPixels(const std::vector<Column>& columns, double width) {
    if (columns.empty()) {
        return {};
    }
    const QPolygonF line = thread(merged(columns, 0.4 / width));
    const int reversals = reversalsIn(line);
    const double period = 2 * (columns.back().x - columns.front().x) / std::max(reversals, 1);
    if (reversals < 24 || period * width >= finestPeriod) {
        return {.points = cutOff(line)};
    }
    Curve band;
    for (const auto& [x, extent] : merged(columns, std::max(1.5 * period, 3 / width))) {
        band.points << QPointF(x, std::clamp(extent.most, lowest, highest));
        band.floor << QPointF(x, std::clamp(extent.least, lowest, highest));
    }
    band.points.front().rx() = band.floor.front().rx() = columns.front().x;
    band.points.back().rx() = band.floor.back().rx() = columns.back().x;
    return band;
}

} // namespace driftlab
