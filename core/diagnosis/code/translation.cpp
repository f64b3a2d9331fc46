#include "core/diagnosis/code/translation.h"

#include "core/base/words.h"
#include "core/compiler/compiler.h"
#include "core/diagnosis/code/expansion.h"
#include "core/diagnosis/code/rule_writer.h"
#include "core/language/parser.h"
#include "core/language/printer.h"
#include "core/numerics/method.h"

#include <cmath>

namespace driftlab::code {
namespace {

using Role = NameRole::Kind;

bool isClose(double a, double b) {
    // A sum that should be 0 leaves its round-off.
    return std::abs(a - b) <= 1e-6 * std::max(std::abs(a), std::abs(b)) || std::abs(a - b) < 1e-14;
}

/// Whether the code gives it a value, if not a known one.
bool isGiven(Term start) {
    return start != nullptr &&
           (!start->is(Op::Constant) || (!start->operands.empty() && isGiven(start->operands[0]))) &&
           !start->isUnknown;
}

constexpr qsizetype longestShownForce = 200;

/// Whether no weight of the method is among the force's constants, and no velocity counts the other way.
bool isRecognisable(const Motion& motion) {
    QHash<Term, double> values{{motion.h, 1e-9}};
    for (const Term part : nodesOf(motion.force())) {
        if (part->is(Op::Constant) && part->value.value_or(0) != 0) {
            values[part] = *part->value * (1.2 + 0.1 * std::sin(part->id));
        }
    }
    const auto isStored = [&](Evaluation value) {
        return std::ranges::any_of(motion.turn.assignments, [&](const Turn::Assignment& each) {
            return std::ranges::any_of(each.after, [&](Term stored) {
                const double rate = value(motion.force().back());
                return std::min(std::abs(value(stored) - rate), std::abs(value(stored) / 1e-9 - rate)) <=
                       1e-5 * std::abs(rate);
            });
        });
    };
    return (isStored(Evaluation(values)) || !isStored(Evaluation({{motion.h, 1e-9}}))) &&
           std::ranges::all_of(motion.scales, [](Term scale) { return Evaluation()(scale) > 0; });
}

class Translator {
public:
    Translator(const Reading& written, const Reading& sound)
        : written_(written), sound_(sound), motion_(written.motion), terms_(*written.terms),
          writer_(motion_, terms_), expansion_(terms_, motion_.h),
          step_(motion_.writtenStep != nullptr ? motion_.writtenStep->value.value_or(0) : 1) {
        step_ = step_ == 0 ? 0.01 : step_;
    }

    Translation translate(int sceneDimension) {
        result_.dimension = static_cast<int>(
            std::min<std::size_t>(motion_.axes > 0 ? motion_.axes : motion_.state.size(), 3));
        for (const auto& [name, constant] : writer_.parameters()) {
            result_.constants[name] = constant->value;
        }
        takeOwnNames(writer_);
        takeForce();
        takeStart();
        std::ranges::transform(motion_.memory, std::back_inserter(starts_),
                               [this](const Motion::Variable& kept) { return startOf(kept); });
        if (isStartAssumed_) {
            result_.notes << Tr::tr("The first values of what it keeps from step to step were not checked.");
        }
        takeRule(sceneDimension);
        listNames();
        return result_;
    }

private:
    void takeOwnNames(const FormulaWriter& writer) {
        static const QRegularExpression plain(R"(^[^\W\d]\w*(?:\.[^\W\d]\w*)*$)",
                                              QRegularExpression::UseUnicodePropertiesOption);
        for (const auto& [name, constant] : writer.parameters()) {
            // The axes of a vector, or the values of several sliders, may all have one name.
            const bool isShared =
                std::ranges::any_of(writer.parameters(), [&, own = constant](const auto& other) {
                    return other.second != own && other.second->name == own->name;
                });
            if (!isShared && constant->name.contains(plain) &&
                written_.text.contains(constant->name.section(u'.', -1), Qt::CaseInsensitive)) {
                result_.ownNames.try_emplace(name, constant->name);
            }
        }
    }

