#include "app/panes/pane_title.h"

#include "app/look/drawing.h"
#include "core/base/numbers.h"
#include "core/base/words.h"

#include <QRegularExpression>

namespace driftlab {

namespace {

constexpr double notesIndent = 26;

QString briefText(double value) {
    static const QRegularExpression leadingOne("^1×");
    return readableText(value, 2).remove(leadingOne);
}

QString secondsText(double seconds) {
    const double rate = 1 / seconds;
    return rate > 10 && std::abs(rate - std::round(rate)) < 1e-4 * rate
               ? "1/" + QString::number(std::round(rate))
               : readableText(seconds, 3);
}

QStringList loopNotes(const LoopSetup& loop) {
    QStringList notes{Tr::tr("%1 Hz").arg(readableText(loop.displayRate))};
    if (loop.kind == LoopSetup::Kind::Variable) {
        return notes << Tr::tr("variable step");
    }
    notes << Tr::tr("step %1 s").arg(secondsText(loop.step));
    if (loop.kind == LoopSetup::Kind::Capped) {
        notes << (loop.keepsBacklog ? Tr::tr("cap %1, backlog kept") : Tr::tr("cap %1, backlog dropped"))
                     .arg(loop.maxSteps);
    }
    if (loop.interpolates) {
        notes << Tr::tr("interpolated");
    }
    return notes;
}

/// As many notes to a row as fit.
QStringList noteRows(const QStringList& notes, double width, const Look& look) {
    QStringList rows;
    for (const QString& note : notes) {
        if (!rows.isEmpty() && widthOf(rows.last() + ", " + note, look.font(1, QFont::Bold)) <=
                                   width - look.px(notesIndent + 4)) {
            rows.last() += ", " + note;
        } else {
            rows << wrappedLines(note, look.font(1, QFont::Bold), width - look.px(notesIndent + 4));
        }
    }
    return rows;
}

} // namespace

QStringList paneNotes(const Experiment& experiment, std::size_t pane, bool withSubsteps) {
    const std::vector<PaneSetup>& panes = experiment.scene().panes;
    const PaneSetup& setup = panes.at(pane);
    const auto differs = [&](auto member, bool amongTwins) {
        return std::ranges::any_of(panes, [&](const PaneSetup& other) {
            return other.*member != setup.*member &&
                   (!amongTwins || (other.method == setup.method && other.label == setup.label));
        });
    };
    QStringList notes = setup.loop ? loopNotes(*setup.loop) : QStringList();
    if (setup.nudge != 0) {
        notes << Tr::tr("nudged by %1").arg(briefText(setup.nudge));
    }
    if (setup.contact == Contact::Swept && !experiment.dynamics().walls.empty() && setup.label.isEmpty()) {
        notes << Tr::tr("swept");
    }
    if (calls(experiment.panes()[pane].rule, "project") &&
        (setup.iterations > 1 || differs(&PaneSetup::iterations, true))) {
        notes << (setup.iterations == 1 ? Tr::tr("1 iteration")
                                        : Tr::tr("%1 iterations").arg(setup.iterations));
    }
    if (setup.tolerance) {
        notes << Tr::tr("tolerance %1").arg(briefText(*setup.tolerance));
    } else if (differs(&PaneSetup::tolerance, true)) {
        notes << Tr::tr("equal steps");
    } else if (withSubsteps && differs(&PaneSetup::substeps, setup.substeps == 1)) {
        notes << (setup.substeps == 1 ? Tr::tr("1 substep") : Tr::tr("%1 substeps").arg(setup.substeps));
    }
    return notes;
}

QString paneName(const Experiment& experiment, std::size_t pane) {
    const QString& title = experiment.panes().at(pane).title;
    const auto wordsOf = [&](std::size_t other) {
        return (QStringList(experiment.panes()[other].title.left(40)) + paneNotes(experiment, other))
            .join(", ");
    };
    if (std::ranges::count(experiment.panes(), title, &Pane::title) == 1) {
        return title.left(40);
    }
    for (std::size_t other = 0; other < experiment.panes().size(); ++other) {
        if (other != pane && wordsOf(other) == wordsOf(pane)) {
            return QStringLiteral("%1 (%2)").arg(wordsOf(pane), QString::number(pane + 1));
        }
    }
    return wordsOf(pane);
}

double notesHeight(const Experiment& experiment, double width, const Look& look, bool withSubsteps) {
    qsizetype rows = 0;
    for (std::size_t pane = 0; pane < experiment.panes().size(); ++pane) {
        rows = std::max(rows, noteRows(paneNotes(experiment, pane, withSubsteps), width, look).size());
    }
    return static_cast<double>(rows) * look.wholePx(16);
}

double titleRoom(double width, const Look& look, bool hasBox) {
    return width - look.px(notesIndent + 3 + 18) - (hasBox ? substepsBoxWidth(look) + 4 : 0);
}

int substepsBoxWidth(const Look& look) {
    return look.wholePx(42) + 16;
}

double headingHeightOf(const Experiment& experiment, double width, const Look& look, bool withSubsteps) {
    qsizetype lines = 1;
    for (std::size_t pane = 0; pane < experiment.panes().size(); ++pane) {
        const bool hasBox = !withSubsteps && !experiment.scene().panes[pane].tolerance;
        lines = std::max(lines, wrappedLines(experiment.panes()[pane].title, look.font(1, QFont::Bold),
                                             titleRoom(width, look, hasBox), look.px(16))
                                    .size());
    }
    return look.wholePx(30) + static_cast<double>(std::min<qsizetype>(lines, 3) - 1) * look.wholePx(16) +
           notesHeight(experiment, width, look, withSubsteps);
}

void paintPaneNotesUnderTitle(QPainter& painter, const QRectF& heading, const Look& look,
                              const Experiment& experiment, std::size_t pane, bool withSubsteps) {
    QRectF row = heading.adjusted(look.px(notesIndent), 0, 0, 0);
    row.setTop(heading.bottom() - notesHeight(experiment, heading.width(), look, withSubsteps) - look.px(1));
    row.setHeight(look.wholePx(16));
    for (const QString& text : noteRows(paneNotes(experiment, pane, withSubsteps), heading.width(), look)) {
        drawFitted(painter, row, look.font(1, QFont::Bold), text, styleOf(experiment, pane).text());
        row.translate(0, row.height());
    }
}

} // namespace driftlab
