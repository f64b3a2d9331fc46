#include "core/language/lexer.h"

namespace driftlab {
namespace {

/// Slides and word processors swap these in for the plain characters.
QChar plainSpelling(QChar character) {
    if (QStringView(u"−–—‐‑").contains(character)) {
        return u'-';
    }
    if (QStringView(u"×·⋅∙∗").contains(character)) {
        return u'*';
    }
    if (QStringView(u"÷∕⁄").contains(character)) {
        return u'/';
    }
    if (character == u'\u2028' || character == u'\u2029' || character == u'\v') {
        return u'\n';
    }
    return character.category() == QChar::Other_Format ? QChar(u' ') : character;
}

bool isDigit(QChar character) {
    return character >= u'0' && character <= u'9';
}

bool isNameStart(QChar character) {
    // A file that is not in UTF-8 has the last in place of its accented letters.
    return character.isLetter() || character == u'_' || character == QChar::ReplacementCharacter;
}

class Lexer {
public:
    explicit Lexer(const QString& source) : source_(source) {}

    std::vector<Token> run() {
        while (position_ < source_.size()) {
            start_ = position_;
            scanToken();
        }
        start_ = position_;
        add(Token::Kind::End, {});
        return std::move(tokens_);
    }

private:
    [[nodiscard]] QChar peek(qsizetype ahead = 0) const {
        return position_ + ahead < source_.size() ? plainSpelling(source_[position_ + ahead]) : QChar();
    }

    template <typename Predicate>
    void skipWhile(Predicate predicate) {
        while (position_ < source_.size() && predicate(peek())) {
            ++position_;
        }
    }

    [[nodiscard]] QString scanned() const {
        QString text = source_.mid(start_, position_ - start_);
        std::ranges::transform(text, text.begin(), plainSpelling);
        return text;
    }

    void add(Token::Kind kind, QString text) {
        const SourceSpan span{line_, static_cast<int>(start_ - lineStart_) + 1,
                              std::max(1, static_cast<int>(position_ - start_))};
        tokens_.push_back({kind, std::move(text), span});
    }

    void scanToken() {
        const QChar first = peek();
        if (first == u'\n' || first == u';') {
            ++position_;
            add(Token::Kind::Separator, first);
            if (first == u'\n') {
                ++line_;
                lineStart_ = position_;
            }
        } else if (first.isSpace()) {
            ++position_;
        } else if (first == u'#' || (first == u'/' && peek(1) == u'/')) {
            skipWhile([](QChar character) { return character != u'\n'; });
            add(Token::Kind::Comment, scanned());
        } else if (isDigit(first) || (first == u'.' && isDigit(peek(1)))) {
            scanNumber();
        } else if (isNameStart(first)) {
            skipWhile([](QChar character) { return isNameStart(character) || isDigit(character); });
            add(Token::Kind::Name, scanned());
        } else {
            scanSymbol();
        }
    }

    void scanNumber() {
        skipWhile(isDigit);
        if (peek() == u'.') {
            ++position_;
            skipWhile(isDigit);
        }
        const qsizetype sign = peek(1) == u'+' || peek(1) == u'-' ? 1 : 0;
        if (peek().toLower() == u'e' && isDigit(peek(1 + sign))) {
            position_ += 1 + sign;
            skipWhile(isDigit);
        }
        add(Token::Kind::Number, scanned());
    }

    void scanSymbol() {
        const QChar first = peek();
        if (peek(1) == first && QStringView(u"*&|").contains(first)) {
            position_ += 2;
            add(Token::Kind::Symbol, first == u'*' ? "^" : (first == u'&' ? "and" : "or"));
            return;
        }
        const bool paired = peek(1) == u'=' && QStringView(u"+-*/<>=!").contains(first);
        position_ += paired || (first.isHighSurrogate() && peek(1).isLowSurrogate()) ? 2 : 1;
        if (paired || QStringView(u"+-*/^()<>=,.:{}!").contains(first)) {
            add(Token::Kind::Symbol, scanned());
        } else if (first == u'≤' || first == u'≥') {
            add(Token::Kind::Symbol, first == u'≤' ? "<=" : ">=");
        } else if (first == u'²' || first == u'³') {
            add(Token::Kind::Symbol, "^");
            add(Token::Kind::Number, first == u'²' ? "2" : "3");
        } else if (first == u'½') {
            add(Token::Kind::Number, "0.5");
        } else {
            add(Token::Kind::Invalid, scanned());
        }
    }

    const QString& source_;
    std::vector<Token> tokens_;
    qsizetype position_ = 0;
    qsizetype start_ = 0;
    qsizetype lineStart_ = 0;
    int line_ = 1;
};

} // namespace

std::vector<Token> tokenize(const QString& source) {
    return Lexer(source).run();
}

} // namespace driftlab
