#include "core/code/name_roles.h"

#include "core/base/words.h"
#include "core/code/code_step.h"
#include "core/code/formulas.h"
#include "core/code/library_calls.h"
#include "core/code/step_series.h"

namespace driftlab {
namespace {

class RoleGuess {
public:
    RoleGuess(const Rule& step, const CodeSetup& setup, const NameRoles& chosen)
        : step_(step), setup_(setup), inputs_(inputsOf(step)), changed_(namesSetBy(step)) {
        inputs_.removeIf([](const QString& name) { return name == zeroVector || name == u"pi"; });
        names_ = inputs_ + changed_;
        names_.removeDuplicates();
        std::ranges::copy_if(chosen, std::inserter(roles, roles.end()),
                             [this](const auto& entry) { return names_.contains(entry.first); });

        using enum NameRole::Kind;
        findStep();
        takeBest(Time, [](const QString& /*name*/, bool /*isPlain*/) { return 1; });
        takeBest(Position, [this](const QString& name, bool isPlain) {
            return isCarried(name) ? 2 + int{isPlain} : 0;
        });
        takeBest(Momentum, [this](const QString& name, bool /*isPlain*/) { return int{isCarried(name)}; });
        if (!has(Momentum)) {
            takeBest(Velocity, [this](const QString& name, bool isPlain) {
                return isCarried(name) ? 2 + int{isPlain} : int{isPlain && !isDisplacement(name)};
            });
        }
        findState();
        findByUse();
        for (const NameRole::Kind kind : {Acceleration, Force}) {
            takeBest(kind,
                     [this](const QString& name, bool /*isPlain*/) { return int{isLeftToScene(name)}; });
        }
        for (const QString& name : names_) {
            roles.try_emplace(
                name, NameRole{changed_.contains(name) || startsFromState(name) ? Variable : Constant});
        }
    }

    NameRoles roles;

private:
    [[nodiscard]] bool isCarried(const QString& name) const {
        return inputs_.contains(name) && changed_.contains(name);
    }
    [[nodiscard]] bool has(NameRole::Kind kind) const { return !namesWith(roles, kind).isEmpty(); }

    /// Verlet for games calls `x - previous` a velocity, but does not divide it by the step.
    [[nodiscard]] bool isDisplacement(const QString& name) const {
        const auto first = std::ranges::find_if(
            step_, [&](const Statement& line) { return line.targetNames().contains(name); });
        if (first == step_.end()) {
            return false;
        }
        bool isDivided = false;
        visitNodes(first->values[0], [&](const Expression& node) {
            isDivided = isDivided ||
                        (node.text == u'/' &&
                         node.operands[1].names().contains(namesWith(roles, NameRole::Kind::Step).value(0)));
        });
        return !isDivided;
    }

    [[nodiscard]] bool startsFromState(const QString& name) const {
        const std::optional<Statement> start = setup_.startOf(name);
        return start && std::ranges::any_of(namesReadBy(*start),
                                            [this](const QString& each) { return changed_.contains(each); });
    }

    /// It is read, and never given any value but 0.
    [[nodiscard]] bool isLeftToScene(const QString& name) const {
        const auto isZero = [](const Expression& value) {
            bool zero = true;
            visitNodes(value, [&](const Expression& node) {
                zero = zero && node.number == 0 &&
                       (node.kind != Expression::Kind::Name || node.text == zeroVector) &&
                       !node.text.startsWith(forceCall);
            });
            return zero;
        };
        const std::optional<Statement> start = setup_.startOf(name);
        return inputs_.contains(name) && (!start || isZero(start->values[0])) &&
               std::ranges::all_of(step_, [&](const Statement& line) {
                   const Expression& value = line.values.empty() ? Expression() : line.values[0];
                   return !line.targetNames().contains(name) || isZero(value) ||
                          (value.text == u'*' && isZero(value.operands.back()));
               });
    }

    /// Gives a role to the names that are usual for it and score highest, one for each axis.
    void takeBest(NameRole::Kind kind, const std::function<int(const QString&, bool)>& scoreOf) {
        std::map<int, QString> best;
        int most = 1;
        for (const QString& name : has(kind) ? QStringList() : names_) {
            const auto [role, isPlain] = usualRoleOf(name);
            const int score = role.kind == kind && !roles.contains(name) ? scoreOf(name, isPlain) : 0;
            if (score > most) {
                best.clear();
                most = score;
            }
            if (score == most) {
                best.try_emplace(role.axis, name);
            }
        }
        addOtherAxes(kind, best);
        for (const auto& [axis, name] : best) {
            const bool isWhole = (best.size() == 1 && !has(kind)) || axis < 0;
            roles[name] = {kind, isWhole ? -1 : axis};
            if (isWhole) {
                return;
            }
        }
    }

    /// Beside `vy`, `vx` is a velocity too, even if no line changes it.
    void addOtherAxes(NameRole::Kind kind, std::map<int, QString>& best) const {
        QStringList known = namesWith(roles, kind);
        known.removeIf([this](const QString& name) { return roles.at(name).axis < 0; });
        for (const auto& [axis, name] : best) {
            known << (axis < 0 ? QStringList() : QStringList(name));
        }
        const auto withoutAxes = [](const QString& name) {
            return name.toLower().remove(u'x').remove(u'y').remove(u'z');
        };
        for (const QString& name : names_) {
            const NameRole role = usualRoleOf(name).role;
            const bool moves = std::ranges::any_of(roles, [&](const auto& entry) {
                return entry.second == NameRole{NameRole::Kind::Position, role.axis};
            });
            if (role.kind == kind && role.axis >= 0 && !roles.contains(name) &&
                std::ranges::count(roles, role, &NameRoles::value_type::second) == 0 &&
                (isCarried(name) ||
                 (kind == NameRole::Kind::Velocity && moves && !changed_.contains(name))) &&
                std::ranges::count(known, withoutAxes(name), withoutAxes) > 0) {
                best.try_emplace(role.axis, name);
            }
        }
    }

