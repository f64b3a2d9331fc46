#include "app/editing/scene_rows.h"

#include "core/base/words.h"

#include "core/scene/scene_edits.h"
#include "core/scene/typed_system.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace driftlab {
namespace {

std::optional<double> unlessZero(double value) {
    return value == 0 ? std::nullopt : std::optional(value);
}

QPushButton* makeEditButton(Document& document, const QString& name, const QString& text,
                            const Document::Change& change) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, &document,
                     [&document, text, change] { document.edit(text, change); });
    return button;
}

/// A floor first, and then a ceiling and sides, each clear of the start.
void addWall(Scene& scene) {
    SystemSetup& system = scene.system;
    const int count = static_cast<int>(system.walls.size());
    const int axis = (1 + count / 2) % system.dimension;
    Wall wall{.normal = Vector(0), .bounce = 0.8};
    wall.normal[axis] = count % 2 == 0 ? 1 : -1;
    double nearest = system.initial.x[axis] * wall.normal[axis];
    const int elements = systemFor(system).dynamics(system.dimension).layout.elements();
    for (int body = 1; body < elements; ++body) {
        nearest =
            std::min(nearest, bodyOf(system.initial, body, system.dimension).x[axis] * wall.normal[axis]);
    }
    wall.at[axis] = std::round((nearest - 1) * wall.normal[axis]);
    system.walls.push_back(wall);
}

} // namespace

void addWallRows(QVBoxLayout& column, Document& document) {
    const SystemSetup& system = document.scene().system;
    for (std::size_t wall = 0; wall < system.walls.size(); ++wall) {
        auto* heading = new QHBoxLayout;
        heading->addWidget(makeHeading(Tr::tr("Wall %1").arg(wall + 1)), 1);
        heading->addWidget(makeEditButton(document, "remove_wall", Tr::tr("Remove"), [wall](Scene& scene) {
            scene.system.walls.erase(scene.system.walls.begin() + static_cast<std::ptrdiff_t>(wall));
        }));
        column.addLayout(heading);
        for (const auto& [name, label, member] :
             {std::tuple("at", Tr::tr("At"), &Wall::at), {"normal", Tr::tr("Normal"), &Wall::normal}}) {
            auto* line = new QHBoxLayout;
            line->addWidget(new QLabel(label), 1);
            for (int i = 0; i < system.dimension; ++i) {
                line->addWidget(makeSettingField(document,
                                                 {QString(name) + u'.' + QChar(u'x' + i), label,
                                                  [wall, part = member, i](const Scene& scene) {
                                                      return (scene.system.walls.at(wall).*part)[i];
                                                  },
                                                  [wall, part = member, i](Scene& scene, double value) {
                                                      (scene.system.walls.at(wall).*part)[i] = value;
                                                  }},
                                                 3));
            }
            column.addLayout(line);
        }
        column.addWidget(new ParameterRow(
            document,
            {"bounce", Tr::tr("Bounce"),
             [wall](const Scene& scene) { return scene.system.walls.at(wall).bounce; },
             [wall](Scene& scene, double value) { scene.system.walls.at(wall).bounce = value; }},
            std::pair(0.0, 1.0)));
        column.addWidget(new ParameterRow(
            document,
            {"thickness", Tr::tr("Thickness"),
             [wall](const Scene& scene) { return scene.system.walls.at(wall).thickness.value_or(0); },
             [wall](Scene& scene, double value) {
                 scene.system.walls.at(wall).thickness = unlessZero(value);
             },
             Tr::tr("solid")}));
    }
    column.addWidget(makeEditButton(document, "add_wall", Tr::tr("Add a wall"), addWall));
}

void addSteppingRows(QVBoxLayout& column, Document& document, std::size_t pane) {
    const auto add = [&](QWidget* row, const QString& hint) {
        row->setToolTip(hint);
        column.addWidget(row);
    };
    // The rows of a pane that has gone last a moment longer than it does.
    const auto setupIn = [pane](const Scene& scene) {
        return scene.panes.at(std::min(pane, scene.panes.size() - 1));
    };
    column.addWidget(makeHeading(Tr::tr("Pane %1").arg(pane + 1)));
    add(new ParameterRow(document,
                         {"tolerance", Tr::tr("Tolerance"),
                          [setupIn](const Scene& scene) { return setupIn(scene).tolerance.value_or(0); },
                          [pane](Scene& scene, double value) {
                              scene.panes.at(pane).tolerance = unlessZero(value);
                              scene.panes[pane].substeps = value == 0 ? scene.panes[pane].substeps : 1;
                          },
                          Tr::tr("none")}),
        Tr::tr("The error allowed in a step, such as 1e-6. The pane then chooses its own steps; 0 is none."));
    add(new ParameterRow(document,
                         {"nudge", Tr::tr("Nudge"),
                          [setupIn](const Scene& scene) { return setupIn(scene).nudge; },
                          [pane](Scene& scene, double value) { scene.panes.at(pane).nudge = value; }}),
        Tr::tr("Added to the first component of this pane's start."));
    if (document.experiment()->dynamics().coupling) {
        add(new ParameterRow(document, {"iterations", Tr::tr("Iterations"),
                                        [setupIn](const Scene& scene) { return setupIn(scene).iterations; },
                                        [pane](Scene& scene, double value) {
                                            scene.panes.at(pane).iterations = static_cast<int>(
                                                wholeNumber("iterations", value, 1, maxIterations));
                                        }}),
            Tr::tr("How often a position-based step goes through the links."));
    }
    if (!document.scene().system.walls.empty()) {
        add(makeFlagRow(document, {"contact", Tr::tr("Swept contact"),
                                   [setupIn](const Scene& scene) {
                                       return setupIn(scene).contact == Contact::Swept ? 1 : 0;
                                   },
                                   [pane](Scene& scene, double isOn) {
                                       scene.panes.at(pane).contact =
                                           isOn != 0 ? Contact::Swept : Contact::AfterStep;
                                   }}),
            Tr::tr("Cut the step at the moment of impact, and do not wait for its end."));
    }
}

void addStartHeading(QVBoxLayout& column, Document& document) {
    auto* dimension = new QComboBox;
    dimension->setObjectName("dimension");
    dimension->setAccessibleName(Tr::tr("Dimensions"));
    dimension->addItems(QStringList{Tr::tr("1D"), Tr::tr("2D"), Tr::tr("3D")}.first(
        document.experiment()->system().mostDimensions));
    dimension->setEnabled(dimension->count() > document.experiment()->system().leastDimensions);
    dimension->setCurrentIndex(document.scene().system.dimension - 1);
    QObject::connect(dimension, &QComboBox::activated, dimension, [&document, dimension](int index) {
        releaseFocus(*dimension);
        if (!document.edit(Tr::tr("Change dimensions"),
                           [index](Scene& scene) { changeDimension(scene, index + 1); })) {
            dimension->setCurrentIndex(document.scene().system.dimension - 1);
        }
    });
    auto* line = new QHBoxLayout;
    line->addWidget(makeHeading(Tr::tr("Start")), 1);
    line->addWidget(dimension);
    column.addLayout(line);
}

} // namespace driftlab
