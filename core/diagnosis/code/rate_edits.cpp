#include "core/diagnosis/code/code_edits.h"
#include "core/diagnosis/code/evaluator/library.h"
#include "core/diagnosis/code/patches.h"

#include <cmath>
#include <ranges>

namespace driftlab::code {
namespace {

/// Whether it makes vectors of a class that may lack the methods which a change would call.
bool hasOtherVectors(const Reading& reading) {
    QStringList made;
    QStringList defined;
    visit(*reading.tree, [&](const Node& node) {
        if (node.is(Kind::Call) && node.text == u"new" && !textAt(reading, node.place).contains("p5.") &&
            node.parts[0].text.contains("vec", Qt::CaseInsensitive)) {
            made << node.parts[0].text;
        } else if (node.is(Kind::Class) || node.is(Kind::Function)) {
            defined << node.text << node.key;
        } else if (node.is(Kind::Assign) && node.parts[1].is(Kind::Function)) {
            defined << node.parts[0].text;
        }
    });
    return std::ranges::any_of(made, [&](const QString& type) {
        return defined.contains(type)
                   ? !(defined.contains("copy") && defined.contains("mult"))
                   : !isOneOf(type,
                              reading.tree->type.startsWith("java ") || reading.tree->type == u"java"
                                  ? u"PVector Vector2 Vector3"
                                  : (reading.text.contains("three", Qt::CaseInsensitive) ? u"Vector2 Vector3"
                                                                                         : u"createVector"));
    });
}

class RateEditor {
public:
    RateEditor(const Reading& reading, const Language& language, bool keepsMotion)
        : reading_(reading), language_(language), keepsMotion_(keepsMotion) {}

    std::vector<Edit> all() {
        // The last to run come first, since they are nearest to the state.
        const std::vector<const Node*> live = statementsOf(reading_);
        for (const Node* statement : reading_.motion.turn.statements | std::views::reverse) {
            // A call's arguments may reach the state, though the call itself stores nothing.
            const bool handsOn =
                statement->is(Kind::Call) && !pathOf(statement->parts[0]).contains(library().readsOnly);
            if ((!handsOn && std::ranges::count(live, statement) == 0) || movesPixels(*statement, reading_)) {
                continue;
            }
            statement_ = statement;
            step_ = stepIn(*statement);
            visitValues(*statement, [this](const Node& node, const Node& holder) {
                addClockEdit(node, holder);
                addFactorEdits(node, holder);
                addTermEdits(node, holder);
            });
        }
        std::ranges::stable_sort(edits_, {}, &Edit::kind);
        return edits_;
    }

private:
    /// A function that the step calls may have its own name for the step's length.
    [[nodiscard]] QString stepIn(const Node& statement) const {
        const Node* function = functionOf(*reading_.tree, statement.place);
        for (const Node& parameter : function == nullptr || function->place.holds(reading_.step->place)
                                         ? std::span<const Node>()
                                         : std::span(function->parts[0].parts)) {
            if (usualRoleOf(parameter.text).role.kind == NameRole::Kind::Step && parameter.text.size() > 1) {
                return parameter.text;
            }
        }
        return stepText(reading_);
    }

    void offer(Edit::Kind kind, const Node& node, const QString& text, const Node& operand) {
        const auto sets = [&](NameRole::Kind role) {
            return std::ranges::any_of(reading_.motion.turn.assignments, [&](const Turn::Assignment& each) {
                return each.place == statement_->place && usualRoleOf(each.name).role.kind == role;
            });
        };
        const int turn = kind < Edit::Kind::Product || sets(NameRole::Kind::Velocity)
                             ? 0
                             : 1 + int{sets(NameRole::Kind::Acceleration)};
        edits_.push_back(
            {patched(reading_.text, {{node.place, text}}), kind, textAt(reading_, operand.place), turn});
    }

    /// In the precision of the code, since Java and C# refuse to mix the two.
    [[nodiscard]] QString power(const QString& base, const QString& exponent) const {
        QString form = language_.power;
        if (language_.id == u"java" && usesSingles(reading_)) {
            form.prepend("(float) ");
        } else if (language_.id == u"c#" && (usesUnity(reading_) || reading_.text.contains("Mathf."))) {
            form = "Mathf.Pow(%1, %2)";
        } else if (language_.id == u"c#" && !usesSingles(reading_)) {
            form = "Math.Pow(%1, %2)";
        }
        if (language_.id == u"c#" && !form.startsWith("Mathf") && reading_.text.contains("using ") &&
            !reading_.text.contains("using System;")) {
            form.prepend("System.");
        }
        return form.arg(base, exponent);
    }

