#include "core/base/words.h"
#include "core/diagnosis/code/evaluator/evaluator.h"
#include "core/diagnosis/code/evaluator/writes.h"
#include "core/diagnosis/code/syntax/usual_names.h"

#include <cmath>

namespace driftlab::code {

Evaluator::Flow Evaluator::execute(const Node& node) {
    const Scoped place(place_,
                       isInLibrary_ || isInVectorMethod_ || node.place.line == 0 ? place_ : node.place);
    const bool isSimple =
        !isInVectorMethod_ && (node.kind < Kind::Function || node.is(Kind::Declare) || node.is(Kind::Return));
    const Scoped statement(statement_, isSimple && !isInLibrary_ ? &node : statement_);
    const Scoped asking(isAsking_, false);
    statements_ += isInLibrary_ ? 0 : 1;
    if (statement_ == &node && turn_ != nullptr && std::ranges::count(pass_.statements, &node) == 0) {
        pass_.statements.push_back(&node);
    }
    try {
        return perform(node);
    } catch (const Problem& problem) {
        if (isInLibrary_) {
            throw;
        }
        doubt(node, problem);
        return node.is(Kind::Return) ? Flow::Return : Flow::Next;
    }
}

void Evaluator::declareGlobals(const Node& node) {
    for (const Node& each : node.parts) {
        const Scoped outside(scope_, std::max(heap_[scope_].parent, 0));
        const Location outer = lookUp(each.text) ? *lookUp(each.text) : freeRoot(each.text);
        if (outer.object != outside.before()) {
            heap_.put({outside.before(), each.text},
                      {.kind = Value::Kind::Alias, .object = outer.object, .text = outer.key});
        }
    }
}

Evaluator::Flow Evaluator::perform(const Node& node) {
    switch (node.kind) {
    case Kind::Block: {
        const Scoped scope(
            scope_, node.text == u'{' ? heap_.add({.kind = Object::Kind::Block, .parent = scope_}) : scope_);
        return block(node.parts);
    }
    case Kind::If: return choose(node);
    case Kind::Loop: return loop(node);
    case Kind::Each: return eachLoop(node);
    case Kind::Return:
        // An error that is thrown before the step, or always, comes from values that the text only seems to
        // have.
        if (node.text == u"throw" && !isInBranch_) {
            break;
        }
        returned_ = evaluate(node.parts[0]);
        hasThrown_ = node.text == u"throw";
        return Flow::Return;
    case Kind::Break: return Flow::Break;
    case Kind::Continue: return Flow::Continue;
    case Kind::Declare:
        // A static variable of a function was made when the function was defined.
        if (node.key != u"static" || calls_ == 0 || heap_[scope_].kind == Object::Kind::Class) {
            declare(node);
        }
        break;
    case Kind::Import:
        heap_.put({scope_, node.text}, {.kind = Value::Kind::Library, .text = node.type});
        break;
    case Kind::Global: declareGlobals(node); break;
    case Kind::Unreadable: throw Problem(node.place, node.text);
    case Kind::Class: defineClass(node); break;
    case Kind::Function:
        // Python may define one name several times.
        if (language_.syntax == Language::Syntax::Indents && heap_[scope_].kind != Object::Kind::Class) {
            define(node);
        }
        break;
    case Kind::Alias: break;
    default:
        if (const TermList numbers = heap_.numbersIn(evaluate(node));
            node.is(Kind::Binary) && !isOneOf(node.text, u"<< >> && ||") && turn_ != nullptr &&
            std::ranges::any_of(numbers, &TermNode::varies)) {
            pass_.problems.push_back(problem(Tr::tr("this line works out a value and stores it nowhere")));
        }
    }
    return Flow::Next;
}

Evaluator::Flow Evaluator::choose(const Node& node) {
    const Term condition = conditionOf(node.parts[0]);
    if (turn_ != nullptr && condition->value && !isInLibrary_ &&
        std::ranges::any_of(nodesOf({condition}), [&](Term part) {
            return part->is(Op::Constant) && (part->value == 0 || part->value == 1);
        })) {
        noteWrites(node.parts[condition->value == 0 ? 1 : 2], language_, pass_.setWhenFlagged);
    }
    return branch(condition, [&](bool holds) { return execute(node.parts[holds ? 1 : 2]); }, place_);
}

/// Whether it is a whole number that other lines may set anew, or a field that is off until other code does.
bool Evaluator::isFlag(Term term) const {
    return term->is(Op::Constant) && term->value && term->value == std::round(*term->value) &&
           (timesSet_.value(term->name) > 1 || (term->value == 0 && language_.has(Trait::ImplicitThis)));
}

Term Evaluator::conditionOf(const Node& node) {
    const Scoped asking(isAsking_, true);
    const Term condition = truthOf(evaluate(node));
    if (!shapes_.isOpen) {
        return condition;
    }
    return Substitution(terms_, [&](Term part) {
        return isFlag(part) ? terms_.constant(part->name) : (part->isLeaf() ? part : nullptr);
    })(condition);
}

Evaluator::Flow Evaluator::block(std::span<const Node> statements) {
    // A function can be called from above the place where it is defined.
    const std::function<void(std::span<const Node>)> hoist = [&](std::span<const Node> all) {
        for (const Node& node : all) {
            if (node.is(Kind::Function) && !node.text.isEmpty() && !node.text.contains(u'.')) {
                define(node);
            } else if (node.is(Kind::Alias) && node.text != node.parts[0].type) {
                aliases_[node.text] = node.parts.data();
            } else if (node.is(Kind::Class) && language_.has(Trait::ImplicitThis) &&
                       !language_.has(Trait::CopiesObjects)) {
                defineClass(node);
            }
        }
    };
    hoist(statements);
    for (const Node& node : statements) {
        if (node.is(Kind::Function) && node.text.contains(u'.')) {
            define(node);
        } else if (const Flow flow = execute(node); flow != Flow::Next) {
            return flow;
        }
    }
    return Flow::Next;
}

/// Whether the assignments from this one on change a position that the step has already moved.
bool Evaluator::movesAtOnce(std::size_t first) const {
    const auto isOfRole = [](Term term, NameRole::Kind kind) {
        return term->is(Op::Variable) && usualRoleOf(term->name).role.kind == kind;
    };
    const auto corrects = [&](const Turn::Assignment& each) {
        Term own = each.before.empty() || each.before == each.after ? nullptr : each.before[0];
        // It has moved already in this step.
        const bool hasMoved = own != nullptr && !own->isLeaf();
        while (own != nullptr && !own->isLeaf() && !own->operands.empty()) {
            own = own->is(Op::Choice) ? own->operands[2] : own->operands[0];
        }
        return hasMoved && isOfRole(own, NameRole::Kind::Position);
    };
    return std::ranges::any_of(std::span(pass_.assignments).subspan(first), corrects);
}

Evaluator::Flow Evaluator::branch(Term condition, const std::function<Flow(bool)>& side, Place place) {
    const auto run = [&](bool holds) {
        const std::size_t writes = writes_.size();
        const Flow flow = side(holds);
        // What is done on the way out of the time loop is no part of a step.
        if (flow == Flow::Break && turn_ != nullptr && innerLoops_ == 0) {
            writes_.resize(writes);
        }
        return flow;
    };
    if (condition->value) {
        return run(condition->value != 0);
    }
    const Heap before = heap_;
    const auto pathTo = [&](bool holds) {
        return terms_.call("&&", {path_, holds ? condition : terms_.call("!", {condition})});
    };
    const auto take = [&](bool holds) {
        const Scoped path(path_, pathTo(holds));
        const Scoped inBranch(isInBranch_, true);
        const Scoped open(conditions_, conditions_);
        conditions_.push_back(condition);
        const Scoped onInput(isOnInput_, isOnInput_ || (holds && condition->depth < 6 &&
                                                        std::ranges::count(nodesOf({condition}), Op::Input,
                                                                           &TermNode::op) > 0));
        const Flow flow = run(holds);
        return Exit{flow, path_, heap_, returned_, place};
    };
    const std::size_t firstWrite = writes_.size();
    const std::size_t firstAssignment = pass_.assignments.size();
    const std::size_t firstExit = exits_.size();
    const Exit first = take(true);
    heap_.goBackTo(before);
    // A branch that ends in an error is no part of the motion.
    if (std::exchange(hasThrown_, false)) {
        return run(false);
    }
    if (shapes_.skipsContacts && turn_ != nullptr && (condition->varies || condition->isUnknown) &&
        movesAtOnce(firstAssignment)) {
        writes_.resize(firstWrite);
        pass_.assignments.resize(firstAssignment);
        exits_.resize(firstExit, {});
        pass_.contacts.insert(place.line);
        return run(false);
    }
    const Exit second = take(false);
    if (std::exchange(hasThrown_, false)) {
        heap_.goBackTo(first.heap);
        returned_ = first.value;
        return first.flow;
    }
    if (first.flow == second.flow) {
        if (first.flow == Flow::Return) {
            returned_ = heap_.merged(terms_, condition, first.heap, first.value, second.value, place);
        }
        mergeHeap(condition, first.heap, place);
        return first.flow;
    }
    if (first.flow > second.flow) {
        exits_.push_back(first);
        return second.flow;
    }
    exits_.push_back(second);
    heap_.goBackTo(first.heap);
    return first.flow;
}

void Evaluator::mergeExits(std::size_t first, Flow flow, Value* result) {
    for (std::size_t i = exits_.size(); i-- > first;) {
        if (exits_[i].flow != flow) {
            continue;
        }
        const Exit exit = exits_[i];
        exits_.erase(exits_.begin() + static_cast<std::ptrdiff_t>(i));
        for (Exit& later : std::span(exits_).subspan(i)) {
            later.condition = terms_.call("&&", {later.condition, terms_.call("!", {exit.condition})});
        }
        if (result != nullptr) {
            *result = heap_.merged(terms_, exit.condition, exit.heap, exit.value, *result, exit.place);
        }
        mergeHeap(exit.condition, exit.heap, exit.place);
    }
}

void Evaluator::mergeHeap(Term condition, const Heap& other, Place place) {
    const Scoped at(place_, place);
    ++statements_;
    for (const Location& location : heap_.merge(terms_, condition, other, place)) {
        // A step that is chosen in one of two ways is still one constant.
        if (Value value = heap_.at(location);
            value.isNumber() && usualRoleOf(location.key).role.kind == NameRole::Kind::Step) {
            value.term = named(value.term, location.key, false);
            heap_.put(heap_.resolved(location), value);
        }
        record(location.key, {}, heap_.at(location));
    }
}

/// Whatever a statement that was not understood mentions may have changed, unless it only prints or draws.
void Evaluator::doubt(const Node& node, const Problem& problem) {
    const Scoped place(place_, problem.place);
    const Term cause =
        terms_.make({Op::Unknown, problem.message(), {}, node.is(Kind::Assign) ? 2 : 0, place_});
    returned_ = numberValue(cause);
    const bool isStoring = node.is(Kind::Assign) || node.is(Kind::Declare);
    if (node.is(Kind::Return) || (node.is(Kind::Unreadable) && !node.parts.empty() &&
                                  QString(node.parts[0].text + u'.').contains(library_.readsOnly))) {
        return;
    }
    if (node.is(Kind::Declare)) {
        heap_.put({scope_, node.text}, kept(returned_, Storage::Any, node.text));
    } else if (turn_ != nullptr && node.is(Kind::Unreadable) &&
               std::ranges::any_of(node.parts,
                                   [](const Node& word) { return isOneOf(word.text, u"goto go"); })) {
        pass_.problems.push_back(problem);
    } else if (turn_ != nullptr || isStoring || node.key == u"stores") {
        const bool isOfTarget = isStoring || turn_ == nullptr;
        visit(isOfTarget ? node.parts[0] : node, [&](const Node& word) {
            if (word.is(Kind::Name) &&
                (lookUp(word.text) || isOfTarget || (node.key == u"stores" && &word == node.parts.data()))) {
                havoc(lookUp(word.text) ? *lookUp(word.text) : freeRoot(word.text), cause);
            }
        });
    }
}

} // namespace driftlab::code
