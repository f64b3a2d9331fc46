#include "core/diagnosis/tables/table_text.h"

#include <QStringList>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <fast_float/fast_float.h>

namespace driftlab {
namespace {

QStringView unquoted(QStringView cell) {
    cell = cell.trimmed();
    const bool isQuoted =
        cell.size() >= 2 && cell.front() == cell.back() && (cell.front() == u'"' || cell.front() == u'\'');
    return isQuoted ? cell.sliced(1, cell.size() - 2).trimmed() : cell;
}

char plainSpelling(QChar character) {
    switch (character.unicode()) {
    case u',': return '.';
    case u'−': return '-';
    case u'E':
    case u'D':
    case u'd': return 'e';
    default: return character.unicode() < 128 ? character.toLatin1() : '?';
    }
}

bool opens(QChar character) {
    return character == u'(' || character == u'[' || character == u'{';
}

bool closes(QChar character) {
    return character == u')' || character == u']' || character == u'}';
}

/// A line that is one tuple or list, without its brackets.
QStringView unwrapped(QStringView line) {
    const QStringView inner = line.trimmed().endsWith(u',') ? line.trimmed().chopped(1) : line.trimmed();
    int depth = 0;
    for (qsizetype i = 0; i < inner.size(); ++i) {
        depth += int{opens(inner[i])} - int{closes(inner[i])};
        if (depth <= 0) {
            return i > 0 && i + 1 == inner.size() ? inner.sliced(1, i - 1) : line;
        }
    }
    return line;
}

/// Adds the numbers of a vector such as `array([1. 0.])`, or returns false if it holds anything else.
bool addComponents(QStringView text, int field, std::vector<Cell>& cells) {
    const QStringView type = text.first(std::ranges::find_if(text, opens) - text.begin());
    if (!std::ranges::all_of(type, [](QChar c) { return c.isLetterOrNumber() || c == u'.' || c == u'_'; })) {
        return false;
    }
    const std::size_t before = cells.size();
    const bool hasDecimalCommas = text.contains(u", ") || text.contains(u';');
    qsizetype start = 0;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar c = text[i];
        const bool isDecimal = hasDecimalCommas && i + 1 < text.size() && text[i + 1].isDigit();
        if (opens(c) || closes(c) || c.isSpace() || c == u';' || (c == u',' && !isDecimal)) {
            // A word before a bracket names a type.
            if (i > start && !opens(c)) {
                cells.push_back({.text = text.sliced(start, i - start), .field = field});
            }
            start = i + 1;
        }
    }
    // Accountants write −1 as (1).
    const bool isAccounted = cells.size() == before + 1 && text.startsWith(u'(') && !text.endsWith(u",)");
    if (cells.size() == before || isAccounted ||
        !std::all_of(cells.begin() + static_cast<std::ptrdiff_t>(before), cells.end(),
                     [](const Cell& cell) { return readNumber(cell.text); })) {
        cells.resize(before);
    }
    return cells.size() > before;
}

/// Reads `name = number` pairs, and follows brackets into vectors and nested objects.
class NamedCells {
public:
    NamedCells(QStringView line, std::vector<Cell>& cells) : line_(line), cells_(cells) {}

    void read() {
        while (at_ < line_.size()) {
            const QChar c = line_[at_];
            if (startsNumber()) {
                takeNumber(numberLength());
            } else if (c.isLetter() || c == u'_') {
                takeWord();
            } else {
                takeSign(c);
            }
        }
    }

private:
    [[nodiscard]] QChar peek(qsizetype place) const { return place < line_.size() ? line_[place] : QChar(); }

    [[nodiscard]] bool startsNumber() const {
        const qsizetype first = at_ + (QStringView(u"+-−").contains(line_[at_]) ? 1 : 0);
        return peek(first + (peek(first) == u'.' ? 1 : 0)).isDigit();
    }

    [[nodiscard]] qsizetype numberLength() const {
        qsizetype end = at_ + 1;
        for (bool hasPoint = line_[at_] == u'.';; ++end) {
            const QChar c = peek(end);
            const bool isSigned = peek(end + 1) == u'-' || peek(end + 1) == u'+';
            if (!hasPoint && (c == u'.' || (c == u',' && prefixes_.isEmpty() && peek(end + 1).isDigit()))) {
                hasPoint = true;
            } else if (c.toLower() == u'e' && peek(end + 1 + int{isSigned}).isDigit()) {
                end += int{isSigned};
            } else if (!c.isDigit()) {
                return end - at_;
            }
        }
    }

    void takeNumber(qsizetype length) {
        const QString prefix = prefixes_.value(prefixes_.size() - 1);
        const bool continues = name_.isEmpty() && !prefix.isEmpty() && components_ > 0 && !cells_.empty();
        if (continues && components_ == 1) {
            cells_.back().name = componentColumnName(prefix, 0);
        }
        const QString whole = prefix.isEmpty() || name_.isEmpty() ? prefix + name_ : prefix + u'.' + name_;
        cells_.push_back({line_.sliced(at_, length),
                          continues ? componentColumnName(prefix, components_) : whole,
                          static_cast<int>(cells_.size())});
        components_ = name_.isEmpty() ? components_ + 1 : 0;
        name_.clear();
        isAssigned_ = false;
        at_ += length;
    }

