#include "app/panes/readout.h"

#include "app/panes/swarm_painter.h"
#include "core/base/numbers.h"
#include "core/base/words.h"

#include <QRegularExpression>
#include <cmath>

namespace driftlab {
namespace {

constexpr double headlineSize = 1.1;

double headlineRoom(const Look& look) {
    static const QString longest = percentText(-1.1e-5);
    return widthOf(Tr::tr("energy error %1").arg(longest), look.font(headlineSize, QFont::Bold)) + look.px(8);
}

/// What the scale bar measures: among bodies, how far the worst is from its place. Equations have no velocity
/// to leave out.
double distanceInPosition(const Dynamics& dynamics, const State& state, const State& truth) {
    if (!dynamics.hasVelocity()) {
        return distance(state, truth);
    }
    double furthest = 0;
    for (int body = 0; body < dynamics.layout.elements(); ++body) {
        furthest = std::max(furthest, glm::distance(bodyOf(state, body, dynamics.dimension).x,
                                                    bodyOf(truth, body, dynamics.dimension).x));
    }
    return furthest;
}

} // namespace

QString energyReadout(const Snapshot& snapshot, std::size_t pane) {
    const Sample& sample = snapshot.panes[pane].sample;
    if (sample.endedAt) {
        const QString stopped = sample.run.ending == Ending::Unsolved ? Tr::tr("unsolved at frame %1")
                                                                      : Tr::tr("stopped at frame %1");
        return (sample.run.ending == Ending::Diverged ? Tr::tr("diverged at frame %1") : stopped)
            .arg(countText(snapshot.restartFrame() + *sample.endedAt));
    }
    if (sample.explodedAt) {
        return Tr::tr("exploded at frame %1").arg(countText(snapshot.restartFrame() + *sample.explodedAt));
    }
    // A link that `project` leaves too long counts with its full spring energy, which would drown all else.
    if (calls(snapshot.experiment->panes()[pane].rule, "project") &&
        std::isfinite(sample[Quantity::Stretch])) {
        return Tr::tr("stretch %1").arg(percentText(sample[Quantity::Stretch]));
    }
    const double error = sample[Quantity::EnergyError];
    if (!snapshot.panes[pane].truth.isLive() && std::isnan(error)) {
        return std::isnan(sample[Quantity::Energy])
                   ? Tr::tr("no reference")
                   : Tr::tr("energy %1").arg(readableText(sample[Quantity::Energy], 4));
    }
    if (!snapshot.experiment->system().hasEnergy) {
        return Tr::tr("%1 from the reference")
            .arg(readableText(distanceInPosition(snapshot.experiment->dynamics(), sample.state,
                                                 snapshot.panes[pane].truth.state),
                              2));
    }
    return snapshot.experiment->model().energyWords().readout.arg(
        snapshot.experiment->energyScale().divisor ? percentText(error) : readableText(error, 3));
}

QString stepReadout(const Snapshot& snapshot, std::size_t pane) {
    const PaneMoment& moment = snapshot.panes[pane];
    const Pane& setup = snapshot.experiment->panes()[pane];
    if (moment.sample.loop() != nullptr) {
        return Tr::tr("wall time %1 s").arg(fixedText(snapshot.time, 3));
    }
    if (setup.control) {
        const ErrorControl::Progress progress = setup.control->progressIn(moment.sample.run.state);
        return QStringList{Tr::tr("step h = %1").arg(readableText(progress.step, 2)),
                           Tr::tr("%1 steps").arg(countText(std::llround(progress.steps))),
                           Tr::tr("%1 rejected").arg(countText(std::llround(progress.rejected)))}
            .join(" · ");
    }
    const QString step = Tr::tr("step h = %1").arg(readableText(setup.h));
    if (snapshot.cursor.part > 0) {
        return Tr::tr("step %1/%2 · t = %3")
                   .arg(moment.substep)
                   .arg(setup.substeps)
                   .arg(readableText(moment.time, 7)) +
               " · h = " + readableText(setup.h);
    }
    const QString symbol = snapshot.experiment->model().energyWords().symbol;
    return std::isfinite(moment.sample[Quantity::Energy]) && !symbol.isEmpty() && !moment.sample.explodedAt
               ? step + " · " + symbol + " = " + readableText(moment.sample[Quantity::Energy], 3)
               : step;
}

std::pair<QString, QString> paneReadout(const Snapshot& snapshot, std::size_t pane) {
    return snapshot.swarm ? swarmReadout(snapshot, pane)
                          : std::pair(energyReadout(snapshot, pane), stepReadout(snapshot, pane));
}

double readoutHeight(double width, const Look& look) {
    const double needed = headlineRoom(look) + widthOf(Tr::tr("step h = %1").arg("0.00"), look.font());
    return look.wholePx(needed > width - look.px(20) ? 42 : 26);
}

QRectF paintReadout(QPainter& painter, const PaneContext& context, const QString& headline,
                    const QString& detail) {
    const Look& look = context.look;
    const double height = readoutHeight(context.area.width(), look);
    const bool isStacked = height > look.px(30);
    const QRectF line(context.area.left() + look.px(10), context.area.bottom() - height,
                      context.area.width() - look.px(20), look.px(24));
    const QFont bold = look.font(headlineSize, QFont::Bold);
    const QFont font = widthOf(headline, bold) > line.width() ? look.font(1, QFont::Bold) : bold;
    // Without room, the words go before the number does.
    static const QRegularExpression leadingWords(QStringLiteral("^[^\\d+−]+(?=[+−])"));
    drawFitted(painter, line, font,
               widthOf(headline, font) > line.width() ? QString(headline).remove(leadingWords) : headline,
               context.style().text());

    const double taken = widthOf(headline, bold) + look.px(8);
    QStringList parts = detail.split(" · ");
    // The room is reckoned for a long headline, or parts would come and go as its digits change.
    while (parts.size() > 1 && widthOf(parts.join(" · "), look.font()) >
                                   line.width() - (isStacked ? 0 : std::max(taken, headlineRoom(look)))) {
        parts.removeLast();
    }
    QRectF place = isStacked ? line.translated(0, look.px(17)) : line;
    if (!isStacked) {
        place.setLeft(std::max(line.left() + taken, line.right() - widthOf(parts.join(" · "), look.font())));
    }
    // A number that is cut short would mislead.
    if (widthOf(parts.join(" · "), look.font()) <= place.width() + 1) {
        drawFitted(painter, place, look.font(), parts.join(" · "), colours::muted);
    }
    return context.area.adjusted(0, look.wholePx(3), 0, -height);
}

} // namespace driftlab
