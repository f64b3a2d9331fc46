#pragma once

#include <QPainter>

#include <functional>

namespace driftlab {

/// What `paint` draws, as SVG. Qt's own generator ignores clipping before Qt 6.7, so shapes are cut to the
/// painter's clip rectangle on their way there.
QByteArray svgOf(QSize size, int density, const std::function<void(QPainter&)>& paint);

} // namespace driftlab
