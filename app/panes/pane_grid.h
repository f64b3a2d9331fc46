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

    [[nodiscard]] std::size_t selected() const { return selected_; }
    /// A pane that the scene does not have is ignored.
    void select(std::size_t pane);

    /// Null shows the motion. Call it again when the view's contents have changed.
    void setView(const PaneView* view, const Comparison* comparison);

    void editSelectedRule() { cells_[selected_].canvas->editRule(); }

private:
    struct Cell {
        QWidget* frame;
        PaneHeader* header;
        PaneCanvas* canvas;
    };

    Cell makeCell(std::size_t pane);
    void refresh();
    void beginDrag();
    void endDrag();

    Document& document_;
    Timeline& timeline_;
    Player& player_;
    QGridLayout* grid_;
    std::vector<Cell> cells_;
    std::size_t selected_ = 0;
    const PaneView* view_ = nullptr;
    const Comparison* comparison_ = nullptr;
    bool playsAfterDrag_ = false;
};

} // namespace driftlab
