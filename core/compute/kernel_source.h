#pragma once

#include "core/model/scene.h"
#include "core/rule/program.h"

namespace driftlab {

/// The GLSL function `advance` for one step of a program. It is printed from the instructions alone, with
/// generated names, so no text that a user typed can reach a shader.
QString stepFunctionSource(const Program& program, Precision precision);

/// A whole compute shader: the template shaders/<name>.comp with that function placed in it.
QByteArray kernelSource(const QString& name, const Program& program, Precision precision);

} // namespace driftlab
