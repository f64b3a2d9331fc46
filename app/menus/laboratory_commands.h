#pragma once

#include "app/workbench/workbench.h"

#include <QMenu>

namespace driftlab {

/// The commands of swarms, the fountain and the clock laboratory.
class LaboratoryCommands : public QObject {
    Q_OBJECT

public:
    LaboratoryCommands(QMenu& menu, QWidget& window, Workbench& workbench);

    /// Pauses just after one huge step, with the camera drawn back to show what it did; or takes that step
    /// away.
    void toggleHugeStep();

Q_SIGNALS:
    void reported(const QString& message);

private:
    Workbench& workbench_;
};

} // namespace driftlab
