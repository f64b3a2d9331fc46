#include "app/editing/force_editor.h"

#include "core/base/words.h"
#include "core/scene/scene_edits.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScopedValueRollback>

namespace driftlab {

namespace {

QStringList formulasOf(const SystemSetup& system) {
    QStringList formulas{system.variables.isEmpty() ? system.acceleration : system.equations,
                         system.potential};
    return system.bodies ? formulas << system.bodies->pairPotential << system.bodies->linkPotential
                         : formulas;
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
    : document_(document), pair_(new FormulaBox("pair_potential")), link_(new FormulaBox("link_potential")),
      acceleration_(new FormulaBox("acceleration")), potential_(new FormulaBox("potential")) {
    potential_->text().setPlaceholderText(Tr::tr("optional"));
    pair_->text().setPlaceholderText(Tr::tr("optional"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    for (FormulaBox* box : {pair_, link_, acceleration_, potential_}) {
        column->addWidget(labels_[box] = new QLabel);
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
    const QString force = system.bodies ? Tr::tr("Outside acceleration") : Tr::tr("Acceleration");
    labels_[pair_]->setText(Tr::tr("Pair potential, in r, m1 and m2"));
    labels_[link_]->setText(Tr::tr("Link potential, in r, k and rest"));
    labels_[acceleration_]->setText(isFirstOrder ? Tr::tr("Equations") : force);
    labels_[potential_]->setText(isFirstOrder ? Tr::tr("Invariant") : Tr::tr("Potential"));
    acceleration_->setMultiLine(isFirstOrder);
    acceleration_->text().setPlaceholderText(system.bodies ? Tr::tr("optional") : QString());
    const Bodies* bodies = document_.experiment()->bodies();
    for (const auto& [box, label] : labels_) {
        const bool isShown = (box != pair_ || bodies != nullptr) &&
                             (box != link_ || (bodies != nullptr && !bodies->network().links.empty()));
        box->text().setAccessibleName(label->text());
        box->setVisible(isShown);
        label->setVisible(isShown);
    }
    setToolTip(isFirstOrder
                   ? Tr::tr("A line for each variable, such as x' = -k*x. Any other name becomes a slider.")
                   : Tr::tr("A formula in x, v and t. Any other name becomes a slider."));
    // An edit to something else leaves half-typed text, and what was said of it, alone.
    if (const QStringList formulas = formulasOf(system); std::exchange(shown_, formulas) != formulas) {
        acceleration_->setFormula(formulas.front().trimmed());
        potential_->setFormula(system.potential);
        pair_->setFormula(formulas.value(2));
        link_->setFormula(formulas.value(3));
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
    if (scene.system.bodies) {
        scene.system.bodies->pairPotential = pair_->formula();
        scene.system.bodies->linkPotential = link_->formula();
    }
    for (FormulaBox* box : {pair_, link_, acceleration_, potential_}) {
        box->showNote({});
    }
    try {
        (isFirstOrder ? changeEquations
                      : changeForce)(scene, acceleration_->formula(),
                                     isPotentialTyped_ ? std::optional(potential_->formula()) : std::nullopt);
    } catch (const SceneError& error) {
        const std::map<QString, FormulaBox*> boxes{{"potential", potential_},
                                                   {"invariant", potential_},
                                                   {"pair_potential", pair_},
                                                   {"link_potential", link_}};
        (boxes.contains(error.place().key) ? boxes.at(error.place().key) : acceleration_)
            ->showMistake(error.message(), error.place().span);
        return;
    }
    const QScopedValueRollback applying(isApplying_, true);
    document_.resumeGesture(gesture_);
    const bool isTaken = document_.edit(Tr::tr("Edit the force"), [&](Scene& edited) { edited = scene; });
    document_.endGesture();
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
