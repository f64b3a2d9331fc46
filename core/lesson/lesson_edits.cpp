#include "core/lesson/lesson_edits.h"

#include "core/base/numbers.h"
#include "core/base/toml_table.h"
#include "core/io/scene_reader.h"
#include "core/io/scene_writer.h"

namespace driftlab {
namespace {

TomlPath beatPath(std::size_t index, const QStringList& keys = {}) {
    return TomlPath{"beat", elementKey(static_cast<qsizetype>(index))} + keys;
}

const Scene& sceneIn(const Beat& beat) {
    return beat.bookmark.experiment->scene();
}

QString writeWords(const BeatWords& words) {
    const auto unlessEmpty = [](const QString& key, const QString& text) {
        return text.isEmpty() ? QString() : tomlEntry(key, tomlString(text));
    };
    QString text = unlessEmpty("text", words.text) +
                   (words.answers.empty() ? unlessEmpty("question", words.question)
                                          : tomlEntry("question", tomlString(words.question))) +
                   unlessEmpty("result", words.result) + unlessEmpty("notes", words.notes);
    text += words.checks.isEmpty() ? QString() : tomlEntry("check", tomlStrings(words.checks));
    for (const BeatWords::Answer& answer : words.answers) {
        text += "[[answer]]\n" + tomlEntry("text", tomlString(answer.text)) +
                unlessEmpty("feedback", answer.feedback) + tomlEntry("right_if", tomlString(answer.rightIf));
    }
    return text;
}

/// A lesson's file in the course of a change, with the beats that it is meant to have.
class LessonChange {
public:
    explicit LessonChange(const Lesson& lesson)
        : text(lesson.source), beats(lesson.beats), cover(lesson.cover), before_(lesson),
          scenes_(lesson.scenes) {}

    /// That of a named scene that is the same, or of a new one.
    QString nameFor(const ExperimentPtr& experiment) {
        for (const auto& [name, named] : scenes_) {
            if (named->scene() == experiment->scene()) {
                return name;
            }
        }
        QString name = experiment->system().id;
        for (int number = 2; scenes_.contains(name); ++number) {
            name = experiment->system().id + u'-' + QString::number(number);
        }
        text.assign({"scenes", name}, writeScene(experiment->scene()));
        scenes_[name] = experiment;
        return name;
    }

    void setScene(std::size_t index, const ExperimentPtr& experiment, bool isShared) {
        const Beat old = beats[index];
        const auto shares = [&](const Beat& beat) { return sceneIn(beat) == sceneIn(old); };
        const bool isInPlace = !old.sceneName.isEmpty() &&
                               (isShared || std::ranges::count(beats, old.sceneName, &Beat::sceneName) == 1);
        if (isInPlace) {
            replaceScene(text, {"scenes", old.sceneName}, sceneIn(old), experiment->scene());
            scenes_[old.sceneName] = experiment;
        }
        for (std::size_t i = 0; i < beats.size(); ++i) {
            if (i != index && !(isShared && shares(beats[i]))) {
                continue;
            }
            beats[i].bookmark.experiment = experiment;
            if (beats[i].sceneName.isEmpty() && text.has(beatPath(i, {"scene"}))) {
                replaceScene(text, beatPath(i, {"scene"}), sceneIn(old), experiment->scene());
            } else if (!isInPlace || beats[i].sceneName != old.sceneName) {
                text.remove(beatPath(i, {"scene"}));
                beats[i].sceneName.clear();
            }
        }
    }

    /// Writes only the keys that differ from `old`, unless a default has changed with them.
    Lesson finishWithView(std::size_t index, const Bookmark& old) {
        const Bookmark& view = beats[index].bookmark;
        if (beats[index].advance == Beat::Advance::Line &&
            (view.views.view != View::Step || !view.views.linesWalked)) {
            text.remove(beatPath(index, {"advance"}));
        }
        text.change(beatPath(index), writeView(old.cursor, old.views), writeView(view.cursor, view.views));
        try {
            if (Lesson lesson = finish(); lesson.beats[index].bookmark.views == view.views) {
                return lesson;
            }
        } catch (const InputError&) { // The same error comes again below, unless it was a default's doing.
            text.remove(beatPath(index, {"enlarge"}));
        }
        // A stored camera may hold a zoom, which has become a part of the bounds.
        text.remove(beatPath(index, {"camera"}));
        text.change(beatPath(index), {}, writeView(view.cursor, view.views));
        return finish();
    }

    Lesson finish() {
        for (std::size_t index = 0; index < beats.size(); ++index) {
            keepInherited(index);
        }
        for (const Beat& beat : before_.beats) {
            if (!beat.sceneName.isEmpty() &&
                std::ranges::count(beats, beat.sceneName, &Beat::sceneName) == 0) {
                text.remove({"scenes", beat.sceneName});
            }
        }
        if (text.has({"cover"}) && cover != before_.cover) {
            text.set({"cover"}, QString::number(cover + 1));
        }
        return readDraft(text.text(), before_.title);
    }

