#include "core/code/library_calls.h"

#include "core/code/formulas.h"
#include "core/rule/parser.h"

#include <QRegularExpression>

namespace driftlab {
namespace {

/// By name and number of arguments, which the formulas call a, b and c.
const std::map<std::pair<QString, std::size_t>, Expression>& libraryFormulas() {
    static const auto formulas = [] {
        std::map<std::pair<QString, std::size_t>, Expression> all;
        const auto add = [&](const QString& names, const QString& text) {
            const Expression formula = parseFormula(text);
            QStringList read = formula.names();
            read.removeAll("pi");
            for (const QString& name : names.split(u' ')) {
                all[{name, read.size()}] = formula;
            }
        };
        for (const QString& name :
             QStringLiteral("sqrt abs sign floor exp log sin cos tan asin acos atan sinh cosh tanh")
                 .split(u' ')) {
            add(QStringLiteral("%1 %1f f%1 f%1f").arg(name), name + "(a)");
        }
        add("arcsin", "asin(a)");
        add("arccos", "acos(a)");
        add("arctan", "atan(a)");
        add("signum sgn", "sign(a)");
        add("atan2 atan2f arctan2 atan", "atan2(a, b)");
        add("min fmin fminf minf minimum", "min(a, b)");
        add("max fmax fmaxf maxf maximum", "max(a, b)");
        add("pow powf power", "a^b");
        add("sq square", "a*a");
        add("inversesqrt rsqrt", "1/sqrt(a)");
        add("radians deg2rad degtorad toradians", "a*pi/180");
        add("clamp clampf clip constrain", "clamp(a, b, c)");
        add("lerp lerpf mix", "lerp(a, b, c)");
        add("hypot hypotf", "sqrt(a*a + b*b)");
        add("hypot", "sqrt(a*a + b*b + c*c)");
        add("length len norm mag magnitude", "length(a)");
        add("lengthsquared lengthsq mag2 length2 len2 magsq sqrmagnitude squarednorm", "dot(a, a)");
        add("normalize normalized normalise unit hat", "normalize(a)");
        add("distance dist distanceto", "length(a - b)");
        add("directionto", "normalize(b - a)");
        add("dot", "dot(a, b)");
        add("cross", "cross(a, b)");
        add("add plus translate", "a + b");
        add("add", "a + vec(b, c)");
        add("sub subtract minus", "a - b");
        add("mult mul multiply multiplyscalar times scale scl", "a*b");
        add("div divide dividescalar", "a/b");
        add("addscaledvector muladd", "a + b*c");
        add("negate", "-a");
        add("limit limitlength clampmagnitude", "a*min(1, b/max(length(a), 1e-30))");
        add("movetoward movetowards", "a + (b - a)*min(1, c/max(length(b - a), 1e-30))");
        add("where", "b if a else c");
        add("select", "b if c else a");
        add("copy clone cpy array asarray float double f32 f64 float32 float64 xy xyz", "a");
        return all;
    }();
    return formulas;
}

} // namespace

bool isLibrary(const QString& path) {
    static const QRegularExpression libraries(
        R"(^(?:(?:np|numpy|jnp|torch|scipy|sp|linalg|LA|la|math|Math|Mathf|MathF|FMath|System|std|glm|p5|THREE|copy|pygame|)"
        R"(P?F?Vec(?:tor)?[23]?[dDf]?)(?:\.|$))+$)");
    return path.contains(libraries);
}

std::optional<Expression> libraryCall(const QString& name, std::vector<Expression> arguments) {
    static const QRegularExpression vectors(
        R"(^(?:[dpf]?vec(?:tor)?[23]?[dfh]?|(?:float|double)[23]|createvector)$)");
    const QString bare = name.toLower().remove(u'_');
    // The fourth component is padding.
    if ((bare == u"vec4" || bare == u"vec4f" || bare == u"float4") && arguments.size() > 1) {
        arguments.pop_back();
        return libraryCall("vec", std::move(arguments));
    }
    if (bare.contains(vectors) || bare == u"zeros" || bare == u"zeroslike") {
        const bool isZero = bare.startsWith("zeros") || arguments.empty() ||
                            (arguments.size() == 1 && arguments[0] == numberFormula(0));
        if (isZero || arguments.size() == 1) {
            return isZero ? nameFormula(zeroVector) : arguments[0];
        }
        return callFormula("vec", std::move(arguments));
    }
    if (bare == u"sum" && arguments.size() == 1 && arguments[0].kind == Expression::Kind::Binary) {
        const std::vector<Expression>& factors = arguments[0].operands;
        if (arguments[0].text == u'*' || (arguments[0].text == u'^' && factors[1] == numberFormula(2))) {
            return callFormula("dot", {factors[0], factors[arguments[0].text == u'*' ? 1 : 0]});
        }
    }
    const auto found = libraryFormulas().find({bare, arguments.size()});
    if (found == libraryFormulas().end()) {
        return std::nullopt;
    }
    arguments.resize(3);
    return substituted(found->second, {{"a", arguments[0]}, {"b", arguments[1]}, {"c", arguments[2]}});
}

std::optional<Expression> libraryConstant(const QString& path) {
    static const std::map<QString, QString> everywhere{
        {"pi", "pi"}, {"m_pi", "pi"}, {"two_pi", "2*pi"}, {"true", "1"}, {"false", "0"}};
    static const std::map<QString, QString> inLibraries{{"e", "exp(1)"},
                                                        {"deg2rad", "pi/180"},
                                                        {"up", "vec(0, 1, 0)"},
                                                        {"down", "vec(0, -1, 0)"},
                                                        {"right", "vec(1, 0, 0)"},
                                                        {"left", "vec(-1, 0, 0)"},
                                                        {"forward", "vec(0, 0, 1)"}};
    const QString last = path.section(u'.', -1).toLower();
    const QString owner = path.section(u'.', 0, -2);
    if (everywhere.contains(last)) {
        return parseFormula(everywhere.at(last));
    }
    if (!path.contains(u'.') || !isLibrary(owner)) {
        return std::nullopt;
    }
    if (!inLibraries.contains(last)) {
        return last == u"zero" ? std::optional(nameFormula(zeroVector)) : std::nullopt;
    }
    Expression constant = parseFormula(inLibraries.at(last));
    if (owner.endsWith(u'2') && constant.operands.size() == 3) {
        constant.operands.pop_back();
        // Godot, which writes these in capitals, has y pointing down in two dimensions.
        if (path.endsWith("UP") || path.endsWith("DOWN")) {
            constant.operands[1] = numberFormula(last == u"up" ? -1 : 1);
        }
    }
    return constant;
}

} // namespace driftlab
