#include "app/editing/line_editor.h"

#include "app/look/look.h"

#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>

namespace driftlab {

LineEditor::LineEditor(const QString& name) : CodeEdit(name), grips_(new QWidget(this)) {
    setLineWrapMode(NoWrap);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    grips_->setCursor(Qt::SizeVerCursor);
    grips_->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, grips_, qOverload<>(&QWidget::update));
}

void LineEditor::grabLine(int line, double screenY) {
    QTextCursor caret(document()->findBlockByNumber(std::clamp(line, 0, blockCount() - 1)));
    caret.movePosition(QTextCursor::EndOfBlock);
    setTextCursor(caret);
    grabbedY_ = screenY;
}

void LineEditor::dragLineTo(double screenY) {
    const double pitch = fontMetrics().lineSpacing();
    while (std::abs(screenY - grabbedY_) > 0.6 * pitch && moveLine(screenY > grabbedY_ ? 1 : -1)) {
        grabbedY_ += std::copysign(pitch, screenY - grabbedY_);
    }
}

bool LineEditor::moveLine(int direction) {
    QTextCursor caret = textCursor();
    const int column = caret.positionInBlock();
    const int target = caret.blockNumber() + direction;
    if (target < 0 || target >= blockCount()) {
        return false;
    }
    const QTextBlock upper = document()->findBlockByNumber(std::min(target, caret.blockNumber()));
    const QTextBlock lower = upper.next();
    const QString swapped = lower.text() + u'\n' + upper.text();
    caret.setPosition(upper.position());
    caret.setPosition(lower.position() + lower.length() - 1, QTextCursor::KeepAnchor);
    caret.beginEditBlock();
    caret.insertText(swapped);
    caret.endEditBlock();
    caret.setPosition(document()->findBlockByNumber(target).position() + column);
    setTextCursor(caret);
    return true;
}

void LineEditor::keyPressEvent(QKeyEvent* event) {
    if (event->modifiers().testFlag(Qt::AltModifier) &&
        (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)) {
        moveLine(event->key() == Qt::Key_Up ? -1 : 1);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        // Tab moves the focus, so a branch is indented for the user.
        static const QRegularExpression indent("^\\s*");
        const QString line = textCursor().block().text().left(textCursor().positionInBlock());
        const bool opensBranch = line.trimmed().endsWith(u':') || line.trimmed().endsWith(u'{');
        insertPlainText(u'\n' + indent.match(line).captured() + (opensBranch ? "  " : ""));
        ensureCursorVisible();
    } else {
        CodeEdit::keyPressEvent(event);
    }
}

void LineEditor::resizeEvent(QResizeEvent* event) {
    const int width = fontMetrics().height();
    setViewportMargins(width, 0, 0, 0);
    grips_->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
    CodeEdit::resizeEvent(event);
}

bool LineEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched != grips_) {
        return CodeEdit::eventFilter(watched, event);
    }
    if (event->type() == QEvent::Paint) {
        paintGrips();
    } else if (event->type() == QEvent::MouseButtonPress) {
        const auto* press = static_cast<QMouseEvent*>(event);
        grabLine(cursorForPosition(press->position().toPoint()).blockNumber(), press->globalPosition().y());
    } else if (event->type() == QEvent::MouseMove) {
        dragLineTo(static_cast<QMouseEvent*>(event)->globalPosition().y());
    } else {
        return false;
    }
    return true;
}

void LineEditor::paintGrips() {
    QPainter painter(grips_);
    painter.fillRect(grips_->rect(), colours::desk);
    painter.setPen(colours::ghost);
    for (QTextBlock line = firstVisibleBlock(); line.isValid(); line = line.next()) {
        const double top = blockBoundingGeometry(line).translated(contentOffset()).top();
        for (const double fraction : {0.35, 0.52, 0.69}) {
            const double y = top + fraction * fontMetrics().height();
            painter.drawLine(QLineF(0.25 * grips_->width(), y, 0.7 * grips_->width(), y));
        }
        if (top > height()) {
            break;
        }
    }
}

} // namespace driftlab
