#include "core/diagnosis/code/code_edits.h"
#include "core/diagnosis/code/patches.h"

#include "core/diagnosis/code/stages.h"

#include <cmath>

namespace driftlab::code {
namespace {

class SlipEditor {
public:
    SlipEditor(const Reading& reading, const Language& language)
        : reading_(reading), language_(language), step_(stepText(reading)) {
        Evaluation value({{reading.motion.h, 1e-9}});
        for (const Turn::Assignment& assignment : reading.motion.turn.assignments) {
            for (const TermList* terms : {&assignment.before, &assignment.after}) {
                if (!terms->empty() && !assignment.name.isEmpty()) {
                    stored_.emplace_back(assignment.name.section(u'.', 0, 0), value(terms->front()));
                }
            }
        }
    }

    std::vector<Edit> all() {
        Evaluation atOnce({{reading_.motion.h, 0}});
        for (const Turn::Assignment& each : reading_.motion.turn.assignments) {
            if (!each.isMinor && each.after.size() == 1 && reads(each.after[0], reading_.motion.h) &&
                atOnce(each.after[0]) == 0) {
                changes_.insert(each.name);
            }
        }
        // A slip cannot come after the first stage that shows it.
        const std::vector<const Node*>& ran = reading_.motion.turn.statements;
        const std::optional<Place> odd = stagesIn(reading_.motion).firstOdd;
        const auto lastSuspect =
            std::ranges::find_if(ran, [&](const Node* each) { return odd && each->place.holds(*odd); });
        std::vector<bool> isLate;
        std::vector<std::vector<Patch>> byStatement;
        for (const Node* statement : statementsOf(reading_)) {
            patches_.clear();
            statement_ = statement;
            visitValues(*statement, [this](const Node& node, const Node& holder) {
                addWeights(node, holder);
                addNames(node, holder);
            });
            byStatement.push_back(patches_);
            isLate.push_back(std::ranges::find(ran, statement) > lastSuspect);
        }
        QStringList texts;
        // Code that spells out each component has its slip in a run of lines, for the axes or for the whole
        // state.
        const Motion& motion = reading_.motion;
        for (const std::size_t run : {motion.axes, motion.state.size(), std::size_t{1}}) {
            for (std::size_t first = byStatement.size(); first-- > 0 && run > 0;) {
                if (first + run <= byStatement.size() && !isLate[first]) {
                    addRun(texts, std::span(byStatement).subspan(first, run));
                }
            }
        }
        addRepeats(texts);
        texts.removeDuplicates();
        std::vector<Edit> edits;
        std::ranges::transform(texts, std::back_inserter(edits),
                               [](const QString& text) { return Edit{text}; });
        return edits;
    }

private:
    /// Works a name out again after the body has moved, as a distance has to be before the second kick.
    void addRepeats(QStringList& texts) const {
        const std::vector<const Node*> statements = statementsOf(reading_);
        const int moved = reading_.motion.axes > 0
                              ? reading_.motion.placeOf(reading_.motion.positions().back().smooth).offset
                              : 0;
        const auto next =
            std::ranges::find_if(statements, [&](const Node* each) { return each->place.offset > moved; });
        QString again;
        for (const Node* each : std::ranges::subrange(statements.begin(),
                                                      next == statements.end() ? statements.begin() : next)) {
            if (functionOf(*reading_.tree, each->place) != functionOf(*reading_.tree, (*next)->place)) {
                continue;
            }
            const bool isNamed =
                each->is(Kind::Assign) && each->text.isEmpty() && each->parts[0].is(Kind::Name);
            if (isNamed || (each->is(Kind::Declare) && each->parts[0].place.length > 0)) {
                again += (isNamed ? each->parts[0].text : each->text) + " = " +
                         textAt(reading_, each->parts[isNamed ? 1 : 0].place) + "; ";
                texts << patched(reading_.text, {{{(*next)->place.offset, 0}, again}});
            }
        }
    }

    /// Each slip of the first statement that all the others can have too: once in each, and wherever it fits.
    void addRun(QStringList& texts, std::span<const std::vector<Patch>> statements) const {
        std::map<QString, std::size_t> seen;
        for (const Patch& patch : statements[0]) {
            const std::size_t place = seen[patch.family]++;
            std::vector<Patch> once;
            std::vector<Patch> everywhere;
            for (const std::vector<Patch>& others : statements) {
                const std::size_t before = everywhere.size();
                std::ranges::copy_if(others, std::back_inserter(everywhere),
                                     [&](const Patch& other) { return other.family == patch.family; });
                if (before + place < everywhere.size()) {
                    once.push_back(everywhere[before + place]);
                }
            }
            if (once.size() == statements.size()) {
                texts << patched(reading_.text, once) << patched(reading_.text, everywhere);
            }
        }
    }

    [[nodiscard]] QString number(const QString& digits) const {
        return language_.has(Language::Trait::WholeDivision) && !digits.contains(u'.')
                   ? digits + (language_.id == u"c#" ? "f" : ".0")
                   : digits;
    }

    void offer(const Node& node, const QString& replacement, const QString& family) {
        patches_.push_back({node.place, replacement, family});
    }

