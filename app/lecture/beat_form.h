#pragma once

#include "core/lesson/lesson.h"

#include <QTabWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace driftlab {

class WordsField;

/// The fields for a beat's words, question and checks, with each formula marked true or false.
class BeatForm : public QTabWidget {
    Q_OBJECT

public:
    BeatForm();

    /// Fields keep their carets, and unless it `isAnother`, answers that have no question yet.
    void showBeat(const Beat& beat, bool isAnother);
    void showVerdicts(const Beat& beat, const Measurements& measurements);
    [[nodiscard]] BeatWords words() const;
    /// At the caret of the field that was last used: as a blank in a text, and as a name in a formula.
    void insert(const QString& name, const QString& style);
    void focusWords();

Q_SIGNALS:
    void typed();
    /// The keyboard went to a field, which may be of an answer.
    void entered(std::optional<std::size_t> answer);
    void blankRequested();

protected:
    bool focusNextPrevChild(bool isNext) override;

private:
    struct AnswerFields {
        QWidget* box = nullptr;
        WordsField* text = nullptr;
        WordsField* feedback = nullptr;
        WordsField* rightIf = nullptr;
        QLabel* verdict = nullptr;
        QWidget* remove = nullptr;
        QCheckBox* tick = nullptr;
    };

    WordsField* addField(const QString& key, const QString& name, const QString& hint, int lines,
                         std::optional<std::size_t> answer = {});
    void addPage(const QString& title, const QList<QWidget*>& parts);
    QWidget* makeAnswer(std::size_t index);
    void showAnswers(const std::vector<BeatWords::Answer>& answers);
    void removeAnswer(std::size_t index);
    /// Makes it right whatever the run does, and the others wrong.
    void tickAnswer(std::size_t index);
    [[nodiscard]] std::vector<BeatWords::Answer> answers() const;

    std::map<QString, WordsField*> fields_; ///< By the keys of WordMistake.
    std::array<AnswerFields, maxAnswers> answers_;
    std::size_t answerCount_ = 2;
    QPushButton* addAnswer_;
    QPushButton* removeQuestion_;
    QLabel* verdicts_;
    WordsField* last_ = nullptr;
};

} // namespace driftlab
