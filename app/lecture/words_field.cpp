#include "app/lecture/words_field.h"

#include "app/look/growing_text.h"
#include "app/look/keys.h"
#include "app/look/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QTimer>

namespace driftlab {

WordsField::WordsField(const QString& name, const QString& hint, int leastLines) : leastLines_(leastLines) {
    setObjectName(name);
    setAccessibleName(name);
    setPlaceholderText(hint);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setAcceptDrops(false);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    document()->setDocumentMargin(3);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &WordsField::fit);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (!isShowing_) {
            Q_EMIT typed();
        }
    });
    fit();
}

QList<QKeySequence> WordsField::blankKeys() {
    return inOrderOfPlatform({Qt::CTRL | Qt::Key_Space, Qt::CTRL | Qt::Key_J});
}

void WordsField::showWords(const QString& words) {
    if (words != this->words()) {
        const QScopedValueRollback showing(isShowing_, true);
        setPlainText(words);
        moveCursor(QTextCursor::End);
    }
}

void WordsField::setMistaken(bool isMistaken) {
    QPalette tinted = palette();
    tinted.setColor(QPalette::Base, isMistaken ? colours::caution : colours::paper);
    setPalette(tinted);
}

void WordsField::fit() {
    lines_ = std::max(fitLines(*this), leastLines_);
    updateGeometry();
}

QSize WordsField::sizeHint() const {
    return {QPlainTextEdit::sizeHint().width(),
            lines_ * (fontMetrics().lineSpacing() + 1) + 2 * frameWidth() + 7};
}

bool WordsField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        // On X11, Qt would take Ctrl+E for the end of the line.
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
            key->keyCombination() == (Qt::CTRL | Qt::Key_E)) {
            return true;
        }
    }
    if (event->type() == QEvent::Resize) {
        QTimer::singleShot(0, this, &WordsField::fit);
    }
    if (event->type() == QEvent::FocusIn) {
        Q_EMIT entered();
    }
    return QPlainTextEdit::event(event);
}

void WordsField::keyPressEvent(QKeyEvent* event) {
    if (blankKeys().contains(QKeySequence(event->keyCombination()))) {
        Q_EMIT blankRequested();
    } else if (leastLines_ == 1 && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        focusNextChild();
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

} // namespace driftlab