    TomlText text;
    std::vector<Beat> beats;
    std::size_t cover;

private:
    /// Writes down whatever the beat would now inherit wrongly.
    void keepInherited(std::size_t index) {
        Beat& beat = beats[index];
        const bool goesOn = index > 0 && sceneIn(beats[index - 1]) == sceneIn(beat);
        if (!text.has(beatPath(index, {"scene"}))) {
            if (goesOn) {
                beat.sceneName = beats[index - 1].sceneName;
            } else {
                beat.sceneName =
                    beat.sceneName.isEmpty() ? nameFor(beat.bookmark.experiment) : beat.sceneName;
                text.set(beatPath(index, {"scene"}), tomlString(beat.sceneName));
            }
        }
        const qint64 paused = goesOn ? beats[index - 1].bookmark.cursor.frame : 0;
        const qint64 frame = beat.bookmark.cursor.frame;
        for (const auto& [key, value, inherited] :
             {std::tuple("frame", frame, paused), {"from", beat.from, paused <= frame ? paused : 0}}) {
            if (value != inherited && !text.has(beatPath(index, {key}))) {
                text.set(beatPath(index, {key}), QString::number(value));
            }
        }
    }

    const Lesson& before_;
    std::map<QString, ExperimentPtr> scenes_;
};

} // namespace

Lesson withTitle(const Lesson& lesson, const QString& title) {
    LessonChange change(lesson);
    change.text.set({"title"}, tomlString(title));
    return change.finish();
}

Lesson withWords(const Lesson& lesson, std::size_t index, const BeatWords& words) {
    LessonChange change(lesson);
    change.text.change(beatPath(index), writeWords(lesson.beats.at(index).words), writeWords(words));
    return change.finish();
}

Lesson withStart(const Lesson& lesson, std::size_t index, qint64 from) {
    LessonChange change(lesson);
    change.beats.at(index).from = from;
    change.text.set(beatPath(index, {"from"}), QString::number(from));
    return change.finish();
}

Lesson withSpeed(const Lesson& lesson, std::size_t index, std::optional<double> speed) {
    LessonChange change(lesson);
    if (speed) {
        change.text.set(beatPath(index, {"speed"}), exactText(*speed));
    } else {
        change.text.remove(beatPath(index, {"speed"}));
    }
    return change.finish();
}

Lesson withView(const Lesson& lesson, std::size_t index, const Bookmark& view, bool isShared) {
    LessonChange change(lesson);
    Beat& beat = change.beats.at(index);
    if (view.experiment->scene() != sceneIn(beat)) {
        change.setScene(index, view.experiment, isShared);
    }
    beat.bookmark = view;
    if (beat.from > view.cursor.frame) {
        beat.from = 0;
        change.text.remove(beatPath(index, {"from"}));
    }
    return change.finishWithView(index, lesson.beats[index].bookmark);
}

Lesson withNewBeat(const Lesson& lesson, std::size_t index, const Bookmark& view) {
    Q_ASSERT(index <= lesson.beats.size());
    LessonChange change(lesson);
    Beat beat{.bookmark = view};
    if (lesson.beats.empty()) {
        change.text = TomlText(tomlEntry("format", QString::number(sceneFormat)) +
                               tomlEntry("title", tomlString(lesson.title)));
        change.nameFor(view.experiment);
        change.text = TomlText(change.text.text() + "\n[[beat]]\n");
    } else {
        change.text.insert({"beat"}, static_cast<qsizetype>(index), {});
        change.cover += index <= lesson.cover ? 1 : 0;
    }
    if (index > 0 && sceneIn(lesson.beats[index - 1]) == sceneIn(beat) &&
        lesson.beats[index - 1].bookmark.cursor.frame <= view.cursor.frame) {
        beat.from = lesson.beats[index - 1].bookmark.cursor.frame;
    }
    change.beats.insert(change.beats.begin() + static_cast<std::ptrdiff_t>(index), beat);
    return change.finishWithView(
        index, {view.experiment, {-1}, readViews(TomlTable::parse({}, {}), *view.experiment)});
}

Lesson withCopiedBeat(const Lesson& lesson, std::size_t index) {
    LessonChange change(lesson);
    const auto place = static_cast<qsizetype>(index);
    change.text.copy({"beat"}, place, place + 1);
    change.beats.insert(change.beats.begin() + place, lesson.beats.at(index));
    change.cover += index < lesson.cover ? 1 : 0;
    return change.finish();
}

Lesson withMovedBeat(const Lesson& lesson, std::size_t from, std::size_t to) {
    Q_ASSERT(from < lesson.beats.size() && to < lesson.beats.size());
    LessonChange change(lesson);
    change.text.move({"beat"}, static_cast<qsizetype>(from), static_cast<qsizetype>(to));
    change.beats.erase(change.beats.begin() + static_cast<std::ptrdiff_t>(from));
    change.beats.insert(change.beats.begin() + static_cast<std::ptrdiff_t>(to), lesson.beats[from]);
    const std::size_t without = lesson.cover - (from < lesson.cover ? 1 : 0);
    change.cover = lesson.cover == from ? to : without + (to <= without ? 1 : 0);
    return change.finish();
}

Lesson withoutBeat(const Lesson& lesson, std::size_t index) {
    Q_ASSERT(index < lesson.beats.size() && lesson.beats.size() > 1);
    LessonChange change(lesson);
    change.text.remove(beatPath(index));
    change.beats.erase(change.beats.begin() + static_cast<std::ptrdiff_t>(index));
    change.cover -= index <= lesson.cover && lesson.cover > 0 ? 1 : 0;
    return change.finish();
}

std::size_t beatsSharingScene(const Lesson& lesson, std::size_t index) {
    return std::ranges::count(lesson.beats, sceneIn(lesson.beats.at(index)), sceneIn);
}

} // namespace driftlab
