#include "app/charts/convergence_panel.h"

#include "core/base/words.h"

#include <QComboBox>
#include <QToolButton>

namespace driftlab {
namespace {

class ConvergenceCanvas : public QWidget {
public:
    ConvergenceCanvas(const ConvergenceFeed& feed, const QComboBox& choice) : feed_(feed), choice_(choice) {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        connect(&feed, &Feed::changed, this, qOverload<>(&QWidget::update));
        connect(&choice, &QComboBox::currentIndexChanged, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (feed_.result().experiment) {
            paintConvergence(painter, rect(), Look(font()), feed_.result(),
                             static_cast<ConvergenceKind>(choice_.currentIndex()));
        } else {
            drawLabel(painter, QRectF(rect()).center(), Qt::AlignCenter, Tr::tr("Computing…"),
                      colours::muted);
        }
    }

private:
    const ConvergenceFeed& feed_;
    const QComboBox& choice_;
};

} // namespace

ConvergencePanel::ConvergencePanel(const ConvergenceFeed& feed, ConvergenceKind kind)
    : ChartCard(Tr::tr("Equal cost")) {
    for (int index = 0; index < convergenceIds().size(); ++index) {
        choice().addItem(convergenceTitle(static_cast<ConvergenceKind>(index)));
    }
    choice().setCurrentIndex(static_cast<int>(kind));
    setCanvas(new ConvergenceCanvas(feed, choice()));
    setLegend(convergenceLegend());
    button().setToolTip(Tr::tr("Set the substeps so that all panes spend the same force evaluations"));
    if (kind == ConvergenceKind::Local) {
        button().hide();
    }
    connect(&button(), &QToolButton::clicked, this, &ConvergencePanel::equalCostRequested);
}

} // namespace driftlab
