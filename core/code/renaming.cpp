#include "core/code/renaming.h"

#include "core/code/code_step.h"
#include "core/code/formulas.h"
#include "core/code/library_calls.h"
#include "core/rule/parser.h"

#include <QRegularExpression>

namespace driftlab {

Renaming::Renaming(NameRoles roles)
    : roles_(std::move(roles)),
      taken_(
          QStringLiteral(
              "x v t h dt y pi position velocity potential if else elif then and or not keep solve estimate")
              .split(u' ')) {
    // The mass of the body that moves is the scene's, and not that of another.
    const QString owner = namesWith(roles_, NameRole::Kind::Position).value(0).section(u'.', 0, -2) + u'.';
    for (const QString& name : namesWith(roles_, NameRole::Kind::Constant)) {
        if (name.startsWith(owner)) {
            formulaFor(name);
        }
    }
    // Then those that can keep their spelling, so that no other takes it.
    for (const bool isExact : {true, false}) {
        for (const auto& [name, role] : roles_) {
            if ((shortName(name) == name && stockConstantFor(name).size() <= name.size()) == isExact) {
                formulaFor(name);
            }
        }
    }
}

QString Renaming::freshName(const QString& wanted) {
    QString name = wanted;
    for (int number = 2; taken_.contains(name); ++number) {
        name = wanted + u'_' + QString::number(number);
    }
    taken_ << name;
    return name;
}

Expression Renaming::formulaFor(const QString& name) {
    using enum NameRole::Kind;
    if (!roles_.contains(name)) {
        // A start such as `x0` is the state itself, where memory is set up.
        static const QRegularExpression first("_?(?:0|init|initial|start)$");
        const auto [usual, isPlain] = usualRoleOf(QString(name).remove(first));
        const bool isState =
            isPlain && (usual.kind == Position || usual.kind == Velocity || usual.kind == Step);
        roles_[name] = isState
                           ? NameRole{usual.kind, namesWith(roles_, usual.kind).size() > 1 ? usual.axis : -1}
                           : NameRole{Constant};
    }
    const auto [kind, axis] = roles_.at(name);
    if (!formulas_.contains(name)) {
        static const std::map<NameRole::Kind, QString> fixed{
            {Position, "x"}, {Velocity, "v"}, {State, "y"}, {Step, "h"}, {Time, "t"}};
        const QString stock = kind == Constant ? stockConstantFor(name) : QString();
        const QString own =
            shortName(taken_.contains(shortName(name)) ? QString(name).replace(u'.', u'_') : name);
        const Expression whole = nameFormula(
            fixed.contains(kind) ? fixed.at(kind)
                                 : freshName(stock.isEmpty() || taken_.contains(stock) ? own : stock));
        formulas_[name] = axis >= 0 && fixed.contains(kind) ? componentFormula(whole, axis) : whole;
    }
    return kind == Time && isTimeAdvanced_ ? parseFormula("t + h") : formulas_.at(name);
}

std::map<QString, QString> Renaming::constants() const {
    std::map<QString, QString> names;
    for (const QString& name : namesWith(roles_, NameRole::Kind::Constant)) {
        names[formulas_.at(name).text] = name;
    }
    return names;
}

Expression Renaming::mass() const {
    return constants().contains("mass") ? nameFormula("mass") : numberFormula(1);
}

Expression Renaming::forceAt(const Expression& call) {
    std::vector<Expression> state;
    std::optional<Expression> time;
    const std::map<QString, QString> known = constants();
    for (const Expression& argument : call.operands) {
        QStringList names = argument.names();
        names.removeIf([&](const QString& name) { return known.contains(name) || name == u'h'; });
        if (names == QStringList("t")) {
            time = argument;
        } else if (!names.isEmpty()) {
            state.push_back(argument);
        }
    }
    const bool isSlope = !namesWith(roles_, NameRole::Kind::State).isEmpty();
    if (state.size() > 1 && state[0].kind == Expression::Kind::Component &&
        state[1].operands == state[0].operands) {
        state = {state[0].operands[0]};
    }
    std::vector<Expression> arguments{state.empty() ? nameFormula(isSlope ? "y" : "x") : state[0]};
    if (!isSlope) {
        arguments.push_back(state.size() > 1 ? state[1] : nameFormula("v"));
    }
    if (time) {
        arguments.push_back(*time);
    }
    const Expression rate = callFormula(isSlope ? "slope" : "accel", arguments);
    const QString name = call.text.mid(forceCall.size());
    const bool isForce = !isSlope && !name.contains("acc", Qt::CaseInsensitive) && name != u'a';
    return isForce && known.contains("mass") ? binaryFormula(mass(), "*", rate) : rate;
}

Expression Renaming::renamed(const Expression& formula) {
    return rewritten(formula, [this](const Expression& node) -> std::optional<Expression> {
        if (node.kind == Expression::Kind::Name && node.text != zeroVector && node.text != u"pi") {
            return formulaFor(node.text);
        }
        return node.text.startsWith(forceCall) ? std::optional(forceAt(node)) : std::nullopt;
    });
}

Rule Renaming::sceneForces() {
    Rule lines;
    for (const NameRole::Kind kind : {NameRole::Kind::Acceleration, NameRole::Kind::Force}) {
        for (const QString& name : namesWith(roles_, kind)) {
            const Expression value = forceAt(callFormula(forceCall + NameRole{kind}.id(), {}));
            const int axis = roles_.at(name).axis;
            lines.push_back(
                assignmentOf(formulaFor(name), axis < 0 ? value : componentFormula(value, axis), {0}));
        }
    }
    return lines;
}

void Renaming::addLine(Rule& lines, const Statement& line) {
    using enum NameRole::Kind;
    Statement written = line;
    written.targets.clear();
    written.values.clear();
    bool advancesTime = false;
    for (std::size_t i = 0; i < line.values.size(); ++i) {
        const NameRole::Kind kind =
            line.targets.empty() ? Variable : roles_.at(line.targets[i].names().at(0)).kind;
        advancesTime =
            advancesTime || (kind == Time && valueFor(line, i).names().contains(line.targets[i].text));
        if (kind != Step && kind != Time && kind != Acceleration && kind != Force && kind != Constant) {
            written.values.push_back(renamed(line.values[i]));
            if (!line.targets.empty()) {
                written.targets.push_back(renamed(line.targets[i]));
            }
        }
    }
    isTimeAdvanced_ = isTimeAdvanced_ || advancesTime;
    if (!written.values.empty() || line.values.empty()) {
        lines.push_back(written);
    }
}

Rule Renaming::renamed(const Rule& step) {
    Rule lines = sceneForces();
    const QStringList momenta = namesWith(roles_, NameRole::Kind::Momentum);
    if (!momenta.isEmpty()) {
        lines.push_back(
            assignmentOf(formulaFor(momenta[0]), binaryFormula(mass(), "*", nameFormula("v")), {0}));
    }
    for (const Statement& line : step) {
        addLine(lines, line);
    }
    if (!momenta.isEmpty()) {
        lines.push_back(
            assignmentOf(nameFormula("v"), binaryFormula(formulaFor(momenta[0]), "/", mass()), {0}));
    }
    isTimeAdvanced_ = false;
    return lines;
}

} // namespace driftlab
