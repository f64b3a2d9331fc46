#include "app/panes/pane_layout.h"

#include "app/panes/loop_painter.h"
#include "app/panes/readout.h"
#include "core/base/words.h"

#include <algorithm>
#include <cmath>

namespace driftlab {
namespace {

/// Of the pane's height under the picture, and of its width beside it.
constexpr double largestCodeFraction = 0.68;
constexpr qsizetype leastBesideColumns = 24;

/// It breaks at spaces where it can, and indents what follows.
QStringList wrapped(QString line, qsizetype columns) {
    const QString indent(4, u' ');
    QStringList parts;
    while (line.size() > columns && columns > 3 * indent.size()) {
        const qsizetype space = line.lastIndexOf(u' ', columns);
        const qsizetype end = space > 2 * indent.size() ? space : columns;
        parts << line.left(end);
        line = indent + line.mid(end).trimmed();
    }
    return parts << line;
}

/// The most letters in a row and the most rows, among all the panes' rules when they are wrapped.
QSizeF blockOf(const Experiment& experiment, qsizetype columns) {
    QSizeF block(0, 0);
    for (const Pane& pane : experiment.panes()) {
        double rows = 0;
        for (const QString& line : pane.lines) {
            rows += static_cast<double>(wrapped(line, columns).size());
            block = block.expandedTo({static_cast<double>(std::min(line.size(), columns)), rows});
        }
    }
    return block;
}

} // namespace

PaneLayout::PaneLayout(const Experiment& experiment, const Views& views, const QRectF& area,
                       const Look& look) {
    const QFontMetricsF metrics(look.codeFont());
    rowHeight = std::ceil(metrics.height());
    letterWidth = metrics.horizontalAdvance(u'x');
    QRectF above = area.adjusted(0, look.wholePx(3), 0, -readoutHeight(area.width(), look));
    above.setHeight(std::max(above.height(), 1.0));
    const QRectF inset = above.adjusted(look.px(10), 0, -look.px(6), 0);
    if (views.sharesPicture()) {
        code = inset;
        return;
    }
    const double aspect = makeScenery(experiment, views.view)->traits().aspect();
    const auto sizeIn = [aspect](const QRectF& room) {
        return std::min(room.width() / aspect, room.height());
    };
    const auto rowsIn = [this](double height) { return std::floor(height / rowHeight); };
    // The size of the code under the picture, and beside it.
    QSizeF under(inset.width(), 0);
    QSizeF beside(0, 0);
    bool isWholeUnder = true;
    if (experiment.schedule().loop() != nullptr) {
        under.setHeight(std::min(look.px(loopGaugesHeight), 0.7 * above.height()));
        beside = {look.px(loopGaugesWidth), std::min(look.px(loopGaugesHeight), above.height())};
    } else if (views.showsCode) {
        const double rows = blockOf(experiment, static_cast<qsizetype>(inset.width() / letterWidth)).height();
        const double mostRows =
            rowsIn(std::max(largestCodeFraction * above.height(), above.height() - above.width() / aspect));
        under.setHeight(rowHeight * std::min(rows, mostRows));
        isWholeUnder = rows <= mostRows;
        // The narrowest column in which all of it fits with few lines broken, or else in which it fits at
        // all.
        const double unbroken = blockOf(experiment, std::numeric_limits<qsizetype>::max()).height();
        const auto widest = static_cast<qsizetype>(largestCodeFraction * inset.width() / letterWidth);
        for (qsizetype columns = widest; columns >= leastBesideColumns; columns -= 2) {
            const QSizeF block = blockOf(experiment, columns);
            if (block.height() > rowsIn(above.height()) ||
                (!beside.isEmpty() && columns < 36 && block.height() > unbroken)) {
                break;
            }
            beside = {(block.width() + 0.5) * letterWidth, rowHeight * block.height()};
        }
    }
    const QRectF over =
        above.adjusted(0, 0, 0, -std::ceil(under.height() + (under.height() > 0 ? look.px(4) : 0)));
    const QRectF aside = above.adjusted(std::ceil(beside.width() + look.px(12)), 0, 0, 0);
    const bool isBeside = !beside.isEmpty() && (!isWholeUnder || sizeIn(aside) > 1.05 * sizeIn(over));
    hasAllCode = isBeside || isWholeUnder;
    const QSizeF size = isBeside ? beside : under;
    code = {QPointF(inset.left(), above.bottom() - size.height()), size};
    picture = QRectF((isBeside ? aside : over).topLeft(), (isBeside ? aside : over).size().expandedTo({1, 1}))
                  .toRect();
    pictureSize = sizeIn(picture);
}

std::vector<CodeRow> PaneLayout::rowsOf(const Pane& pane) const {
    const auto room = static_cast<qsizetype>(code.height() / rowHeight + 0.01);
    const auto columns = static_cast<qsizetype>(code.width() / letterWidth);
    std::vector<CodeRow> rows;
    for (qsizetype line = 0; line < pane.lines.size(); ++line) {
        for (const QString& part : wrapped(pane.lines[line], columns)) {
            rows.push_back({part, static_cast<std::size_t>(line)});
        }
    }
    if (std::ssize(rows) > room) {
        rows.resize(room);
        if (!rows.empty()) {
            rows.back().text = Tr::tr("… %1 more lines")
                                   .arg(pane.lines.size() - static_cast<qsizetype>(rows.back().statement));
        }
    }
    return rows;
}

double codeHeight(const Experiment& experiment, double width, const Look& look) {
    const QFontMetricsF metrics(look.codeFont());
    const auto columns = static_cast<qsizetype>((width - look.px(16)) / metrics.horizontalAdvance(u'x'));
    return blockOf(experiment, columns).height() * std::ceil(metrics.height()) + look.wholePx(3);
}

} // namespace driftlab
