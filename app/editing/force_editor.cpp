#include "app/editing/force_editor.h"

#include "core/base/words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScopedValueRollback>

namespace driftlab {

ForceEditor::ForceEditor(Document& document) : document_(document) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    // All are made now, so that Tab reaches them in their place.
    for (const System& system : systems()) {
        for (const QString& key : defaultScene(system.id).system.formulas.keys()) {
            rowOf(key);
        }
    }
    connect(&document, &Document::changed, this, &ForceEditor::showFormulas);
    showFormulas();
}

ForceEditor::Row& ForceEditor::rowOf(const QString& key) {
    Row& row = rows_[key];
    if (row.box == nullptr) {
        row = {new QLabel(this), new FormulaBox(key)};
        layout()->addWidget(row.label);
        layout()->addWidget(row.box);
        connect(row.box, &FormulaBox::typed, this, [this, key] { apply(key); });
        connect(row.box, &FormulaBox::statusShown, this, &ForceEditor::statusShown);
        connect(row.box, &FormulaBox::abandoned, this, [this] {
            takeBackUnfinished();
            shown_.clear();
            showFormulas();
        });
    }
    return row;
}

void ForceEditor::showFormulas() {
    const Experiment& experiment = *document_.experiment();
    if (isApplying_ || !experiment.system().isTyped) {
        return;
    }
    before_.reset();
    const SystemSetup& system = document_.scene().system;
    keys_ = experiment.model().formulas(system);
    setToolTip(experiment.model().formulaHint());
    for (const auto& [key, row] : rows_) {
        const bool isShown = std::ranges::count(keys_, key, &FormulaKey::key) > 0;
        row.label->setVisible(isShown);
        row.box->setVisible(isShown);
    }
    // An edit to something else leaves half-typed text, and what was said of it, alone.
    const bool hasChanged = std::exchange(shown_, system.formulas) != system.formulas;
    auto* column = static_cast<QVBoxLayout*>(layout());
    for (int place = 0; const FormulaKey& formula : keys_) {
        const auto& [label, box] = rowOf(formula.key);
        if (column->indexOf(label) != place) {
            column->insertWidget(place, label);
            column->insertWidget(place + 1, box);
        }
        if (place > 0) {
            setTabOrder(&rowOf(keys_[place / 2 - 1].key).box->text(), &box->text());
        }
        place += 2;
        label->setText(formula.label);
        box->setMultiLine(formula.isMultiLine);
        box->text().setAccessibleName(formula.label);
        box->text().setPlaceholderText(formula.isOptional ? Tr::tr("optional") : QString());
        if (hasChanged) {
            box->setFormula(system.formulas[formula.key].trimmed());
        }
        if (formula.isDerived && !box->isWrong()) {
            box->showNote(experiment.warning());
        }
    }
}

// On the way to a formula that is still wrong, its beginnings were taken as forces.
void ForceEditor::takeBackUnfinished() {
    if (!before_ || !isUnfinished_) {
        return;
    }
    const Scene settled = settled_;
    document_.resumeGesture(gesture_);
    document_.edit(Tr::tr("Edit the force"), [&](Scene& scene) { scene = settled; });
    document_.endGesture();
}

void ForceEditor::apply(const QString& typedKey) {
    if (!document_.experiment()->system().isTyped) {
        return;
    }
    const auto derived = std::ranges::find(keys_, true, &FormulaKey::isDerived);
    Q_ASSERT(derived != keys_.end());
    isDerivedTyped_ = typedKey == derived->key || (isDerivedTyped_ && before_);
    // A formula that was right and was looked at for a while is meant.
    if (!before_ || (!isUnfinished_ && sinceTyped_.hasExpired(1500))) {
        settled_ = document_.scene();
    }
    sinceTyped_.start();
    isUnfinished_ = true;
    if (!before_) {
        before_ = document_.scene();
        gesture_ = document_.beginGesture();
        document_.endGesture();
    }
    Formulas typed;
    for (const FormulaKey& formula : keys_) {
        FormulaBox& box = *rowOf(formula.key).box;
        box.showNote({});
        if (!formula.isDerived || isDerivedTyped_) {
            typed[formula.key] = box.formula();
        }
    }
    Scene scene = *before_;
    QString note;
    try {
        note = formOf(scene.system).changeFormulas(scene, typed);
    } catch (const SceneError& error) {
        const bool isShown = std::ranges::count(keys_, error.place().key, &FormulaKey::key) > 0;
        rowOf(isShown ? error.place().key : typedKey).box->showMistake(error.message(), error.place().span);
        return;
    }

    const QScopedValueRollback applying(isApplying_, true);
    document_.resumeGesture(gesture_);
    const bool isTaken = document_.edit(Tr::tr("Edit the force"), [&](Scene& edited) { edited = scene; });
    document_.endGesture();
    if (isTaken) {
        isUnfinished_ = false;
        shown_ = scene.system.formulas;
        FormulaBox& box = *rowOf(derived->key).box;
        if (!isDerivedTyped_) {
            box.setFormula(shown_[derived->key]);
        }
        box.showNote(note.isEmpty() ? document_.experiment()->warning() : note);
    }
}

} // namespace driftlab
