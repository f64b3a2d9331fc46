#include "core/compiler/interpreter.h"

namespace driftlab {

template class Interpreter<float>;
template class Interpreter<double>;

} // namespace driftlab
