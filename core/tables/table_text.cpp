#include "core/tables/table_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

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

} // namespace

void splitCells(QStringView line, QChar delimiter, std::vector<QStringView>& cells) {
    const bool bySpace = delimiter == u' ';
    bool inQuotes = false;
    qsizetype start = 0;
    cells.clear();
    for (qsizetype i = 0; i <= line.size(); ++i) {
        if (i < line.size() && line[i] == u'"') {
            inQuotes = !inQuotes;
        } else if (i == line.size() || (!inQuotes && (bySpace ? line[i].isSpace() : line[i] == delimiter))) {
            if (!bySpace || i > start) {
                cells.push_back(unquoted(line.sliced(start, i - start)));
            }
            start = i + 1;
        }
    }
}

std::optional<WrittenNumber> readNumber(QStringView cell) {
    std::array<char, 80> buffer{};
    cell = cell.startsWith(u'+') ? cell.sliced(1) : cell;
    if (cell.isEmpty() || cell.size() > std::ssize(buffer)) {
        return std::nullopt;
    }
    std::ranges::transform(cell, buffer.begin(), plainSpelling);
    const std::string_view text(buffer.data(), cell.size());
    const char* const end = buffer.data() + cell.size();
    WrittenNumber number;
    if (const auto [stop, error] = std::from_chars(buffer.data(), end, number.value);
        stop != end || error != std::errc()) {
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
