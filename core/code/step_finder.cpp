#include "core/code/step_finder.h"

#include "core/code/usual_names.h"

#include <QRegularExpression>

namespace driftlab {
namespace {

void visitNode(const CodeNode& node, const std::function<void(const CodeNode&)>& visit) {
    visit(node);
    for (const CodeNode& part : node.parts) {
        visitNode(part, visit);
    }
}

bool mentions(const CodeNode& node, const std::function<bool(const CodeNode&)>& fits) {
    return fits(node) ||
           std::ranges::any_of(node.parts, [&](const CodeNode& part) { return mentions(part, fits); });
}

/// Whether a line changes, in place, something that a loop's variable picks out.
bool changesItem(const CodeLine& line, const QStringList& counters) {
    if (line.nodes.empty() || line.kind == CodeLine::Kind::If) {
        return std::ranges::any_of(line.body,
                                   [&](const CodeLine& each) { return changesItem(each, counters); });
    }
    const auto isItem = [&](const CodeNode& node) {
        const CodeNode& picker = node.parts.size() > 1 ? node.parts[1] : node;
        return (node.kind == CodeNode::Kind::Index && picker.kind == CodeNode::Kind::Name &&
                counters.contains(picker.text)) ||
               (node.kind == CodeNode::Kind::Member && counters.contains(node.parts[0].text));
    };
    if (line.kind == CodeLine::Kind::Call) {
        return mentions(line.nodes[0].parts[0], isItem);
    }
    return mentions(line.nodes[0], isItem) &&
           (line.text != u'=' || mentions(line.nodes.back(), [&](const CodeNode& node) {
                return pathOf(node) == pathOf(line.nodes[0]) && mentions(node, isItem);
            }));
}

/// How much these lines look like a step: each use of the step counts, and each change of a position or
/// velocity.
int scoreOf(std::span<const CodeLine> lines) {
    int score = 0;
    for (const CodeLine& line : lines) {
        if (line.kind == CodeLine::Kind::If ||
            (line.kind == CodeLine::Kind::Loop && isLoopOverBodies(line))) {
            score += std::max(scoreOf(line.body), scoreOf(line.otherwise));
        } else if (!line.nodes.empty()) {
            const auto has = [](const CodeNode& within, NameRole::Kind kind) {
                return mentions(within, [kind](const CodeNode& node) {
                    return node.kind <= CodeNode::Kind::Member && usualRoleOf(node.text).role.kind == kind;
                });
            };
            const CodeNode& value = line.nodes.back();
            const bool usesStep = value.kind != CodeNode::Kind::Name && has(value, NameRole::Kind::Step) &&
                                  mentions(value, [](const CodeNode& node) {
                                      return node.text == u'*' || node.text.contains("mul");
                                  });
            const bool moves = (line.kind == CodeLine::Kind::Assignment || line.nodes[0].parts.size() == 2) &&
                               has(line.nodes[0], NameRole::Kind::Position) &&
                               has(value, NameRole::Kind::Velocity);
            score += 2 * int{usesStep} + 3 * int{moves} + int{line.text == u"+=" || line.text == u"-="};
        }
    }
    return score;
}

class StepSearch {
public:
    explicit StepSearch(const CodeTree& tree) { search(nullptr, tree.lines, {}); }

    FoundStep best;
    std::map<QString, const CodeLine*> functions;
    std::vector<const CodeLine*> firstLines; ///< Of the functions that set things up.

private:
    void search(const CodeLine* head, std::span<const CodeLine> lines,
                const std::vector<const CodeLine*>& setup) {
        static const QRegularExpression steps("update|step|process|integrat|tick|advance|draw|move",
                                              QRegularExpression::CaseInsensitiveOption);
        const bool isLoop = head != nullptr && head->kind == CodeLine::Kind::Loop;
        const int own = scoreOf(lines);
        // A half step before a loop must not pass for the step.
        const int score =
            own == 0 ? 0 : own + (isLoop ? 4 : 0) + (head != nullptr && head->text.contains(steps) ? 2 : 0);
        if (score > score_) {
            score_ = score;
            best = {head, lines, setup};
        }
        searchWithin(lines, setup);
    }

    void searchWithin(std::span<const CodeLine> lines, std::vector<const CodeLine*> setup) {
        static const QRegularExpression starts(
            "^_*(start|awake|init\\w*|setup|ready|reset|constructor|beginplay)$",
            QRegularExpression::CaseInsensitiveOption);

        for (const CodeLine& line : lines) {
            if (line.kind == CodeLine::Kind::Assignment) {
                setup.push_back(&line);
            } else if (line.kind == CodeLine::Kind::Loop && !isLoopOverBodies(line)) {
                search(&line, line.body, setup);
            } else if (line.kind == CodeLine::Kind::If) {
                searchWithin(line.body, setup);
            }
        }
        // A function sees what is declared after it, too.
        for (const CodeLine& line : lines) {
            if (line.kind != CodeLine::Kind::Function) {
                continue;
            }
            functions[line.text] = &line;
            for (const CodeLine& inner :
                 line.text.contains(starts) ? std::span(line.body) : std::span<const CodeLine>()) {
                firstLines.push_back(&inner);
            }
            search(&line, line.body, setup);
        }
    }

    int score_ = -1;
};

} // namespace

bool isLoopOverBodies(const CodeLine& loop) {
    const auto changes = [&](const CodeLine& line) { return changesItem(line, loop.names); };
    // `let p = particles[i]` makes another name for the item.
    const auto picksItem = [&](const CodeLine& line) {
        return line.kind == CodeLine::Kind::Assignment && line.nodes[0].kind == CodeNode::Kind::Name &&
               line.nodes[1].kind == CodeNode::Kind::Index &&
               loop.names.contains(line.nodes[1].parts.back().text) &&
               std::ranges::any_of(
                   loop.body, [&](const CodeLine& each) { return changesItem(each, {line.nodes[0].text}); });
    };
    return std::ranges::any_of(loop.body, changes) || (!loop.body.empty() && picksItem(loop.body.front()));
}

FoundStep findStep(const CodeTree& tree) {
    StepSearch search(tree);
    FoundStep found = std::move(search.best);
    found.functions = std::move(search.functions);
    for (const CodeLine* line : search.firstLines) {
        if (line->kind == CodeLine::Kind::Assignment) {
            found.setup.push_back(line);
        }
    }
    return found;
}

void visitCode(std::span<const CodeLine> lines, const std::function<void(const CodeNode&)>& visit) {
    for (const CodeLine& line : lines) {
        for (const CodeNode& node : line.nodes) {
            visitNode(node, visit);
        }
        visitCode(line.body, visit);
        visitCode(line.otherwise, visit);
    }
}

QString pathOf(const CodeNode& node) {
    switch (node.kind) {
    case CodeNode::Kind::Name: return node.text;
    case CodeNode::Kind::Index: return pathOf(node.parts[0]);
    case CodeNode::Kind::Member: {
        const QString owner = pathOf(node.parts[0]);
        return owner.isEmpty()
                   ? owner
                   : (owner == u"this" || owner == u"self" ? node.text : owner + u'.' + node.text);
    }
    default: return {};
    }
}

} // namespace driftlab
