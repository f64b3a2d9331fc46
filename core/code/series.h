#pragma once

#include "core/rule/syntax.h"

#include <map>

namespace driftlab {

/// A number as a power series in the step h, up to h². Each coefficient is a sum of products of *factors*,
/// which are formulas that are not looked into. Operations throw InputError when it grows too long.
class Series {
public:
    /// The power of each factor, by its text. `h` is one of them.
    using Product = std::map<QString, double>;

    Series() = default;
    explicit Series(double number);
    /// The text must bind as tightly as a name does.
    static Series factor(const QString& text, double power = 1);

    friend Series operator+(Series left, const Series& right);
    friend Series operator*(const Series& left, const Series& right);
    friend Series operator-(const Series& left, const Series& right) { return left + right * Series(-1); }
    bool operator==(const Series& other) const { return (*this - other).terms_.empty(); }

    /// The coefficient of that power of h.
    [[nodiscard]] Series order(int power) const;
    [[nodiscard]] std::optional<double> number() const;
    [[nodiscard]] const std::map<Product, double>& terms() const { return terms_; }
    void add(const Product& product, double coefficient);

    /// Of a sum, these two are right only to the first order.
    [[nodiscard]] Series raisedTo(double power) const;
    [[nodiscard]] Series exponential() const;

    [[nodiscard]] QString text() const;

private:
    std::map<Product, double> terms_;
};

/// One series for a number, and one for each component of a vector.
using SeriesValue = std::vector<Series>;

/// `x.x`, `x.y` and so on; in one dimension, `x`.
SeriesValue vectorNamed(const QString& name, int dimension);

/// As a formula, with whole vectors wherever every component has the same term.
QString textOf(SeriesValue value);

SeriesValue orderOf(SeriesValue value, int power);

} // namespace driftlab
