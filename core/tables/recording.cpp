#include "core/tables/recording.h"

#include "core/base/errors.h"
#include "core/base/text_file.h"
#include "core/base/words.h"
#include "core/tables/table_text.h"

#include <QRegularExpression>

#include <cmath>
#include <map>

namespace driftlab {
namespace {

constexpr qsizetype longestHeader = 20'000;
constexpr int paneRole = Recording::RoleCount; ///< The column that `simulate` tells its panes apart by.

struct Header {
    QChar delimiter;
    std::size_t width = 0;
    std::map<int, std::pair<std::size_t, QString>> roles; ///< The index and name of each column that is used.
    QStringList unused;
    QString duplicate;
    QString text;
};

std::optional<int> roleOf(QStringView cell, const VariableRoles& variables) {
    if (variables.contains(cell.toString())) {
        return variables.at(cell.toString());
    }
    static const QRegularExpression unitOrGap(R"(\s*/.*$|\s+in\s.*$|_(s|m|ms|mps|rad)$|[\s_.-])");
    static const std::map<QString, int> names{
        {"t", Recording::Time},      {"time", Recording::Time}, {"frame", Recording::Frame},
        {"step", Recording::Frame},  {"x", Recording::X},       {"pos", Recording::X},
        {"position", Recording::X},  {"posx", Recording::X},    {"y", Recording::Y},
        {"posy", Recording::Y},      {"z", Recording::Z},       {"posz", Recording::Z},
        {"v", Recording::VX},        {"vx", Recording::VX},     {"vel", Recording::VX},
        {"velocity", Recording::VX}, {"velx", Recording::VX},   {"vy", Recording::VY},
        {"vely", Recording::VY},     {"vz", Recording::VZ},     {"velz", Recording::VZ},
        {"xdot", Recording::VX},     {"ydot", Recording::VY},   {"zdot", Recording::VZ},
        {"pane", paneRole}};
    const auto found =
        cell.size() > 40 ? names.end() : names.find(cell.toString().toLower().remove(unitOrGap));
    const bool isOfState =
        found != names.end() && found->second >= Recording::X && found->second <= Recording::VZ;
    return found == names.end() || (isOfState && !variables.empty()) ? std::nullopt
                                                                     : std::optional(found->second);
}

void assignRole(Header& header, int role, std::size_t index, const QString& name) {
    const auto [entry, isNew] = header.roles.try_emplace(role, index, name);
    // `v` beside `vx` is the speed, and `step` beside `frame` is the finer count; the plainer name wins.
    const auto isPlain = [](const QString& text) {
        return text.compare("vx", Qt::CaseInsensitive) == 0 ||
               text.compare("frame", Qt::CaseInsensitive) == 0;
    };
    if (!isNew && isPlain(name) == isPlain(entry->second.second)) {
        header.duplicate = name;
    } else if (!isNew && isPlain(name)) {
        entry->second = {index, name};
    }
}

std::optional<Header> readHeader(QStringView line, const VariableRoles& variables) {
    // NumPy and MATLAB put the header behind a comment sign.
    static const QRegularExpression commentSignOrUnit(R"(^[ ]*(#+|%+|//)[ ]*|[ ]?(\([^()]*\)|\[[^\[\]]*\]))");
    if (line.size() > longestHeader || !(!variables.empty() || line.contains(u'x', Qt::CaseInsensitive) ||
                                         line.contains(u"pos", Qt::CaseInsensitive))) {
        return std::nullopt;
    }
    const QString text = line.toString().remove(commentSignOrUnit);
    std::vector<QStringView> cells;
    for (const QChar delimiter : {u'\t', u';', u',', u'|', u' '}) {
        splitCells(text, delimiter, cells);
        Header header{.delimiter = delimiter, .width = cells.size(), .text = line.toString()};
        for (std::size_t index = 0; index < cells.size(); ++index) {
            if (const std::optional<int> role = roleOf(cells[index], variables)) {
                assignRole(header, *role, index, cells[index].toString());
            } else if (!cells[index].isEmpty() && header.unused.size() < 8) {
                header.unused << quoted(cells[index].toString());
            }
        }
        if (header.roles.contains(Recording::X) &&
            (header.roles.contains(Recording::Time) || header.roles.contains(Recording::Frame))) {
            return header;
        }
    }
    return std::nullopt;
}

class Reader {
public:
    Reader(const QString& fileName, const VariableRoles& variables) : variables_(variables) {
        recording_.fileName = fileName;
    }

