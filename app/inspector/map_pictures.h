#pragma once

#include "app/look/look.h"
#include "core/analysis/stability_map.h"

#include <QImage>
#include <QPainter>

namespace driftlab {

constexpr double growthKeyHeight = 18;

/// Each pane's map in colour, kept until the map or the theme changes.
class MapPictures {
public:
    const QImage& of(const StabilityMapPtr& map, std::size_t pane);

private:
    std::array<std::pair<StabilityMapPtr, QImage>, maxPanes> pictures_;
    QColor desk_; ///< Tells the theme that they were coloured in.
};

/// The scale of the colours, along a line.
void paintGrowthKey(QPainter& painter, const QRectF& line, const Look& look);

} // namespace driftlab
