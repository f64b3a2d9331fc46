#include "app/charts/time_chart.h"

#include "app/charts/theory_overlay.h"
#include "app/charts/value_range.h"
#include "app/look/drawing.h"
#include "app/look/label_placer.h"
#include "app/panes/pane_title.h"
#include "core/analysis/growth_fit.h"
#include "core/base/numbers.h"
#include "core/base/words.h"

#include <array>

namespace driftlab {
namespace {

constexpr std::array componentDashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine};

QString endedText(const Sample& sample) {
    return sample.run.ending == Ending::Diverged ? Tr::tr("diverged") : Tr::tr("stopped");
}

/// The times and values of the user's rows.
QPolygonF recordedPoints(const Experiment& experiment, const ChartKind& kind, const ChartOptions& options) {
    QPolygonF points;
    for (int i = 0; i < kind.components && options.recorded && kind.absence.isEmpty(); ++i) {
        for (const RowSample& sample : options.recorded->samples) {
            const double value = sample.values.at(static_cast<std::size_t>(kind.quantity + i));
            if (std::isfinite(value) && sample.time <= experiment.scene().timeOf(options.lastFrame + 1)) {
                points << QPointF(sample.time, value);
            }
        }
    }
    return points;
}

/// A limit that is infinite stays as it was fitted, unless the other has passed it.
Scale zoomedTo(const Extent& zoom, const Scale& fitted) {
    Scale axis = fitted;
    axis.least = std::isfinite(zoom.least) ? zoom.least : fitted.least;
    axis.most = std::isfinite(zoom.most) ? zoom.most : fitted.most;
    if (axis.least >= axis.most && std::isfinite(zoom.least) != std::isfinite(zoom.most)) {
        std::isfinite(zoom.least) ? axis.most = fitted.valueAt(fitted.positionOf(zoom.least) + 1)
                                  : axis.least = fitted.valueAt(fitted.positionOf(zoom.most) - 1);
    }
    return axis;
}

/// Makes room for them, but for a runaway only enough to be seen leaving.
Scale widenedFor(const QPolygonF& points, const Scale& times, Scale values) {
    const double reach =
        3 * std::max({std::abs(values.least), std::abs(values.most), values.isPercent ? 0.3 : 0});
    const Extent fitted{values.least, values.most};
    for (const QPointF point : values.isLogarithmic ? QPolygonF() : points) {
        if (point.x() >= times.least && point.x() <= times.most && std::abs(point.y()) <= reach) {
            values.least = std::min(values.least, point.y() - 0.05 * std::max(0.0, fitted.most - point.y()));
            values.most = std::max(values.most, point.y() + 0.05 * std::max(0.0, point.y() - fitted.least));
        }
    }
    return values;
}

} // namespace

Legend legendOf(const Experiment& experiment, const ChartOptions& options) {
    const ChartKind kind = chartKind(experiment, options.kindId);
    const auto anyPaneHas = [&](auto member) {
        return std::ranges::any_of(experiment.panes(), [&](const Pane& pane) {
            return (experiment.forecast(pane).*member).has_value();
        });
    };
    Legend legend;
    if (options.showsTheory && kind.hasTheory && anyPaneHas(&Forecast::swing)) {
        legend.push_back({Tr::tr("theory"), colours::ink, 1.8, Qt::DotLine});
        if (anyPaneHas(&Forecast::modifiedEnergy) && !kind.isLogarithmic) {
            legend.push_back({Tr::tr("modified energy"), colours::ink, 1.3, Qt::DashDotLine});
        }
    }
    for (int i = 0; i < kind.components && kind.components > 1; ++i) {
        legend.push_back({experiment.dynamics().layout.axisName(i), colours::ink, 2, componentDashes.at(i)});
    }
    if (kind.hasFit) {
        legend.push_back({Tr::tr("fit"), colours::ink, 1.3, Qt::DotLine});
    }
    if (!kind.isError && kind.showsTruth && kind.absence.isEmpty()) {
        const bool isOfClock =
            kind.quantity == Quantity::SimulatedTime || kind.quantity == Quantity::ApparentSpeed;
        legend.push_back(
            {isOfClock ? Tr::tr("real time") : experiment.truthName(), colours::ink, 1, Qt::DashLine});
    }
    if (!recordedPoints(experiment, kind, options).isEmpty()) {
        legend.push_back({Tr::tr("yours"), colours::ink, 1.4, Qt::SolidLine, {}, LegendEntry::Symbol::Cross});
    }
    return legend;
}

