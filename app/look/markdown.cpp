#include "app/look/markdown.h"

#include "app/look/drawing.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>

namespace driftlab {

namespace {

constexpr int formulaObject = QTextFormat::UserObject;
constexpr int formulaIndex = QTextFormat::UserProperty;
/// Unicode leaves this and the next 6400 to programs.
constexpr char16_t firstStandIn = 0xe000;
constexpr std::size_t mostFormulas = 6400;

/// Qt keeps room for an object evenly about this height above the baseline.
double middleOf(const QTextFormat& format) {
    return QFontMetrics(format.toCharFormat().font()).xHeight() / 4.0;
}

/// After each relation, where a line may break.
std::vector<Math> piecesOf(const Math& row) {
    std::vector<Math> pieces(1);
    for (const Math& part : row.parts) {
        pieces.back().parts.push_back(part);
        if (part.kind == Math::Kind::Relation) {
            pieces.back().parts.emplace_back();
            pieces.emplace_back();
        }
    }
    return pieces;
}

} // namespace

Markdown::Markdown(QObject* parent) : QTextDocument(parent) {
    setDocumentMargin(0);
    documentLayout()->registerHandler(formulaObject, this);
}

QString Markdown::takeFormulas(QString markdown, const QFont& font, double width) {
    static const QRegularExpression standIns("[\\x{e000}-\\x{f8ff}]");
    const std::vector<MathSpan> spans =
        mathIn(markdown.replace(standIns, QString(QChar::ReplacementCharacter)));
    formulas_.clear();
    QString rest;
    qsizetype done = 0;
    for (const MathSpan& span : spans) {
        if (!span.math || formulas_.size() + span.math->parts.size() >= mostFormulas) {
            continue;
        }
        rest += markdown.mid(done, span.start - done);
        QString source = markdown.mid(span.start, span.length).remove(u'$');
        for (const Math& piece :
             MathBox(*span.math, font).width > 0.7 * width ? piecesOf(*span.math) : std::vector{*span.math}) {
            rest += QChar(static_cast<char16_t>(firstStandIn + formulas_.size()));
            formulas_.push_back({std::exchange(source, {}), piece, {}});
        }
        done = span.start + span.length;
    }
    return rest + markdown.mid(done);
}

void Markdown::placeFormulas() {
    for (int place = 0; place < characterCount() && !formulas_.empty(); ++place) {
        const int index = characterAt(place).unicode() - firstStandIn;
        if (index < 0 || index >= std::ssize(formulas_)) {
            continue;
        }
        QTextCursor cursor(this);
        cursor.setPosition(place);
        cursor.setPosition(place + 1, QTextCursor::KeepAnchor);
        QTextCharFormat format = cursor.charFormat();
        QFont font = defaultFont();
        font.setBold(format.font().bold());
        formulas_[index].box = MathBox(formulas_[index].math, font);
        format.setFont(font);
        format.setObjectType(formulaObject);
        format.setProperty(formulaIndex, index);
        format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
        cursor.insertText(QString(QChar::ObjectReplacementCharacter), format);
        // A fraction needs more than a line's usual height.
        QTextBlockFormat lines = cursor.blockFormat();
        lines.setLineHeight(lines.lineHeight(), QTextBlockFormat::MinimumHeight);
        cursor.setBlockFormat(lines);
    }
}

QSizeF Markdown::intrinsicSize(QTextDocument* /*document*/, int /*place*/, const QTextFormat& format) {
    const auto index = static_cast<std::size_t>(format.intProperty(formulaIndex));
    const MathBox box = index < formulas_.size() ? formulas_[index].box : MathBox();
    return {box.width + 1, 2 * std::max(box.ascent - middleOf(format), box.descent + middleOf(format)) + 2};
}

void Markdown::drawObject(QPainter* painter, const QRectF& area, QTextDocument* /*document*/, int place,
                          const QTextFormat& format) {
    const PainterScope scope(*painter);
    // The area's height on the line depends on Qt's version, so the line itself is asked.
    const QTextBlock block = findBlock(place);
    const QTextLine line = block.layout()->lineForTextPosition(place - block.position());
    formulas_.at(format.intProperty(formulaIndex))
        .box.paint(*painter,
                   {area.left(), std::round(block.layout()->position().y() + line.y() + line.ascent())});
}

QString Markdown::spoken() const {
    QString text = toPlainText();
    for (const Formula& formula : formulas_) {
        if (const qsizetype place = text.indexOf(QChar::ObjectReplacementCharacter); place >= 0) {
            text.replace(place, 1, formula.source);
        }
    }
    return text;
}

double Markdown::layOut(const QString& markdown, const QFont& font, double width) {
    setDefaultFont(font);
    // A short formula, and a number with its unit, stay on one line.
    static const QRegularExpression inFormula(QStringLiteral("(?<=\\S) ([=+×÷−]) (?=\\S)"));
    static const QRegularExpression inFraction(R"((?<=[\w)])/(?=[\w(]))");
    static const QRegularExpression beforeUnit(R"((?<=\d) (?=(ms?|s|Hz)\b))");
    setMarkdown(takeFormulas(markdown, font, width)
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
    placeFormulas();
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
