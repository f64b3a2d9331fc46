#pragma once

#include "core/devices/rhi/qrhi.h"

namespace driftlab {

/// Translates a compute shader from GLSL to the language that the back end's driver reads. It needs no GPU.
/// Throws DeviceError.
QShader bakeKernel(const QByteArray& source, QRhi::Implementation backend);

} // namespace driftlab
