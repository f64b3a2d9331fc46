#include "core/diagnosis/homework/causes.h"

#include "core/base/words.h"
#include "core/diagnosis/homework/evidence.h"

namespace driftlab {
namespace {

QString stepText(const Explanation& explanation) {
    const QString text = numbersText(explanation, Unknown::Kind::Step);
    return text.isEmpty() ? "h = " + readableText(explanation.fit.simulation.rows.h, 9) : text;
}

/// As sentences, and as lines that put them right.
Advice differencesAdvice(const std::vector<Difference>& differences, const QString& sentence) {
    QStringList wrong;
    QStringList right;
    QStringList parts;
    for (const Difference& each : differences) {
        wrong << each.name + " = " + each.text;
        right << each.name + " = " +
                     (each.parts.isEmpty() ? exactText(each.given) : readableText(each.given, 9));
        parts << each.parts;
    }
    if (wrong.isEmpty()) {
        return {};
    }
    QString text = sentence.arg(wrong.join(", "), right.join(", "));
    parts.removeDuplicates();
    if (!parts.isEmpty()) {
        return {
            text + u' ' +
            Tr::tr("The motion depends on these only together, so the table cannot say which differs: %1.")
                .arg(parts.join(", "))};
    }
    if (areOnlyRounded(differences)) {
        return {text + u' ' + Tr::tr("The scene has only rounded your number, so it may need more digits.")};
    }
    return {text, {}, right.join(u'\n')};
}

bool isFloat32Literal(const FittedNumber& each) {
    return each.number.text.endsWith(u'f');
}

Advice float32Constants(const Explanation& explanation) {
    QStringList constants;
    for (const FittedNumber& each : explanation.numbers) {
        if (isFloat32Literal(each)) {
            constants << nameOf(each.unknown, explanation.hypothesis) + " = " + each.number.text;
        }
    }
    return {
        Tr::tr("Your program computes in float64, but from constants that were rounded to float32: %1. In C "
               "and its kin, drop the `f`; in Fortran, write `0.1d0` for `0.1`.")
            .arg(constants.join(", "))};
}

Advice knownMistake(const Explanation& explanation, const Recording& recording) {
    const Candidate& candidate = *explanation.hypothesis.candidate;
    const auto filled = [&](const QString& text) {
        return fillIn(text, valuesIn(explanation, recording), explanation.hypothesis.system->dynamics);
    };
    QString wrong = candidate.form->wrongLines;
    for (const Mistake::Constant& constant : candidate.mistake->constants) {
        wrong.replace(constant.name, u'{' + constant.name + u'}');
    }
    QString sentence = Tr::tr("One slip that gives these rows is the following, but another slip or method "
                              "may give them too.") +
                       u' ' + filled(translated(candidate.form->says));
    if (!wrong.isEmpty()) {
        sentence += u' ' + Tr::tr("The rows are those of a step with %1.")
                               .arg(u'`' + filled(wrong).replace(u'\n', "; ") + u'`');
    }
    return {sentence, {}, filled(candidate.form->rightLines)};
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
        {},
        "saved += elapsed\nwhile saved >= h: update(h); saved -= h"};
}

Advice timeUnit(const Explanation& explanation, const Recording& recording) {
    const RowSchedule& rows = explanation.fit.simulation.rows;
    const QString& column = recording.columns[TimeRole].title;
    const Timing& timing = explanation.hypothesis.timing;
    const double unit = std::isfinite(timing.tolerance) ? timing.unit : timing.unit * rows.h / timing.rows.h;
    if (rows.isEven && std::abs(unit / rows.h - 1) < 1e-6) {
        return {Tr::tr("Column %1 counts steps, and is not the time. Multiply it by the step, %2.")
                    .arg(column, stepText(explanation)),
                {},
                "t = n*h"};
    }
    const QString factor = QString::number(unit, 'g', 6);
    return {std::abs(unit / 1e-3 - 1) < 1e-6
                ? Tr::tr("Column %1 is in milliseconds, and the motion in seconds.").arg(column)
                : Tr::tr("Column %1 does not keep the motion's time: one unit of it is %2 of true time.")
                      .arg(column, factor),
            {},
            "t *= " + factor};
}

Advice builtIn(const QString& id, const Explanation& explanation, const Recording& recording) {
    const Hypothesis& hypothesis = explanation.hypothesis;
    if (id == cause::float32Constants) {
        return float32Constants(explanation);
    }
    if (id == cause::start && explanation.earlySteps < 0) {
        return {Tr::tr("Your first row is the scene's start, but its time or frame is not 0. Count from 0.")};
    }
    if (id == cause::start) {
        return differencesAdvice(startDifferences(explanation),
                                 Tr::tr("Your program starts from %1, and the scene from %2."));
    }
    if (id == cause::step) {
        const QString given = "h = " + exactText(hypothesis.system->candidates.front().pane.h);
        return {Tr::tr("Your program steps by %1, and the scene by %2.").arg(stepText(explanation), given),
                {},
                given};
    }
    if (id == cause::writtenAfterStep) {
        return {Tr::tr("Each row is written after its step, but with the time from before it, so the start "
                       "is missing. Write the row first."),
                {},
                "write(t, x, v); update(); t += h"};
    }
    if (id == cause::slightDrift) {
        return {Tr::tr(
            "The rows drift from the method in their last digits. Round-off in single precision can do "
            "that, and so can a force that is slightly off. Nine digits would show which it is.")};
    }
    if (id == cause::float32) {
        return {hypothesis.system->isGiven()
                    ? Tr::tr("Your program computes in float32, which keeps about seven digits. Use doubles, "
                             "or set the scene's precision to f32.")
                    : Tr::tr("Your program computes in float32, which keeps about seven digits.")};
    }
    return id == cause::timeUnit ? timeUnit(explanation, recording) : variableStep(explanation, recording);
}

} // namespace

