#include "core/models/bodies/bodies_reader.h"
#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/language/parser.h"
#include "core/models/bodies/bodies_keys.h"
#include "core/models/bodies/bodies_setup.h"
#include "core/models/bodies/groups.h"
#include "core/models/bodies/network.h"
#include "core/systems/system.h"

namespace driftlab {

namespace {

/// That of the first vector in the file, or of a `vec` in the field.
int dimensionOf(const TomlTable& table, const QString& acceleration) {
    std::vector<TomlTable> entries;
    for (const char* list : {"body", "group", "wall"}) {
        std::ranges::copy(table.tables(list), std::back_inserter(entries));
    }
    for (const TomlTable& group : table.tables("group")) {
        std::ranges::copy(group.tables("body"), std::back_inserter(entries));
    }
    for (const TomlTable& entry : entries) {
        for (const char* key : {"position", "velocity", "along", "across", "at"}) {
            if (const std::optional<std::vector<double>> vector = entry.numbers(key)) {
                return std::clamp(static_cast<int>(vector->size()), 1, 3);
            }
        }
    }
    const std::function<int(const Expression&)> search = [&](const Expression& formula) {
        int found = formula.kind == Expression::Kind::Call && formula.text == u"vec"
                        ? static_cast<int>(formula.operands.size())
                        : 0;
        for (const Expression& operand : formula.operands) {
            found = std::max(found, search(operand));
        }
        return found;
    };
    try {
        const int found = search(parseFormula(acceleration));
        return found == 1 || found == 2 ? found : 3;
    } catch (const RuleError&) {
        return 3;
    }
}

Vector vectorIn(const TomlTable& table, const QString& key, int dimension, const Vector& usual = Vector(0)) {
    const std::optional<std::vector<double>> components = table.numbers(key);
    if (components && std::ssize(*components) != dimension) {
        table.fail(key, Tr::tr("%1 has %2 components, but these bodies move in %3 dimensions; if a comma "
                               "there is a decimal comma, write a point")
                            .arg(quoted(key))
                            .arg(components->size())
                            .arg(dimension));
    }
    return components ? toVector(*components) : usual;
}

BodySetup readBody(const TomlTable& table, int dimension) {
    table.allowOnly({"name", "mass", "position", "velocity", "pinned"});
    return {table.text("name").value_or(QString()), table.number("mass").value_or(1),
            vectorIn(table, "position", dimension), vectorIn(table, "velocity", dimension),
            table.flag("pinned").value_or(false)};
}

MemberSetup readMember(const TomlTable& table, int count, int dimension) {
    table.allowOnly({"number", "mass", "position", "velocity", "pinned", "deleted"});
    if (!table.has("number")) {
        table.fail("number", Tr::tr("%1 is missing").arg(quoted("number")));
    }
    const auto vectorAt = [&](const QString& key) {
        return table.has(key) ? std::optional(vectorIn(table, key, dimension)) : std::nullopt;
    };
    const MemberSetup member{static_cast<int>(*table.wholeNumber("number", 1, count)) - 1,
                             table.number("mass"),
                             vectorAt("position"),
                             vectorAt("velocity"),
                             table.flag("pinned"),
                             table.flag("deleted").value_or(false)};
    if (member.isPinned == true && member.velocity.value_or(Vector(0)) != Vector(0)) {
        table.fail("velocity", Tr::tr("a pinned body cannot have a velocity"));
    }
    return member;
}

void readChanges(const TomlTable& table, GroupSetup& group, int dimension) {
    std::map<int, MemberSetup> members;
    for (const TomlTable& entry : table.tables("body")) {
        const MemberSetup member = readMember(entry, group.count, dimension);
        if (!members.emplace(member.index, member).second) {
            entry.fail("number", Tr::tr("body %1 of this group is given twice").arg(member.index + 1));
        }
    }
    for (const auto& [index, member] : members) {
        group.members.push_back(member);
    }
    for (const TomlTable& cut : table.tables("cut")) {
        cut.allowOnly({"between"});
        const std::vector<double> ends = cut.numbers("between").value_or(std::vector<double>());
        const auto isMember = [&](double end) {
            return end == std::floor(end) && end >= 1 && end <= group.count;
        };
        if (ends.size() != 2 || !std::ranges::all_of(ends, isMember) ||
            !areNeighbours(group, static_cast<int>(ends[0]) - 1, static_cast<int>(ends[1]) - 1)) {
            cut.fail(
                "between",
                Tr::tr("a cut needs `between`, with the numbers in their group of two bodies that it links"));
        }
        group.cuts.emplace_back(static_cast<int>(ends[0]) - 1, static_cast<int>(ends[1]) - 1);
    }
}

GroupSetup readGroup(const TomlTable& table, int dimension) {
    if (!table.has("shape")) {
        table.fail("shape",
                   Tr::tr("a group needs a `shape`, one of: %1").arg(GroupSetup::shapeIds().join(", ")));
    }
    GroupSetup group{table.choice("shape", GroupSetup::shapeIds(), GroupSetup::Shape::Chain)};
    const bool isSheet = group.shape == GroupSetup::Shape::Sheet;
    table.allowOnly(namesOf(keysOf(group)) + QStringList{"position", "velocity", "body"} +
                    (group.isLinked() ? QStringList{"along", "cut"} : QStringList()) +
                    (isSheet ? QStringList{"across"} : QStringList()));
    group = readKeys(keysOf(group), table, group);
    if (isSheet && !table.has("rows")) {
        group.rows = static_cast<int>(std::lround(std::sqrt(group.count)));
    }
    group.position = vectorIn(table, "position", dimension);
    group.velocity = vectorIn(table, "velocity", dimension);
    group.along = vectorIn(table, "along", dimension, group.along);
    if (isSheet) {
        group.across = vectorIn(table, "across", dimension,
                                dimension == 3 ? Vector(0, 0, 1) : Vector(0, 1 - dimension, 0));
    }

    readChanges(table, group, dimension);
    return group;
}

/// Each by its name, or by its number from 1.
std::vector<int> bodiesNamedIn(const TomlTable& table, const QString& key, const BodiesSetup& setup) {
    std::vector<int> found;
    for (const std::variant<double, QString>& entry : table.numbersOrTexts(key)) {
        if (const QString* name = std::get_if<QString>(&entry)) {
            const auto body = std::ranges::find(setup.bodies, *name, &BodySetup::name);
            if (body == setup.bodies.end() || name->isEmpty()) {
                QStringList names;
                std::ranges::transform(setup.bodies, std::back_inserter(names), &BodySetup::name);
                names.removeAll(QString());
                table.fail(key, Tr::tr("the body %1").arg(unknownWordMessage(*name, names)));
            }
            found.push_back(static_cast<int>(body - setup.bodies.begin()));
            continue;
        }
        const double number = std::get<double>(entry);
        if (number != std::floor(number) || number < 1 ||
            number > static_cast<double>(std::min<qint64>(setup.count(), maxBodies))) {
            table.fail(key, Tr::tr("there is no body %1; they are numbered from 1 to %2")
                                .arg(exactText(number), countText(setup.count())));
        }
        found.push_back(static_cast<int>(number) - 1);
    }
    return found;
}

LinkSetup readLink(const TomlTable& table, const BodiesSetup& setup) {
    table.allowOnly(QStringList("between") + namesOf(linkKeys()));
    const std::vector<int> ends = bodiesNamedIn(table, "between", setup);
    if (ends.size() != 2) {
        table.fail("between", Tr::tr("a link needs `between`, with the numbers or names of two bodies"));
    }
    return readKeys(linkKeys(), table, LinkSetup{ends[0], ends[1]});
}

} // namespace

void readBodies(const TomlTable& table, SystemSetup& setup) {
    for (const char* key : {"acceleration", "potential", "pair_potential"}) {
        setup.formulas[key] = table.text(key).value_or(QString());
    }
    setup.formulas["link_potential"] =
        table.text("link_potential").value_or(BodiesSetup::usualLinkPotential());
    setup.dimension = dimensionOf(table, setup.formulas["acceleration"]);
    setup.setDimension(setup.dimension);
    BodiesSetup& bodies = bodiesIn(setup) = {};
    for (const TomlTable& body : table.tables("body")) {
        bodies.bodies.push_back(readBody(body, setup.dimension));
    }
    for (const TomlTable& group : table.tables("group")) {
        bodies.groups.push_back(readGroup(group, setup.dimension));
    }
    for (const TomlTable& link : table.tables("link")) {
        bodies.links.push_back(readLink(link, bodies));
    }
    for (const auto& [key, body] : {std::pair("selected", &bodies.selected), {"centre", &bodies.centre}}) {
        const std::vector<int> named = bodiesNamedIn(table, key, bodies);
        if (named.size() > 1) {
            table.fail(key, Tr::tr("%1 names one body").arg(quoted(key)));
        }
        *body = named.empty() ? std::nullopt : std::optional(named.front());
    }
}

} // namespace driftlab
