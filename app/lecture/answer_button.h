#pragma once

#include "app/lecture/beat_page.h"

#include <QAbstractButton>

namespace driftlab {

/// One answer to a question, with the number of the key that gives it.
class AnswerButton : public QAbstractButton {
    Q_OBJECT

public:
    AnswerButton(int number, QWidget* parent);

    static int heightFor(const QString& markdown, const QFont& font, int width);
    /// One that is judged has a tick or a cross in place of its number.
    void setWords(const QString& markdown, const QFont& font, BeatPage::Verdict verdict, bool isChosen);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int number_;
    QString markdown_;
    BeatPage::Verdict verdict_ = BeatPage::Verdict::Open;
    bool isChosen_ = false;
};

} // namespace driftlab