    void findStep() {

        // An `h` beside another name for the step is a height, or a part of the step.
        takeBest(NameRole::Kind::Step, [this](const QString& name, bool isPlain) {
            return isPlain ? (name == u'h' ? 2 : 3) + int{name != u'h' && changed_.contains(name)}
                           : int{!changed_.contains(name)};
        });
        if (has(NameRole::Kind::Step)) {
            return;
        }
        // Failing a usual name, it is the constant by which two things are both moved on.
        for (const QString& name : inputs_) {
            QStringList moved;
            for (const Statement& line : step_) {
                moved << (namesReadBy(line).contains(name) ? line.targetNames() : QStringList());
            }
            moved.removeIf([this](const QString& each) { return !isCarried(each); });
            moved.removeDuplicates();
            if (!changed_.contains(name) && !roles.contains(name) && moved.size() > 1 &&
                movesOneByAnother(name, moved)) {
                roles[name] = {NameRole::Kind::Step};
                return;
            }
        }
    }

    [[nodiscard]] std::optional<StepSeries> seriesFor(const QString& step, const QStringList& state) const {
        Rule lines = step_;
        for (Statement& line : lines) {
            for (Expression& value : line.values) {
                value = substituted(value, {{"h", nameFormula("?h")}});
                value = substituted(value, {{step == u'h' ? "?h" : step, nameFormula("h")}});
            }
        }
        try {
            return StepSeries(lines, 1, false, state);
        } catch (const InputError&) {
            return std::nullopt;
        }
    }

    [[nodiscard]] bool movesOneByAnother(const QString& step, const QStringList& moved) const {
        const std::optional<StepSeries> series = seriesFor(step, moved);
        return series && std::ranges::any_of(moved, [&](const QString& name) {
                   return moved.contains(series->valueOf(name)[0].order(1).text()) &&
                          series->valueOf(name)[0].order(1).text() != name;
               });
    }

    /// The one thing that is carried and given to a function of rates.
    void findState() {
        QStringList carried = inputs_;
        carried.removeIf([this](const QString& name) {
            return !isCarried(name) ||
                   (roles.contains(name) && roles.at(name).kind != NameRole::Kind::Position);
        });
        bool callsRates = false;
        for (const Statement& line : step_) {
            for (const Expression& value : line.values) {
                visitNodes(value, [&](const Expression& node) {
                    callsRates = callsRates || node.text.startsWith(forceCall);
                });
            }
        }
        if (callsRates && carried.size() == 1 && !has(NameRole::Kind::Velocity) &&
            !has(NameRole::Kind::State)) {
            roles[carried[0]] = {NameRole::Kind::State};
        }
    }

    /// The position is what moves at the rate of another carried name, or what another one remembers.
    void findByUse() {
        using enum NameRole::Kind;
        const QStringList positions = namesWith(roles, Position);
        if (has(State) || (has(Position) && (has(Velocity) || has(Momentum))) || !has(Step)) {
            return;
        }
        QStringList carried = inputs_;
        carried.removeIf([this](const QString& name) { return !isCarried(name); });
        const std::optional<StepSeries> series = seriesFor(namesWith(roles, Step)[0], carried);
        for (const QString& moved : series ? carried : QStringList()) {
            const Series& value = series->valueOf(moved)[0];
            for (const QString& other : carried) {
                const bool isRate = value.order(1).text() == other;
                const bool isMomentum = value.order(1).text().startsWith(other + u'/') &&
                                        stockConstantFor(value.order(1).text().section(u'/', 1)) == u"mass";
                if (other != moved && (isRate || isMomentum) && positions.size() < 2) {
                    std::erase_if(roles, [](const auto& entry) {
                        return entry.second.kind == Position || entry.second.kind == Velocity;
                    });
                    roles[moved] = {Position};
                    roles[other] = {isRate ? Velocity : Momentum};
                    return;
                }
                if (other != moved && value.text() == other && !has(Position)) {
                    roles[other] = {Position};
                }
            }
        }
    }

    const Rule& step_;
    const CodeSetup& setup_;
    QStringList inputs_;
    QStringList changed_;
    QStringList names_;
};

} // namespace

NameRoles rolesIn(const Rule& step, const CodeSetup& setup, const NameRoles& chosen) {
    NameRoles roles = RoleGuess(step, setup, chosen).roles;
    for (const auto& [name, role] : chosen) {
        if (roles.contains(name)) {
            roles[name] = role;
        }
    }
    return roles;
}

QStringList namesWith(const NameRoles& roles, NameRole::Kind kind) {
    QStringList names;
    for (const int axis : {-1, 0, 1, 2}) {
        for (const auto& [name, role] : roles) {
            names << (role == NameRole{kind, axis} ? QStringList(name) : QStringList());
        }
    }
    return names;
}

NameRoles parseRoles(const QString& list) {
    QStringList ids;
    std::ranges::transform(allRoles(), std::back_inserter(ids), &NameRole::id);
    NameRoles roles;
    for (const QString& pair : list.split(u',', Qt::SkipEmptyParts)) {
        const qsizetype index = ids.indexOf(pair.section(u'=', 1).trimmed());
        if (index < 0) {
            throw InputError(
                Tr::tr("%1 is not a name, `=` and one of: %2").arg(quoted(pair), ids.join(", ")));
        }
        roles[pair.section(u'=', 0, 0).trimmed()] = allRoles()[index];
    }
    return roles;
}

} // namespace driftlab
