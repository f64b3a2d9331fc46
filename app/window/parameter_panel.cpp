#include "app/window/parameter_panel.h"

#include "app/editing/force_editor.h"
#include "app/editing/laboratory_rows.h"
#include "app/editing/scene_rows.h"
#include "app/look/look.h"
#include "core/base/words.h"

#include "app/editing/key_rows.h"
#include "app/scenery/model_view.h"
#include "core/scene/refusals.h"
#include "core/scene/scene_keys.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

namespace driftlab {
ParameterPanel::ParameterPanel(Document& document)
    : document_(document), force_(new ForceEditor(document)), more_(new QToolButton) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(10, 4, 4, 4);
    column->addWidget(force_);
    column->addWidget(more_);
    more_->setObjectName("more");
    more_->setText(Tr::tr("More"));
    more_->setToolTip(Tr::tr("Show or hide the rest of the controls"));
    more_->setCheckable(true);
    more_->setAutoRaise(true);
    more_->setArrowType(Qt::RightArrow);
    more_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    more_->setFocusPolicy(Qt::TabFocus);
    connect(more_, &QToolButton::clicked, this, &ParameterPanel::moreToggled);
    column->addStretch();
    setWidget(page);
    // Later, when the editor has grown to hold it.
    connect(force_, &ForceEditor::statusShown, this, [this](QWidget* status) {
        QTimer::singleShot(50, status, [this, status] { ensureWidgetVisible(status, 0, 4); });
    });
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    connect(&document, &Document::changed, this, &ParameterPanel::rebuildIfReshaped);
    // The sliders of a typed system take their ranges from its values.
    connect(&document, &Document::opened, this, [this] {
        shape_.clear();
        rebuildIfReshaped();
    });
    rebuildIfReshaped();
}

QSize ParameterPanel::sizeHint() const {
    return {Look(font()).wholePx(viewOf(*document_.experiment()).panelWidth()), 0};
}

void ParameterPanel::setShowingMore(bool showsMore) {
    more_->setChecked(showsMore);
    more_->setArrowType(showsMore ? Qt::DownArrow : Qt::RightArrow);
    rebuildIfReshaped();
}

void ParameterPanel::selectPane(std::size_t pane) {
    pane_ = pane;
    rebuildIfReshaped();
}

void ParameterPanel::rebuildIfReshaped() {
    const Scene& scene = document_.scene();
    pane_ = std::min(pane_, scene.panes.size() - 1);
    QStringList shape = document_.experiment()->system().parameterNames()
                        << QString(more_->isChecked() ? "more" : "") << scene.system.kind
                        << QString::number(scene.system.dimension) << (scene.swarm ? "swarm" : "")
                        << QString::number(scene.system.walls.size())
                        << viewOf(*document_.experiment()).shapeOfRows(*document_.experiment());
    if (const std::optional<LoopSetup>& loop = scene.panes[pane_].loop) {
        shape << QString::number(scene.panes.size()) << QString::number(pane_)
              << QString::number(static_cast<int>(loop->kind));
    }
    if (std::exchange(shape_, shape) != shape) {
        rebuild();
        paneShape_.reset();
    }
    const PaneSetup& pane = scene.panes[pane_];
    // Once shown, a pane's rows stay until another is selected, so that none goes from under the pointer.
    const std::pair rowsFor(pane_, more_->isChecked() || pane.tolerance || pane.nudge != 0 ||
                                       pane.iterations > 1 || !scene.system.walls.empty() ||
                                       paneShape_ == std::pair(pane_, true));
    if (std::exchange(paneShape_, rowsFor) != rowsFor) {
        QVBoxLayout& rows = renew(paneRows_, 5);
        if (rowsFor.second) {
            rows.addSpacing(10);
            addSteppingRows(rows, document_, pane_);
        }
    }
}

void ParameterPanel::rebuild() {
    const System& system = document_.experiment()->system();
    updateGeometry();
    // The editor of the force stays, since typing in it is what changes the rows.
    force_->setVisible(system.isTyped);
    QVBoxLayout& above = renew(aboveForce_, 0);
    addHugeStep(above);
    addLaboratories(above, true);
    above.addWidget(makeHeading(translated(system.name)));
    QVBoxLayout& below = renew(belowForce_, 2);
    addParameters(below);
    below.addSpacing(10);
    addKeyRows(below, document_, sceneKeys(), [](auto& scene) { return &scene; },
               {"frames_per_second", "restart_every"});
    if (!document_.scene().system.walls.empty()) {
        below.addSpacing(10);
        addWallRows(below, document_);
    }
    below.addSpacing(6);

    QVBoxLayout& more = renew(moreRows_, 4);
    if (more_->isChecked()) {
        addMore(more);
    }
}

