#pragma once

#include "core/lesson/math_text.h"

#include <QFont>
#include <QPainterPath>

class QPainter;

namespace driftlab {

/// A formula, set in type. Its origin is the left end of its baseline.
class MathBox {
public:
    MathBox() = default;
    /// Scripts are `isTight`: they have no gaps round their signs.
    MathBox(const Math& math, const QFont& font, bool isTight = false);

    /// In the colour of the painter's pen.
    void paint(QPainter& painter, QPointF origin) const;

    double width = 0;
    double ascent = 0;
    double descent = 0;

private:
    struct Run {
        QPointF origin;
        QString text;
        QFont font;
    };

    void add(const MathBox& box, QPointF origin);
    void addStroke(const QPolygonF& line, const QFont& font);
    void setText(const QString& text, QFont font, bool isSlanted);
    void setRow(const Math& row, const QFont& font, bool isTight);
    void setScripts(const Math& scripts, const QFont& font, bool isTight);
    void setFraction(const Math& fraction, const QFont& font, bool isTight);
    void setRoot(const Math& root, const QFont& font, bool isTight);
    void setAccent(const Math& accent, const QFont& font);

    std::vector<Run> runs_;
    QPainterPath ink_;    ///< Bars, roots and accents.
    double overhang_ = 0; ///< How far a slanted letter leans out of its width.
};

} // namespace driftlab
