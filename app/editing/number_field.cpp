#include "app/editing/number_field.h"

#include "core/base/words.h"
#include "core/compiler/compiler.h"
#include "core/language/parser.h"

#include <QKeyEvent>
#include <QLocale>
#include <QRegularExpression>
#include <QTimer>

namespace driftlab {

NumberField::NumberField(const QString& name, int characters) : characters_(characters) {
    setObjectName(name);
    setAccessibleName(name);
    setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void NumberField::display(const QString& text) {
    displayed_ = text;
    if (!hasFocus()) {
        revert();
    }
}

QSize NumberField::sizeHint() const {
    return {fontMetrics().horizontalAdvance(u'0') * (characters_ + 1) + 4, QLineEdit::sizeHint().height()};
}

void NumberField::revert() {
    // Cut off at the edge of the field, a number would lose its exponent and read as another.
    bool isNumber = false;
    const double value = displayed_.toDouble(&isNumber);
    QString fitting = displayed_;
    if (const double parts = std::round(1 / value);
        isNumber && !hasFocus() && displayed_.size() > 8 && parts < 1e5 && 1 / parts == value) {
        fitting = "1/" + QString::number(parts);
    }
    for (int digits = 8;
         digits > 0 && isNumber && !hasFocus() && fontMetrics().horizontalAdvance(fitting) > width() - 8;
         --digits) {
        const QString rounded =
            QString::number(value, 'g', digits).replace("e-0", "e-").replace("e+0", "e").remove(u'+');
        fitting = (rounded.toDouble() == value ? "" : "≈") + rounded;
    }

    if (fitting != text() || isModified()) {
        setText(fitting);
        setCursorPosition(0);
    }
}

void NumberField::resizeEvent(QResizeEvent* /*event*/) {
    display(displayed_);
}

void NumberField::commit() {
    if (isModified()) {
        static const QRegularExpression thousandsSpace(QStringLiteral("(?<=\\d)[ \u202f](?=\\d{3})"));
        static const QRegularExpression decimalComma(QStringLiteral("(?<![\\w.)]),(?=\\d)|(?<=\\d),(?=\\d)"));
        setModified(false);
        try {
            QString typed = text().remove(thousandsSpace);
            if (QLocale().decimalPoint() == u',' || QLocale::system().decimalPoint() == u',') {
                typed.replace(decimalComma, ".");
            }
            Q_EMIT entered(evaluateConstant(parseFormula(typed)));
        } catch (const RuleError& error) {
            Q_EMIT rejected(
                Tr::tr("%1: %2 is not a number: %3").arg(accessibleName(), quoted(text()), error.reason()));
        }
    }
    revert();
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        revert();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        commit();
    } else {
        QLineEdit::keyPressEvent(event);
        return;
    }
    releaseFocus(*this);
}

void NumberField::focusInEvent(QFocusEvent* event) {
    if (event->reason() != Qt::PopupFocusReason) {
        revert();
    }
    QLineEdit::focusInEvent(event);
    if (event->reason() == Qt::MouseFocusReason) {
        // After the click, which would undo a selection made now.
        QTimer::singleShot(0, this, &QLineEdit::selectAll);
    }
}

void NumberField::focusOutEvent(QFocusEvent* event) {
    if (event->reason() != Qt::PopupFocusReason) {
        commit();
    }
    QLineEdit::focusOutEvent(event);
}

bool NumberField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return QLineEdit::event(event);
}

void releaseFocus(QWidget& widget) {
    widget.window()->setFocus();
}

} // namespace driftlab
