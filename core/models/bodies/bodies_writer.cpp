#include "core/models/bodies/bodies_writer.h"

#include "core/base/toml_table.h"
#include "core/models/bodies/bodies_keys.h"
#include "core/models/bodies/bodies_setup.h"
#include "core/scene/entries.h"

namespace driftlab {

namespace {

QString writeGroup(const GroupSetup& group, int dimension) {
    QString text = writeKeys(keysOf(group), group) +
                   tomlEntry("position", tomlVector(group.position, dimension)) +
                   tomlEntry("velocity", tomlVector(group.velocity, dimension));
    if (group.isLinked()) {
        text += tomlEntry("along", tomlVector(group.along, dimension));
    }
    if (group.shape == GroupSetup::Shape::Sheet) {
        text += tomlEntry("across", tomlVector(group.across, dimension));
    }
    return text;
}

QString writeMember(const MemberSetup& member, int dimension) {
    QString text = tomlEntry("number", QString::number(member.index + 1));
    text += member.mass ? tomlEntry("mass", tomlReal(*member.mass)) : QString();
    text += member.position ? tomlEntry("position", tomlVector(*member.position, dimension)) : QString();
    text += member.velocity ? tomlEntry("velocity", tomlVector(*member.velocity, dimension)) : QString();
    text += member.isPinned ? tomlEntry("pinned", *member.isPinned ? "true" : "false") : QString();
    return text + (member.isDeleted ? tomlEntry("deleted", "true") : QString());
}

} // namespace

QString writeBodies(const SystemSetup& system, const QString& prefix) {
    const BodiesSetup& setup = bodiesIn(system);
    const int dimension = system.dimension;
    const auto nameOf = [&](int body) {
        const bool isNamed = body < std::ssize(setup.bodies) && !setup.bodies[body].name.isEmpty();
        return isNamed ? tomlString(setup.bodies[body].name) : QString::number(body + 1);
    };
    QString text;
    for (const char* key : {"acceleration", "potential", "pair_potential", "link_potential"}) {
        text += optionalEntry(key, system.formulas[key]);
    }
    text += setup.selected ? tomlEntry("selected", nameOf(*setup.selected)) : QString();
    text += setup.centre ? tomlEntry("centre", nameOf(*setup.centre)) : QString();
    for (const BodySetup& body : setup.bodies) {
        text += "\n[[" + prefix + "system.body]]\n" + optionalEntry("name", body.name) +
                tomlEntry("mass", tomlReal(body.mass)) +
                tomlEntry("position", tomlVector(body.position, dimension)) +
                (body.isPinned ? tomlEntry("pinned", "true")
                               : tomlEntry("velocity", tomlVector(body.velocity, dimension)));
    }
    for (const GroupSetup& group : setup.groups) {
        text += "\n[[" + prefix + "system.group]]\n" + writeGroup(group, dimension);
        for (const MemberSetup& member : group.members) {
            text += "\n[[" + prefix + "system.group.body]]\n" + writeMember(member, dimension);
        }
        for (const auto& [first, second] : group.cuts) {
            text += "\n[[" + prefix + "system.group.cut]]\n" +
                    tomlEntry("between", QStringLiteral("[%1, %2]").arg(first + 1).arg(second + 1));
        }
    }
    for (const LinkSetup& link : setup.links) {
        text += "\n[[" + prefix + "system.link]]\n" +
                tomlEntry("between", u'[' + nameOf(link.first) + ", " + nameOf(link.second) + u']') +
                writeKeys(linkKeys(), link);
    }
    return text;
}

} // namespace driftlab
