#pragma once

#include "core/rule/program.h"
#include "core/scene/scene.h"
#include "core/systems/system.h"

namespace driftlab {

/// A scene's formulas to chart, as one program with an output for each of their components.
struct Plots {
    Program program;
    std::vector<int> sizes; ///< How many components each has.
};

/// Throws SceneError.
Plots compilePlots(const QStringList& formulas, const Dynamics& dynamics);
/// For an edit of the system, after which some of its plots may mean nothing.
void dropUnfitPlots(Scene& scene);

} // namespace driftlab
