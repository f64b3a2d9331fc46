#include "app/look/markdown.h"

#include "app/look/drawing.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>

namespace driftlab {

double Markdown::layOut(const QString& markdown, const QFont& font, double width) {
    setDefaultFont(font);
    // A short formula, and a number with its unit, stay on one line.
    static const QRegularExpression inFormula(QStringLiteral("(?<=\\S) ([=+×÷−]) (?=\\S)"));
    static const QRegularExpression inFraction(R"((?<=[\w)])/(?=[\w(]))");
    static const QRegularExpression beforeUnit(R"((?<=\d) (?=(ms?|s|Hz)\b))");
    setMarkdown(QString(markdown)
                    .replace("![", "!\\[")
                    .replace(inFraction, QStringLiteral("/\u2060"))
                    .replace(inFormula, QStringLiteral("\u00a0\\1\u00a0"))
                    .replace(beforeUnit, QStringLiteral("\u00a0")),
                MarkdownFeatures(MarkdownDialectCommonMark) | MarkdownNoHTML);
    setIndentWidth(1.4 * font.pixelSize());
    // Qt gives code and gaps a size of their own, whatever the font.
    QTextCharFormat code;
    code.setFont(Look(font).codeFont(), QTextCharFormat::FontPropertiesSpecifiedOnly);
    code.setBackground(mixed(colours::paper, colours::ink, 0.08));
    std::vector<std::pair<int, int>> codeSpans;
    QTextCursor cursor(this);
    for (QTextBlock block = begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        const bool isTight =
            block.textList() != nullptr || format.hasProperty(QTextFormat::BlockCodeLanguage);
        format.setTopMargin(block == begin() ? 0 : (isTight ? 0.15 : 0.35) * font.pixelSize());
        format.setBottomMargin(0);
        format.setLineHeight(1.27 * font.pixelSize(), QTextBlockFormat::FixedHeight);
        QTextCursor(block).setBlockFormat(format);
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            if (range.format.fontFixedPitch() || range.format.hasProperty(QTextFormat::FontFamilies)) {
                codeSpans.emplace_back(block.position() + range.start, range.length);
            }
        }
    }
    for (const auto& [start, length] : codeSpans) {
        cursor.setPosition(start);
        cursor.setPosition(start + length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(code);
    }
    setTextWidth(width);
    return size().height() + 0.2 * font.pixelSize();
}

void Markdown::fit(const QString& markdown, const QFont& font, QSizeF room, double smallest) {
    QFont sized = font;
    while (layOut(markdown, sized, room.width()) > room.height() &&
           sized.pixelSize() > std::max(smallest * font.pixelSize(), 2.0)) {
        sized.setPixelSize(sized.pixelSize() - 1 - sized.pixelSize() / 30);
    }
}

void Markdown::paint(QPainter& painter, QPointF corner, const QColor& colour) const {
    const PainterScope scope(painter);
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, colour);
    painter.translate(corner);
    documentLayout()->draw(&painter, context);
}

/// With no picture at all, Qt would try the name as a file.
QVariant Markdown::loadResource(int /*type*/, const QUrl& /*name*/) {
    QImage nothing(1, 1, QImage::Format_ARGB32);
    nothing.fill(Qt::transparent);
    return nothing;
}

} // namespace driftlab