    /// A constant that has no name of its own, or one that the formula needs, gives way to its value. Without
    /// one the result is empty.
    [[nodiscard]] QString inOwnNames(const QString& formula, const FormulaWriter& writer) const {
        static const QRegularExpression word(R"((?<![\w.])[A-Za-z_]\w*(?![\w(]))");
        QString text;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& found : word.globalMatch(formula)) {
            const auto constant = writer.parameters().find(found.captured());
            if (constant == writer.parameters().end()) {
                continue;
            }
            const QString own =
                result_.ownNames.contains(constant->first) ? result_.ownNames.at(constant->first) : QString();
            const bool isClear = !own.isEmpty() && !own.contains(u'.') && !isOneOf(own, u"x v t h i j") &&
                                 !writer.variables().contains(own);
            if (!isClear && !(constant->second->value > 0)) {
                return {};
            }
            text += formula.mid(done, found.capturedStart() - done) +
                    (isClear ? own : readableText(*constant->second->value, 15));
            done = found.capturedEnd();
        }
        return formula.size() > longestShownForce ? QString() : text + formula.mid(done);
    }

    void takeForce() {
        const Motion& motion = sound_.motion.state.size() == motion_.state.size() ? sound_.motion : motion_;
        // Without a step, what a change adds is no rate. And a position whose own value drives it has no
        // acceleration.
        const bool drivesItself =
            motion.wrongRate != nullptr &&
            std::ranges::any_of(motion.positions(), [&](const Motion::Variable& each) {
                return each.rate == motion.wrongRate && reads(each.rate, each.symbol) &&
                       std::ranges::count(nodesOf({each.rate}), Op::Force, &TermNode::op) == 0;
            });
        if ((motion.excess > 0 && !motion.forceNeverCleared && !motion.losesValue) || drivesItself) {
            isWritable_ = false;
            return;
        }
        FormulaWriter writer(motion, &motion == &motion_ ? terms_ : *sound_.terms);
        for (const auto& [name, constant] : writer.parameters()) {
            result_.constants.try_emplace(name, constant->value);
        }
        // What drifts by itself is held at its start in the true motion.
        for (const Motion::Variable& kept : motion.memory) {
            if (kept.settled == nullptr &&
                std::ranges::any_of(motion.force(), [&](Term rate) { return reads(rate, kept.symbol); })) {
                const QString name = writer.freshName(shortName(kept.name) + "_start");
                writer.hold(name, {kept.symbol});
                result_.constants[name] = kept.start->value;
                if (kept.smooth != kept.symbol) {
                    result_.notes
                        << Tr::tr("The code changes %1, while the scene's own force holds it constant.")
                               .arg(quoted(kept.name));
                }
            }
        }
        try {
            result_.variables = motion.hasOwnForce() ? writer.variables() : QStringList();
            (result_.variables.isEmpty() ? result_.force : result_.equations) =
                motion.hasOwnForce() ? writer.forceText() : QString();
            takeOwnNames(writer);
            result_.shownForce =
                isRecognisable(motion) ? inOwnNames(result_.force + result_.equations, writer) : QString();
        } catch (const InputError&) {
            isWritable_ = false;
        } catch (const FormulaWriter::Gone&) {
            isWritable_ = false;
        }
    }

    /// With the state at its start, and arbitrary values for what the code does not give.
    [[nodiscard]] double atStart(Term term) { return atStart(term, step_); }
    [[nodiscard]] double atStart(Term term, double step) {
        QHash<Term, double> values{{motion_.h, step}, {motion_.t, 0}};
        for (const Motion::Variable& variable : motion_.state) {
            values[variable.symbol] = variable.start == nullptr ? 0 : Evaluation(values)(variable.start);
        }
        return Evaluation(values)(term);
    }

    /// A velocity that is moved on by half a step before the first, as leapfrog's is, starts without that.
    void takeStart() {
        Substitution withStep(terms_, {{motion_.h, terms_.number(step_)}});
        for (const Motion::Variable& variable : motion_.state) {
            result_.start.push_back(variable.start != nullptr ? withStep(variable.start)->value
                                                              : std::nullopt);
        }
        for (const double kick : {0.5, -0.5}) {
            const auto isKicked = [&](const Motion::Variable& velocity) {
                return velocity.start != nullptr &&
                       isClose(atStart(expansion_.coefficient(velocity.start, 1).term(terms_)),
                               kick * atStart(velocity.rate, 0));
            };
            if (std::ranges::all_of(motion_.velocities(), isKicked) &&
                std::ranges::any_of(motion_.velocities(), [&](const Motion::Variable& each) {
                    return atStart(each.rate, 0) != 0;
                })) {
                result_.halfKick = kick;
            }
        }
        // The position may be a step ahead as well, which leaves the velocity half a step behind it.
        const auto isAhead = [&](std::size_t axis) {
            const double shift = atStart(expansion_.coefficient(motion_.state[axis].start, 1).term(terms_));
            return shift != 0 &&
                   isClose(shift,
                           atStart(expansion_.coefficient(motion_.velocities()[axis].start, 0).term(terms_)));
        };
        result_.stagger = result_.halfKick;
        for (std::size_t axis = 0; axis < motion_.axes && result_.halfKick > 0; ++axis) {
            if (isAhead(axis)) {
                result_.stagger = -std::exchange(result_.halfKick, 0);
            }
        }
        // Or the position is half a step ahead, which comes to the same.
        for (std::size_t axis = 0; axis < motion_.axes && result_.stagger == 0 && !motion_.keepsPosition;
             ++axis) {
            const double shift =
                atStart(expansion_.coefficient(motion_.state[axis].start, 1).term(terms_), 0);
            if (shift != 0 && isClose(2 * shift, atStart(motion_.velocities()[axis].symbol, 0))) {
                result_.stagger = -0.5;
            }
        }
        for (std::size_t i = motion_.axes; result_.halfKick != 0 && i < motion_.state.size(); ++i) {
            result_.start[i] = expansion_.coefficient(motion_.state[i].start, 0).term(terms_)->value;
            kick_.push_back(terms_.multiply(motion_.state[i].rate,
                                            terms_.divide(motion_.h, terms_.number(1 / result_.halfKick))));
        }
    }

