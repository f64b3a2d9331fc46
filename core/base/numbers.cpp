#include "core/base/numbers.h"

#include "core/base/errors.h"
#include "core/base/words.h"

#include <array>
#include <charconv>
#include <cmath>

namespace driftlab {
namespace {

QString superscript(int number) {
    const QString digits = QStringLiteral("⁰¹²³⁴⁵⁶⁷⁸⁹");
    QString text;
    for (const QChar character : QString::number(number)) {
        text += character == u'-' ? QChar(u'⁻') : digits[character.digitValue()];
    }
    return text;
}

} // namespace

QString exactText(double value) {
    const double size = std::abs(value);
    const bool plain = size == 0 || (size >= 1e-4 && size < 1e15);
    std::array<char, 40> buffer{};
    const char* end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value,
                                    plain ? std::chars_format::fixed : std::chars_format::scientific)
                          .ptr;
    return QString::fromLatin1(buffer.data(), end - buffer.data());
}

QString readableText(double value, int digits) {
    if (std::isnan(value)) {
        return QStringLiteral("–");
    }
    const QString sign = value < 0 ? QStringLiteral("−") : QString();
    if (std::isinf(value)) {
        return sign + u'∞';
    }
    const QString scientific = QString::number(std::abs(value), 'e', digits - 1);
    const int exponent = scientific.section(u'e', 1).toInt();
    if (exponent >= -4 && exponent < std::max(digits, 5)) {
        return sign + exactText(scientific.toDouble());
    }
    const double mantissa = scientific.section(u'e', 0, 0).toDouble();
    return sign + (mantissa == 1 ? QString() : exactText(mantissa) + u'×') + powerOfTenText(exponent);
}

QString fixedText(double value, int decimals) {
    return QString::number(value, 'f', decimals).replace(u'-', u'−');
}

QString powerOfTenText(int exponent) {
    if (exponent == 0 || exponent == 1) {
        return exponent == 0 ? "1" : "10";
    }
    return "10" + superscript(exponent);
}

QString percentText(double fraction) {
    const double percent = 100 * fraction;
    const int digits = std::abs(percent) >= 10 && std::abs(percent) < 1e5 ? 3 : 2;
    return (percent > 0 ? "+" : "") + readableText(percent, digits) + QStringLiteral("\u00a0%");
}

QString countText(qint64 count) {
    QString text = QString::number(count);
    if (text.size() > 4) {
        for (qsizetype place = text.size() - 3; place > 0; place -= 3) {
            text.insert(place, u'\u202f');
        }
    }
    return text;
}

double roundUpToNice(double value) {
    const double decade = std::pow(10.0, std::floor(std::log10(value)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * decade >= value * (1 - 1e-12)) {
            return factor * decade;
        }
    }
    return 10 * decade;
}

qint64 wholeNumber(const QString& name, double value, qint64 least, qint64 most) {
    if (!(value >= static_cast<double>(least) && value <= static_cast<double>(most)) ||
        value != std::floor(value)) {
        throw InputError(
            Tr::tr("%1 must be a whole number from %2 to the limit of %3, not %4")
                .arg(quoted(name), QString::number(least), QString::number(most), exactText(value)));
    }
    return static_cast<qint64>(value);
}

} // namespace driftlab
