#include "core/lesson/math_text.h"

#include "core/base/errors.h"
#include "core/base/words.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

#include <map>
#include <ranges>

namespace driftlab {
namespace {

constexpr int deepestMath = 12;

/// By name. Those that take arguments have no text but the accents.
const std::map<QString, Math>& mathCommands() {
    using enum Math::Kind;
    static const std::map<QString, Math> commands = [] {
        std::map<QString, Math> all;
        const auto add = [&](Math::Kind kind, const QString& names, const QString& signs = {}) {
            const QStringList list = names.split(u' ');
            Q_ASSERT(signs.isEmpty() || signs.size() == list.size());
            for (qsizetype i = 0; i < list.size(); ++i) {
                all[list[i]] = {kind, signs.isEmpty() ? list[i] : signs.mid(i, 1)};
            }
        };
        add(Variable,
            "alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi pi "
            "rho sigma tau upsilon phi varphi chi psi omega ell",
            "αβγδϵεζηθϑικλμνξπρστυϕφχψωℓ");
        add(Upright, "Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega", "ΓΔΘΛΞΠΣΥΦΨΩ");
        add(Upright, "infty partial nabla ldots dots cdots circ langle rangle | % $ { } _ & #",
            "∞∂∇……⋯∘⟨⟩‖%${}_&#");
        add(Function, "sum prod int oint", "∑∏∫∮");
        add(Function, "sin cos tan arcsin arccos arctan sinh cosh tanh exp log ln min max det lim");
        add(Operator, "cdot times div pm mp", "·×÷±∓");
        add(Relation,
            "approx le leq ge geq ne neq ll gg sim equiv propto in to rightarrow leftarrow gets Rightarrow "
            "mapsto",
            "≈≤≤≥≥≠≠≪≫∼≡∝∈→→←←⇒↦");
        add(Space, ", ; : quad", "\u2009\u2005\u2005\u2003");
        add(Fraction, "frac tfrac dfrac");
        add(Root, "sqrt");
        add(Accent, "dot ddot bar hat vec tilde");
        add(Row, "text mathrm left right !");
        all[" "] = {Space, " "};
        return all;
    }();
    return commands;
}

Math signOf(QChar sign) {
    using enum Math::Kind;
    if (QStringView(u"+-−*×·÷±").contains(sign)) {
        return {Operator, QString(sign).replace(u'-', u'−').replace(u'*', u'·')};
    }
    if (QStringView(u"=<>≈≤≥≠→∝").contains(sign)) {
        return {Relation, sign};
    }
    if (sign == u'~' || sign == u'\u00a0' || sign == u'\u202f') {
        return {Space, "\u2009"};
    }
    const bool isSlanted = sign.isLetter() && (sign.script() == QChar::Script_Latin || sign.isLower());
    return {isSlanted ? Variable : Upright, sign == u'\'' ? u'′' : sign};
}

class MathReader {
public:
    MathReader(const QString& text, MathSpan& span)
        : text_(text), span_(span), at_(span.start + 1), end_(span.start + span.length - 1) {}

    /// Throws InputError.
    Math read() {
        Math all = row();
        if (at_ < end_) {
            throw InputError(Tr::tr("a `}` has no `{`"));
        }
        return all;
    }

private:
    [[nodiscard]] QChar peek() const { return at_ < end_ ? text_[at_] : QChar(); }

    [[nodiscard]] QString lettersAt(qsizetype start) const {
        qsizetype end = start;
        while (end < end_ && text_[end].unicode() < 128 && text_[end].isLetter()) {
            ++end;
        }
        return text_.mid(start, end - start);
    }

    void skipSpaces() {
        while (QStringView(u" \t\n").contains(peek())) {
            ++at_;
        }
    }

    Math row() {
        Math all;
        while (skipSpaces(), at_ < end_ && peek() != u'}') {
            if (peek() == u'_' || peek() == u'^') {
                addScript(all);
            } else {
                all.parts.push_back(skipBlank() ? signOf(u'…') : atom());
            }
        }
        return all;
    }

    /// Braces that are no argument and bear no script mean nothing in TeX, so they stay a blank.
    bool skipBlank() {
        static const QRegularExpression blank(R"(\G\{[^{}\\]+\}(?![_^]))");
        const qsizetype length = depth_ == 0 ? blank.match(text_.left(end_), at_).capturedLength() : 0;
        at_ += length;
        return length > 0;
    }

    void addScript(Math& all) {
        const QChar sign = text_[at_++];
        if (all.parts.empty()) {
            all.parts.emplace_back();
        }
        Math& last = all.parts.back();
        if (last.kind != Math::Kind::Scripts) {
            last = {Math::Kind::Scripts, {}, {last, {}, {}}};
        }
        Math& script = last.parts[sign == u'_' ? 1 : 2];
        if (!script.parts.empty()) {
            throw InputError(Tr::tr("%1 comes twice; put all of it in one pair of braces").arg(quoted(sign)));
        }
        script.parts = {argument(sign)};
    }

