#include "core/scene/scene_keys.h"

namespace driftlab {

Keys<Scene> sceneKeys() {
    return {{&Scene::frame,
             {.name = "frame",
              .range = KeyRange::positive(),
              .label = Tr::tr("Time per frame"),
              .hint = Tr::tr("Simulated time in one frame. A pane's step is h = frame / substeps."),
              .slider = std::pair(0.001, 2.5)}},
            {&Scene::frames, {"frames", KeyRange::between(0, maxFrames)}},
            {&Scene::framesPerSecond,
             {"frames_per_second", KeyRange::positive(10'000), Tr::tr("Frames a second"),
              Tr::tr("Playback at speed 1×. It changes no result.")}},
            {&Scene::restartEvery,
             {.name = "restart_every",
              .range = KeyRange::between(0, maxFrames),
              .label = Tr::tr("Restart every"),
              .hint = Tr::tr("Start afresh after this many frames; 0 is never."),
              .omitsDefault = true}}};
}

Keys<PaneSetup> paneKeys() {
    return {
        {&PaneSetup::substeps, {"substeps", KeyRange::between(1, maxSubsteps)}},
        {&PaneSetup::tolerance,
         {"tolerance", KeyRange::between(1e-15, 1), Tr::tr("Tolerance"),
          Tr::tr(
              "The error allowed in a step, such as 1e-6. The pane then chooses its own steps; 0 is none."),
          Tr::tr("none")}},
        {&PaneSetup::nudge,
         {.name = "nudge",
          .label = Tr::tr("Nudge"),
          .hint = Tr::tr("Added to the first component of this pane's start."),
          .omitsDefault = true}},
        {&PaneSetup::iterations,
         {.name = "iterations",
          .range = KeyRange::between(1, maxIterations),
          .label = Tr::tr("Iterations"),
          .hint = Tr::tr("How often a position-based step goes through the links."),
          .omitsDefault = true}},
        {&PaneSetup::contact,
         {.name = "contact",
          .label = Tr::tr("Swept contact"),
          .hint = Tr::tr("Cut the step at the moment of impact, and do not wait for its end."),
          .ids = {"after-step", "swept"},
          .omitsDefault = true}}};
}

Keys<LoopSetup> loopKeys() {
    return {
        {&LoopSetup::kind,
         {.name = "kind",
          .label = Tr::tr("Game loop"),
          .ids = {"variable", "fixed", "capped"},
          .choices = {Tr::tr("Variable step"), Tr::tr("Fixed step"), Tr::tr("Fixed step, capped")}}},
        {&LoopSetup::step,
         {"step", KeyRange::between(1e-4, 10), Tr::tr("Step, s"), Tr::tr("You can type 1/120.")}},
        {&LoopSetup::maxElapsed,
         {"max_elapsed", KeyRange::between(0, 60), Tr::tr("Clamp, s"),
          Tr::tr("A longer frame counts as this long; 0 is no clamp.")}},
        {&LoopSetup::maxSteps,
         {"max_steps", KeyRange::between(1, 1'000'000), Tr::tr("Cap, steps"),
          Tr::tr("The most steps in one displayed frame.")}},
        {&LoopSetup::keepsBacklog,
         {.name = "backlog", .label = Tr::tr("Keep the backlog"), .ids = {"drop", "keep"}}},
        {&LoopSetup::interpolates, {.name = "interpolate", .label = Tr::tr("Interpolate")}},
        {&LoopSetup::displayRate,
         {"display_rate", KeyRange::between(1, 1000), Tr::tr("Display, Hz"), Tr::tr("Try 30, 60 and 144.")}},
        {&LoopSetup::jitter,
         {"jitter", KeyRange::between(0, 0.9), Tr::tr("Jitter"),
          Tr::tr("The share of its length by which a frame may come early or late.")}},
        {&LoopSetup::seed, {"seed", KeyRange::ofSeed()}},
        {&LoopSetup::stall,
         {"stall", KeyRange::between(0, 60), Tr::tr("Stall, s"),
          Tr::tr("One frame takes this much longer.")}},
        {&LoopSetup::stallAt,
         {"stall_at", KeyRange::between(0, 1e6), Tr::tr("Stall at, s"),
          Tr::tr("The wall time at which that happens.")}},
        {&LoopSetup::stepCost,
         {"step_cost", KeyRange::between(0, 1), Tr::tr("Step cost, s"),
          Tr::tr("The wall time that one step takes.")}}};
}

Keys<SwarmSetup> swarmKeys() {
    return {
        {&SwarmSetup::shape,
         {.name = "shape",
          .label = Tr::tr("Shape"),
          .ids = {"cloud", "ring", "patch"},
          .choices = {Tr::tr("Cloud"), Tr::tr("Ring"), Tr::tr("Phase-space patch")}}},
        {&SwarmSetup::count,
         {.name = "count",
          .range = KeyRange::between(0, maxParticles),
          .label = Tr::tr("Particles"),
          .zeroText = Tr::tr("auto"),
          .omitsDefault = true}},
        {&SwarmSetup::positionSpread, {"position_spread", KeyRange::nonNegative(), Tr::tr("Spread in x")}},
        {&SwarmSetup::velocitySpread, {"velocity_spread", KeyRange::nonNegative(), Tr::tr("Spread in v")}},
        {&SwarmSetup::seed, {"seed", KeyRange::ofSeed(), Tr::tr("Seed")}}};
}

Keys<HugeStep> hugeStepKeys() {
    return {{&HugeStep::frame, {"frame", KeyRange::between(1, maxFrames)}},
            {&HugeStep::length, {"length", KeyRange::positive(1e6)}}};
}

Keys<Wall> wallKeys() {
    return {{&Wall::bounce,
             {.name = "bounce",
              .range = KeyRange::between(0, 1),
              .label = Tr::tr("Bounce"),
              .slider = std::pair(0.0, 1.0)}},
            {&Wall::thickness,
             {.name = "thickness",
              .range = KeyRange::positive(),
              .label = Tr::tr("Thickness"),
              .zeroText = Tr::tr("solid")}}};
}

} // namespace driftlab
