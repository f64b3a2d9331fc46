#include "app/panes/pane_grid.h"

#include "app/editing/number_field.h"
#include "app/panes/pane_painter.h"

#include <QGridLayout>

namespace driftlab {

PaneGrid::PaneGrid(Document& document, Timeline& timeline, Player& player)
    : document_(document), timeline_(timeline), player_(player), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setSpacing(8);
    connect(&document, &Document::changed, this, &PaneGrid::refresh);
    refresh();
}

void PaneGrid::select(std::size_t pane) {
    const std::size_t before = std::exchange(
        options_.selected, pane < cells_.size() ? pane : std::min(selected(), cells_.size() - 1));
    for (std::size_t i = 0; i < cells_.size(); ++i) {
        cells_[i].header->setSelected(i == selected());
        cells_[i].canvas->setOptions(options_);
    }
    if (before != selected()) {
        arrange();
        Q_EMIT selectionChanged(selected());
    }
}

void PaneGrid::setOptions(const PaneOptions& options) {
    const std::size_t pane = selected();
    options_ = options;
    options_.selected = pane;
    select(pane);
}

void PaneGrid::setEnlarged(bool enlarged) {
    if (std::exchange(isEnlarged_, enlarged) != enlarged) {
        arrange();
    }
}

void PaneGrid::setPlain(bool plain) {
    isPlain_ = plain;
    arrange();
}

void PaneGrid::arrange() {
    const int columns = paneColumns(cells_.size());
    for (std::size_t i = 0; i < cells_.size(); ++i) {
        cells_[i].frame->setVisible(!isEnlarged_ || i == selected());
        cells_[i].header->setPlain(isPlain_);
    }
    for (int column = 0; column < grid_->columnCount(); ++column) {
        grid_->setColumnStretch(column, column < columns && !isEnlarged_ ? 1 : 0);
    }
}

PaneGrid::Cell PaneGrid::makeCell(std::size_t pane) {
    const Cell cell{new QWidget(this), new PaneHeader(document_, pane),
                    new PaneCanvas(document_, timeline_, pane)};
    auto* column = new QVBoxLayout(cell.frame);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(cell.header);
    column->addWidget(cell.canvas, 1);
    connect(cell.header, &PaneHeader::used, this, [this, pane] { select(pane); });
    connect(cell.header, &PaneHeader::editRequested, cell.canvas, &PaneCanvas::editRule);
    connect(cell.canvas, &PaneCanvas::pressed, this, [this, pane] {
        select(pane);
        releaseFocus(*this);
    });
    connect(cell.canvas, &PaneCanvas::dragStarted, this, &PaneGrid::beginDrag);
    connect(cell.canvas, &PaneCanvas::dragFinished, this, &PaneGrid::endDrag);
    connect(cell.canvas, &PaneCanvas::turned, this, &PaneGrid::turned);
    connect(cell.canvas, &PaneCanvas::focused, this, [this, pane] { select(pane); });
    connect(cell.header, &PaneHeader::enlargeRequested, this,
            [this, pane] { Q_EMIT enlargeRequested(pane); });
    return cell;
}

void PaneGrid::refresh() {
    const std::size_t count = document_.scene().panes.size();
    if (count != cells_.size()) {
        for (const Cell& cell : cells_) {
            grid_->removeWidget(cell.frame);
        }
        for (; cells_.size() > count; cells_.pop_back()) {
            // Its own button may be what removed it. Losing focus must not make it edit a pane that is gone.
            for (QObject* control : cells_.back().header->children()) {
                control->disconnect(cells_.back().header);
            }
            cells_.back().canvas->setOptions({});
            cells_.back().frame->hide();
            cells_.back().frame->deleteLater();
        }
        while (cells_.size() < count) {
            cells_.push_back(makeCell(cells_.size()));
        }
        const int columns = paneColumns(count);
        for (int i = 0; i < std::ssize(cells_); ++i) {
            grid_->addWidget(cells_[i].frame, i / columns, i % columns);
        }
        select(selected());
        arrange();
    }
    for (const Cell& cell : cells_) {
        cell.header->refresh();
    }
}

// The scale follows the start, so it has to be held, or the body would slide from under the pointer.
void PaneGrid::beginDrag() {
    playsAfterDrag_ = player_.isPlaying();
    player_.setPlaying(false);
    timeline_.reset();
    document_.beginGesture();
    for (const Cell& cell : cells_) {
        cell.canvas->holdScale(document_.experiment());
    }
}

void PaneGrid::endDrag() {
    document_.endGesture();
    for (const Cell& cell : cells_) {
        cell.canvas->holdScale({});
    }
    player_.setPlaying(playsAfterDrag_);
}

} // namespace driftlab
