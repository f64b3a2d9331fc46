#include "core/diagnosis/tables/recording.h"

#include "core/base/errors.h"
#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/diagnosis/tables/body_columns.h"
#include "core/diagnosis/tables/column_name.h"

#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace driftlab {
namespace {

struct TableRun {
    QString label;
    std::vector<std::uint32_t> rows;
    QStringList notes;
};

/// Writers drop trailing zeros, so `1` among values of twelve digits means 1.00000000000. Whether they keep a
/// number of decimals or of digits, the coarser of the two holds; one place is spared for those that keep a
/// number of characters.
Recording::Column settled(const Table::Column& written, const std::vector<std::uint32_t>& rows) {
    int finestPlace = 400;
    int mostDigits = 1;
    for (const std::uint32_t row : rows) {
        if (const Table::Entry& entry = written.entries[row]; std::isfinite(entry.value)) {
            finestPlace = std::min<int>(finestPlace, entry.lastPlace);
            mostDigits = std::max<int>(mostDigits, entry.digits);
        }
    }
    Recording::Column column{.title = written.title(), .lineOffset = written.lineOffset};
    column.values.reserve(rows.size());
    column.places.reserve(rows.size());
    for (const std::uint32_t row : rows) {
        const Table::Entry& entry = written.entries[row];
        const int implied = entry.digits == 0
                                ? finestPlace
                                : std::max(finestPlace, entry.lastPlace + entry.digits - mostDigits);
        // A spreadsheet gives fewer digits when it needs room for an exponent; such a value is taken as it
        // is.
        const bool isAsItIs = entry.hasExponent && entry.digits > 3;
        column.values.push_back(entry.value);
        column.places.push_back(static_cast<std::int16_t>(
            isAsItIs ? entry.lastPlace : std::min<int>(entry.lastPlace, implied + (mostDigits > 7 ? 1 : 0))));
    }
    return column;
}

/// Sorts the rows into runs: by a label, by a clock that starts again, or without one, by titles and gaps.
class RunSplitter {
public:
    RunSplitter(const Table& table, const ColumnRoles& roles)
        : table_(table), roles_(roles),
          clock_(roles.columns[TimeRole] != nullptr ? roles.columns[TimeRole] : roles.columns[FrameRole]) {}

    std::vector<TableRun> split() {
        std::vector<std::optional<std::size_t>> openRuns(std::max<qsizetype>(table_.labels.size(), 1));
        for (std::uint32_t row = 0; row < table_.lines.size(); ++row) {
            const int label = table_.labels.isEmpty() ? 0 : table_.labelOfRow[row];
            std::optional<std::size_t>& open = openRuns[label];
            if (clock_ != nullptr && !std::isfinite(timeAt(row))) {
                fail(row, Tr::tr("this row has no number in column %1").arg(clock_->title()));
            }
            if (!open || startsAgain(runs_[*open], row)) {
                open = runs_.size();
                begin(row, table_.labels.value(label));
            }
            add(runs_[*open], row);
        }
        return std::move(runs_);
    }

private:
    [[noreturn]] void fail(std::size_t row, const QString& message) const {
        throw InputError(atLine(table_.fileName, table_.lines[row], message));
    }
    [[nodiscard]] double timeAt(std::size_t row) const { return clock_->entries[row].value; }

    [[nodiscard]] bool haveOneState(std::size_t a, std::size_t b) const {
        return std::all_of(
            roles_.columns.begin() + XRole, roles_.columns.end(), [&](const Table::Column* column) {
                return column == nullptr || column->entries[a].value == column->entries[b].value;
            });
    }

    [[nodiscard]] bool startsAgain(const TableRun& run, std::size_t row) const {
        if (clock_ == nullptr) {
            return table_.titles.contains(row) && run.rows.size() > 2;
        }
        if (timeAt(row) >= timeAt(run.rows.back())) {
            return false;
        }
        if (run.rows.size() < 3 ||
            timeAt(row) > timeAt(run.rows[1]) * (table_.titles.contains(row) ? 100 : 1)) {
            fail(row, Tr::tr("the time goes back to %1, which is not the start of another run; sort the rows")
                          .arg(exactText(timeAt(row))));
        }
        return true;
    }

    void begin(std::size_t row, const QString& label) {
        static const QRegularExpression ornament(R"(^[\s#%/*=-]+|[\s#*=:-]+$)");
        if (runs_.size() == maxRuns) {
            fail(row, Tr::tr("there are more than the limit of %1 runs").arg(maxRuns));
        }
        const auto title = table_.titles.find(row);
        runs_.push_back({label.isEmpty() && title != table_.titles.end()
                             ? QString(title->second).remove(ornament)
                             : label});
    }

    /// Many programs print the start, and then begin their loop at the same time.
    void add(TableRun& run, std::uint32_t row) const {
        const auto drop = [&](const QString& note) {
            run.notes << note.arg(table_.lines[run.rows.front()]);
            run.rows.erase(run.rows.begin());
        };
        if (clock_ != nullptr && run.rows.size() == 3 && run.notes.isEmpty() &&
            timeAt(run.rows[0]) == timeAt(run.rows[1]) && timeAt(run.rows[1]) < timeAt(run.rows[2]) &&
            timeAt(run.rows[2]) < timeAt(row)) {
            drop(haveOneState(run.rows[0], run.rows[1])
                     ? Tr::tr("Line %1 is left out, because the next one repeats it.")
                     : Tr::tr("Line %1 is left out, because the next one has the same time."));
        }
        run.rows.push_back(row);
    }

