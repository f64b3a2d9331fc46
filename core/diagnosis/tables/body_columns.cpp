#include "core/diagnosis/tables/body_columns.h"

#include "core/base/errors.h"
#include "core/base/words.h"
#include "core/diagnosis/tables/column_name.h"
#include "core/diagnosis/tables/column_order.h"

namespace driftlab {
namespace {

bool tellsOfState(const ColumnName& name) {
    return (name.kind == ColumnName::Kind::Position || name.kind == ColumnName::Kind::Velocity) &&
           !name.isOfReference();
}

/// The column that is named as the time or the frame, or else the first.
const Table::Column& clockIn(const Table& table) {
    for (const ColumnName::Kind kind : {ColumnName::Kind::Time, ColumnName::Kind::Frame}) {
        for (const Table::Column& column : table.columns) {
            if (column.fault.isEmpty() && readColumnName(column.name).kind == kind) {
                return column;
            }
        }
    }
    return table.columns.front();
}

/// How many rows from `first` on are of its time and run.
std::size_t rowsAtOneTime(const Table& table, const Table::Column& clock, std::size_t first) {
    std::size_t end = first + 1;
    while (end < table.lines.size() && clock.entries[end].value == clock.entries[first].value &&
           (table.labelOfRow.empty() || table.labelOfRow[end] == table.labelOfRow[first])) {
        ++end;
    }
    return end - first;
}

/// Whether it counts the bodies, at the first time and at the next.
bool numbersTheBodies(const Table::Column& column, std::size_t bodies) {
    for (std::size_t body = 0; body < bodies; ++body) {
        const double number = column.entries[0].value + static_cast<double>(body);
        if (column.entries[body].value != number || column.entries[bodies + body].value != number ||
            column.entries[bodies + body].lastPlace != 0) {
            return false;
        }
    }
    return true;
}

Table::Column everyNth(const Table::Column& column, std::size_t first, std::size_t pitch) {
    Table::Column taken{.name = column.name, .place = column.place, .fault = column.fault};
    for (std::size_t row = first; row < column.entries.size(); row += pitch) {
        taken.entries.push_back(column.entries[row]);
    }
    return taken;
}

/// The columns of one body, by their slots within it.
struct NamedBody {
    QString suffix;
    Columns columns;
};

std::vector<NamedBody> namedBodiesIn(const Table& table, int dimension) {
    std::vector<NamedBody> bodies;
    for (const Table::Column& column : table.columns) {
        const ColumnName name = readColumnName(column.name);
        if (!tellsOfState(name) || name.axis.value_or(dimension == 1 ? 0 : dimension) >= dimension) {
            continue;
        }
        if (!column.fault.isEmpty()) {
            throw InputError(column.fault);
        }
        auto body = std::ranges::find(bodies, name.suffix, &NamedBody::suffix);
        if (body == bodies.end()) {
            body = bodies.insert(body, {name.suffix, Columns(std::size_t{2} * dimension)});
        }
        const Table::Column*& held = body->columns.at(
            (name.kind == ColumnName::Kind::Velocity ? dimension : 0) + name.axis.value_or(0));
        if (held == nullptr || name.doubt < readColumnName(held->name).doubt) {
            held = &column;
        }
    }
    return bodies;
}

double gapAsBody(const NamedBody& named, int body, const StateShape& shape, const StartGauge& gauge) {
    double gap = 0;
    for (int slot = 0; slot < 2 * shape.dimension; ++slot) {
        if (const Table::Column* column = named.columns[slot]) {
            const int role = roleOfSlot(2 * shape.dimension * body + slot, shape.dimension);
            gap = std::max(gap, gauge.gapOf(column->entries.front().value, role));
        }
    }
    return gap;
}

/// By its name, or else by where it starts, or else by its number. −1 if it is none of the scene's.
int bodyMeantBy(const NamedBody& named, const StateShape& shape, const std::vector<bool>& isTaken,
                int firstNumber) {
    const StartGauge gauge(shape);
    bool isNumber = false;
    const int numbered = named.suffix.toInt(&isNumber) - firstNumber;
    const bool isInRange = isNumber && numbered >= 0 && numbered < shape.bodies.size() && !isTaken[numbered];
    int nearest = isInRange ? numbered : -1;
    double least = std::min(0.1, isInRange ? gapAsBody(named, numbered, shape, gauge) : 0.1);
    for (int body = 0; body < shape.bodies.size(); ++body) {
        if (isTaken[body]) {
            continue;
        }
        if (!isNumber && canonicalName(shape.bodies[body]) == canonicalName(named.suffix)) {
            return body;
        }
        // The centre of mass or a distance may start near a body too, so an unknown name has to start on it.
        if (const double gap = gapAsBody(named, body, shape, gauge);
            gap < least && (isNumber || gap < 0.02)) {
            least = gap;
            nearest = body;
        }
    }
    return nearest;
}

} // namespace

std::optional<Table> withBodiesSideBySide(const Table& table, const StateShape& shape) {
    if (shape.bodies.isEmpty() || table.columns.empty() || !clockIn(table).fault.isEmpty()) {
        return std::nullopt;
    }
    const Table::Column& clock = clockIn(table);
    const std::size_t bodies = rowsAtOneTime(table, clock, 0);
    if (bodies < 2 || std::cmp_greater(bodies, shape.bodies.size()) || 2 * bodies > table.lines.size() ||
        rowsAtOneTime(table, clock, bodies) != bodies || namedBodiesIn(table, shape.dimension).size() > 1) {
        return std::nullopt;
    }
    Table wide{
        .fileName = table.fileName, .labels = table.labels, .notes = table.notes, .damage = table.damage};
    for (std::size_t row = 0; row < table.lines.size(); row += bodies) {
        if (const std::size_t found = rowsAtOneTime(table, clock, row); found != bodies) {
            throw InputError(atLine(table.fileName, table.lines[row],
                                    Tr::tr("this time has rows for %1 bodies, and the first has them for %2")
                                        .arg(found)
                                        .arg(bodies)));
        }
        wide.lines.push_back(table.lines[row]);
        if (!table.labelOfRow.empty()) {
            wide.labelOfRow.push_back(table.labelOfRow[row]);
        }
    }
    for (std::size_t body = 0; body < bodies; ++body) {
        for (const Table::Column& column : table.columns) {
            const bool isOfBody =
                column.name.isEmpty() ? &column != &clock : tellsOfState(readColumnName(column.name));
            if ((body > 0 && !isOfBody) || (column.fault.isEmpty() && numbersTheBodies(column, bodies))) {
                continue;
            }
            Table::Column& own = wide.columns.emplace_back(everyNth(column, body, bodies));
            own.lineOffset = table.lines[body] - table.lines[0];
            if (isOfBody && !own.name.isEmpty()) {
                own.name += u'_' + QString::number(body + 1);
            }
        }
    }
    return wide;
}

void assignBodies(const Table& table, const StateShape& shape, ColumnRoles& roles) {
    const std::vector<NamedBody> named = namedBodiesIn(table, shape.dimension);
    const int firstNumber = std::ranges::count(named, QStringLiteral("0"), &NamedBody::suffix) > 0 ? 0 : 1;
    std::vector<bool> isTaken(shape.bodies.size());
    for (const NamedBody& each : named) {
        const int body = bodyMeantBy(each, shape, isTaken, firstNumber);
        for (int slot = 0; slot < 2 * shape.dimension && body >= 0; ++slot) {
            roles.columns.at(roleOfSlot(2 * shape.dimension * body + slot, shape.dimension)) =
                each.columns[slot];
            isTaken[body] = true;
        }
    }
}

} // namespace driftlab
