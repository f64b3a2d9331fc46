#include "app/export/figure.h"

#include "app/charts/chart_card.h"
#include "app/charts/convergence_chart.h"
#include "app/charts/time_chart.h"
#include "app/inspector/report_cards.h"
#include "app/look/markdown.h"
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

} // namespace

Figure::Figure(QSize size, const Experiment& experiment, const Explainer& explainer, QString caption)
    : size_(size), experiment_(experiment), explainer_(explainer), views_(explainer.views()),
      caption_(std::move(caption)),
      look_(Look::forSize(size, views_.enlarged == Part() || !caption_.isEmpty() ? 1.08 : 1.5)) {
    const double gap = look_.wholePx(8);
    const bool isAlone = views_.enlarged != Part() && caption_.isEmpty();
    QRectF area(QPointF(), size);
    if (!isAlone) {
        area.adjust(gap, gap, -gap, -gap);
        banner_ = {area.topLeft(), QSizeF(area.width(), look_.wholePx(34))};
        area.setTop(banner_.bottom() + gap);
    }
    if (!caption_.isEmpty()) {
        captionCard_ = area;
        captionCard_.setTop(area.bottom() - std::round(0.2 * size.height()));
        area.setBottom(captionCard_.top() - gap);
    }
    if (views_.enlarged != Part()) {
        (views_.enlarged.kind == Part::Kind::Pane ? panes_ : charts_)[views_.enlarged.index] = area;
        return;
    }

    const int count = static_cast<int>(experiment.panes().size());
    const int columns = paneColumns(count);
    const int rows = count > columns ? 2 : 1;
    if (views_.shelf != Shelf::None) {
        shelf_ = area;
        area.setHeight(std::round(area.height() * (rows == 1 ? 0.6 : 0.72)));
        shelf_.setTop(area.bottom() + gap);
    }
    for (int pane = 0; pane < count; ++pane) {
        panes_[pane] = cell(area, columns, rows, pane, gap);
    }
    const int charts = views_.shelf == Shelf::None || views_.shelf == Shelf::Reports
                           ? 0
                           : static_cast<int>(views_.charts.size());
    for (int chart = 0; chart < charts; ++chart) {
        charts_[chart] = cell(shelf_, charts, 1, chart, gap);
    }
}

QRectF Figure::bodyOf(const QRectF& card) const {
    return card.adjusted(0, look_.wholePx(32), 0, 0);
}

Projection Figure::projection(double density) const {
    return panes_.empty()
               ? Projection()
               : paneProjection(experiment_, bodyOf(panes_.begin()->second), look_, views_.camera, density);
}

void Figure::paintHeading(QPainter& painter, const QRectF& card, double indent, const QString& title,
                          const QColor& colour, const QString& note) const {
    const QRectF words =
        QRectF(card.topLeft(), bodyOf(card).topRight()).adjusted(indent, look_.px(3), -look_.px(10), 0);
    painter.fillRect(card, colours::paper);
    painter.setFont(look_.font());
    const double room = words.width() - painter.fontMetrics().horizontalAdvance(note + u' ');
    drawLabel(painter, {words.right(), words.center().y()}, Qt::AlignRight | Qt::AlignVCenter, note,
              colours::muted);
    const QString shortened =
        QFontMetricsF(look_.font(0.8, QFont::Bold)).elidedText(title, Qt::ElideMiddle, room);
    drawFitted(painter, {words.topLeft(), QSizeF(room, words.height())}, look_.font(1.08, QFont::Bold),
               shortened, colour);
}

void Figure::paintPaneCard(QPainter& painter, const Snapshot& snapshot, std::size_t pane,
                           const Comparison* comparison) const {
    const QRectF& card = panes_.at(pane);
    const Pane& setup = experiment_.panes()[pane];
    paintHeading(painter, card, look_.px(26), setup.title, paneTextColour(pane),
                 setup.substeps == 1 ? QString() : Tr::tr("%1 substeps").arg(setup.substeps));
    painter.fillRect(QRectF(card.topLeft(), QSizeF(card.width(), look_.wholePx(2))), paneColour(pane));
    drawMarker(painter, pane, card.topLeft() + QPointF(look_.px(15), look_.px(17.5)), look_.px(5),
               paneColour(pane));
    paintPane(painter, {snapshot, pane, 0, bodyOf(card), look_, comparison, views_.camera},
              explainer_.paneView(), experiment_);
}

void Figure::paintChartCard(QPainter& painter, const Snapshot& snapshot, const Plot& plot,
                            std::size_t chart) const {
    const QRectF& card = charts_.at(chart);
    const QString id = views_.charts.at(static_cast<qsizetype>(chart));
    const auto heading = [&](const QString& title, Legend legend) {
        paintHeading(painter, card, look_.px(10), title, colours::ink);
        // With no panes beside it, nothing else names the curves.
        if (panes_.empty()) {
            std::ranges::copy(paneLegend(experiment_), std::back_inserter(legend));
        }
        const double titleWidth = painter.fontMetrics().horizontalAdvance(title) + look_.px(20);
        drawLegend(painter,
                   QRectF(card.topLeft(), bodyOf(card).topRight())
                       .adjusted(titleWidth, look_.px(3), -look_.px(10), 0),
                   look_, legend);
    };
    if (convergenceIds().contains(id)) {
        const auto kind = static_cast<ConvergenceKind>(convergenceIds().indexOf(id));
        heading(convergenceTitle(kind), convergenceLegend());
        paintConvergence(painter, bodyOf(card), look_, explainer_.convergence().result(), kind);
        return;
    }
    const ChartOptions options{id, views_.showsTheory};
    heading(chartKind(experiment_, id).title, legendOf(experiment_, options));
    const TimeChart curves(plot, options, bodyOf(card), look_);
    curves.paintCurves(painter);
    curves.paintCursor(painter, snapshot);
}

void Figure::paint(QPainter& painter, const Snapshot& snapshot, const Plot& plot,
                   const Comparison* comparison) const {
    const Scene& scene = experiment_.scene();
    painter.fillRect(QRect(QPoint(), size_), colours::desk);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!banner_.isEmpty()) {
        const qint64 frame = snapshot.cursor.frame;
        paintHeading(painter, banner_, look_.px(10),
                     translated(scene.title.isEmpty() ? experiment_.system().name : scene.title),
                     colours::ink,
                     Tr::tr("frame %1, t = %2").arg(countText(frame), readableText(scene.timeOf(frame), 6)));
    }
    for (const auto& entry : panes_) {
        paintPaneCard(painter, snapshot, entry.first, comparison);
    }
    for (const auto& entry : charts_) {
        paintChartCard(painter, snapshot, plot, entry.first);
    }
    if (views_.shelf == Shelf::Reports && !shelf_.isEmpty()) {
        paintReportCards(painter, shelf_, look_, explainer_.reports().result().panes);
    }
    if (!caption_.isEmpty()) {
        const QRectF words = captionCard_.adjusted(look_.px(14), look_.px(9), -look_.px(14), -look_.px(6));
        Markdown text;
        text.fit(caption_, look_.font(1.3), words.size(), 0.3);
        painter.fillRect(captionCard_, colours::paper);
        text.paint(painter, words.topLeft(), colours::ink);
    }
}

} // namespace driftlab
