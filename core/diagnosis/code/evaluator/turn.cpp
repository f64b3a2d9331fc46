#include "core/base/words.h"
#include "core/diagnosis/code/evaluator/evaluator.h"
#include "core/diagnosis/code/evaluator/writes.h"
#include "core/diagnosis/code/syntax/usual_names.h"

#include <cmath>

namespace driftlab::code {
namespace {

constexpr int mostPasses = 12;
constexpr int mostRuns = 60;

/// As `y(:, i+1) = …` does.
bool setsNextColumn(const Node& node) {
    return node.is(Node::Kind::Assign) && node.parts[0].is(Node::Kind::Call) &&
           node.parts[0].parts.size() == 3 && node.parts[0].parts[1].is(Node::Kind::Range) &&
           !node.parts[0].parts[2].is(Node::Kind::Number);
}

/// As `h = t[i+1] - t[i]` does.
bool setsStepFromGap(const Node& node) {
    return node.is(Node::Kind::Assign) && usualRoleOf(node.parts[0].text).role.kind == NameRole::Kind::Step &&
           node.parts[1].is(Node::Kind::Binary) && node.parts[1].text == u'-' &&
           node.parts[1].parts[0].parts.size() == 2;
}

/// The leaves to which a term adds something, such as `x` in `(x + v*h)*drag`.
TermList spineOf(Term term, int depth = 0) {
    if (term->isLeaf() || depth > 12) {
        return {term};
    }
    TermList leaves;
    for (std::size_t i = term->is(Op::Choice) ? 1 : 0; i < term->operands.size(); ++i) {
        const Term part = term->operands[i];
        const bool isSum = term->is(Op::Add) || term->is(Op::Choice) || (term->is(Op::Subtract) && i == 0);
        if (isSum ||
            (term->is(Op::Multiply) && depth == 0 && (part->is(Op::Add) || part->is(Op::Subtract)))) {
            std::ranges::copy(spineOf(part, depth + 1), std::back_inserter(leaves));
        }
    }
    return leaves;
}

} // namespace

/// Runs the step in passes, each from the same state. A pass shows which locations are written, which count
/// the turns, and which elements of arrays over time are used. The next has symbols in those, until nothing
/// more is found.
class Evaluator::TurnTaker {
public:
    TurnTaker(Evaluator& evaluator, const Node* function)
        : e_(evaluator), heap_(evaluator.heap_), terms_(evaluator.terms_), start_(evaluator.heap_),
          frame_(evaluator.scope_), number_(terms_.variable("#")) {
        for (const Node& parameter :
             function != nullptr ? std::span(function->parts[0].parts) : std::span<const Node>()) {
            const Value value = start_[frame_].fields.value(parameter.text);
            if (!value.is(Value::Kind::Alias) && value.storage != Value::Storage::Pointer) {
                parameters_.push_back({frame_, parameter.text});
            }
        }
    }

    Turn take(const std::function<Value()>& body) {
        Value result;
        for (int pass = 0; std::exchange(isIncomplete_, false); ++pass) {
            if (pass == mostPasses) {
                throw InputError(Tr::tr("the step is too long to be followed"));
            }
            heap_ = start_;
            for (const Location& field : std::exchange(e_.lateFields_, {})) {
                if (field.object < start_.size() && !heap_.has(field)) {
                    const int type = e_.ownerOfMember(objectValue(field.object), field.key);
                    heap_.put(field, type >= 0 ? heap_.copyOf(heap_.at({type, field.key}))
                                               : e_.freeValue(field.key));
                }
            }
            start_ = heap_;
            nameObjects();
            e_.pass_ = {};
            e_.writes_.clear();
            e_.exits_.clear();
            placeSymbols();
            result = body();
            if (e_.hasLearnt_) {
                throw Finished();
            }
            learnFromPass(result);
        }
        return handedOn(result);
    }

    [[nodiscard]] Term number() const { return number_; }

