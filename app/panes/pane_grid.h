#pragma once

#include "app/panes/notices.h"
#include "app/panes/pane_canvas.h"
#include "app/panes/pane_header.h"
#include "core/timeline/player.h"

#include <QElapsedTimer>
#include <QTimer>

namespace driftlab {

/// The panes of the document, and the camera that they share. One is selected: substeps follow its step.
class PaneGrid : public QWidget {
    Q_OBJECT

public:
    PaneGrid(Document& document, Timeline& timeline, Player& player);

    [[nodiscard]] std::size_t selected() const { return options_.selected; }
    /// A pane that the scene does not have is ignored.
    void select(std::size_t pane);
    /// All but the selection. Call it again when the view's contents have changed.
    void setOptions(const PaneOptions& options);
    /// Whether the headers are plain headings, without their controls.
    void setPlain(bool plain);
    void editSelectedRule();

    /// The one that the camera's keys work on.
    [[nodiscard]] PaneCanvas& selectedPicture() const;
    [[nodiscard]] bool isCameraMoving() const { return easing_.isActive(); }
    [[nodiscard]] const std::vector<Notice>& notices() const { return notices_; }

Q_SIGNALS:
    void selectionChanged(std::size_t pane);
    void enlargeRequested(std::size_t pane);
    void cameraMoved(const driftlab::Camera& camera);
    /// A pane's own picture is needed, to make room for its editor.
    void ownPicturesRequested();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Cell {
        PaneHeader* header;
        PaneCanvas* canvas;
    };

    PaneCanvas* makeCanvas(std::optional<std::size_t> pane);
    Cell makeCell(std::size_t pane);
    void refresh();
    void arrange();
    void showSnapshot();
    void frameSwarm();
    void beginDrag();
    void endDrag();

    Document& document_;
    Timeline& timeline_;
    Player& player_;
    PaneOptions options_;
    CameraRig rig_;
    QTimer easing_; ///< Moves the camera while no new frames do.
    QElapsedTimer sinceEased_;
    std::vector<Cell> cells_;
    PaneCanvas* shared_;
    std::vector<Notice> notices_;
    QRectF band_;
    bool isPlain_ = false;
    bool isDragging_ = false;
    ExperimentPtr
        dragged_; ///< The camera rests while this is at its start, so the body stays where it was let go.
    bool playsAfterDrag_ = false;
};

} // namespace driftlab
