#include "core/diagnosis/code/syntax/tokens.h"

namespace driftlab::code {
namespace {

using Syntax = Language::Syntax;

/// What a family of languages skips, what joins a line to the next, and its strings and signs.
struct Lexicon {
    QRegularExpression comment, continuation, text, sign;
};

const Lexicon& lexiconOf(Syntax syntax) {
    using R = QRegularExpression;
    static const std::array<Lexicon, 4> all{
        Lexicon{R(R"(//.*|/\*[\s\S]*?(?:\*/|\z))"), R(R"(\\\n)"),
                R(R"([$@]?"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`)"),
                R(R"(\.\.\.|[=!]==|\*\*=?|<<|\+\+|--|&&|\|\||::|->|=>|\?\.(?!\d)|\?\?|[-+*/%<>=!&|^]=|.)")},
        Lexicon{
            R(R"(#.*|(?<![^\n])[%!].*)"), R(R"(\\[ \t]*\n)"),
            R(R"([rbfuRBFU&^]{0,2}(?:"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\[\s\S]|[^'\\\n])*'))"),
            R(R"(\.\.\.|\*\*=?|//=?|<<|&&|\|\||->|[-+*/%<>=!&|^:]=|.)")},
        Lexicon{R(R"(%\{\s*\n[\s\S]*?%\}|[%#].*)"), R(R"(\.\.\..*\n)"),
                R(R"("[^"\n]*"|(?<![\w)\]}'.])'(?:''|[^'\n])*')"),
                R(R"(\.[-+*/^']|\*\*|&&|\|\||[-+*/<>=!~]=|.)")},
        Lexicon{R(R"(!.*|(?<![^\n])#.*)"), R(R"(&[ \t]*(?:!.*)?\n(?:\s*!.*\n)*\s*&?)"),
                R(R"("[^"\n]*"|'[^'\n]*')"),
                R(R"(\.[a-zA-Z]+\.|\*\*|::|=>|//|\(/(?![/=)])|(?<!\()/\)|[/<>=]=|.)")}};
    return all.at(static_cast<std::size_t>(syntax));
}

void blank(QString& text, qsizetype from, qsizetype to) {
    for (qsizetype i = from; i < to; ++i) {
        text[i] = text[i] == u'\n' ? text[i] : QChar(u' ');
    }
}

/// Blanks what is not code: the HTML round a script, or the comments of Fortran in fixed columns.
QString codeIn(QString text, const Language& language) {
    static const QRegularExpression page(R"((?:\A\s*<|</script>)[\s\S]*?(?:<script\b[^>]*>|\z))");
    static const QRegularExpression freeForm(
        R"((?m)^ {0,4}[abd-zABD-Z]|(?i)^(?:contains|call \w+\(.*\))\s*$|&\s*$)");
    static const QRegularExpression fixedComment(R"((?m)^[cC*].*)");
    static const QRegularExpression fixedContinuation(R"(\n {5}[^\s0])");
    text.replace(u'\u2212', u'-');
    const auto blankAll = [&](const QRegularExpression& pattern) {
        for (const QRegularExpressionMatch& match : pattern.globalMatch(QString(text))) {
            blank(text, match.capturedStart(), match.capturedEnd());
        }
    };
    if (language.syntax == Syntax::Braces && text.contains("<script")) {
        blankAll(page);
    } else if (language.syntax == Syntax::Fortran && !text.contains(freeForm)) {
        blankAll(fixedComment);
        // A word that reaches the last columns goes on in the next line.
        static const QRegularExpression splitWord(R"((?m)^(.{64,}[\w.])\n {5}[^\s0]([\w.]+))");
        text.replace(splitWord, "\\1\\2\n     &");
        text.replace(fixedContinuation, "&\n     ");
    }
    return text;
}

class Lexer {
public:
    Lexer(const QString& text, const Language& language)
        : original_(text), text_(codeIn(text, language)), syntax_(language.syntax),
          hasPointers_(language.has(Language::Trait::TypesFirst)), synonyms_(language.synonyms),
          lexicon_(lexiconOf(syntax_)) {}

    std::vector<Token> all() {
        for (skip(); at_ < text_.size(); skip()) {
            read();
        }
        next_.place = {at_, 0, line_};
        next_.startsLine = true;
        next_.indent = -1;
        tokens_.push_back(next_);
        return std::move(tokens_);
    }

private:
    [[nodiscard]] QRegularExpressionMatch match(const QRegularExpression& pattern) const {
        return pattern.match(text_, at_, QRegularExpression::NormalMatch,
                             QRegularExpression::AnchorAtOffsetMatchOption |
                                 QRegularExpression::DontCheckSubjectStringMatchOption);
    }

    void advance(qsizetype length) {
        line_ += static_cast<int>(QStringView(original_).mid(at_, length).count(u'\n'));
        at_ += static_cast<int>(length);
    }

    void skip() {
        while (at_ < text_.size()) {
            const QChar letter = text_[at_];
            qsizetype length = 1;
            if (letter == u'\n') {
                next_.startsLine = brackets_ == 0;
                next_.indent = 0;
            } else if (letter.isSpace() || letter.category() == QChar::Other_Format) {
                next_.indent += letter == u'\t' ? 8 - next_.indent % 8 : 1;
            } else {
                length = letter.isLetterOrNumber() ? 0
                                                   : std::max(match(lexicon_.comment).capturedLength(),
                                                              match(lexicon_.continuation).capturedLength());
                if (length == 0) {
                    return;
                }
            }
            next_.followsSpace = true;
            advance(length);
        }
    }

    /// The length of a regular expression of JavaScript, if one starts here.
    [[nodiscard]] qsizetype patternAhead() const {
        static const QRegularExpression regular(R"(/(?:\\.|[^/\\\n])+/[a-z]*)");
        const bool startsValue = !tokens_.empty() && tokens_.back().isAnyOf(u"( , = :");
        return syntax_ == Syntax::Braces && startsValue ? match(regular).capturedLength() : 0;
    }

    void read() {
        static const QRegularExpression number(
            R"(0[xX][\da-fA-F]+|((?:\d+(?:[_']\d{3})*(?:\.(?![*/^']|[a-zA-Z]{2,}\.|\.)\d*)?|\.\d+)(?:[eEdD][+-]?\d+)?)(_\w+|[fFdDlLuUm]+\b)?)");
        // In GDScript, a dollar starts the path of a node.
        static const QRegularExpression word(
            R"(\$(?:"[^"\n]*"|[A-Za-z]\w*(?:/[A-Za-z]\w*)+(?=\.))|[\p{L}_$][\p{L}\p{N}_$]*)");
        // A number's point belongs to an operator such as `.*` only in MATLAB.
        QRegularExpressionMatch found = match(number);
        qsizetype length = found.capturedLength();
        if (found.hasMatch()) {
            const bool endsInPoint = syntax_ != Syntax::Matlab && text_.mid(at_ + length, 1) == u'.' &&
                                     !text_.mid(at_ + length + 1, 1).contains(word);
            length += endsInPoint ? 1 : 0;
            const QString digits = found.captured(1).toLower().remove(u'_').remove(u'\'').replace(u'd', u'e');
            next_.kind = Token::Kind::Number;
            next_.number = digits.isEmpty() ? found.captured().toUInt(nullptr, 16) : digits.toDouble();
            next_.isWhole = !endsInPoint && !digits.contains(u'.') && !digits.contains(u'e') &&
                            !isOneOf(found.captured(2).toLower(), u"f d m");
        } else if (length = patternAhead(); length > 0) {
            next_.kind = Token::Kind::Text;
        } else {
            for (const auto& [kind, pattern] : {std::pair(Token::Kind::Text, &lexicon_.text),
                                                {Token::Kind::Word, &word},
                                                {Token::Kind::Sign, &lexicon_.sign}}) {
                next_.kind = kind;
                if (length = match(*pattern).capturedLength(); length > 0) {
                    break;
                }
            }
        }
        // In `char** argv`, the stars are no power.
        add(hasPointers_ && text_.mid(at_, 2) == u"**" ? 1 : std::max<qsizetype>(length, 1));
    }

    void add(qsizetype length) {
        next_.text = text_.mid(at_, length);
        if (syntax_ == Syntax::Fortran) {
            next_.text = next_.text.toLower();
        }
        static const QRegularExpression wordLetter(R"(\w)");
        for (const QString& synonym : synonyms_) {
            const QString name = synonym.startsWith(next_.text) ? synonym.section(u' ', 0, 0) : QString();
            if (!name.isEmpty() && name.section(u'.', 0, 0) == next_.text &&
                text_.mid(at_, name.size()) == name &&
                !text_.mid(at_ + name.size(), 1).contains(wordLetter)) {
                next_.text = synonym.section(u' ', 1);
                length = name.size();
            }
        }
        next_.place = {at_, static_cast<int>(length), line_};
        if (syntax_ == Syntax::Indents) {
            brackets_ = std::max(0, brackets_ + int{next_.isAnyOf(u"( [ {")} - int{next_.isAnyOf(u") ] }")});
        }
        advance(length);
        tokens_.push_back(std::exchange(next_, {}));
    }

    const QString& original_;
    QString text_;
    Syntax syntax_;
    bool hasPointers_;
    const QStringList& synonyms_;
    const Lexicon& lexicon_;
    std::vector<Token> tokens_;
    Token next_{.startsLine = true};
    int at_ = 0;
    int line_ = 1;
    int brackets_ = 0;
};

} // namespace

std::vector<Token> tokensOf(const QString& text, const Language& language) {
    return Lexer(text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8()), language).all();
}

} // namespace driftlab::code