    /// The element at an index that changes from turn to turn.
    Location moment(int object, Term index, bool isWritten) {
        const auto at = [&](double turn) { return Evaluation({{number_, turn}})(index); };
        bool isLinear = true;
        for (const Term leaf : nodesOf({index})) {
            indexing_ << leaf;
            isLinear = isLinear && (leaf == number_ || !leaf->is(Op::Variable)) && !leaf->is(Op::Unknown);
        }
        const double stride = at(1) - at(0);
        isLinear = isLinear && stride == std::round(stride) && std::abs(stride) >= 1 &&
                   std::abs(stride) <= longestClosed && std::abs(at(0)) < 1e9 &&
                   at(1009) == at(0) + 1009 * stride;
        if (isLinear && heap_[object].kind == Object::Kind::Range) {
            return e_.temporary(rangeAt(object, index, at(0), stride));
        }
        if (isLinear && object < start_.size() && heap_[object].isSequence() &&
            series_.try_emplace(object, Series{static_cast<int>(stride)}).first->second.stride == stride) {
            Series& series = series_.at(object);
            const int offset = static_cast<int>(std::lround(at(0)));
            if (offset == -1 && stride == 1 && series.written.contains(0) && e_.language_.id == u"python" &&
                !e_.isInBranch_ && e_.exits_.empty() && start_.at({object, "0"}).known().value_or(0) != 0 &&
                start_.at({object, fillKey}).known() == 0) {
                e_.pass_.readsBeforeFirst = e_.place_.line;
            }
            isIncomplete_ = series.read.insert(offset).second || isIncomplete_;
            isIncomplete_ = (isWritten && series.written.insert(offset).second) || isIncomplete_;
            if (!heap_.has({object, keyOf(offset)})) {
                heap_.put({object, keyOf(offset)}, presetOf(object, offset));
            }
            const Location location{object, keyOf(offset)};
            const bool isEarly = !isWritten && !series.written.empty() && series.stride > 0 &&
                                 offset == *series.written.rbegin() && *series.read.begin() < offset;
            if (isEarly && heap_.at(location).isNumber() && std::ranges::count(e_.writes_, location) == 0) {
                return e_.temporary(
                    e_.unknown(Tr::tr("this element is read before the step has worked it out")));
            }
            return location;
        }
        const Value element = e_.unknown(Tr::tr("which element this is could not be worked out"));
        if (isWritten) {
            e_.havoc(e_.temporary(objectValue(object)), element.term);
        }
        return e_.temporary(element);
    }

    /// An index without a value, such as a shader's, picks a body. Beside its neighbours it counts the steps
    /// instead.
    Location atFreeIndex(int object, Term index, bool isWritten) {
        TermList leaves = nodesOf({index});
        std::erase_if(leaves, [](Term part) { return !part->isLeaf() || part->value; });
        const Term leaf = leaves.empty() ? index : leaves[0];
        // An index such as `3*i + 1` picks a component from a flat array of bodies.
        const double first = Evaluation({{leaf, 0}})(index);
        const double stride = Evaluation({{leaf, 1}})(index) - first;
        if (leaves.size() == 1 && stride >= 2 && first >= 0 && first < stride && stride <= longestClosed) {
            return e_.element(object, e_.whole(first), isWritten);
        }
        const auto same = std::ranges::find_if(freeIndices_, [&](Term other) { return reads(other, leaf); });
        if (same != freeIndices_.end() && *same != index && !freeCounters_.contains(leaf)) {
            freeCounters_ << leaf;
            isIncomplete_ = true;
        }
        if (freeCounters_.contains(leaf)) {
            return moment(object,
                          Substitution(terms_, {{leaf, terms_.add(number_, terms_.number(2))}})(index),
                          isWritten);
        }
        const auto body = same - freeIndices_.begin();
        if (same == freeIndices_.end()) {
            freeIndices_.push_back(index);
        }
        return e_.element(object,
                          body < 2 ? e_.whole(static_cast<double>(body))
                                   : e_.unknown(Tr::tr("this element has no value that is known")),
                          isWritten);
    }

private:
    /// An array whose elements are moments in time.
    struct Series {
        int stride = 1;
        std::set<int> read;
        std::set<int> written;
    };
    /// A variable, and the way to what the next turn finds in it.
    struct Slot {
        Turn::Variable variable;
        Location own;
        Location source;
        QStringList path;
    };

