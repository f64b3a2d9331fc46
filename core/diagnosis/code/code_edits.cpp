#include "core/diagnosis/code/code_edits.h"

#include "core/diagnosis/code/evaluator/library.h"
#include "core/diagnosis/code/patches.h"

namespace driftlab::code {
namespace {

/// The statements that last store a position, and those that last store a velocity.
std::array<std::vector<const Node*>, 2> movesOf(const Reading& reading) {
    std::array<std::vector<const Node*>, 2> found;
    const Motion& motion = reading.motion;
    for (std::size_t i = 0; i < motion.state.size() && motion.axes > 0; ++i) {
        const Motion::Variable& variable = motion.state[i];
        const Place place = motion.placeOf(variable.smooth);
        const Node* statement = nullptr;
        for (const Node* each : motion.turn.statements) {
            if (each->place.holds(place) && variable.smooth != variable.symbol) {
                statement = each;
            }
        }
        std::vector<const Node*>& own = found.at(i < motion.axes ? 0 : 1);
        if (statement != nullptr && std::ranges::count(own, statement) == 0) {
            own.push_back(statement);
        }
    }
    for (std::vector<const Node*>& own : found) {
        std::ranges::sort(own, {}, [](const Node* each) { return each->place.offset; });
    }
    return found;
}

/// The whole lines that these statements are on, with the last line break.
Place linesOf(const Reading& reading, const std::vector<const Node*>& statements) {
    const int from =
        statements.front()->place.offset == 0
            ? 0
            : static_cast<int>(reading.text.lastIndexOf(u'\n', statements.front()->place.offset - 1)) + 1;
    const qsizetype to = reading.text.indexOf(u'\n', statements.back()->place.end());
    return {from, static_cast<int>(to < 0 ? reading.text.size() : to) - from};
}

QString indentOf(const QString& line) {
    return line.left(line.trimmed().isEmpty() ? 0 : line.indexOf(line.trimmed()));
}

/// Gives a declaration or a NumPy array a type that holds fractions.
std::optional<Patch> retyping(const Reading& reading, const Language& language, const Node& node,
                              const QString& real) {
    if (methodOf(node) == u"array" && node.parts.size() == 2) {
        return Patch{{node.parts[1].place.end(), 0}, ", float"};
    }
    // A counter that shares the declaration has to stay whole.
    static const QRegularExpression counter(R"([,:] *[ijkn] *(?:[,;=]|$))");
    if (!node.is(Kind::Declare) || !isWholeType(node.type) ||
        textAt(reading, placeOfLine(reading.text, node.place.line)).contains(counter)) {
        return std::nullopt;
    }
    const qsizetype at =
        language.syntax == Language::Syntax::Indents
            ? reading.text.indexOf(node.type, node.place.offset)
            : reading.text.lastIndexOf(node.type, node.place.offset + 16, Qt::CaseInsensitive);
    return at < 0 ? std::nullopt
                  : std::optional(Patch{{static_cast<int>(at), static_cast<int>(node.type.size())}, real});
}

/// Of a division, a call of `abs` or a cast. `point` makes a whole number a fraction.
std::optional<Patch> uncutting(const Reading& reading, const Node& node, const QString& point) {
    if (node.is(Kind::Binary)) {
        const auto number = std::ranges::find(node.parts, Kind::Number, &Node::kind);
        return number == node.parts.end()
                   ? Patch{node.parts[0].place, u'1' + point + u'*' + textAt(reading, node.parts[0].place)}
                   : Patch{number->place, textAt(reading, number->place) + point};
    }
    if (methodOf(node) == u"abs") {
        return Patch{node.parts[0].place, "fabs"};
    }
    return node.parts.empty()
               ? std::nullopt
               : std::optional(Patch{node.place, u'(' + textAt(reading, node.parts.back().place) + u')'});
}

/// Such as the way from one body to another, which turns round only as a whole.
bool isDifferenceOfNames(const Node& node) {
    return node.is(Kind::Binary) && node.text == u'-' && !pathOf(node.parts[0]).isEmpty() &&
           !pathOf(node.parts[1]).isEmpty();
}

/// Each way to turn one term of a statement round.
std::vector<Patch> signsIn(const Reading& reading, const Node& statement) {
    std::vector<Patch> patches;
    visitValues(statement, [&](const Node& node, const Node& holder) {
        if (node.is(Kind::Unary) && node.text == u'-') {
            patches.push_back({node.place, textAt(reading, node.parts[0].place)});
        } else if (&holder == &statement ? !isSum(node) || isDifferenceOfNames(node)
                                         : isSum(holder) && !isSum(node) && !isDifferenceOfNames(holder)) {
            patches.push_back({node.place, u'-' + operandText(reading, node)});
        }
    });
    return patches;
}

/// Turns a constant round wherever it stands, for a force that is written out at each stage.
std::vector<Patch> signsOf(const Reading& reading, const QString& constant) {
    std::vector<Patch> patches;
    for (const Node* statement : statementsOf(reading)) {
        visitValues(*statement, [&](const Node& node, const Node& holder) {
            if (const QString text = textAt(reading, node.place);
                node.text == constant && !pathOf(node).isEmpty() && !holder.is(Kind::Call)) {
                patches.push_back(holder.is(Kind::Unary) ? Patch{holder.place, text}
                                                         : Patch{node.place, u'-' + text});
            }
        });
    }
    return patches;
}

/// The new velocity may have a name of its own, or another place in an array.
QString withNewVelocity(const Reading& reading, QString drift, const Node& kick) {
    if (!kick.is(Kind::Assign) && !kick.is(Kind::Declare)) {
        return drift;
    }
    const Node* old = &kick.parts[kick.is(Kind::Assign) ? 1 : 0];
    while (old->is(Kind::Binary) && isSum(*old)) {
        old = old->parts.data();
    }
    return drift.replace(QRegularExpression(R"((?<![\w.]))" +
                                            QRegularExpression::escape(textAt(reading, old->place)) +
                                            R"((?!\w))"),
                         kick.is(Kind::Assign) ? textAt(reading, kick.parts[0].place) : kick.text);
}

} // namespace

std::vector<Edit> fractionEdits(const Reading& reading, const Language& language, Term cut) {
    const bool isSingle = usesSingles(reading) || language.id == u"gdscript";
    // A plain 1.0 would cost a Fortran program in double precision half of its digits.
    static const QRegularExpression doubles(
        R"((?i)double precision|real *(?:\* *8|\((?!4\)|kind *= *4))|\dd[-+]?\d)");
    const bool isFortran = language.syntax == Language::Syntax::Fortran;
    const bool isLong = isFortran && reading.text.contains(doubles);
    const QString real = isFortran ? (isLong ? "double precision" : "real") : (isSingle ? "float" : "double");
    const QString point = language.syntax == Language::Syntax::Braces && isSingle &&
                                  !language.has(Language::Trait::CopiesArrays)
                              ? ".0f"
                              : (isLong ? ".0d0" : ".0");
    std::vector<Edit> edits;
    visit(*reading.tree, [&](const Node& node) {
        const std::optional<Patch> patch = cut->detail == TermNode::ByStoring
                                               ? retyping(reading, language, node, real)
                                           : node.place == cut->place ? uncutting(reading, node, point)
                                                                      : std::nullopt;
        const auto isOnPixels = [&](const Node* statement) {
            return statement->place.holds(node.place) && movesPixels(*statement, reading);
        };
        if (patch && std::ranges::none_of(reading.motion.turn.statements, isOnPixels)) {
            edits.push_back({patched(reading.text, {*patch})});
        }
    });
    return edits;
}

std::vector<Edit> copyEdits(const Reading& reading, const Language& language) {
    std::vector<Edit> edits;
    const auto offer = [&](const Node& vector, Edit::Kind kind) {
        if (const QString text = textAt(reading, vector.place);
            !language.copy.isEmpty() && !isOneOf(text, library().modules) &&
            (!pathOf(vector).isEmpty() ||
             (vector.is(Kind::Index) &&
              (kind == Edit::Kind::Receiver || language.syntax != Language::Syntax::Braces)))) {
            edits.push_back(
                {patched(reading.text, {{vector.place, copyText(reading, language, text)}}), kind, text});
        }
    };
    for (const Node* statement : reading.motion.turn.statements) {
        visit(*statement, [&](const Node& node) {
            if ((node.is(Kind::Assign) && node.text.isEmpty()) || node.is(Kind::Declare) ||
                node.is(Kind::Return)) {
                offer(node.parts[int{node.is(Kind::Assign)}], Edit::Kind::Other);
            } else if (node.is(Kind::Call) && node.parts[0].is(Kind::Member) && &node != statement &&
                       language.has(Language::Trait::MethodsChange)) {
                offer(node.parts[0].parts[0], Edit::Kind::Receiver);
            }
        });
    }
    return edits;
}

std::vector<Edit> signEdits(const Reading& reading) {
    std::vector<std::vector<Patch>> byStatement;
    std::ranges::transform(statementsOf(reading), std::back_inserter(byStatement),
                           [&](const Node* statement) { return signsIn(reading, *statement); });
    std::vector<Edit> edits;
    const auto offer = [&](const std::vector<Patch>& patches) {
        edits.push_back({patched(reading.text, patches).replace("+ -", "- ")});
    };
    // The same one in the line of each component.
    for (const std::size_t run : {1, 2, 3}) {
        for (std::size_t first = 0; first + run <= byStatement.size(); ++first) {
            const auto lines = std::span(byStatement).subspan(first, run);
            for (std::size_t which = 0; which < std::ranges::min(lines, {}, &std::vector<Patch>::size).size();
                 ++which) {
                std::vector<Patch> patches;
                std::ranges::transform(lines, std::back_inserter(patches),
                                       [which](const std::vector<Patch>& line) { return line[which]; });
                offer(patches);
            }
        }
    }
    for (const Term constant : nodesOf(reading.motion.force())) {
        if (constant->is(Op::Constant)) {
            offer(signsOf(reading, constant->name.section(u'.', -1)));
        }
    }
    // A minus too many is likelier than one too few, and the force's own lines than those that use it.
    std::erase_if(edits, [&](const Edit& edit) { return edit.text == reading.text; });
    std::ranges::stable_sort(edits, {}, [&](const Edit& edit) {
        return std::pair(edit.text.size() >= reading.text.size(), changedLines(reading.text, edit.text));
    });
    return edits;
}

std::vector<Edit> orderEdits(const Reading& reading) {
    const auto [drifts, kicks] = movesOf(reading);
    if (drifts.empty() || kicks.empty()) {
        return {};
    }
    const Node& kick = *kicks.back();
    if (drifts[0] == &kick && kick.is(Kind::Assign) && kick.parts[0].parts.size() == 2 &&
        kick.parts[1].parts.size() == 2) {
        const auto line = [&](std::size_t i) {
            return textAt(reading, kick.parts[0].parts[i].place) + " = " +
                   textAt(reading, kick.parts[1].parts[i].place);
        };
        return {{patched(
            reading.text,
            {{kick.place, line(1) + u'\n' + indentOf(textAt(reading, linesOf(reading, kicks))) + line(0)}})}};
    }
    std::vector<const Node*> slots = kicks;
    slots.insert(slots.end(), drifts.begin(), drifts.end());
    // Statements that each have a line to themselves take their comments with them.
    const bool areAlone = std::ranges::all_of(slots, [&](const Node* each) {
        static const QRegularExpression comment(R"(^;?\s*(?:(?://|[#%!]).*)?$)");
        const Place line = linesOf(reading, {each});
        return reading.text.mid(each->place.end(), line.end() - each->place.end())
            .trimmed()
            .contains(comment);
    });
    const auto placeOf = [&](const Node* each) {
        const Place rest{each->place.offset, linesOf(reading, {each}).end() - each->place.offset};
        return areAlone ? Place{rest.offset, static_cast<int>(textAt(reading, rest).trimmed().size())}
                        : each->place;
    };
    std::vector<Patch> swapped;
    std::ranges::transform(slots, std::back_inserter(swapped),
                           [&](const Node* each) { return Patch{{}, textAt(reading, placeOf(each))}; });
    std::ranges::sort(slots, {}, [](const Node* each) { return each->place.offset; });
    for (std::size_t i = 0; i < slots.size(); ++i) {
        swapped[i].place = placeOf(slots[i]);
    }
    std::vector<Edit> edits{{patched(reading.text, swapped)}};
    for (std::size_t i = 0; i < drifts.size(); ++i) {
        QString& text = swapped[kicks.size() + i].text;
        text = withNewVelocity(reading, text, *kicks[std::min(i, kicks.size() - 1)]);
    }
    edits.push_back({patched(reading.text, swapped)});
    const Place moved = linesOf(reading, drifts);
    if (const Place last = linesOf(reading, kicks); moved.end() < last.offset) {
        // Whole lines take their comments with them.
        edits.insert(edits.begin(),
                     {patched(reading.text, {{{moved.offset, moved.length + 1}, {}},
                                             {{last.end(), 0}, u'\n' + textAt(reading, moved)}})});
    }
    return edits;
}

std::vector<Edit> splitEdits(const Reading& reading) {
    const auto [drifts, kicks] = movesOf(reading);
    if (drifts.empty() || kicks.empty()) {
        return {};
    }
    const Place kick = linesOf(reading, kicks);
    const Place drift = linesOf(reading, drifts);
    const QString step = stepText(reading);
    const QString half =
        textAt(reading, kick)
            .replace(QRegularExpression(R"(\b)" + QRegularExpression::escape(step) + R"(\b)"), step + " / 2");
    const QString again = indentOf(textAt(reading, drift)) + half.trimmed();
    const Patch other = kick.offset < drift.offset ? Patch{{drift.end(), 0}, u'\n' + again}
                                                   : Patch{{drift.offset, 0}, again + u'\n'};
    return {{patched(reading.text, {{kick, half}, other})}};
}

Place placeOfLine(const QString& text, int line) {
    if (line < 1) {
        return {};
    }
    const QString own = text.section(u'\n', line - 1, line - 1);
    const qsizetype start = line == 1 ? 0 : text.section(u'\n', 0, line - 2).size() + 1;
    return {static_cast<int>(start + indentOf(own).size()), static_cast<int>(own.trimmed().size()), line};
}

std::vector<int> changedLines(const QString& before, const QString& after) {
    const QStringList one = before.split(u'\n');
    const QStringList other = after.split(u'\n');
    std::vector<int> lines;
    for (qsizetype i = 0;
         i < std::min(one.size(), other.size()) && (lines.empty() || one.size() == other.size()); ++i) {
        if (one[i] != other[i]) {
            lines.push_back(static_cast<int>(i) + 1);
        }
    }
    return lines;
}

std::pair<QString, QString> changedText(const QString& before, const QString& after) {
    const std::vector<int> changed = changedLines(before, after);
    const qsizetype first = changed.empty() ? 0 : changed[0] - 1;
    std::array sides{before.split(u'\n').mid(first), after.split(u'\n').mid(first)};
    while (sides[0].size() > 1 && sides[1].size() > 1 && sides[0].back() == sides[1].back()) {
        sides[0].removeLast();
        sides[1].removeLast();
    }
    qsizetype indent = before.size();
    for (const QString& line : sides[0] + sides[1]) {
        indent = line.trimmed().isEmpty() ? indent : std::min(indent, indentOf(line).size());
    }
    for (QStringList& lines : sides) {
        std::ranges::transform(lines, lines.begin(), [&](const QString& line) {
            return indentOf(line).mid(indent) + line.trimmed();
        });
    }
    return {sides[0].join(u'\n'), sides[1].join(u'\n')};
}

} // namespace driftlab::code
