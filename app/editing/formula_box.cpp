#include "app/editing/formula_box.h"

#include "app/editing/number_field.h"
#include "app/look/growing_text.h"
#include "app/look/look.h"
#include "core/base/words.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QGuiApplication>
#include <QScopedValueRollback>
#include <QTimer>

namespace driftlab {

FormulaBox::FormulaBox(const QString& name)
    : text_(new CodeEdit(name)), status_(new QLabel), functions_(new QLabel) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(text_);
    for (QLabel* label : {status_, functions_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
        label->setContentsMargins(4, 2, 4, 2);
        column->addWidget(label);
        label->hide();
    }
    status_->setObjectName(name + "Status");
    highlight(*status_);
    functions_->setObjectName("functions");
    functions_->setForegroundRole(QPalette::PlaceholderText);
    text_->installEventFilter(this);
    connect(text_->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &FormulaBox::fit);
    // Highlighting changes the text's format, which Qt also reports as a change.
    connect(text_, &QPlainTextEdit::textChanged, this, [this, last = QString()]() mutable {
        if (std::exchange(last, formula()) != formula() && !isFilling_) {
            Q_EMIT typed();
        }
    });
    connect(text_, &QPlainTextEdit::cursorPositionChanged, this,
            [this] { functions_->setText(text_->functionHint(false)); });
    connect(text_, &CodeEdit::escaped, this, [this] {
        releaseFocus(*this);
        Q_EMIT abandoned();
    });
    // Hiding it at once would move whatever is being clicked from under the pointer.
    connect(text_, &CodeEdit::left, this, [this] {
        if (QGuiApplication::mouseButtons() == Qt::NoButton) {
            functions_->hide();
        }
    });
    fit();
}

void FormulaBox::setFormula(const QString& formula) {
    const QScopedValueRollback filling(isFilling_, true);
    if (formula != text_->toPlainText()) {
        text_->setPlainText(formula);
    }
    showNote({});
}

void FormulaBox::showMistake(const QString& words, std::optional<SourceSpan> span) {
    showNote(words);
    isWrong_ = true;
    text_->underline(span ? std::vector{*span} : std::vector<SourceSpan>());

    Q_EMIT statusShown(status_);
}

void FormulaBox::showNote(const QString& words) {
    isWrong_ = false;
    text_->underline({});
    status_->setText(withTypographicQuotes(words));
    status_->setVisible(!words.isEmpty());
}

bool FormulaBox::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        QTimer::singleShot(0, this, &FormulaBox::fit);
    }
    if (event->type() == QEvent::FocusIn) {
        functions_->setText(text_->functionHint(false));
        functions_->show();
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool isEnter = (key == Qt::Key_Return || key == Qt::Key_Enter) && !isMultiLine_;
    if (isEnter && !isWrong_) {
        releaseFocus(*this);
        Q_EMIT finished();
    }
    return isEnter;
}

void FormulaBox::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        fit();
    }
}

void FormulaBox::fit() {
    if (const QFont code = Look(font()).codeFont();
        text_->font().pixelSize() != code.pixelSize() || text_->font().family() != code.family()) {
        text_->setFont(code);
    }
    text_->setFixedHeight(fitLines(*text_) * text_->fontMetrics().lineSpacing() + 12);
}

} // namespace driftlab
