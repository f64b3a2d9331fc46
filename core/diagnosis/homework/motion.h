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
        std::map<QString, QString> ratios;     ///< What a parameter stands for, such as `k/mass` for `k`.
    };

    /// One way in which a program turns a body back at a floor.
    struct Bounce {
        QString says;
        /// They end each step, unless `STEP` stands among them for the method's own lines. `X` and `V` are
        /// the components across the floor, `side` is 1 or −1, and `floor` and `bounce` are fitted.
        QString lines;
        std::vector<Expression> floorRange; ///< Two formulas in an Impact's values.
    };

    QString id;
    qint64 rank = 0;
    std::vector<Form> forms;
    std::vector<Bounce> bounces;
};

const std::vector<Motion>& motions();

} // namespace driftlab
