#include "app/panes/pane_canvas.h"

#include "app/panes/notices.h"
#include "app/panes/pane_painter.h"
#include "core/base/numbers.h"
#include "core/base/words.h"

#include <QMouseEvent>
#include <QNativeGestureEvent>

#include <QMenu>
#include <array>
#include <cmath>

namespace driftlab {

namespace {

QString stateText(const State& state, const Layout& layout) {
    QStringList lines;
    for (const Layout::Field& field : layout.motion()) {
        Vector value(0);
        for (int i = 0; i < field.size; ++i) {
            value[i] = state.at(field.first + i, layout.dimension());
        }
        lines << field.name + " = " + vectorText(value, field.size, 5);
    }
    return lines.join(u'\n');
}

} // namespace

PaneCanvas::PaneCanvas(Document& document, Timeline& timeline, const PaneOptions& options,
                       const Framing& framing, std::optional<std::size_t> pane)
    : PaintedWidget(pane ? Tr::tr("Pane %1").arg(*pane + 1) : Tr::tr("All panes")), document_(document),
      timeline_(timeline), options_(options), framing_(framing), pane_(pane),
      editor_(pane ? new RuleEditor(document, *pane, this) : nullptr) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
}

PaneContext PaneCanvas::context() const {
    const Snapshot& snapshot = timeline_.snapshot();
    const std::size_t selected = std::min(options_.selected, snapshot.panes.size() - 1);
    return {snapshot,     pane_.value_or(selected), selected, rect(),
            Look(font()), options_.views,           framing_, options_.comparison};
}

QRectF PaneCanvas::picture() const {
    return pane_ ? PaneLayout(*timeline_.snapshot().experiment, options_.views, rect(), Look(font())).picture
                 : QRectF(rect());
}

bool PaneCanvas::hasPicture() const {
    return isInSnapshot() && options_.views.hasScenery() &&
           pane_.has_value() != options_.views.sharesPicture();
}

std::unique_ptr<Scenery> PaneCanvas::scenery() const {
    return sceneryFor(context(), picture());
}

QString PaneCanvas::accessibleValue() const {
    if (!isInSnapshot()) {
        return {};
    }
    const PaneContext shown = context();
    const auto [headline, detail] = paneReadout(shown.snapshot, shown.pane);

    QStringList parts{shown.setup().title,
                      headline,
                      detail,
                      stateText(shown.experiment().selectedIn(shown.moment().sample.state),
                                shown.experiment().dynamics().layout),
                      options_.hidesWarnings ? QString() : shown.experiment().warningOf(shown.pane),
                      endOfReference(shown.experiment(), shown.moment().truth)};
    parts << shown.setup().lines;
    parts.removeAll(QString());
    return parts.join(u'\n');
}

void PaneCanvas::editRule() {
    editor_->open();
}

bool PaneCanvas::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (editor_ != nullptr &&
        (type == QEvent::Resize || type == QEvent::FontChange || type == QEvent::Show)) {
        editor_->setFoot(static_cast<int>(readoutHeight(width(), Look(font()))));
    }
    if (type == QEvent::FocusIn) {
        Q_EMIT focused();
    }
    if (type == QEvent::NativeGesture) {
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture) {
            zoom(std::exp(pinch->value()), pinch->position());
            return true;
        }
    }
    return PaintedWidget::event(event);
}

void PaneCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!isInSnapshot()) {
        painter.fillRect(rect(), colours::paper);
    } else if (pane_) {
        paintPane(painter, context(), options_.view, &backdrop_);
    } else {
        paintPicture(painter, context(), rect(), &backdrop_);
    }
    if (timeline_.isOverdue()) {
        painter.fillRect(rect(), faded(colours::paper, 0.75));
        drawTag(painter, QRectF(rect()).center(), rect(), Tr::tr("Computing… (Esc cancels)"), colours::ink);
    }
}

