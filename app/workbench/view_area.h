#pragma once

#include "app/panes/arrangement.h"
#include "app/workbench/settings.h"
#include "app/workbench/workbench.h"

#include <QSplitter>

class QBoxLayout;
class QStackedWidget;

namespace driftlab {

class ChartPanel;
class ConvergencePanel;
class NumberTable;
class PaneGrid;

/// The panes and the shelf, each showing what the explainer has open.
class ViewArea : public QSplitter {
    Q_OBJECT

public:
    ViewArea(Workbench& workbench, Settings& settings);

    [[nodiscard]] PaneGrid& panes() const { return *panes_; }
    [[nodiscard]] bool isShelfInView() const;
    /// The vertical axes that the user has zoomed, by the ids of their charts.
    [[nodiscard]] std::map<QString, Extent> valueZooms() const;
    /// For presenting: the panes keep at least this many pixels, where the charts can spare them.
    void setLeastPaneArea(double pixels);

Q_SIGNALS:
    void equalCostRequested();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    /// A place on the shelf, which holds either kind of chart.
    struct Place {
        ChartPanel* inTime = nullptr;
        ConvergencePanel* convergence = nullptr;
    };

    QWidget* makeCharts();
    void chooseChart(std::size_t place, const QString& id);
    void chooseFormula(std::size_t place);
    void toggleEnlarged(Part part);
    void showExplanations();
    void showCharts();
    void scaleType();
    /// For a scene that has just opened. An overlay that the user chose stays.
    void chooseOverlay();
    void shareRoom();

    Workbench& workbench_;
    Settings& settings_;
    bool wasShown_ = false;
    bool hasChosenOverlay_ = false;
    PaneGrid* panes_;
    QStackedWidget* shelf_;
    NumberTable* table_;
    std::array<Place, 3> places_;
    QBoxLayout* charts_ = nullptr;
    std::optional<ShelfPlace> shelfPlace_; ///< As last set; the user may have dragged it since.
    double leastPaneArea_ = 0;
    bool showedTheory_ = false;
};

} // namespace driftlab
