#include "core/diagnosis/code/syntax/usual_names.h"

#include "core/base/errors.h"
#include "core/base/words.h"

#include <QRegularExpression>

namespace driftlab::code {
namespace {

/// In lower case, and without what naming styles add.
QString bareName(const QString& name) {
    static const QRegularExpression prefix(
        R"(^(?:[mgsu]_|_+)?(?:(?:[mfu]|in|my|cur|curr|current|ball|bob|body|player|particle|planet|obj)(?=[A-Z][a-z])|)"
        R"((?:in|my|cur|curr|current|ball|bob|body|player|particle|planet|obj)(?:_|(?=[A-Z])))?(?=\w))");
    static const QRegularExpression suffix(
        R"(_(?:now|cur|curr|current|list|arr|array|vals|values|vec|in|[ni])$|in$)");
    return name.section(u'.', -1).remove(prefix).toLower().remove(suffix).remove(u'_');
}

struct Spelling {
    NameRole::Kind kind;
    QRegularExpression pattern;
    bool isPlain;
};

Spelling spelling(NameRole::Kind kind, const QString& words, bool isPlain, bool hasAxes = true) {
    return {kind,
            QRegularExpression(QRegularExpression::anchoredPattern(
                hasAxes ? QStringLiteral("([xyz])?(?:%1)([xyz])?s?").arg(words) : words)),
            isPlain};
}

} // namespace

QString NameRole::id() const {
    static const QStringList kinds{"position", "velocity", "momentum", "acceleration", "force",
                                   "state",    "step",     "time",     "constant",     "variable"};
    return kinds.at(static_cast<int>(kind)) +
           (axis < 0 ? QString() : QStringLiteral(".") + QChar(u'x' + axis));
}

QString NameRole::title() const {
    const QString whole = QStringList{Tr::tr("the position"),      Tr::tr("the velocity"),
                                      Tr::tr("the momentum"),      Tr::tr("the scene's acceleration"),
                                      Tr::tr("the scene's force"), Tr::tr("the whole state"),
                                      Tr::tr("the step"),          Tr::tr("the time"),
                                      Tr::tr("a constant"),        Tr::tr("a variable")}
                              .at(static_cast<int>(kind));
    return axis < 0 ? whole : Tr::tr("%1, along %2").arg(whole, QChar(u'x' + axis));
}

const std::vector<NameRole>& allRoles() {
    static const std::vector<NameRole> roles = [] {
        std::vector<NameRole> all;
        for (int kind = 0; kind <= static_cast<int>(NameRole::Kind::Variable); ++kind) {
            all.push_back({static_cast<NameRole::Kind>(kind)});
        }
        for (const NameRole::Kind kind : {NameRole::Kind::Position, NameRole::Kind::Velocity,
                                          NameRole::Kind::Acceleration, NameRole::Kind::Force}) {
            all.insert(all.end(), {{kind, 0}, {kind, 1}, {kind, 2}});
        }
        return all;
    }();
    return roles;
}

namespace {

UsualRole spelledRoleOf(const QString& name) {
    using enum NameRole::Kind;
    static const std::vector<Spelling> spellings{
        spelling(Step,
                 "dt|h|δt|timestep|tstep|dtime|stepsize|(?:fixed|sub|sim|physics|frame|i)(?:dt|step|timestep)"
                 "|dtsub|"
                 "(?:fixed|smooth|i)?(?:deltat|deltatime|deltaseconds|timedelta)",
                 true, false),
        spelling(
            Step,
            "delta|step|tau|dt\\w{1,2}|(?:total|as)?(?:milli)?seconds|.*elapsed.*|.*frametime|.*deltatime.*"
            "|deltam?s|(?:seconds)?passed|.*timestep.*|time(?:interval|slice|passed|diff)",
            false, false),
        spelling(Time, "ts?|t[0ni]|times?|(?:sim|total|fixed|i)time", true, false),
        spelling(Position, "([xyz])s?", true, false),
        spelling(Position, "pos|position|(?:global|local)position|location|loc|displacement|theta|θ|angle",
                 true),
        spelling(Velocity, "v|vel|velocity|velocitie|(?:linear|angular|ang|a)vel(?:ocity)?|speed|thetadot",
                 true),
        spelling(Acceleration, "a|acc|accel|acceleration", true),
        spelling(Force, "f|force|(?:net|total)force|fnet", true),
        spelling(Momentum, "momentum", true, false),
        spelling(State, "state", true, false),
        spelling(Position, "p|r|q|phi|th|height|offset|stretch", false),
        spelling(Velocity, "omega|ω|w|u|d|dot|dtheta|qdot|spd|motion|direction|(?:v|vel)half|half(?:v|vel)",
                 false),
        spelling(Position, ".*(?:position|pos)", false),
        spelling(Velocity, ".*(?:veloc\\w+?|speed|(?<!le)(?<!tra)vel)", false),
    };
    static const QRegularExpression component(R"((.*\w)(?:\.([xyzXYZ])|[.\[](\d)\]?)$)");
    static const QRegularExpression body(R"(\[\d+\](?=\.[xyzXYZ]$))");
    if (const QRegularExpressionMatch part = component.match(QString(name).remove(body)); part.hasMatch()) {
        UsualRole whole = usualRoleOf(part.captured(1));
        if (whole.role.kind <= Force &&
            (whole.isPlain || part.captured(2).isEmpty() || part.captured(1).section(u'.', -1).size() > 6)) {
            whole.role.axis =
                part.captured(2).isEmpty() ? -1 : part.captured(2).toLower()[0].unicode() - u'x';
            return whole;
        }
    }
    const QString bare = bareName(name);
    for (const auto& [kind, pattern, isPlain] : spellings) {
        if (const QRegularExpressionMatch match = pattern.match(bare); match.hasMatch()) {
            const QString axis = match.captured(1) + match.captured(2);
            return {{kind, axis.isEmpty() ? -1 : axis[0].unicode() - u'x'}, isPlain};
        }
    }
    return {};
}

} // namespace

UsualRole usualRoleOf(const QString& name) {
    // The patterns are slow, and a search for changes asks about the same names many thousand times.
    thread_local QHash<QString, UsualRole> known;
    if (const auto found = known.constFind(name); found != known.cend()) {
        return *found;
    }
    const UsualRole role = spelledRoleOf(name);
    if (known.size() > 10'000) {
        known.clear();
    }
    return *known.insert(name, role);
}

int likenessToVector(const QString& name) {
    static const QRegularExpression vectors(
        "grav|wind|dir|cent(?:er|re)|anchor|origin|target|pivot|offset|normal|thrust|^g$");
    const auto [role, isPlain] = usualRoleOf(name);
    if (role.kind == NameRole::Kind::Step || role.kind == NameRole::Kind::Time) {
        return 0;
    }
    return role.kind <= NameRole::Kind::State ? 2 + 2 * int{isPlain}
                                              : (bareName(name).contains(vectors) ? 3 : 1);
}

std::optional<NameRole> chosenFor(const QString& name, const NameRoles& chosen) {
    for (const auto& [given, role] : chosen) {
        if (name == given || name.startsWith(given + u'.') || name.startsWith(given + u'[') ||
            name.endsWith(u'.' + given)) {
            return role;
        }
    }
    return std::nullopt;
}

NameRoles parseRoles(const QString& list) {
    QStringList ids;
    std::ranges::transform(allRoles(), std::back_inserter(ids), &NameRole::id);
    NameRoles roles;
    for (const QString& pair : list.split(u',', Qt::SkipEmptyParts)) {
        const QString id = pair.section(u'=', 1).trimmed();
        if (!ids.contains(id)) {
            throw InputError(
                Tr::tr("%1 is not a name, `=` and one of: %2").arg(quoted(pair), ids.join(", ")));
        }
        roles[pair.section(u'=', 0, 0).trimmed()] = allRoles()[ids.indexOf(id)];
    }
    return roles;
}

QString stockConstantFor(const QString& name) {
    static const std::map<QString, QString> aliases{
        {"k", "k"},       {"stiffness", "k"}, {"springconstant", "k"}, {"springk", "k"},    {"kspring", "k"},
        {"m", "mass"},    {"mass", "mass"},   {"damping", "damping"},  {"gm", "gm"},        {"g", "g"},
        {"gravity", "g"}, {"l", "length"},    {"len", "length"},       {"length", "length"}};
    // Beside G, the constant of gravitation, M is the mass of what attracts.
    const auto found = name == u'G' || name == u'M' ? aliases.end() : aliases.find(bareName(name));
    return found == aliases.end() ? QString() : found->second;
}

bool isFrameRate(const QString& name) {
    static const QRegularExpression words("(?i)fps$|frame_?rate$|hz$");
    return name.contains(words);
}

bool soundsLikeForce(const QString& name) {
    static const QRegularExpression words(
        "^(?:a|[fg]\\d?|f[xyz]|dvdt|dydt|fun|func\\w?|fcn|ode|odefun|model)$|acc|acel|"
        "force|gravit|spring|deriv|rhs|slope");
    return bareName(name).contains(words);
}

QString shortName(const QString& name) {
    static const QRegularExpression others("[^A-Za-z0-9_]");
    static const QRegularExpression component(R"(\.([xyzw\d])$)");
    QString last = QString(name).remove(u']').replace(component, "_\\1").section(u'.', -1);
    last.replace(u'ω', "omega").replace(u'θ', "theta").replace(others, "_");
    return last.isEmpty() || last[0].isDigit() ? u'_' + last : last;
}

} // namespace driftlab::code