TimeChart::TimeChart(Plot plot, const ChartOptions& options, const QRectF& area, const Look& look)
    : plot_(std::move(plot)), kind_(chartKind(*plot_.experiment, options.kindId)),
      lastFrame_(options.lastFrame), area_(area), look_(look) {
    const Scene& scene = plot_.experiment->scene();
    plot_.summary = kind_.isOfSwarm ? plot_.swarm : plot_.summary;
    const QString time =
        plot_.experiment->schedule().loop() != nullptr ? Tr::tr("wall time") : Tr::tr("time t");
    content_.xTitle = scene.restartEvery > 0 ? Tr::tr("time since restart") : time;
    content_.xTitle +=
        scene.timeUnit.name.isEmpty() ? QString() : " (" + translated(scene.timeUnit.name) + u')';
    content_.xTitle = options.timeTitle == TimeTitle::None ? QString() : content_.xTitle;
    content_.mayCoverCurves = options.timeTitle == TimeTitle::Fitting;
    content_.yTitle = kind_.axisTitle;
    content_.x = {scene.timeOf(plot_.axis.first), scene.timeOf(plot_.axis.last)};
    recorded_ = recordedPoints(*plot_.experiment, kind_, options);
    content_.y = widenedFor(recorded_, content_.x, fitValueAxis(*plot_.summary, kind_));
    content_.y = options.valueZoom ? zoomedTo(*options.valueZoom, content_.y) : content_.y;
    plotArea_ = plotAreaOf(content_, area, look);

    for (std::size_t pane = 0; pane < paneCount(); ++pane) {
        addPane(pane);
    }
    for (int i = 0; i < kind_.components && !kind_.isError && kind_.showsTruth; ++i) {
        addCurve(columnsOf(paneCount(), kind_.envelope.value_or(kind_.quantity + i)), colours::ink, 1,
                 Qt::DashLine);
    }
    if (kind_.envelope) {
        addCurve(columnsOf(paneCount(), *kind_.envelope, -1), colours::ink, 1, Qt::DashLine);
    }
    if (options.showsTheory && kind_.hasTheory) {
        addTheoryCurves(content_, plot_, kind_, plotArea_.width());
        // The notes speak of the energy itself; on an error's axis only their absence is worth a note.
        for (std::size_t pane = 0;
             pane < paneCount() && (!kind_.isError || !plot_.experiment->solution().energyForm()); ++pane) {
            predictions_ << theoryText(*plot_.experiment, pane);
        }
    }
    // The curves are placed already, so only the axis changes its unit.
    ChartContent shown = content_;
    shown.x = {content_.x.least / scene.timeUnit.length, content_.x.most / scene.timeUnit.length};

    figure_ = std::make_unique<ChartFigure>(shown, area, look);
}

std::vector<Column> TimeChart::columnsOf(std::size_t track, Quantity quantity, double sign) const {
    const Summary& summary = *plot_.summary;
    const Scene& scene = plot_.experiment->scene();
    std::vector<Column> columns;
    for (std::size_t bucket = 0;
         bucket < summary.bucketCount() && summary.framesIn(bucket).first <= lastFrame_; ++bucket) {
        const Extent& extent = summary.at(bucket, track, quantity);
        if (!extent.isEmpty()) {
            const FrameRange frames = summary.framesIn(bucket);
            Column column{content_.x.positionOf(scene.timeOf(frames.first + frames.last) / 2)};
            column.y.include(content_.y.positionOf(sign * extent.least));
            column.y.include(content_.y.positionOf(sign * extent.most));
            columns.push_back(column);
        }
    }
    return columns;
}

