#include "core/diagnosis/code/patches.h"

namespace driftlab::code {
namespace {

/// A cast to `int` on the way into a field from elsewhere shows that the field holds no fractions.
bool castsIntoField(const Node& statement, const Reading& reading) {
    static const QRegularExpression cast(R"(^(?:static_cast ?<int>|\(int\)))");
    if (!statement.is(Kind::Assign) || !statement.parts[0].is(Kind::Member) ||
        !textAt(reading, statement.parts[1].place).contains(cast)) {
        return false;
    }
    bool isDeclared = false;
    visit(*reading.tree, [&](const Node& node) {
        isDeclared = isDeclared || (node.is(Kind::Declare) && node.text == statement.parts[0].text);
    });
    return !isDeclared;
}

/// One that is declared so, or is given one that is.
bool movesSdlRectangle(const Node& statement, const Reading& reading) {
    if (!statement.is(Kind::Assign) || !statement.parts[0].is(Kind::Member) ||
        !reading.text.contains("SDL_")) {
        return false;
    }
    const QString owner = statement.parts[0].parts[0].text;
    QStringList rectangles;
    visit(*reading.tree, [&](const Node& node) {
        if (node.is(Kind::Declare) && node.type == u"SDL_Rect") {
            rectangles << node.text;
        } else if (node.is(Kind::Assign) && rectangles.contains(node.parts[1].text)) {
            rectangles << node.parts[0].text;
        }
    });
    return rectangles.contains(owner) ||
           (owner.contains("rect", Qt::CaseInsensitive) && !reading.text.contains("SDL_FRect"));
}

} // namespace

QString textAt(const Reading& reading, Place place) {
    return reading.text.mid(place.offset, place.length);
}

QString patched(const QString& text, std::vector<Patch> patches) {
    std::ranges::sort(patches, {}, [](const Patch& patch) { return patch.place.offset; });
    QString result;
    int done = 0;
    for (const Patch& patch : patches) {
        if (patch.place.offset >= done) {
            result += text.mid(done, patch.place.offset - done) + patch.text;
            done = patch.place.end();
        }
    }
    return result + text.mid(done);
}

std::vector<const Node*> statementsOf(const Reading& reading) {
    TermList nexts;
    for (const std::vector<Motion::Variable>* group : {&reading.motion.state, &reading.motion.memory}) {
        std::ranges::transform(*group, std::back_inserter(nexts), &Motion::Variable::smooth);
        std::ranges::transform(*group, std::back_inserter(nexts), &Motion::Variable::next);
    }
    const TermList live = nodesOf(nexts);
    std::vector<const Node*> statements;
    std::ranges::copy_if(
        reading.motion.turn.statements, std::back_inserter(statements), [&](const Node* statement) {
            return statement->is(Kind::Return) ||
                   std::ranges::any_of(reading.motion.turn.assignments, [&](const Turn::Assignment& each) {
                       return each.before != each.after && statement->place.holds(each.place) &&
                              std::ranges::find_first_of(each.after, live) != each.after.end();
                   });
        });
    std::ranges::sort(statements, {}, [](const Node* statement) { return statement->place.offset; });
    return statements;
}

void visitValues(const Node& node, const std::function<void(const Node&, const Node&)>& visit) {
    for (std::size_t i = 0; i < node.parts.size() && !node.is(Kind::Function); ++i) {
        const Node& part = node.parts[i];
        const bool isTarget = i == 0 && (node.is(Kind::Assign) || node.is(Kind::Call) ||
                                         node.is(Kind::Member) || node.is(Kind::Index));
        if (part.place.length > 0 && !isTarget && !node.is(Kind::Index)) {
            visit(part, node);
        }
        if (!node.is(Kind::Index) && !(isTarget && node.is(Kind::Assign))) {
            visitValues(part, visit);
        }
    }
}

QString methodOf(const Node& node) {
    return node.is(Kind::Call) ? node.parts[0].text.toLower() : QString();
}

bool isProduct(const Node& node) {
    return (node.is(Kind::Binary) || node.is(Kind::Assign)) && isOneOf(node.text, u"* / @*");
}

bool isSum(const Node& node) {
    return (node.is(Kind::Binary) || node.is(Kind::Assign)) && isOneOf(node.text, u"+ -");
}

QString operandText(const Reading& reading, const Node& node, bool isBase) {
    const QString text = textAt(reading, node.place);
    const bool isLoose = node.is(Kind::Choice) || ((node.is(Kind::Binary) || node.is(Kind::Unary)) &&
                                                   (isBase || (node.is(Kind::Binary) && !isProduct(node))));
    const bool isBracketed =
        !node.parts.empty() && node.place.offset < node.parts[0].place.offset && text.startsWith(u'(');
    return isLoose && !isBracketed ? u'(' + text + u')' : text;
}

QString stepText(const Reading& reading) {
    const QString name = reading.motion.stepName.section(u'.', -1);
    QString found;
    for (const Node* statement : reading.motion.turn.statements) {
        visitValues(*statement, [&](const Node& node, const Node&) {
            const bool isCalled = node.is(Kind::Call) && node.parts.size() == 1 && name.size() > 3 &&
                                  node.parts[0].text.endsWith(name, Qt::CaseInsensitive);
            // A clock that is asked again may start anew, so a variable that holds its answer comes first.
            const bool isNamed = node.text == name && !pathOf(node).isEmpty();
            if (!name.isEmpty() &&
                (isNamed ? found.isEmpty() || found.endsWith(u')') : isCalled && found.isEmpty())) {
                found = textAt(reading, node.place);
            }
        });
    }
    if (!found.isEmpty() || !name.isEmpty()) {
        // MonoGame's time is a double, and its vectors take floats.
        return (isOneOf(name, u"TotalSeconds TotalMilliseconds") ? "(float)" : "") +
               (found.isEmpty() ? reading.motion.stepName : found);
    }
    for (const Node& parameter : reading.step->is(Kind::Function) ? std::span(reading.step->parts[0].parts)
                                                                  : std::span<const Node>()) {
        if (parameter.type == u"GameTime") {
            return "(float)" + parameter.text + ".ElapsedGameTime.TotalSeconds";
        }
        if (usualRoleOf(parameter.text).role.kind == NameRole::Kind::Step) {
            return parameter.text;
        }
    }
    return usesUnity(reading) ? "Time.deltaTime" : "dt";
}

bool usesUnity(const Reading& reading) {
    static const QRegularExpression unity(
        R"(\bUnityEngine\b|\bMonoBehaviour\b|\bTime\.\w*[dD]eltaTime|(?<![.\w])transform\.(?:position|localPosition|Translate))");
    return reading.text.contains(unity);
}

QString copyText(const Reading& reading, const Language& language, const QString& vector) {
    static const QRegularExpression three("THREE|clone\\(|Scalar\\(|ScaledVector\\(");
    return (reading.text.contains(three) && !reading.text.contains("createVector")
                ? QStringLiteral("%1.clone()")
                : (reading.text.contains(".scl(") ? "%1.cpy()" : language.copy))
        .arg(vector);
}

bool movesPixels(const Node& statement, const Reading& reading) {
    bool isIndex = false;
    visit(*reading.tree, [&](const Node& node) {
        isIndex = isIndex || (node.is(Kind::Index) && statement.is(Kind::Assign) &&
                              !pathOf(statement.parts[0]).isEmpty() &&
                              std::ranges::any_of(std::span(node.parts).subspan(1), [&](const Node& index) {
                                  return pathOf(index) == pathOf(statement.parts[0]);
                              }));
    });
    if (isIndex || methodOf(statement) == u"setlocation" || castsIntoField(statement, reading) ||
        movesSdlRectangle(statement, reading)) {
        return true;
    }
    static const QRegularExpression whole(
        R"((?i:rect\w*\.(?:x|y|top|bottom|left|right|center[xy]|move_ip|move))$|\.(?:Top|Left)$)");
    const Node& call =
        statement.is(Kind::Assign) && statement.parts[1].is(Kind::Call) ? statement.parts[1] : statement;
    return !reading.text.contains("frect", Qt::CaseInsensitive) &&
           isOneOf(reading.tree->type.section(u' ', 0, 0), u"python c#") &&
           (statement.is(Kind::Assign) || statement.is(Kind::Call)) &&
           (pathOf(statement.parts[0]).contains(whole) ||
            (call.is(Kind::Call) && pathOf(call.parts[0]).contains(whole)));
}

bool usesSingles(const Reading& reading) {
    static const QRegularExpression signs(R"(\bfloat\b|\df\b|PVector|void (?:setup|draw)\b)");
    return reading.text.contains(signs);
}

} // namespace driftlab::code