    Term startOfEarlier(const Motion::Variable& kept, std::size_t axis) {
        const Motion::Variable& position = motion_.state[axis];
        const Term force = motion_.state[motion_.axes + axis].rate;
        const Term gap = terms_.subtract(position.start, kept.start);
        const bool isPlain = isGiven(kept.start) && expansion_.coefficient(gap, 2).isZero();
        if (const std::optional<double> moved =
                Substitution(terms_, {{motion_.h, terms_.number(step_)}})(gap)->value) {
            result_.start[motion_.axes + axis] = *moved / step_ + (isPlain ? 0 : atStart(force) * step_ / 2);
        }
        if (isPlain && atStart(force, 0) != 0) {
            result_.poorStart = kept.name;
        }
        return isPlain || motion_.excess > 0
                   ? kept.settled
                   : terms_.add(kept.settled,
                                terms_.multiply(force, terms_.divide(terms_.multiply(motion_.h, motion_.h),
                                                                     terms_.number(2))));
    }

    Term startOf(const Motion::Variable& kept) {
        const auto later = std::ranges::find(motion_.positions(), kept.smooth, &Motion::Variable::symbol);
        const bool isEarlier = motion_.keepsPosition && later != motion_.positions().end();
        if (!isGiven(kept.start) && kept.settled != nullptr) {
            isStartAssumed_ = true;
        }
        if (isEarlier) {
            return startOfEarlier(kept, later - motion_.positions().begin());
        }
        if (kept.settled != nullptr &&
            (!isGiven(kept.start) || isClose(atStart(kept.start), atStart(kept.settled)) ||
             (kept.smooth->isLeaf() && isClose(atStart(kept.start, 0), atStart(kept.settled, 0))))) {
            return kept.settled;
        }
        if (const Role role = usualRoleOf(kept.name).role.kind;
            kept.settled != nullptr && !kept.settled->value && role != Role::Time) {
            if (role > Role::Momentum && std::ranges::all_of(result_.start, [](std::optional<double> each) {
                    return each.has_value();
                })) {
                result_.poorStart = kept.name;
            } else {
                isStartAssumed_ = true;
            }
        }
        const std::optional<double> value =
            Substitution(terms_, {{motion_.h, terms_.number(step_)}})(kept.start)->value;
        return value || kept.settled == nullptr ? terms_.number(value.value_or(0)) : kept.settled;
    }

    [[nodiscard]] bool compiles(const QString& rule, int dimension) const {
        Dynamics dynamics{Layout::ofBodies(dimension), {}, ratesOf(nameFormula("x"))};
        for (const auto& entry : result_.constants) {
            dynamics.parameters << entry.first;
        }
        try {
            compileRule(parseRule(rule), dynamics);
            return true;
        } catch (const RuleError&) {
            return false;
        }
    }

    /// The lines of the stock method that the code is in every respect; or empty.
    [[nodiscard]] QString stockRule(bool isWhole) const {
        const MethodMatch& match = written_.match;
        if (match.method.isEmpty() || match.differsWithDrag || match.differsWhenDriven ||
            !motion_.jumps.empty() || !motion_.cuts.empty() || motion_.losesValue ||
            !motion_.memory.empty()) {
            return {};
        }
        const Method& method = methodById(match.method);
        return (isWhole && !method.firstOrderRule.isEmpty() ? method.firstOrderRule : method.rule).trimmed();
    }

