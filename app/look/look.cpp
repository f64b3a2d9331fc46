#include "app/look/look.h"

#include <QApplication>
#include <QFontInfo>
#include <QPalette>

#include <QRegularExpression>
#include <QWidget>
#include <QtMath>

#include "app/look/fonts.h"
#include <cmath>

namespace driftlab {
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

Look Look::forProjector(QSize size, double zoom) {
    QFont font = QApplication::font();
    font.setPixelSize(std::max(8, qCeil(std::min(size.width() / 56.0, size.height() / 45.0) * zoom)));
    return Look(font);
}

Look Look::forPaper() {
    constexpr double points = 8.2;
    QFont font = QApplication::font();
    font.setPixelSize(qRound(points * printDensity / 72));
    Look look(font);
    look.hairline_ = 0.45 * printDensity / 72;
    look.largestType_ = 1.08;
    return look;
}

QFont Look::font(double relativeSize, QFont::Weight weight) const {
    Q_ASSERT(relativeSize >= 1);
    QFont sized = font_;
    sized.setPixelSize(std::max(1, wholePx(basePixelSize * std::min(relativeSize, largestType_))));
    sized.setWeight(weight);
    return sized;
}

QFont Look::codeFont(double relativeSize) const {
    QFont code = monospacedFont();
    code.setPixelSize(font(relativeSize).pixelSize());
    return code;
}

QPen Look::pen(const QColor& colour, double width, Qt::PenStyle style) const {
    return {colour, px(width) * lineWeight(), style, Qt::FlatCap, Qt::BevelJoin};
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