void TimeChart::addCurve(const std::vector<Column>& columns, const QColor& colour, double width,
                         Qt::PenStyle style) {
    Curve curve = reduceToPixels(columns, plotArea_.width() / look_.px(1));
    if (curve.points.size() > 1) {
        curve.colour = colour;
        curve.width = curve.floor.isEmpty() ? width : std::min(width, 1.4);
        curve.style = curve.floor.isEmpty() ? style : Qt::SolidLine;
        content_.curves.push_back(std::move(curve));
    }
}

void TimeChart::addPane(std::size_t pane) {
    const std::vector<Column> outer = columnsOf(pane, kind_.envelope.value_or(kind_.quantity));
    const auto isInView = [](const Column& column) { return column.y.least <= 1 && column.y.most >= 0; };
    const auto last = std::find_if(outer.rbegin(), outer.rend(), isInView);
    const bool leaves = last != outer.rbegin() && last != outer.rend();
    if (leaves && (last.base()->y.least > 1 || !kind_.isLogarithmic)) {
        exits_.push_back({pane, {(last->x + last.base()->x) / 2, last.base()->y.least > 1 ? 1.0 : 0.0}});
    }

    // Later panes are thinner, so that one which lies on another leaves it visible.
    const double width = 3.0 - 1.3 * static_cast<double>(pane) /
                                   static_cast<double>(std::max<std::size_t>(paneCount() - 1, 1));
    std::vector<Column> values = columnsOf(pane, kind_.quantity);
    if (kind_.envelope) {
        // Once its envelope is off the chart, a runaway would only scribble over the others.
        const std::size_t kept = last == outer.rend() ? 0 : last.base() - outer.begin() + 1;
        values.resize(std::min(values.size(), leaves || kept == 0 ? kept : values.size()));
        addCurve(outer, styleOf(pane).colour, 1);
        addCurve(columnsOf(pane, *kind_.envelope, -1), styleOf(pane).colour, 1);
    }
    addCurve(values, styleOf(pane).colour, width, kind_.components > 1 ? Qt::SolidLine : styleOf(pane).dash);
    for (int i = 1; i < kind_.components; ++i) {
        addCurve(columnsOf(pane, kind_.quantity + i), styleOf(pane).colour, width, componentDashes.at(i));
    }
}

void TimeChart::paintAxes(QPainter& painter) const {
    if (!kind_.absence.isEmpty()) {
        painter.fillRect(area_, colours::paper);
        painter.setFont(look_.font(1.05));
        painter.setPen(colours::muted);
        painter.drawText(area_.adjusted(look_.px(30), 0, -look_.px(30), 0),
                         Qt::AlignCenter | Qt::TextWordWrap, kind_.absence);
        return;
    }
    figure_->paintAxes(painter);
}

void TimeChart::paintCurves(QPainter& painter) const {
    if (kind_.absence.isEmpty()) {
        figure_->paintCurves(painter);
        painter.setRenderHint(QPainter::Antialiasing);
        paintMarkers(painter);
        paintRecorded(painter);
    }
}

void TimeChart::paintRecorded(QPainter& painter) const {
    QPointF last;
    for (const QPointF point : recorded_) {
        const QPointF place =
            placeIn(plotArea_, {content_.x.positionOf(point.x()), content_.y.positionOf(point.y())});
        if (isInside(plotArea_, place) && lengthOf(place - last) > look_.px(9)) {
            drawCross(painter, last = place, look_.px(2.8), look_.pen(colours::ink, 1.3));
        }
    }
}

void TimeChart::paintMarkers(QPainter& painter) const {
    constexpr double markersPerCurve = 4;
    for (std::size_t pane = 0; pane < paneCount(); ++pane) {
        double next = (static_cast<double>(pane) + 0.7) / static_cast<double>(paneCount()) / markersPerCurve;
        for (const Column& column : columnsOf(pane, kind_.envelope.value_or(kind_.quantity))) {
            if (column.x >= next && column.x < 1) {
                next += 1 / markersPerCurve;
                if (column.y.most >= 0 && column.y.most <= 1) {
                    drawPaneMarker(painter, styleOf(pane), placeIn(plotArea_, {column.x, column.y.most}),
                                   look_.px(3));
                }
            }
        }
    }
    for (const auto& [pane, place] : exits_) {
        const QPointF edge = placeIn(plotArea_, place);
        const QPointF outward(0, look_.px(place.y() > 0 ? -8 : 8));
        drawArrow(painter, edge - outward / 4, edge + outward, look_.pen(styleOf(pane).colour, 2.2));
    }
}

