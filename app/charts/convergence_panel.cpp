#include "app/charts/convergence_panel.h"

#include "app/look/access.h"

#include "core/base/words.h"

#include <QComboBox>
#include <QToolButton>

namespace driftlab {
namespace {

class ConvergenceCanvas : public PaintedWidget {
public:
    ConvergenceCanvas(const ConvergenceAnalysis& analysis, const QComboBox& choice)
        : PaintedWidget(Tr::tr("Chart")), analysis_(analysis), choice_(choice) {
        connect(&analysis, &Analysis::changed, this, qOverload<>(&QWidget::update));
        connect(&choice, &QComboBox::currentIndexChanged, this, qOverload<>(&QWidget::update));
    }

    [[nodiscard]] QString accessibleValue() const override {
        const Convergences& result = analysis_.result();
        QStringList lines{choice_.currentText()};
        for (std::size_t pane = 0; pane < result.panes.size(); ++pane) {
            lines << result.experiment->distinctTitle(pane) + ": " +
                         slopeNote(result.panes[pane], static_cast<ConvergenceKind>(choice_.currentIndex()));
        }
        return lines.join(u'\n');
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (analysis_.result().experiment) {
            paintConvergence(painter, rect(), Look(font()), analysis_.result(),
                             static_cast<ConvergenceKind>(choice_.currentIndex()));
        } else {
            drawLabel(painter, QRectF(rect()).center(), Qt::AlignCenter, Tr::tr("Computing…"),
                      colours::muted);
        }
    }

private:
    const ConvergenceAnalysis& analysis_;
    const QComboBox& choice_;
};

} // namespace

ConvergencePanel::ConvergencePanel(const ConvergenceAnalysis& analysis) : ChartCard(Tr::tr("Equal cost")) {
    for (int index = 0; index < convergenceIds().size(); ++index) {
        choice().addItem(convergenceTitle(static_cast<ConvergenceKind>(index)), convergenceIds().at(index));
    }
    setCanvas(new ConvergenceCanvas(analysis, choice()));
    const auto showLegend = [this, &analysis] { setLegend(convergenceLegend(analysis.result())); };
    connect(&analysis, &Analysis::changed, this, showLegend);
    showLegend();
    button().setToolTip(Tr::tr("Set the substeps so that all panes spend the same force evaluations"));
    connect(&button(), &QToolButton::clicked, this, &ConvergencePanel::equalCostRequested);
}

void ConvergencePanel::showKind(const QString& id, bool offersEqualCost) {
    choice().setCurrentIndex(choice().findData(id));
    button().setVisible(offersEqualCost);
}

} // namespace driftlab
