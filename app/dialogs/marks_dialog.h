#pragma once

#include "app/workbench/workbench.h"
#include "core/diagnosis/homework/marking_analysis.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace driftlab {

/// A class's tables against the open scene, a row for each. Choosing a row lays that table over the panes.
class MarksDialog : public QDialog {
    Q_OBJECT

public:
    /// The names are shown as they lie below `folder`.
    MarksDialog(QWidget& window, Workbench& workbench, const QStringList& paths, const QString& folder);

    [[nodiscard]] bool isReady() const { return marking_.isReady(); }

Q_SIGNALS:
    void saveRequested(const QByteArray& csv);

private:
    void showMarks();
    /// Such as "Against “orbit.toml” (Orbit, frames of 0.01). Accepted: Verlet."
    [[nodiscard]] QString assignmentText() const;

    Workbench& workbench_;
    MarkingAnalysis marking_;
    QLabel* summary_;
    QTreeWidget* rows_;
    QPushButton* save_;
};

} // namespace driftlab
