#pragma once

#include "app/export/export_job.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace driftlab {

/// Asks what to export, in which format and how large.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(QWidget& window, ExportRequest shown);

    /// Without a path.
    [[nodiscard]] ExportRequest request() const;
    [[nodiscard]] Format format() const;
    [[nodiscard]] bool isForClipboard() const { return isForClipboard_; }

private:
    void listParts();
    void fitToFormat();

    ExportRequest shown_;
    std::vector<Part> parts_;
    bool isForClipboard_ = false;
    QFormLayout* form_;
    QComboBox* part_;
    QComboBox* format_;
    QComboBox* size_;
    QSpinBox* first_;
    QSpinBox* last_;
    QLabel* note_;
    QPushButton* copy_ = nullptr;
};

} // namespace driftlab
