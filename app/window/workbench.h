#pragma once

#include "app/editing/document.h"
#include "app/inspector/explainer.h"
#include "core/timeline/player.h"
#include "core/timeline/plot_feed.h"

namespace driftlab {

/// The state behind a window, wired together: edits flow from the document to the timeline and the plots.
struct Workbench {
    /// With an empty path it opens the first example. Throws InputError.
    Workbench(DeviceSource& source, BackendChoice backend, const QString& path = {});

    Document document;
    Timeline timeline;
    PlotFeed plots;
    Player player;
    Explainer explainer;
};

} // namespace driftlab
