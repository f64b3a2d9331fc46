#pragma once

#include "app/editing/code_edit.h"
#include "app/editing/document.h"

class QLabel;

namespace driftlab {

/// The acceleration and potential of a typed system. Enter applies both; a new name becomes a parameter.
class ForceEditor : public QWidget {
    Q_OBJECT

public:
    explicit ForceEditor(Document& document);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void fitBoxes();
    void showFormulas();
    bool apply();
    void showStatus(const QString& words);

    Document& document_;
    CodeEdit* acceleration_;
    CodeEdit* potential_;
    QLabel* status_;
    QStringList shown_; ///< The scene's formulas when the boxes were last filled.
};

} // namespace driftlab
