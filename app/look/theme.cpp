#include "app/look/theme.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolButton>
#include <QToolTip>

#include "app/look/fonts.h"
#include <array>
#include <cmath>

namespace driftlab {
namespace {

struct Scheme {
    QRgb paper, desk, ink, muted, hairline, grid, ghost, accent, caution;
    /// In the order of `paletteNames`. The first six are Okabe and Ito's.
    std::array<QRgb, 14> palette;
    double lineWeight;
    bool dashesPanes = false;
};

constexpr std::array<Scheme, 3> schemes{{
    {0xffffff,
     0xf3f2ee,
     0x22262b,
     0x5f666e,
     0xdddcd6,
     0xecebe7,
     0x707780,
     0x3d4f66,
     0xfff1c9,
     {0xd55e00, 0x0072b2, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0x882255, 0x333333, 0x7a4fc9, 0x8c5a2b,
      0x0f8b9b, 0x7d8a12, 0x2c2c94, 0xb5179e},
     1},
    {0x1d2026,
     0x121418,
     0xe9ebee,
     0xa9b0b9,
     0x3d434c,
     0x2c3038,
     0x929aa5,
     0x8fb4e3,
     0x4d411c,
     {0xff8533, 0x56b4e9, 0x1fc79a, 0xe08fc0, 0xf0e442, 0x7f93ff, 0xf0758f, 0xcccccc, 0xb795ff, 0xd2a068,
      0x3fd0df, 0xb3c443, 0x9aa2ff, 0xf56be0},
     1},
    {0xffffff,
     0xd9d9d9,
     0x000000,
     0x1a1a1a,
     0x8c8c8c,
     0xc4c4c4,
     0x404040,
     0x002a80,
     0xffe680,
     {0xb03a00, 0x00429d, 0x006b4b, 0x9c2f73, 0x7a5200, 0x16709e, 0x5c0f35, 0x000000, 0x5a2ca8, 0x663a10,
      0x00606c, 0x525c00, 0x14146e, 0x8a0076},
     1.4},
}};

/// Black on white, with thin lines and colours that stay dark in grey.
constexpr Scheme inPrint{0xffffff,
                         0xffffff,
                         0x000000,
                         0x000000,
                         0xb0b0b0,
                         0xe4e4e4,
                         0x555555,
                         0x000000,
                         0xe8e8e8,
                         {0xc85200, 0x00449e, 0x1a9a72, 0xb0508c, 0xb07800, 0x3a8fc4, 0x6c1444, 0x000000,
                          0x5a2ca8, 0x7a4a1c, 0x0a7886, 0x6a7608, 0x14146e, 0x9a0a86},
                         0.6,
                         true};

const Scheme* current = schemes.data();

void useColours(const Scheme& scheme) {
    current = &scheme;
    colours::paper = current->paper;
    colours::desk = current->desk;
    colours::ink = current->ink;
    colours::muted = current->muted;
    colours::hairline = current->hairline;
    colours::grid = current->grid;
    colours::ghost = current->ghost;
    colours::accent = current->accent;
    colours::caution = current->caution;
    colours::right = legible(paletteColour(2));
    colours::wrong = legible(paletteColour(0));
}

/// Fusion, with sliders that go straight to a click.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_Slider_AbsoluteSetButtons ? int{Qt::LeftButton}
                                                    : QProxyStyle::styleHint(hint, option, widget, data);
    }

    /// Fusion derives its outlines from the window's colour, and on a dark one they vanish.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        // Its arrow on a toolbar's button looks like a stray comma.
        if (element == PE_IndicatorArrowDown && qobject_cast<const QToolButton*>(widget) != nullptr) {
            return;
        }
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox ||
            (element == PE_FrameLineEdit && colours::paper.lightness() < 128)) {
            painter->setPen(element == PE_IndicatorCheckBox ? colours::ghost : colours::hairline);
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        }
    }
};

double contrast(const QColor& one, const QColor& other) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double c) {
            return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        };
        return 0.05 + 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF());
    };
    return std::max(luminance(one), luminance(other)) / std::min(luminance(one), luminance(other));
}

QPalette paletteOfColours() {
    QPalette palette(colours::desk.lightness() < 128 ? colours::grid : colours::paper, colours::desk);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours::ink);
        palette.setColor(QPalette::Disabled, role, mixed(colours::ink, colours::desk, 0.55));
    }
    for (const auto role : {QPalette::Base, QPalette::HighlightedText, QPalette::ToolTipBase}) {
        palette.setColor(role, colours::paper);
    }
    palette.setColor(QPalette::AlternateBase, colours::desk);
    palette.setColor(QPalette::PlaceholderText, colours::muted);
    palette.setColor(QPalette::Highlight, colours::accent);
    palette.setColor(QPalette::Link, colours::accent);
    return palette;
}

} // namespace

QStringList themeIds() {
    return {"light", "dark", "high-contrast"};
}

void applyTheme(Theme theme) {
    useColours(schemes.at(static_cast<std::size_t>(theme)));
    if (dynamic_cast<Style*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new Style);
        QApplication::setFont(interfaceFont({}));
        // Fusion caches pictures of each control, and those of deleted controls stay until the cache is full.
        const int cacheKiB = 2048;
        QPixmapCache::setCacheLimit(cacheKiB);
    }
    QApplication::setPalette(paletteOfColours());
    QToolTip::setPalette(paletteOfColours());
}

PrintColours::PrintColours() : restore_([before = current] { useColours(*before); }) {
    useColours(inPrint);
}

bool dashesPanes() {
    return current->dashesPanes;
}

double lineWeight() {
    return current->lineWeight;
}

QStringList paletteNames() {
    return {"vermilion", "blue",   "green", "pink", "orange", "sky",    "wine",
            "charcoal",  "violet", "brown", "teal", "olive",  "indigo", "magenta"};
}

QColor paletteColour(std::size_t index) {
    return current->palette.at(index);
}

QColor legible(const QColor& colour) {
    QColor text = colour;
    // The ratio of contrast that WCAG asks of text is 4.5.
    while (contrast(text, colours::paper) < (current == &schemes.back() ? 5.2 : 4.7)) {
        text = mixed(text, colours::paper.lightness() < 128 ? Qt::white : Qt::black, 0.06);
    }
    return text;
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QColor mixed(const QColor& from, const QColor& to, double fraction) {
    const auto channel = [fraction](int a, int b) { return qRound(std::lerp(a, b, fraction)); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()),
            channel(from.blue(), to.blue())};
}

} // namespace driftlab
