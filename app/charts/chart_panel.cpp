#include "app/charts/chart_panel.h"

#include "core/base/words.h"

#include <QComboBox>
#include <QToolButton>

namespace driftlab {

ChartPanel::ChartPanel(Document& document, Timeline& timeline, ChartData& chartData, const QString& kindId)
    : ChartCard(Tr::tr("Reset zoom")), timeline_(timeline), editor_(new PlotEditor(document)),
      canvas_(new ChartCanvas(timeline, chartData, kindId)) {
    addRow(editor_);
    setCanvas(canvas_);
    button().hide();

    connect(&button(), &QToolButton::clicked, &chartData, &ChartData::resetZoom);
    connect(canvas_, &ChartCanvas::reshaped, this, [this] {
        button().setVisible(canvas_->isZoomed());
        setLegend(canvas_->legend());
    });
    connect(&timeline, &Timeline::analysed, this, &ChartPanel::listKinds);
    listKinds();
}

void ChartPanel::showKind(const QString& id) {
    if (id != canvas_->kindId()) {
        canvas_->setKind(id);
        editor_->hide();
        listKinds();
    }
}

void ChartPanel::editPlot(qsizetype plot) {
    listKinds();
    editor_->open(plot);
}

void ChartPanel::listKinds() {
    if (!timeline_.isAnalysed()) {
        return;
    }
    choice().clear();
    for (const ChartKind& kind : chartKinds(*timeline_.experiment())) {
        choice().addItem(kind.title, kind.id);
    }
    choice().insertItem(
        0, plotIndexOf(canvas_->kindId()) ? Tr::tr("Edit this formula…") : Tr::tr("Chart a formula…"),
        formulaChoice);
    choice().setCurrentIndex(std::max(1, choice().findData(canvas_->kindId())));
}

} // namespace driftlab