void TimeChart::paintCursor(QPainter& painter, const Snapshot& snapshot, bool conceals) const {
    if (!kind_.absence.isEmpty()) {
        return;
    }
    const PainterScope scope(painter);
    const double position = content_.x.positionOf(snapshot.time);
    const double x = cursorX(snapshot);

    if (conceals) {

        painter.fillRect(QRectF(QPointF(area_.left() + look_.px(23), area_.top()),
                                plotArea_.bottomLeft() + QPointF(-2, look_.px(5))),
                         colours::paper);
        painter.setFont(look_.font(2.4, QFont::Bold));
        drawLabel(painter, {(x + plotArea_.right()) / 2, plotArea_.center().y()}, Qt::AlignCenter, "?",
                  colours::hairline);
    }
    if (position >= 0 && position <= 1) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(look_.pen(colours::ghost, 1));
        painter.drawLine(QPointF(x, plotArea_.top()), QPointF(x, plotArea_.bottom()));
        const QRectF room = paintPresentValues(painter, snapshot);
        if (snapshot.isAtGoal && !conceals && kind_.components == 1 && !kind_.hasFit &&
            predictions_.isEmpty()) {
            paintResults(painter, snapshot, room);
        }
    }
    paintNotes(painter, conceals ? std::nullopt : std::optional(snapshot.localFrame()));
}

void TimeChart::paintNotes(QPainter& painter, std::optional<qint64> lastFrame) const {
    if (kind_.hasFit && lastFrame) {
        paintFits(painter, *lastFrame);
    }
    paintPaneNotes(painter, plotArea_.adjusted(look_.px(4), 0, 0, 0), Qt::AlignTop | Qt::AlignLeft, look_,
                   *plot_.experiment, predictions_);
}

void TimeChart::paintFits(QPainter& painter, qint64 lastFrame) const {
    const Experiment& experiment = *plot_.experiment;
    const Summary& summary = *plot_.summary;
    QStringList notes{QString()};
    for (std::size_t pane = 1; pane < paneCount(); ++pane) {
        GrowthFit fit(experiment);
        for (std::size_t bucket = 0;
             bucket < summary.bucketCount() && summary.framesIn(bucket).last <= lastFrame; ++bucket) {
            fit.add(experiment.scene().timeOf(summary.framesIn(bucket).last),
                    summary.at(bucket, pane, kind_.quantity).most);
        }
        const std::optional<GrowthFit::Line> line = fit.line();
        notes << (line ? Tr::tr("slope %1").arg(readableText(line->slope, 2))
                       : (lastFrame > 0 ? Tr::tr("no exponential fit") : QString()));
        if (line) {
            const auto placeAt = [&](double time) {
                return placeIn(plotArea_,
                               {content_.x.positionOf(time), content_.y.positionOf(line->gapAt(time))});
            };
            drawClipped(painter, {placeAt(line->times.least), placeAt(line->times.most)}, plotArea_,
                        look_.pen(colours::ink, 1.3, Qt::DotLine));
        }
    }
    paintPaneNotes(painter, plotArea_.adjusted(look_.px(4), 0, 0, 0), Qt::AlignTop | Qt::AlignLeft, look_,
                   experiment, notes);
}

