#pragma once

#include <QSize>
#include <QString>

namespace driftlab {

constexpr int leastSide = 200; ///< Of a picture, in pixels.
constexpr int mostSide = 8192;

struct PictureSize {
    QSize pixels{1280, 720};
    bool isForPrint = false; ///< It has a size on paper, at `printDensity`.
    bool operator==(const PictureSize&) const = default;
};

/// "1280x720" in pixels; or "8.6x5cm", in mm, cm or in. Throws InputError.
PictureSize readSize(const QString& text);

} // namespace driftlab
