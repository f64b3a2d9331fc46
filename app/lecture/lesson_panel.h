#pragma once

#include "app/lecture/answer_button.h"
#include "app/lecture/lesson_player.h"

class QPushButton;
class QTextEdit;
class QToolButton;

namespace driftlab {

class Markdown;

/// The words of the present beat and its answers: a column beside the panes, or when presenting, a band under
/// them.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    LessonPanel(LessonPlayer& player, QWidget* parent);

    void setBand(bool isBand);
    /// What it shows, as Markdown.
    [[nodiscard]] QString words() const;
    /// Whether all of that is in view without scrolling.
    [[nodiscard]] bool fits() const { return fits_; }

    [[nodiscard]] QSize sizeHint() const override;

Q_SIGNALS:
    void closeRequested();
    void whatIfRequested();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] QString nextText() const;
    void refresh();
    /// These take their part of an area, and return the rest.
    QRect placeButtons(QRect area);
    bool placeWords(const QRect& area, const QFont& font);

    LessonPlayer& player_;
    bool isBand_ = false;
    bool fits_ = true;
    QRect heading_;
    QTextEdit* text_;
    Markdown* markdown_;
    std::array<AnswerButton*, maxAnswers> answers_{};
    QPushButton* whatIf_ = nullptr;
    QPushButton* back_ = nullptr;
    QPushButton* next_ = nullptr;
    QToolButton* close_ = nullptr;
};

} // namespace driftlab
