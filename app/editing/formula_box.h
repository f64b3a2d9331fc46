#pragma once

#include "app/editing/code_edit.h"

#include <QLabel>

namespace driftlab {

/// A box for one formula, which grows with its text. Under it stand what is wrong with it, and while it is
/// typed in, the functions that there are.
class FormulaBox : public QWidget {
    Q_OBJECT

public:
    explicit FormulaBox(const QString& name);

    [[nodiscard]] CodeEdit& text() const { return *text_; }
    [[nodiscard]] QString formula() const { return text_->toPlainText(); }
    /// It does not count as typing, and takes any mistake away.
    void setFormula(const QString& formula);

    /// Enter then starts a new line.
    void setMultiLine(bool isMultiLine) { isMultiLine_ = isMultiLine; }
    void showMistake(const QString& words, std::optional<SourceSpan> span);
    /// In place of a mistake. It may be empty.
    void showNote(const QString& words);
    [[nodiscard]] bool isWrong() const { return isWrong_; }

Q_SIGNALS:
    void typed();
    void statusShown(QWidget* status);
    /// By Enter while nothing is wrong, and by Escape.
    void finished();
    void abandoned();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void fit();

    CodeEdit* text_;
    QLabel* status_;
    QLabel* functions_;
    bool isWrong_ = false;
    bool isFilling_ = false;
    bool isMultiLine_ = false;
};

} // namespace driftlab