void PaneCanvas::zoom(double factor, std::optional<QPointF> about) {
    if (!hasPicture()) {
        return;
    }
    const std::unique_ptr<Scenery> shown = scenery();
    const Box& box = shown->viewport().box();
    const State& state = context().moment().drawn;
    Vector anchor = box.centre();
    if (about && !options_.views.camera.follows) {
        anchor = shown->viewport().unproject(*about, anchor);
    } else if (!timeline_.snapshot().swarm && isInside(shown->field(), shown->place(state))) {
        anchor = shown->viewport().unproject(shown->place(state), shown->pointOf(state));
    }
    Q_EMIT cameraMoved(options_.views.camera.showing(box.scaled(1 / factor, anchor)));
}

void PaneCanvas::moveCamera(QPointF way, bool mayTurn) {
    if (!hasPicture()) {
        return;
    }
    const std::unique_ptr<Scenery> shown = scenery();
    const Viewport& viewport = shown->viewport();
    Camera camera = options_.views.camera;
    if (mayTurn && shown->traits().fit == Viewport::Fit::Perspective) {
        Q_EMIT cameraMoved(camera.turned(-way.x() / shown->look().px(120), way.y() / shown->look().px(120)));
        return;
    }
    const Vector centre = viewport.box().centre();
    camera.follows = false;
    Q_EMIT cameraMoved(camera.showing(
        Box::around(viewport.unproject(viewport.place(centre) - way, centre), viewport.box().half())));
}

PaneCanvas::Handle PaneCanvas::handleAt(QPointF point) const {
    if (!isInSnapshot()) {
        return Handle::None;
    }
    const Snapshot& snapshot = timeline_.snapshot();
    if (options_.view != nullptr) {
        return options_.view->editAt(context(), point) ? Handle::View : Handle::None;
    }
    if (pane_ &&
        PaneLayout(*snapshot.experiment, options_.views, rect(), Look(font())).code.contains(point)) {
        return snapshot.experiment->schedule().loop() != nullptr ? Handle::None : Handle::Lines;
    }
    if (!hasPicture()) {
        return Handle::None;
    }
    const std::unique_ptr<Scenery> shown = scenery();
    const PaneMoment& moment = context().moment();
    // A body that the camera follows could never leave the middle.
    if (moment.sample.lostAt() || !shown->traits().isDraggable || options_.views.camera.follows) {
        return Handle::Background;
    }
    const double toBody = lengthOf(point - shown->bodyAt(moment.drawn));
    const double toTip = lengthOf(point - shown->velocityArrow(moment.drawn).p2());
    if (shown->hasArrow() && toTip < Look(font()).px(10) && toTip < toBody) {
        return Handle::Arrow;
    }
    return shown->elementAt(point, moment.drawn) ? Handle::Body : Handle::Background;
}

std::unique_ptr<Scenery> PaneCanvas::editedScenery() const {
    std::unique_ptr<Scenery> own = makeScenery(*document_.experiment(), options_.views.view);
    own->aim(scenery()->setup());
    return own;
}

void PaneCanvas::selectBody(std::optional<int> body) {
    if (body && hasPicture()) {
        document_.edit(Tr::tr("Select a body"), [&](Scene& scene) { editedScenery()->select(scene, *body); });
    }
}

void PaneCanvas::showBodyMenu(QPointF point) {
    if (!hasPicture() || timeline_.snapshot().experiment != document_.experiment()) {
        return;
    }
    auto* menu = new QMenu(this);
    scenery()->fillMenu(*menu, document_, context().moment().drawn, point);
    if (menu->isEmpty()) {
        delete menu;
        return;
    }
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // A body that is not linked yet would fall far, and framing that would shrink the others to a dot.
    const auto elements = [this] { return document_.experiment()->dynamics().layout.elements(); };
    connect(
        menu, &QMenu::triggered, this,
        [this, elements, box = scenery()->viewport().box(), before = elements()] {
            if (options_.views.camera.isAutomatic() && elements() > before) {
                Q_EMIT cameraMoved(options_.views.camera.showing(box));
            }
        },
        Qt::QueuedConnection); // The menu signals before its action has run.
    menu->popup(mapToGlobal(point.toPoint()));
}

