#pragma once

#include <QStringList>

#include <vector>

namespace driftlab {

/// A stock integrator, read from resources/methods/<id>.toml.
struct Method {
    QString id;
    QString name;
    QString about;
    QString rule;
    qint64 rank = 0; ///< Its place in lists.
};

const std::vector<Method>& methods();
QStringList methodIds();

/// Throws InputError for an unknown id.
const Method& methodById(const QString& id);

} // namespace driftlab
