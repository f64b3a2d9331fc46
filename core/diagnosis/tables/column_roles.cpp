#include "core/diagnosis/tables/column_roles.h"

#include "core/base/errors.h"
#include "core/base/words.h"
#include "core/diagnosis/tables/body_columns.h"
#include "core/diagnosis/tables/column_guess.h"
#include "core/diagnosis/tables/column_name.h"

#include <cmath>

namespace driftlab {
namespace {

bool isEmpty(const Table::Column& column) {
    return column.fault.isEmpty() && std::ranges::all_of(column.entries, [](const Table::Entry& entry) {
               return std::isnan(entry.value);
           });
}

QString shortList(const QStringList& items) {
    constexpr qsizetype mostListed = 16;
    return items.mid(0, mostListed).join(", ") + (items.size() > mostListed ? ", …" : "");
}

/// Gives out the roles for one simulation of those that stand side by side.
class RoleAssigner {
public:
    RoleAssigner(const Table& table, const StateShape& shape, const QStringList& labels, const QString& label)
        : table_(table), shape_(shape), labels_(labels), roles_{Columns(shape.roleCount()), label} {
        for (const Table::Column& column : table.columns) {
            names_.push_back(shape.variables.contains(column.name) ? ColumnName()
                                                                   : readColumnName(column.name));
        }
    }

    ColumnRoles assign() {
        roles_.columns[TimeRole] =
            bestFor([](const ColumnName& name) { return name.kind == ColumnName::Kind::Time; });
        roles_.columns[FrameRole] =
            bestFor([](const ColumnName& name) { return name.kind == ColumnName::Kind::Frame; });
        const Table::Column* interval =
            bestFor([](const ColumnName& name) { return name.kind == ColumnName::Kind::Interval; });
        roles_.columns[IntervalRole] = roles_.columns[TimeRole] == nullptr ? interval : nullptr;
        if (shape_.isSingleBody()) {
            assignByName();
        } else if (shape_.bodies.isEmpty()) {
            assignVariables();
        } else {
            assignBodies(table_, shape_, roles_);
        }
        const ColumnRoles named = roles_;
        guessTheRest();
        noteGuesses(named);
        noteLeftovers();
        if (shape_.isSingleBody()) {
            fitDimension();
        }
        return roles_;
    }

private:
    [[nodiscard]] const ColumnName& nameOf(const Table::Column* column) const {
        return names_.at(column - table_.columns.data());
    }
    [[nodiscard]] bool hasAny(int first) const {
        return std::any_of(roles_.columns.begin() + first, roles_.columns.begin() + first + 3,
                           std::identity());
    }

    [[nodiscard]] bool hasState() const {
        return std::any_of(roles_.columns.begin() + XRole, roles_.columns.end(), std::identity());
    }

    /// Null if there is none.
    template <typename Suits>
    const Table::Column* bestFor(const Suits& suits) {
        Columns found;
        for (const Table::Column& column : table_.columns) {
            const ColumnName& name = nameOf(&column);
            const bool isClock = name.kind == ColumnName::Kind::Time || name.kind == ColumnName::Kind::Frame;
            const bool isSure = name.suffix.isEmpty() && !name.isVague();
            if (suits(name) && (isClock ? isSure || couldBeClock(column) : name.suffix == roles_.label)) {
                found.push_back(&column);
            }
        }
        const auto doubtOf = [this](const Table::Column* column) {
            return nameOf(column).doubt + (nameOf(column).suffix == roles_.label ? 0 : 10);
        };
        std::ranges::stable_sort(found, {}, doubtOf);
        if (found.size() > 1 && doubtOf(found[0]) == doubtOf(found[1]) && doubtOf(found[0]) < 3) {
            throw InputError(
                table_.fileName + ": " +
                Tr::tr("two columns of the header could be %1; rename one").arg(found[1]->title()));
        }
        return found.empty() ? nullptr : checked(*found.front());
    }

    const Table::Column* checked(const Table::Column& column) {
        if (!column.fault.isEmpty()) {
            throw InputError(column.fault);
        }
        if (!isEmpty(column)) {
            return &column;
        }
        if (!hasAny(XRole)) {
            throw InputError(Tr::tr("%1: column %2 holds no numbers").arg(table_.fileName, column.title()));
        }
        roles_.notes << Tr::tr("Column %1 is empty, and left out.").arg(column.title());
        return nullptr;
    }

