#include "app/inspector/map_pictures.h"

#include "app/look/drawing.h"
#include "core/base/words.h"

namespace driftlab {
namespace {

/// Paper at no growth, deepening to slate where swings shrink and to brick where they grow. The scale is
/// steepest near 1, where the interest is.
QRgb colourOf(double logGrowth) {
    const bool grows = logGrowth > StabilityMap::neutral;
    const bool isDark = colours::paper.lightness() < 128;
    const QColor deepest = grows ? QColor(isDark ? 0xe0603f : 0xa8321e) : QColor(0x5c86a8);
    const double depth = (grows ? 0.12 : 0.04) + 0.85 * std::sqrt(std::min(std::abs(logGrowth) / 2, 1.0));
    return mixed(colours::paper, deepest, depth).rgb();
}

QImage colourIn(const StabilityMap& map) {
    constexpr int size = StabilityMap::size;
    constexpr int borderWidth = 3;
    QImage image = makeImage({size, size}, QImage::Format_RGB32);
    const auto grows = [&](int column, int row) {
        return map.at(std::min(column, size - 1), std::min(row, size - 1)) > StabilityMap::neutral;
    };
    for (int row = 0; row < size; ++row) {
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(size - 1 - row));
        for (int column = 0; column < size; ++column) {
            const bool isBorder = grows(column, row) != grows(column + borderWidth, row) ||
                                  grows(column, row) != grows(column, row + borderWidth);
            // Growth is hatched as well as coloured.
            const bool isHatch = grows(column, row) && (column + row) % 24 < 2;
            const QRgb colour = colourOf(map.at(column, row));
            pixels[column] =
                isBorder ? colours::ink.rgb() : (isHatch ? mixed(colour, colours::ink, 0.25).rgb() : colour);
        }
    }
    return image;
}

} // namespace

const QImage& MapPictures::of(const StabilityMapPtr& map, std::size_t pane) {
    if (std::exchange(desk_, colours::desk) != colours::desk) {
        pictures_ = {};
    }
    auto& [source, picture] = pictures_.at(pane);
    if (source != map) {
        source = map;
        picture = colourIn(*map);
    }
    return picture;
}

void paintGrowthKey(QPainter& painter, const QRectF& line, const Look& look) {
    painter.setFont(look.font());
    const QString shrinks = Tr::tr("shrinks ×¼");
    const QString grows = Tr::tr("×4 grows");
    drawLabel(painter, {line.left(), line.center().y()}, Qt::AlignLeft | Qt::AlignVCenter, shrinks,
              colours::muted);
    drawLabel(painter, {line.right(), line.center().y()}, Qt::AlignRight | Qt::AlignVCenter, grows,
              colours::muted);
    const QRectF bar =
        line.adjusted(painter.fontMetrics().horizontalAdvance(shrinks) + look.px(5), look.px(5),
                      -painter.fontMetrics().horizontalAdvance(grows) - look.px(5), -look.px(5));
    QImage ramp(65, 1, QImage::Format_RGB32);
    for (int i = 0; i < ramp.width(); ++i) {
        ramp.setPixel(i, 0, i == 32 ? colours::ink.rgb() : colourOf((i - 32) / 16.0));
    }
    if (bar.width() > 0) {
        painter.drawImage(bar, ramp);
    }
}

} // namespace driftlab
