#pragma once

#include "app/editing/rule_editor.h"
#include "app/look/access.h"
#include "app/panes/picture_painter.h"
#include "app/scenery/camera_rig.h"
#include "core/timeline/timeline.h"

namespace driftlab {

/// What the panes show beside the timeline's snapshot. What the pointers name must last until it is replaced.
struct PaneOptions {
    const PaneView* view = nullptr; ///< Null for a scenery.
    const Comparison* comparison = nullptr;
    Views views;
    bool hidesWarnings = false;
    std::size_t selected = 0;
};

/// Shows one pane of the timeline, or with none, the picture that they share. Its body and velocity arrow can
/// be dragged, and its background moves the camera.
class PaneCanvas : public PaintedWidget {
    Q_OBJECT

public:
    /// The options and the framing must outlive it.
    PaneCanvas(Document& document, Timeline& timeline, const PaneOptions& options, const Framing& framing,
               std::optional<std::size_t> pane);

    void editRule();
    /// About a point of the picture, or with none, about the body.
    void zoom(double factor, std::optional<QPointF> about = {});
    /// By a way across the picture, as a drag does. In three dimensions it may turn the camera instead.
    void moveCamera(QPointF way, bool mayTurn);

    /// These three need `hasPicture`.
    [[nodiscard]] std::unique_ptr<Scenery> scenery() const;
    [[nodiscard]] PaneContext context() const;
    [[nodiscard]] QRectF picture() const;
    [[nodiscard]] bool hasPicture() const;
    [[nodiscard]] QString accessibleValue() const override;

Q_SIGNALS:
    void pressed();
    void focused();
    void dragStarted();
    void dragFinished();
    void cameraMoved(const driftlab::Camera& camera);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    enum class Handle : std::uint8_t { None, Body, Arrow, View, Lines, Background };

    [[nodiscard]] bool isInSnapshot() const { return pane_.value_or(0) < timeline_.snapshot().panes.size(); }
    [[nodiscard]] Handle handleAt(QPointF point) const;
    /// The same as `scenery`, but of the document's experiment. The picture lags behind a drag's own edits.
    [[nodiscard]] std::unique_ptr<Scenery> editedScenery() const;
    void selectBody(std::optional<int> body);
    void showBodyMenu(QPointF point);
    void dragTo(QPointF point);
    void editInView(QPointF point);

    Document& document_;
    Timeline& timeline_;
    const PaneOptions& options_;
    const Framing& framing_;
    std::optional<std::size_t> pane_;
    RuleEditor* editor_; ///< Null for the shared picture.
    Backdrop backdrop_;
    Handle held_ = Handle::None;
    bool isDragging_ = false;
    std::optional<int> heldBody_;
    QPointF pressPoint_;
    QPointF grabOffset_; ///< From the pointer to the middle of the handle.
};

} // namespace driftlab
