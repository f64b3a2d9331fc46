#pragma once

#include "app/editing/rule_editor.h"
#include "app/panes/pane_view.h"
#include "app/panes/stage.h"
#include "core/timeline/timeline.h"

#include <QWidget>

namespace driftlab {

/// Shows one pane of the timeline, and lets its body and velocity arrow be dragged.
class PaneCanvas : public QWidget {
    Q_OBJECT

public:
    PaneCanvas(Document& document, const Timeline& timeline, std::size_t pane);

    /// Holds the scale at that of an experiment, or with nothing, lets it follow the scene again.
    void holdScale(ExperimentPtr framing);

    /// A null view shows the motion. What the pointers name must last until the next call.
    void setView(const PaneView* view, const Comparison* comparison, std::size_t selectedPane);

    void editRule();

    [[nodiscard]] std::unique_ptr<Stage> stage() const;
    [[nodiscard]] PaneContext context() const;

Q_SIGNALS:
    void pressed();
    void dragStarted();
    void dragFinished();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    enum class Handle : std::uint8_t { None, Body, Arrow, View, Lines };

    [[nodiscard]] bool isInSnapshot() const { return pane_ < timeline_.snapshot().panes.size(); }
    [[nodiscard]] const Experiment& framing() const {
        return framing_ ? *framing_ : *timeline_.snapshot().experiment;
    }
    [[nodiscard]] Handle handleAt(QPointF point) const;
    void dragTo(QPointF point);
    void editInView(QPointF point);

    Document& document_;
    const Timeline& timeline_;
    std::size_t pane_;
    ExperimentPtr framing_;
    const PaneView* view_ = nullptr;
    const Comparison* comparison_ = nullptr;
    std::size_t selected_ = 0;
    RuleEditor* editor_;

    Handle held_ = Handle::None;
    bool isDragging_ = false;
    QPointF pressPoint_;
    QPointF grabOffset_; ///< From the pointer to the middle of the handle.
};

} // namespace driftlab
