#include "app/models/bodies/bodies_view.h"

#include "app/editing/scene_rows.h"
#include "app/models/bodies/bodies_scenery.h"
#include "app/models/bodies/body_rows.h"
#include "app/scenery/phase_scenery.h"
#include "core/swarm/landmarks.h"

namespace driftlab {

std::unique_ptr<Scenery> BodiesView::makeScenery(const Experiment& experiment, View view) const {
    if (view == View::Phase || needsPhasePlane(experiment)) {
        return std::make_unique<PhaseScenery>(experiment);
    }
    return std::make_unique<BodiesScenery>(experiment);
}

void BodiesView::addStartRows(QVBoxLayout& column, Document& document) const {
    addStartHeading(column, document);
    addBodyRows(column, document);
}

QStringList BodiesView::shapeOfRows(const Experiment& experiment) const {
    const BodiesSetup& setup = bodiesIn(experiment.scene().system);
    const Network& network = bodiesOf(experiment).network();
    const int body = experiment.elements().selected;
    const auto links = std::ranges::count_if(
        network.links, [body](const Link& link) { return link.first == body || link.second == body; });
    QStringList shape{network.nameOf(body)};
    for (const qint64 number :
         std::initializer_list<qint64>{body, links, network.count(), std::ssize(setup.links),
                                       std::ssize(setup.bodies), std::ssize(setup.groups)}) {
        shape << QString::number(number);
    }
    return shape;
}

} // namespace driftlab
