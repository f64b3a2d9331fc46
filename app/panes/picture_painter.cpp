#include "app/panes/picture_painter.h"

#include "app/panes/mark_painter.h"
#include "app/panes/swarm_painter.h"
#include "app/panes/trail_painter.h"
#include "app/scenery/body_painter.h"
#include "app/scenery/drawing_painter.h"
#include "app/scenery/last_picture.h"
#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/timeline/trail.h"

#include <numeric>
#include <utility>

namespace driftlab {
namespace {

/// The panes of a picture, each with its scenery.
using Layers = std::vector<std::pair<PaneContext, std::unique_ptr<Scenery>>>;

std::vector<std::size_t> panesIn(const PaneContext& context) {
    std::vector<std::size_t> panes(context.views.sharesPicture() ? context.snapshot.panes.size() : 1);
    std::iota(panes.begin(), panes.end(), context.views.sharesPicture() ? 0 : context.pane);
    return panes;
}

/// Up to the cursor, the last frame to which the paths that have arrived lead without a gap.
qint64 lastUnbrokenFrame(const Snapshot& snapshot) {
    qint64 last = snapshot.around.first;
    for (const PathPtr& path : snapshot.paths) {
        last = path->frames.first <= last ? path->frames.last : last;
    }
    return std::min(last, snapshot.localFrame());
}

void paintLastingTrails(QPainter& painter, const Scenery& scenery, const PaneContext& context,
                        FrameRange frames) {
    const Solution& solution = context.experiment().solution();
    if (!scenery.traits().keepsTrail || context.snapshot.swarm) {
        return;
    }
    // A closed path is already drawn, as the outline or the contour of its energy.
    if (!solution.isExact() || !solution.conservesEnergy()) {
        paintLastingTrail(painter, scenery, context.snapshot, context.snapshot.panes.size(), frames);
    }
    for (const std::size_t pane : panesIn(context)) {
        const qint64 lostAt = context.snapshot.panes[pane].sample.lostAt().value_or(maxFrames);
        paintLastingTrail(painter, scenery, context.snapshot, pane,
                          {frames.first, std::min(frames.last, lostAt)});
    }
}

void paintKey(QPainter& painter, const Scenery& scenery, QRectF room, const Look& look, Legend key) {
    room.adjust(0, 0, scenery.traits().isWide ? -look.px(64) : 0, 0);
    // On a wide scenery, a second line would run into the numbers of the scale.
    if (scenery.traits().isWide && keySize(key, look, room.width()).height() > look.px(24)) {
        std::erase_if(key,
                      [](const LegendEntry& entry) { return entry.symbol == LegendEntry::Symbol::Arrow; });
    }
    // A plate of paper lifts it off the curves.
    const QRectF plate(room.topLeft(), keySize(key, look, room.width()));
    painter.fillRect(plate, faded(colours::paper, 0.92));
    drawKey(painter, room, look, key);
    scenery.labels().keepClear(plate);
}

/// The key, in the first picture. Bodies pass in front of it.
void paintLabels(QPainter& painter, const Scenery& scenery, const PaneContext& context, bool hasBodies,
                 bool hasDots) {
    using Symbol = LegendEntry::Symbol;
    const Look& look = context.look;
    const QRectF room = scenery.field().adjusted(look.px(8), 0, -look.px(8), -look.px(2));
    const bool isFirst =
        context.pane == 0 || context.views.sharesPicture() || context.views.enlarged != Part();
    Legend key;
    if (isFirst && hasBodies && context.moment().ghost) {
        key.push_back(
            {context.experiment().solution().isExact() ? Tr::tr("true motion") : Tr::tr("reference"),
             colours::ghost,
             1.4,
             Qt::DashLine,
             {},
             Symbol::Ring});
    }
    if (isFirst && scenery.hasArrow()) {
        key.push_back({Tr::tr("velocity"), colours::ink, 1.8, Qt::SolidLine, {}, Symbol::Arrow});
    }
    const bool isAdaptive = context.views.sharesPicture() ? context.experiment().hasErrorControl()
                                                          : context.setup().control.has_value();
    if ((isFirst || isAdaptive) && hasDots) {
        key.push_back({Tr::tr("step"),
                       context.views.sharesPicture() ? colours::muted : context.style().colour,
                       1,
                       Qt::SolidLine,
                       {},
                       Symbol::Dot});
    }
    if (isAdaptive && hasDots) {
        key.push_back({Tr::tr("rejected"), colours::ink, 1.4, Qt::SolidLine, {}, Symbol::Cross});
    }
    if (isFirst || !scenery.traits().isDraggable) {
        std::ranges::copy(scenery.key(context.moment(), context.pane), std::back_inserter(key));
    }

    paintKey(painter, scenery, room, look, key);
}

void paintBodies(QPainter& painter, const Layers& layers) {
    const Scenery& first = *layers.front().second;
    for (const auto& [own, scenery] : layers) {
        const PaneMoment& moment = own.moment();
        if (moment.sample.isLive()) {
            scenery->paintLink(painter, scenery->bodyAt(moment.drawn));
            paintMovingDrawings(painter, *scenery, own);
        }
        if (moment.ghost &&
            (scenery.get() == &first || scenery->place(*moment.ghost) != first.place(*moment.ghost))) {
            scenery->paintTruth(painter, *moment.ghost);
        }
    }
    for (const auto& [own, scenery] : layers) {
        if (own.moment().sample.isLive()) {
            scenery->paintElements(painter, own);
        }
    }
}

} // namespace

void Backdrop::paint(QPainter& painter, const Scenery& scenery, const PaneContext& context,
                     const QRectF& area) {
    const Snapshot& snapshot = context.snapshot;
    const double density = painter.device()->devicePixelRatioF();
    const Key key{snapshot.experiment,       context.views.view,          context.views.sharesPicture(),
                  snapshot.swarm != nullptr, scenery.viewport().matrix(), area,
                  context.look.px(density),  snapshot.around.first};
    const qint64 last = lastUnbrokenFrame(snapshot);
    const bool isStale = std::exchange(key_, key) != key || last < lastFrame_;
    if (const QSize size = (area.size() * density).toSize().expandedTo({1, 1}); image_.size() != size) {
        image_ = makeImage(size, QImage::Format_RGB32);
    }
    image_.setDevicePixelRatio(density);
    if (isStale || last > lastFrame_) {
        QPainter own(&image_);
        own.translate(-area.topLeft());
        if (isStale) {
            own.fillRect(area.adjusted(0, 0, 1, 1), colours::paper);
            lastFrame_ = snapshot.around.first;
        }
        own.setRenderHint(QPainter::Antialiasing);
        if (isStale) {
            scenery.paintBackground(own);
            paintStillDrawings(own, scenery, context.experiment());
        }
        paintLastingTrails(own, scenery, context, {std::exchange(lastFrame_, last), last});
    }
    painter.drawImage(area.topLeft(), image_);
}

std::unique_ptr<Scenery> sceneryFor(const PaneContext& context, const QRectF& area) {
    const Views& views = context.views;
    const bool isShared = views.sharesPicture();
    std::unique_ptr<Scenery> scenery = makeScenery(context.experiment(), views.view);
    Box box = context.framing.box;
    // A swarm is binned alike for all panes, as for a picture that they share.
    const PaneMoment& followed =
        context.snapshot.panes.at(isShared || context.snapshot.swarm ? context.selected : context.pane);
    if (const Vector point = views.camera.follows ? scenery->pointOf(followed.drawn) : Vector(notANumber);
        std::isfinite(glm::length(point))) {
        // Far enough out, round-off would leave the box no size.
        box = Box::around(point, box.half() * std::max(1.0, 1e-12 * glm::length(point) / box.reach()));
    }
    scenery->aim({area, context.look, box, views.camera, context.framing.arrowTime,
                  isShared ? context.pane : 0, isShared ? context.snapshot.panes.size() : 1,
                  context.snapshot.time / context.experiment().scene().frame,
                  static_cast<double>(context.snapshot.traceFrames)});
    return scenery;
}

namespace {

/// The snapshot with the last picture of each lost pane in place of its present. Nothing if no pane needs
/// that.
std::optional<Snapshot> withLastPictures(const PaneContext& context, const QRectF& area) {
    std::optional<Snapshot> shown;
    for (const std::size_t pane : panesIn(context)) {
        const PaneMoment& moment = context.snapshot.panes[pane];
        if (moment.lastPaths.empty()) {
            continue;
        }
        const std::unique_ptr<Scenery> scenery = sceneryFor(context, area);
        // Whoever has moved the camera to a runaway wants to see it as it is.
        if (moment.sample.isLive() && !context.views.camera.isAutomatic() &&
            scenery->viewport().box().contains(scenery->boxOf(moment.drawn))) {
            continue;
        }
        const std::optional<LastPicture> last = lastPictureOf(*scenery, moment, pane);
        if (!last) {
            continue;
        }
        if (!shown) {
            shown = context.snapshot;
        }
        PaneMoment& own = shown->panes[pane];
        own.drawn = last->state;
        own.sample.endedAt.reset();
        own.isLastPicture = true;
        shown->trails[pane] = last->trail;
        // A picture that is shared stays in the present.
        if (!context.views.sharesPicture()) {
            shown->trails.back() = last->truth;
            own.time = shown->time = last->frame * context.experiment().scene().frame;
            own.ghost = endOf(last->truth);
        } else if (!scenery->traits().keepsTrail) {
            for (Trail::Point& point : shown->trails[pane].points) {
                point.age += context.snapshot.time / context.experiment().scene().frame - last->frame;
            }
        }
    }
    return shown;
}

/// Says that a picture no longer moves.
void markLastPicture(QPainter& painter, const Scenery& scenery, const PaneContext& context) {
    const QPointF foot(scenery.field().center().x(), scenery.field().bottom());

    painter.setFont(context.look.font(1, QFont::Bold));
    scenery.labels().draw(painter, foot, 0, Tr::tr("its last picture"), context.style().text(), {0, -1});
}

void paintMoment(QPainter& painter, const PaneContext& context, const QRectF& area, Backdrop* backdrop) {
    const PainterScope scope(painter);
    const Snapshot& snapshot = context.snapshot;
    Layers layers;
    for (const std::size_t pane : panesIn(context)) {
        PaneContext own = context;
        own.pane = pane;
        layers.emplace_back(own, sceneryFor(own, area));
        layers.back().second->shareLabelsWith(*layers.front().second);
    }
    const Scenery& scenery = *layers.front().second;
    painter.setClipRect(area, Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing);
    if (backdrop != nullptr) {
        backdrop->paint(painter, scenery, context, area);
    } else {
        scenery.paintBackground(painter);
        paintStillDrawings(painter, scenery, context.experiment());
        paintLastingTrails(painter, scenery, context, {snapshot.around.first, snapshot.localFrame()});
    }
    for (const auto& [own, ownScenery] : layers) {
        ownScenery->paintGuides(painter, own.moment(), own.pane);
        paintSwarm(painter, *ownScenery, own);
    }
    // A trail would hide a swarm, and in the phase plane so would the body.
    const bool hasBodies = !snapshot.swarm || scenery.traits().isDraggable;
    bool hasDots = false;
    if (!snapshot.swarm) {
        if (!scenery.traits().keepsTrail) {
            paintTrueTrail(painter, scenery, snapshot);
        }
        // A bold trail would be taken for a part of a rope, which therefore leaves only the thin one that
        // lasts.
        for (const auto& [own, ownScenery] :
             std::span(layers).first(scenery.traits().hangs ? 0 : layers.size())) {
            const QPen pen =
                context.look.pen(own.style().colour, 2, layers.size() > 1 ? own.style().dash : Qt::SolidLine);
            hasDots = paintTrail(painter, *ownScenery, snapshot, own.pane, pen) || hasDots;
        }
    }
    if (context.views.enlarged.kind != Part::Kind::Picture) {
        paintLabels(painter, scenery, context, hasBodies, hasDots);
    }
    for (const auto& [own, ownScenery] : layers) {
        paintConstructions(painter, *ownScenery, own);
    }
    if (hasBodies) {
        paintBodies(painter, layers);
    }
    if (context.comparison != nullptr) {
        paintRecorded(painter, scenery, context);
    }
    if (context.moment().isLastPicture && !context.views.sharesPicture()) {
        markLastPicture(painter, scenery, context);
    }
}

} // namespace

void paintPicture(QPainter& painter, const PaneContext& context, const QRectF& area, Backdrop* backdrop) {
    const std::optional<Snapshot> shown = withLastPictures(context, area);
    paintMoment(painter,
                {shown ? *shown : context.snapshot, context.pane, context.selected, context.area,
                 context.look, context.views, context.framing, context.comparison},
                area, backdrop);
}

} // namespace driftlab
