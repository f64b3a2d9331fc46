#include "core/diagnosis/homework/findings.h"

#include "core/base/words.h"
#include "core/diagnosis/homework/candidate.h"
#include "core/diagnosis/homework/mismatch_text.h"
#include "core/language/parser.h"
#include "core/language/printer.h"

namespace driftlab {
namespace {

QString headlineOfFailure(const Diagnosis& diagnosis, const QString& nearest) {
    if (diagnosis.system.isEmpty()) {
        return Tr::tr("No known system fits your data, so no stock method can be named.");
    }
    if (diagnosis.isUndecided) {
        return Tr::tr("The search found no stock method that fits your data with plain numbers.");
    }
    return (diagnosis.isSlipRare
                ? Tr::tr("The search found no stock method that fits your data, although %1 gives nearly "
                         "every row.")
                : Tr::tr("The search found no stock method that fits your data; the nearest is %1."))
        .arg(nearest);
}

/// Names a method of another order too if one fits, since that would be another answer altogether.
QString headlineOfMethod(const Diagnosis& diagnosis) {
    const QString& best = diagnosis.methods.front();
    const auto rival = std::ranges::find_if(diagnosis.methods, [&](const QString& other) {
        return orderOf(best) > 0 && orderOf(other) > 0 && orderOf(other) != orderOf(best);
    });
    const bool hasRival = rival != diagnosis.methods.end();
    const QString named = hasRival ? Tr::tr("%1 or %2").arg(titleOf(best), titleOf(*rival)) : titleOf(best);
    const std::size_t causes = diagnosis.causes.size();
    QString text = Tr::tr("Your data follow %1.").arg(named);
    if (causes == 1) {
        text = Tr::tr("Your data follow %1, but with one difference.").arg(named);
    } else if (causes > 1) {
        text = Tr::tr("Your data follow %1, but with %2 differences.").arg(named).arg(causes);
    }
    return hasRival ? text + u' ' + Tr::tr("The rows cannot tell the two apart.") : text;
}

QString headlineOf(const Comparison& comparison) {
    const Diagnosis& diagnosis = comparison.diagnosis;
    const QString best = titleOf(comparison.bestMethod());
    if (!diagnosis.explains) {
        return headlineOfFailure(diagnosis, best);
    }
    if (comparison.isUnsure()) {
        return Tr::tr("Your data are too few or too coarse to tell one method from another.");
    }
    if (diagnosis.isExact) {
        const QString text =
            diagnosis.isOnlyExact
                ? Tr::tr(
                      "Your data are the true motion as far as their digits show, which any accurate method "
                      "gives with steps that are short enough.")
                : Tr::tr(
                      "Your data are the true motion as far as their digits show, so %1 is only one method "
                      "that fits.")
                      .arg(best);
        return diagnosis.causes.empty()
                   ? text
                   : text + u' ' + Tr::tr("That holds once the differences below are allowed for.");
    }
    return headlineOfMethod(diagnosis);
}

QString agreementOf(const Comparison& comparison) {
    const QString& title = comparison.askedPane().title;
    const QString number = QString::number(comparison.pane + 1);
    if (!comparison.differs) {
        return comparison.pane == 0 ? Tr::tr("They agree with the first pane, %1, in every row.").arg(title)
                                    : Tr::tr("They agree with pane %1, %2, in every row.").arg(number, title);
    }
    const QString frame = countText(*comparison.firstDifference());
    return comparison.pane == 0 ? Tr::tr("They leave the first pane, %1, at frame %2.").arg(title, frame)
                                : Tr::tr("They leave pane %1, %2, at frame %3.").arg(number, title, frame);
}

QString differenceOf(const Comparison& comparison) {
    const Diagnosis& diagnosis = comparison.diagnosis;
    const Recording& recording = *comparison.recording;
    QStringList sentences{recording.damage};
    if (comparison.isSceneGiven && (comparison.mismatch || !comparison.differs)) {
        sentences << agreementOf(comparison);
    }
    if (comparison.mismatch) {
        sentences << mismatchText(recording, *comparison.mismatch, comparison.askedPane().title,
                                  diagnosis.impactRow);
    }
    if (diagnosis.slip && (!comparison.mismatch || diagnosis.slip->row > comparison.mismatch->row)) {
        sentences << mismatchText(recording, *diagnosis.slip,
                                  Tr::tr("the nearest fit of %1").arg(titleOf(comparison.bestMethod())),
                                  diagnosis.impactRow);
    }
    if (comparison.isTooShort()) {
        sentences << Tr::tr("The table ends at frame %1, and the homework asks for frame %2.")
                         .arg(readableText(comparison.lastFrame(), 10),
                              countText(comparison.experiment->scene().homework.frames));
    }
    return sentences.join(u' ').trimmed();
}

QString rivalsOf(const Comparison& comparison) {
    const QString others = titlesOf(comparison.diagnosis.methods.mid(1));
    const bool isFitted = !comparison.isSceneGiven || !comparison.matches();
    return (isFitted ? Tr::tr("Other methods fit too, some perhaps with other constants: %1.")
                     : Tr::tr("Other methods fit too: %1."))
               .arg(others) +
           u' ' +
           (comparison.recording->columns[VRole].exists()
                ? Tr::tr("More digits or more rows may tell them apart, but some take the very same steps.")
                : Tr::tr("More digits, more rows or a velocity column may tell them apart, but some take the "
                         "very same steps."));
}

/// Where the data follow a method that the homework does not accept, the lines of one that it does.
std::optional<Advice> otherMethod(const Comparison& comparison) {
    const Experiment& experiment = *comparison.experiment;
    const Scene& scene = experiment.scene();
    const Diagnosis& diagnosis = comparison.diagnosis;
    if (!comparison.isSceneGiven || !comparison.differs || !diagnosis.explains) {
        return std::nullopt;
    }
    QStringList lines;
    if (methodIds().contains(comparison.bestMethod())) {
        lines = printLines(parseRule(methodById(comparison.bestMethod()).ruleFor(experiment.dynamics())));
    }
    for (std::size_t pane = 0; pane < scene.panes.size(); ++pane) {
        if (nameOfPane(scene, pane) == comparison.bestMethod()) {
            lines = experiment.panes()[pane].lines;
        }
    }
    if (std::ranges::any_of(scene.homework.accepted, [&](std::size_t pane) {
            return !diagnosis.isOnlyExact && (experiment.panes().at(pane).lines == lines ||
                                              diagnosis.methods.contains(nameOfPane(scene, pane)));
        })) {
        return std::nullopt;
    }
    const Pane& asked = comparison.askedPane();
    if (diagnosis.isOnlyExact) {
        return Advice{
            Tr::tr("In the scene's steps, %1 strays further from the true motion than your rows do.")
                .arg(asked.title)};
    }
    return Advice{(std::ranges::is_permutation(lines, asked.lines)
                       ? Tr::tr("Your step has the lines of %1, but in another order.")
                       : Tr::tr("Your step is not that of %1."))
                      .arg(asked.title),
                  {},
                  asked.lines.join(u'\n')};
}

} // namespace

QString Findings::text() const {
    QStringList opening{headline, description, difference};
    opening.removeAll(QString());
    QStringList parts{opening.join(u' ')};
    std::ranges::transform(advice, std::back_inserter(parts), &Advice::text);
    return (parts + notes).join(u'\n');
}

Findings findingsOf(const Comparison& comparison) {
    const Diagnosis& diagnosis = comparison.diagnosis;
    Findings findings{headlineOf(comparison),
                      diagnosis.description,
                      differenceOf(comparison),
                      {},
                      comparison.recording->notes + diagnosis.notes};
    if (diagnosis.explains && diagnosis.isExact && !diagnosis.isOnlyExact) {
        findings.notes.prepend(
            Tr::tr("Those numbers are the ones for %1. The true motion may need slightly different ones.")
                .arg(titleOf(comparison.bestMethod())));
    }
    std::ranges::transform(diagnosis.causes, std::back_inserter(findings.advice), &Cause::advice);
    if (const std::optional<Advice> other = otherMethod(comparison)) {
        findings.advice.push_back(*other);
    }
    if (diagnosis.explains && diagnosis.methods.size() > 1) {
        findings.notes << rivalsOf(comparison);
    }
    if (diagnosis.system.isEmpty()) {
        findings.notes << Tr::tr("Without a scene, only a spring, a pendulum, an orbit and a projectile are "
                                 "known. Give a scene with your force or equations.");
    }
    if (comparison.isSceneGiven && !diagnosis.explains && comparison.firstDifferentStep == 0) {
        findings.notes << Tr::tr("The first row is not the scene's start. Check the start, and that each "
                                 "row is written before its step is taken.");
    }
    return findings;
}

QString runSummary(const Comparison& comparison, std::size_t run) {
    const Recording& recording = *comparison.recording;
    const QString name = QString::number(run + 1) +
                         (recording.label.isEmpty() ? QString() : " (" + quoted(recording.label) + u')');
    const Diagnosis& diagnosis = comparison.diagnosis;
    const QString method =
        (diagnosis.isExact ? Tr::tr("the true motion") : titleOf(comparison.bestMethod())) +
        (comparison.causeIds().isEmpty() ? QString() : " (" + comparison.causeIds().join(", ") + u')');
    const QString line = QString::number(recording.lines.front());
    return diagnosis.explains
               ? Tr::tr("Run %1, from line %2, follows %3.").arg(name, line, method)
               : Tr::tr("For run %1, from line %2, the search found no stock method.").arg(name, line);
}

} // namespace driftlab
