#include "core/diagnosis/tables/table.h"

#include "core/base/errors.h"
#include "core/base/file_names.h"
#include "core/base/text_file.h"
#include "core/base/words.h"
#include "core/diagnosis/tables/column_name.h"
#include "core/diagnosis/tables/damage.h"
#include "core/diagnosis/tables/table_layout.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <cmath>

namespace driftlab {
namespace {

/// Beyond so many, only columns with a known name are kept, and no more than as many again.
constexpr std::size_t keptColumns = 32;
constexpr std::size_t fewRows = 10;

class TableReader {
public:
    TableReader(const QString& fileName, TableLayout layout, const ColumnHints& hints)
        : layout_(std::move(layout)), signature_(layout_.names), table_{.fileName = fileName} {
        if (!hints.names.isEmpty() && !layout_.setNames(hints.names)) {
            throw InputError(
                Tr::tr(
                    "%1: the rows have %2 columns, but %3 were named; write `-` for one that is not needed")
                    .arg(fileName, QString::number(layout_.fields.size()),
                         QString::number(hints.names.size())));
        }
        const std::size_t room = keptColumns + 6 * static_cast<std::size_t>(hints.bodies);
        int labelDoubt = 99;
        int unread = 0;
        for (const QString& name : layout_.names) {
            const ColumnName read = readColumnName(name);
            const bool isKnown = read.kind != ColumnName::Kind::Unknown || hints.variables.contains(name);
            if (read.kind == ColumnName::Kind::Label && read.suffix.isEmpty() &&
                !hints.variables.contains(name)) {
                if (read.doubt < labelDoubt) {
                    labelPlace_ = width_;
                    labelDoubt = read.doubt;
                }
            } else if (table_.columns.size() < room * (isKnown ? 2 : 1) && name != u'-') {
                table_.columns.push_back({.name = name, .place = width_});
            } else if (name != u'-') {
                ++unread;
            }
            ++width_;
        }
        if (unread > 0) {
            table_.notes
                << Tr::tr("Of the %1 columns, %2 are left over and are not read.").arg(width_).arg(unread);
        }
    }

    void take(QStringView line) {
        if (++line_ < layout_.firstLine) {
            noteCrash(line.trimmed());
            preamble_ += line.trimmed().isEmpty() || isRemark(line) ? 0 : 1;
            if (!line.trimmed().isEmpty() && line.trimmed() != layout_.header) {
                title_ = line.trimmed();
            }
            return;
        }
        const QStringView trimmed = line.trimmed();
        if (std::ranges::all_of(
                trimmed, [](QChar c) { return c.isSpace() || QStringView(u",;\"|-=+:[]").contains(c); })) {
            if (++blankLines_ > 1 && !title_) {
                title_ = QStringView();
            }
        } else if (trimmed == layout_.header) {
            title_ = title_.value_or(QStringView());
        } else if (isRemark(trimmed)) {
            title_ = trimmed;
        } else if (!takeRow(line)) {
            noteCrash(trimmed);
            title_ = trimmed;
            if (skipped_++ == 0) {
                firstSkipped_ =
                    Tr::tr("line %1, %2").arg(QString::number(line_), quoted(trimmed.left(200).toString()));
            }
        }
    }

    Table finish() {
        if (table_.lines.empty()) {
            throw InputError(table_.fileName + ": " +
                             Tr::tr("there are no rows of numbers under the header"));
        }
        // A few lines of a program or a scene can pass for rows.
        const int others = skipped_ + (layout_.header.isEmpty() ? preamble_ : 0);
        const bool isNamed =
            !layout_.header.isEmpty() || std::ranges::any_of(layout_.names, [](const QString& name) {
                return readColumnName(name).kind != ColumnName::Kind::Unknown;
            });
        if ((table_.lines.size() < 3 && !isNamed) || (table_.lines.size() < fewRows && others > 2 &&
                                                      std::cmp_greater(2 * others, table_.lines.size()))) {
            throw InputError(table_.fileName + ": " +
                             Tr::tr("this is not a table: few of its lines are rows of numbers"));
        }
        if (!begun_.empty()) {
            noteDamage(Tr::tr("The last row is not complete, so the program did not finish."));
        }
        if (skipped_ > 0) {
            table_.notes
                << (skipped_ == 1
                        ? Tr::tr("One line is no row of numbers, and is left out: %1.").arg(firstSkipped_)
                        : Tr::tr("%1 lines are no rows of numbers, and are left out; the first is %2.")
                              .arg(QString::number(skipped_), firstSkipped_));
        }
        return std::move(table_);
    }

private:
    [[noreturn]] void fail(const QString& message) const {
        throw InputError(atLine(table_.fileName, line_, message));
    }

