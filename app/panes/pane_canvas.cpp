#include "app/panes/pane_canvas.h"

#include "app/panes/pane_painter.h"
#include "app/panes/swarm_painter.h"
#include "core/base/words.h"
#include "core/rule/printer.h"

#include <QMouseEvent>

namespace driftlab {

PaneCanvas::PaneCanvas(Document& document, Timeline& timeline, std::size_t pane)
    : Drawing(Tr::tr("Pane %1").arg(pane + 1)), document_(document), timeline_(timeline), pane_(pane),
      editor_(new RuleEditor(document, pane, this)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);

    connect(&timeline, &Timeline::shown, this, qOverload<>(&QWidget::update));
    connect(&timeline, &Timeline::restarted, this, &PaneCanvas::frameSwarm);
}

void PaneCanvas::holdScale(ExperimentPtr framing) {
    framing_ = std::move(framing);
    frameSwarm();
    update();
}

void PaneCanvas::setOptions(const PaneOptions& options) {
    options_ = options;
    frameSwarm();
    update();
}

/// Panes are all of one size, so the selected one speaks for them.
void PaneCanvas::frameSwarm() {
    if (pane_ == options_.selected && isVisible()) {
        timeline_.swarm().setProjection(paneProjection(framing_ ? *framing_ : *timeline_.experiment(), rect(),
                                                       Look(font()), options_.camera, devicePixelRatioF()));
    }
}

PaneContext PaneCanvas::context() const {
    const Snapshot& snapshot = timeline_.snapshot();
    return {snapshot,
            pane_,
            std::min(options_.selected, snapshot.panes.size() - 1),
            rect(),
            Look(font()),
            options_.comparison,
            options_.camera,
            options_.hidesWarnings};
}

QString PaneCanvas::accessibleValue() const {
    if (!isInSnapshot()) {
        return {};
    }
    const PaneContext shown = context();
    const auto [headline, detail] = paneReadout(shown.snapshot, pane_);
    const State& state = shown.moment().sample.state;
    const int dimension = shown.experiment().scene().system.dimension;
    QStringList parts{shown.setup().title,
                      headline,
                      detail,
                      "x = " + vectorText(state.x, dimension, 5),
                      "v = " + vectorText(state.v, dimension, 5),
                      paneNotice(shown)};
    parts << printLines(shown.setup().rule);
    parts.removeAll(QString());
    return parts.join(u'\n');
}

void PaneCanvas::editRule() {
    editor_->open();
}

bool PaneCanvas::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize || type == QEvent::FontChange || type == QEvent::Show) {
        editor_->fit();
        frameSwarm();
    }
    if (type == QEvent::FocusIn) {
        Q_EMIT focused();
    }
    return Drawing::event(event);
}

std::unique_ptr<Stage> PaneCanvas::stage() const {
    const Look look(font());
    return makeStage({&framing(), PaneLayout(*timeline_.snapshot().experiment, rect(), look).picture, look,
                      options_.camera});
}

void PaneCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (isInSnapshot()) {
        paintPane(painter, context(), options_.view, framing());
    } else {
        painter.fillRect(rect(), colours::paper);
    }
    if (timeline_.isOverdue()) {
        painter.fillRect(rect(), faded(colours::paper, 0.75));
        drawTag(painter, QRectF(rect()).center(), rect(), Tr::tr("Computing… (Esc cancels)"), colours::ink);
    }
}

PaneCanvas::Handle PaneCanvas::handleAt(QPointF point) const {
    if (!isInSnapshot()) {
        return Handle::None;
    }
    const Experiment& experiment = *timeline_.snapshot().experiment;
    if (options_.view != nullptr) {
        return options_.view->editAt(context(), point) ? Handle::View : Handle::None;
    }
    if (PaneLayout(experiment, rect(), Look(font())).lines.contains(point)) {
        return experiment.schedule().loop() != nullptr ? Handle::None : Handle::Lines;
    }
    const std::unique_ptr<Stage> shown = stage();
    const Handle background = shown->isTurnable() ? Handle::Camera : Handle::None;
    if (!timeline_.snapshot().panes[pane_].sample.isLive() || showsPhaseSwarm(experiment)) {
        return background;
    }
    const State& state = timeline_.snapshot().panes[pane_].drawn;
    const double toBody = lengthOf(point - shown->bodyAt(state.x));
    const double toTip = lengthOf(point - shown->velocityArrow(state).p2());
    if (toTip < Look(font()).px(10) && toTip < toBody) {
        return Handle::Arrow;
    }
    return toBody < 1.6 * shown->bodyRadius() ? Handle::Body : background;
}

void PaneCanvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    Q_EMIT pressed();
    pressPoint_ = event->position();
    held_ = handleAt(pressPoint_);
    if (held_ == Handle::View) {
        document_.beginGesture();
        editInView(pressPoint_);
    } else if (held_ == Handle::Lines) {
        const PaneLayout layout(*timeline_.snapshot().experiment, rect(), Look(font()));
        editor_->open(static_cast<std::size_t>((pressPoint_.y() - layout.lines.top()) /
                                               QFontMetricsF(layout.codeFont).height()),
                      event->globalPosition().y());
    } else if (held_ == Handle::Body || held_ == Handle::Arrow) {
        const State& state = timeline_.snapshot().panes[pane_].drawn;
        grabOffset_ =
            (held_ == Handle::Body ? stage()->bodyAt(state.x) : stage()->velocityArrow(state).p2()) -
            pressPoint_;
    }
}

void PaneCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (held_ == Handle::None) {
        constexpr std::array cursors{Qt::ArrowCursor, Qt::OpenHandCursor,     Qt::OpenHandCursor,
                                     Qt::CrossCursor, Qt::PointingHandCursor, Qt::SizeAllCursor};
        setCursor(cursors.at(static_cast<std::size_t>(handleAt(event->position()))));
        return;
    }
    if (held_ == Handle::View) {
        editInView(event->position());
        return;
    }
    if (held_ == Handle::Lines) {
        editor_->text().dragLineTo(event->globalPosition().y());
        return;
    }
    if (held_ == Handle::Camera) {
        const QPointF moved =
            (event->position() - std::exchange(pressPoint_, event->position())) / Look(font()).px(120);
        Q_EMIT turned(options_.camera.turned(-moved.x(), moved.y()));
        return;
    }
    // A mere click must not throw away the cursor's place.
    if (!isDragging_ && lengthOf(event->position() - pressPoint_) > 3) {
        isDragging_ = true;
        setCursor(Qt::ClosedHandCursor);
        Q_EMIT dragStarted();
    }
    if (isDragging_) {
        dragTo(pulledInto(rect(), event->position() + grabOffset_));
    }
}

void PaneCanvas::wheelEvent(QWheelEvent* event) {
    if (options_.view == nullptr && stage()->isTurnable()) {
        Q_EMIT turned(options_.camera.zoomed(std::pow(1.2, event->angleDelta().y() / 120.0)));
    }
}

void PaneCanvas::dragTo(QPointF point) {
    const std::unique_ptr<Stage> shown = stage();
    if (held_ == Handle::Body) {
        document_.edit(Tr::tr("Drag the body"), [&](Scene& scene) {
            scene.system.initial.x = shown->positionAt(point, scene.system.initial);
        });
    } else {
        document_.edit(Tr::tr("Drag the velocity"), [&](Scene& scene) {
            scene.system.initial.v = shown->velocityAt(point, scene.system.initial);
        });
    }
}

void PaneCanvas::editInView(QPointF point) {
    if (const Document::Change change =
            options_.view != nullptr && isInSnapshot() ? options_.view->editAt(context(), point) : nullptr) {
        document_.edit(Tr::tr("Move the scene"), change);
    }
}

void PaneCanvas::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(held_, Handle::None) == Handle::View) {
        document_.endGesture();
    }
    unsetCursor();
    if (std::exchange(isDragging_, false)) {
        Q_EMIT dragFinished();
    }
}

} // namespace driftlab
