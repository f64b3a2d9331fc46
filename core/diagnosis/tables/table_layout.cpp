#include "core/diagnosis/tables/table_layout.h"

#include "core/diagnosis/tables/column_name.h"

#include <QRegularExpression>

#include <functional>
#include <map>
#include <span>

namespace driftlab {
namespace {

constexpr qsizetype longestHeader = 20'000;
constexpr int sampledRows = 200;
constexpr std::size_t sampledLines = 2000;

struct SampledLine {
    int number = 0;
    QStringView text;
};

std::vector<SampledLine> sampleOf(QStringView text) {
    const auto hasDigit = [](QStringView line) {
        return std::ranges::any_of(line, [](QChar c) { return c.isDigit(); });
    };
    std::vector<SampledLine> sample;
    int number = 0;
    int rows = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        ++number;
        if (line.trimmed().isEmpty() || line.size() > longestHeader) {
            continue;
        }
        // Of a very long preamble, only the end can be the header.
        if (rows == 0 && sample.size() == sampledLines / 2) {
            sample.erase(sample.begin(), sample.end() - 10);
        }
        sample.push_back({number, line});
        if ((!isRemark(line) && hasDigit(line) && ++rows == sampledRows) || sample.size() == sampledLines) {
            break;
        }
    }
    return sample;
}

/// The numbers in a line, less the cells that another delimiter would have split.
int evidenceIn(const std::vector<Cell>& cells) {
    static const QRegularExpression joinedNumbers(R"(\d[\s;,|]+[-+]?\d)");
    int evidence = 0;
    for (const Cell& cell : cells) {
        evidence += readNumber(cell.text) ? 1 : -int{cell.text.toString().contains(joinedNumbers)};
    }
    return evidence;
}

/// The layout of rows like this line, and the evidence for it.
std::pair<int, TableLayout> rowsLike(const SampledLine& line, QChar delimiter) {
    TableLayout layout{.delimiter = delimiter, .firstLine = line.number};
    std::vector<Cell> cells;
    layout.split(line.text, cells);
    while (cells.size() > 1 && cells.back().text.isEmpty()) {
        cells.pop_back();
    }
    for (const Cell& cell : cells) {
        layout.names << cell.name;
        layout.fields.push_back(cell.field);
    }
    const bool assigns = (line.text.contains(u'=') || line.text.contains(u':')) &&
                         layout.names.count(QString()) * 2 < layout.names.size();
    return {!isRemark(line.text) && (assigns || !delimiter.isNull()) ? evidenceIn(cells) : 0, layout};
}

/// The layout of rows that take several lines, each with other names, as `t: 0` and then `x: 1` do.
std::optional<std::pair<int, TableLayout>> rowsOfSeveralLines(const std::vector<SampledLine>& sample) {
    std::vector<std::pair<QStringList, SampledLine>> lines;
    std::map<QStringList, int> counts;
    int most = 0;
    for (const SampledLine& line : sample) {
        if (const auto [evidence, layout] = rowsLike(line, {}); evidence > 0) {
            lines.emplace_back(layout.names, line);
            most = std::max(most, ++counts[layout.names]);
        }
    }
    const auto isRare = [&](const auto& entry) { return counts.at(entry.first) < std::max(3, most - 2); };
    std::erase_if(lines, isRare);
    const auto kinds = static_cast<std::size_t>(std::ranges::count_if(counts, std::not_fn(isRare)));
    for (std::size_t first = 0; kinds > 1 && first + kinds <= lines.size() && first <= kinds; ++first) {
        QString joined;
        for (const auto& [names, line] : std::span(lines).subspan(first, kinds)) {
            joined += line.text.toString() + u' ';
        }
        auto [evidence, layout] = rowsLike({lines[first].second.number, joined}, {});
        layout.hasLongRows = true;
        if (QStringList(layout.names).removeDuplicates() == 0) {
            // Twice over, since a space would also find numbers in titles such as "Step 1".
            return std::pair(2 * evidence * most, layout);
        }
    }
    return std::nullopt;
}

/// The layout of the commonest kind of line under a delimiter, with how much speaks for it.
std::pair<int, TableLayout> commonestRows(const std::vector<SampledLine>& sample, QChar delimiter) {
    std::map<QStringList, std::pair<int, TableLayout>> shapes;
    for (const SampledLine& line : sample) {
        if (const auto [evidence, layout] = rowsLike(line, delimiter); evidence > 0) {
            shapes.try_emplace(layout.names, 0, layout).first->second.first += evidence;
        }
    }
    std::pair<int, TableLayout> best;
    for (const auto& [names, shape] : shapes) {
        if (shape.first > best.first) {
            best = shape;
        }
    }
    return best;
}

/// The ways in which a line might be a header.
std::vector<QStringList> headerReadings(QStringView line, QChar delimiter) {
    // NumPy and MATLAB put the header behind a comment sign.
    static const QRegularExpression signOrBrackets(
        R"(^[ ]*(#+|%+|//)[ ]*(?![\t,;])|^\s*[(\[]|(?<=^[(\[])\s+)");
    static const QRegularExpression milliseconds(R"([ ]?[(\[]ms[)\]])");
    static const QRegularExpression unit(R"([ ]?(\([^()]*\)|\[[^\[\]]*\])|[)\]]\s*$)");
    static const QRegularExpression wideGap(R"(\s{2,})");
    const QString text = line.toString().remove(signOrBrackets).replace(milliseconds, "_ms").remove(unit);
    std::vector<QStringList> readings;
    std::vector<Cell> cells;
    for (const QChar each : {delimiter, QChar(u'\t'), QChar(u';'), QChar(u','), QChar(u'|'), QChar(u' ')}) {
        splitCells(text, each, cells);
        QStringList& names = readings.emplace_back();
        for (const Cell& cell : cells) {
            names << cell.text.toString();
        }
        while (!names.isEmpty() && names.last().isEmpty()) {
            names.removeLast();
        }
    }
    readings.push_back(text.trimmed().split(wideGap));
    // R and pandas print the rows' numbers under no name.
    if (delimiter == u' ') {
        readings.push_back(QStringList(QString()) + readings.front());
    }
    return readings;
}

qsizetype headerScore(bool fits, qsizetype known, qsizetype words) {
    if (fits) {
        return 100 + known;
    }
    // Unless most of its words are known, a line of another width is a title.
    return known >= 2 && 2 * known >= words ? 99 + known : 0;
}

/// Takes the names from the line above the rows that looks most like a header, if any does.
void findHeader(const std::vector<SampledLine>& sample, const QStringList& variables, TableLayout& layout) {
    const auto isKnown = [&](const QString& name) {
        const ColumnName read = readColumnName(name);
        return variables.contains(name) ||
               (read.kind != ColumnName::Kind::Unknown && read.suffix.count(u' ') == 0);
    };
    const TableLayout bare = layout;
    qsizetype best = 0;
    int linesPast = 0;
    for (const auto& [number, text] : sample) {
        // A program may print its settings, as a row of numbers, above the header.
        if (number >= bare.firstLine && (best > 100 || ++linesPast > 3)) {
            break;
        }
        qsizetype bestHere = 0;
        for (const QStringList& names : headerReadings(text, layout.delimiter)) {
            TableLayout named = bare;
            const qsizetype known = std::ranges::count_if(names, isKnown);
            const bool fits = named.setNames(names) && (known > 0 || number < bare.firstLine) &&
                              (known > 1 || !names.value(0).isEmpty());
            const qsizetype score = headerScore(fits, known, names.size());
            if (score > bestHere && score >= best && std::ranges::none_of(names, [](const QString& name) {
                    return readNumber(name).has_value();
                })) {
                best = bestHere = score;
                layout = named;
                layout.names = fits ? named.names : names;
                layout.firstLine = number + 1;
                layout.header = text.trimmed().toString();
            }
        }
    }
}

} // namespace

