#pragma once

#include "core/diagnosis/code/syntax/tree.h"

#include <QHash>

namespace driftlab::code {

/// What is known of the libraries and engines, from resources/code/library.toml, which explains each part.
struct Library {
    using Overloads = QList<const Node*>;

    QHash<QString, Overloads> functions;
    QHash<QString, Overloads> methods;
    QHash<QString, Overloads> changes;
    QHash<QString, Overloads> engine;
    QHash<QString, Overloads> constants;

    QString modules;
    QString properties;
    QRegularExpression vectorTypes;

    QString startCallbacks;
    QString entryPoints;
    QString schedulers;
    QString timers;
    QString fixedRateCallbacks;
    QString rateSetters;
    QRegularExpression frameCallback;
    QRegularExpression eventCallback;
    QRegularExpression showsFrame;
    QRegularExpression drawsAt;
    QRegularExpression readsOnly;
    QRegularExpression changesMotion;
    QRegularExpression input;
    QRegularExpression heldInput;
    QRegularExpression clock;
    std::vector<std::pair<QRegularExpression, double>> clockUnits;
    QRegularExpression chance;
    QRegularExpression rightHandSide;

    /// The number of components of a type such as `vec3`; 0 if it is no vector.
    [[nodiscard]] int dimensionOf(const QString& type) const;
    /// Whether vectors have a method of this name.
    [[nodiscard]] bool isOfVector(const QString& name) const;
    /// The last word of a path, as the first three tables are looked up.
    [[nodiscard]] static QString wordOf(const QString& path);
};

const Library& library();

} // namespace driftlab::code
