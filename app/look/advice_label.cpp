#include "app/look/advice_label.h"

#include "core/base/words.h"

#include <QAbstractTextDocumentLayout>

namespace driftlab {
namespace {

QString prose(QStringList sentences) {
    sentences.removeAll(QString());
    return withTypographicQuotes(sentences.join(u' ')).toHtmlEscaped();
}

QString linesCells(const QString& heading, const QString& lines, const QColor& colour, const Look& look) {
    if (lines.isEmpty()) {
        return {};
    }
    return QStringLiteral("<td style='white-space: pre; color: %1'><b>%2</b></td><td bgcolor='%3' "
                          "style='white-space: pre-wrap; "
                          "font-family: \"%4\"'>%5</td>")
        .arg(colour.name(), heading.toHtmlEscaped(), mixed(colours::paper, colour, 0.1).name(),
             look.codeFont().family(), lines.toHtmlEscaped());
}

} // namespace

AdviceLabel::AdviceLabel(int partOfWindow) : partOfWindow_(partOfWindow) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    document()->setDocumentMargin(0);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &QWidget::updateGeometry);
}

void AdviceLabel::setAdvice(const QStringList& sentences, const std::vector<Advice>& advice,
                            const QStringList& notes) {
    const Look look(font());
    const auto paragraph = [](const QString& html, const QColor& colour) {
        return html.isEmpty()
                   ? html
                   : QStringLiteral("<p style='margin: 2px 0; color: %1'>%2</p>").arg(colour.name(), html);
    };
    QString html = paragraph(prose(sentences), colours::ink);
    for (const Advice& each : advice) {
        const bool isWide = std::ranges::any_of((each.wrongLines + u'\n' + each.rightLines).split(u'\n'),
                                                [](const QString& line) { return line.size() > 36; });
        const QString cells = linesCells(Tr::tr("Yours:"), each.wrongLines, colours::wrong, look) +
                              (isWide && !each.wrongLines.isEmpty() ? "</tr><tr>" : "") +
                              linesCells(Tr::tr("Instead:"), each.rightLines, colours::right, look);
        html += paragraph(prose({each.sentence}), colours::ink);
        html +=
            cells.isEmpty() ? cells : "<table cellspacing='2' cellpadding='3'><tr>" + cells + "</tr></table>";
    }
    setHtml(html + paragraph(prose(notes), colours::muted));
    updateGeometry();
}

QSize AdviceLabel::sizeHint() const {
    // With no height, it would never lay its text out and learn how much it needs.
    const int needed =
        document()->isEmpty()
            ? 0
            : std::max(static_cast<int>(std::ceil(document()->size().height())), fontMetrics().height()) + 2;
    return {QTextBrowser::sizeHint().width(), std::min(needed, window()->height() / partOfWindow_)};
}

} // namespace driftlab