void TableLayout::split(QStringView line, std::vector<Cell>& cells) const {
    if (delimiter.isNull()) {
        splitNamedCells(line, cells);
    } else {
        splitCells(line, delimiter, cells);
    }
}

bool TableLayout::setNames(const QStringList& given) {
    Q_ASSERT(!fields.empty());
    if (given.size() == std::ssize(fields)) {
        names = given;
    } else if (given.size() == fields.back() + 1) {
        names.clear();
        for (std::size_t cell = 0; cell < fields.size(); ++cell) {
            const auto group = std::ranges::equal_range(fields, fields[cell]);
            const QString& name = given[fields[cell]];
            names << (group.size() == 1
                          ? name
                          : componentColumnName(name, static_cast<int>(fields.begin() - group.begin()) +
                                                          static_cast<int>(cell)));
        }
    } else {
        return false;
    }
    return true;
}

std::optional<TableLayout> findLayout(QStringView text, const QStringList& variables) {
    const std::vector<SampledLine> sample = sampleOf(text);
    std::pair<int, TableLayout> best = rowsOfSeveralLines(sample).value_or(std::pair<int, TableLayout>());
    for (const QChar delimiter : {u'\0', u'\t', u';', u',', u'|', u' '}) {
        const std::pair<int, TableLayout> rows = commonestRows(sample, delimiter);
        if (rows.first > best.first) {
            best = rows;
        }
    }
    if (best.first == 0) {
        return std::nullopt;
    }
    if (!best.second.delimiter.isNull()) {
        findHeader(sample, variables, best.second);
    }
    return best.second;
}

bool isRemark(QStringView line) {
    // In every language these are capitals that end in a sign, but for "not available".
    static const QRegularExpression spreadsheetError(
        R"(^#(¡|¿)?(N/[ADV]|NV|[\p{Lu}/0_]{3,}[!?])([\s,;|]|$)|^#{2,}[\t,;]\s*[-\d#])");
    line = line.trimmed();
    return line.startsWith(u'%') || line.startsWith(u"//") ||
           (line.startsWith(u'#') && !line.left(30).toString().contains(spreadsheetError));
}

} // namespace driftlab
