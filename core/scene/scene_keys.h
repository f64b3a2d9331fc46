#pragma once

#include "core/scene/key.h"

namespace driftlab {

// The keys of each table of a scene, in the order in which they are written and shown. Their words are in the
// present language.

Keys<Scene> sceneKeys();
Keys<PaneSetup> paneKeys();
Keys<LoopSetup> loopKeys();
Keys<SwarmSetup> swarmKeys();
Keys<HugeStep> hugeStepKeys();
Keys<Wall> wallKeys();

} // namespace driftlab
