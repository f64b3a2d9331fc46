#include "app/export/screen_figure.h"

#include "app/charts/chart_card.h"
#include "app/charts/convergence_chart.h"
#include "app/inspector/report_cards.h"
#include "app/look/markdown.h"
#include "app/panes/pane_painter.h"
#include "app/panes/pane_title.h"
#include "app/panes/readout.h"
#include "core/base/numbers.h"
#include "core/base/words.h"

namespace driftlab {
namespace {

constexpr double captionSize = 1.2;

} // namespace

ScreenFigure::ScreenFigure(const FigureSource& source, QString caption)
    : source_(source), experiment_(*source.snapshot.experiment), views_(source.explainer.views()),
      caption_(std::move(caption)),
      look_(Look::forSize(source.size, views_.enlarged == Part() ||
                                               views_.enlarged.kind == Part::Kind::Picture ||
                                               !caption_.isEmpty()
                                           ? 1.08
                                           : 1.4)) {
    const QRectF area = layOut();
    if (views_.enlarged.kind == Part::Kind::Chart) {
        charts_[views_.enlarged.index] = area;
        return;
    }
    notices_ =
        views_.hasScenery() ? noticesOf(source.snapshot, views_.enlarged, caption_.isEmpty()) : notices_;
    panes_.emplace(experiment_, views_, area, look_, notices_);
}

QRectF ScreenFigure::layOut() {
    const double gap = look_.wholePx(8);
    QRectF area(QPointF(), source_.size);
    if (views_.enlarged == Part() || !caption_.isEmpty()) {
        area.adjust(gap, gap, -gap, -gap);
        banner_ = {area.topLeft(), QSizeF(area.width(), look_.wholePx(32))};
        area.setTop(banner_.bottom() + gap);
    }
    if (!caption_.isEmpty()) {
        const double needed =
            Markdown().layOut(caption_, look_.font(captionSize), area.width() - look_.px(28)) + look_.px(16);
        captionCard_ = area;
        captionCard_.setTop(area.bottom() - std::ceil(std::min(needed, 0.25 * source_.size.height())));
        area.setBottom(captionCard_.top() - gap);
    }
    ShelfPlace place = placeShelf(experiment_, views_, area.size(), 0.62);
    // In the window, the inspector pushes the charts out of view. A figure has them if it is asked to.
    if (views_.enlarged == Part() && views_.shelf == Shelf::Charts && place.paneFraction == 1) {
        place.paneFraction = 0.68;
    }
    if (views_.enlarged != Part() || place.paneFraction == 1) {
        return area;
    }
    shelf_ = area;
    if (place.isBeside) {
        area.setWidth(std::round(area.width() * place.paneFraction));
        shelf_.setLeft(area.right() + gap);
    } else {
        area.setHeight(std::round(area.height() * place.paneFraction));
        shelf_.setTop(area.bottom() + gap);
    }
    const int charts = views_.shelf == Shelf::Reports ? 0 : static_cast<int>(views_.charts.size());
    for (int chart = 0; chart < charts; ++chart) {
        charts_[chart] = cellOf(shelf_, place.isBeside ? 1 : charts, place.isBeside ? charts : 1, chart, gap);
    }
    return area;
}

QRectF ScreenFigure::bodyOf(const QRectF& card) const {
    return card.adjusted(0, look_.wholePx(30), 0, 0);
}

PaneContext ScreenFigure::contextOf(std::size_t pane) const {
    const std::size_t selected = views_.enlarged.kind == Part::Kind::Pane ? views_.enlarged.index : 0;
    return {source_.snapshot,        pane, selected, panes_->bodyOf(pane), look_, views_, source_.framing,
            source_.comparison.get()};
}

Projection ScreenFigure::projection(double density) const {
    return panes_ ? projectionIn(*panes_, contextOf(contextOf(0).selected), density) : Projection();
}

void ScreenFigure::paintHeading(QPainter& painter, const QRectF& card, double indent, const QString& title,
                                const QColor& colour, const QString& note) const {
    const QRectF words =
        QRectF(card.topLeft(), bodyOf(card).topRight()).adjusted(indent, look_.px(3), -look_.px(10), 0);
    painter.fillRect(card, colours::paper);
    painter.setFont(look_.font());
    const double room = words.width() - painter.fontMetrics().horizontalAdvance(note + u' ');
    drawLabel(painter, {words.right(), words.center().y()}, Qt::AlignRight | Qt::AlignVCenter, note,
              colours::muted);
    const QFont large = look_.font(1.08, QFont::Bold);
    const QFont font =
        QFontMetricsF(large).horizontalAdvance(title) > room ? look_.font(1, QFont::Bold) : large;
    drawFitted(painter, {words.topLeft(), QSizeF(room, words.height())}, font,
               QFontMetricsF(font).elidedText(title, Qt::ElideMiddle, room), colour);
}

void ScreenFigure::paintPaneCard(QPainter& painter, const PaneContext& context) const {
    const QRectF& card = panes_->cards.at(context.pane);
    const Pane& setup = context.setup();
    const PaneStyle style = context.style();

    const QStringList lines =
        wrappedLines(setup.title, look_.font(1, QFont::Bold), titleRoom(card.width(), look_, false));
    for (qsizetype line = 0; line < std::min<qsizetype>(lines.size(), 3); ++line) {
        const double down = static_cast<double>(line) * look_.wholePx(16);
        if (line == 0) {
            paintHeading(painter, card, look_.px(26), lines[0], style.text());
        } else {
            drawFitted(
                painter,
                {card.left() + look_.px(26), card.top() + look_.px(8) + down, card.width(), look_.px(17)},
                painter.font(), lines[line], style.text());
        }
    }
    paintPaneNotesUnderTitle(painter, panes_->headingOf(context.pane), look_, experiment_, context.pane,
                             true);
    painter.fillRect(QRectF(card.topLeft(), QSizeF(card.width(), look_.wholePx(2))), style.colour);
    drawMarker(painter, style, card.topLeft() + QPointF(look_.px(15), look_.px(16.5)), look_.px(5),
               style.colour);
    paintPane(painter, context, source_.explainer.paneView());
}

void ScreenFigure::paintChartCard(QPainter& painter, std::size_t chart) const {
    const QRectF& card = charts_.at(chart);
    const QString id = views_.charts.at(static_cast<qsizetype>(chart));
    // It returns the room for the chart.
    const auto heading = [&](const QString& title, Legend legend) {
        // With no panes beside it, nothing else names the curves.
        if (!panes_) {
            std::ranges::copy(paneLegend(experiment_), std::back_inserter(legend));
        }
        painter.fillRect(card, colours::paper);
        const QFont font = look_.font(1.08, QFont::Bold);
        QRectF row(card.left() + look_.px(10), card.top() + look_.px(8), card.width() - look_.px(20),
                   look_.wholePx(17));
        for (const QString& line : wrappedLines(title, font, row.width())) {
            drawFitted(painter, row, font, line, colours::ink);
            row.translate(0, row.height());
        }
        const QSizeF key = keySize(legend, look_, row.width());
        if (widthOf(title, font) + key.width() + look_.px(12) <= row.width()) {
            drawKey(painter,
                    {QPointF(row.right() - key.width(), card.top() + look_.px(9)), key + QSizeF(1, 0)}, look_,
                    legend);
        } else {
            drawKey(painter, row, look_, legend);
            row.translate(0, std::ceil(key.height()));
        }
        return QRectF(QPointF(card.left(), std::round(row.top() + look_.px(5))), card.bottomRight());
    };
    if (convergenceIds().contains(id)) {
        const auto kind = static_cast<ConvergenceKind>(convergenceIds().indexOf(id));
        const QRectF body =
            heading(convergenceTitle(kind), convergenceLegend(source_.explainer.convergence().result()));
        paintConvergence(painter, body, look_, source_.explainer.convergence().result(), kind);
        return;
    }
    ChartOptions options = source_.optionsOf(id);
    const QRectF body = heading(chartKind(experiment_, id).title, legendOf(experiment_, options));
    const TimeChart curves(source_.plot, options, body, look_);
    curves.paintAxes(painter);
    if (views_.showsFuture) {
        options.lastFrame = maxFrames;
        TimeChart(source_.plot, options, body, look_).paintCurves(painter);
        painter.fillRect(curves.plotArea().adjusted(1, -look_.px(8), look_.px(4), -1),
                         faded(colours::paper, 1 - TimeChart::futureOpacity));
    }
    curves.paintCurves(painter);
    curves.paintCursor(painter, source_.snapshot);
}

void ScreenFigure::paint(QPainter& painter) const {
    const Scene& scene = experiment_.scene();
    painter.fillRect(QRect(QPoint(), source_.size), colours::desk);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!banner_.isEmpty()) {
        const qint64 frame = source_.snapshot.cursor.frame;
        paintHeading(
            painter, banner_, look_.px(10),
            translated(scene.title.isEmpty() ? experiment_.system().name : scene.title), colours::ink,
            Tr::tr("frame %1, t = %2").arg(countText(frame), scene.timeUnit.textOf(scene.timeOf(frame), 6)));
    }
    for (std::size_t pane = 0; panes_ && pane < panes_->cards.size(); ++pane) {
        if (!panes_->cards[pane].isEmpty()) {
            paintPaneCard(painter, contextOf(pane));
        }
    }
    if (panes_ && views_.sharesPicture()) {
        painter.fillRect(panes_->picture, colours::paper);
        paintPicture(painter, contextOf(0), panes_->picture);
    }
    if (panes_ && !panes_->band.isEmpty()) {
        paintNotices(painter, panes_->band, look_, notices_);
    }
    for (const auto& entry : charts_) {
        paintChartCard(painter, entry.first);
    }
    if (views_.shelf == Shelf::Reports && !shelf_.isEmpty()) {
        paintReportCards(painter, shelf_, look_, source_.explainer.reports().result());
    }
    if (!caption_.isEmpty()) {
        const QRectF words = captionCard_.adjusted(look_.px(14), look_.px(9), -look_.px(14), -look_.px(6));
        Markdown text;
        text.fit(caption_, look_.font(captionSize), words.size(), 0.3);
        painter.fillRect(captionCard_, colours::paper);
        text.paint(painter, words.topLeft(), colours::ink);
    }
}

} // namespace driftlab
