#include "core/code/series.h"

#include "core/base/numbers.h"
#include "core/base/words.h"

namespace driftlab {
namespace {

constexpr std::size_t mostTerms = 200;
constexpr qsizetype longestFactor = 1000;

[[noreturn]] void refuseSeries() {
    throw InputError(Tr::tr("the force is too involved to be written as one formula"));
}

double powerOfStep(const Series::Product& product) {
    return product.contains("h") ? product.at("h") : 0;
}

QString productText(const Series::Product& product, double size) {
    // Fifteen digits drop the round-off of adding up such weights as 1/6 and 1/3.
    const QString number = exactText(QString::number(size, 'g', 15).toDouble());
    QStringList above = number == u'1' ? QStringList() : QStringList(number);
    QString below;
    for (const auto& [text, power] : product) {
        const QString raised = std::abs(power) == 1 ? text : text + u'^' + exactText(std::abs(power));
        power > 0 ? void(above << raised) : void(below += u'/' + raised);
    }
    return (above.isEmpty() ? QStringLiteral("1") : above.join(u'*')) + below;
}

/// Takes out of every component the terms that are a number times a named vector, and returns them.
Series takeVectorTerms(SeriesValue& value) {
    Series whole;
    const Series first = value.front();
    for (const auto& [product, coefficient] : first.terms()) {
        for (const auto& [text, power] : product) {
            Series::Product rest = product;
            rest.erase(text);
            Series scale;
            scale.add(rest, coefficient);
            const SeriesValue vector =
                vectorNamed(text.chopped(text.endsWith(".x") ? 2 : 0), static_cast<int>(value.size()));
            SeriesValue left = value;
            bool isEverywhere = text.endsWith(".x") && power == 1;
            for (std::size_t axis = 0; axis < value.size() && isEverywhere; ++axis) {
                left[axis] = value[axis] - scale * vector[axis];
                isEverywhere = left[axis].terms().size() < value[axis].terms().size();
            }
            if (isEverywhere) {
                value = left;
                whole = whole + scale * Series::factor(text.chopped(2));
                break;
            }
        }
    }
    return whole;
}

} // namespace

Series::Series(double number) {
    add({}, number);
}

Series Series::factor(const QString& text, double power) {
    if (text.size() > longestFactor) {
        refuseSeries();
    }
    Series series;
    series.add({{text, power}}, 1);
    return series;
}

void Series::add(const Product& product, double coefficient) {
    if (powerOfStep(product) > 2) {
        return;
    }
    double& sum = terms_[product];
    sum += coefficient;
    if (!std::isfinite(sum) || terms_.size() > mostTerms) {
        refuseSeries();
    }
    if (std::abs(sum) <= 1e-13 * std::abs(coefficient)) {
        terms_.erase(product);
    }
}

Series operator+(Series left, const Series& right) {
    for (const auto& [product, coefficient] : right.terms_) {
        left.add(product, coefficient);
    }
    return left;
}

Series operator*(const Series& left, const Series& right) {
    Series result;
    for (const auto& [first, a] : left.terms_) {
        for (const auto& [second, b] : right.terms_) {
            Series::Product product = first;
            for (const auto& [text, power] : second) {
                product[text] += power;
            }
            std::erase_if(product, [](const auto& entry) { return entry.second == 0; });
            result.add(product, a * b);
        }
    }
    return result;
}

Series Series::order(int power) const {
    Series result;
    for (const auto& [product, coefficient] : terms_) {
        if (powerOfStep(product) == power) {
            Product rest = product;
            rest.erase("h");
            result.add(rest, coefficient);
        }
    }
    return result;
}

std::optional<double> Series::number() const {
    if (terms_.empty()) {
        return 0;
    }
    return terms_.size() == 1 && terms_.contains({}) ? std::optional(terms_.at({})) : std::nullopt;
}

Series Series::raisedTo(double power) const {
    if (power == std::round(power) && power >= 0 && power <= 4) {
        return power == 0 ? Series(1) : *this * raisedTo(power - 1);
    }
    if (terms_.size() == 1 && (power == std::round(power) || number() > 0)) {
        Product product = terms_.begin()->first;
        for (auto& entry : product) {
            entry.second *= power;
        }
        Series result;
        result.add(product, std::pow(terms_.begin()->second, power));
        return result;
    }
    const Series base = order(0);
    if (base != *this && !base.terms_.empty()) {
        return base.raisedTo(power) + Series(power) * base.raisedTo(power - 1) * order(1) * factor("h");
    }
    for (const int dimension : {2, 3}) {
        for (const QString name : {"x", "v"}) {
            Series square;
            for (const Series& component : vectorNamed(name, dimension)) {
                square = square + component * component;
            }
            if (base == square) {
                return factor("length(" + name + u')', 2 * power);
            }
        }
    }
    return factor(u'(' + base.text() + u')', power);
}

Series Series::exponential() const {
    const Series base = order(0);
    return (base.terms_.empty() ? Series(1) : factor("exp(" + base.text() + u')')) *
           (Series(1) + order(1) * factor("h"));
}

QString Series::text() const {
    QString sum;
    for (const auto& [product, coefficient] : terms_) {
        const QString sign = coefficient < 0 ? (sum.isEmpty() ? "-" : " - ") : (sum.isEmpty() ? "" : " + ");
        sum += sign + productText(product, std::abs(coefficient));
    }
    return sum.isEmpty() ? QStringLiteral("0") : sum;
}

SeriesValue vectorNamed(const QString& name, int dimension) {
    SeriesValue value;
    for (int axis = 0; axis < dimension; ++axis) {
        value.push_back(Series::factor(dimension == 1 ? name : name + u'.' + QChar(u'x' + axis)));
    }
    return value;
}

QString textOf(SeriesValue value) {
    if (value.size() == 1) {
        return value[0].text();
    }
    const Series whole = takeVectorTerms(value);
    QStringList components;
    std::ranges::transform(value, std::back_inserter(components), &Series::text);
    if (whole.terms().empty() || components.count("0") < components.size()) {
        const QString rest = "vec(" + components.join(", ") + u')';
        return whole.terms().empty() ? rest : QString(rest + " + " + whole.text()).replace("+ -", "- ");
    }
    return whole.text();
}

SeriesValue orderOf(SeriesValue value, int power) {
    for (Series& component : value) {
        component = component.order(power);
    }
    return value;
}

} // namespace driftlab