    void take(QStringView line) {
        ++line_;
        const QStringView trimmed = line.trimmed();
        if (std::ranges::all_of(trimmed,
                                [](QChar c) { return c.isSpace() || c == u',' || c == u';' || c == u'"'; })) {
            return;
        }
        const bool isComment =
            trimmed.startsWith(u'#') || trimmed.startsWith(u'%') || trimmed.startsWith(u"//");
        if (!isComment && header_ && takeRow(line)) {
            return;
        }
        // Until the first row, a later line that looks like a header beats a title that did.
        if (recording_.lines.empty()) {
            if (std::optional<Header> header = readHeader(line, variables_)) {
                header_ = std::move(header);
            }
        } else if (!isComment && line != header_->text) {
            fail(Tr::tr("%1 is not a row of numbers; start a remark with #").arg(quoted(trimmed.toString())));
        }
    }

    Recording finish() {
        if (recording_.lines.empty()) {
            throw InputError(
                recording_.fileName + ": " +
                (header_ ? Tr::tr("there are no rows of numbers under the header, separated as it is")
                         : Tr::tr("no header was found; a line above the numbers must name the columns `t` "
                                  "or `frame`, and %1")
                               .arg(quoted(variables_.empty()
                                               ? "x"
                                               : std::ranges::min_element(variables_, {},
                                                                          &VariableRoles::value_type::second)
                                                     ->first))));
        }
        for (int role = 0; role < Recording::RoleCount; ++role) {
            if (header_->roles.contains(role)) {
                finishColumn(role);
            }
        }
        if (variables_.empty() && !recording_.columns[Recording::VX].exists() && !header_->unused.isEmpty()) {
            recording_.notes << Tr::tr("Only positions are compared; these columns are not known: %1.")
                                    .arg(header_->unused.join(", "));
        }
        if (hasOtherPanes_) {
            recording_.notes << Tr::tr("The file holds several panes; only the first is compared.");
        }
        return std::move(recording_);
    }

private:
    /// The most that a column's writer was seen to give.
    struct Style {
        int finestPlace = 400;
        int mostDigits = 1;
        std::vector<std::int16_t> firstPlaces; ///< Of each value's leading digit.
    };

    [[noreturn]] void fail(const QString& message) const {
        throw InputError(
            QStringLiteral("%1:%2: %3").arg(recording_.fileName, QString::number(line_), message));
    }

    /// Returns false for a line that does not even start like a row.
    bool takeRow(QStringView line) {
        splitCells(line, header_->delimiter, cells_);
        const auto holdsNumber = [this](const auto& entry) {
            return entry.second.first < cells_.size() && readNumber(cells_[entry.second.first]);
        };
        if (!holdsNumber(*header_->roles.begin()) &&
            !(cells_.size() == header_->width && std::ranges::any_of(header_->roles, holdsNumber))) {
            return false;
        }
        while (cells_.size() > header_->width && cells_.back().isEmpty()) {
            cells_.pop_back();
        }
        if (cells_.size() > header_->width) {
            fail(
                Tr::tr("this row has %1 cells but the header has %2").arg(cells_.size()).arg(header_->width) +
                (header_->delimiter == u',' ? Tr::tr("; decimal commas need `;` between the columns")
                                            : QString()));
        }
        if (!header_->duplicate.isEmpty()) {
            fail(Tr::tr("two columns of the header could be %1; rename one").arg(quoted(header_->duplicate)));
        }
        if (const auto pane = header_->roles.find(paneRole);
            pane != header_->roles.end() && pane->second.first < cells_.size()) {
            firstPane_ = firstPane_.value_or(cells_[pane->second.first]);
            if (*firstPane_ != cells_[pane->second.first]) {
                hasOtherPanes_ = true;
                return true;
            }
        }
        for (const auto& [role, column] : header_->roles) {
            if (role != paneRole) {
                takeCell(role, column.first, column.second);
            }
        }
        recording_.lines.push_back(line_);
        return true;
    }