    void assignVariables() {
        for (const Table::Column& column : table_.columns) {
            const auto slot = static_cast<int>(shape_.variables.indexOf(column.name));
            if (slot >= 0) {
                roles_.columns.at(roleOfSlot(slot, shape_.dimension)) = checked(column);
            }
        }
    }

    void assignByName() {
        const bool isVague = std::ranges::none_of(names_, [&](const ColumnName& name) {
            return name.kind == ColumnName::Kind::Position && !name.isVague() && name.suffix == roles_.label;
        });
        const auto hasAxis = [&](const ColumnName& name) {
            return name.kind == ColumnName::Kind::Position && name.axis && name.suffix == roles_.label;
        };
        const bool hasAxes = std::ranges::any_of(names_, hasAxis);
        for (int axis = 0; axis < 3; ++axis) {
            roles_.columns.at(XRole + axis) = bestFor([&](const ColumnName& name) {
                return name.kind == ColumnName::Kind::Position && name.axis.value_or(0) == axis &&
                       (isVague || !name.isVague()) && (name.axis || !hasAxes);
            });
        }
        // A plain `v` belongs to the only position. Beside several it could be the speed.
        const auto first =
            static_cast<int>(std::find_if(&roles_.columns[XRole], &roles_.columns[VRole], std::identity()) -
                             &roles_.columns[XRole]);
        const bool isAlone = std::count(&roles_.columns[XRole], &roles_.columns[VRole], nullptr) == 2;
        const int plainAxis = shape_.dimension == 1 || (isAlone && shape_.dimension == 0) ? first : -1;
        for (int axis = 0; axis < 3 && first < 3; ++axis) {
            roles_.columns.at(VRole + axis) = bestFor([&](const ColumnName& name) {
                return name.kind == ColumnName::Kind::Velocity && name.axis.value_or(plainAxis) == axis &&
                       (isVague || !name.isVague());
            });
        }
    }

    /// Those of numbers that have no role yet, and whose names do not rule one out.
    [[nodiscard]] Columns unused() const {
        Columns columns;
        for (const Table::Column& column : table_.columns) {
            const ColumnName& name = nameOf(&column);
            if (column.name.isEmpty() && !column.fault.isEmpty()) {
                throw InputError(column.fault);
            }
            if (column.fault.isEmpty() && !isEmpty(column) &&
                std::ranges::count(roles_.columns, &column) == 0 && !name.isOfReference() &&
                name.kind != ColumnName::Kind::Interval && name.kind != ColumnName::Kind::Frame) {
                columns.push_back(&column);
            }
        }
        return columns;
    }

    void guessTheRest() {
        if (!hasState()) {
            guessState(table_, unused(), shape_, roles_);
            if (!hasState()) {
                throw InputError(table_.fileName + ": " +
                                 Tr::tr("no column could be the position; name the columns, as in %1")
                                     .arg(shape_.bodies.isEmpty() ? "`t,x,v`" : "`t,x1,y1,x2,y2`"));
            }
            return;
        }
        Columns unknown = unused();
        std::erase_if(unknown, [this](const Table::Column* column) {
            return nameOf(column).kind != ColumnName::Kind::Unknown && !nameOf(column).isVague();
        });
        if (roles_.columns[TimeRole] == nullptr && roles_.columns[FrameRole] == nullptr &&
            roles_.columns[IntervalRole] == nullptr && !unknown.empty() && unknown[0]->place == 0 &&
            couldBeClock(*unknown[0])) {
            roles_.columns[unknown[0]->name.isEmpty() ? FrameRole : TimeRole] = unknown[0];
        }
        if (!hasAny(VRole) && shape_.isSingleBody()) {
            guessVelocity(table_, unknown, roles_);
        }
    }

    void noteGuesses(const ColumnRoles& named) {
        const bool isLine = roles_.columns[XRole + 1] == nullptr && roles_.columns[XRole + 2] == nullptr;
        const StateShape shape = shape_.isSingleBody() ? StateShape{isLine ? 1 : 3} : shape_;
        QStringList guesses;
        for (int role = 0; role < std::ssize(roles_.columns); ++role) {
            const Table::Column* column = roles_.columns[role];
            if (column != nullptr && (column != named.columns[role] || nameOf(column).isVague())) {
                guesses << Tr::tr("%1 as %2").arg(column->title(), shape.nameOf(role));
            }
        }
        if (!guesses.isEmpty()) {
            roles_.notes << Tr::tr("The columns were taken so: %1. Name them if that is wrong.")
                                .arg(shortList(guesses));
        }
    }

