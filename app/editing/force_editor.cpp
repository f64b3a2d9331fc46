#include "app/editing/force_editor.h"

#include "app/editing/number_field.h"
#include "app/look/look.h"
#include "core/base/words.h"
#include "core/scene/typed_system.h"

#include <QBoxLayout>
#include <QLabel>

namespace driftlab {
namespace {

/// The scene with new formulas, in other dimensions if they call for that, as `vec(a, b)` does for two.
Scene withFormulas(const Scene& before, const QString& acceleration, const QString& potential) {
    Scene typed = before;
    typed.system.acceleration = acceleration;
    typed.system.potential = potential;
    deriveParameters(typed);
    for (const int dimension : {before.system.dimension, 1, 2, 3}) {
        Scene scene = typed;
        scene.system.setDimension(dimension);
        try {
            systemFor(scene.system);
            return scene;
        } catch (const SceneError&) {
            continue;
        }
    }
    return typed;
}

} // namespace

ForceEditor::ForceEditor(Document& document)
    : document_(document), acceleration_(new CodeEdit("acceleration")), potential_(new CodeEdit("potential")),
      status_(new QLabel) {
    potential_->setPlaceholderText(Tr::tr("optional"));
    status_->setObjectName("forceStatus");
    status_->setTextFormat(Qt::PlainText);
    status_->setWordWrap(true);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    status_->setContentsMargins(4, 2, 4, 2);
    highlight(*status_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    for (const auto& [box, label] :
         {std::pair(acceleration_, Tr::tr("Acceleration")), std::pair(potential_, Tr::tr("Potential"))}) {
        box->setToolTip(
            Tr::tr("A formula in x, v and t. Enter applies it; any other name becomes a slider."));
        box->installEventFilter(this);
        column->addWidget(new QLabel(label));
        column->addWidget(box);
        connect(box, &CodeEdit::left, this, &ForceEditor::apply, Qt::QueuedConnection);
        connect(box, &CodeEdit::escaped, this, [this] {
            shown_.clear();
            showFormulas();
            releaseFocus(*this);
        });
    }
    column->addWidget(status_);
    connect(&document, &Document::changed, this, &ForceEditor::showFormulas);
    showFormulas();
    fitBoxes();
}

bool ForceEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    QWidget* top = window();
    if (isEnter && apply()) {
        top->setFocus();
    }
    return isEnter;
}

void ForceEditor::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        fitBoxes();
    }
}

void ForceEditor::fitBoxes() {
    for (CodeEdit* box : {acceleration_, potential_}) {
        box->setFont(Look(font()).codeFont(0.92));
        box->setFixedHeight(3 * box->fontMetrics().lineSpacing() + 8);
    }
}

void ForceEditor::showFormulas() {
    const SystemSetup& system = document_.scene().system;
    // An edit to something else leaves half-typed text, and what was said of it, alone.
    if (const QStringList formulas{system.acceleration, system.potential};
        std::exchange(shown_, formulas) != formulas) {
        acceleration_->setPlainText(system.acceleration);
        potential_->setPlainText(system.potential);
    } else if (formulas != QStringList{acceleration_->toPlainText(), potential_->toPlainText()}) {
        return;
    }
    acceleration_->underline({});
    potential_->underline({});
    showStatus(document_.experiment()->warning());
}

bool ForceEditor::apply() {
    const QStringList typed{acceleration_->toPlainText(), potential_->toPlainText()};
    if (!isVisible() || !document_.experiment()->system().isTyped) {
        return false;
    }
    if (typed == shown_) {
        showFormulas();
        return true;
    }
    const Scene scene = withFormulas(document_.scene(), typed[0], typed[1]);
    try {
        systemFor(scene.system);
    } catch (const SceneError& error) {
        const bool inPotential = error.place().key == u"potential";
        acceleration_->underline(inPotential ? std::nullopt : error.place().span);
        potential_->underline(inPotential ? error.place().span : std::nullopt);
        showStatus(error.message());
        return false;
    }
    return document_.edit(Tr::tr("Edit the force"), [&](Scene& edited) { edited = scene; });
}

void ForceEditor::showStatus(const QString& words) {
    status_->setText(withTypographicQuotes(words));
    status_->setVisible(!words.isEmpty());
}

} // namespace driftlab
