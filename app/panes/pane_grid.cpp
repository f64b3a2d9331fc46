#include "app/panes/pane_grid.h"

#include "app/editing/number_field.h"
#include "app/panes/arrangement.h"
#include "app/panes/swarm_painter.h"

#include <QEvent>

namespace driftlab {

PaneGrid::PaneGrid(Document& document, Timeline& timeline, Player& player)
    : document_(document), timeline_(timeline), player_(player), shared_(makeCanvas({})) {
    easing_.setSingleShot(true);
    easing_.setInterval(20);
    sinceEased_.start();
    rig_.jump(timeline.snapshot(), options_.views);
    connect(&easing_, &QTimer::timeout, this, &PaneGrid::showSnapshot);
    connect(&timeline, &Timeline::shown, this, &PaneGrid::showSnapshot);
    connect(&document, &Document::changed, this, &PaneGrid::refresh);
    refresh();
}

void PaneGrid::select(std::size_t pane) {
    const std::size_t before = std::exchange(
        options_.selected, pane < cells_.size() ? pane : std::min(selected(), cells_.size() - 1));
    for (std::size_t i = 0; i < cells_.size(); ++i) {
        cells_[i].header->setSelected(i == selected());
    }
    showSnapshot();
    if (before != selected()) {
        Q_EMIT selectionChanged(selected());
    }
}

void PaneGrid::setOptions(const PaneOptions& options) {
    const std::size_t pane = selected();
    dragged_ = options.views == options_.views ? dragged_ : nullptr;
    options_ = options;
    options_.selected = pane;
    select(pane);
    arrange();
}

void PaneGrid::setPlain(bool plain) {
    isPlain_ = plain;
    arrange();
}

void PaneGrid::editSelectedRule() {
    if (options_.views.sharesPicture() && cells_[selected()].canvas->height() < Look(font()).px(110)) {
        Q_EMIT ownPicturesRequested();
    }
    cells_[selected()].canvas->editRule();
}

PaneCanvas& PaneGrid::selectedPicture() const {
    return options_.views.sharesPicture() ? *shared_ : *cells_.at(selected()).canvas;
}

bool PaneGrid::event(QEvent* event) {
    const bool isHandled = QWidget::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange ||
        event->type() == QEvent::Show) {
        arrange();
    }
    return isHandled;
}

void PaneGrid::paintEvent(QPaintEvent* /*event*/) {
    if (!band_.isEmpty()) {
        QPainter painter(this);
        paintNotices(painter, band_, Look(font()), notices_);
    }
}

void PaneGrid::arrange() {
    if (cells_.size() != document_.scene().panes.size()) {
        return;
    }
    const PaneArrangement places(*document_.experiment(), options_.views, rect(), Look(font()), notices_,
                                 isPlain_);
    const auto place = [](QWidget* widget, const QRectF& area, bool isShown) {
        if (isShown) {
            widget->setGeometry(area.toRect());
        }
        widget->setVisible(isShown);
    };
    for (std::size_t pane = 0; pane < cells_.size(); ++pane) {
        cells_[pane].header->setPlain(isPlain_);
        place(cells_[pane].header, places.headingOf(pane), !places.cards[pane].isEmpty());
        place(cells_[pane].canvas, places.bodyOf(pane), !places.cards[pane].isEmpty());
    }
    place(shared_, places.picture, !places.picture.isEmpty());
    band_ = places.band;
    frameSwarm();
    update();
}

void PaneGrid::showSnapshot() {
    const Snapshot& snapshot = timeline_.snapshot();
    // After a rest, a move begins with one picture's worth of time.
    const double seconds =
        static_cast<double>(
            std::min<qint64>(sinceEased_.restart(), easing_.isActive() || sender() == &easing_ ? 100 : 16)) /
        1000;
    dragged_ = snapshot.experiment == dragged_ && snapshot.cursor == Cursor() ? dragged_ : nullptr;
    if (!isDragging_ && !dragged_ && rig_.advance(snapshot, options_.views, seconds)) {
        easing_.start();
    } else {
        easing_.stop();
    }
    // The band must not come or go under a drag, since it would move the picture.
    const std::vector<Notice> notices =
        options_.views.hasScenery() ? noticesOf(snapshot, options_.views.enlarged, !options_.hidesWarnings)
                                    : std::vector<Notice>();
    if (!isDragging_ && !dragged_ && std::exchange(notices_, notices) != notices) {
        arrange();
    }
    frameSwarm();
    shared_->update();
    for (const Cell& cell : cells_) {
        cell.canvas->update();
    }
}

/// Pictures are all of one size, so the selected one speaks for them.
void PaneGrid::frameSwarm() {
    if (timeline_.swarm().isActive() && isVisible() && selected() < cells_.size() &&
        selectedPicture().hasPicture()) {
        timeline_.swarm().setProjection(swarmProjection(*selectedPicture().scenery(), devicePixelRatioF()));
    }
}

PaneCanvas* PaneGrid::makeCanvas(std::optional<std::size_t> pane) {
    auto* canvas = new PaneCanvas(document_, timeline_, options_, rig_.framing(), pane);
    canvas->setParent(this);
    connect(canvas, &PaneCanvas::pressed, this, [this, pane] {
        select(pane.value_or(selected()));
        releaseFocus(*this);
    });
    connect(canvas, &PaneCanvas::focused, this, [this, pane] { select(pane.value_or(selected())); });
    connect(canvas, &PaneCanvas::dragStarted, this, &PaneGrid::beginDrag);
    connect(canvas, &PaneCanvas::dragFinished, this, &PaneGrid::endDrag);
    connect(canvas, &PaneCanvas::cameraMoved, this, &PaneGrid::cameraMoved);
    return canvas;
}

PaneGrid::Cell PaneGrid::makeCell(std::size_t pane) {
    auto* header = new PaneHeader(document_, pane);
    header->setParent(this);
    connect(header, &PaneHeader::used, this, [this, pane] { select(pane); });
    connect(header, &PaneHeader::editRequested, this, &PaneGrid::editSelectedRule);
    connect(header, &PaneHeader::enlargeRequested, this, [this, pane] { Q_EMIT enlargeRequested(pane); });
    return {header, makeCanvas(pane)};
}

void PaneGrid::refresh() {
    const std::size_t count = document_.scene().panes.size();
    while (cells_.size() > count) {
        const auto [header, canvas] = cells_.back();
        cells_.pop_back();
        // Its own button may be what removed it. Losing focus must not make it edit a pane that is gone.
        for (QObject* control : header->children()) {
            control->disconnect(header);
        }
        for (QWidget* widget : std::initializer_list<QWidget*>{header, canvas}) {
            widget->disconnect(this);
            widget->hide();
            widget->deleteLater();
        }
    }
    while (cells_.size() < count) {
        cells_.push_back(makeCell(cells_.size()));
    }
    for (const Cell& cell : cells_) {
        cell.header->refresh();
    }
    select(selected());
    arrange();
}

// The framing follows the start, so it has to be held, or the body would slide from under the pointer.
void PaneGrid::beginDrag() {
    isDragging_ = true;
    playsAfterDrag_ = player_.isPlaying();
    player_.setPlaying(false);
    timeline_.reset();
    document_.beginGesture();
}

void PaneGrid::endDrag() {
    document_.endGesture();
    isDragging_ = false;
    dragged_ = document_.experiment();
    player_.setPlaying(playsAfterDrag_);
}

} // namespace driftlab