    const Table& table_;
    const ColumnRoles& roles_;
    const Table::Column* clock_;
    std::vector<TableRun> runs_;
};

/// A column of steps stands for the time that they add up to.
void sumIntervals(Recording& recording) {
    Recording::Column times = std::exchange(recording.columns[IntervalRole], {});
    times.values.front() = 0;
    std::partial_sum(times.values.begin(), times.values.end(), times.values.begin());
    if (!std::ranges::is_sorted(times.values) || !std::isfinite(times.values.back())) {
        throw InputError(
            Tr::tr("%1: column %2 must hold the length of each step").arg(recording.fileName, times.title));
    }
    recording.notes << Tr::tr("The time is the sum of column %1, each taken as the step that led to its row.")
                           .arg(times.title);
    recording.columns[TimeRole] = std::move(times);
}

Recording recordingOf(const Table& table, const ColumnRoles& roles, const TableRun& run,
                      const StateShape& shape) {
    Recording recording{.fileName = table.fileName,
                        .label = (run.label + u' ' + roles.label).trimmed(),
                        .columns = std::vector<Recording::Column>(roles.columns.size()),
                        .notes = table.notes + roles.notes + run.notes,
                        .damage = table.damage};
    for (int role = 0; role < std::ssize(roles.columns); ++role) {
        if (const Table::Column* column = roles.columns.at(role)) {
            recording.columns.at(role) = settled(*column, run.rows);
            recording.isInMilliseconds =
                recording.isInMilliseconds || (role < XRole && readColumnName(column->name).isInMilliseconds);
            if (role >= XRole) {
                recording.stateRoles.push_back(role);
            }
        }
    }
    recording.hasWholeState =
        std::ssize(recording.stateRoles) == (shape.dimension > 0 ? shape.size() : 2 * recording.dimension());
    for (const std::uint32_t row : run.rows) {
        recording.lines.push_back(table.lines[row]);
    }
    if (recording.columns[IntervalRole].exists()) {
        sumIntervals(recording);
    }
    return recording;
}

} // namespace

double Recording::Column::slackOf(std::size_t row) const {
    constexpr int least = -500;
    static const std::vector<double> halves = [] {
        std::vector<double> all;
        for (int place = least; place <= -least; ++place) {
            all.push_back(0.5 * std::pow(10.0, std::min(place, 300)));
        }
        return all;
    }();
    return halves.at(places[row] - least) * unit * widening * (isCutOff && values[row] == 0 ? 2 : 1);
}

int Recording::dimension() const {
    return columns[XRole + 2].exists() ? 3 : (columns[XRole + 1].exists() ? 2 : 1);
}

State Recording::stateAt(std::size_t row, int dimension) const {
    State state{.rest = QList<double>(std::ssize(columns) - RestRole, notANumber)};
    for (int i = 0; i < dimension; ++i) {
        state.x[i] = state.v[i] = notANumber;
    }
    for (const int role : stateRoles) {
        componentOf(state, role) = columns.at(role).values[row];
    }
    return state;
}

std::optional<bool> Recording::isFloat32() const {
    // Each value that lies on a float32, where its digits would let it lie between two, adds to the odds.
    constexpr double decisiveBits = 20;
    double bits = 0;
    for (const int role : stateRoles) {
        const Column& column = columns.at(role);
        // The first row may be the start as it was typed, and a converted value has been rounded again.
        for (std::size_t row = 1; column.written.empty() && row < std::min<std::size_t>(rows(), 2000) &&
                                  std::abs(column.values[row]) < 1e38;
             ++row) {
            const double size = std::abs(column.values[row]);
            const auto nearest = static_cast<float>(size);
            const double slack = column.slackOf(row) + 1e-15 * size;
            if (std::abs(size - nearest) > slack) {
                return false;
            }
            const double spacing = nearest - std::nextafter(nearest, 0.0F);
            if (spacing > 2 * slack && column.values[row] != column.values[row - 1]) {
                bits += std::min(std::log2(spacing / (2 * slack)), 3.0);
            }
        }
    }
    return bits >= decisiveBits ? std::optional(true) : std::nullopt;
}

std::vector<RecordingPtr> runsIn(const Table& given, const StateShape& shape) {
    const std::optional<Table> wide = withBodiesSideBySide(given, shape);
    const Table& table = wide ? *wide : given;
    std::vector<RecordingPtr> recordings;
    for (const ColumnRoles& roles : findRoles(table, shape)) {
        for (const TableRun& run : RunSplitter(table, roles).split()) {
            if (recordings.size() == maxRuns) {
                throw InputError(table.fileName + ": " +
                                 Tr::tr("there are more than the limit of %1 runs").arg(maxRuns));
            }
            recordings.push_back(std::make_shared<const Recording>(recordingOf(table, roles, run, shape)));
        }
    }
    return recordings;
}

} // namespace driftlab
