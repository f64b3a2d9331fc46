#include "core/diagnosis/tables/state_shape.h"

namespace driftlab {

int StateShape::size() const {
    return static_cast<int>(variables.isEmpty() ? 2 * qsizetype{dimension} + start.rest.size()
                                                : variables.size());
}

bool StateShape::isVelocity(int role) const {
    Q_ASSERT(role >= XRole && dimension > 0);
    return variables.isEmpty() && slotOfRole(role, dimension) / dimension % 2 == 1;
}

QString StateShape::nameOf(int role) const {
    if (role < XRole) {
        return QStringList{"t", "frame", "dt"}.at(role);
    }
    const int slot = slotOfRole(role, dimension);
    if (!variables.isEmpty()) {
        return variables.at(slot);
    }
    QString name = QChar(u'x' + slot % dimension);
    if (isVelocity(role)) {
        name = dimension > 1 ? u'v' + name : QStringLiteral("v");
    }
    return bodies.isEmpty() ? name : name + u'_' + bodies.at(slot / (2 * dimension));
}

} // namespace driftlab
