#include "app/look/flat_combo_box.h"

#include "app/look/drawing.h"

#include <QAbstractItemView>
#include <QWheelEvent>

namespace driftlab {

FlatComboBox::FlatComboBox(const QString& name) {
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setMaxVisibleItems(20);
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
    return {look.wholePx(40), fontMetrics().height() + look.wholePx(6)};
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
    const QString text = painter.fontMetrics().elidedText(currentText(), Qt::ElideMiddle, qRound(room));
    drawLabel(painter, {0, height() / 2.0}, Qt::AlignLeft | Qt::AlignVCenter, text, colour_);

    const QPointF tip(painter.fontMetrics().horizontalAdvance(text) + look.px(10),
                      height() / 2.0 + look.px(3));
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