    void noteDamage(const QString& sentence) {
        if (table_.damage.isEmpty()) {
            table_.damage = sentence;
        }
    }

    void noteCrash(QStringView line) {
        if (table_.damage.isEmpty() && line != layout_.header && reportsCrash(line)) {
            noteDamage(Tr::tr("The program did not finish: line %1 says %2.")
                           .arg(QString::number(line_), quoted(line.left(200).toString())));
        }
    }

    /// A damaged row still counts as one, so that it is reported and not passed over.
    [[nodiscard]] bool looksLikeRow(QStringView line) const {
        if (layout_.delimiter.isNull()) {
            return std::ranges::equal(cells_, signature_, {}, &Cell::name);
        }
        const auto isNumber = [](const Cell& cell) { return readNumber(cell.text).has_value(); };
        const auto numbers = static_cast<std::size_t>(std::ranges::count_if(cells_, isNumber));
        if (numbers < usualNumbers_ && reportsCrash(line.trimmed())) {
            return false;
        }
        // Between spaces, a sentence such as "Final energy 0.5" may have the width of a row.
        const bool isSentence = layout_.delimiter == u' ' && numbers < usualNumbers_ &&
                                2 * numbers <= cells_.size() && !cells_[0].text.startsWith(u'#');
        return numbers > 0 && !isSentence && (cells_.size() == width_ || isNumber(cells_.front()));
    }

    /// Of a line that does not look like a row.
    [[nodiscard]] bool isDamagedRow(QStringView line) const {
        // What follows a traceback is the program's source.
        if (table_.lines.empty() || !table_.damage.isEmpty()) {
            return false;
        }
        return layout_.delimiter.isNull() ? !layout_.hasLongRows && isDamagedNamedRow(line, signature_)
                                          : areDamagedCells(cells_, width_);
    }

    /// Puts this line after the earlier ones of its row, and returns whether more have to follow.
    bool isUnfinished() {
        const auto continues = [this](std::size_t done) {
            return !cells_.empty() && done + cells_.size() <= width_ &&
                   std::ranges::equal(cells_,
                                      signature_.mid(static_cast<qsizetype>(done), std::ssize(cells_)), {},
                                      &Cell::name);
        };
        if (!begun_.empty() && continues(0)) {
            fail(Tr::tr("this row starts before the last one has %1")
                     .arg(quoted(signature_[std::ssize(begun_)])));
        }
        if (!continues(begun_.size())) {
            return false;
        }
        begun_.insert(begun_.end(), cells_.begin(), cells_.end());
        if (begun_.size() == width_) {
            cells_ = std::exchange(begun_, {});
        }
        return !begun_.empty();
    }

    bool takeRow(QStringView line) {
        layout_.split(line, cells_);
        if (layout_.hasLongRows && isUnfinished()) {
            return true;
        }
        while (cells_.size() > width_ && cells_.back().text.isEmpty()) {
            cells_.pop_back();
        }
        if (!looksLikeRow(line)) {
            if (isDamagedRow(line)) {
                fail(Tr::tr("this row is damaged: %1").arg(quoted(line.trimmed().left(200).toString())));
            }
            return false;
        }
        if (cells_.size() > width_) {
            fail((layout_.header.isEmpty() ? Tr::tr("this row has %1 cells but the others have %2")
                                           : Tr::tr("this row has %1 cells but the header has %2"))
                     .arg(cells_.size())
                     .arg(width_) +
                 (layout_.delimiter == u',' ? Tr::tr("; decimal commas need `;` between the columns")
                                            : QString()));
        }
        usualNumbers_ = 0;
        for (Table::Column& column : table_.columns) {
            usualNumbers_ += column.fault.isEmpty() && takeCell(column) ? 1 : 0;
        }
        takeLabel();
        if (const std::optional<QStringView> title = std::exchange(title_, {});
            title && table_.titles.size() < 1000) {
            table_.titles[table_.lines.size()] = title->left(200).toString();
        }
        blankLines_ = 0;
        table_.lines.push_back(line_);
        return true;
    }

