#pragma once

#include "app/editing/document.h"
#include "app/editing/line_editor.h"

class QLabel;

namespace driftlab {

/// Edits a pane's rule over the foot of its parent. Every text that compiles goes into the scene at once; a
/// wrong one is explained, and the last good one keeps running.
class RuleEditor : public QWidget {
    Q_OBJECT

public:
    RuleEditor(Document& document, std::size_t pane, QWidget* parent);

    /// Opens on the pane's rule, with the caret on one of its statements, which can then be dragged.
    void open(std::size_t statement = 0, double screenY = 0);
    /// How much of the parent it leaves free below. Call it when the parent's size or font has changed.
    void setFoot(int height);

    [[nodiscard]] LineEditor& text() const { return *text_; }

private:
    void fit();
    void apply();
    /// Opens pasted text in the translator if it is a program's and no rule, and returns whether it did.
    bool offerAsCode(const QString& pasted);
    void dismiss();
    void showStatus(const QString& words, bool isMistake);

    Document& document_;
    std::size_t pane_;
    LineEditor* text_;
    QLabel* status_;
    PaneSetup original_;
    QString originalText_;
    QString running_; ///< The source of the pane's rule, as this last left it.
    int foot_ = 0;
    int gesture_ = 0;
    bool isWrong_ = false;
    bool isApplying_ = false;
};

} // namespace driftlab
