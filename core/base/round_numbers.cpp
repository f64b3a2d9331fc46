#include "core/base/round_numbers.h"

#include "core/base/numbers.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace driftlab {

std::vector<RoundNumber> roundNumbersNear(double value, double spread) {
    std::vector<RoundNumber> found;
    const double size = std::abs(value);
    const auto offer = [&](double number, const QString& text, double digits) {
        const double withSign = number == 0 ? 0 : std::copysign(number, value);
        if (std::abs(number - size) <= spread &&
            std::ranges::count(found, withSign, &RoundNumber::value) == 0) {
            found.push_back({withSign, (withSign < 0 ? QStringLiteral("−") : QString()) + text, digits});
        }
    };
    const auto rounded = [size](int digits) { return QString::number(size, 'g', digits).toDouble(); };
    offer(0, "0", 0);
    for (int digits = 1; digits < 16; ++digits) {
        offer(rounded(digits), readableText(rounded(digits), std::max(digits, 6)), digits);
    }
    // A form with a whole number in it counts as that number's digits and a little more.
    const auto offerForm = [&](double count, double most, const QString& form, const auto& valueOf) {
        if (const double whole = std::round(count); whole >= 2 && whole <= most) {
            const QString text = QString::number(whole);
            offer(valueOf(whole), form.arg(text),
                  static_cast<double>(text.size() - (text.endsWith(u'0') ? 1 : 0)) + 1.5);
        }
    };
    constexpr double pi = std::numbers::pi;
    offerForm(1 / size, 999, "1/%1", [](double n) { return 1 / n; });
    offerForm(size * size, 99, "√%1", [](double n) { return std::sqrt(n); });
    offerForm(pi / size, 180, "π/%1", [](double n) { return pi / n; });
    offerForm(size / pi, 9, "%1π", [](double n) { return n * pi; });
    offerForm(size / pi / pi, 9, "%1π²", [](double n) { return n * pi * pi; });
    offer(pi, "π", 2);
    // A program in float64 often has one constant that is a float32.
    for (int digits = 1; digits < 4 && size < 1e30; ++digits) {
        offer(static_cast<float>(rounded(digits)), QString::number(rounded(digits)) + u'f', digits + 3);
    }
    std::ranges::stable_sort(found, {}, &RoundNumber::digits);
    found.push_back({value, readableText(value, 16), 16});
    return found;
}

} // namespace driftlab