    Math argument(const QString& of) {
        skipSpaces();
        if (at_ == end_ || QStringView(u"}_^").contains(peek())) {
            throw InputError(Tr::tr("%1 lacks an argument").arg(quoted(of)));
        }
        return atom();
    }

    Math atom() {
        const QScopedValueRollback deeper(depth_, depth_ + 1);
        if (depth_ > deepestMath) {
            throw InputError(Tr::tr("this is nested deeper than the limit of %1").arg(deepestMath));
        }

        const QChar first = text_[at_++];
        if (first == u'{') {
            return group([this] { return row(); });
        }
        if (first == u'\\') {
            const QString name = lettersAt(at_).isEmpty() ? QString(peek()) : lettersAt(at_);
            span_.braces.push_back(at_);
            at_ += name.size();
            return command(name);
        }
        return first.isHighSurrogate() && at_ < end_
                   ? Math{Math::Kind::Upright, QString(first) + text_[at_++]}
                   : signOf(first);
    }

    template <typename Read>
    Math group(const Read& read) {
        span_.braces.push_back(at_ - 1);
        Math inside = read();
        if (peek() != u'}') {
            throw InputError(Tr::tr("a `{` is never closed"));
        }
        span_.braces.push_back(at_++);
        return inside;
    }

    Math words(const QString& of) {
        skipSpaces();
        if (peek() != u'{') {
            throw InputError(Tr::tr("%1 lacks an argument").arg(quoted(of)));
        }
        ++at_;
        return group([this] {
            Math text{Math::Kind::Upright};
            while (at_ < end_ && peek() != u'}' && peek() != u'{') {
                text.text += text_[at_++];
            }
            return text;
        });
    }

    Math command(const QString& name) {
        using enum Math::Kind;
        const QString written = u'\\' + name;
        if (!mathCommands().contains(name)) {
            QStringList known;
            for (const auto& entry : mathCommands()) {
                known << u'\\' + entry.first;
            }
            throw InputError(unknownWordMessage(written, known));
        }
        Math math = mathCommands().at(name);
        if (math.kind == Root && peek() == u'[') {
            throw InputError(Tr::tr("only square roots can be set; write a power, as in x^{1/3}"));
        }
        for (int left = math.kind == Fraction ? 2 : int{math.kind == Root || math.kind == Accent}; left > 0;
             --left) {
            math.parts.push_back(argument(written));
        }
        return name == u"text" || name == u"mathrm" ? words(written) : math;
    }

    const QString& text_;
    MathSpan& span_;
    qsizetype at_;
    qsizetype end_;
    int depth_ = 0;
};

} // namespace

std::vector<MathSpan> mathIn(const QString& text) {
    // Code and escaped signs are passed over. A formula touches both its signs, and no number or blank
    // follows it.
    static const QRegularExpression spans(
        R"((`++)[\s\S]*?\1|\\.|\$\$?(?! )((?:[^$`\\\n]|\\.|\n(?!\n))++)(?<! )\$\$?(?![\d{]))");
    static const QRegularExpression money(R"(^[\d.,]+ +\p{L}{2,}[ ,.]|^[^\\\f\t=]*\p{L}{3,} +\p{L}{3,})");
    std::vector<MathSpan> found;
    for (const QRegularExpressionMatch& match : spans.globalMatch(text)) {
        if (match.capturedLength(2) == 0 || match.captured(2).contains(money)) {
            continue;
        }
        MathSpan& span =
            found.emplace_back(MathSpan{match.capturedStart(2) - 1, match.capturedLength(2) + 2});
        try {
            span.math = MathReader(text, span).read();
        } catch (const InputError& error) {
            span.mistake = Tr::tr("in the formula %1, %2").arg(quoted(match.captured()), error.message());
            span.braces.clear();
        }
        span.start = match.capturedStart();
        span.length = match.capturedLength();
    }
    return found;
}

QString withBackslashes(QString text) {
    static const QRegularExpression swallowed("([\b\f\n\r\t])([A-Za-z]*)");
    const std::vector<MathSpan> spans = mathIn(text);
    for (const MathSpan& span : spans | std::views::reverse) {
        QString formula = text.mid(span.start, span.length);
        for (const QRegularExpressionMatch& match :
             swallowed.globalMatch(text.mid(span.start, span.length))) {
            const QChar sign = match.captured(1)[0];
            const QString name =
                QStringView(u"bfnrt")[QStringView(u"\b\f\n\r\t").indexOf(sign)] + match.captured(2);
            if (mathCommands().contains(name) || (sign != u'\n' && sign != u'\t')) {
                formula.replace(match.captured(), u'\\' + name);
            }
        }
        text.replace(span.start, span.length, formula);
    }
    return text;
}

} // namespace driftlab
