#pragma once

#include "app/look/drawing.h"
#include "core/analysis/worked_step.h"

namespace driftlab {

/// A line of a rule with its numbers put in, set for a width. A vector stands as a column between brackets,
/// and text wraps between pieces and words.
class Working {
public:
    Working(const WorkedLine& line, const Look& look, double width);

    [[nodiscard]] double height() const { return height_; }
    void paint(QPainter& painter, QPointF corner, const QColor& colour) const;

private:
    struct Piece {
        QStringList rows;
        QRectF place;
    };

    Look look_;
    std::vector<Piece> pieces_;
    double height_ = 0;
};

} // namespace driftlab
