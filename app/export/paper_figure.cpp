#include "app/export/paper_figure.h"

#include "app/charts/chart_card.h"
#include "app/charts/convergence_chart.h"
#include "app/inspector/report_cards.h"
#include "app/panes/pane_layout.h"
#include "app/panes/pane_painter.h"
#include "app/panes/pane_title.h"
#include "core/base/words.h"

namespace driftlab {
namespace {

constexpr double centimetre = printDensity / 2.54;
/// Long enough to show a dash and a dot on each side of the marker.
constexpr double sampleOnPaper = 34;
constexpr double nameLineHeight = 15;

} // namespace

PaperFigure::PaperFigure(const FigureSource& source)
    : source_(source), experiment_(*source.snapshot.experiment), views_(source.explainer.views()) {
    const bool hasPanes = chooseParts();
    makeLegend(hasPanes);
    QRectF area = QRectF(QPointF(), source.size).adjusted(0, look_.wholePx(1), 0, 0);
    // Panes that stand apart bear their own names, and the legend is then the charts'.
    const bool namesPanes = hasPanes && !views_.sharesPicture();
    area = namesPanes ? area : belowLegend(area);
    if (!hasPanes) {
        placeCharts(area);
        return;
    }
    const bool hasReports = views_.enlarged == Part() && views_.shelf == Shelf::Reports;
    if (!charts_.isEmpty() || hasReports) {
        // One picture has its charts beside it, and a row of them has them below.
        const bool isBeside = (views_.sharesPicture() || experiment_.panes().size() == 1) &&
                              area.width() > 1.5 * area.height() && !hasReports;
        QRectF shelf = area;
        isBeside
            ? area.setWidth(std::round(area.width() / 2))
            : area.setHeight(std::round(area.height() - std::min(0.45 * area.height(), 4.6 * centimetre)));
        isBeside ? shelf.setLeft(area.right() + look_.px(6)) : shelf.setTop(area.bottom() + look_.px(2));
        hasReports ? void(reports_ = shelf) : placeCharts(namesPanes ? belowLegend(shelf) : shelf);
    }
    views_.enlarged = views_.sharesPicture() ? Part{Part::Kind::Picture} : views_.enlarged;
    arrangePanes(area);
    const std::size_t shown = views_.enlarged.kind == Part::Kind::Pane ? views_.enlarged.index : 0;
    if (views_.hasScenery() && !PaneLayout(experiment_, views_, panes_->bodyOf(shown), look_).hasAllCode) {
        views_.showsCode = false;
        omission_ = Tr::tr("At this size the figure has no room for the panes' lines.");
        arrangePanes(area);
    }
}

void PaperFigure::arrangePanes(const QRectF& area) {
    panes_.emplace(experiment_, views_, area, look_, std::vector<Notice>());
    qsizetype lines = 1;
    for (std::size_t pane = 0; pane < panes_->cards.size(); ++pane) {
        lines = std::max(lines, panes_->cards[pane].isEmpty() ? 0 : nameLines(pane).size());
    }
    panes_->headingHeight = look_.wholePx(19 + nameLineHeight * static_cast<double>(lines - 1));
}

QStringList PaperFigure::nameLines(std::size_t pane) const {
    return wrappedLines(paneName(experiment_, pane), look_.font(),
                        panes_->cards[pane].width() - look_.px(sampleOnPaper + 14));
}

QRectF PaperFigure::belowLegend(QRectF area) {
    legendArea_ = area.adjusted(look_.px(6), 0, -look_.px(2), 0);
    area.setTop(area.top() +
                std::ceil(std::min(keySize(legend_, look_, legendArea_.width()).height() + look_.px(3),
                                   area.height() / 2)));
    return area;
}

bool PaperFigure::chooseParts() {
    const Part part = views_.enlarged;
    if (part != Part()) {
        charts_ = part.kind == Part::Kind::Chart ? views_.charts.mid(static_cast<qsizetype>(part.index), 1)
                                                 : QStringList();
        return charts_.isEmpty();
    }
    charts_ = views_.charts.first(static_cast<qsizetype>(views_.chartCount()));
    const QSizeF size = QSizeF(source_.size) / centimetre;
    const bool isWide = size.width() >= 12;
    const bool hasRoom = views_.sharesPicture() ? isWide || size.height() >= 8 : isWide && size.height() >= 7;
    if (charts_.isEmpty() || hasRoom) {
        // A row of panes that is too narrow for its names becomes one picture.
        views_.isOverlaid =
            views_.isOverlaid ||
            size.width() < 4.0 * static_cast<double>(std::min<std::size_t>(experiment_.panes().size(), 4));
        return true;
    }
    // Whoever chose another view than the usual one wants to see it.
    if (views_.isOverlaid || views_.view != View::Motion) {
        charts_.clear();
        omission_ = Tr::tr("At this size the figure has room for the panes only, and not for the charts.");
        return true;
    }
    omission_ = Tr::tr("At this size the figure has room for the charts only, and not for the panes.");
    return false;
}

void PaperFigure::makeLegend(bool hasPanes) {
    const bool namesPanes = hasPanes && !views_.sharesPicture();
    legend_ = namesPanes ? Legend() : paneLegend(experiment_);
    if (hasPanes && views_.sharesPicture() && source_.snapshot.panes.front().ghost &&
        !source_.snapshot.swarm) {
        legend_.push_back({experiment_.solution().isExact() ? Tr::tr("true motion") : Tr::tr("reference"),
                           colours::ghost,
                           1.4,
                           Qt::DashLine,
                           {},
                           LegendEntry::Symbol::Ring});
    }
    for (const QString& id : charts_) {
        for (const LegendEntry& entry : convergenceIds().contains(id)
                                            ? convergenceLegend(source_.explainer.convergence().result())
                                            : legendOf(experiment_, source_.optionsOf(id))) {
            if (std::ranges::none_of(legend_, [&](const LegendEntry& other) {
                    return other.label == entry.label && other.symbol == entry.symbol;
                })) {
                legend_.push_back(entry);
            }
        }
    }
    for (LegendEntry& entry : legend_) {
        entry.length = entry.symbol == LegendEntry::Symbol::Line ? sampleOnPaper : entry.length;
    }
}

void PaperFigure::placeCharts(const QRectF& area) {
    const auto count = static_cast<int>(charts_.size());
    // Side by side or one above another, whichever comes nearer to a chart's usual shape.
    const auto misfit = [&](int columns) {
        const QRectF cell = cellOf(area, columns, count / columns, 0, 0);
        return std::abs(std::log(cell.width() / cell.height() / 1.9));
    };
    const int columns = misfit(count) < misfit(1) ? count : 1;
    // Charts one above another share the title of their time axis.
    const double title = columns == 1 ? look_.wholePx(17) : 0;
    for (int chart = 0; chart < count; ++chart) {
        chartAreas_.push_back(cellOf(area.adjusted(0, 0, 0, -title), columns, count / columns, chart, 0));
    }
    chartAreas_.back().adjust(0, 0, 0, title);
}

PaneContext PaperFigure::contextOf(std::size_t pane) const {
    const std::size_t selected = views_.enlarged.kind == Part::Kind::Pane ? views_.enlarged.index : 0;
    return {source_.snapshot,        pane, selected, panes_->bodyOf(pane), look_, views_, source_.framing,
            source_.comparison.get()};
}

Projection PaperFigure::projection(double /*density*/) const {
    // Its pixels are finer than a printer's grey already.
    return panes_ ? projectionIn(*panes_, contextOf(contextOf(0).selected), 1) : Projection();
}

void PaperFigure::paintChart(QPainter& painter, const QString& id, QRectF area) const {
    if (convergenceIds().contains(id)) {
        paintConvergence(painter, area, look_, source_.explainer.convergence().result(),
                         static_cast<ConvergenceKind>(convergenceIds().indexOf(id)));
        return;
    }
    // With no heading, a title that is too long for its axis stands above it.
    if (const QString title = chartKind(experiment_, id).axisTitle;
        widthOf(title, look_.font()) + 1 > area.height() - look_.px(6)) {
        drawFitted(
            painter,
            {area.topLeft() + QPointF(look_.px(6), 0), QSizeF(area.width() - look_.px(6), look_.px(16))},
            look_.font(), title, colours::ink);
        area.setTop(area.top() + look_.wholePx(16));
    }
    ChartOptions options = source_.optionsOf(id);
    options.lastFrame = source_.plot.axis.last;
    options.timeTitle = area.bottom() < chartAreas_.back().top() + 1 ? TimeTitle::None : TimeTitle::Below;
    const TimeChart chart(source_.plot, options, area, look_);
    chart.paintAxes(painter);
    chart.paintCurves(painter);
    chart.paintNotes(painter, options.lastFrame);
}

void PaperFigure::paint(QPainter& painter) const {
    painter.fillRect(QRect(QPoint(), source_.size), colours::paper);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t pane = 0; panes_ && pane < panes_->cards.size(); ++pane) {
        if (!panes_->cards[pane].isEmpty()) {
            LegendEntry name = paneLegend(experiment_)[pane];
            name.length = sampleOnPaper;
            const QStringList lines = nameLines(pane);
            name.label = lines.front();
            const QRectF heading = panes_->headingOf(pane).adjusted(look_.px(8), look_.px(2), 0, 0);
            drawKey(painter, heading, look_, {name});
            painter.setFont(look_.font());
            for (qsizetype line = 1; line < lines.size(); ++line) {
                drawLabel(painter,
                          heading.topLeft() + QPointF(look_.px(sampleOnPaper + 4),
                                                      look_.px(nameLineHeight) * static_cast<double>(line)),
                          Qt::AlignLeft | Qt::AlignTop, lines[line], colours::muted);
            }
            paintPane(painter, contextOf(pane), source_.explainer.paneView());
            painter.setPen(QPen(colours::hairline, look_.hairline()));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(panes_->cards[pane].adjusted(1, 1, -1, -1));
        }
    }
    if (panes_ && views_.sharesPicture()) {
        paintPicture(painter, contextOf(0), panes_->picture);
    }
    for (qsizetype chart = 0; chart < charts_.size(); ++chart) {
        paintChart(painter, charts_[chart], chartAreas_[chart]);
    }
    if (!reports_.isEmpty()) {
        paintReportCards(painter, reports_, look_, source_.explainer.reports().result());
    }
    drawKey(painter, legendArea_, look_, legend_);
}

} // namespace driftlab