    QString ownRule() {
        try {
            return printLines(ruleOf(motion_, terms_, writer_, starts_, kick_)).join(u'\n');
        } catch (const InputError&) {
            return {};
        }
    }

    /// A rule for equations can name only their first three variables, and has the whole state only if it
    /// calls `slope`.
    QString wholeStateRule() {
        if (const QString stock = stockRule(true);
            !stock.isEmpty() || motion_.state.size() > (motion_.hasOwnForce() ? 3 : 1)) {
            return !stock.isEmpty() && callsSlope(parseRule(stock)) &&
                           (motion_.hasOwnForce() || motion_.axes == 0)
                       ? stock
                       : QString();
        }
        const QString own = ownRule();
        return motion_.hasOwnForce() && !own.isEmpty() ? writer_.freshName("rates") + " = slope(y, t)\n" + own
                                                       : own;
    }

    void takeRule(int sceneDimension) {

        if (!isWritable_ || result_.constants.size() > maxParameters || motion_.state.size() > maxVariables) {
            return;
        }
        if (motion_.axes == 0 || motion_.axes > 3) {
            result_.rule = wholeStateRule();
            result_.dimension = motion_.hasOwnForce() ? result_.dimension : sceneDimension;
            return;
        }
        result_.rule = ownRule();
        if (!motion_.hasOwnForce() && result_.dimension == 1 && compiles(result_.rule, sceneDimension)) {
            result_.dimension = sceneDimension;
        } else if (!compiles(result_.rule, result_.dimension)) {
            result_.rule = stockRule(false);
        }
    }

    void listNames() {
        result_.names = namesOf(motion_);
        for (TranslatedName& each : result_.names) {
            static const std::map<Role, QString> fixed{{Role::Position, "x"},
                                                       {Role::Velocity, "v"},
                                                       {Role::Momentum, "v"},
                                                       {Role::State, "y"},
                                                       {Role::Step, "h"},
                                                       {Role::Time, "t"},
                                                       {Role::Acceleration, "accel(x, v)"},
                                                       {Role::Force, "accel(x, v)"}};
            const auto parameter = std::ranges::find_if(
                writer_.parameters(), [&](const auto& entry) { return entry.second->name == each.name; });
            each.isKept = std::ranges::any_of(
                motion_.memory, [&](const Motion::Variable& kept) { return kept.name == each.name; });
            if (fixed.contains(each.role.kind)) {
                each.inRule =
                    fixed.at(each.role.kind) +
                    (each.role.axis < 0 ? QString() : QStringLiteral(".") + QChar(u'x' + each.role.axis));
            } else if (parameter != writer_.parameters().end()) {
                each.inRule = parameter->first;
            } else if (each.isKept ||
                       result_.rule.contains(QRegularExpression("(?m)^" + shortName(each.name) + " *="))) {
                each.inRule = shortName(each.name);
            }
        }
        std::ranges::stable_sort(result_.names, {}, [](const TranslatedName& each) {
            return std::tuple(each.inRule.isEmpty(), each.role.kind, !each.isKept);
        });
    }

    const Reading& written_;
    const Reading& sound_;
    const Motion& motion_;
    Terms& terms_;
    FormulaWriter writer_;
    Expansion expansion_;
    double step_;
    bool isWritable_ = true;
    TermList starts_;
    TermList kick_;
    bool isStartAssumed_ = false;
    Translation result_;
};

} // namespace

Translation translationOf(const Reading& written, const Reading& sound, int sceneDimension) {
    Q_ASSERT(written.isUnderstood() && sound.isUnderstood());
    return Translator(written, sound).translate(sceneDimension);
}

std::vector<TranslatedName> namesOf(const Motion& motion) {
    NameRoles roles = motion.roles;
    for (const Turn::Assignment& assignment : motion.turn.assignments) {
        const auto isSame = [&](const auto& entry) {
            return entry.first.startsWith(assignment.name) || entry.first.contains(u'.' + assignment.name);
        };
        if (!assignment.isMinor && std::ranges::none_of(roles, isSame)) {
            roles[assignment.name] = {};
        }
    }
    std::vector<TranslatedName> names;
    for (const auto& [name, role] : roles) {
        // A vector whose components keep their axes is listed once.
        const bool isPart = role.axis >= 0 && name.endsWith(QStringLiteral(".") + QChar(u'x' + role.axis)) &&
                            usualRoleOf(name.chopped(2)).role.kind == role.kind;
        if (!isPart || role.axis == 0) {
            names.push_back({isPart ? name.chopped(2) : name, {role.kind, isPart ? -1 : role.axis}});
        }
    }
    return names;
}

} // namespace driftlab::code
