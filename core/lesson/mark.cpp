#include "core/lesson/mark.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/io/scene_writer.h"

#include <algorithm>

namespace driftlab {
namespace {

constexpr std::size_t maxMarks = 16;

Mark readMark(const TomlTable& table, const Experiment& experiment) {
    table.allowOnly({"pane", "lines", "points", "labels", "closed", "steps_back", "answer"});
    Mark mark{.points = table.texts("points").value_or(QStringList()),
              .labels = table.texts("labels").value_or(QStringList()),
              .isClosed = table.flag("closed").value_or(false),
              .stepsBack = static_cast<int>(table.wholeNumber("steps_back", 0, 16).value_or(0)),
              .isAnswer = table.flag("answer").value_or(false)};
    if (const std::optional<qint64> pane = table.wholeNumber("pane", 1, std::ssize(experiment.panes()))) {
        mark.pane = *pane - 1;
    }
    std::size_t longest = 0;
    for (std::size_t pane = 0; pane < experiment.panes().size(); ++pane) {
        longest = std::max(longest, mark.isOn(pane) ? experiment.panes()[pane].rule.size() : 0);
    }
    if (mark.points.size() > maxPoints || mark.labels.size() > mark.points.size()) {
        table.fail(
            "points",
            Tr::tr("a mark has up to the limit of %1 points, and no more labels than points").arg(maxPoints));
    }
    try {
        compilePoints(mark.points, experiment.dynamics(), FormulaScope::OfRule);
    } catch (const RuleError& error) {
        table.fail("points", error.reason());
    }
    for (const double line : table.numbers("lines").value_or(std::vector<double>())) {
        try {
            mark.lines.push_back(
                static_cast<int>(wholeNumber("lines", line, 1, static_cast<qint64>(longest))));
        } catch (const InputError& error) {
            table.fail("lines", error.message());
        }
    }
    if (mark.lines.empty() && mark.points.isEmpty()) {
        table.fail("lines", Tr::tr("a mark needs `lines` or `points`"));
    }
    return mark;
}

} // namespace

std::vector<Vector> Mark::pointsAt(const Experiment& experiment, std::size_t index, const State& state,
                                   double time) const {
    try {
        return pointsOf(compilePoints(points, experiment.dynamics(), FormulaScope::OfRule),
                        experiment.parameters(), state, time, experiment.panes().at(index).h);
    } catch (const RuleError&) {
        return {};
    }
}

std::vector<Mark> readMarks(const TomlTable& table, const Experiment& experiment) {
    const std::vector<TomlTable> tables = table.tables("mark");
    if (tables.size() > maxMarks) {
        table.fail("mark", Tr::tr("there are more than the limit of %1 marks").arg(maxMarks));
    }
    std::vector<Mark> marks;
    marks.reserve(tables.size());
    for (const TomlTable& mark : tables) {
        marks.push_back(readMark(mark, experiment));
    }
    return marks;
}

QString writeMarks(const std::vector<Mark>& marks) {
    QStringList tables;
    for (const Mark& mark : marks) {
        QStringList lines;
        for (const int line : mark.lines) {
            lines << QString::number(line);
        }
        tables
            << QStringLiteral(
                   "{ %1lines = [%2], points = %3, labels = %4, closed = %5, steps_back = %6, answer = %7 }")
                   .arg(mark.pane ? QStringLiteral("pane = %1, ").arg(*mark.pane + 1) : QString(),
                        lines.join(", "), tomlStrings(mark.points), tomlStrings(mark.labels),
                        mark.isClosed ? "true" : "false", QString::number(mark.stepsBack),
                        mark.isAnswer ? "true" : "false");
    }
    return marks.empty() ? QString() : tomlEntry("mark", u'[' + tables.join(", ") + u']');
}

} // namespace driftlab
