#pragma once

#include "core/devices/device.h"

#include "core/coupling/topology.h"
#include <QByteArray>

namespace driftlab {

/// All that a kernel's text depends on. It holds no name, so no text that a user typed can reach a shader.
struct KernelRecipe {
    QString name;  ///< Of a template in shaders/.
    Program step;  ///< It becomes the function `advance`,
    Program start; ///< and this the function `begin`.
    Precision precision = Precision::Float32;

    std::vector<int> spanned; ///< For a GrowthGrid.
    bool isForHardware = false;
    bool movesPairs = false; ///< Two floats are loaded as one double; see shaders/particles.glsl.

    int leastSlots = 0;
    std::map<QString, int> constants; ///< Further macros that the template needs.

    bool operator==(const KernelRecipe&) const = default;
};

/// The recipe of a kernel that works on a buffer of particles.
KernelRecipe particleRecipe(const QString& name, const Program& step, const Program& start,
                            const BufferShape& shape, const DeviceInfo& device);

/// The kernel that takes one element through many steps.
KernelRecipe trajectoryRecipe(const Step& step, Precision precision);

/// Whether one work group takes all elements of a coupled step. It then needs no dispatch for each pass, and
/// no word with the computer for each round of a loop.
bool fitsOneGroup(const Program& step, Precision precision, const DeviceInfo& device);
/// The kernel that takes a few bodies through many steps, and that for one pass of many bodies.
KernelRecipe groupRecipe(const Step& step, Precision precision);
KernelRecipe passRecipe(const Pass& pass, Precision precision, const DeviceInfo& device);

/// A float32 swarm gets h and its first step-invariant values in a uniform block of this many floats. A GPU
/// reads such an operand without a register, and it is reading registers that limits a step.
constexpr std::size_t steadyCount = 64;
QByteArray steadyValues(const Program& step, std::span<const double> parameters, double h);

/// A whole compute shader: the template with the programs' functions placed in it.
QByteArray kernelSource(const KernelRecipe& recipe);

} // namespace driftlab