std::vector<Difference> parameterDifferences(const Explanation& explanation, const Recording& recording,
                                             Budget& budget) {
    const CandidateSystem& system = *explanation.hypothesis.system;
    if (!explanation.causes.contains(cause::parameter)) {
        return {};
    }
    std::vector<Difference> differences;
    for (const Combination& combination : visibleCombinations(explanation, recording, budget)) {
        Difference difference{.name = combination.nameAmong(system.dynamics.parameters),
                              .value = combination.valueAt(explanation.fit.simulation.parameters),
                              .given = combination.valueAt(system.parameters)};
        double digits = 6;
        for (const auto& [unknown, number] : explanation.numbers) {
            if (unknown.kind == Unknown::Kind::Parameter && combination.powers.contains(unknown.index)) {
                difference.text = number.text;
                digits = std::max(digits, number.digits);
            }
        }
        if (combination.powers.size() > 1) {
            difference.text = readableText(difference.value, static_cast<int>(digits));
            for (const auto& entry : combination.powers) {
                difference.parts << system.dynamics.parameters[entry.first];
            }
        }
        if (difference.value != difference.given) {
            differences.push_back(difference);
        }
    }
    return differences;
}

std::vector<Difference> startDifferences(const Explanation& explanation) {
    const Hypothesis& hypothesis = explanation.hypothesis;
    std::map<int, Difference> byRole;
    for (const auto& [unknown, number] : explanation.numbers) {
        if (unknown.kind == Unknown::Kind::Start && hypothesis.isInScene(unknown) && !number.text.isEmpty()) {
            byRole[unknown.index] = {nameOf(unknown, hypothesis), number.value, number.text,
                                     hypothesis.sceneValueOf(unknown)};
        }
    }
    std::vector<Difference> differences;
    std::ranges::transform(byRole, std::back_inserter(differences),
                           &std::map<int, Difference>::value_type::second);
    return differences;
}

bool areOnlyRounded(const std::vector<Difference>& differences) {
    return !differences.empty() && std::ranges::all_of(differences, [](const Difference& each) {
        return isRoundingOf(each.given, each.value);
    });
}

std::vector<Cause> causesOf(const Explanation& explanation, const std::vector<Difference>& parameters,
                            const Recording& recording) {
    const Hypothesis& hypothesis = explanation.hypothesis;
    const Mistake* mistake = hypothesis.candidate->mistake;
    QStringList ids = explanation.causes;
    if (hypothesis.precision == Precision::Float64 && !ids.contains(cause::float32Constants) &&
        std::ranges::any_of(explanation.numbers, isFloat32Literal)) {
        ids << cause::float32Constants;
    }
    if (explanation.isFloat32Unproven) {
        ids[ids.indexOf(cause::float32)] = cause::slightDrift;
    }
    std::vector<Cause> causes;
    for (const QString& id : ids) {
        Advice advice;
        if (mistake != nullptr && id == mistake->id) {
            advice = knownMistake(explanation, recording);
        } else if (id == cause::parameter) {
            advice = differencesAdvice(parameters, Tr::tr("Your program has %1, where the scene has %2."));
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
    const CandidateSystem& system = *hypothesis.system;
    if (unknown.kind == Unknown::Kind::Step) {
        return "h";
    }
    if (unknown.kind == Unknown::Kind::Parameter) {
        const qsizetype beyond = unknown.index - system.dynamics.parameters.size();
        return beyond < 0 ? system.dynamics.parameters[unknown.index]
                          : hypothesis.candidate->mistake->constants.at(beyond).name;
    }
    return system.shape.nameOf(unknown.index);
}

QString visibleNameOf(const Unknown& unknown, const Hypothesis& hypothesis) {
    const QString name = nameOf(unknown, hypothesis);
    const Motion::Form* form = hypothesis.system->form;
    return form != nullptr && form->ratios.contains(name) ? form->ratios.at(name) : name;
}

QString numbersText(const Explanation& explanation, Unknown::Kind kind) {
    std::map<int, QString> parts;
    for (const auto& [unknown, number] : explanation.numbers) {
        const bool isAbsent = unknown.isOptionalTerm && number.value == 0;
        if (unknown.kind == kind && !number.text.isEmpty() && !isAbsent &&
            (kind != Unknown::Kind::Parameter ||
             unknown.index < std::ssize(explanation.hypothesis.system->parameters))) {
            parts[unknown.index] = visibleNameOf(unknown, explanation.hypothesis) + " = " + number.text;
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
