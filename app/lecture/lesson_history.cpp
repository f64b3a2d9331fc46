#include "app/lecture/lesson_history.h"

#include "core/base/words.h"
#include "core/lesson/lesson_edits.h"

namespace driftlab {
namespace {

constexpr int typingBreak = 2000; ///< In milliseconds.

Bookmark viewIn(const LessonPlayer::State& state) {
    return {state.scene.shown, state.cursor, state.views};
}

void turnToBeat(LessonPlayer::State& state, std::size_t index) {
    const auto& [experiment, cursor, views] = state.lesson.beats.at(index).bookmark;
    state.index = index;
    state.scene = {experiment, experiment};
    state.cursor = cursor;
    state.views = views;
}

} // namespace

class LessonHistory::Edit : public QUndoCommand {
public:
    Edit(LessonPlayer& player, const QString& description, State after, int gesture)
        : QUndoCommand(description), player_(player), generation_(player.generation()), gesture_(gesture),
          before_(light(player.state())), after_(std::move(after)) {}

    void undo() override { show(before_); }
    void redo() override {
        show(after_);
        after_ = light(after_);
    }
    [[nodiscard]] int id() const override { return gesture_; }
    bool mergeWith(const QUndoCommand* later) override {
        after_ = static_cast<const Edit*>(later)->after_;
        setObsolete(after_.lesson.source == before_.lesson.source);
        return true;
    }

private:
    /// A thousand compiled lessons would take much memory, so the history keeps their text.
    static State light(State state) {
        state.lesson = {state.lesson.source};
        return state;
    }

    void show(State state) {
        if (generation_ != player_.generation()) {
            setObsolete(true);
            return;
        }
        if (state.lesson.beats.empty() && !state.lesson.source.isEmpty()) {
            state.lesson = readDraft(state.lesson.source, {});
        }
        player_.restore(state);
    }

    LessonPlayer& player_;
    int generation_;
    int gesture_;
    State before_;
    State after_;
};

void LessonHistory::edit(const QString& description, const std::function<void(State&)>& change, int gesture) {
    State state = player_.state();
    try {
        change(state);
    } catch (const InputError& error) {
        Q_EMIT refused(error.message());
        return;
    }
    if (state.lesson.source != player_.lesson().source) {
        document_.undoStack().push(new Edit(player_, description, std::move(state), gesture));
    }
}

int LessonHistory::typing() {
    // A pause ends a stretch of typing, and so does saving.
    if (typing_ == 0 || sinceTyped_.hasExpired(typingBreak) || !player_.isModified()) {
        typing_ = document_.beginGesture();
        document_.endGesture();
    }
    sinceTyped_.start();
    return typing_;
}

void LessonHistory::addBeat() {
    if (!player_.isOpen()) {
        player_.close();
    }
    edit(Tr::tr("Add a beat"), [](State& state) {
        const bool isFirst = state.lesson.beats.empty();
        const std::size_t index = isFirst ? 0 : state.index + 1;
        state.lesson =
            withNewBeat(isFirst ? Lesson{.title = Tr::tr("My lesson")} : state.lesson, index, viewIn(state));
        turnToBeat(state, index);
    });
}

void LessonHistory::copyBeat() {
    edit(Tr::tr("Duplicate the beat"), [](State& state) {
        state.lesson = withCopiedBeat(state.lesson, state.index);
        turnToBeat(state, state.index + 1);
    });
}

void LessonHistory::moveBeat(std::size_t to) {
    edit(Tr::tr("Move the beat"), [to](State& state) {
        state.lesson = withMovedBeat(state.lesson, state.index, to);
        state.index = to;
    });
}

void LessonHistory::removeBeat() {
    edit(Tr::tr("Delete the beat"), [](State& state) {
        state.lesson = withoutBeat(state.lesson, state.index);
        turnToBeat(state, std::min(state.index, state.lesson.beats.size() - 1));
    });
}

void LessonHistory::takeView(bool isShared) {
    edit(Tr::tr("Change the beat's view"), [isShared](State& state) {
        state.lesson = withView(state.lesson, state.index, viewIn(state), isShared);
        turnToBeat(state, state.index);
    });
}

void LessonHistory::setSpeed(std::optional<double> speed) {
    edit(Tr::tr("Edit the lesson"),
         [speed](State& state) { state.lesson = withSpeed(state.lesson, state.index, speed); });
}

void LessonHistory::markLines(std::size_t pane, const std::vector<int>& lines) {
    edit(Tr::tr("Edit the lesson"), [&](State& state) {
        Bookmark view = state.lesson.beats.at(state.index).bookmark;
        std::vector<Mark> marks;
        for (Mark mark : view.views.marks) {
            // A mark of every pane's lines goes on for the others.
            for (std::size_t other = 0; other < view.experiment->panes().size() && !mark.lines.empty();
                 ++other) {
                if (other != pane && mark.isOn(other)) {
                    marks.push_back({.pane = other, .lines = mark.lines, .isAnswer = mark.isAnswer});
                }
            }
            mark.lines.clear();
            if (!mark.points.isEmpty()) {
                marks.push_back(mark);
            }
        }
        if (!lines.empty()) {
            marks.push_back({.pane = pane, .lines = lines});
        }
        view.views.marks = marks;
        state.lesson = withView(state.lesson, state.index, view);
        state.views.marks = marks;
    });
}

void LessonHistory::setStart(qint64 from) {
    edit(
        Tr::tr("Edit the lesson"),
        [from](State& state) { state.lesson = withStart(state.lesson, state.index, from); }, typing());
}

void LessonHistory::setTitle(const QString& title) {
    edit(
        Tr::tr("Edit the lesson"), [&](State& state) { state.lesson = withTitle(state.lesson, title); },
        typing());
}

void LessonHistory::setWords(const BeatWords& words) {
    edit(
        Tr::tr("Edit the lesson"),
        [&](State& state) { state.lesson = withWords(state.lesson, state.index, words); }, typing());
}

} // namespace driftlab
