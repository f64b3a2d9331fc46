#pragma once

#include "core/code/code_setup.h"
#include "core/code/usual_names.h"

namespace driftlab {

using NameRoles = std::map<QString, NameRole>;

/// A role for every name in a step: that in `chosen`, or else the one that its spelling and its use suggest.
NameRoles rolesIn(const Rule& step, const CodeSetup& setup, const NameRoles& chosen);

/// The names that have such a role, in the order of their axes.
QStringList namesWith(const NameRoles& roles, NameRole::Kind kind);

/// Reads "p=position,q=velocity.y". Throws InputError.
NameRoles parseRoles(const QString& list);

} // namespace driftlab
