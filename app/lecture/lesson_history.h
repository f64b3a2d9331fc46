#pragma once

#include "app/lecture/lesson_player.h"

#include <QElapsedTimer>

namespace driftlab {

/// Edits the open lesson, in the undo history of the scene. An edit that cannot be made emits `refused`.
class LessonHistory : public QObject {
    Q_OBJECT

public:
    LessonHistory(Document& document, LessonPlayer& player) : document_(document), player_(player) {}

    /// What the window shows becomes a beat after the present one, or the first of a new lesson.
    void addBeat();
    /// The rest need an open lesson, and work on its present beat.
    void copyBeat();
    void moveBeat(std::size_t to);
    void removeBeat();
    /// With `isShared`, the other beats of its scene get the new scene too.
    void takeView(bool isShared);
    void setSpeed(std::optional<double> speed);
    /// Of a pane's rule, counted from 1. Its other marks stay.
    void markLines(std::size_t pane, const std::vector<int>& lines);
    void setStart(qint64 from);
    void setTitle(const QString& title);
    void setWords(const BeatWords& words);
    /// Until this, those last three are undone as one.
    void endTyping() { typing_ = 0; }

Q_SIGNALS:
    void refused(const QString& reason);

private:
    class Edit;
    using State = LessonPlayer::State;

    void edit(const QString& description, const std::function<void(State&)>& change, int gesture = -1);
    int typing();

    Document& document_;
    LessonPlayer& player_;
    QElapsedTimer sinceTyped_;
    int typing_ = 0; ///< The gesture of the field that is being typed in; 0 for none.
};

} // namespace driftlab
