#include "app/export/picture_size.h"

#include "app/look/look.h"
#include "core/base/errors.h"
#include "core/base/words.h"

#include <QRegularExpression>

#include <map>

namespace driftlab {

PictureSize readSize(const QString& text) {
    static const QRegularExpression form(QStringLiteral(
        R"(^(\d{1,5}(?:[.,]\d+)?) *(mm|cm|in|px)? *[x×] *(\d{1,5}(?:[.,]\d+)?) *(mm|cm|in|px)?(?:ch|ches)?$)"));
    static const std::map<QString, double> pixelsIn{
        {"", 1}, {"px", 1}, {"mm", printDensity / 25.4}, {"cm", printDensity / 2.54}, {"in", printDensity}};
    const QRegularExpressionMatch match = form.match(text.trimmed().toLower());
    const QString unit = match.captured(4);
    const auto side = [&](int place) {
        return qRound(match.captured(place).replace(u',', u'.').toDouble() * pixelsIn.at(unit));
    };
    const PictureSize size{{side(1), side(3)}, pixelsIn.at(unit) > 1};
    if (std::min(side(1), side(3)) < leastSide || std::max(side(1), side(3)) > mostSide ||
        (match.capturedLength(2) > 0 && match.captured(2) != unit)) {
        throw InputError(Tr::tr("the size must be WxH, each from %1 to the limit of %2 pixels, or from 1.7 "
                                "to 69 cm as in 8.6x5cm or 3.5x2in, not %3")
                             .arg(QString::number(leastSide), QString::number(mostSide), quoted(text)));
    }
    return size;
}

} // namespace driftlab
