#include "app/models/bodies/body_menu.h"

#include "app/models/bodies/body_rows.h"
#include "core/models/bodies/bodies_model.h"
#include "core/models/bodies/body_edits.h"

namespace driftlab {

void fillBodyMenu(QMenu& menu, Document& document, const BodiesScenery& scenery, const State& drawn,
                  QPointF point) {
    // The scene may change while the menu is open.
    const auto add = [&, shown = document.experiment()](const QString& text, const BodiesChange& change) {
        menu.addAction(QString(text).replace(u'&', "&&"), &document, [&document, shown, text, change] {
            if (document.experiment() == shown) {
                editBodies(document, text, change);
            }
        });
    };
    const Network& network = scenery.network();
    const std::optional<int> body = scenery.elementAt(point, drawn);
    if (!body) {
        const Vector position = scenery.isChain()
                                    ? Vector(scenery.viewport().unproject(point, Vector(0)).x, 0, 0)
                                    : scenery.positionAt(point, drawn);
        add(Tr::tr("Add a body here"),
            [position](BodiesSetup& setup, const Network& all) { addBody(setup, all, position); });
        if (scenery.selected()) {
            add(Tr::tr("Select none"), [](BodiesSetup& setup, const Network&) { setup.selected.reset(); });
        }
        return;
    }
    const bool isPinned = network.isPinned[*body];
    add(isPinned ? Tr::tr("Unpin") : Tr::tr("Pin"),
        [=](BodiesSetup& setup, const Network& all) { pinBody(setup, all, *body, !isPinned); });
    if (const std::optional<int> other = scenery.selected(); other && other != body) {
        add((areLinked(network, *body, *other) ? Tr::tr("Unlink from body %1") : Tr::tr("Link to body %1"))
                .arg(network.nameOf(*other)),
            [=](BodiesSetup& setup, const Network& all) { toggleLink(setup, all, *other, *body); });
    }
    const bool isCentre = body == bodiesIn(document.scene().system).centre;
    add(isCentre ? Tr::tr("Draw as seen from outside") : Tr::tr("Draw as seen from this body"),
        [=](BodiesSetup& setup, const Network&) { setup.centre = isCentre ? std::nullopt : body; });
    add(Tr::tr("Delete the body"),
        [=](BodiesSetup& setup, const Network& all) { deleteBody(setup, all, *body); });
}

} // namespace driftlab
