#include "app/panes/pane_painter.h"

#include "app/panes/loop_painter.h"
#include "app/panes/swarm_painter.h"
#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/rule/printer.h"

#include <QFontMetricsF>

namespace driftlab {
namespace {

constexpr double smallestCode = 0.7;         ///< Of the ordinary type size.
constexpr double largestCodeFraction = 0.46; ///< Of the pane's height.

/// The characters in a rule's longest line, by its lines.
QSizeF blockOf(const Rule& rule) {
    const QStringList lines = printLines(rule);
    qsizetype longest = 1;
    for (const QString& line : lines) {
        longest = std::max(longest, line.size());
    }
    return {static_cast<double>(longest), static_cast<double>(std::max<qsizetype>(1, lines.size()))};
}

void paintLines(QPainter& painter, const PaneLayout& layout, const Rule& rule) {
    const QFontMetricsF metrics(layout.codeFont);
    const auto room = static_cast<qsizetype>(layout.lines.height() / metrics.height() + 0.01);
    QStringList lines = printLines(rule);
    if (lines.size() > room && room > 0) {
        const qsizetype hidden = lines.size() - room + 1;
        lines = lines.first(room - 1) << Tr::tr("… %1 more lines").arg(hidden);
    }
    painter.setFont(layout.codeFont);
    painter.setPen(colours::ink);
    for (qsizetype i = 0; i < std::min(lines.size(), room); ++i) {
        const QPointF baseline =
            layout.lines.topLeft() + QPointF(0, static_cast<double>(i) * metrics.height() + metrics.ascent());
        painter.drawText(baseline, metrics.elidedText(lines[i], Qt::ElideRight, layout.lines.width() + 1));
    }
}

/// The recording at the frames of a pane's trail.
PaneMoment recordedMoment(const PaneContext& context) {
    const State missing{Vector(notANumber), Vector(notANumber)};
    PaneMoment moment = context.moment();
    qint64 frame = 1 - std::ssize(moment.trail);
    for (State& state : moment.trail) {
        state = context.recordedAt(context.setup().substeps * frame++).value_or(missing);
    }
    moment.drawn = context.recordedAt(moment.substep).value_or(missing);
    return moment;
}

void paintPicture(QPainter& painter, const PaneContext& context, const StageSetup& setup) {
    const PainterScope scope(painter);
    painter.setClipRect(setup.area, Qt::IntersectClip);
    if (showsPhaseSwarm(context.experiment())) {
        paintPhaseSwarm(painter, context, setup);
        return;
    }
    const std::unique_ptr<Stage> stage = makeStage(setup);
    stage->paintScenery(painter);
    paintSwarm(painter, context, setup.area);
    PaneMoment moment = context.moment();
    if (context.snapshot.swarm) {
        // It would hide the swarm.
        moment.trail.clear();
    }
    stage->paint(painter, moment, context.pane);
    if (context.comparison != nullptr) {
        stage->paintRecorded(painter, recordedMoment(context));
    }
}

QRectF aboveReadout(const QRectF& area, const Look& look) {
    return {area.left(), area.top() + look.wholePx(5), area.width(),
            std::max(1.0, std::floor(area.height() - look.px(35)))};
}

} // namespace

QRectF paintReadout(QPainter& painter, const PaneContext& context, const QString& headline,
                    const QString& detail) {
    const Look& look = context.look;
    const QRectF line =
        context.area.adjusted(look.px(10), context.area.height() - look.px(28), -look.px(10), -look.px(2));
    const double needed = QFontMetricsF(look.font(1.2, QFont::Bold)).horizontalAdvance(headline) +
                          QFontMetricsF(look.font()).horizontalAdvance(detail) + look.px(14);
    const double squeeze = std::min(1.0, line.width() / needed * 0.96);
    painter.setFont(look.font(1.2 * squeeze, QFont::Bold));
    drawLabel(painter, {line.left(), line.center().y()}, Qt::AlignLeft | Qt::AlignVCenter, headline,
              paneTextColour(context.pane));
    painter.setFont(look.font(squeeze));
    drawLabel(painter, {line.right(), line.center().y()}, Qt::AlignRight | Qt::AlignVCenter, detail,
              colours::muted);
    return aboveReadout(context.area, look);
}

PaneLayout::PaneLayout(const Experiment& experiment, const QRectF& area, const Look& look) {
    const QRectF above = aboveReadout(area, look);
    const QRectF inset = above.adjusted(look.px(10), 0, -look.px(10), 0);

    if (experiment.schedule().loop() != nullptr) {
        lines = inset;
        lines.setTop(above.bottom() - std::min(look.px(loopGaugesHeight), 0.7 * above.height()));
        picture = above;
        picture.setHeight(std::max(1.0, std::floor(lines.top() - above.top() - look.px(3))));
        return;
    }

    // In a low, wide pane the lines stand beside the picture.
    const bool isBeside = above.width() > 1.9 * above.height();
    const QSizeF room = isBeside ? QSizeF(0.58 * inset.width(), above.height())
                                 : QSizeF(inset.width(), largestCodeFraction * above.height());
    const QFontMetricsF full(look.codeFont());
    const auto fitOf = [&](QSizeF block) {
        return std::min(room.width() / (block.width() * full.horizontalAdvance(u'x')),
                        room.height() / (block.height() * full.height()));
    };
    // A rule that is cut short at any size does not shrink the type of those that are not.
    QSizeF all;
    QSizeF whole;
    for (const Pane& pane : experiment.panes()) {
        const QSizeF block = blockOf(pane.rule);
        all = all.expandedTo(block);
        whole = fitOf(block) >= smallestCode ? whole.expandedTo(block) : whole;
    }
    codeFont = look.codeFont(std::clamp(fitOf(whole.isValid() ? whole : all) - 0.04, smallestCode, 1.0));
    const QFontMetricsF metrics(codeFont);
    const double height =
        std::min(all.height(), std::floor(room.height() / metrics.height())) * metrics.height();
    lines = {inset.left(), above.bottom() - height,
             std::min(room.width(), all.width() * metrics.horizontalAdvance(u'x')), height};
    picture = above;
    if (isBeside) {
        picture.setLeft(std::ceil(lines.right()));
    } else {
        picture.setHeight(std::max(1.0, std::floor(above.height() - height - look.px(5))));
    }
}

QString energyReadout(const Snapshot& snapshot, std::size_t pane) {
    const Sample& sample = snapshot.panes[pane].sample;
    if (sample.endedAt) {
        return Tr::tr("diverged at frame %1").arg(countText(snapshot.restartFrame() + *sample.endedAt));
    }
    const double error = sample[Quantity::EnergyError];
    if (!snapshot.panes[pane].truth.isLive() && std::isnan(error)) {
        return Tr::tr("no reference");
    }
    if (!snapshot.experiment->system().hasEnergy) {
        return Tr::tr("%1 from the reference").arg(readableText(sample[Quantity::Distance], 2));
    }
    if (!snapshot.experiment->energyScale()) {
        return Tr::tr("energy error %1").arg(readableText(error, 3));
    }
    return Tr::tr("energy %1").arg(percentText(error));
}

QString stepReadout(const Snapshot& snapshot, std::size_t pane) {
    const PaneMoment& moment = snapshot.panes[pane];
    const Pane& setup = snapshot.experiment->panes()[pane];
    if (moment.sample.loop() != nullptr) {
        return Tr::tr("wall time %1 s").arg(fixedText(snapshot.time, 3));
    }
    const QString step = "h = " + readableText(setup.h);
    if (snapshot.cursor.part > 0) {
        return Tr::tr("%1 · step %2/%3, t = %4")
            .arg(step)
            .arg(moment.substep)
            .arg(setup.substeps)
            .arg(readableText(moment.time, 7));
    }
    return std::isfinite(moment.sample[Quantity::Energy])
               ? "E = " + readableText(moment.sample[Quantity::Energy], 3) + " · " + step
               : step;
}

std::pair<QString, QString> paneReadout(const Snapshot& snapshot, std::size_t pane) {
    return snapshot.swarm ? swarmReadout(snapshot, pane)
                          : std::pair(energyReadout(snapshot, pane), stepReadout(snapshot, pane));
}

QString paneNotice(const PaneContext& context) {
    QStringList sentences{context.hidesWarning ? QString() : context.setup().warning,
                          endOfReference(context.experiment(), context.moment().truth)};
    return sentences.join(u' ').trimmed();
}

void paintPane(QPainter& painter, const PaneContext& context, const PaneView* view,
               const Experiment& framing) {
    const PainterScope scope(painter);
    painter.fillRect(context.area, colours::paper);
    painter.setClipRect(context.area, Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing);
    if (view != nullptr) {
        view->paint(painter, context);
        return;
    }
    const PaneLayout layout(context.experiment(), context.area, context.look);
    paintPicture(painter, context, {&framing, layout.picture, context.look, context.camera});
    if (const QString notice = paneNotice(context); !notice.isEmpty()) {
        drawNotice(painter, layout.picture, notice, context.look);
    }
    if (context.experiment().schedule().loop() != nullptr) {
        paintLoopGauges(painter, context, layout.lines);
    } else {
        paintLines(painter, layout, context.setup().rule);
    }
    const auto [headline, detail] = paneReadout(context.snapshot, context.pane);
    paintReadout(painter, context, headline, detail);
}

Projection paneProjection(const Experiment& framing, const QRectF& area, const Look& look,
                          const Camera& camera, double density) {
    return framing.scene().swarm
               ? swarmProjection({&framing, PaneLayout(framing, area, look).picture, look, camera}, density)
               : Projection();
}

int paneColumns(std::size_t paneCount) {
    return static_cast<int>(paneCount <= 4 ? paneCount : (paneCount + 1) / 2);
}

} // namespace driftlab
