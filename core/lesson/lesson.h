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

/// One step of a lesson. Its texts are Markdown with blanks (lesson_text.h), as the file has them.
struct Beat {
    /// What a click does on the way from its first frame to its last: play all of it, or take one frame or
    /// one line.
    enum class Advance : std::uint8_t { Play, Frame, Line };

    QString text;     ///< Shown from the start.
    QString question; ///< Asked before the run, or empty.
    std::vector<Answer> answers;
    QString result; ///< Shown once the run has paused.
    std::vector<Expression> checks;

    qint64 from = 0;   ///< The frame at which the run starts,
    Bookmark bookmark; ///< and where it pauses.
    std::optional<double> speed;
    Advance advance = Advance::Play;

    /// Its own speed, or the power of two at which the run takes at most ten seconds.
    [[nodiscard]] double playingSpeed() const;
    [[nodiscard]] QStringList texts() const;
    /// Every name that its formulas read.
    [[nodiscard]] QStringList names() const;
    /// What is untrue of it, given a run: a check that fails, a blank with no number, or not one right
    /// answer.
    [[nodiscard]] QStringList faults(const Measurements& measurements) const;
};

struct Lesson {
    QString source; ///< The text of its file.
    QString title;
    std::vector<Beat> beats;
    std::size_t cover = 0; ///< The beat that its thumbnail shows.
};

/// Whether a TOML file is a lesson, and not a scene. These throw InputError.
bool isLesson(const TextFile& file);
Lesson readLesson(const QString& text, const QString& fileName);
Lesson loadLesson(const QString& path);

/// A lesson with one more beat at its end; the rest of its file stays as it was typed. Braces in `text` are
/// blanks, as in a file. Without a source, it is a new one of its title.
Lesson withBeat(const Lesson& lesson, const QString& text, const Bookmark& bookmark);

} // namespace driftlab
