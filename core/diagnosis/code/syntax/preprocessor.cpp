#include "core/diagnosis/code/syntax/parser.h"

#include <map>
#include <span>

namespace driftlab::code {
namespace {

using Tokens = std::vector<Token>;

constexpr int deepestMacro = 16;
constexpr std::size_t mostTokens = 100'000;

/// Of the expression in an `#if`, where a name that is left stands for 0.
double conditionValue(const Node& node) {
    if (node.is(Node::Kind::Unary) && node.text == u'!') {
        return conditionValue(node.parts[0]) == 0 ? 1 : 0;
    }
    if (!node.is(Node::Kind::Binary)) {
        return node.is(Node::Kind::Block) && !node.parts.empty() ? conditionValue(node.parts[0])
                                                                 : node.number;
    }
    const double a = conditionValue(node.parts[0]);
    const double b = conditionValue(node.parts[1]);
    const std::map<QString, bool> results{{"&&", a != 0 && b != 0},
                                          {"||", a != 0 || b != 0},
                                          {"==", a == b},
                                          {"!=", a != b},
                                          {"<", a < b},
                                          {">", a > b},
                                          {"<=", a <= b},
                                          {">=", a >= b}};
    return results.contains(node.text) && results.at(node.text) ? 1 : 0;
}

class Preprocessor {
public:
    explicit Preprocessor(const Language& language) : language_(language) {}

    Tokens run(const Tokens& tokens) {
        for (auto at = tokens.begin(); at->kind != Token::Kind::End;) {
            const auto isDirective = [](const Token& token) { return token.startsLine && token.is(u"#"); };
            const auto end = std::find_if(at + 1, tokens.end() - 1, [&](const Token& token) {
                return isDirective(*at) ? token.startsLine : isDirective(token);
            });
            if (isDirective(*at) && end - at > 1) {
                directive(at[1], {at + 2, end});
            } else if (isActive()) {
                expand({at, end}, out_, 0);
            }
            at = end;
        }
        out_.push_back(tokens.back());
        return std::move(out_);
    }

private:
    struct Macro {
        std::optional<QStringList> parameters;
        Tokens body;
        bool isDeclared = false;
    };
    struct Branch {
        bool isActive = false;
        bool wasTaken = false;
    };

    [[nodiscard]] bool isActive() const { return std::ranges::all_of(branches_, &Branch::isActive); }

    bool holds(std::span<const Token> line) {
        Tokens condition;
        for (std::size_t i = 0; i < line.size(); ++i) {
            const bool isAsked =
                i > 0 && (line[i - 1].is(u"defined") || (i > 1 && line[i - 2].is(u"defined")));
            if (line[i].isWord() && macros_.contains(line[i].text)) {
                const Tokens& body = macros_.at(line[i].text).body;
                condition.push_back(
                    {.kind = Token::Kind::Number, .number = isAsked || body.empty() ? 1 : body[0].number});
            } else if (!line[i].is(u"defined")) {
                condition.push_back(line[i].is(u"true") ? Token{.kind = Token::Kind::Number, .number = 1}
                                                        : line[i]);
            }
        }
        condition.push_back({.startsLine = true});
        return conditionValue(parseBraces(condition, language_)) != 0;
    }

    void directive(const Token& word, std::span<const Token> line) {
        if (word.isAnyOf(u"if ifdef ifndef")) {
            const bool isTaken = word.is(u"if")
                                     ? holds(line)
                                     : (!line.empty() && macros_.contains(line[0].text)) == word.is(u"ifdef");
            branches_.push_back({isTaken, isTaken});
        } else if (word.isAnyOf(u"elif else") && !branches_.empty()) {
            const bool isTaken = !branches_.back().wasTaken && (word.is(u"else") || holds(line));
            branches_.back() = {isTaken, isTaken || branches_.back().wasTaken};
        } else if (word.is(u"endif") && !branches_.empty()) {
            branches_.pop_back();
        } else if (word.is(u"undef") && isActive() && !line.empty()) {
            macros_.erase(line[0].text);
        } else if (word.is(u"define") && isActive() && !line.empty()) {
            define(line[0], line.subspan(1));
        }
    }

