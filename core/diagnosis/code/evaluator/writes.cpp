#include "core/diagnosis/code/evaluator/writes.h"

namespace driftlab::code {
namespace {

bool isConstructor(const Node& function) {
    const QStringList path = function.text.split(u'.');
    return isOneOf(function.text, u"constructor __init__") ||
           (path.size() > 1 && path.back() == path[path.size() - 2]);
}

/// What a target is an element or an axis of.
const Node* wholeOf(const Node& target) {
    const bool isAxis = target.is(Node::Kind::Member) && isOneOf(target.text.toLower(), u"x y z") &&
                        !isOneOf(target.parts[0].text, u"this self");
    return isAxis || target.is(Node::Kind::Index) ? wholeOf(target.parts.front()) : &target;
}

bool addsToTarget(const Node& assignment) {
    const Node& value = assignment.parts[1];
    return isOneOf(assignment.text, u"+ -") || (value.is(Node::Kind::Binary) && isOneOf(value.text, u"+ -") &&
                                                value.parts[0].text == assignment.parts[0].text);
}

/// Its line if it sets its target to something that may not be 0; otherwise 0.
int launchIn(const Node& write) {
    const auto isZero = [](const Node& value) {
        return (value.is(Node::Kind::Number) && value.number == 0) ||
               value.text.endsWith("zero", Qt::CaseInsensitive) ||
               (value.is(Node::Kind::List) && value.parts.empty());
    };
    const bool sets = write.is(Node::Kind::Assign) && write.text.isEmpty() && !addsToTarget(write);
    return sets && !isZero(write.parts[1]) ? write.place.line : 0;
}

/// A write that adds says more than one that sets.
void merge(Turn::Write& known, const Turn::Write& write) {
    const int launch = known.launch > 0 ? known.launch : write.launch;
    const bool clears = known.clears || write.clears;
    known = write.adds && !known.adds ? write : known;
    known.clears = clears;
    known.launch = launch;
}

} // namespace

void noteWrites(const Node& function, const Language& language, std::map<QString, Turn::Write>& writes) {
    if (isConstructor(function)) {
        return;
    }
    QStringList locals;
    visit(function, [&](const Node& node) {
        const bool isMethod = node.is(Node::Kind::Call) && node.parts[0].is(Node::Kind::Member) &&
                              isOneOf(node.parts[0].text, u"add sub set addScaledVector mult multiplyScalar");
        if (node.is(Node::Kind::Declare)) {
            locals << node.text;
        }
        if (!isMethod && !node.is(Node::Kind::Assign)) {
            return;
        }
        const Node& target = isMethod ? node.parts[0].parts[0] : node.parts[0];
        const bool adds =
            isMethod ? isOneOf(node.parts[0].text, u"add sub addScaledVector") : addsToTarget(node);
        const Turn::Write write{node.place.line, adds, !adds, launchIn(node)};
        for (const Node* each : {&target, wholeOf(target)}) {
            const bool isOuter = each->is(Node::Kind::Name) && !locals.contains(each->text) &&
                                 !language.has(Language::Trait::AssignsLocally);
            if (isOuter || each->is(Node::Kind::Member)) {
                merge(writes.try_emplace(each->text, write).first->second, write);
            }
        }
    });
}

} // namespace driftlab::code
