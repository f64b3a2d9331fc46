#include "app/window/workbench.h"

namespace driftlab {

Workbench::Workbench(DeviceSource& source, BackendChoice backend, const QString& path)
    : document(path), timeline(source, backend, document.experiment()), plots(timeline), player(timeline),
      explainer(timeline) {
    QObject::connect(&document, &Document::changed, &timeline,
                     [this] { timeline.setExperiment(document.experiment()); });
    QObject::connect(&document, &Document::opened, &timeline, [this] {
        timeline.reset();
        plots.resetZoom();
    });
}

} // namespace driftlab
