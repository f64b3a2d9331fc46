#pragma once

#include "app/export/export_job.h"
#include "app/workbench/settings.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace driftlab {

class AxisFields;
class ExportPreview;

/// Asks what to export, in which format and how large, and shows what that gives.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// It starts with the `last` choices, and puts its own there when it is accepted.
    ExportDialog(QWidget& window, DeviceSource& devices, ExportRequest shown, ExportChoices& last);

    /// Without a path. Throws InputError, unless the dialog was accepted.
    [[nodiscard]] ExportRequest request() const;
    [[nodiscard]] Format format() const;
    [[nodiscard]] bool isForClipboard() const { return isForClipboard_; }

    void accept() override;

private:
    void listParts();
    void addAxes();
    void layOut();
    void listSizes();
    [[nodiscard]] FigureStyle chosenStyle() const;
    [[nodiscard]] QString& sizeText();
    [[nodiscard]] bool showsChart(const QString& id) const;
    void takeAxes(ExportRequest& request) const;
    [[nodiscard]] QString formatNote() const;
    void refresh();

    ExportRequest shown_;
    ExportChoices& last_;
    ExportChoices choices_;
    std::vector<Part> parts_;
    bool isForClipboard_ = false;
    QFormLayout* form_;
    QComboBox* part_;
    QComboBox* format_;
    QComboBox* style_;
    QComboBox* size_;
    QSpinBox* first_;
    QSpinBox* lastFrame_;
    AxisFields* times_ = nullptr;
    std::map<QString, AxisFields*> values_; ///< By the id of a chart.
    QLabel* note_;
    ExportPreview* preview_;
    QPushButton* save_ = nullptr;
    QPushButton* copy_ = nullptr;
};

} // namespace driftlab
