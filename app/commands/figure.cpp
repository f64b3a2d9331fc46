#include "app/commands/figure.h"

#include "app/charts/convergence_chart.h"
#include "app/charts/time_chart.h"
#include "app/panes/pane_painter.h"
#include "core/base/numbers.h"
#include "core/base/words.h"

namespace driftlab {
namespace {

/// The cell at `index` of a grid over `area`, on whole pixels and all of one size.
QRectF cell(const QRectF& area, int columns, int rows, int index, double gap) {
    const QSizeF size(std::floor((area.width() + gap) / columns - gap),
                      std::floor((area.height() + gap) / rows - gap));
    const int row = index / columns;
    return {area.topLeft() + QPointF((index % columns) * (size.width() + gap), row * (size.height() + gap)),
            size};
}

/// Paints a card's heading; returns the rest of the card.
QRectF paintHeading(QPainter& painter, const QRectF& card, const Look& look, double indent,
                    const QString& title, const QColor& colour, const QString& note = {}) {
    const QRectF strip(card.topLeft(), QSizeF(card.width(), look.wholePx(32)));
    const QRectF words = strip.adjusted(indent, look.px(3), -look.px(10), 0);
    painter.fillRect(card, colours::paper);
    painter.setFont(look.font());
    const double room = words.width() - painter.fontMetrics().horizontalAdvance(note + u' ');
    drawLabel(painter, {words.right(), words.center().y()}, Qt::AlignRight | Qt::AlignVCenter, note,
              colours::muted);
    painter.setFont(look.font(1.08, QFont::Bold));
    drawLabel(painter, {words.left(), words.center().y()}, Qt::AlignLeft | Qt::AlignVCenter,
              painter.fontMetrics().elidedText(title, Qt::ElideMiddle, qRound(room)), colour);
    return card.adjusted(0, strip.height(), 0, 0);
}

void paintPaneCard(QPainter& painter, const QRectF& card, const Look& look, const Figure& figure,
                   std::size_t pane) {
    const Snapshot& snapshot = figure.snapshot;
    const Pane& setup = snapshot.experiment->panes()[pane];
    const QString substeps =
        setup.substeps == 1 ? Tr::tr("1 substep") : Tr::tr("%1 substeps").arg(setup.substeps);
    const QRectF body =
        paintHeading(painter, card, look, look.px(26), setup.title, paneTextColour(pane), substeps);
    painter.fillRect(QRectF(card.topLeft(), QSizeF(card.width(), look.wholePx(2))), paneColour(pane));
    drawMarker(painter, pane, card.topLeft() + QPointF(look.px(15), look.px(17.5)), look.px(5),
               paneColour(pane));
    paintPane(painter, {snapshot, pane, 0, body, look}, figure.explainer.paneView(), *snapshot.experiment);
}

void paintChartCard(QPainter& painter, const QRectF& card, const Look& look, const Figure& figure,
                    const QString& id) {
    const auto heading = [&](const QString& title, const Legend& legend) {
        const QRectF body = paintHeading(painter, card, look, look.px(10), title, colours::ink);
        const double titleWidth = painter.fontMetrics().horizontalAdvance(title) + look.px(20);
        drawLegend(painter,
                   QRectF(card.topLeft(), body.topRight()).adjusted(titleWidth, look.px(3), -look.px(10), 0),
                   look, legend);
        return body;
    };
    if (convergenceIds().contains(id)) {
        const auto kind = static_cast<ConvergenceKind>(convergenceIds().indexOf(id));
        paintConvergence(painter, heading(convergenceTitle(kind), convergenceLegend()), look,
                         figure.explainer.convergence().result(), kind);
        return;
    }
    const Experiment& experiment = *figure.plot.experiment;
    const ChartOptions options{id, figure.explainer.isTheoryShown()};
    const TimeChart chart(figure.plot, options,
                          heading(chartKind(experiment, id).title, legendOf(experiment, options)), look);
    chart.paintCurves(painter);
    chart.paintCursor(painter, figure.snapshot);
}

} // namespace

void paintFigure(QPainter& painter, QSize size, const Figure& figure) {
    const Snapshot& snapshot = figure.snapshot;
    const QStringList& chartIds = figure.chartIds;
    const Look look = Look::forSize(size, 1.08);
    const Scene& scene = snapshot.experiment->scene();
    const double gap = look.wholePx(8);
    painter.fillRect(QRect(QPoint(), size), colours::desk);
    painter.setRenderHint(QPainter::Antialiasing);

    QRectF area = QRectF(QPointF(), size).adjusted(gap, gap, -gap, -gap);
    const QString place =
        Tr::tr("frame %1, t = %2")
            .arg(countText(snapshot.cursor.frame), readableText(scene.timeOf(snapshot.cursor.frame), 9));
    const QRectF banner(area.topLeft(), QSizeF(area.width(), look.wholePx(34)));
    paintHeading(painter, banner, look, look.px(10),
                 scene.title.isEmpty() ? snapshot.experiment->system().name : scene.title, colours::ink,
                 place);
    area.setTop(banner.bottom() + gap);

    const int count = static_cast<int>(snapshot.panes.size());
    const int columns = paneColumns(snapshot.panes.size());
    const int rows = count > columns ? 2 : 1;
    QRectF panes = area;
    if (!chartIds.isEmpty()) {
        panes.setHeight(std::round(area.height() * (rows == 1 ? 0.6 : 0.72)));
        area.setTop(panes.bottom() + gap);
    }
    for (int pane = 0; pane < count; ++pane) {
        paintPaneCard(painter, cell(panes, columns, rows, pane, gap), look, figure, pane);
    }
    for (int chart = 0; chart < chartIds.size(); ++chart) {
        paintChartCard(painter, cell(area, static_cast<int>(chartIds.size()), 1, chart, gap), look, figure,
                       chartIds[chart]);
    }
}

} // namespace driftlab