    static QString keyOf(int offset) { return u'@' + QString::number(offset); }

    void nameObjects() {
        std::vector<int> queue;
        names_.clear();
        for (int scope = frame_; scope >= 0; scope = start_[scope].parent) {
            names_[scope] = {};
            queue.push_back(scope);
        }
        for (std::size_t i = 0; i < queue.size(); ++i) {
            for (const QString& key : start_[queue[i]].fields.keys()) {
                const Value value = start_.at({queue[i], key});
                if (value.isObject() && !names_.contains(value.object) && key != fillKey) {
                    names_[value.object] = isOneOf(key, u"this self")
                                               ? QString()
                                               : nameOf(start_, queue[i], names_[queue[i]], key);
                    queue.push_back(value.object);
                }
            }
        }
    }

    static QString nameOf(const Heap& heap, int object, const QString& owner, const QString& key) {
        if (heap[object].isSequence() && (key.isEmpty() || !key[0].isLetter())) {
            return key.startsWith(u'@')
                       ? owner
                       : QStringLiteral("%1[%2]").arg(owner).arg(
                             key == lengthKey ? key : QString::number(key.toInt() + heap[object].first));
        }
        return owner.isEmpty() ? key : owner + u'.' + key;
    }

    /// What an element holds that no turn has written yet.
    Value presetOf(int object, int offset) {
        const Value fill = start_.at({object, fillKey});
        const Value last = start_.at({object, start_.keysOf(object).value(start_.keysOf(object).size() - 1)});
        const auto valuesOf = [&](const Value& value) {
            std::vector<std::optional<double>> values;
            std::ranges::transform(start_.numbersIn(value), std::back_inserter(values), &TermNode::value);
            return values;
        };
        const auto values = valuesOf(fill);
        // Beyond the element that is written lies a neighbour in space, and not a later moment.
        const Series& series = series_.at(object);
        const bool isBeyond =
            !series.written.empty() &&
            (series.stride > 0 ? offset > *series.written.rbegin() : offset < *series.written.begin());
        // Two elements of an array that is not given are not known to be equal.
        const bool mayDiffer =
            series.written.empty() && series.read.size() > 1 && !start_[object].path.isEmpty();
        const bool isEven =
            !isBeyond && !mayDiffer && !fill.is(Value::Kind::None) &&
            (!start_[object].path.isEmpty() || std::ranges::count(values, std::optional<double>()) == 0) &&
            (!start_.closedLength(object) || offset < 0 || valuesOf(last) == values);
        const Value shape = heap_.copyOf(isEven || last.is(Value::Kind::None) ? fill : last);
        if (isEven) {
            return shape;
        }
        // An array that was worked out beforehand, and of which a step reads one element, drives the motion.
        if (series.written.empty() && series.read.size() == 1 && !start_.closedLength(object) &&
            shape.isNumber() && !names_[object].isEmpty() &&
            usualRoleOf(names_[object]).role.kind != NameRole::Kind::Time) {
            return numberValue(terms_.constant(names_[object] + "[i]"));
        }
        const Value unknown = e_.unknown(
            names_[object].isEmpty()
                ? Tr::tr("this element has no value that is known")
                : Tr::tr("what %1 holds at this step could not be worked out").arg(quoted(names_[object])));
        if (!shape.isObject()) {
            return unknown;
        }
        heap_.visitNumbers(shape.object, [&](const Location& location, const QStringList&) {
            heap_.put(location, unknown);
        });
        return shape;
    }

    /// A grid of times becomes a variable that grows by its spacing.
    Value rangeAt(int object, Term index, double offset, double stride) {
        const Value first = heap_.at({object, "start"});
        const Value spacing = heap_.at({object, "stride"});
        if (spacing.known() && spacing.known() == std::round(*spacing.known()) &&
            spacing.term->is(Op::Number)) {
            return e_.arithmetic("+", first, e_.arithmetic("*", numberValue(index, true), spacing));
        }
        const Term time =
            terms_.variable(QStringLiteral("%1[#]").arg(names_.contains(object) ? names_[object] : "t"));
        clocks_[time] = {time->name, time,
                         terms_.add(time, terms_.multiply(terms_.number(stride), e_.scalar(spacing))),
                         e_.scalar(first)};
        return numberValue(terms_.add(time, terms_.multiply(terms_.number(offset), e_.scalar(spacing))));
    }

