#include "app/editing/force_editor.h"

#include "core/base/words.h"
#include "core/scene/scene_edits.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScopedValueRollback>

namespace driftlab {

namespace {

QStringList formulasOf(const SystemSetup& system) {
    return {system.variables.isEmpty() ? system.acceleration : system.equations, system.potential};
}

QString replacementNote(const SystemSetup& system) {
    if (!system.variables.isEmpty()) {
        return Tr::tr("The invariant no longer fitted the equations, and was cleared.");
    }
    return system.potential.isEmpty() ? Tr::tr("The potential no longer fitted the force, and was cleared.")
                                      : Tr::tr("Derived from the force.");
}

} // namespace

ForceEditor::ForceEditor(Document& document)
    : document_(document), acceleration_(new FormulaBox("acceleration")),
      potential_(new FormulaBox("potential")) {
    potential_->text().setPlaceholderText(Tr::tr("optional"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    for (FormulaBox* box : {acceleration_, potential_}) {
        column->addWidget(labels_.at(box == potential_ ? 1 : 0) = new QLabel);
        column->addWidget(box);
        connect(box, &FormulaBox::typed, this, [this, isPotential = box == potential_] {
            isPotentialTyped_ = isPotential || (isPotentialTyped_ && before_);
            apply();
        });
        connect(box, &FormulaBox::statusShown, this, &ForceEditor::statusShown);
        connect(box, &FormulaBox::abandoned, this, [this] {
            shown_.clear();
            showFormulas();
        });
    }
    connect(&document, &Document::changed, this, &ForceEditor::showFormulas);
    showFormulas();
}

void ForceEditor::showFormulas() {
    if (isApplying_) {
        return;
    }
    before_.reset();
    const SystemSetup& system = document_.scene().system;
    const bool isFirstOrder = document_.experiment()->system().isFirstOrder();
    labels_[0]->setText(isFirstOrder ? Tr::tr("Equations") : Tr::tr("Acceleration"));
    labels_[1]->setText(isFirstOrder ? Tr::tr("Invariant") : Tr::tr("Potential"));
    acceleration_->setMultiLine(isFirstOrder);
    acceleration_->text().setAccessibleName(labels_[0]->text());
    potential_->text().setAccessibleName(labels_[1]->text());
    setToolTip(isFirstOrder
                   ? Tr::tr("A line for each variable, such as x' = -k*x. Any other name becomes a slider.")
                   : Tr::tr("A formula in x, v and t. Any other name becomes a slider."));
    // An edit to something else leaves half-typed text, and what was said of it, alone.
    if (const QStringList formulas = formulasOf(system); std::exchange(shown_, formulas) != formulas) {
        acceleration_->setFormula(formulas.front().trimmed());
        potential_->setFormula(system.potential);
    }
    if (!potential_->isWrong()) {
        potential_->showNote(document_.experiment()->warning());
    }
}

void ForceEditor::apply() {
    if (!document_.experiment()->system().isTyped) {
        return;
    }
    if (!before_) {
        before_ = document_.scene();
        gesture_ = document_.beginGesture();
        document_.endGesture();
    }
    Scene scene = *before_;
    const bool isFirstOrder = !scene.system.variables.isEmpty();
    try {
        (isFirstOrder ? changeEquations
                      : changeForce)(scene, acceleration_->formula(),
                                     isPotentialTyped_ ? std::optional(potential_->formula()) : std::nullopt);
    } catch (const SceneError& error) {
        const bool isInPotential = error.place().key == u"potential" || error.place().key == u"invariant";
        (isInPotential ? acceleration_ : potential_)->showNote({});
        (isInPotential ? potential_ : acceleration_)->showMistake(error.message(), error.place().span);
        return;
    }
    const QScopedValueRollback applying(isApplying_, true);
    document_.resumeGesture(gesture_);
    const bool isTaken = document_.edit(Tr::tr("Edit the force"), [&](Scene& edited) { edited = scene; });
    document_.endGesture();
    acceleration_->showNote({});
    if (isTaken) {
        shown_ = formulasOf(scene.system);
        QString note = document_.experiment()->warning();
        if (!isPotentialTyped_) {
            potential_->setFormula(scene.system.potential);
            if (scene.system.potential != before_->system.potential) {
                note = replacementNote(scene.system);
            }
        }
        potential_->showNote(note);
    }
}

} // namespace driftlab
