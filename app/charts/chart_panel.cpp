#include "app/charts/chart_panel.h"

#include "app/look/drawing.h"
#include "app/look/flat_combo_box.h"
#include "core/base/words.h"

#include <QBoxLayout>
#include <QToolButton>

namespace driftlab {
namespace {

class Legend : public QWidget {
public:
    explicit Legend(const ChartCanvas& canvas) : canvas_(canvas) {}

    [[nodiscard]] QSize sizeHint() const override { return {Look(font()).wholePx(90), 0}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (const std::optional<ChartKind> kind = canvas_.shownKind()) {
            paintLegend(painter, rect(), Look(font()), *kind);
        }
    }

private:
    const ChartCanvas& canvas_;
};

} // namespace

ChartPanel::ChartPanel(Timeline& timeline, PlotFeed& feed, const QString& kindId)
    : timeline_(timeline), canvas_(new ChartCanvas(timeline, feed, kindId)),
      kinds_(new FlatComboBox(Tr::tr("Chart"), colours::ink)), resetZoom_(new QToolButton),
      legend_(new Legend(*canvas_)) {
    fillWithPaper(*this);
    resetZoom_->setText(Tr::tr("Reset zoom"));
    resetZoom_->setFocusPolicy(Qt::TabFocus);
    resetZoom_->hide();

    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(10, 4, 10, 0);
    heading->addWidget(kinds_, 1);
    heading->addWidget(resetZoom_);
    heading->addWidget(legend_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(heading);
    column->addWidget(canvas_, 1);

    connect(kinds_, &QComboBox::activated, this, [this] {
        canvas_->setKind(kinds_->currentData().toString());
        window()->setFocus();
    });
    connect(resetZoom_, &QToolButton::clicked, &feed, &PlotFeed::resetZoom);
    connect(canvas_, &ChartCanvas::reshaped, this, [this] {
        resetZoom_->setVisible(canvas_->isZoomed());
        legend_->update();
    });
    connect(&timeline, &Timeline::restarted, this, &ChartPanel::listKinds);
    listKinds();
}

void ChartPanel::listKinds() {
    kinds_->clear();
    for (const ChartKind& kind : chartKinds(*timeline_.experiment())) {
        kinds_->addItem(kind.title, kind.id);
    }
    kinds_->setCurrentIndex(std::max(0, kinds_->findData(canvas_->kindId())));
}

void paintLegend(QPainter& painter, const QRectF& area, const Look& look, const ChartKind& kind) {
    if (kind.isError) {
        return;
    }
    const QString label = Tr::tr("exact");
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(look.font(0.92));
    drawLabel(painter, {area.right(), area.center().y()}, Qt::AlignRight | Qt::AlignVCenter, label,
              colours::muted);
    const QPointF end(area.right() - painter.fontMetrics().horizontalAdvance(label) - look.px(5),
                      area.center().y());
    painter.setPen(look.pen(colours::ink, 1, Qt::DashLine));
    painter.drawLine(end - QPointF(look.px(22), 0), end);
}

} // namespace driftlab
