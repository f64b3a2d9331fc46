#include "app/menus/device_menu.h"

#include "app/menus/actions.h"
#include "core/base/words.h"

#include <QActionGroup>

namespace driftlab {
void fillDeviceMenu(QMenu& menu, Workbench& workbench) {
    const std::vector<Backend> gpuBackends = workbench.devices.gpuBackends();
    Timeline& timeline = workbench.timeline;
    std::vector<BackendChoice> backends{std::nullopt};
    backends.insert(backends.end(), gpuBackends.begin(), gpuBackends.end());
    backends.emplace_back(Backend::Cpu);
    auto* devices = new QActionGroup(&menu);
    for (const BackendChoice backend : backends) {
        addChoice(
            menu, *devices, backend ? backendName(*backend) : Tr::tr("Best Device"),
            [&timeline, backend] { timeline.setBackend(backend); },
            [&timeline, backend] { return timeline.backend() == backend; });
    }
    menu.addSeparator();

    Document& document = workbench.document;
    auto* precisions = new QActionGroup(&menu);
    for (const QString& id : precisionIds()) {
        const PrecisionChoice precision = precisionById(id);
        addChoice(
            menu, *precisions, precision ? precisionName(*precision) : Tr::tr("Best Precision"),
            [&document, precision] {
                document.edit(Tr::tr("Change precision"), [&](Scene& scene) { scene.precision = precision; });
            },
            [&document, precision] { return document.scene().precision == precision; });
    }
}

} // namespace driftlab
