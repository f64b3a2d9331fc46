#include "core/base/text_file.h"
#include "core/base/words.h"
#include "core/io/scene_reader.h"
#include "core/language/parser.h"
#include "core/lesson/lesson.h"
#include "core/lesson/lesson_text.h"
#include "core/lesson/math_text.h"
#include "core/timeline/player.h"

namespace driftlab {
namespace {

constexpr qsizetype maxTextLength = 4000;
constexpr qsizetype maxChecks = 50;

/// Reads the texts and formulas of a beat, and finds the names that its experiment does not have.
class WordReader {
public:
    WordReader(Beat& beat, bool isDraft)
        : beat_(beat), known_(Measurements::namesFor(*beat.bookmark.experiment)), isDraft_(isDraft) {}

    void read(const TomlTable& table) {
        BeatWords& words = beat_.words;
        beat_.text = text(table, "text", words.text);
        beat_.question = text(table, "question", words.question);
        beat_.result = text(table, "result", words.result);
        beat_.notes = text(table, "notes", words.notes);
        words.checks = table.texts("check").value_or(QStringList());
        if (words.checks.size() > maxChecks) {
            table.fail("check", Tr::tr("there are more than the limit of %1 checks").arg(maxChecks));
        }
        for (const QString& check : words.checks) {
            beat_.checks.push_back(formula(table, "check", check));
        }

        const std::vector<TomlTable> answers = table.tables("answer");
        const bool areEnough = answers.size() >= 2 && answers.size() <= maxAnswers;
        if (isDraft_ && areEnough && beat_.question.isEmpty()) {
            note("question", Tr::tr("the answers have no question"));
        } else if (beat_.question.isEmpty() ? !answers.empty() : !areEnough) {
            table.fail(
                "question",
                Tr::tr(
                    "a `question` goes with from 2 to the limit of %1 answers, each headed [[beat.answer]]")
                    .arg(maxAnswers));
        }
        for (const TomlTable& answer : answers) {
            answer.allowOnly({"text", "feedback", "right_if"});
            BeatWords::Answer& typed = words.answers.emplace_back(
                BeatWords::Answer{answer.requiredText("text"), {}, answer.requiredText("right_if")});
            beat_.answers.push_back({text(answer, "text", typed.text),
                                     text(answer, "feedback", typed.feedback),
                                     formula(answer, "right_if", typed.rightIf)});
        }
    }

private:
    void note(const QString& key, const QString& reason) {
        const std::size_t answer = beat_.words.answers.size();
        beat_.mistakes.push_back({answer > 0 ? key + QString::number(answer) : key, reason});
    }

    void refuse(const TomlTable& table, const QString& key, const QString& reason) {
        isDraft_ ? note(key, reason) : table.fail(key, reason);
    }

    QString text(const TomlTable& table, const QString& key, QString& typed) {
        typed = table.text(key).value_or(QString()).trimmed();
        if (typed.size() > maxTextLength) {
            table.fail(
                key,
                Tr::tr("%1 is longer than the limit of %2 characters").arg(quoted(key)).arg(maxTextLength));
        }
        typed = withBackslashes(typed);
        QString inFormula;
        for (const MathSpan& span : mathIn(typed)) {
            inFormula = inFormula.isEmpty() ? span.mistake : inFormula;
        }
        const QString inBlank = mistakeInBlanks(key, typed);
        if (!inBlank.isEmpty()) {
            refuse(table, key, inFormula.isEmpty() ? inBlank : inFormula);
            return QString(typed).replace(u'$', "\\$").replace(u'{', "{{");
        }
        // Such a text was valid before there were formulas, so it is shown as it stands.
        if (!inFormula.isEmpty()) {
            note(key, inFormula);
        }
        return typed;
    }

    [[nodiscard]] QString mistakeInBlanks(const QString& key, const QString& text) const {
        try {
            for (const Blank& blank : blanksIn(text)) {
                std::ignore = blank.formula ? known_.valueOf(*blank.formula) : 0;
            }
        } catch (const RuleError& error) {
            return quoted(key) + ": " + error.reason();
        } catch (const InputError& error) {
            return error.message();
        }
        return {};
    }

    Expression formula(const TomlTable& table, const QString& key, const QString& source) {
        try {
            Expression formula = parseFormula(source);
            std::ignore = known_.valueOf(formula);
            return formula;
        } catch (const RuleError& error) {
            refuse(table, key, Tr::tr("in %1, %2").arg(quoted(source), error.reason()));
            return parseFormula("0");
        }
    }