    /// A factor too many, or one on the wrong side of the fraction's line.
    void addFactors(const Node& product) {
        const bool isBracketed = product.place.offset < product.parts[0].place.offset;
        for (std::size_t side = product.text == u'/' ? 1 : 0; side < 2; ++side) {
            const Node& other = product.parts[1 - side];
            const QString factor = textAt(reading_, product.parts[side].place);
            if (product.parts[side].is(Kind::Number) || factor == step_) {
                const QString rest = textAt(reading_, other.place);
                offer(product, isBracketed && !other.parts.empty() ? u'(' + rest + u')' : rest,
                      "drop " + factor);
            }
        }
        if (product.text == u'*' && product.parts[0].text == u'/' && product.parts[0].is(Kind::Binary)) {
            swapSign(product, "/");
        }
    }

    void swapSign(const Node& binary, const QString& sign) {
        const Place between{binary.parts[0].place.end(),
                            binary.parts[1].place.offset - binary.parts[0].place.end()};
        patches_.push_back({between, textAt(reading_, between).replace(binary.text, sign), sign});
    }

    void addWeights(const Node& node, const Node& holder) {
        const QString text = textAt(reading_, node.place);
        if (node.is(Kind::Binary) && isProduct(node)) {
            addFactors(node);
        } else if (node.is(Kind::Binary) && isSum(node)) {
            swapSign(node, node.text == u'+' ? "-" : "+");
        } else if (node.is(Kind::Number) && isProduct(holder)) {
            for (const QString other : {"2", "6", "0.5", "3"}) {
                offer(node, number(other), text + " to " + other);
            }
        }
        // The first term of a whole sum is the old value, which has no weight.
        const bool isOldValue = &node == holder.parts.data() && !isProduct(node) &&
                                holder.place.offset <= statement_->parts.back().place.offset;
        const bool isUneven = reading_.motion.wrongRate != nullptr;
        if ((isSum(holder) && !isSum(node) && (!isOldValue || isUneven)) ||
            (holder.is(Kind::Call) && text == step_)) {
            const QString operand = operandText(reading_, node);
            offer(node, operand + "/2", "halve");
            offer(node, "2*" + operand, "double");
            if (!operand.contains(step_) || isUneven) {
                offer(node, operand + u'*' + step_, "step");
            }
        }
    }

    void addIndices(const Node& element) {
        for (const Node& index : std::span(element.parts).subspan(1)) {
            const QString text = textAt(reading_, index.place);
            if (isSum(index) || index.is(Kind::Name)) {
                offer(index, isSum(index) ? textAt(reading_, index.parts[0].place) : text + "+1",
                      "index " + text);
            }
        }
    }

    void addNames(const Node& node, const Node& holder) {
        const Node* named = &node;
        if (node.is(Kind::Index) || (node.is(Kind::Call) && language_.firstIndex() == 1)) {
            addIndices(node);
            named = node.parts.data();
        }
        while (named->is(Kind::Member) && isOneOf(named->text, u"x y z dx dv")) {
            named = named->parts.data();
        }
        const QString name = named->is(Kind::Name) || named->is(Kind::Member) ? named->text : QString();
        // The stages' slopes, and a value's old and new versions, are those that agree as the step goes to 0.
        QStringList alike;
        for (const auto& other : stored_) {
            if (std::ranges::any_of(stored_, [&](const auto& own) {
                    return own.first == name &&
                           std::abs(own.second - other.second) <= 1e-5 * std::abs(other.second);
                })) {
                alike << other.first;
            }
        }
        alike.removeDuplicates();
        const Place last{named->place.end() - static_cast<int>(name.size()), static_cast<int>(name.size())};
        for (const QString& other : alike) {
            // A slope that is added to itself can be right only by chance.
            const bool isTwice = isSum(holder) && std::ranges::any_of(holder.parts, [&](const Node& term) {
                                     return term.is(Kind::Name) && term.text == other;
                                 });
            if (other != name && !isTwice) {
                patches_.push_back(
                    {last, other, QString::number(alike.indexOf(other) - alike.indexOf(name))});
            }
        }
        addOtherChanges(name, last, alike);
        addOwnSlope(name, last);
    }

    /// In a sum of `l1`, `l2` and `l3`, a `k4` is meant to be `l4`.
    void addOwnSlope(const QString& name, Place place) {
        static const QRegularExpression digit(R"(\d)");
        const QString stage = digit.match(name).captured();
        std::map<QString, int> stems;
        visit(*statement_, [&](const Node& node) {
            if (node.is(Kind::Name) && node.text.contains(digit)) {
                ++stems[QString(node.text).replace(digit, stage)];
            }
        });
        for (const auto& [other, count] : stems) {
            if (!stage.isEmpty() && count >= 3 && other != name) {
                patches_.push_back({place, other, "slope " + other});
            }
        }
    }

    /// In a short method, a stage may have been given another variable's change, as `v + k1` for `v + l1`.
    void addOtherChanges(const QString& name, Place place, const QStringList& alike) {
        constexpr std::size_t mostChanges = 4;
        if (!changes_.contains(name) || changes_.size() > mostChanges) {
            return;
        }
        for (const QString& other : changes_) {
            if (!alike.contains(other)) {
                patches_.push_back({place, other, "change " + other});
            }
        }
    }

    const Reading& reading_;
    const Language& language_;
    QString step_;
    std::vector<std::pair<QString, double>>
        stored_;                ///< Each variable, with what it holds in a very short step.
    std::set<QString> changes_; ///< The variables that vanish with the step.
    const Node* statement_ = nullptr;
    std::vector<Patch> patches_;
};

} // namespace

std::vector<Edit> slipEdits(const Reading& reading, const Language& language) {
    return SlipEditor(reading, language).all();
}

} // namespace driftlab::code
