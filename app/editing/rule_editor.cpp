#include "app/editing/rule_editor.h"

#include "app/editing/code_dialog.h"
#include "app/editing/number_field.h"
#include "app/look/look.h"
#include "core/analysis/rule_report.h"
#include "core/base/words.h"
#include "core/language/lexer.h"
#include "core/language/parser.h"

#include "app/look/keys.h"
#include <QBoxLayout>
#include <QLabel>
#include <QScopedValueRollback>

namespace driftlab {
namespace {

/// It moves a position, and has nothing that only a rule would.
bool isUpdateCode(const QString& text) {
    try {
        const Rule rule = parseRule(text);
        if (text.contains(u'^') || calls(rule, "accel") || callsSlope(rule) ||
            std::ranges::count(rule, Statement::Kind::Keep, &Statement::kind) > 0) {
            return false;
        }
    } catch (const RuleError&) {
        return text.size() > longestCode || stepIn(text) >= code::Motion::Rank::Unknown;
    }
    return text.size() <= longestCode && stepIn(text) == code::Motion::Rank::Body;
}

/// So that each statement can be moved by itself. Comments stay.
QString oneStatementALine(const QString& source) {
    if (std::ranges::count(parseRule(source), Statement::Kind::If, &Statement::kind) > 0) {
        return source; // Its layout has a meaning.
    }
    QStringList lines = source.split(u'\n');
    std::vector<Token> tokens = tokenize(source);
    // From the end, so that a cut moves no column that is still to come.
    std::ranges::reverse(tokens);
    for (const Token& token : tokens) {
        if (token.kind == Token::Kind::Separator && token.text == u';' && token.span.line <= lines.size()) {
            QString& line = lines[token.span.line - 1];
            const QString rest = line.mid(token.span.column).trimmed();
            const bool hasStatement = !rest.isEmpty() && !rest.startsWith(u'#') && !rest.startsWith("//");
            line = hasStatement ? line.left(token.span.column - 1) + u'\n' + rest : line;
        }
    }
    return lines.join(u'\n').trimmed();
}

} // namespace

RuleEditor::RuleEditor(Document& document, std::size_t pane, QWidget* parent)
    : QWidget(parent), document_(document), pane_(pane), text_(new LineEditor(Tr::tr("Rule"))),
      status_(new QLabel) {
    fillWithPaper(*this);
    setCursor(Qt::ArrowCursor);
    text_->setToolTip("<p>" + text_->functionHint(true));
    status_->setObjectName("ruleStatus");
    status_->setTextFormat(Qt::PlainText);
    status_->setWordWrap(true);
    status_->setContentsMargins(4, 1, 4, 1);
    highlight(*status_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 0, 4, 0);
    column->setSpacing(1);
    column->addWidget(status_);
    column->addWidget(text_, 1);
    hide();

    text_->takePaste = [this](const QString& pasted) { return offerAsCode(pasted); };
    connect(text_, &QPlainTextEdit::textChanged, this, &RuleEditor::apply);
    connect(text_, &CodeEdit::escaped, this, &RuleEditor::dismiss);
    connect(text_, &CodeEdit::left, this, [this] {
        // Text that is not in the scene stays in view until it is mended or escaped from.
        if (!isWrong_) {
            dismiss();
        }
    });
    connect(&document, &Document::opened, this, &RuleEditor::dismiss);
    connect(&document, &Document::changed, this, [this] {
        const std::vector<Pane>& panes = document_.experiment()->panes();
        if (!isApplying_ && (pane_ >= panes.size() || panes[pane_].source != running_)) {
            dismiss();
        }
    });
}

void RuleEditor::open(std::size_t statement, double screenY) {
    if (pane_ >= document_.scene().panes.size()) {
        return;
    }
    int line = text_->textCursor().blockNumber();
    if (isHidden()) {
        original_ = document_.scene().panes[pane_];
        running_ = document_.experiment()->panes()[pane_].source;
        originalText_ = oneStatementALine(running_);
        text_->setPlainText(originalText_);
        const Rule rule = parseRule(originalText_);
        line = rule[std::min(statement, rule.size() - 1)].span.line - 1;
        gesture_ = document_.beginGesture();
        document_.endGesture();
        isWrong_ = false;
        text_->underline({});
        showStatus(Tr::tr("Type, or move a line: drag, or %1↑↓. Esc closes.").arg(altText()), false);
        show();
    }
    text_->setFocus();
    text_->grabLine(line, screenY);
}

void RuleEditor::setFoot(int height) {
    foot_ = height;
    fit();
}

void RuleEditor::fit() {
    const Look look(parentWidget()->font());
    text_->setFont(look.codeFont());
    status_->setFont(look.font());
    // The text keeps its place at the foot, and the status grows upward.
    const int width = parentWidget()->width();
    const int foot = parentWidget()->height() - foot_;
    const int lines = std::max(text_->blockCount(), 4) * text_->fontMetrics().lineSpacing() + 9;
    const int height = std::min(lines + status_->heightForWidth(width - 8) + 1, foot);
    setGeometry(0, foot - height, width, height);
}

void RuleEditor::apply() {
    if (isHidden() || isApplying_) {
        return;
    }
    const QScopedValueRollback applying(isApplying_, true);
    const QString source = text_->toPlainText();
    try {
        compileRule(parseRule(source), document_.experiment()->dynamics());
    } catch (const RuleError& error) {
        isWrong_ = true;
        text_->underline({error.span()});
        showStatus(
            Tr::tr("Line %1: %2")
                    .arg(QString::number(error.span().line), withTypographicQuotes(error.reason())) +
                (dynamic_cast<const UnknownName*>(&error) != nullptr && text_->functionHint(true).size() < 60
                     ? u' ' + text_->functionHint(true)
                     : QString()),
            true);
        return;
    }
    document_.resumeGesture(gesture_);
    isWrong_ = !document_.edit(Tr::tr("Edit the rule"), [&](Scene& scene) {
        PaneSetup& pane = scene.panes[pane_];
        pane.method = source == originalText_ ? original_.method : QString();
        pane.rule = source == originalText_ ? original_.rule : source;
    });
    document_.endGesture();
    running_ = document_.experiment()->panes()[pane_].source;
    text_->underline({});
    const QString doubt = doubtIn(parseRule(running_), document_.experiment()->dynamics().layout);
    showStatus(doubt.isEmpty() ? likenessOf(running_, &document_.scene()).sentence() : doubt,
               !doubt.isEmpty());
}

bool RuleEditor::offerAsCode(const QString& pasted) {
    // One statement is no step, but a line for this rule.
    if (!pasted.trimmed().contains(u'\n') && !pasted.contains(u';')) {
        return false;
    }
    const QTextCursor caret = text_->textCursor();
    const QString result = text_->toPlainText().replace(
        caret.selectionStart(), caret.selectionEnd() - caret.selectionStart(), pasted);
    try {
        compileRule(parseRule(result), document_.experiment()->dynamics());
        return false;
    } catch (const RuleError&) {
        if (!isUpdateCode(pasted)) {
            return false;
        }
    }
    dismiss();
    (new CodeDialog(*window(), document_, pane_, pasted))->open();
    return true;
}

void RuleEditor::dismiss() {
    if (isHidden()) {
        return;
    }
    const QSignalBlocker quiet(text_);
    if (text_->hasFocus()) {
        releaseFocus(*this);
    }
    hide();
}

void RuleEditor::showStatus(const QString& words, bool isMistake) {
    status_->setText(words);
    status_->setAutoFillBackground(isMistake);
    fit();
}

} // namespace driftlab