    Beat& beat_;
    Measurements known_;
    bool isDraft_;
};

ExperimentPtr sceneOf(const TomlTable& table, const std::map<QString, ExperimentPtr>& scenes,
                      const Beat* before) {
    if (table.hasTable("scene")) {
        return readScene(*table.table("scene"));
    }
    if (!table.has("scene")) {
        if (before == nullptr) {
            table.fail("scene", Tr::tr("the first beat needs a `scene`"));
        }
        return before->bookmark.experiment;
    }
    const QString name = table.requiredText("scene");
    if (!scenes.contains(name)) {
        QStringList names;
        std::ranges::for_each(scenes, [&](const auto& entry) { names << entry.first; });
        table.fail("scene", Tr::tr("the scene %1").arg(unknownWordMessage(name, names)));
    }
    return scenes.at(name);
}

Beat readBeat(const TomlTable& table, const std::map<QString, ExperimentPtr>& scenes, const Beat* before) {
    table.allowOnly(bookmarkKeys() << "text" << "question" << "answer" << "result" << "notes" << "check"
                                   << "from"
                                   << "speed" << "advance");
    const ExperimentPtr experiment = sceneOf(table, scenes, before);
    // In the same scene, a beat goes on from where the last one paused.
    const qint64 paused = before != nullptr && before->bookmark.experiment->scene() == experiment->scene()
                              ? before->bookmark.cursor.frame
                              : 0;
    Beat beat{.bookmark = {experiment, readCursor(table, paused), readViews(table, *experiment)},
              .speed = table.number("speed"),
              .advance = table.choice("advance", {"play", "frame", "line"}, Beat::Advance::Play)};
    if (beat.advance == Beat::Advance::Line &&
        (beat.bookmark.views.view != View::Step || !beat.bookmark.views.linesWalked)) {
        table.fail("advance",
                   Tr::tr("to advance by lines, a beat needs the `line` at which it ends, in the step view"));
    }
    const qint64 frame = beat.bookmark.cursor.frame;
    beat.from = table.wholeNumber("from", 0, frame).value_or(paused <= frame ? paused : 0);
    if (beat.speed && !(*beat.speed >= Player::slowest && *beat.speed <= Player::fastest)) {
        table.fail("speed", Tr::tr("`speed` must be from 1/32 to the limit of 64"));
    }
    if (!table.hasTable("scene")) {
        beat.sceneName = table.has("scene") ? table.requiredText("scene") : before->sceneName;
    }
    return beat;
}

Lesson lessonIn(const QString& text, const QString& fileName, bool isDraft) {
    const TomlTable file = TomlTable::parse(text, fileName);
    checkFormat(file);
    file.allowOnly({"format", "title", "about", "cover", "scenes", "beat"});
    const std::vector<TomlTable> beats = file.tables("beat");
    if (beats.empty() || beats.size() > maxBeats) {
        file.fail("beat",
                  Tr::tr("a lesson has from 1 to the limit of %1 beats, each headed [[beat]]").arg(maxBeats));
    }
    std::map<QString, ExperimentPtr> scenes;
    if (const std::optional<TomlTable> named = file.table("scenes")) {
        if (named->keys().size() > maxBeats) {
            file.fail("scenes", Tr::tr("there are more than the limit of %1 scenes").arg(maxBeats));
        }
        for (const QString& name : named->keys()) {
            scenes[name] = readScene(*named->table(name));
        }
    }
    Lesson lesson{text, file.requiredText("title")};
    std::ignore = file.text("about");
    lesson.cover = file.wholeNumber("cover", 1, std::ssize(beats)).value_or(1) - 1;
    lesson.beats.reserve(beats.size());
    for (const TomlTable& beat : beats) {
        lesson.beats.push_back(readBeat(beat, scenes, lesson.beats.empty() ? nullptr : &lesson.beats.back()));
        WordReader(lesson.beats.back(), isDraft).read(beat);
    }
    lesson.scenes = std::move(scenes);
    return lesson;
}

} // namespace

bool isLesson(const TextFile& file) {
    const TomlTable table = file.parsedBy(TomlTable::parse);
    return table.has("beat") || table.has("scenes");
}

Lesson readLesson(const QString& text, const QString& fileName) {
    return lessonIn(text, fileName, false);
}

Lesson readDraft(const QString& text, const QString& fileName) {
    return lessonIn(text, fileName, true);
}

Lesson loadLesson(const QString& path) {
    return readLesson(readTextFile(path).text, path);
}

} // namespace driftlab