void TimeChart::paintResults(QPainter& painter, const Snapshot& snapshot, const QRectF& room) const {
    const Quantity quantity = kind_.envelope.value_or(kind_.quantity);
    // The margin beyond the curves' ends is the first choice, but for the title of a low chart's time axis.
    LabelPlacer labels(room.adjusted(0, 0, area_.right() - room.right(), 0));
    if (area_.right() - plotArea_.right() > look_.px(22)) {
        const double lines =
            widthOf(content_.xTitle, look_.font()) + look_.px(8) > area_.right() - plotArea_.right() ? 2 : 1;
        labels.keepClear(QRectF(plotArea_.bottomRight() + QPointF(look_.px(8), -lines * look_.px(15)),
                                area_.bottomRight()));
    }
    const auto label = [&](std::size_t pane, double across, double value, const QString& words, QPointF way) {
        if (const double height = content_.y.positionOf(value); height >= 0 && height <= 1) {
            labels.draw(painter, placeIn(plotArea_, {across, height}), look_.px(5),
                        words.arg(content_.y.text(value, 3)), styleOf(pane).text(), way);
        }
    };
    const std::size_t count = std::min(snapshot.panes.size(), paneCount());
    for (std::size_t pane = 0; pane < count; ++pane) {
        const double height =
            std::clamp(content_.y.positionOf(snapshot.panes[pane].sample[quantity]), 0.0, 1.0);
        if (std::isfinite(height)) {
            labels.keepClear(placeIn(plotArea_, {content_.x.positionOf(snapshot.time), height}), look_.px(5));
        }
    }
    for (std::size_t pane = 0; pane < count; ++pane) {
        label(pane, content_.x.positionOf(snapshot.time), snapshot.panes[pane].sample[quantity], "%1",
              {1, 0});
    }
    // Words often quote the worst of an error, which is not where it ends.
    for (std::size_t pane = 0; pane < count && (quantity == Quantity::Distance || kind_.isPercent); ++pane) {
        Column peak;
        Extent all;
        for (const Column& column : columnsOf(pane, quantity)) {
            if (column.x <= content_.x.positionOf(snapshot.time)) {
                all.include(column.y);
                peak = column.y.most > peak.y.most ? column : peak;
            }
        }
        const double worst = content_.y.valueAt(peak.y.most);
        const double last = snapshot.panes[pane].sample[quantity];
        if (!peak.y.isEmpty() && worst > 1.1 * std::abs(last) && worst >= -content_.y.valueAt(all.least)) {
            label(pane, peak.x, worst, Tr::tr("peak %1"), {0, -1});
        }
    }
}

void TimeChart::markFurtherComponents(QPainter& painter, std::size_t pane, const Sample& sample,
                                      double x) const {
    for (int i = 1; i < kind_.components; ++i) {
        if (const double part = content_.y.positionOf(sample[kind_.quantity + i]); part >= 0 && part <= 1) {
            drawPaneMarker(painter, styleOf(pane), {x, placeIn(plotArea_, {0, part}).y()}, look_.px(4.5));
        }
    }
}

bool TimeChart::endsHigh(std::size_t pane) const {
    const std::vector<Column> past = columnsOf(pane, kind_.envelope.value_or(kind_.quantity));
    return past.empty() || kind_.isLogarithmic || past.back().y.most > 0.5;
}

QRectF TimeChart::paintPresentValues(QPainter& painter, const Snapshot& snapshot) const {
    const double x = cursorX(snapshot);
    painter.setFont(look_.font(1, QFont::Bold));
    QRectF room = plotArea_.adjusted(1, 0, 0, -1);
    for (std::size_t pane = 0; pane < std::min(snapshot.panes.size(), paneCount()); ++pane) {
        const Sample& sample = snapshot.panes[pane].sample;
        markFurtherComponents(painter, pane, sample, x);
        const double outer = sample[kind_.envelope.value_or(kind_.quantity)];
        const double height = content_.y.positionOf(outer);
        if (height >= 0 && height <= 1) {
            drawPaneMarker(painter, styleOf(pane),
                           {x, placeIn(plotArea_, {0, content_.y.positionOf(sample[kind_.quantity])}).y()},
                           look_.px(4.5));
            continue;
        }
        const bool isAbove = sample.isLive() ? !(height < 0) : endsHigh(pane);
        if ((sample.isLive() && std::isnan(outer)) || (!isAbove && kind_.isLogarithmic)) {
            continue;
        }
        const QString text =
            sample.isLive() ? (isAbove ? "↑ " : "↓ ") + content_.y.text(outer, 3) : endedText(sample);
        const QRectF tag =
            drawPaneTag(painter, styleOf(pane), {x, isAbove ? room.top() : room.bottom()}, room, text);
        if (isAbove) {
            room.setTop(tag.bottom());
        } else {
            room.setBottom(tag.top());
        }
    }
    return room;
}

