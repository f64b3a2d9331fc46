#include "app/models/bodies/body_rows.h"

#include "app/editing/parameter_row.h"
#include "core/models/bodies/bodies_model.h"
#include "core/models/bodies/body_edits.h"
#include "core/scene/box.h"
#include <QLabel>
#include <QPushButton>

namespace driftlab {
namespace {

template <typename AnyLink>
bool isAt(const AnyLink& link, int body) {
    return link.first == body || link.second == body;
}

const Network& networkIn(const Document& document) {
    return bodiesOf(*document.experiment()).network();
}

/// A setting of the bodies. `find` gives the number in a setup, which it does not change.
template <typename Find>
Setting numberSetting(const QString& name, const QString& label, Find find) {
    return {name, label, [find](const Scene& scene) { return find(bodiesIn(scene.system)); },
            [find](Scene& scene, double value) { find(bodiesIn(scene.system)) = value; }};
}

/// `settingOf` gives the setting of one component, under its name.
void addVectorRow(QVBoxLayout& column, Document& document, const QString& name, const QString& label,
                  const std::function<Setting(const QString&, int)>& settingOf) {
    column.addWidget(new QLabel(label));
    auto* line = new QHBoxLayout;
    for (int i = 0; i < document.scene().system.dimension; ++i) {
        line->addWidget(makeSettingField(document, settingOf(name + u'.' + QChar(u'x' + i), i), 3));
    }
    column.addLayout(line);
}

void addOwnRows(QVBoxLayout& column, Document& document, int body) {
    column.addWidget(new ParameterRow(
        document, {"mass", Tr::tr("Mass"),
                   [&document, body](const Scene&) { return networkIn(document).masses.at(body); },
                   [body](Scene& scene, double mass) { setMass(bodiesIn(scene.system), body, mass); }}));
    for (const bool isVelocity : {false, true}) {
        const QString label = isVelocity ? Tr::tr("Velocity v") : Tr::tr("Position x");
        const auto present = [&document, body, isVelocity] {
            const State start = bodyOf(networkIn(document).start, body, networkIn(document).dimension);
            return isVelocity ? start.v : start.x;
        };
        addVectorRow(
            column, document, isVelocity ? "velocity" : "position", label,
            [&](const QString& name, int axis) {
                const auto write = [&document, body, isVelocity, present, axis](Scene& scene, double value) {
                    Vector vector = present();
                    vector[axis] = value;
                    if (isVelocity) {
                        setVelocity(bodiesIn(scene.system), networkIn(document), body, vector);
                    } else {
                        setPosition(bodiesIn(scene.system), body, vector);
                    }
                };
                return Setting{name, label, [present, axis](const Scene&) { return present()[axis]; }, write};
            });
    }
}

void addGroupRows(QVBoxLayout& column, Document& document, std::size_t index) {
    const auto group = [index](auto& setup) -> auto& { return setup.groups.at(index); };
    const GroupSetup& now = group(bodiesIn(document.scene().system));
    column.addWidget(makeHeading(Tr::tr("Its group")));
    // Links name bodies by number, and a sheet has to stay a rectangle.
    if (now.rows == 1 && bodiesIn(document.scene().system).links.empty()) {
        column.addWidget(new ParameterRow(
            document, {"count", Tr::tr("Bodies"),
                       [group](const Scene& scene) { return group(bodiesIn(scene.system)).count; },
                       [index](Scene& scene, double value) {
                           resizeGroup(bodiesIn(scene.system), index,
                                       static_cast<int>(wholeNumber("count", value, 2, maxBodies)));
                       }}));
    }
    if (now.isLinked()) {
        column.addWidget(new ParameterRow(
            document, numberSetting("k", Tr::tr("Stiffness k"),
                                    [group](auto& setup) -> auto& { return group(setup).stiffness; })));
        column.addWidget(new ParameterRow(
            document, numberSetting("damping", Tr::tr("Damping"),
                                    [group](auto& setup) -> auto& { return group(setup).damping; })));
    }
    column.addWidget(
        new ParameterRow(document, numberSetting("group.mass", Tr::tr("Mass"), [group](auto& setup) -> auto& {
                             return group(setup).mass;
                         })));
    for (const auto& [key, label, member] :
         {std::tuple("group.position", Tr::tr("Position x"), &GroupSetup::position),
          {"group.velocity", Tr::tr("Velocity v"), &GroupSetup::velocity}}) {
        addVectorRow(column, document, key, label,
                     [group, title = label, part = member](const QString& name, int axis) {
                         return numberSetting(
                             name, title, [=](auto& setup) -> auto& { return (group(setup).*part)[axis]; });
                     });
    }
}

/// Sets the stiffness or the damping of the links at a body, or of all links.
void setInLinks(BodiesSetup& setup, const Network& network, std::optional<int> body, bool isStiffness,
                double value) {
    if (body) {
        listLinksAt(setup, network, *body);
    }
    for (LinkSetup& link : setup.links) {
        if (!body || isAt(link, *body)) {
            (isStiffness ? link.stiffness : link.damping) = value;
        }
    }
    for (GroupSetup& group : setup.groups) {
        if (!body && group.isLinked()) {
            (isStiffness ? group.stiffness : group.damping) = value;
        }
    }
}

/// They show the largest value among the links of a body, or among all, and set it in each.
void addLinkRows(QVBoxLayout& column, Document& document, std::optional<int> body) {
    const auto isMeant = [body](const Link& link) { return !body || isAt(link, *body); };
    if (std::ranges::none_of(networkIn(document).links, isMeant)) {
        return;
    }
    column.addWidget(makeHeading(body ? Tr::tr("Its links") : Tr::tr("All links")));
    for (const bool isStiffness : {true, false}) {
        const auto read = [&document, isMeant, isStiffness](const Scene&) {
            double largest = 0;
            for (const Link& link : networkIn(document).links) {
                if (isMeant(link)) {
                    largest = std::max(largest, isStiffness ? link.stiffness : link.damping);
                }
            }
            return largest;
        };
        const auto write = [&document, body, isStiffness](Scene& scene, double value) {
            setInLinks(bodiesIn(scene.system), networkIn(document), body, isStiffness, value);
        };
        column.addWidget(new ParameterRow(
            document, {QString(body ? "link" : "links") + (isStiffness ? ".k" : ".damping"),
                       isStiffness ? Tr::tr("Stiffness k") : Tr::tr("Damping"), read, write}));
    }
}

/// The same as the picture's menu, for the keyboard.
void addCommands(QVBoxLayout& column, Document& document, int body) {
    const auto network = [&document]() -> const Network& { return networkIn(document); };
    column.addWidget(makeFlagRow(document, {"pinned", Tr::tr("Pinned"),
                                            [=](const Scene&) { return network().isPinned.at(body) ? 1 : 0; },
                                            [=](Scene& scene, double isOn) {
                                                pinBody(bodiesIn(scene.system), network(), body, isOn != 0);
                                                // Or the rows would go on to the next free body.
                                                bodiesIn(scene.system).selected = body;
                                            }}));
    auto* link = new ParameterRow(
        document, {"link", Tr::tr("Link or unlink"), [](const Scene&) { return 0; },
                   [=](Scene& scene, double other) {
                       toggleLink(bodiesIn(scene.system), network(), body,
                                  static_cast<int>(wholeNumber("link", other, 1, network().count()) - 1));
                   },
                   Tr::tr("body")});
    link->setToolTip(Tr::tr("Type the number of the other body."));
    column.addWidget(link);

    auto* line = new QHBoxLayout;
    const auto addButton = [&](const QString& name, const QString& text, const BodiesChange& change) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setFocusPolicy(Qt::TabFocus);
        QObject::connect(button, &QPushButton::clicked, &document,
                         [&document, text, change] { editBodies(document, text, change); });
        line->addWidget(button);
    };
    addButton("add_body", Tr::tr("Add"), [](BodiesSetup& setup, const Network& all) {
        Box box;
        for (int i = 0; i < all.count(); ++i) {
            box.include(bodyOf(all.start, i, all.dimension).x);
        }
        addBody(setup, all,
                {box.most.x + (box.reach() > 0 ? roundUpToNice(box.reach() / 4) : 1), box.centre().y,
                 box.centre().z});
    });
    addButton("delete_body", Tr::tr("Delete"),
              [body](BodiesSetup& setup, const Network& all) { deleteBody(setup, all, body); });
    column.addLayout(line);
}

} // namespace

