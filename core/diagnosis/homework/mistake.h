#pragma once

#include "core/numerics/method.h"

namespace driftlab {

/// A known way to get a stock method wrong, read from resources/mistakes/<id>.toml.
struct Mistake {
    /// A number in the wrong lines, which is fitted to the data.
    struct Constant {
        QString name;
        double least = 0;
        double most = 0; ///< Also where the fit starts.
    };

    /// The mistake as it is made in one method.
    struct Form {
        QString method;
        QString rule;
        QString start;        ///< Lines that run once, before the first row is written; or empty.
        QString acceleration; ///< A formula in the true one, `a`; or empty.

        // These texts may hold formulas in braces.
        QString says;
        QString wrongLines;
        QString rightLines;
    };

    QString id; ///< The name of the cause.
    qint64 rank = 0;
    std::vector<Constant> constants;
    std::vector<Form> forms;
};

const std::vector<Mistake>& mistakes();

/// The system as a program with that mistake has it.
Dynamics mistaken(Dynamics dynamics, const Mistake& mistake, const Mistake::Form& form);

/// Works out each formula in braces from `values`. `{acceleration}` is the system's.
QString fillIn(const QString& text, const std::map<QString, double>& values, const Dynamics& dynamics);

} // namespace driftlab
