#include "core/diagnosis/homework/hypothesis.h"

namespace driftlab {
namespace {

constexpr double mostDigitsCounted = 7;

} // namespace

bool Hypothesis::standsForTerm() const {
    return !system->isGiven() && candidate->mistake != nullptr && !candidate->mistake->constants.empty();
}

bool Hypothesis::isInScene(const Unknown& unknown) const {
    return system->isGiven() &&
           (unknown.kind == Unknown::Kind::Start ||
            (unknown.kind == Unknown::Kind::Parameter && unknown.index < std::ssize(system->parameters)));
}

double Hypothesis::sceneValueOf(const Unknown& unknown) const {
    Q_ASSERT(isInScene(unknown));
    return unknown.kind == Unknown::Kind::Start ? componentOf(candidate->pane.start, unknown.index)
                                                : system->parameters.at(unknown.index);
}

QStringList Hypothesis::causes() const {
    QStringList all = timing.causes;
    if (candidate->mistake != nullptr) {
        all.prepend(candidate->mistake->id);
    }
    if (precision == Precision::Float32 && system->scene.precision != precision) {
        all << cause::float32;
    }
    return all;
}

double Hypothesis::cost() const {
    const QStringList all = causes();
    double sum = causeCost * static_cast<double>(all.size());
    if (isTrueMotion()) {
        // A method that gives the very same rows is named beside it, so that comes first.
        sum += 1.3;
    } else if (system->isGiven()) {
        sum += candidate->isAsked ? 0 : 1.25;
    } else {
        // The methods that come first in a course are the ones that people most often write.
        sum += static_cast<double>(std::ranges::find(methods(), candidate->name, &Method::id) -
                                   methods().begin()) /
               16;
    }
    // Float32's wide allowance agrees with much, so it has to be the better story by some margin.
    sum += all.contains(cause::float32) ? 3 : 0;
    sum += !system->isGiven() && system->form->isRare ? 3 : 0;
    sum += hasFittedStride ? 1 + std::log10(static_cast<double>(timing.rows.stride)) : 0;
    return sum - (standsForTerm() ? causeCost - 0.5 : 0);
}

double FittedNumber::length() const {
    if (number.digits == 0 || unknown.kind == Unknown::Kind::Step) {
        return number.digits;
    }
    return number.digits + std::max(0.0, std::log10(unknown.scale / std::abs(number.value)) - 1.5);
}

bool FittedNumber::looksTyped() const {
    const double digitsFixed = std::log10(std::abs(number.value) / unknown.spread);
    return length() <= (unknown.kind == Unknown::Kind::Step ? 3.5 : 2) ||
           (length() <= 4.5 && digitsFixed >= number.digits + 0.5) ||
           (number.digits <= 7 && digitsFixed >= number.digits + 2);
}

std::vector<RoundNumber> Explanation::choicesFor(const Unknown& unknown) const {
    const double value = unknown.in(fit.simulation);
    std::vector<RoundNumber> choices = roundNumbersNear(value, unknown.spread);
    if (hypothesis.isInScene(unknown)) {
        if (const double given = hypothesis.sceneValueOf(unknown);
            std::abs(given - value) <= unknown.spread) {
            choices.insert(choices.begin(), {given, {}, 0});
        }
    }
    // A long number is not worth a try, and the last choice is the value itself.
    choices.pop_back();
    std::erase_if(choices, [&](const RoundNumber& choice) {
        return (choice.digits > 4.5 && !FittedNumber{unknown, choice}.looksTyped()) ||
               (choice.value != value && (choice.value < unknown.least || choice.value > unknown.most ||
                                          std::abs(choice.value - unknown.centre) > unknown.tolerance));
    });
    const double fixed = std::ceil(std::log10(std::abs(value) / unknown.spread));
    const double digits = fixed > 4 ? std::min(fixed + 1, 16.0) : 5;
    choices.push_back({value, readableText(value, static_cast<int>(digits)), digits});
    return choices;
}

int Explanation::oddNumbers(Unknown::Kind kind) const {
    return static_cast<int>(std::ranges::count_if(numbers, [kind](const FittedNumber& each) {
        return each.unknown.kind == kind && !each.looksTyped();
    }));
}

void Explanation::updateCost() {
    std::vector<FittedNumber> all = numbers;
    for (const Unknown& unknown : fit.unknowns) {
        all.push_back({unknown, choicesFor(unknown).front()});
    }
    double sum =
        hypothesis.cost() + causeCost * static_cast<double>(causes.size() - hypothesis.causes().size());
    for (const FittedNumber& each : all) {
        sum += std::min(each.length(), mostDigitsCounted);
    }
    // A term that the scene leaves out is a bigger change than another value.
    const bool addsTerm = std::ranges::any_of(all, [this](const FittedNumber& each) {
        return each.unknown.kind == Unknown::Kind::Parameter && hypothesis.isInScene(each.unknown) &&
               hypothesis.sceneValueOf(each.unknown) == 0;
    });
    cost = sum + (addsTerm ? 2 : 0);
}

} // namespace driftlab
