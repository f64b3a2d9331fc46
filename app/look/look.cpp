#include "app/look/look.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontInfo>
#include <QPalette>
#include <QProxyStyle>
#include <QRegularExpression>
#include <QWidget>

#include <array>
#include <cmath>

namespace driftlab {
namespace {

/// Fusion, with sliders that go straight to a click.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_Slider_AbsoluteSetButtons ? int{Qt::LeftButton}
                                                    : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

} // namespace

QColor paneColour(std::size_t pane) {
    // Okabe and Ito's colours, with a wine red for their yellow, which vanishes on white.
    constexpr std::array<QRgb, 8> palette{0xd55e00, 0x0072b2, 0x009e73, 0xcc79a7,
                                          0xe69f00, 0x56b4e9, 0x882255, 0x333333};
    return palette.at(pane % palette.size());
}

QColor paneTextColour(std::size_t pane) {
    const QColor colour = paneColour(pane);
    return colour.darker(qGray(colour.rgb()) > 140 ? 150 : 115);
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

Look::Look(const QFont& font)
    : font_(font),
      scale_(static_cast<double>(font.pixelSize() > 0 ? font.pixelSize() : QFontInfo(font).pixelSize()) /
             basePixelSize) {}

Look Look::forSize(QSize size, double zoom) {
    // Type grows more slowly than the window, which leaves a large one more room for the drawings.
    const double growth =
        std::pow(std::max(std::min(size.width() / 1280.0, size.height() / 720.0), 0.8), 0.8);
    QFont font = QApplication::font();
    font.setPixelSize(qRound(basePixelSize * growth * zoom));
    return Look(font);
}

QFont Look::font(double relativeSize, QFont::Weight weight) const {
    QFont sized = font_;
    sized.setPixelSize(std::max(1, wholePx(basePixelSize * relativeSize)));
    sized.setWeight(weight);
    return sized;
}

QFont Look::codeFont(double relativeSize) const {
    QFont code = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    code.setStyleHint(QFont::Monospace);
    code.setPixelSize(font(relativeSize).pixelSize());
    return code;
}

QPen Look::pen(const QColor& colour, double width, Qt::PenStyle style) const {
    return {colour, px(width), style, Qt::FlatCap, Qt::BevelJoin};
}

void applyTheme() {
    QApplication::setStyle(new Style);
    QPalette palette(colours::paper, colours::desk);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours::ink);
        palette.setColor(QPalette::Disabled, role, colours::ink.lighter(400));
    }
    palette.setColor(QPalette::Base, colours::paper);
    palette.setColor(QPalette::PlaceholderText, colours::muted);
    palette.setColor(QPalette::Highlight, colours::accent);
    palette.setColor(QPalette::HighlightedText, colours::paper);
    QApplication::setPalette(palette);
}

QString withTypographicQuotes(QString message) {
    static const QRegularExpression backticked("`([^`]*)`");
    return message.replace(backticked, QStringLiteral("“\\1”"));
}

void highlight(QWidget& widget) {
    QPalette tinted = widget.palette();
    tinted.setColor(QPalette::Window, colours::caution);
    widget.setPalette(tinted);
    widget.setBackgroundRole(QPalette::Window);
    widget.setAutoFillBackground(true);
}

void fillWithPaper(QWidget& widget) {
    widget.setBackgroundRole(QPalette::Base);
    widget.setAutoFillBackground(true);
}

} // namespace driftlab