    /// The factor that turns so many steps into frames, with its sign of multiplication.
    [[nodiscard]] QString framesText(int times) const {
        if (framesPerUnit(reading_.motion) == 1) {
            return {};
        }
        const bool needsSuffix = reading_.motion.unitsPerSecond != 1 &&
                                 language_.has(Language::Trait::TypesFirst) && usesSingles(reading_);
        const QString number = QString::number(std::pow(framesPerUnit(reading_.motion), times));
        // The vectors of glm and SFML take no whole factor, and nor do those of some shaders.
        static const QRegularExpression library(
            R"(\b(?:glm|sf)::|\b(?:SFML|glm)/|\bvec[234]\b|\bVector2f\b)");
        if (reading_.motion.unitsPerSecond == 1 && isOneOf(language_.id, u"c++ glsl") &&
            reading_.text.contains(library)) {
            return number + (language_.id == u"glsl" ? ".0 * " : ".0f * ");
        }
        return number + (needsSuffix ? "f * " : " * ");
    }

    void addClockEdit(const Node& node, const Node& holder) {
        const QString name = node.is(Kind::Name) || node.parts.empty() ? node.text : node.parts[0].text;
        if (holder.is(Kind::Binary) && isOneOf(holder.text, u"* @*") && !node.is(Kind::Binary) &&
            reading_.motion.hasFixedStep() && usualRoleOf(name).role.kind == NameRole::Kind::Time) {
            offer(Edit::Kind::Clock, node, step_, node);
        }
    }

    void addFactorEdits(const Node& node, const Node& holder) {
        const bool isInfix = language_.power.startsWith(u'%');
        const QString frames = reading_.motion.unitsPerSecond != 1
                                   ? framesText(1) + step_
                                   : QStringLiteral("%1 * %2").arg(frameRateOf(reading_.motion)).arg(step_);
        const QString base = isInfix ? operandText(reading_, node, true) : textAt(reading_, node.place);
        if (isProduct(holder) ||
            isOneOf(methodOf(holder), u"mult multiplyscalar scale scl div vector2scale vector3scale")) {
            offer(Edit::Kind::Power, node, power(base, frames), node);
        }
        if (methodOf(holder).contains("lerp") && &node == &holder.parts.back()) {
            const QString rest = "1 - " + operandText(reading_, node);
            offer(Edit::Kind::Blend, node, "1 - " + power(isInfix ? u'(' + rest + u')' : rest, frames), node);
        }
        for (std::size_t side = 0; side < 2 && node.is(Kind::Binary) && isOneOf(node.text, u"* @*"); ++side) {
            if (const Node& other = node.parts[1 - side]; textAt(reading_, node.parts[side].place) == step_) {
                if (isProduct(holder)) {
                    offer(Edit::Kind::Exponent, node, power(textAt(reading_, other.place), step_), other);
                }
                if (other.is(Kind::Binary) && isSum(other)) {
                    offer(Edit::Kind::Bracket, node,
                          textAt(reading_, other.parts[0].place) + u' ' + other.text + u' ' +
                              operandText(reading_, other.parts[1]) + " * " + step_,
                          other.parts[0]);
                }
                offer(Edit::Kind::Surplus, node,
                      textAt(reading_, other.place) +
                          (keepsMotion_ ? QStringLiteral(" / %1.0%2")
                                              .arg(usualFrameRate)
                                              .arg(language_.has(Language::Trait::TypesFirst) &&
                                                           language_.id != u"glsl" && usesSingles(reading_)
                                                       ? "f"
                                                       : "")
                                        : QString()),
                      other);
            }
        }
    }

    /// Only a change takes the step, and never the value that it is added to, or a place.
    [[nodiscard]] bool isOldValue(const Node& node, const Node& holder) const {
        const UsualRole usual = usualRoleOf(pathOf(node));
        return (statement_->is(Kind::Assign) &&
                textAt(reading_, statement_->parts[0].place) == textAt(reading_, node.place)) ||
               (holder.is(Kind::Binary) && holder.text == u'-' && &node == holder.parts.data()) ||
               (usual.isPlain && usual.role.kind == NameRole::Kind::Position &&
                pathOf(node).section(u'.', -1).size() > 2);
    }

