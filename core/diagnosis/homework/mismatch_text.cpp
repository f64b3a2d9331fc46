#include "core/diagnosis/homework/mismatch_text.h"

#include "core/base/words.h"

namespace driftlab {
namespace {

/// Empty if there is nothing to add to the two numbers.
QString oddityOf(const Recording::Column& column, const Mismatch& mismatch, bool isAtImpact) {
    const double value = column.values[mismatch.row];
    const double lastDigit = 2 * column.slackOf(mismatch.row);
    const double gap = std::abs(value - mismatch.expected);
    if (!std::isfinite(value)) {
        return Tr::tr("The value is missing there, or the program has overflowed or divided by 0.");
    }
    if (gap < 1.5 * lastDigit) {
        return Tr::tr("That is a gap of one in the last digit.");
    }
    if (isAtImpact) {
        return Tr::tr("The path turns back there at a stroke, as in a bounce.");
    }
    if (std::abs(value + mismatch.expected) < lastDigit) {
        return Tr::tr("Only the sign differs.");
    }
    if (mismatch.row == 0 || !std::isfinite(gap)) {
        return {};
    }
    const double change = value - column.values[mismatch.row - 1];
    const double expectedChange = mismatch.expected - column.values[mismatch.row - 1];
    if (change == 0) {
        return Tr::tr("The value has not changed since the row before.");
    }
    if (std::abs(expectedChange) < 10 * lastDigit) {
        return Tr::tr("The value should hardly have changed since the row before.");
    }
    const double ratio = change / expectedChange;
    if (std::abs(ratio - 1) > 0.1) {
        return Tr::tr("Since the row before, it has changed %1 times as much as that.")
            .arg(readableText(ratio, 3));
    }
    return (ratio > 1 ? Tr::tr("Since the row before, it has changed %1 % more than that.")
                      : Tr::tr("Since the row before, it has changed %1 % less than that."))
        .arg(readableText(100 * std::abs(ratio - 1), 2));
}

} // namespace

QString mismatchText(const Recording& recording, const Mismatch& mismatch, const QString& rule,
                     std::optional<std::size_t> impactRow) {
    const Recording::Column& column = recording.columns.at(mismatch.role);
    const double lastDigit = 2 * column.slackOf(mismatch.row);
    const double size = std::max(std::abs(mismatch.expected), lastDigit);
    const int digits =
        std::isfinite(size) ? std::clamp(static_cast<int>(std::log10(size / lastDigit)) + 2, 3, 17) : 3;
    // A velocity shows a bounce a row before the position may.
    const bool isAtImpact = impactRow && (mismatch.row == *impactRow || mismatch.row + 1 == *impactRow);
    const QString text = Tr::tr("In line %1, column %2 has %3, where %4 gives %5.")
                             .arg(QString::number(recording.lines[mismatch.row] + column.lineOffset),
                                  column.title, exactText(column.writtenAt(mismatch.row)), rule,
                                  QString::number(mismatch.expected / column.unit, 'g', digits));
    return (text + u' ' + oddityOf(column, mismatch, isAtImpact)).trimmed();
}

} // namespace driftlab