    void define(const Token& name, std::span<const Token> rest) {
        Macro macro;
        if (!rest.empty() && rest[0].is(u"(") && !rest[0].followsSpace) {
            for (macro.parameters.emplace(); !rest.empty() && !rest[0].is(u")"); rest = rest.subspan(1)) {
                if (rest[0].isWord()) {
                    *macro.parameters << rest[0].text;
                }
            }
            rest = rest.subspan(rest.empty() ? 0 : 1);
        }
        macro.body.assign(rest.begin(), rest.end());
        // Without brackets, a sum or a quotient of whole numbers would mix with what stands round it.
        const bool isBracketed = !rest.empty() && rest.front().is(u"(") && rest.back().is(u")");
        const auto isPlain = [&](const Token& token) {
            return token.kind == Token::Kind::Number || token.isAnyOf(u"( ) * M_PI") ||
                   (token.is(u"/") && (isBracketed || !rest[0].isWhole)) ||
                   (token.isAnyOf(u"+ -") && (isBracketed || &token == rest.data())) ||
                   (macros_.contains(token.text) && macros_.at(token.text).isDeclared);
        };
        macro.isDeclared = !macro.parameters && !rest.empty() && std::ranges::all_of(rest, isPlain);
        if (macro.isDeclared) {
            out_.insert(out_.end(),
                        {{.kind = Token::Kind::Word, .text = "auto", .place = name.place, .startsLine = true},
                         name,
                         {.kind = Token::Kind::Sign, .text = "=", .place = name.place}});
            expand(rest, out_, 1);
            out_.push_back({.kind = Token::Kind::Sign, .text = ";", .place = rest.back().place});
        }
        macros_[name.text] = macro;
    }

    /// Those in the brackets at the start, which are then taken off.
    static std::vector<Tokens> takeArguments(std::span<const Token>& tokens) {
        std::vector<Tokens> arguments(1);
        int depth = 1;
        for (tokens = tokens.subspan(1); !tokens.empty() && depth > 0; tokens = tokens.subspan(1)) {
            depth += int{tokens[0].is(u"(")} - int{tokens[0].is(u")")};
            if (depth == 1 && tokens[0].is(u",")) {
                arguments.emplace_back();
            } else if (depth > 0) {
                arguments.back().push_back(tokens[0]);
            }
        }
        return arguments;
    }

    void expand(std::span<const Token> tokens, Tokens& out, int depth) {
        while (!tokens.empty() && out.size() < mostTokens) {
            const Token& token = tokens[0];
            tokens = tokens.subspan(1);
            const Macro* macro =
                token.isWord() && macros_.contains(token.text) ? &macros_.at(token.text) : nullptr;
            if (macro == nullptr || depth > deepestMacro ||
                (macro->parameters && (tokens.empty() || !tokens[0].is(u"("))) ||
                (macro->isDeclared && (macro->body.size() == 1 || out.empty() || !out.back().is(u"/")))) {
                out.push_back(token);
                continue;
            }
            const std::vector<Tokens> arguments =
                macro->parameters ? takeArguments(tokens) : std::vector<Tokens>();
            Tokens body;
            for (Token part : macro->body) {
                const qsizetype index = macro->parameters ? macro->parameters->indexOf(part.text) : -1;
                part.place = token.place;
                if (index >= 0 && index < std::ssize(arguments)) {
                    body.insert(body.end(), arguments[index].begin(), arguments[index].end());
                } else {
                    body.push_back(part);
                }
            }
            expand(body, out, depth + 1);
        }
    }

    const Language& language_;
    std::map<QString, Macro> macros_;
    std::vector<Branch> branches_;
    Tokens out_;
};

} // namespace

std::vector<Token> preprocessed(const std::vector<Token>& tokens, const Language& language) {
    if (language.has(Language::Trait::Macros)) {
        return Preprocessor(language).run(tokens);
    }
    // JavaScript marks a private member with `#`.
    std::vector<Token> kept = tokens;
    std::erase_if(kept, [](const Token& token) { return token.is(u"#"); });
    return kept;
}

} // namespace driftlab::code
