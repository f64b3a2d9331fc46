#include "app/editing/code_edit.h"

#include "app/look/look.h"
#include "core/base/words.h"
#include "core/compiler/lowering.h"
#include "core/language/lexer.h"

#include <QMimeData>
#include <QRegularExpression>
#include <QSyntaxHighlighter>
#include <QTextBlock>

namespace driftlab {
namespace {

class Highlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override {
        const std::vector<Token> tokens = tokenize(text);
        for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
            const Token& token = tokens[i];
            QTextCharFormat format;
            if (token.kind == Token::Kind::Comment) {
                format.setForeground(colours::muted);
                format.setFontItalic(true);
            } else if (token.kind == Token::Kind::Number) {
                format.setForeground(mixed(paletteColour(4), colours::ink, 0.45));
            } else if (tokens[i + 1].text == u'(' && Lowering::functionNames().contains(token.text)) {
                format.setForeground(mixed(paletteColour(1), colours::ink, 0.2));
            } else if (QStringList{"keep", "solve", "estimate", "if", "elif", "else", "and", "or", "not"}
                           .contains(token.text)) {
                format.setForeground(mixed(paletteColour(3), colours::ink, 0.35));
            } else if (token.text == u'x' || token.text == u'v' ||
                       (token.text == u'y' && (i == 0 || tokens[i - 1].text != u'.'))) {
                format.setFontWeight(QFont::Bold);
            }
            setFormat(token.span.column - 1, token.span.length, format);
        }
    }
};

} // namespace

CodeEdit::CodeEdit(const QString& name) {
    setObjectName(name);
    setAccessibleName(name);
    setTabChangesFocus(true);
    setAcceptDrops(false);
    document()->setDocumentMargin(2);
    new Highlighter(document());
}

void CodeEdit::underline(const std::vector<SourceSpan>& spans) {
    QList<QTextEdit::ExtraSelection> marks;
    for (const SourceSpan& span : spans) {
        const QTextBlock line = document()->findBlockByNumber(span.line - 1);
        if (!line.isValid()) {
            continue;
        }
        // What is missing at the end of a line is marked on its last character.
        const int last = line.length() - 1;
        const int first = std::max(0, std::min(span.column - 1, last - 1));
        QTextEdit::ExtraSelection mark{QTextCursor(line), {}};
        mark.cursor.setPosition(line.position() + first);
        mark.cursor.setPosition(line.position() + std::min(first + span.length, last),
                                QTextCursor::KeepAnchor);
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(Qt::red);
        mark.format.setBackground(colours::caution);
        marks << mark;
    }
    setExtraSelections(marks);
}

QString CodeEdit::functionHint(bool isOfRule) const {
    static const QRegularExpression lastWord(R"(\w*$)");
    const QString word =
        lastWord.match(textCursor().block().text().left(textCursor().positionInBlock())).captured();
    QStringList names = Lowering::functionNames();
    names.removeIf(
        [isOfRule](const QString& name) { return (name == u"accel" || name == u"slope") && !isOfRule; });
    names.sort();
    QStringList matches = names;
    matches.removeIf([&](const QString& name) { return word.size() < 2 || !name.startsWith(word); });
    return Tr::tr("Functions: %1").arg((matches.isEmpty() ? names : matches).join(u' '));
}

bool CodeEdit::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return QPlainTextEdit::event(event);
}

void CodeEdit::insertFromMimeData(const QMimeData* source) {
    if (!takePaste || !takePaste(source->text())) {
        QPlainTextEdit::insertFromMimeData(source);
    }
}

void CodeEdit::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        Q_EMIT escaped();
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void CodeEdit::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason &&
        event->reason() != Qt::MenuBarFocusReason) {
        Q_EMIT left();
    }
}

} // namespace driftlab
