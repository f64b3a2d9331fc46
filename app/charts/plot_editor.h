#pragma once

#include "app/editing/document.h"
#include "app/editing/formula_box.h"

namespace driftlab {

/// Edits one of the scene's plots as it is typed, and hides when that is done. An empty formula removes the
/// plot.
class PlotEditor : public FormulaBox {
    Q_OBJECT

public:
    explicit PlotEditor(Document& document);

    void open(qsizetype plot);

private:
    void apply();
    void finish();

    Document& document_;
    qsizetype plot_ = 0;
    int gesture_ = 0;
    bool isApplying_ = false;
};

} // namespace driftlab
