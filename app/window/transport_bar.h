#pragma once

#include "app/editing/number_field.h"
#include "app/panes/pane_grid.h"
#include "app/workbench/workbench.h"

#include <QLabel>
#include <QToolBar>

class QComboBox;

namespace driftlab {

/// The choice of system, and the controls of playback with their menu.
class TransportBar : public QToolBar {
    Q_OBJECT

public:
    TransportBar(Workbench& workbench, const PaneGrid& panes, QWidget& window, QMenu& menu);

    /// Without it, the time is left out, and so are the substep buttons unless a pane has steps inside a
    /// frame.
    void setShowingMore(bool showsMore);

protected:
    void changeEvent(QEvent* event) override;

private:
    void addSystemChoice();
    void addPlayback(QWidget& window, QMenu& menu);
    void addPlace(QWidget& window, QMenu& menu);
    void addSpeed(QWidget& window, QMenu& menu);
    void chooseSystem();
    void goToFrame(double frame);
    void showPlace();
    void showPlayer();
    void showWhatApplies();

    Workbench& workbench_;
    const PaneGrid& panes_;
    QComboBox* system_;
    NumberField* frame_;
    NumberField* time_;
    QLabel* unit_;
    QComboBox* speed_;
    QAction* play_ = nullptr;
    QList<QAction*> substepButtons_;
    QList<QAction*> timeParts_;
    bool showsMore_ = false;
};

} // namespace driftlab