void editBodies(Document& document, const QString& description, const BodiesChange& change) {
    const ExperimentPtr before = document.experiment();

    document.edit(description,
                  [&](Scene& scene) { change(bodiesIn(scene.system), bodiesOf(*before).network()); });
}

void addBodyRows(QVBoxLayout& column, Document& document) {
    const int body = document.experiment()->elements().selected;
    const QString name = bodiesOf(*document.experiment()).network().names.value(body);
    auto* choice = new ParameterRow(
        document, {"selected", name.isEmpty() ? Tr::tr("Body") : translated(name).left(14),
                   [body](const Scene&) { return body + 1; },
                   [](Scene& scene, double number) {
                       bodiesIn(scene.system).selected = static_cast<int>(
                           wholeNumber("selected", number, 1, bodiesIn(scene.system).count()) - 1);
                   }});
    choice->setToolTip(Tr::tr("Click a body to select it, or type its number. A right click adds, pins, "
                              "links and deletes bodies."));
    column.addWidget(choice);
    const std::optional<std::size_t> group = groupOf(bodiesIn(document.scene().system), body);
    addOwnRows(column, document, body);
    addCommands(column, document, body);
    addLinkRows(column, document, body);
    // The rows of a lone group set all links already.
    if (const BodiesSetup& setup = bodiesIn(document.scene().system);
        !group || setup.groups.size() > 1 || !setup.links.empty()) {
        addLinkRows(column, document, std::nullopt);
    }
    if (group) {
        addGroupRows(column, document, *group);
    }
}

} // namespace driftlab
