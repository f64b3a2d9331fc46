#include "core/checking/causes.h"

#include "core/base/words.h"

namespace driftlab {
namespace {

QString stepText(const Explanation& explanation) {
    const QString text = numbersText(explanation, Unknown::Kind::Step);
    return text.isEmpty() ? "h = " + readableText(explanation.fit.simulation.rows.h, 9) : text;
}

/// For those of a kind that differ from the scene's, as sentences and as lines to put right.
Advice differences(const Explanation& explanation, Unknown::Kind kind, const QString& sentence) {
    const Hypothesis& hypothesis = explanation.hypothesis;
    QStringList wrong;
    QStringList right;
    for (const auto& [unknown, number] : explanation.numbers) {
        const bool isOfScene =
            kind == Unknown::Kind::Start || unknown.index < std::ssize(hypothesis.subject->parameters);
        if (unknown.kind == kind && isOfScene && !number.text.isEmpty()) {
            const double given = kind == Unknown::Kind::Start
                                     ? componentOf(hypothesis.candidate->pane.start, unknown.index)
                                     : hypothesis.subject->parameters[unknown.index];
            wrong << nameOf(unknown, hypothesis) + " = " + number.text;
            right << nameOf(unknown, hypothesis) + " = " + exactText(given);
        }
    }
    return {wrong.isEmpty() ? QString() : sentence.arg(wrong.join(", "), right.join(", ")),
            wrong.join(u'\n').replace(u'−', u'-'), right.join(u'\n')};
}

Advice variableStep(const Explanation& explanation, const Recording& recording) {
    const std::vector<double>& times = recording.columns[TimeRole].values;
    std::vector<double> gaps;
    for (std::size_t row = 1; row < times.size(); ++row) {
        gaps.push_back((times[row] - times[row - 1]) * explanation.hypothesis.timing.unit);
    }
    const auto [shortest, longest] = std::ranges::minmax_element(gaps);
    const auto lineOf = [&](auto gap) { return QString::number(recording.lines[gap - gaps.begin() + 1]); };
    return {
        Tr::tr("Your step varies, from %1 before line %2 to %3 before line %4. No two runs are then alike, "
               "and even a symplectic method drifts. Unless error control chooses the steps, save up the "
               "elapsed time and take equal ones.")
            .arg(readableText(*shortest, 4), lineOf(shortest), readableText(*longest, 4), lineOf(longest)),
        "update(elapsed)", "saved += elapsed\nwhile saved >= h: update(h); saved -= h"};
}

Advice timeUnit(const Explanation& explanation, const Recording& recording) {
    const RowSchedule& rows = explanation.fit.simulation.rows;
    const QString& column = recording.columns[TimeRole].title;
    const Timing& timing = explanation.hypothesis.timing;
    const double unit = std::isfinite(timing.tolerance) ? timing.unit : timing.unit * rows.h / timing.rows.h;
    if (rows.isEven && std::abs(unit / rows.h - 1) < 1e-6) {
        return {Tr::tr("The column %1 counts steps, and is not the time. Multiply it by the step, %2.")
                    .arg(column, stepText(explanation)),
                "t = n", "t = n*h"};
    }
    const QString factor = QString::number(unit, 'g', 6);
    return {std::abs(unit / 1e-3 - 1) < 1e-6
                ? Tr::tr("The column %1 is in milliseconds, and the motion in seconds.").arg(column)
                : Tr::tr("The column %1 does not keep the motion's time: one unit of it is %2 of true time.")
                      .arg(column, factor),
            {},
            "t *= " + factor};
}

Advice builtIn(const QString& id, const Explanation& explanation, const Recording& recording) {
    const Hypothesis& hypothesis = explanation.hypothesis;
    if (id == cause::parameter) {
        return differences(explanation, Unknown::Kind::Parameter,
                           Tr::tr("Your program has %1, where the scene has %2."));
    }
    if (id == cause::start && explanation.earlySteps < 0) {
        return {Tr::tr("Your first row is the scene's start, but its time or frame is not 0. Count from 0.")};
    }
    if (id == cause::start) {
        return differences(explanation, Unknown::Kind::Start,
                           Tr::tr("Your program starts from %1, and the scene from %2."));
    }
    if (id == cause::step) {
        const QString given = "h = " + exactText(hypothesis.subject->candidates.front().pane.h);
        return {Tr::tr("Your program steps by %1, and the scene by %2.").arg(stepText(explanation), given),
                stepText(explanation), given};
    }
    if (id == cause::writtenAfterStep) {
        return {Tr::tr("Each row is written after its step, but with the time from before it, so the start "
                       "is missing. Write the row first."),
                "update(); write(t, x, v); t += h", "write(t, x, v); update(); t += h"};
    }
    if (id == cause::float32) {
        return {hypothesis.subject->isGiven()
                    ? Tr::tr("Your program computes in float32, which keeps about seven digits. Use doubles, "
                             "or set the scene's precision to f32.")
                    : Tr::tr("Your program computes in float32, which keeps about seven digits.")};
    }
    return id == cause::timeUnit ? timeUnit(explanation, recording) : variableStep(explanation, recording);
}

} // namespace

std::vector<Cause> causesOf(const Explanation& explanation, const Recording& recording) {
    const Candidate& candidate = *explanation.hypothesis.candidate;
    std::vector<Cause> causes;
    for (const QString& id : explanation.causes) {
        Advice advice;
        if (candidate.mistake != nullptr && id == candidate.mistake->id) {
            const auto filled = [&](const QString& text) {
                return fillIn(text, valuesIn(explanation, recording),
                              explanation.hypothesis.subject->dynamics);
            };
            QString wrong = candidate.form->wrongLines;
            for (const Mistake::Constant& constant : candidate.mistake->constants) {
                wrong.replace(constant.name, u'{' + constant.name + u'}');
            }
            advice = {filled(translated(candidate.form->says)), filled(wrong),
                      filled(candidate.form->rightLines)};
        } else {
            advice = builtIn(id, explanation, recording);
        }
        if (!advice.sentence.isEmpty()) {
            causes.push_back({id, advice});
        }
    }
    return causes;
}

QString nameOf(const Unknown& unknown, const Hypothesis& hypothesis) {
    const Subject& subject = *hypothesis.subject;
    const int dimension = subject.dynamics.dimension;
    if (unknown.kind == Unknown::Kind::Step) {
        return "h";
    }
    if (unknown.kind == Unknown::Kind::Parameter) {
        const qsizetype beyond = unknown.index - subject.dynamics.parameters.size();
        return beyond < 0 ? subject.dynamics.parameters[unknown.index]
                          : hypothesis.candidate->mistake->constants.at(beyond).name;
    }
    const int slot = unknown.index < VRole ? unknown.index - XRole : dimension + unknown.index - VRole;
    return subject.scene.system.variables.value(
        slot, QStringList{"x", "y", "z", dimension > 1 ? "vx" : "v", "vy", "vz"}.at(unknown.index - XRole));
}

QString numbersText(const Explanation& explanation, Unknown::Kind kind) {
    std::map<int, QString> parts;
    for (const auto& [unknown, number] : explanation.numbers) {
        if (unknown.kind == kind && !number.text.isEmpty() &&
            (kind != Unknown::Kind::Parameter ||
             unknown.index < std::ssize(explanation.hypothesis.subject->parameters))) {
            parts[unknown.index] = nameOf(unknown, explanation.hypothesis) + " = " + number.text;
        }
    }
    QStringList texts;
    std::ranges::transform(parts, std::back_inserter(texts), &std::map<int, QString>::value_type::second);
    return texts.join(", ");
}

std::map<QString, double> valuesIn(const Explanation& explanation, const Recording& recording) {
    const Simulation& simulation = explanation.fit.simulation;
    const RowSchedule& rows = simulation.rows;
    const std::vector<double>& times = recording.columns[TimeRole].values;
    std::map<QString, double> values{{"h", rows.isEven
                                               ? rows.h
                                               : rows.h * (times.back() - times.front()) /
                                                     static_cast<double>(rows.stride * rows.counts->back())}};
    for (int index = 0; index < std::ssize(simulation.parameters); ++index) {
        values[nameOf({.index = index}, explanation.hypothesis)] = simulation.parameters[index];
    }
    return values;
}

} // namespace driftlab
