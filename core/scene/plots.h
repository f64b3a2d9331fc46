#pragma once

#include "core/compiler/program.h"
#include "core/scene/scene.h"
#include "core/systems/system.h"

namespace driftlab {

/// A program for each formula, with an output for each of its components. Throws SceneError.
std::vector<Program> compilePlots(const QStringList& formulas, const Dynamics& dynamics);
/// The formulas of a scene's Poincaré section: its own, or those that suit a driven system or one with two
/// degrees of freedom. Empty if there are none.
QStringList sectionOf(const Scene& scene, const Dynamics& dynamics);
/// With an output for each. Throws SceneError.
Program compileSection(const QStringList& formulas, const Dynamics& dynamics);

/// A drawing, and the program of its points.
struct CompiledDrawing : Drawing {
    Program program;

    /// Whether it never moves.
    [[nodiscard]] bool isStill() const {
        return std::ranges::all_of(program.outputs, [this](Register output) {
            return output >= input::h && output < input::count + program.invariantCount;
        });
    }
};
/// Those that are drawn in the system's dimension. Throws SceneError.
std::vector<CompiledDrawing> compileDrawings(const std::vector<Drawing>& drawings, const Dynamics& dynamics);

/// For an edit of the system, after which some of its plots and drawings may mean nothing.
void dropUnfitPlots(Scene& scene);

} // namespace driftlab
