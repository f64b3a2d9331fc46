#pragma once

#include "app/editing/rule_editor.h"
#include "app/look/access.h"
#include "app/panes/pane_view.h"
#include "app/panes/stages/stage.h"
#include "core/timeline/timeline.h"

namespace driftlab {

/// What the panes show beside the timeline's snapshot. What the pointers name must last until it is replaced.
struct PaneOptions {
    const PaneView* view = nullptr; ///< Null for the motion.
    const Comparison* comparison = nullptr;
    Camera camera;
    bool hidesWarnings = false;
    std::size_t selected = 0;
};

/// Shows one pane of the timeline, and lets its body and velocity arrow be dragged.
class PaneCanvas : public Drawing {
    Q_OBJECT

public:
    PaneCanvas(Document& document, Timeline& timeline, std::size_t pane);

    /// Holds the scale at that of an experiment, or with nothing, lets it follow the scene again.
    void holdScale(ExperimentPtr framing);

    void setOptions(const PaneOptions& options);

    void editRule();

    [[nodiscard]] std::unique_ptr<Stage> stage() const;
    [[nodiscard]] PaneContext context() const;
    [[nodiscard]] QString accessibleValue() const override;

Q_SIGNALS:
    void pressed();
    void focused();
    void dragStarted();
    void dragFinished();
    void turned(const driftlab::Camera& camera);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    enum class Handle : std::uint8_t { None, Body, Arrow, View, Lines, Camera };

    [[nodiscard]] bool isInSnapshot() const { return pane_ < timeline_.snapshot().panes.size(); }
    [[nodiscard]] const Experiment& framing() const {
        return framing_ ? *framing_ : *timeline_.snapshot().experiment;
    }
    [[nodiscard]] Handle handleAt(QPointF point) const;
    void dragTo(QPointF point);
    void editInView(QPointF point);
    void frameSwarm();

    Document& document_;
    Timeline& timeline_;
    std::size_t pane_;
    ExperimentPtr framing_;
    PaneOptions options_;
    RuleEditor* editor_;

    Handle held_ = Handle::None;
    bool isDragging_ = false;
    QPointF pressPoint_;
    QPointF grabOffset_; ///< From the pointer to the middle of the handle.
};

} // namespace driftlab
