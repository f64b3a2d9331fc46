#pragma once

#include "app/lecture/lesson_audit.h"
#include "app/lecture/lesson_history.h"

#include <QWidget>

class QAbstractButton;
class QBoxLayout;
class QComboBox;
class QLabel;
class QSpinBox;

namespace driftlab {

class BeatForm;
class BeatList;
class BlankList;
class WordsField;

/// Edits the open lesson, beside the view of its present beat.
class LessonEditor : public QWidget {
    Q_OBJECT

public:
    LessonEditor(LessonPlayer& player, LessonHistory& history, DeviceSource& devices);

    void focusWords();
    [[nodiscard]] QSize sizeHint() const override;

Q_SIGNALS:
    void doneRequested();

protected:
    bool event(QEvent* event) override;

private:
    QAbstractButton* addButton(QBoxLayout& row, const QString& text, const QString& tip,
                               const std::function<void()>& run);
    QBoxLayout* makeBeatButtons();
    QBoxLayout* makeViewButtons();
    QWidget* makeSpeedChoice();
    void offerMarks();
    void refresh();
    void showButtons();
    void showMessage(const QString& message);

    LessonPlayer& player_;
    LessonHistory& history_;
    DeviceSource& devices_;
    std::unique_ptr<LessonAudit> audit_; ///< Only while it is shown.
    QString audited_;                    ///< The text of the lesson that the audit has.
    WordsField* title_;
    BeatList* beats_;
    QSpinBox* from_;
    QLabel* to_;
    BeatForm* form_;
    QLabel* message_;
    BlankList* blanks_;
    QComboBox* speed_ = nullptr;
    QAbstractButton* remove_ = nullptr;
    QAbstractButton* up_ = nullptr;
    QAbstractButton* down_ = nullptr;
    QAbstractButton* take_ = nullptr;
    QAbstractButton* share_ = nullptr;
    std::optional<std::size_t> shownBeat_;
};

} // namespace driftlab