    /// Every column of numbers that is not compared, but for those of the runs beside this one.
    void noteLeftovers() {
        QStringList titles;
        for (const Table::Column& column : table_.columns) {
            const ColumnName& name = nameOf(&column);
            const bool isOfOtherRun = name.suffix != roles_.label && labels_.contains(name.suffix) &&
                                      name.kind != ColumnName::Kind::Unknown;
            if (column.fault.isEmpty() && !isEmpty(column) && !isOfOtherRun &&
                std::ranges::count(roles_.columns, &column) == 0) {
                titles << column.title();
            }
        }
        if (!titles.isEmpty()) {
            roles_.notes << (shape_.isSingleBody() && !hasAny(VRole)
                                 ? Tr::tr("Only positions are compared; these columns are left over and not "
                                          "known: %1.")
                                 : Tr::tr("These columns are left over, and are not compared: %1."))
                                .arg(shortList(titles));
        }
    }

    /// A game keeps three coordinates whatever moves, and a falling body has only `y`.
    void fitDimension() {
        std::vector<int> axes;
        for (int axis = 0; axis < 3; ++axis) {
            if (roles_.columns.at(XRole + axis) != nullptr) {
                axes.push_back(axis);
            }
        }
        const auto wanted = static_cast<std::size_t>(std::max(shape_.dimension, 1));
        for (std::size_t i = axes.size(); i-- > 0 && axes.size() > wanted;) {
            if (isConstant(*roles_.columns.at(XRole + axes[i]))) {
                axes.erase(axes.begin() + static_cast<std::ptrdiff_t>(i));
            }
        }
        if (shape_.dimension > 0 && axes.size() > wanted) {
            axes.resize(wanted);
        }
        const bool keepsPlaces = axes.size() < wanted && axes.back() < shape_.dimension;
        const ColumnRoles before = roles_;
        for (std::size_t i = 0; i < 3 && !keepsPlaces; ++i) {
            for (const int first : {XRole, VRole}) {
                roles_.columns.at(first + i) = i < axes.size() ? before.columns.at(first + axes[i]) : nullptr;
            }
        }
        for (const Table::Column* column : before.columns) {
            if (column != nullptr && std::ranges::count(roles_.columns, column) == 0 &&
                std::ranges::any_of(column->entries,
                                    [](const Table::Entry& entry) { return std::abs(entry.value) > 0; })) {
                roles_.notes << Tr::tr("Column %1 is left out: it is no component of this scene's state.")
                                    .arg(column->title());
            }
        }
    }

    const Table& table_;
    const StateShape& shape_;
    const QStringList& labels_;
    std::vector<ColumnName> names_;
    ColumnRoles roles_;
};

/// The labels of simulations that stand side by side. A single simulation has one empty label.
QStringList labelsIn(const Table& table) {
    QStringList labels;
    bool hasVelocities = false;
    for (const Table::Column& column : table.columns) {
        const ColumnName name = readColumnName(column.name);
        hasVelocities = hasVelocities || name.kind == ColumnName::Kind::Velocity;
        if (name.kind == ColumnName::Kind::Position && name.suffix.isEmpty() && !name.isVague()) {
            return {QString()};
        }
        if (name.kind == ColumnName::Kind::Position && !name.isOfReference() && column.fault.isEmpty() &&
            !labels.contains(name.suffix)) {
            labels << name.suffix;
        }
    }
    // In a course on equations, `y1` and `y2` are a position and a velocity.
    const bool areSlots = !hasVelocities && !labels.value(0).isEmpty() && labels[0][0].isDigit();
    return labels.isEmpty() || labels.contains(QString()) || areSlots ? QStringList{QString()} : labels;
}

} // namespace

std::vector<ColumnRoles> findRoles(const Table& table, const StateShape& shape) {
    std::vector<ColumnRoles> all;
    const QStringList labels = shape.isSingleBody() ? labelsIn(table) : QStringList{QString()};
    for (const QString& label : labels) {
        all.push_back(RoleAssigner(table, shape, labels, label).assign());
    }
    return all;
}

} // namespace driftlab
