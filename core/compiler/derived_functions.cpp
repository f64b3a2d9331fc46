#include "core/compiler/derived_functions.h"

#include "core/language/parser.h"

namespace driftlab {
namespace {

std::map<QString, DerivedFunction> define(const char* cross) {
    std::map<QString, DerivedFunction> functions;
    const auto add = [&](const char* form, const char* body) {
        const Expression call = parseFormula(form);
        functions[call.text] = {call.names(), parseFormula(body)};
    };
    add("min(a, b)", "select(b < a, b, a)");
    add("max(a, b)", "select(b > a, b, a)");
    add("clamp(a, low, high)", "min(max(a, low), high)");
    add("lerp(a, b, fraction)", "a + (b - a)*fraction");
    add("sign(a)", "(a > 0) - (a < 0)");
    add("mod(a, b)", "a - b*floor(a/b)");
    add("pow(a, b)", "a^b");
    add("tan(a)", "sin(a)/cos(a)");
    add("asin(a)", "select(abs(a) == 1, a*(pi/2), atan(a/sqrt((1 - a)*(1 + a))))");
    add("atan2(y, x)", "select(x == 0, sign(y)*(pi/2), atan(y/x) + (x < 0)*select(y < 0, -pi, pi))");
    add("cosh(a)", "(exp(a) + exp(-a))/2");
    // Near 0 the two exponentials cancel, and Taylor's series takes over.
    add("sinh(a)", "select(abs(a) < 0.5, a*(1 + a^2/6*(1 + a^2/20*(1 + a^2/42*(1 + a^2/72*(1 + a^2/110*(1 + "
                   "a^2/156)))))), (exp(a) - exp(-a))/2)");
    add("tanh(a)", "select(abs(a) > 20, sign(a), sinh(a)/cosh(a))");
    add("normalize(a)", "select(length(a) > 0, a/length(a), a)");
    add("cross(a, b)", cross);
    return functions;
}

} // namespace

const std::map<QString, DerivedFunction>& derivedFunctions(int dimension) {
    static const auto flat = define("a.x*b.y - a.y*b.x");
    static const auto solid = define("vec(a.y*b.z - a.z*b.y, a.z*b.x - a.x*b.z, a.x*b.y - a.y*b.x)");
    return dimension == 3 ? solid : flat;
}

} // namespace driftlab
