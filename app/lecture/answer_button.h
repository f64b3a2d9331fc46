#pragma once

#include <QAbstractButton>

namespace driftlab {

/// One answer to a question, with the number of the key that gives it.
class AnswerButton : public QAbstractButton {
    Q_OBJECT

public:
    AnswerButton(int number, QWidget* parent);

    /// Returns the height that it needs.
    int setWords(const QString& markdown, const QFont& font, int width);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int number_;
    QString markdown_;
};

} // namespace driftlab
