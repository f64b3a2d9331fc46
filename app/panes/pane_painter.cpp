#include "app/panes/pane_painter.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/rule/printer.h"

#include <QFontMetricsF>

namespace driftlab {
namespace {

constexpr double smallestCode = 0.7;      ///< Of the ordinary type size.
constexpr double largestCodeShare = 0.46; ///< Of the pane's height.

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

void paintReadout(QPainter& painter, const QRectF& area, const Look& look, const Snapshot& snapshot,
                  std::size_t pane) {
    const QString energy = energyReadout(snapshot, pane);
    const QString step = stepReadout(snapshot, pane);
    const double needed = QFontMetricsF(look.font(1.2, QFont::Bold)).horizontalAdvance(energy) +
                          QFontMetricsF(look.font()).horizontalAdvance(step) + look.px(14);
    const double squeeze = std::min(1.0, area.width() / needed * 0.97);
    painter.setFont(look.font(1.2 * squeeze, QFont::Bold));
    drawLabel(painter, {area.left(), area.center().y()}, Qt::AlignLeft | Qt::AlignVCenter, energy,
              paneTextColour(pane));
    painter.setFont(look.font(squeeze));
    drawLabel(painter, {area.right(), area.center().y()}, Qt::AlignRight | Qt::AlignVCenter, step,
              colours::muted);
}

} // namespace

PaneLayout::PaneLayout(const Experiment& experiment, const QRectF& area, const Look& look) {
    double longest = 1;
    double most = 1;
    for (const Pane& pane : experiment.panes()) {
        most = std::max(most, static_cast<double>(pane.rule.size()));
        for (const QString& line : printLines(pane.rule)) {
            longest = std::max(longest, static_cast<double>(line.size()));
        }
    }
    const double margin = look.px(10);
    readout = {area.left() + margin, area.bottom() - look.px(28), area.width() - 2 * margin, look.px(26)};
    const QRectF above(area.left(), area.top() + look.wholePx(5), area.width(),
                       std::max(1.0, std::floor(area.height() - look.px(35))));

    // In a low, wide pane the lines stand beside the picture.
    const bool isBeside = above.width() > 1.9 * above.height();
    const QSizeF room = isBeside ? QSizeF(0.58 * readout.width(), above.height())
                                 : QSizeF(readout.width(), largestCodeShare * above.height());
    const QFontMetricsF full(look.codeFont());
    const double fit = std::min(room.width() / (longest * full.horizontalAdvance(u'x')),
                                room.height() / (most * full.height()));
    codeFont = look.codeFont(std::clamp(fit - 0.04, smallestCode, 1.0));
    const QFontMetricsF metrics(codeFont);
    const double height = std::min(most, std::floor(room.height() / metrics.height())) * metrics.height();
    lines = {readout.left(), above.bottom() - height,
             std::min(room.width(), longest * metrics.horizontalAdvance(u'x')), height};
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
    if (!snapshot.experiment->energyScale()) {
        return Tr::tr("energy error %1").arg(readableText(error, 3));
    }
    return Tr::tr("energy %1").arg(percentText(error));
}

QString stepReadout(const Snapshot& snapshot, std::size_t pane) {
    const PaneMoment& moment = snapshot.panes[pane];
    const Pane& setup = snapshot.experiment->panes()[pane];
    const QString step = "h = " + readableText(setup.h);
    if (snapshot.cursor.part > 0) {
        return Tr::tr("%1 · step %2/%3, t = %4")
            .arg(step)
            .arg(moment.substep)
            .arg(setup.substeps)
            .arg(readableText(moment.time, 7));
    }
    return moment.sample.isLive() ? "E = " + readableText(moment.sample[Quantity::Energy], 3) + " · " + step
                                  : step;
}

void paintPane(QPainter& painter, const QRectF& area, const Look& look, const Snapshot& snapshot,
               std::size_t pane, const Experiment& framing) {
    const Experiment& experiment = *snapshot.experiment;
    const PaneLayout layout(experiment, area, look);
    painter.fillRect(area, colours::paper);
    painter.setRenderHint(QPainter::Antialiasing);
    makeStage({&framing, layout.picture, look})->paint(painter, snapshot.panes[pane], pane);
    if (const QString warning =
            experiment.solution().warning(experiment.scene().frame, experiment.panes()[pane].substeps);
        !warning.isEmpty()) {
        drawNotice(painter, layout.picture, warning, look);
    }
    paintLines(painter, layout, experiment.panes()[pane].rule);
    paintReadout(painter, layout.readout, look, snapshot, pane);
}

int paneColumns(std::size_t paneCount) {
    return static_cast<int>(paneCount <= 4 ? paneCount : (paneCount + 1) / 2);
}

} // namespace driftlab