    void takeWord() {
        qsizetype end = at_;
        while (peek(end).isLetterOrNumber() || peek(end) == u'_' ||
               (peek(end) == u'.' && peek(end + 1).isLetter())) {
            ++end;
        }
        const QStringView word = line_.sliced(at_, end - at_);
        if (isAssigned_ && readNumber(word)) {
            takeNumber(word.size());
            return;
        }
        at_ = end;
        // A word before a bracket names a type, as in `pos = Vector2(1, 0)`.
        if (!(isAssigned_ || !prefixes_.isEmpty()) || !opens(peek(end))) {
            const bool isAxisOfLast = word.size() == 1 && (name_.startsWith("pos", Qt::CaseInsensitive) ||
                                                           name_.startsWith("vel", Qt::CaseInsensitive));
            name_ = (isAxisOfLast ? name_.left(3) + u'.' : QString()) + word.left(longestName).toString();
            isAssigned_ = false;
        }
    }

    void takeSign(QChar c) {
        ++at_;
        if (c == u'=' || c == u':') {
            isAssigned_ = true;
        } else if (opens(c) && (isAssigned_ || name_.isEmpty() || !skipIndexOrUnit())) {
            prefixes_ << (name_.isEmpty() ? prefixes_.value(prefixes_.size() - 1) : name_);
            name_.clear();
            components_ = 0;
        } else if (closes(c) && !prefixes_.isEmpty()) {
            prefixes_.removeLast();
        }
    }

    /// As in `x[3] = …` and `time (s): …`.
    bool skipIndexOrUnit() {
        const QStringView ahead = line_.sliced(at_).left(longestName);
        const qsizetype end = std::ranges::find_if(ahead, closes) - ahead.begin();
        const QStringView after = ahead.mid(end + 1).trimmed();
        const bool skips = after.startsWith(u'=') || after.startsWith(u':');
        at_ += skips ? end + 1 : 0;
        return skips;
    }

    static constexpr qsizetype longestName = 40;

    QStringView line_;
    std::vector<Cell>& cells_;
    qsizetype at_ = 0;
    QString name_;
    QStringList prefixes_; ///< The name before each open bracket.
    int components_ = 0;
    bool isAssigned_ = false;
};

} // namespace

void splitCells(QStringView line, QChar delimiter, std::vector<Cell>& cells) {
    line = unwrapped(line);
    const bool bySpace = delimiter == u' ';
    bool inQuotes = false;
    int depth = 0;
    int field = 0;
    qsizetype start = 0;
    cells.clear();
    for (qsizetype i = 0; i <= line.size(); ++i) {
        const QChar c = i < line.size() ? line[i] : delimiter;
        inQuotes = inQuotes != (c == u'"');
        depth = inQuotes ? depth : std::max(0, depth + int{opens(c)} - int{closes(c)});
        if (i < line.size() && (inQuotes || depth > 0 || !(bySpace ? c.isSpace() : c == delimiter))) {
            continue;
        }
        if (const QStringView text = unquoted(line.sliced(start, i - start)); !bySpace || i > start) {
            if (text.isEmpty() || !closes(text.back()) || !addComponents(text, field, cells)) {
                cells.push_back({.text = text, .field = field});
            }
            ++field;
        }
        start = i + 1;
    }
}

void splitNamedCells(QStringView line, std::vector<Cell>& cells) {
    cells.clear();
    NamedCells(line, cells).read();
}

QString componentColumnName(const QString& name, int component) {
    return name + u'.' + (component < 3 ? QString(QChar(u'x' + component)) : QString::number(component + 1));
}

std::optional<WrittenNumber> readNumber(QStringView cell) {
    std::array<char, 80> buffer{};
    cell = cell.startsWith(u'+') ? cell.sliced(1) : cell;
    if (cell.isEmpty() || cell.size() > std::ssize(buffer) || cell.back() == u',' || cell.front() == u',') {
        return std::nullopt;
    }
    std::ranges::transform(cell, buffer.begin(), plainSpelling);
    const std::string_view text(buffer.data(), cell.size());
    const char* const end = buffer.data() + cell.size();
    WrittenNumber number;
    // Apple's library has no std::from_chars for doubles. A number out of range reads as 0 or infinity.
    if (fast_float::from_chars(buffer.data(), end, number.value).ptr != end) {
        return std::nullopt;
    }
    if (!std::isfinite(number.value)) {
        return number;
    }

    const std::string_view mantissa = text.substr(0, text.find('e'));
    number.hasExponent = mantissa.size() < text.size();
    if (number.hasExponent) {
        const char* exponent = buffer.data() + mantissa.size() + 1;
        std::from_chars(exponent + (*exponent == '+' ? 1 : 0), end, number.lastPlace);
        number.lastPlace = std::clamp(number.lastPlace, -400, 400);
    }
    bool isAfterPoint = false;
    for (const char character : mantissa) {
        number.lastPlace -= isAfterPoint ? 1 : 0;
        isAfterPoint = isAfterPoint || character == '.';
        number.digits += character >= (number.digits == 0 ? '1' : '0') ? 1 : 0;
    }
    return number;
}

} // namespace driftlab