void PaneCanvas::mousePressEvent(QMouseEvent* event) {
    Q_EMIT pressed();
    pressPoint_ = event->position();
    held_ = event->button() == Qt::LeftButton ? handleAt(pressPoint_) : Handle::Background;
    heldBody_.reset();
    // The picture may still be of a scene with other elements.
    const Experiment& experiment = *document_.experiment();
    if (held_ == Handle::Body && experiment.dynamics().layout.elements() > 1) {
        if (timeline_.snapshot().experiment.get() == &experiment) {
            heldBody_ = scenery()->elementAt(pressPoint_, context().moment().drawn);
        } else {
            held_ = Handle::Background;
        }
    }
    if (held_ == Handle::View) {
        document_.beginGesture();
        editInView(pressPoint_);
    } else if (held_ == Handle::Lines) {
        const PaneLayout layout(*timeline_.snapshot().experiment, options_.views, rect(), Look(font()));
        const std::vector<CodeRow> rows = layout.rowsOf(context().setup());
        const auto row = static_cast<std::size_t>((pressPoint_.y() - layout.code.top()) / layout.rowHeight);
        editor_->open(row < rows.size() ? rows[row].statement : maxRuleLines, event->globalPosition().y());
    } else if (heldBody_) {
        grabOffset_ = {};
    } else if (held_ == Handle::Body || held_ == Handle::Arrow) {
        const State& state = context().moment().drawn;
        grabOffset_ =
            (held_ == Handle::Body ? scenery()->bodyAt(state) : scenery()->velocityArrow(state).p2()) -
            pressPoint_;
    }
}

void PaneCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    // A mere click must not throw away the cursor's place, or stop the camera's framing.
    const bool hasMoved = isDragging_ || lengthOf(point - pressPoint_) > 3;
    if (held_ == Handle::None) {
        constexpr std::array cursors{Qt::ArrowCursor, Qt::OpenHandCursor,     Qt::OpenHandCursor,
                                     Qt::CrossCursor, Qt::PointingHandCursor, Qt::SizeAllCursor};
        setCursor(cursors.at(static_cast<std::size_t>(handleAt(point))));
    } else if (held_ == Handle::View) {
        editInView(point);
    } else if (held_ == Handle::Lines) {
        editor_->text().dragLineTo(event->globalPosition().y());
    } else if (held_ == Handle::Background && hasMoved) {
        isDragging_ = true;
        moveCamera(point - std::exchange(pressPoint_, point),
                   event->buttons() == Qt::LeftButton && !event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (hasMoved && hasPicture()) {
        if (!std::exchange(isDragging_, true)) {
            setCursor(Qt::ClosedHandCursor);
            Q_EMIT dragStarted();
            selectBody(heldBody_);
        }
        dragTo(point + grabOffset_);
    }
}

void PaneCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (handleAt(event->position()) == Handle::Background) {
        Q_EMIT cameraMoved(options_.views.camera.fitted());
    } else {
        mousePressEvent(event);
    }
}

void PaneCanvas::wheelEvent(QWheelEvent* event) {
    if (event->angleDelta().y() != 0) {
        zoom(std::pow(1.2, std::clamp(event->angleDelta().y() / 120.0, -10.0, 10.0)), event->position());
    }
}

void PaneCanvas::dragTo(QPointF point) {
    if (held_ == Handle::Body) {
        document_.edit(Tr::tr("Drag the body"),
                       [&](Scene& scene) { editedScenery()->dragBody(scene, point); });
    } else {
        document_.edit(Tr::tr("Drag the velocity"),
                       [&](Scene& scene) { editedScenery()->dragArrow(scene, point); });
    }
}

void PaneCanvas::editInView(QPointF point) {
    if (const Document::Change change =
            options_.view != nullptr && isInSnapshot() ? options_.view->editAt(context(), point) : nullptr) {
        document_.edit(Tr::tr("Move the scene"), change);
    }
}

void PaneCanvas::mouseReleaseEvent(QMouseEvent* event) {
    const Handle held = std::exchange(held_, Handle::None);
    if (held == Handle::View) {
        document_.endGesture();
    }
    unsetCursor();
    if (!isDragging_ && event->button() == Qt::RightButton) {
        showBodyMenu(event->position());
    } else if (!isDragging_) {
        selectBody(std::exchange(heldBody_, {}));
    }
    if (std::exchange(isDragging_, false) && held != Handle::Background) {
        Q_EMIT dragFinished();
    }
}

} // namespace driftlab
