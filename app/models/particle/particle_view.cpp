#include "app/models/particle/particle_view.h"

#include "app/editing/parameter_row.h"
#include "app/editing/scene_rows.h"
#include "app/models/particle/double_pendulum_scenery.h"
#include "app/models/particle/fountain_scenery.h"
#include "app/models/particle/landscape_scenery.h"
#include "app/models/particle/pendulum_scenery.h"
#include "app/models/particle/spring_scenery.h"
#include "app/scenery/phase_scenery.h"
#include "core/base/words.h"
#include "core/swarm/landmarks.h"
#include <QHBoxLayout>
#include <QLabel>

namespace driftlab {

namespace {

void addStartVector(QVBoxLayout& column, Document& document, const QString& name, const QString& label,
                    Vector State::* part) {
    const auto component = [&](int i, const QString& fullName) {
        return Setting{fullName, label,
                       [part, i](const Scene& scene) { return (scene.system.initial.*part)[i]; },
                       [part, i](Scene& scene, double value) { (scene.system.initial.*part)[i] = value; }};
    };
    const int dimension = document.scene().system.dimension;
    if (dimension == 1) {
        column.addWidget(new ParameterRow(document, component(0, name), std::pair(-3.0, 3.0)));
        return;
    }
    column.addWidget(new QLabel(label));
    auto* line = new QHBoxLayout;
    for (int i = 0; i < dimension; ++i) {
        line->addWidget(makeSettingField(document, component(i, name + u'.' + QChar(u'x' + i)), 3));
    }
    column.addLayout(line);
}

} // namespace

std::unique_ptr<Scenery> ParticleView::makeScenery(const Experiment& experiment, View view) const {
    const System& system = experiment.system();
    const Dynamics& dynamics = experiment.dynamics();
    const bool isLine = dynamics.dimension == 1;
    if (view == View::Phase || needsPhasePlane(experiment)) {
        return std::make_unique<PhaseScenery>(experiment);
    }
    if (system.painter == u"double-pendulum" && experiment.scene().swarm) {
        return std::make_unique<AnglePlaneScenery>(experiment);
    }
    if (system.painter == u"double-pendulum") {
        return std::make_unique<DoublePendulumScenery>(experiment);
    }
    if (system.painter == u"spring" && isLine) {
        return std::make_unique<HangingSpringScenery>(experiment);
    }

    if (system.painter == u"fountain") {
        return std::make_unique<FountainScenery>(experiment);
    }

    if (system.painter == u"pendulum") {
        return std::make_unique<PendulumScenery>(experiment);
    }
    // The potential of a force that is the same everywhere is a plain slope, and no landscape.
    if (system.painter == u"landscape" && isLine && system.hasEnergy && dynamics.reads("x") &&
        dynamics.walls.empty()) {
        return std::make_unique<LandscapeScenery>(experiment);
    }
    return isLine ? std::make_unique<TraceScenery>(experiment) : std::make_unique<Scenery>(experiment);
}

void ParticleView::addStartRows(QVBoxLayout& column, Document& document) const {
    addStartHeading(column, document);
    addStartVector(column, document, "position", Tr::tr("Position x"), &State::x);
    addStartVector(column, document, "velocity", Tr::tr("Velocity v"), &State::v);
}

} // namespace driftlab
