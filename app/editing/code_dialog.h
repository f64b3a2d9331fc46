#pragma once

#include "app/editing/document.h"
#include "core/diagnosis/code/code_diagnosis.h"

#include <QDialog>
#include <QFutureWatcher>
#include <QTimer>

class QComboBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace driftlab {

class AdviceLabel;
class CodeEdit;

/// Shows the user's own update code beside the rule that it becomes, with what each name was taken to be and
/// a diagnosis. Without a language, it goes by the text. It deletes itself when it closes.
class CodeDialog : public QDialog {
    Q_OBJECT

public:
    CodeDialog(QWidget& window, Document& document, std::size_t pane, const QString& code,
               const code::Language* language = nullptr);

    /// Whether what it shows is about the code as it stands.
    [[nodiscard]] bool isReady() const { return !pause_.isActive() && !isWaiting_; }

private:
    void layOut();
    void diagnose();
    void showDiagnosis();
    void showNames();
    void showCard();
    void run();

    Document& document_;
    std::size_t pane_;
    CodeEdit* code_;
    QComboBox* language_;
    CodeEdit* rule_;
    QTreeWidget* names_;
    QTreeWidget* card_;
    QLabel* headline_;
    AdviceLabel* advice_;
    QPushButton* run_ = nullptr;
    QTimer pause_;
    QFutureWatcher<CodeDiagnosis> watcher_;
    code::NameRoles chosen_;
    QString diagnosed_; ///< The text that the diagnosis is of.
    CodeDiagnosis diagnosis_;
    bool isWaiting_ = false;
};

} // namespace driftlab
