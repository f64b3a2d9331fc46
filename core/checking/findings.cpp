#include "core/checking/findings.h"

#include "core/base/words.h"
#include "core/checking/candidate.h"
#include "core/rule/parser.h"
#include "core/rule/printer.h"

namespace driftlab {
namespace {

QString titlesOf(const QStringList& names) {
    QStringList titles;
    std::ranges::transform(names, std::back_inserter(titles), titleOf);
    return titles.join("; ");
}

QString mismatchText(const Recording& recording, const Mismatch& mismatch, const QString& rule) {
    const Recording::Column& column = recording.columns.at(mismatch.role);
    const double written = column.values[mismatch.row];
    const double lastDigit = 2 * column.slackOf(mismatch.row);
    const double size = std::max(std::abs(mismatch.expected), lastDigit);
    const int digits =
        std::isfinite(size) ? std::clamp(static_cast<int>(std::log10(size / lastDigit)) + 2, 3, 17) : 3;
    const QString text = Tr::tr("In line %1, the column %2 has %3, where %4 gives %5.")
                             .arg(QString::number(recording.lines[mismatch.row]), column.title,
                                  exactText(written), rule, QString::number(mismatch.expected, 'g', digits));
    return std::abs(written - mismatch.expected) < 1.5 * lastDigit
               ? text + u' ' + Tr::tr("That is a gap of one in the last digit.")
               : text;
}

QString headlineOf(const Comparison& comparison) {
    const Diagnosis& diagnosis = comparison.diagnosis;
    const QString best = titleOf(comparison.bestMethod());
    if (!diagnosis.explains) {
        return (diagnosis.slip && diagnosis.isSlipRare
                    ? Tr::tr("Your data follow %1 in nearly every row.")
                    : Tr::tr("Your data follow no stock method; the nearest is %1."))
            .arg(best);
    }
    if (!diagnosis.causes.empty()) {
        return diagnosis.causes.size() == 1
                   ? Tr::tr("Your data follow %1, but with one difference.").arg(best)
                   : Tr::tr("Your data follow %1, but with %2 differences.")
                         .arg(best)
                         .arg(diagnosis.causes.size());
    }
    if (diagnosis.isExact) {
        return Tr::tr("Your data are the true motion as far as their digits show, so %1 is only one method "
                      "that fits.")
            .arg(best);
    }
    if (comparison.isUnsure()) {
        return Tr::tr("Your data are too few or too coarse to tell one method from another.");
    }
    return Tr::tr("Your data follow %1.").arg(best);
}

QString differenceOf(const Comparison& comparison) {
    const Diagnosis& diagnosis = comparison.diagnosis;
    const QString asked = comparison.experiment->panes().front().title;
    QStringList sentences;
    if (comparison.isSceneGiven && (comparison.mismatch || !comparison.differs)) {
        sentences << (comparison.differs
                          ? Tr::tr("They leave the first pane, %1, at frame %2.")
                                .arg(asked, countText(*comparison.firstDifference()))
                          : Tr::tr("They agree with the first pane, %1, in every row.").arg(asked));
    }
    if (comparison.mismatch) {
        sentences << mismatchText(*comparison.recording, *comparison.mismatch, asked);
    }
    if (diagnosis.slip && (!comparison.mismatch || diagnosis.slip->row > comparison.mismatch->row)) {
        sentences << mismatchText(*comparison.recording, *diagnosis.slip,
                                  Tr::tr("the nearest fit of %1").arg(titleOf(comparison.bestMethod())));
    }
    return sentences.join(u' ');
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

/// The lines of the method that the data follow, against those of the first pane.
std::optional<Advice> otherMethod(const Comparison& comparison) {
    const Experiment& experiment = *comparison.experiment;
    const Scene& scene = experiment.scene();
    const Pane& asked = experiment.panes().front();
    QStringList lines;
    if (methodIds().contains(comparison.bestMethod())) {
        lines = printLines(parseRule(methodById(comparison.bestMethod()).ruleFor(experiment.dynamics())));
    }
    for (std::size_t pane = 0; pane < scene.panes.size(); ++pane) {
        lines = scene.panes[pane].label == comparison.bestMethod() ? experiment.panes()[pane].lines : lines;
    }
    if (!comparison.isSceneGiven || !comparison.differs || !comparison.diagnosis.explains ||
        lines == asked.lines) {
        return std::nullopt;
    }
    return Advice{(std::ranges::is_permutation(lines, asked.lines)
                       ? Tr::tr("Your step has the lines of %1, but in another order.")
                       : Tr::tr("Your step is not that of %1."))
                      .arg(asked.title),
                  lines.join(u'\n'), asked.lines.join(u'\n')};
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
    std::ranges::transform(diagnosis.causes, std::back_inserter(findings.advice), &Cause::advice);
    if (const std::optional<Advice> other = otherMethod(comparison)) {
        findings.advice.push_back(*other);
    }
    if (diagnosis.explains && diagnosis.methods.size() > 1) {
        findings.notes << rivalsOf(comparison);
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
    const QString method =
        titleOf(comparison.bestMethod()) +
        (comparison.causeIds().isEmpty() ? QString() : " (" + comparison.causeIds().join(", ") + u')');
    return (comparison.diagnosis.explains ? Tr::tr("Run %1, from line %2, follows %3.")
                                          : Tr::tr("Run %1, from line %2, is nearest to %3."))
        .arg(name, QString::number(recording.lines.front()), method);
}

} // namespace driftlab
