#pragma once

#include <QPlainTextEdit>

namespace driftlab {

/// A box for some of a lesson's words, which grows with them. It leaves undo to the window.
class WordsField : public QPlainTextEdit {
    Q_OBJECT

public:
    /// In one of a single line, Enter goes to the next field.
    WordsField(const QString& name, const QString& hint, int leastLines);

    [[nodiscard]] QString words() const { return toPlainText().trimmed(); }
    /// Leaves the caret alone if it has these words already.
    void showWords(const QString& words);
    void setMistaken(bool isMistaken);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

    static QList<QKeySequence> blankKeys();

Q_SIGNALS:
    void typed();
    void entered();
    /// One of `blankKeys` was pressed.
    void blankRequested();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fit();

    int leastLines_;
    int lines_ = 1;
    bool isShowing_ = false;
};

} // namespace driftlab
