#pragma once

#include "app/panes/pane_canvas.h"
#include "app/panes/pane_header.h"
#include "core/timeline/player.h"

class QGridLayout;

namespace driftlab {

/// The panes of the document, in one or two rows. One is selected: substeps follow its step.
class PaneGrid : public QWidget {
    Q_OBJECT

public:
    PaneGrid(Document& document, Timeline& timeline, Player& player);

    [[nodiscard]] std::size_t selected() const { return options_.selected; }
    /// A pane that the scene does not have is ignored.
    void select(std::size_t pane);

    /// All but the selection. Call it again when the view's contents have changed.
    void setOptions(const PaneOptions& options);
    /// Whether the selected pane fills the grid alone.
    void setEnlarged(bool enlarged);
    /// Whether the headers are plain headings, without their controls.
    void setPlain(bool plain);

    void editSelectedRule() { cells_[selected()].canvas->editRule(); }

Q_SIGNALS:
    void selectionChanged(std::size_t pane);
    void enlargeRequested(std::size_t pane);
    void turned(const driftlab::Camera& camera);

private:
    struct Cell {
        QWidget* frame;
        PaneHeader* header;
        PaneCanvas* canvas;
    };

    Cell makeCell(std::size_t pane);
    void refresh();
    void arrange();
    void beginDrag();
    void endDrag();

    Document& document_;
    Timeline& timeline_;
    Player& player_;
    QGridLayout* grid_;
    std::vector<Cell> cells_;
    PaneOptions options_;
    bool isEnlarged_ = false;
    bool isPlain_ = false;
    bool playsAfterDrag_ = false;
};

} // namespace driftlab