    void addSlots(const Location& own, const Location& source, const QString& name) {
        const auto add = [&](const Location& location, const QStringList& path) {
            Value value = heap_.at(location);
            // A force that is not given varies too, but is only a first value.
            if (value.term->varies && !variablesIn(value.term).empty()) {
                return;
            }
            QString full = name;
            Value owner = heap_.at(own);
            for (const QString& key : path) {
                full = nameOf(heap_, owner.object, full, key);
                owner = heap_.at({owner.object, key});
            }
            while (
                std::ranges::any_of(slots_, [&](const Slot& slot) { return slot.variable.name == full; })) {
                full += u'\'';
            }
            slots_.push_back({{full, terms_.variable(full), nullptr, value.term}, location, source, path});
            const auto counter = counters_.find(location);
            value.term = counter == counters_.end()
                             ? terms_.variable(full)
                             : terms_.add(terms_.number(value.known().value_or(0)),
                                          terms_.multiply(terms_.number(counter->second), number_));
            // An array that is replaced in every turn does not stay one of whole numbers.
            value.storage = !path.empty() && !e_.language_.has(Trait::TypesFirst) && !isChangedInPlace(own)
                                ? Value::Storage::Any
                                : value.storage;
            value.isWhole = value.storage == Value::Storage::Whole || counter != counters_.end() ||
                            location.key == lengthKey;
            heap_.put(location, value);
        };
        if (const Value value = heap_.at(own); value.isNumber()) {
            add(heap_.resolved(own), {});
        } else if (value.isObject()) {
            heap_.visitNumbers(value.object, add);
        }
    }

    [[nodiscard]] bool isChangedInPlace(const Location& location) const {
        const Value value = start_.has(location) ? start_.at(location) : Value();
        bool isChanged = false;
        if (value.isObject()) {
            start_.visitNumbers(value.object, [&](const Location& each, const QStringList&) {
                isChanged = isChanged || written_.contains(each);
            });
        }
        return isChanged || location.key.startsWith(u'@');
    }

    /// A moment is state if a later one is written, since that is what the next turn finds there.
    void placeMoments(int object, const Series& series) {
        for (int offset = *series.read.begin();
             offset <= std::min(*series.read.rbegin(), *series.read.begin() + longestClosed); ++offset) {
            int ahead = 0;
            for (const int other : series.written) {
                ahead = (other - offset) % series.stride == 0
                            ? std::max(ahead, (other - offset) / series.stride)
                            : ahead;
            }
            const Location own{object, keyOf(offset)};
            const Location first{object, QString::number(offset)};
            heap_.put(own, ahead > 0 && start_.has(first) ? heap_.copyOf(start_.at(first))
                                                          : presetOf(object, offset));
            if (ahead > 0) {
                addSlots(own, {object, keyOf(offset + series.stride)},
                         names_[object] + (ahead > 1 ? "_prev" : ""));
            }
        }
    }

    void placeSymbols() {
        slots_.clear();
        for (const auto& [object, series] : series_) {
            placeMoments(object, series);
        }
        std::vector<Location> written(written_.begin(), written_.end());
        std::ranges::stable_partition(
            written, [&](const Location& location) { return start_.at(location).isObject(); });
        for (const Location& location : written) {
            // Two names for one array at the start part ways once either is replaced.
            if (const Value value = start_.at(location); value.isObject() && !isChangedInPlace(location) &&
                                                         value.storage != Value::Storage::Pointer &&
                                                         start_[value.object].kind != Object::Kind::Record) {
                heap_.put(location, heap_.copyOf(value));
            }
            addSlots(location, location,
                     nameOf(start_, location.object, names_[location.object], location.key));
        }
    }

