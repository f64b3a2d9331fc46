#pragma once

#include <QColor>
#include <QFont>
#include <QPen>

class QWidget;

namespace driftlab {

namespace colours {
constexpr QColor paper(0xff, 0xff, 0xff);
constexpr QColor desk(0xf3, 0xf2, 0xee);
constexpr QColor ink(0x22, 0x26, 0x2b);
constexpr QColor muted(0x5f, 0x66, 0x6e);
constexpr QColor hairline(0xdd, 0xdc, 0xd6);
constexpr QColor grid(0xec, 0xeb, 0xe7);
constexpr QColor ghost(0x70, 0x77, 0x80);
constexpr QColor accent(0x3d, 0x4f, 0x66);
constexpr QColor caution(0xff, 0xf1, 0xc9);
constexpr QColor star(0xf2, 0xb7, 0x2a);
} // namespace colours

/// The colour that a pane keeps everywhere, from a set that stays distinct under colour blindness.
QColor paneColour(std::size_t pane);

/// The same, dark enough for text on paper.
QColor paneTextColour(std::size_t pane);

QColor faded(QColor colour, double opacity);

/// The size of type and lines. Everything drawn is measured in it, so that one font size scales it all.
class Look {
public:
    static constexpr int basePixelSize = 13;

    explicit Look(const QFont& font);

    /// The application's font, sized for a window or figure, times the user's zoom.
    static Look forSize(QSize size, double zoom = 1);

    /// A length given at the base size.
    [[nodiscard]] double px(double length) const { return length * scale_; }
    [[nodiscard]] int wholePx(double length) const { return qRound(px(length)); }

    [[nodiscard]] QFont font(double relativeSize = 1, QFont::Weight weight = QFont::Normal) const;
    [[nodiscard]] QFont codeFont(double relativeSize = 1) const;
    [[nodiscard]] QPen pen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine) const;

private:
    QFont font_;
    double scale_;
};

/// Sets the widget style and palette of the application.
void applyTheme();

/// Makes a widget the colour of paper.
void fillWithPaper(QWidget& widget);

/// Messages put names in backticks, which suit a terminal.
QString withTypographicQuotes(QString message);

/// Gives a widget the background of a warning.
void highlight(QWidget& widget);

} // namespace driftlab
