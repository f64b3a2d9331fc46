#pragma once

#include "core/base/text_file.h"
#include "core/lesson/measurements.h"
#include "core/lesson/views.h"

namespace driftlab {

constexpr int maxBeats = 200;
constexpr int maxAnswers = 4;

struct Answer {
    QString text;
    QString feedback;
    Expression rightIf; ///< The run decides which answer is right.
};

/// All that a teacher types for a beat, mistakes included.
struct BeatWords {
    struct Answer {
        QString text;
        QString feedback;
        QString rightIf;
        bool operator==(const Answer&) const = default;
    };
    QString text;
    QString question;
    std::vector<Answer> answers;
    QString result;
    QString notes;
    QStringList checks;
    bool operator==(const BeatWords&) const = default;
};

/// Something wrong in a beat's words.
struct WordMistake {
    QString key; ///< As in the file. An answer's ends in its number: "feedback2".
    QString reason;
};

/// One step of a lesson. Its texts are Markdown with blanks (lesson_text.h), as the file has them.
struct Beat {
    /// What a click does on the way from its first frame to its last: play all of it, or take one frame or
    /// one line.
    enum class Advance : std::uint8_t { Play, Frame, Line };

    QString text;     ///< Shown from the start.
    QString question; ///< Asked before the run, or empty.
    std::vector<Answer> answers;
    QString result; ///< Shown once the run has paused.
    QString notes;  ///< For the speaker.
    std::vector<Expression> checks;
    BeatWords words;
    std::vector<WordMistake> mistakes;

    QString sceneName; ///< Empty for a scene that is written in a beat.

    qint64 from = 0;   ///< The frame at which the run starts,
    Bookmark bookmark; ///< and where it pauses.
    std::optional<double> speed;
    Advance advance = Advance::Play;

    /// Its own speed, or the power of two at which the run takes at most ten seconds.
    [[nodiscard]] double playingSpeed() const;
    /// Its views with nothing that would give its answer away.
    [[nodiscard]] Views askingViews() const;
    [[nodiscard]] QStringList texts() const;
    /// Whether the measurements of one serve the other.
    [[nodiscard]] bool runsLike(const Beat& other) const;
    /// Every name that its formulas read.
    [[nodiscard]] QStringList names() const;
    /// That not just one answer is right; or empty.
    [[nodiscard]] QString faultOfAnswers(const Measurements& measurements) const;
    /// What is untrue of it, given a run: a check that fails, a blank with no number, or not one right
    /// answer.
    [[nodiscard]] QStringList faults(const Measurements& measurements) const;
};

struct Lesson {
    QString source; ///< The text of its file.
    QString title;
    std::vector<Beat> beats;
    std::map<QString, ExperimentPtr> scenes; ///< Those with names.
    std::size_t cover = 0;                   ///< The beat that its thumbnail shows.
};

/// Whether a TOML file is a lesson, and not a scene. These throw InputError.
bool isLesson(const TextFile& file);
Lesson readLesson(const QString& text, const QString& fileName);
Lesson loadLesson(const QString& path);
/// For an editor: a text with a wrong blank is shown as it was typed, and a wrong check or `right_if` never
/// holds. The beat lists them.
Lesson readDraft(const QString& text, const QString& fileName);
/// The first in its words, with the number of its beat; or empty.
QString firstMistakeIn(const Lesson& lesson);

} // namespace driftlab
