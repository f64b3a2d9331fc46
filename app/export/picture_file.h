#pragma once

#include "app/export/picture_size.h"
#include "core/lesson/views.h"

#include <QImage>
#include <QPainter>

class QPdfWriter;

namespace driftlab {

enum class Format : std::uint8_t { Png, Svg, Pdf, Csv, Mp4, Gif };

/// The endings of their files, in the order of the enumeration.
QStringList formatSuffixes();

/// By a file's ending. Throws InputError.
Format formatOf(const QString& path);

using Paint = std::function<void(QPainter&)>;

QImage imageOf(QSize size, const Paint& paint);
/// Throws OutputError.
QByteArray pngOf(const QImage& image);

/// Its painter then measures in the size's pixels.
void setUpPages(QPdfWriter& writer, PictureSize size);

/// A PNG, SVG or PDF file. A PNG carries the bookmark. Throws OutputError.
QByteArray pictureFile(Format format, PictureSize size, const Paint& paint, const Bookmark& bookmark);

/// What a PNG carries. Throws InputError.
Bookmark bookmarkIn(const QString& path);

} // namespace driftlab
