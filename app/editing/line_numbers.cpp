#include "app/editing/line_numbers.h"

#include "app/look/theme.h"

#include <QPainter>
#include <QTextBlock>

namespace driftlab {

LineNumbers::LineNumbers(const QPlainTextEdit& text) : text_(text) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    connect(&text, &QPlainTextEdit::updateRequest, this, qOverload<>(&QWidget::update));
    connect(&text, &QPlainTextEdit::blockCountChanged, this, &QWidget::updateGeometry);
}

QSize LineNumbers::sizeHint() const {
    return {text_.fontMetrics().horizontalAdvance(QString::number(std::max(text_.blockCount(), 10))) + 4, 0};
}

void LineNumbers::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setFont(text_.font());
    painter.setPen(colours::muted);
    for (QTextBlock line = text_.cursorForPosition({0, 0}).block(); line.isValid(); line = line.next()) {
        const QRect place = text_.cursorRect(QTextCursor(line));
        if (place.top() > text_.viewport()->height()) {
            break;
        }
        painter.drawText(QRect(0, place.top() + text_.frameWidth(), width() - 4, place.height()),
                         Qt::AlignRight, QString::number(line.blockNumber() + 1));
    }
}

} // namespace driftlab
