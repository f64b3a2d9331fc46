#include "app/look/growing_text.h"

#include <QAbstractTextDocumentLayout>
#include <QPlainTextEdit>
#include <QTextBlock>

namespace driftlab {

int fitLines(QPlainTextEdit& text) {
    constexpr int mostLines = 12;
    const QTextDocument& document = *text.document();
    // Qt wraps a block only when it is asked for it.
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        document.documentLayout()->blockBoundingRect(block);
    }
    // The layout of plain text counts its height in lines.
    const int lines = std::clamp(static_cast<int>(document.size().height()), 1, mostLines);
    text.setVerticalScrollBarPolicy(lines < mostLines ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
    return lines;
}

} // namespace driftlab
