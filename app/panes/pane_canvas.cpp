#include "app/panes/pane_canvas.h"

#include "app/panes/pane_painter.h"
#include "core/base/words.h"

#include <QMouseEvent>

namespace driftlab {

PaneCanvas::PaneCanvas(Document& document, const Timeline& timeline, std::size_t pane)
    : document_(document), timeline_(timeline), pane_(pane), editor_(new RuleEditor(document, pane, this)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setAccessibleName(Tr::tr("Pane %1").arg(pane + 1));
    connect(&timeline, &Timeline::changed, this, qOverload<>(&QWidget::update));
}

void PaneCanvas::holdScale(ExperimentPtr framing) {
    framing_ = std::move(framing);
    update();
}

void PaneCanvas::setView(const PaneView* view, const Comparison* comparison, std::size_t selectedPane) {
    view_ = view;
    comparison_ = comparison;
    selected_ = selectedPane;
    update();
}

PaneContext PaneCanvas::context() const {
    const Snapshot& snapshot = timeline_.snapshot();
    return {snapshot, pane_,        std::min(selected_, snapshot.panes.size() - 1),
            rect(),   Look(font()), comparison_};
}

void PaneCanvas::editRule() {
    editor_->open();
}

void PaneCanvas::resizeEvent(QResizeEvent* /*event*/) {
    editor_->fit();
}

void PaneCanvas::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        editor_->fit();
    }
}

std::unique_ptr<Stage> PaneCanvas::stage() const {
    const Look look(font());
    return makeStage({&framing(), PaneLayout(*timeline_.snapshot().experiment, rect(), look).picture, look});
}

void PaneCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (isInSnapshot()) {
        paintPane(painter, context(), view_, framing());
    } else {
        painter.fillRect(rect(), colours::paper);
    }
    if (timeline_.isOverdue()) {
        painter.fillRect(rect(), faded(colours::paper, 0.75));
        drawTag(painter, QRectF(rect()).center(), rect(), Tr::tr("Computing… (Esc cancels)"), colours::ink);
    }
}

PaneCanvas::Handle PaneCanvas::handleAt(QPointF point) const {
    if (isInSnapshot() && view_ != nullptr) {
        return view_->editAt(context(), point) ? Handle::View : Handle::None;
    }
    if (isInSnapshot() &&
        PaneLayout(*timeline_.snapshot().experiment, rect(), Look(font())).lines.contains(point)) {
        return Handle::Lines;
    }
    if (!isInSnapshot() || !timeline_.snapshot().panes[pane_].sample.isLive()) {
        return Handle::None;
    }
    const State& state = timeline_.snapshot().panes[pane_].drawn;
    const std::unique_ptr<Stage> shown = stage();
    const double toBody = lengthOf(point - shown->bodyAt(state.x));
    const double toTip = lengthOf(point - shown->velocityArrow(state).p2());
    if (toTip < Look(font()).px(10) && toTip < toBody) {
        return Handle::Arrow;
    }
    return toBody < 1.6 * shown->bodyRadius() ? Handle::Body : Handle::None;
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
    } else if (held_ != Handle::None) {
        const State& state = timeline_.snapshot().panes[pane_].drawn;
        grabOffset_ =
            (held_ == Handle::Body ? stage()->bodyAt(state.x) : stage()->velocityArrow(state).p2()) -
            pressPoint_;
    }
}

void PaneCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (held_ == Handle::None) {
        constexpr std::array cursors{Qt::ArrowCursor, Qt::OpenHandCursor, Qt::OpenHandCursor, Qt::CrossCursor,
                                     Qt::PointingHandCursor};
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
            view_ != nullptr && isInSnapshot() ? view_->editAt(context(), point) : nullptr) {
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
