#include "app/look/flat_combo_box.h"

#include "app/look/drawing.h"

#include <QAbstractItemView>
#include <QWheelEvent>

namespace driftlab {

FlatComboBox::FlatComboBox(const QString& name) {
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setMaxVisibleItems(30);
}

void FlatComboBox::setColour(const QColor& colour) {
    colour_ = colour;
    update();
}

QSize FlatComboBox::sizeHint() const {
    return {QComboBox::sizeHint().width(), minimumSizeHint().height()};
}

// QComboBox keeps the least height that it had under an earlier font.
QSize FlatComboBox::minimumSizeHint() const {
    const Look look(font());
    return {look.wholePx(40), fontMetrics().height() * static_cast<int>(lines_) + look.wholePx(6)};
}

double FlatComboBox::naturalWidth() const {
    const Look look(font());
    return widthOf(currentText(), look.font(1, QFont::Bold)) + look.px(18);
}

void FlatComboBox::allowWidth(double width) {
    const Look look(font());
    const qsizetype lines = std::min<qsizetype>(
        wrappedLines(currentText(), look.font(1, QFont::Bold), width - look.px(18), look.px(16)).size(), 3);
    if (std::exchange(lines_, lines) != lines) {
        updateGeometry();
    }
}

void FlatComboBox::showPopup() {
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + Look(font()).wholePx(30));
    QComboBox::showPopup();
}

void FlatComboBox::paintEvent(QPaintEvent* /*event*/) {
    const Look look(font());
    const double room = width() - look.px(16);
    const double needed = QFontMetricsF(look.font(1.08, QFont::Bold)).horizontalAdvance(currentText());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(look.font(needed <= room ? 1.08 : 1, QFont::Bold));
    const QStringList lines =
        lines_ > 1
            ? wrappedLines(currentText(), painter.font(), room, look.px(16))
            : QStringList(painter.fontMetrics().elidedText(currentText(), Qt::ElideMiddle, qRound(room)));
    double y = (height() - static_cast<double>(lines.size() + 1) * fontMetrics().height()) / 2.0;
    for (const QString& line : lines) {
        y += fontMetrics().height();
        drawLabel(painter, {0, y}, Qt::AlignLeft | Qt::AlignVCenter, line, colour_);
    }
    const QPointF tip(painter.fontMetrics().horizontalAdvance(lines.last()) + look.px(10), y + look.px(3));
    painter.setPen(look.pen(colours::muted, 1.4));
    painter.drawPolyline(
        QPolygonF{tip + QPointF(-1, -1) * look.px(4), tip, tip + QPointF(1, -1) * look.px(4)});
    if (hasFocus()) {
        painter.drawLine(QPointF(0, height() - 1), QPointF(tip.x() + look.px(4), height() - 1));
    }
}

void FlatComboBox::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace driftlab
