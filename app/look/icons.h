#pragma once

#include <QIcon>

#include <cstdint>

namespace driftlab {

enum class Glyph : std::uint8_t {
    Reset,
    FrameBack,
    SubstepBack,
    Play,
    Pause,
    SubstepForward,
    FrameForward,
    Close,
    Logo
};

/// Drawn in code, so that it is sharp at every scale and needs no icon theme.
QIcon icon(Glyph glyph);

} // namespace driftlab
