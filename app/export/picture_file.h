#pragma once

#include "core/lesson/views.h"

#include <QImage>
#include <QPainter>

namespace driftlab {

constexpr int leastSide = 200; ///< Of a picture, in pixels.
constexpr int mostSide = 8192;

enum class Format : std::uint8_t { Png, Svg, Pdf, Csv, Mp4, Gif };

/// The endings of their files, in the order of the enumeration.
QStringList formatSuffixes();

/// By a file's ending. Throws InputError.
Format formatOf(const QString& path);

using Paint = std::function<void(QPainter&)>;

QImage imageOf(QSize size, const Paint& paint);
/// Throws OutputError.
QByteArray pngOf(const QImage& image);

/// A PNG, SVG or PDF file. A PNG carries the bookmark. Throws OutputError.
QByteArray pictureFile(Format format, QSize size, const Paint& paint, const Bookmark& bookmark);

/// What a PNG carries. Throws InputError.
Bookmark bookmarkIn(const QString& path);

} // namespace driftlab
