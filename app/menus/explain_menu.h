#pragma once

#include "app/panes/pane_grid.h"
#include "app/workbench/workbench.h"

#include <QMenu>

namespace driftlab {

/// The commands that open the explanations.
class ExplainMenu : public QMenu {
    Q_OBJECT

public:
    ExplainMenu(Workbench& workbench, const PaneGrid& panes, QWidget& window);

    /// For a toolbar: it is visible only while the step inspector is open.
    [[nodiscard]] QAction* nextLineButton() const { return nextLineButton_; }

    void equaliseCost();

Q_SIGNALS:
    void reported(const QString& message);

private:
    void addViews(QWidget& window);

    Workbench& workbench_;
    QAction* nextLineButton_;
};

} // namespace driftlab
