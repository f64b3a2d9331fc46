#pragma once

#include "core/diagnosis/homework/mistake.h"
#include "core/experiment/pane.h"

namespace driftlab {

/// A rule that may have written a table: a stock method, one with a known mistake, or a pane of the scene.
struct Candidate {
    QString name; ///< The id of the method, or the title of a pane that has its own rule or label.
    Pane pane;
    bool isAsked = false; ///< It is the first pane, or that pane's method with a mistake.
    const Mistake* mistake = nullptr;
    const Mistake::Form* form = nullptr;
    std::optional<Program> beforeStart;

    [[nodiscard]] const Program* beforeStartOrNull() const { return beforeStart ? &*beforeStart : nullptr; }
};

/// The id of its method, or else its label or number.
QString nameOfPane(const Scene& scene, std::size_t index);

/// The scene's first pane, the stock methods in its place, and its other panes. The scene must be valid.
std::vector<Candidate> soundCandidates(const Scene& scene, const Dynamics& dynamics,
                                       std::span<const double> parameters);

/// The stock method of the highest order in the first pane's place. With parts enough to each step, it stands
/// for the true motion. Nothing if walls or the like break its order.
std::optional<Candidate> accurateCandidate(Scene scene, const Dynamics& dynamics,
                                           std::span<const double> parameters);

/// Whether no wall or line of the system's own changes the state at a stroke.
inline bool isSmooth(const Dynamics& dynamics) {
    return dynamics.walls.empty() && dynamics.afterStep.empty();
}

/// Each known mistake in the first pane's place, where it can run.
std::vector<Candidate> mistakenCandidates(const Scene& scene, const Dynamics& dynamics,
                                          std::span<const double> parameters);

/// The explicit methods of up to second order that have no memory, each in the place of `STEP` in some lines.
std::vector<Candidate> wrappedCandidates(const QString& lines, const Scene& scene, const Dynamics& dynamics,
                                         std::span<const double> parameters);

/// The order of the stock method with a candidate's name; 0 for a pane's own rule.
double orderOf(const QString& name);

/// A candidate's name as the user knows it.
QString titleOf(const QString& name);
QString titlesOf(const QStringList& names);

} // namespace driftlab
