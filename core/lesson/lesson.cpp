#include "core/lesson/lesson.h"

#include "core/analysis/chart_kind.h"
#include "core/base/words.h"
#include "core/language/printer.h"
#include "core/lesson/lesson_text.h"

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

Views Beat::askingViews() const {
    Views views = bookmark.views;
    views.showsTheory = false;
    std::erase_if(views.marks, [](const Mark& mark) { return mark.isAnswer; });
    views.view = views.hasScenery() || views.view == View::Step ? views.view : View::Motion;
    const std::size_t walked =
        advance == Advance::Line ? 0 : std::max<std::size_t>(views.linesWalked.value_or(0), 1) - 1;
    views.linesWalked = views.view == View::Step ? std::optional(walked) : std::nullopt;
    if (views.shelf == Shelf::Convergence || views.shelf == Shelf::Reports) {
        views.shelf = Shelf::None;
        views.charts = openingCharts(*bookmark.experiment);
        views.enlarged = {};
    }
    return views;
}

QStringList Beat::texts() const {
    QStringList all{text, question, result, notes};
    for (const Answer& answer : answers) {
        all << answer.text << answer.feedback;
    }
    all.removeAll(QString());
    return all;
}

bool Beat::runsLike(const Beat& other) const {
    const auto isAnalysed = [](const Beat& beat) {
        return std::ranges::any_of(beat.names(), Measurements::isAnalysed);
    };
    return from == other.from && bookmark.cursor == other.bookmark.cursor &&
           bookmark.experiment->scene() == other.bookmark.experiment->scene() &&
           isAnalysed(*this) == isAnalysed(other);
}

QStringList Beat::names() const {
    QStringList all;
    std::ranges::for_each(blankFormulas(*this), [&](const Expression& formula) { all << formula.names(); });
    std::ranges::for_each(checks, [&](const Expression& check) { all << check.names(); });
    std::ranges::for_each(answers, [&](const Answer& answer) { all << answer.rightIf.names(); });
    return all;
}

QString Beat::faultOfAnswers(const Measurements& measurements) const {
    const auto right = std::ranges::count_if(
        answers, [&](const Answer& answer) { return measurements.holds(answer.rightIf); });
    return answers.empty() || right == 1
               ? QString()
               : Tr::tr("%1 of the answers are right, where one should be").arg(right);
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
    if (const QString fault = faultOfAnswers(measurements); !fault.isEmpty()) {
        found << fault;
    }
    return found;
}

QString firstMistakeIn(const Lesson& lesson) {
    const auto beat =
        std::ranges::find_if(lesson.beats, [](const Beat& each) { return !each.mistakes.empty(); });
    return beat == lesson.beats.end()
               ? QString()
               : Tr::tr("Beat %1 has a mistake: %2")
                     .arg(QString::number(beat - lesson.beats.begin() + 1), beat->mistakes.front().reason);
}

} // namespace driftlab
