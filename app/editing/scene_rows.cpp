#include "app/editing/scene_rows.h"

#include "core/base/words.h"

#include "app/editing/key_rows.h"
#include "core/scene/scene_edits.h"
#include "core/scene/scene_keys.h"
#include "core/scene/typed_system.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace driftlab {
namespace {

QPushButton* makeEditButton(Document& document, const QString& name, const QString& text,
                            const Document::Change& change) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, &document,
                     [&document, text, change] { document.edit(text, change); });
    return button;
}

QWidget* makeNameField(Document& document, std::size_t pane) {
    auto* field = new QLineEdit;
    field->setObjectName("label");
    field->setAccessibleName(Tr::tr("Name of the pane"));
    field->setPlaceholderText(field->accessibleName());
    field->setMaxLength(40);
    const auto labelIn = [&document, pane] {
        return pane < document.scene().panes.size() ? document.scene().panes[pane].label : QString();
    };
    const auto show = [field, labelIn] {
        if (!field->isModified()) {
            field->setText(labelIn());
        }
    };
    QObject::connect(&document, &Document::changed, field, show);
    QObject::connect(field, &QLineEdit::editingFinished, &document, [&document, field, pane] {
        if (field->isModified() && pane < document.scene().panes.size()) {
            field->setModified(false);
            document.edit(Tr::tr("Name a pane"),
                          [&](Scene& scene) { scene.panes[pane].label = field->text().simplified(); });
        }
    });
    QObject::connect(
        field, &QLineEdit::returnPressed, field, [field] { releaseFocus(*field); }, Qt::QueuedConnection);
    show();
    return field;
}

} // namespace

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
        addKeyRows(column, document, wallKeys(), [wall](auto& scene) {
            return wall < scene.system.walls.size() ? &scene.system.walls[wall] : nullptr;
        });
    }
    column.addWidget(makeEditButton(document, "add_wall", Tr::tr("Add a wall"), addWall));
}

void addSteppingRows(QVBoxLayout& column, Document& document, std::size_t pane) {
    column.addWidget(makeHeading(Tr::tr("Pane %1").arg(pane + 1)));
    column.addWidget(makeNameField(document, pane));
    Keys<PaneSetup> keys = paneKeys();
    // A tolerance takes the place of the substeps.
    std::ranges::find(keys, "tolerance", &KeyInfo::name)->set = [](PaneSetup& setup,
                                                                   std::optional<double> tolerance) {
        setup.tolerance = tolerance;
        setup.substeps = tolerance ? 1 : setup.substeps;
    };
    QStringList leftOut;
    if (!document.experiment()->dynamics().coupling) {
        leftOut << "iterations";
    }
    if (document.scene().system.walls.empty()) {
        leftOut << "contact";
    }
    addKeyRows(
        column, document, keys,
        [pane](auto& scene) { return pane < scene.panes.size() ? &scene.panes[pane] : nullptr; }, leftOut);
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
