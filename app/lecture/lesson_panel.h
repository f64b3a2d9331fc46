#pragma once

#include "app/lecture/answer_button.h"
#include "app/lecture/beat_page.h"
#include "app/lecture/lesson_player.h"

class QPushButton;
class QTextEdit;
class QToolButton;

namespace driftlab {

/// The words of the present beat and its answers: a column beside the panes, or when presenting, a band under
/// them.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    /// A preview is a band with all of a beat's words, beside the editor.
    enum class Form : std::uint8_t { Column, Band, Preview };

    LessonPanel(LessonPlayer& player, QWidget* parent);

    void setForm(Form form);
    /// What it shows, as Markdown.
    [[nodiscard]] QString words() const;
    /// Whether all of that is in view without scrolling.
    [[nodiscard]] bool fits() const { return fits_; }

    /// As a band, the height that the present beat needs at its fullest, in a window of this size.
    void fitBandTo(QSize window);
    [[nodiscard]] QSize sizeHint() const override;

Q_SIGNALS:
    void closeRequested();
    void whatIfRequested();
    void editRequested();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] bool isBand() const { return form_ != Form::Column; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] BeatPage page() const;
    [[nodiscard]] QString compact(QString words, const BeatPage& page) const;
    [[nodiscard]] QString nextText() const;
    void refresh();
    /// It takes its part of an area, and returns the rest.
    QRect placeButtons(QRect area);

    /// Where the parts of a page go, from the top left of an area of some width.
    struct Places {
        QRect above;
        std::vector<QRect> answers;
        QRect below;
    };

    [[nodiscard]] Places placesOf(const BeatPage& page, const QFont& font, int width) const;
    void placeWords(const QRect& area);

    LessonPlayer& player_;
    Form form_ = Form::Column;
    bool fits_ = true;
    QRect heading_;
    int bandHeight_ = 0;
    QString bandBasis_; ///< What that was worked out for.
    QTextEdit* above_;
    QTextEdit* below_ = nullptr;
    std::array<AnswerButton*, maxAnswers> answers_{};
    QPushButton* whatIf_ = nullptr;
    QPushButton* edit_ = nullptr;
    QPushButton* back_ = nullptr;
    QPushButton* next_ = nullptr;
    QToolButton* close_ = nullptr;
};

} // namespace driftlab