QVBoxLayout& ParameterPanel::renew(QWidget*& rows, int place) {
    // A control of the old rows may be the one whose signal led here.
    if (QWidget* old = std::exchange(rows, new QWidget)) {
        for (const QWidget* control : old->findChildren<QWidget*>()) {
            document_.disconnect(control);
            control->disconnect(&document_);
        }
        // Or the focus would pass to whatever comes next in the window, and Space would press that.
        if (old->isAncestorOf(window()->focusWidget())) {
            releaseFocus(*this);
        }
        // The layout shows new rows a moment later, and without a parent they would be a window.
        old->hide();
        old->setParent(nullptr);
        old->deleteLater();
    }
    auto* column = new QVBoxLayout(rows);
    column->setContentsMargins({});
    static_cast<QVBoxLayout*>(widget()->layout())->insertWidget(place, rows);
    return *column;
}

/// One that is on comes first in the panel, and one that is off, last.
void ParameterPanel::addLaboratories(QVBoxLayout& column, bool areOn) {
    const Scene& scene = document_.scene();

    const bool hasLoops = scene.panes[pane_].loop.has_value();
    if (hasLoops == areOn) {
        column.addWidget(makeFlagRow(document_, clockLabSwitch(document_)));
    }
    if (hasLoops && areOn) {
        auto* pane = new QComboBox;
        pane->setAccessibleName(Tr::tr("Pane"));
        for (std::size_t i = 0; i < scene.panes.size(); ++i) {
            pane->addItem(Tr::tr("Pane %1").arg(i + 1));
        }
        pane->setCurrentIndex(static_cast<int>(pane_));
        connect(pane, &QComboBox::activated, this, [this](int index) {
            releaseFocus(*this);
            Q_EMIT paneChosen(index);
        });
        column.addWidget(pane);
        addLoopRows(column, document_, pane_);
        column.addSpacing(10);
    }
    if (scene.swarm.has_value() == areOn && allows(scene, document_.experiment()->system(), Feature::Swarm)) {
        column.addWidget(makeFlagRow(document_, swarmSwitch(document_)));
    }
    if (scene.swarm && areOn) {
        addSwarmRows(column, document_);
        column.addSpacing(10);
    }
}

void ParameterPanel::addHugeStep(QVBoxLayout& column) {
    if (!document_.experiment()->system().hugeStep || document_.scene().panes[pane_].loop) {
        return;
    }
    auto* button = new QPushButton;
    button->setObjectName("huge_step");
    button->setFocusPolicy(Qt::TabFocus);
    const auto show = [this, button] {
        button->setText(document_.scene().hugeStep ? Tr::tr("Remove the huge step")
                                                   : Tr::tr("Take one huge step"));
    };
    connect(&document_, &Document::changed, button, show);
    connect(button, &QPushButton::clicked, this, &ParameterPanel::hugeStepRequested);
    show();
    column.addWidget(button);
    column.addWidget(makeFlagRow(document_, speedCapSwitch(document_)));
    column.addSpacing(10);
}

void ParameterPanel::addParameters(QVBoxLayout& column) {
    const System& system = document_.experiment()->system();

    for (const Parameter& parameter : system.parameters) {
        const QString name = parameter.name;
        const QString word = system.isTyped ? name : translated(parameter.label);
        const QString label = name.size() > 2 || word == name ? word : word + u' ' + name;
        const Setting setting{name, label,
                              [name](const Scene& scene) { return scene.system.parameters.at(name); },
                              [name](Scene& scene, double value) { scene.system.parameters[name] = value; }};
        column.addWidget(
            new ParameterRow(document_, setting, std::pair(parameter.sliderLeast, parameter.sliderMost)));
    }
}

void ParameterPanel::addMore(QVBoxLayout& column) {
    viewOf(*document_.experiment()).addStartRows(column, document_);
    column.addSpacing(10);
    if (document_.scene().system.walls.empty() &&
        allows(document_.scene(), document_.experiment()->system(), Feature::Walls)) {
        addWallRows(column, document_);
        column.addSpacing(10);
    }
    column.addWidget(makeHeading(Tr::tr("Clock")));
    addKeyRows(column, document_, sceneKeys(), [](auto& scene) { return &scene; }, {"frame"});
    column.addSpacing(10);
    addLaboratories(column, false);
}

} // namespace driftlab
