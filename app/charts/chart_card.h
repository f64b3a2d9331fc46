#pragma once

#include "app/look/legend.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace driftlab {

/// The frame of a chart: a heading that chooses what it plots, a button, a legend, and the chart below.
class ChartCard : public QWidget {
    Q_OBJECT

public:
    explicit ChartCard(const QString& buttonText);

protected:
    void setCanvas(QWidget* canvas);
    void setLegend(Legend legend);

    [[nodiscard]] QComboBox& choice() const { return *choice_; }
    [[nodiscard]] QToolButton& button() const { return *button_; }

private:
    class LegendStrip;

    QComboBox* choice_;
    QToolButton* button_;
    LegendStrip* legend_;
};

} // namespace driftlab
