#pragma once

#include "app/editing/document.h"
#include "app/editing/formula_box.h"

namespace driftlab {

/// The acceleration and potentials of a typed system, or its equations and invariant. Every text that
/// compiles goes into the scene at once, and a new name becomes a parameter.
class ForceEditor : public QWidget {
    Q_OBJECT

public:
    explicit ForceEditor(Document& document);

Q_SIGNALS:
    void statusShown(QWidget* status);

private:
    void showFormulas();
    void apply();

    Document& document_;
    FormulaBox* pair_;
    FormulaBox* link_;
    FormulaBox* acceleration_;
    FormulaBox* potential_;
    std::map<FormulaBox*, QLabel*> labels_;
    QStringList shown_; ///< The scene's formulas when the boxes last agreed with it.
    /// The scene before the present typing. Each key edits that, so a name or dimension that comes and goes
    /// loses nothing.
    std::optional<Scene> before_;
    int gesture_ = 0;
    bool isPotentialTyped_ = false;
    bool isApplying_ = false;
};

} // namespace driftlab
