#include "app/inspector/working.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace driftlab {
namespace {

constexpr double bracketRoom = 6;
constexpr double wrapIndent = 10;

/// Each word keeps the space after it. A line break is a word of its own.
std::vector<QStringList> wordsOf(const WorkedLine& line) {
    static const QRegularExpression afterSpace("(?<=[ \\n])|(?=\\n)");
    std::vector<QStringList> words;
    for (const QStringList& piece : line.pieces) {
        if (piece.size() > 1) {
            words.push_back(piece);
            continue;
        }
        for (const QString& word : piece.front().split(afterSpace, Qt::SkipEmptyParts)) {
            words.emplace_back(word);
        }
    }
    return words;
}

} // namespace

Working::Working(const WorkedLine& line, const Look& look, double width) : look_(look) {
    const QFontMetricsF metrics(look.font());
    std::size_t firstOfRow = 0;
    double x = 0;
    // The pieces of a row are centred on one level.
    const auto endRow = [&] {
        double tallest = 0;
        const std::span row = std::span(pieces_).subspan(std::exchange(firstOfRow, pieces_.size()));
        for (const Piece& piece : row) {
            tallest = std::max(tallest, piece.place.height());
        }
        for (Piece& piece : row) {
            piece.place.moveTop(height_ + (tallest - piece.place.height()) / 2);
        }
        height_ += tallest + look.px(1);
        x = look.px(wrapIndent);
    };
    for (const QStringList& rows : wordsOf(line)) {
        if (rows.front() == u'\n') {
            endRow();
            x = 0;
            continue;
        }
        const QSizeF size(metrics.size(0, rows.join(u'\n')).width() +
                              (rows.size() > 1 ? look.px(2 * bracketRoom) : 0),
                          static_cast<double>(rows.size()) * metrics.height());
        if (x + size.width() > width && pieces_.size() > firstOfRow) {
            endRow();
        }
        pieces_.push_back({rows, {QPointF(x, 0), size}});
        x += rows.size() > 1 ? size.width() : metrics.horizontalAdvance(rows.front());
    }
    endRow();
}

void Working::paint(QPainter& painter, QPointF corner, const QColor& colour) const {
    painter.setFont(look_.font());
    for (const Piece& piece : pieces_) {
        const QRectF place = piece.place.translated(corner);
        if (piece.rows.size() == 1) {
            drawLabel(painter, place.topLeft(), Qt::AlignLeft | Qt::AlignTop, piece.rows.front(), colour);
            continue;
        }
        painter.setPen(colour);
        painter.drawText(place.adjusted(0, 0, -look_.px(bracketRoom), 0), Qt::AlignRight | Qt::TextDontClip,
                         piece.rows.join(u'\n'));
        const QRectF box = place.adjusted(look_.px(2), look_.px(1), -look_.px(2), -look_.px(1));
        const QPointF serif(look_.px(3), 0);
        painter.setPen(look_.pen(faded(colour, 0.7), 1));
        painter.drawPolyline(
            QPolygonF{box.topLeft() + serif, box.topLeft(), box.bottomLeft(), box.bottomLeft() + serif});
        painter.drawPolyline(
            QPolygonF{box.topRight() - serif, box.topRight(), box.bottomRight(), box.bottomRight() - serif});
    }
}

} // namespace driftlab