    bool takeCell(Table::Column& column) {
        const bool isThere = column.place < cells_.size();
        // `simulate` leaves the values of a diverged pane empty, and pandas writes NaN so.
        const QStringView text = isThere ? cells_[column.place].text : QStringView();
        const std::optional<WrittenNumber> number =
            text.isEmpty() ? WrittenNumber{std::nan("")} : readNumber(text);
        if (isThere && number) {
            column.entries.push_back({number->value, static_cast<std::int16_t>(number->lastPlace),
                                      static_cast<std::int8_t>(number->digits), number->hasExponent});
            return true;
        }
        column.entries = {};
        column.fault =
            atLine(table_.fileName, line_,
                   isThere ? Tr::tr("%1 in column %2 is not a number, or has a thousands separator")
                                 .arg(quoted(text.left(200).toString()), column.title())
                           : Tr::tr("this row ends before column %1").arg(column.title()));
        // A column that never held a number is one of text.
        if (table_.lines.empty() && column.name.isEmpty()) {
            column.name = "-";
        }
        return false;
    }

    void takeLabel() {
        if (!labelPlace_) {
            return;
        }
        const QStringView label =
            *labelPlace_ < cells_.size() ? cells_[*labelPlace_].text.left(200) : QStringView();
        if (!table_.labels.contains(label)) {
            table_.labels << label.toString();
        }
        if (table_.labels.size() > maxRuns) {
            fail(Tr::tr("there are more than the limit of %1 runs").arg(maxRuns));
        }
        table_.labelOfRow.push_back(static_cast<std::uint8_t>(table_.labels.indexOf(label)));
    }

    TableLayout layout_;
    QStringList signature_; ///< The names in a line that names its values.
    Table table_;
    std::size_t width_ = 0;
    std::optional<std::size_t> labelPlace_;
    std::vector<Cell> cells_;
    std::vector<Cell> begun_;          ///< Of a row that takes several lines.
    std::optional<QStringView> title_; ///< The last since the last row.
    std::size_t usualNumbers_ = 0;
    int line_ = 0;
    int blankLines_ = 0;
    int preamble_ = 0; ///< The lines of text before the first row.
    int skipped_ = 0;
    QString firstSkipped_;
};

} // namespace

QString Table::Column::title() const {
    return name.isEmpty() ? QString::number(place + 1) : quoted(name);
}

QStringList columnNamesIn(const QString& list) {
    static const QRegularExpression gap(R"(\s*[,;]\s*|\s+)");
    QStringList names = list.trimmed().isEmpty() ? QStringList() : list.trimmed().split(gap);
    std::ranges::replace(names, QString(), QStringLiteral("-"));
    return names;
}

Table readTable(const QString& text, const QString& fileName, const ColumnHints& hints) {
    std::optional<TableLayout> layout = findLayout(text, hints.variables);
    if (!layout) {
        throw InputError(fileName + ": " + Tr::tr("there are no rows of numbers in it"));
    }
    TableReader reader(fileName, std::move(*layout), hints);
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        reader.take(line);
    }
    return reader.finish();
}

Table loadTable(const QString& path, const ColumnHints& hints) {
    if (QStringList{"xlsx", "xls", "ods", "numbers"}.contains(QFileInfo(path).suffix(),
                                                              Qt::CaseInsensitive)) {
        throw InputError(readablePath(path) + ": " + Tr::tr("this is a spreadsheet; save its sheet as CSV"));
    }
    const TextFile file = readTextFile(path, tableLimitMiB);
    Table table =
        file.parsedBy([&](const QString& text, const QString& name) { return readTable(text, name, hints); });
    if (!file.warning.isEmpty()) {
        table.notes.prepend(file.warning);
    }
    return table;
}

QString atLine(const QString& fileName, int line, const QString& message) {
    return QStringLiteral("%1:%2: %3").arg(fileName, QString::number(line), message);
}

} // namespace driftlab
