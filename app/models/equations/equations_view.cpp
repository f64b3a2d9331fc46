#include "app/models/equations/equations_view.h"

#include "app/editing/parameter_row.h"
#include "app/models/equations/curves_scenery.h"
#include "app/models/equations/field_scenery.h"
#include "app/scenery/phase_scenery.h"
#include "core/base/words.h"
#include "core/models/equations/equations.h"
#include "core/swarm/landmarks.h"
#include <QHBoxLayout>
#include <QLabel>

namespace driftlab {

namespace {

/// A variable that another axis has changes places with this one's. The choice after the last name is none.
Setting axisSetting(int axis, const QString& label, const QStringList& names) {
    return {"axes", label,
            [axis, names](const Scene& scene) {
                return static_cast<double>(axis < scene.system.dimension
                                               ? names.indexOf(variablesIn(scene.system).value(axis))
                                               : names.size());
            },
            [axis, names](Scene& scene, double choice) {
                QStringList order = variablesIn(scene.system);
                const qsizetype other = order.indexOf(names.value(static_cast<qsizetype>(choice)));
                order.swapItemsAt(axis, other < 0 ? axis : other);
                setVariables(scene.system, startOf(scene.system),
                             order.first(other < 0 ? axis : std::max(scene.system.dimension, axis + 1)));
            }};
}

} // namespace

std::unique_ptr<Scenery> EquationsView::makeScenery(const Experiment& experiment, View view) const {
    if (experiment.system().painter == u"curves" && view != View::Phase && !experiment.scene().swarm &&
        experiment.scene().drawings.empty()) {
        return std::make_unique<CurvesScenery>(experiment);
    }
    if (experiment.dynamics().dimension > 1) {
        return std::make_unique<FieldScenery>(experiment);
    }
    if (needsPhasePlane(experiment)) {
        return std::make_unique<PhaseScenery>(experiment);
    }
    return std::make_unique<SlopeTraceScenery>(experiment);
}

QStringList EquationsView::shapeOfRows(const Experiment& experiment) const {
    return experiment.dynamics().layout.namesOf(Layout::Role::Variable);
}

void EquationsView::addStartRows(QVBoxLayout& column, Document& document) const {
    const QStringList names = document.experiment()->dynamics().layout.namesOf(Layout::Role::Variable);
    column.addWidget(makeHeading(Tr::tr("Start")));
    for (const QString& name : names) {
        const auto slotIn = [name](const Scene& scene) {
            return static_cast<int>(variablesIn(scene.system).indexOf(name));
        };
        column.addWidget(new ParameterRow(
            document, {name, name,
                       [slotIn](const Scene& scene) {
                           return scene.system.initial.at(slotIn(scene), scene.system.dimension);
                       },
                       [slotIn](Scene& scene, double value) {
                           scene.system.initial.at(slotIn(scene), scene.system.dimension) = value;
                       }}));
    }
    if (names.size() < 2) {
        return;
    }
    column.addWidget(makeHeading(Tr::tr("Axes")));
    auto* line = new QHBoxLayout;
    const QStringList labels{Tr::tr("Across"), Tr::tr("Up"), Tr::tr("In depth")};
    for (int axis = 0; axis < std::min<qsizetype>(names.size(), 3); ++axis) {
        line->addWidget(makeChoiceRow(document, axisSetting(axis, labels[axis], names),
                                      axis < 2 ? names : names + QStringList(Tr::tr("none"))));
    }
    column.addLayout(line);
}

} // namespace driftlab
