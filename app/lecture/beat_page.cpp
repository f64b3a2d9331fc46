#include "app/lecture/beat_page.h"

#include "core/base/words.h"
#include "core/lesson/lesson_text.h"

#include <algorithm>

namespace driftlab {

BeatPage::BeatPage(const Beat& beat, const Measurements& measurements, bool isDone,
                   std::optional<std::size_t> chosen) {
    const auto filled = [&](const QString& text) { return filledIn(text, measurements); };
    const auto joined = [](QStringList parts, const QString& gap) {
        parts.removeAll(QString());
        return parts.join(gap);
    };
    above = joined({filled(beat.text), filled(beat.question)}, "\n\n");
    // A swarm that was refused gives no numbers to judge by.
    const bool isJudged = isDone && std::ranges::all_of(beat.answers, [&](const Answer& answer) {
                              return measurements.covers(answer.rightIf);
                          });
    QString feedback;
    for (std::size_t i = 0; i < beat.answers.size(); ++i) {
        const Answer& answer = beat.answers[i];
        const bool isRight = isJudged && measurements.holds(answer.rightIf);
        const Verdict judged = isRight ? Verdict::Right : (chosen == i ? Verdict::Wrong : Verdict::Passed);
        answers.emplace_back(filled(answer.text), isJudged ? judged : Verdict::Open);
        if (isJudged && chosen == i) {
            feedback =
                "**" + (isRight ? Tr::tr("Right.") : Tr::tr("Not quite.")) + "** " + filled(answer.feedback);
        } else if (isRight && !chosen) {
            feedback = filled(answer.feedback);
        }
    }
    below = isDone ? joined({feedback, filled(beat.result)}, "\n\n") : QString();
}

} // namespace driftlab
