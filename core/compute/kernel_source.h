#pragma once

#include "core/compute/device.h"
#include "core/rule/program.h"
#include "core/scene/scene.h"

namespace driftlab {

/// The GLSL function `advance` for one step of a program. It is printed from the instructions alone, with
/// generated names, so no text that a user typed can reach a shader.
QString stepFunctionSource(const Program& program, Precision precision);

/// All that a kernel's text depends on.
struct KernelRecipe {
    QString name; ///< Of a template in shaders/.
    Program program;
    Precision precision = Precision::Float32;
    int dimension = 0; ///< This and the rest only for a kernel that works on particles.
    bool isMortal = false;
    bool isForHardware = false;
    bool movesPairs = false; ///< Two floats are loaded as one double; see shaders/particles.glsl.

    bool operator==(const KernelRecipe&) const = default;
};

/// The recipe of a kernel that works on the particles of a buffer.
KernelRecipe particleRecipe(const QString& name, const Program& program, const ParticleLayout& layout,
                            const DeviceInfo& device);

/// A whole compute shader: the template with the program's function placed in it.
QByteArray kernelSource(const KernelRecipe& recipe);

} // namespace driftlab