    /// Where a slot's next value is; nowhere if it has gone.
    [[nodiscard]] Location sourceOf(const Slot& slot) const {
        Location location = slot.source;
        for (qsizetype i = 0; i < slot.path.size() && heap_.at(location).isObject(); ++i) {
            const int object = heap_.at(location).object;
            const qsizetype axis = QStringView(u"xyzw").indexOf(slot.path[i]);
            const QStringList keys = heap_.keysOf(object);
            location = {object, keys.contains(slot.path[i])
                                    ? slot.path[i]
                                    : keys.value(axis >= 0 ? axis : slot.path[i].toInt())};
        }
        return heap_.resolved(location);
    }

    void learnFromPass(const Value& result) {
        for (const Slot& slot : slots_) {
            Value next = heap_.at(sourceOf(slot));
            const Term symbol = slot.variable.symbol;
            // A list of states that grows only while the body is in the air still counts its steps.
            if (next.isNumber() && slot.own.key == lengthKey && next.term->is(Op::Choice) &&
                contains(next.term->operands, symbol)) {
                next.term = next.term->operands[next.term->operands[1] == symbol ? 2 : 1];
            }
            const Term stride = next.isNumber() ? terms_.subtract(next.term, symbol) : symbol;
            const bool countsDown =
                next.isNumber() && next.term->is(Op::Subtract) && next.term->operands[0] == symbol;
            const std::optional<double> amount =
                countsDown ? terms_.negate(next.term->operands[1])->value : stride->value;
            if (indexing_.contains(symbol) && amount && *amount != 0 && amount == std::round(*amount) &&
                counters_.emplace(slot.own, *amount).second) {
                isIncomplete_ = true;
            }
        }
        isIncomplete_ = isIncomplete_ || std::ranges::any_of(e_.lateFields_, [&](const Location& field) {
                            return field.object < start_.size();
                        });
        std::vector<Location> writes = e_.writes_;
        if (!result.is(Value::Kind::None)) {
            writes.insert(writes.end(), parameters_.begin(), parameters_.end());
        }
        for (const Location& location : writes) {
            if (start_.has(location) && location.key != fillKey &&
                !start_[location.object].fields[location.key].is(Value::Kind::Alias)) {
                isIncomplete_ = written_.insert(location).second || isIncomplete_;
            }
        }
    }

    /// What a function returns is the next value of the parameter that it continues, or else of the one in
    /// its place.
    void takeResults(const Value& result) {
        const TermList results = heap_.numbersIn(result);
        std::vector<Slot*> open;
        for (const Location& parameter : parameters_) {
            for (Slot& slot : slots_) {
                // An object that is shared with the caller keeps what was done to it.
                const bool isShared = !slot.path.empty() && !e_.language_.has(Trait::CopiesVectors) &&
                                      heap_.at(slot.own).isNumber() &&
                                      heap_.at(slot.own).term != slot.variable.symbol;
                if (slot.source == parameter) {
                    slot.variable.next = isShared ? heap_.at(slot.own).term : slot.variable.symbol;
                    open.push_back(&slot);
                }
            }
        }
        TermList left;
        for (const Term term : results) {
            const TermList spine = spineOf(term);
            const auto slot = std::ranges::find_if(open, [&](const Slot* each) {
                return !term->isLeaf() && std::ranges::count(spine, each->variable.symbol) > 0;
            });
            if (slot == open.end()) {
                // What a field holds already is handed on there.
                if (std::ranges::none_of(slots_, [&](const Slot& each) {
                        return each.variable.next == term && !term->isLeaf();
                    })) {
                    left.push_back(term);
                }
            } else {
                (*slot)->variable.next = term;
                open.erase(slot);
            }
        }
        for (std::size_t i = 0; i < std::min(left.size(), open.size()) && results.size() > 1; ++i) {
            open[i]->variable.next = left[i];
        }
    }