    void takeCell(int role, std::size_t index, const QString& name) {
        if (index >= cells_.size()) {
            fail(Tr::tr("this row ends before the column %1").arg(quoted(name)));
        }
        // `simulate` leaves the values of a diverged pane empty, and pandas writes NaN so.
        const bool isBlank = cells_[index].isEmpty() && role >= Recording::X;
        const std::optional<WrittenNumber> number =
            isBlank ? WrittenNumber{std::nan("")} : readNumber(cells_[index]);
        if (!number) {
            fail(Tr::tr("%1 in the column %2 is not a number, or has a thousands separator")
                     .arg(quoted(cells_[index].toString()), quoted(name)));
        }
        Style& style = styles_.at(role);
        recording_.columns.at(role).values.push_back(number->value);
        recording_.columns.at(role).places.push_back(static_cast<std::int16_t>(number->lastPlace));
        // A spreadsheet gives fewer digits when it needs room for an exponent; such a value is taken as it
        // is.
        const bool isAsItIs = number->hasExponent && number->digits > 3;
        style.firstPlaces.push_back(static_cast<std::int16_t>(
            isAsItIs ? 999 : (number->digits == 0 ? -999 : number->lastPlace + number->digits - 1)));
        if (std::isfinite(number->value)) {
            style.finestPlace = std::min(style.finestPlace, number->lastPlace);
            style.mostDigits = std::max(style.mostDigits, number->digits);
        }
    }

    void finishColumn(int role) {
        Recording::Column& column = recording_.columns.at(role);
        const QString& name = header_->roles[role].second;
        if (std::ranges::any_of(column.values, [](double value) { return !std::isnan(value); })) {
            column.name = name;
            settlePlaces(role);
        } else if (role <= Recording::X) {
            throw InputError(
                Tr::tr("%1: the column %2 holds no numbers").arg(recording_.fileName, quoted(name)));
        } else {
            column = {};
            recording_.notes << Tr::tr("The column %1 is empty, and left out.").arg(quoted(name));
        }
    }

    /// Writers drop trailing zeros, so `1` among values of twelve digits means 1.00000000000. Whether they
    /// keep a number of decimals or of digits, the coarser of the two holds; one place is spared for those
    /// that keep a number of characters.
    void settlePlaces(int role) {
        const Style& style = styles_.at(role);
        std::vector<std::int16_t>& places = recording_.columns.at(role).places;
        for (std::size_t row = 0; row < places.size(); ++row) {
            const int implied = std::max(style.finestPlace, style.firstPlaces[row] - style.mostDigits + 1);
            places[row] = static_cast<std::int16_t>(
                std::min<int>(places[row], implied + (style.mostDigits > 7 ? 1 : 0)));
        }
    }

    const VariableRoles& variables_;
    Recording recording_;
    std::optional<Header> header_;
    std::array<Style, Recording::RoleCount> styles_;
    std::vector<QStringView> cells_;
    std::optional<QStringView> firstPane_;
    bool hasOtherPanes_ = false;
    int line_ = 0;
};

} // namespace

double Recording::Column::slackOf(std::size_t row) const {
    return 0.5 * std::pow(10.0, places[row]);
}

VariableRoles rolesOf(const SystemSetup& system) {
    VariableRoles roles;
    for (int slot = 0; slot < std::min<qsizetype>(system.variables.size(), qsizetype{2} * system.dimension);
         ++slot) {
        roles[system.variables[slot]] =
            slot < system.dimension ? Recording::X + slot : Recording::VX + slot - system.dimension;
    }
    return roles;
}

Recording readRecording(const QString& text, const QString& fileName, const VariableRoles& variables) {
    Reader reader(fileName, variables);
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        reader.take(line);
    }
    return reader.finish();
}

Recording loadRecording(const QString& path, const VariableRoles& variables) {
    const TextFile file = readTextFile(path, recordingLimitMiB);
    Recording recording = file.parsedBy(
        [&](const QString& text, const QString& name) { return readRecording(text, name, variables); });
    if (!file.warning.isEmpty()) {
        recording.notes.prepend(file.warning);
    }
    return recording;
}

} // namespace driftlab
