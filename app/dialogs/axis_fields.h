#pragma once

#include "core/base/extent.h"

#include <QWidget>

class QLineEdit;

namespace driftlab {

/// The two limits of an axis, as numbers or arithmetic. One that is left empty is automatic, and given as
/// infinite.
class AxisFields : public QWidget {
    Q_OBJECT

public:
    /// `limits` are shown times `unit`, which is 100 for percentages.
    AxisFields(const QString& name, const std::optional<Extent>& limits, double unit = 1);

    /// Throws InputError.
    [[nodiscard]] std::optional<Extent> limits() const;

Q_SIGNALS:
    void edited();

private:
    QLineEdit* least_;
    QLineEdit* most_;
    double unit_;
};

} // namespace driftlab