    Turn handedOn(const Value& result) {
        Turn turn = e_.pass_;
        std::map<Location, const Slot*> sources;
        TermList nexts;
        for (const Slot& slot : slots_) {
            std::ranges::copy(heap_.numbersIn(heap_.at(sourceOf(slot))), std::back_inserter(nexts));
        }
        const TermList read = nodesOf(nexts);
        for (Slot& slot : slots_) {
            const Location source = sourceOf(slot);
            const Value next = heap_.at(source);
            slot.variable.next = next.isNumber()
                                     ? next.term
                                     : e_.unknown(Tr::tr("%1 could not be followed through the step")
                                                      .arg(quoted(slot.variable.name)))
                                           .term;
            const Slot* other = sources.try_emplace(source, &slot).first->second;
            const auto isFilled = [&](const Slot* each) {
                return written_.contains(each->own) && !each->path.empty();
            };
            const auto isRead = [&](const Slot* each) {
                return std::ranges::count(read, each->variable.symbol) > 0;
            };
            if (other != &slot && next.isNumber() && !next.term->isUnknown && isRead(other) &&
                isRead(&slot) &&
                (isFilled(other) || isFilled(&slot) || other->path.empty() != slot.path.empty())) {
                const Scoped place(e_.place_, e_.target_.step->place);
                slot.variable.next =
                    e_.unknown(Tr::tr("after one step %1 and %2 are the same array, and it is changed in "
                                      "place; make a copy")
                                   .arg(quoted(slot.variable.name), quoted(other->variable.name)))
                        .term;
            }
        }
        for (const Location& location : written_) {
            if (const Value value = start_.at(location);
                value.isObject() && std::ranges::count(parameters_, location) == 0) {
                for (const Value& field : start_[value.object].fields) {
                    std::ranges::for_each(start_.numbersIn(field), [&](Term term) { turn.replaced << term; });
                }
            }
        }
        // A field that only a copy was found to have belongs to the original too.
        for (const Location& field : e_.lateFields_) {
            std::ranges::for_each(heap_.numbersIn(e_.freeValue(field.key)),
                                  [&](Term term) { turn.replaced << term; });
        }
        takeResults(result);
        turn.results = heap_.numbersIn(result);
        QHash<Term, Term> unchanged;
        for (const Slot& slot : slots_) {
            if (slot.variable.next == slot.variable.symbol) {
                unchanged[slot.variable.symbol] = slot.variable.start;
            } else if (!counters_.contains(slot.own)) {
                turn.variables.push_back(slot.variable);
            }
        }
        for (const auto& clock : clocks_) {
            turn.variables.push_back(clock.second);
        }
        turn.variables.push_back({"#", number_, terms_.add(number_, terms_.number(1)), terms_.number(0)});
        Substitution constants(terms_, unchanged);
        turn.substitute(constants);
        return turn;
    }

    Evaluator& e_;
    Heap& heap_;
    Terms& terms_;
    Heap start_;
    int frame_;
    Term number_; ///< That of the turn, from 0.
    std::vector<Location> parameters_;
    std::map<int, QString> names_;

