#include "app/charts/plot_editor.h"

#include "core/base/words.h"

#include <QScopedValueRollback>

namespace driftlab {

PlotEditor::PlotEditor(Document& document) : FormulaBox("plot"), document_(document) {
    text().setAccessibleName(Tr::tr("The formula to chart"));
    hide();
    connect(this, &FormulaBox::typed, this, &PlotEditor::apply);
    connect(this, &FormulaBox::finished, this, &PlotEditor::finish);
    connect(this, &FormulaBox::abandoned, this, &QWidget::hide);
    connect(&document, &Document::changed, this, [this] { setVisible(!isHidden() && isApplying_); });
}

void PlotEditor::open(qsizetype plot) {
    plot_ = plot;
    gesture_ = document_.beginGesture();
    document_.endGesture();
    setFormula(document_.scene().plots.at(plot));
    show();
    text().setFocus();
    text().selectAll();
}

void PlotEditor::apply() {
    showNote({});
    if (formula().trimmed().isEmpty()) {
        showNote(Tr::tr("Enter removes this chart."));
        return;
    }
    try {
        compilePlots({formula()}, document_.experiment()->dynamics());
    } catch (const SceneError& error) {
        showMistake(error.message(), error.place().span);
        return;
    }
    const QScopedValueRollback applying(isApplying_, true);
    document_.resumeGesture(gesture_);
    document_.edit(Tr::tr("Chart a formula"), [this](Scene& scene) { scene.plots[plot_] = formula(); });
    document_.endGesture();
}

void PlotEditor::finish() {
    hide();
    if (formula().trimmed().isEmpty()) {
        document_.edit(Tr::tr("Remove a chart"), [this](Scene& scene) { scene.plots.removeAt(plot_); });
    }
}

} // namespace driftlab