    [[nodiscard]] QString scaledCopyText(const Node& node, const QString& factor) const {
        const QString copy = copyText(reading_, language_, textAt(reading_, node.place));
        const QString call =
            copy.endsWith("clone()") ? ".multiplyScalar(" : (copy.endsWith("cpy()") ? ".scl(" : ".mult(");
        return copy + call + factor + u')';
    }

    void addTermEdits(const Node& node, const Node& holder) {
        const bool isAdded = isOneOf(methodOf(holder), u"add sub translate move move_ip move_and_collide");
        const bool isStride =
            isOneOf(methodOf(holder), u"move_toward movetoward movetowards") && &node == &holder.parts.back();

        if (isOneOf(methodOf(holder), u"vector2add vector3add") && &node == &holder.parts.back()) {
            offer(Edit::Kind::Product, node,
                  QStringLiteral("%1Scale(%2, %3)")
                      .arg(holder.parts[0].text.chopped(3), textAt(reading_, node.place),
                           (keepsMotion_ ? framesText(1) : QString()) + step_),
                  node);
        }
        if ((!isSum(holder) && !isAdded && !isStride) || isOldValue(node, holder)) {
            return;
        }
        for (const int times : {1, 2}) {
            // Beside a velocity, only half an acceleration takes the step twice.
            if (times == 2 && !reading_.motion.keepsPosition && !isProduct(node)) {
                return;
            }
            const QString rate = keepsMotion_ ? framesText(times) : QString();
            const QString factor = rate + (times == 1 ? step_ : step_ + " * " + step_);
            // A class with a method for adding may have no operator for multiplying.
            if (language_.has(Language::Trait::MethodsChange) ? isAdded && hasOtherVectors(reading_)
                                                              : isOneOf(methodOf(holder), u"add sub")) {
                return;
            }
            const bool isStatic = isAdded && holder.parts[0].is(Kind::Member) &&
                                  holder.parts[0].parts[0].text.endsWith("Vector");
            if (isAdded && language_.has(Language::Trait::MethodsChange) &&
                (holder.parts.size() == 2 || isStatic)) {
                offer(Edit::Kind::Product, node, scaledCopyText(node, factor), node);
            } else {
                offer(Edit::Kind::Product, node, operandText(reading_, node) + " * " + factor, node);
            }
        }
    }

    const Reading& reading_;
    const Language& language_;
    QString step_;
    bool keepsMotion_;
    const Node* statement_ = nullptr;

    std::vector<Edit> edits_;
};

} // namespace

int frameRateOf(const Motion& motion) {
    const double rate = motion.writtenStep != nullptr && !motion.stepName.isEmpty()
                            ? 1 / motion.writtenStep->value.value_or(-1)
                            : 0;
    return rate >= 1 && rate < 1e6 && std::abs(rate - std::round(rate)) < 1e-9 * rate
               ? static_cast<int>(std::lround(rate))
               : usualFrameRate;
}

double framesPerUnit(const Motion& motion) {
    return usualFrameRate / motion.unitsPerSecond;
}

std::vector<Edit> rateEdits(const Reading& reading, const Language& language, bool keepsMotion) {
    const Term written = reading.motion.writtenStep;
    if (written == nullptr || !reading.motion.stepName.isEmpty() || reading.motion.excess > 0) {
        return RateEditor(reading, language, keepsMotion).all();
    }
    std::vector<Patch> patches;
    for (const Node* statement : statementsOf(reading)) {
        visitValues(*statement, [&](const Node& node, const Node&) {
            const bool isQuotient = node.is(Kind::Binary) && node.text == u'/' &&
                                    node.parts[0].number / node.parts[1].number == written->value;
            if (isQuotient || (node.is(Kind::Number) && node.number == written->value)) {
                patches.push_back({node.place, stepText(reading)});
            }
        });
    }
    return {{patched(reading.text, patches), Edit::Kind::Step}};
}

QString inFrames(QString text, const Reading& reading) {
    const QString step = QRegularExpression::escape(stepText(reading));
    // A damping keeps its exponent, which has a comma or a power's sign before it.
    return text.remove(QRegularExpression(
        QStringLiteral(R"((?:(?<= \* )|(?<=[a-z]\())(?:%1|%2)(?:\.0)?f? \* (?=%3)| / %1\.0f?)")
            .arg(framesPerUnit(reading.motion))
            .arg(std::pow(framesPerUnit(reading.motion), 2))
            .arg(step)));
}

} // namespace driftlab::code
