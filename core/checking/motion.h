#pragma once

#include "core/scene/scene.h"
#include "core/systems/system.h"

namespace driftlab {

/// A kind of motion that is recognised in a table without a scene, read from resources/motions/<id>.toml.
struct Motion {
    struct Form {
        QString name; ///< With its article: "a spring".
        QString assumes;
        bool isRare = false; ///< A commoner one is preferred.
        std::vector<double> dimensions;
        SystemSetup setup;
        std::map<QString, Parameter::Allowed> fitted;
        std::map<QString, Expression> guesses; ///< Formulas in the mean of the states.
    };

    QString id;
    qint64 rank = 0;
    std::vector<Form> forms;
};

const std::vector<Motion>& motions();

} // namespace driftlab
