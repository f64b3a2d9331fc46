#include "app/charts/chart_card.h"

#include "app/look/flat_combo_box.h"
#include "core/base/words.h"

#include <QBoxLayout>
#include <QToolButton>

namespace driftlab {

class ChartCard::LegendStrip : public QWidget {
public:
    [[nodiscard]] QSize sizeHint() const override {
        return {qRound(legendWidth(entries, Look(font()))) + 1, 0};
    }

    Legend entries;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        drawLegend(painter, rect(), Look(font()), entries);
    }
};

ChartCard::ChartCard(const QString& buttonText)
    : choice_(new FlatComboBox(Tr::tr("Chart"), colours::ink)), button_(new QToolButton),
      legend_(new LegendStrip) {
    fillWithPaper(*this);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    button_->setText(buttonText);
    button_->setFocusPolicy(Qt::TabFocus);
    button_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    choice_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(choice_, &QComboBox::activated, this, [this] { window()->setFocus(); });

    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(10, 4, 10, 0);
    heading->setSpacing(8);
    heading->addWidget(choice_, 1);
    heading->addWidget(legend_);
    heading->addWidget(button_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(heading);
}

void ChartCard::setCanvas(QWidget* canvas) {
    static_cast<QVBoxLayout*>(layout())->addWidget(canvas, 1);
}

void ChartCard::setLegend(Legend legend) {
    legend_->entries = std::move(legend);
    legend_->updateGeometry();
    legend_->update();
}

} // namespace driftlab
