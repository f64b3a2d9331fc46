#pragma once

#include "app/look/theme.h"
#include <QFont>
#include <QPen>

class QWidget;

namespace driftlab {

constexpr int printDensity = 300; ///< Pixels to the inch, in whatever is measured for paper.

/// The size of type and lines. Everything drawn is measured in it, so that one font size scales it all.
class Look {
public:
    static constexpr int basePixelSize = 13;

    explicit Look(const QFont& font);

    /// The application's font, sized for a window or figure, times the user's zoom.
    static Look forSize(QSize size, double zoom = 1);

    /// For the back row: type is at least 1/45 of the screen's height, unless that is taller than wide.
    static Look forProjector(QSize size, double zoom = 1);

    /// For a picture of `printDensity`: all type is of 8 to 9 points.
    static Look forPaper();

    /// A length given at the base size.
    [[nodiscard]] double px(double length) const { return length * scale_; }
    [[nodiscard]] int wholePx(double length) const { return qRound(px(length)); }
    /// The width of an axis or a grid line.
    [[nodiscard]] double hairline() const { return hairline_; }

    /// No type is smaller than the base size. What does not fit is wrapped or cut short.
    [[nodiscard]] QFont font(double relativeSize = 1, QFont::Weight weight = QFont::Normal) const;
    [[nodiscard]] QFont codeFont(double relativeSize = 1) const;
    [[nodiscard]] QPen pen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine) const;

private:
    QFont font_;
    double scale_;
    double hairline_ = 1;
    double largestType_ = 100; ///< In base sizes.
};

/// Makes a widget the colour of paper.
void fillWithPaper(QWidget& widget);

/// Messages put names in backticks, which suit a terminal.
QString withTypographicQuotes(QString message);

/// Gives a widget the background of a warning.
void highlight(QWidget& widget);

} // namespace driftlab
