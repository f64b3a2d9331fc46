#include "core/lesson/lesson.h"

#include "core/base/words.h"
#include "core/io/scene_reader.h"
#include "core/io/scene_writer.h"
#include "core/lesson/lesson_text.h"
#include "core/rule/printer.h"

namespace driftlab {
namespace {

std::vector<Expression> blankFormulas(const Beat& beat) {
    std::vector<Expression> formulas;
    for (const QString& text : beat.texts()) {
        for (const Blank& blank : blanksIn(text)) {
            if (blank.formula) {
                formulas.push_back(*blank.formula);
            }
        }
    }
    return formulas;
}

} // namespace

double Beat::playingSpeed() const {
    const double seconds =
        static_cast<double>(bookmark.cursor.frame - from) / bookmark.experiment->scene().framesPerSecond;
    return speed.value_or(std::exp2(std::ceil(std::log2(std::max(1.0, seconds / 10)))));
}

QStringList Beat::texts() const {
    QStringList all{text, question, result};
    for (const Answer& answer : answers) {
        all << answer.text << answer.feedback;
    }
    all.removeAll(QString());
    return all;
}

QStringList Beat::names() const {
    QStringList all;
    std::ranges::for_each(blankFormulas(*this), [&](const Expression& formula) { all << formula.names(); });
    std::ranges::for_each(checks, [&](const Expression& check) { all << check.names(); });
    std::ranges::for_each(answers, [&](const Answer& answer) { all << answer.rightIf.names(); });
    return all;
}

QStringList Beat::faults(const Measurements& measurements) const {
    QStringList found;
    for (const Expression& check : checks) {
        if (!measurements.holds(check)) {
            found << Tr::tr("%1 is false: %2").arg(print(check), measurements.listFor(check));
        }
    }
    for (const Expression& formula : blankFormulas(*this)) {
        if (!measurements.covers(formula) || !std::isfinite(measurements.valueOf(formula))) {
            found << Tr::tr("%1 has no value").arg(print(formula));
        }
    }
    const auto right = std::ranges::count_if(
        answers, [&](const Answer& answer) { return measurements.holds(answer.rightIf); });
    if (!answers.empty() && right != 1) {
        found << Tr::tr("%1 of the answers are right, where one should be").arg(right);
    }
    return found;
}

Lesson withBeat(const Lesson& lesson, const QString& text, const Bookmark& bookmark) {
    QString source = lesson.source.isEmpty() ? tomlEntry("format", QString::number(sceneFormat)) +
                                                   tomlEntry("title", tomlString(lesson.title))
                                             : lesson.source;
    source += "\n[[beat]]\n" + tomlEntry("text", tomlString(text)) + writeBookmark(bookmark, "beat.scene");
    return readLesson(source, lesson.title);
}

} // namespace driftlab