QStringList TimeChart::valuesAt(qint64 frame) const {
    const Summary& summary = *plot_.summary;
    if (!kind_.absence.isEmpty() || frame < summary.frames().first || frame > summary.frames().last) {
        return {};
    }
    std::size_t bucket = summary.bucketOf(frame);
    // A swarm is not measured at every frame.
    while (kind_.isOfSwarm && bucket > 0 && summary.at(bucket, 0, Quantity::Escaped).isEmpty()) {
        --bucket;
    }
    const auto [first, last] = summary.framesIn(bucket);
    const auto span = [](const QString& from, const QString& to) {
        return from == to ? from : Tr::tr("%1 to %2").arg(from, to);
    };
    const Scene& scene = plot_.experiment->scene();
    QStringList lines{Tr::tr("frame %1, t = %2")
                          .arg(span(countText(first), countText(last)),
                               span(scene.timeUnit.textOf(scene.timeOf(first), 9),
                                    scene.timeUnit.textOf(scene.timeOf(last), 9)))};
    for (std::size_t track = 0; track < paneCount() + (kind_.isError ? 0 : 1); ++track) {
        QStringList values;
        for (int i = 0; i < kind_.components; ++i) {
            const Extent& extent = summary.at(bucket, track, kind_.quantity + i);
            values << (extent.isEmpty()
                           ? QStringLiteral("–")
                           : span(content_.y.text(extent.least, 6), content_.y.text(extent.most, 6)));
        }
        lines << Tr::tr("%1: %2").arg(track < paneCount() ? paneName(*plot_.experiment, track)
                                                          : plot_.experiment->truthName(),
                                      values.join(", "));
    }
    return lines;
}

void TimeChart::paintHover(QPainter& painter, QPointF pointer) const {
    const QStringList lines = valuesAt(frameAt(pointer.x()));
    if (lines.isEmpty()) {
        return;
    }
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(look_.pen(colours::ghost, 1, Qt::DotLine));
    painter.drawLine(QPointF(pointer.x(), plotArea_.top()), QPointF(pointer.x(), plotArea_.bottom()));

    const auto rows = static_cast<double>(lines.size());
    painter.setFont(look_.font());
    const QFontMetricsF metrics(painter.font());
    const double indent = look_.px(20);
    QRectF box(0, area_.top() + 1, metrics.size(0, lines.join(u'\n')).width() + indent + look_.px(8),
               rows * metrics.height() + look_.px(8));
    const bool fitsRight = pointer.x() + look_.px(12) + box.width() < area_.right();
    box.moveLeft(fitsRight ? pointer.x() + look_.px(12)
                           : std::max(area_.left(), pointer.x() - look_.px(12) - box.width()));
    painter.setPen(QPen(colours::hairline, 1));
    painter.setBrush(faded(colours::paper, 0.95));
    painter.drawRoundedRect(box, look_.px(4), look_.px(4));
    for (qsizetype row = 0; row < lines.size(); ++row) {
        const QPointF start(box.left() + indent,
                            box.top() + look_.px(4) + (static_cast<double>(row) + 0.5) * metrics.height());
        drawLabel(painter, start, Qt::AlignLeft | Qt::AlignVCenter, lines[row],
                  row == 0 ? colours::muted : colours::ink);
        if (const auto pane = static_cast<std::size_t>(row - 1); pane < paneCount()) {
            drawMarker(painter, styleOf(pane), start - QPointF(indent / 2, 0), look_.px(3.5),
                       styleOf(pane).colour);
        }
    }
}

double TimeChart::cursorX(const Snapshot& snapshot) const {
    return placeIn(plotArea_, {std::clamp(content_.x.positionOf(snapshot.time), 0.0, 1.0), 0}).x();
}

qint64 TimeChart::frameAt(double pixelX) const {
    const double position = std::clamp((pixelX - plotArea_.left()) / plotArea_.width(), 0.0, 1.0);
    return plot_.axis.first +
           std::llround(position * static_cast<double>(plot_.axis.last - plot_.axis.first));
}

double TimeChart::valueAt(double pixelY) const {
    return content_.y.valueAt((plotArea_.bottom() - pixelY) / plotArea_.height());
}

} // namespace driftlab