    bool isIncomplete_ = true;
    std::set<Location> written_;
    std::map<Location, double> counters_; ///< With what each turn adds.
    std::map<int, Series> series_;
    std::map<Term, Turn::Variable> clocks_;
    QSet<Term> indexing_;
    TermList freeIndices_;
    QSet<Term> freeCounters_;
    std::vector<Slot> slots_;
};

TermList Turn::nexts() const {
    TermList all;
    std::ranges::transform(variables, std::back_inserter(all), &Variable::next);
    return all;
}

bool Turn::showsFrame() const {
    return std::ranges::any_of(statements, [](const Node* statement) {
        return statement->is(Node::Kind::Call) && pathOf(statement->parts[0]).contains(library().showsFrame);
    });
}

void Turn::substitute(Substitution& substitution) {
    for (Variable& variable : variables) {
        variable.next = substitution(variable.next);
    }
    std::ranges::transform(results, results.begin(), std::ref(substitution));
    for (Assignment& assignment : assignments) {
        for (TermList* terms : {&assignment.before, &assignment.after}) {
            std::ranges::transform(*terms, terms->begin(), std::ref(substitution));
        }
    }
}

Turn::Write Turn::writeElsewhere(const QString& name) const {
    static const QRegularExpression component(R"((?<=\w)(?:\.[xyzXYZ\d]|\[\d\])$)");
    const auto found = setElsewhere.find(QString(name).remove(component).section(u'.', -1));
    return found == setElsewhere.end() ? Write() : found->second;
}

Value Evaluator::turnNumber() {
    return numberValue(turn_->number(), true);
}

Location Evaluator::elementAtFreeIndex(int object, Term index, bool isWritten) {
    return turn_->atFreeIndex(object, index, isWritten);
}

Location Evaluator::moment(int object, const Value& index, bool isWritten) {
    return turn_ != nullptr ? turn_->moment(object, index.term, isWritten)
                            : temporary(unknown(Tr::tr("this could not be followed as a number")));
}

void Evaluator::takeTurn(const std::function<Value()>& body, const Node* function) {
    if (!hasLearnt_) {
        TurnTaker taker(*this, function);
        const Scoped turn(turn_, &taker);
        turnCalls_ = calls_;
        const Scoped path(path_, terms_.number(1));
        const Scoped inBranch(isInBranch_, false);
        const Scoped open(conditions_, {});
        try {
            visit_.turn = taker.take(body);
        } catch (const Problem&) {
            // The passes have changed the state, so the program cannot go on from here.
            throw Finished();
        }
        for (const Node* other : visit_.functions) {
            // The scope of a function that the turn itself defined is gone by now.
            const Location owner{definitions_.at(other).object, "class"};
            const Value type = heap_.has(owner) ? heap_.at(owner) : Value();
            const bool isConstructor = !type.overloads.empty() && type.overloads.back()->text == other->text;
            if (!visit_.called.contains(other) && !isConstructor) {
                noteWrites(*other, language_, visit_.turn->setElsewhere);
            }
        }
    }
    throw Finished();
}

/// What a statement shows of the way that an array is filled.
void Evaluator::noteArrayUse(const Node& node) {
    if (node.is(Kind::Assign) && node.parts[0].parts.size() == 2 && !node.parts[0].is(Kind::List) &&
        !node.parts[0].parts[1].is(Kind::Number)) {
        ++timesFilled_[node.parts[0].parts[0].text];
    }
    if (language_.syntax == Language::Syntax::Matlab && setsNextColumn(node)) {
        columned_ << node.parts[0].parts[0].text;
    }
    if (node.is(Kind::Call) && node.parts.size() == 2 && node.parts[1].is(Kind::Binary) &&
        isOneOf(node.parts[1].text, u"+ -")) {
        visit(node.parts[1].parts[1], [&](const Node& part) {
            if (part.is(Kind::Name) && usualRoleOf(part.text).role.kind == NameRole::Kind::Step) {
                staged_ << node.parts[0].text;
            }
        });
    }
    if (setsStepFromGap(node)) {
        spaced_ << node.parts[1].parts[0].parts[0].text;
    }
    if (isGrowth(node)) {
        grown_[node.parts[0].text] = node.parts[1].key == u"rows";
    }
}

Evaluator::Evaluator(const Node& program, const Language& language, const Target& target, Terms& terms,
                     Shapes& shapes)
    : program_(program), language_(language), target_(target), terms_(terms), shapes_(shapes),
      assignsLocally_(language.has(Trait::AssignsLocally)), path_(terms.number(1)) {
    visit(program, [&](const Node& node) {
        usesArguments_ = usesArguments_ ||
                         (node.is(Kind::Name) && node.text == u"arguments" && language.id == u"javascript");

        if (node.is(Kind::Assign) || node.is(Kind::Declare) || !node.key.isEmpty()) {
            ++timesSet_[node.is(Kind::Assign) ? node.parts[0].text
                                              : (node.is(Kind::Declare) ? node.text : node.key)];
        }

        if (node.is(Kind::Declare) && (isRealType(node.type) || library_.dimensionOf(node.type) > 0)) {
            reals_ << node.text;
        }
        noteArrayUse(node);
        if (node.is(Kind::Assign) && node.text.isEmpty() && node.parts[1].is(Kind::Call)) {
            const QString callee = pathOf(node.parts[1].parts[0]);
            hasPureMethods_ = hasPureMethods_ || (callee.section(u'.', 0, -2) == pathOf(node.parts[0]) &&
                                                  callee.endsWith(".add"));
        }
    });
}

/// The object of JavaScript that has a function as a field, or a new one if that is a prototype; -1 if there
/// is none.
int Evaluator::holderOfMethod(const Node& function) {
    const auto holds = [&](const Value& field) { return field.overloads.contains(&function); };
    int holder = heap_.size() - 1;
    while (holder >= 0 && (heap_[holder].kind != Object::Kind::Record ||
                           std::ranges::none_of(heap_[holder].fields, holds))) {
        --holder;
    }
    for (auto [node, constructor] : definitions_) {
        const Value prototype = heap_.at({0, QStringLiteral("prototype %1").arg(node->place.offset)});
        if (prototype.isObject() && std::ranges::any_of(heap_[prototype.object].fields, holds)) {
            constructor.self = heap_.add({.parent = prototype.object});
            callValue(constructor, {});
            return constructor.self;
        }
    }
    return holder;
}

/// As an engine or a caller that is not given would: on an object of its class, after the calls that set
/// things up.
void Evaluator::callFromOutside(const Node& function) {
    const auto found = definitions_.find(&function);
    if (found == definitions_.end()) {
        return;
    }
    Value callee = found->second;
    const int scope = callee.object;
    const Scoped place(place_, function.place);
    try {
        if (heap_[scope].kind == Object::Kind::Class && function.key != u"static") {
            for (int object = heap_.size() - 1; object > scope; --object) {
                callee.self = heap_[object].parent == scope && heap_[object].kind == Object::Kind::Record
                                  ? object
                                  : callee.self;
            }
            if (callee.self < 0) {
                const Value type = heap_.at({scope, "class"});
                // A broken text may have used that word as a name.
                if (type.overloads.empty()) {
                    return;
                }
                callee.self = instanceOf(type).object;
                initialise(type, objectValue(callee.self), {});
            }
        }
        if (heap_[scope].kind != Object::Kind::Class && function.text.isEmpty()) {
            callee.self = holderOfMethod(function);
        }
        calledObject_ = callee.self;
        for (const QString& name : library_.startCallbacks.split(u' ')) {
            Value start =
                heap_.at({callee.self >= 0 && heap_.has({callee.self, name}) ? callee.self : scope, name});
            start.self = callee.self;
            if (start.is(Value::Kind::Function) && !visit_.called.contains(start.overloads[0]) &&
                start.overloads[0] != &function) {
                callValue(start, {});
            }
        }
        callValue(callee, {});
    } catch (const Problem&) {
        return; // It is then never reached.
    }
}

std::optional<Visit> Evaluator::run() {
    heap_.add({.kind = Object::Kind::Frame});
    for (const QString& root : shapes_.roots) {
        freeRoot(root);
    }
    try {
        const bool isWhole = target_.step == &program_;
        const std::span<const Node> statements(program_.parts);
        block(statements.first(isWhole ? target_.preamble : statements.size()));
        if (isWhole) {
            takeTurn(
                [&] {
                    const bool returns = block(statements.subspan(target_.preamble)) == Flow::Return;
                    mergeExits(0, Flow::Return);
                    return returns ? returned_ : Value();
                },
                nullptr);
        }
        for (const Node* function : {target_.entry, target_.step}) {
            if (function != nullptr) {
                callFromOutside(*function);
            }
        }
    } catch (const Finished&) { // NOLINT(bugprone-empty-catch): the turn is in the visit.
    }
    return hasLearnt_ ? std::nullopt : std::optional(visit_);
}

Visit follow(const Node& program, const Language& language, const Target& target, Terms& terms,
             Shapes& shapes) {
    for (int run = 0; run < mostRuns; ++run) {
        if (std::optional<Visit> visit = Evaluator(program, language, target, terms, shapes).run()) {
            return std::move(*visit);
        }
    }
    throw InputError(Tr::tr("too little of what the code uses is defined in it"));
}

} // namespace driftlab::code
