#include "core/code/rate_mending.h"

#include "core/base/words.h"
#include "core/code/code_edits.h"
#include "core/code/step_traits.h"

namespace driftlab {
namespace {

constexpr int mostRateTrials = 400;

QString reasonFor(const Rescaling& change, int line) {
    switch (change.kind) {
    case Rescaling::Kind::Step:
        return Tr::tr("Line %1 has a number for the step, so the motion runs faster at a higher frame "
                      "rate. Use the real step.")
            .arg(line);
    case Rescaling::Kind::Power:
        return Tr::tr("Line %1 multiplies by %2 in every step, so it damps twice as hard at twice the "
                      "frame rate. This damps at any rate as yours does at 60 steps a second.")
            .arg(QString::number(line), quoted(change.operand));
    case Rescaling::Kind::Exponent:
        return Tr::tr("Line %1 multiplies by %2 and by the step, which all but stops the body in every step. "
                      "To keep that fraction each second, raise it to the power of the step.")
            .arg(QString::number(line), quoted(change.operand));
    case Rescaling::Kind::Blend:
        return Tr::tr(
                   "Line %1 goes the same fraction of the way in every step, so it gets there twice as fast "
                   "at twice the frame rate. This does at any rate what yours does at 60 steps a second.")
            .arg(line);
    case Rescaling::Kind::Surplus:
        return Tr::
            tr("Line %1 multiplies by the step once too often, so its effect fades as the frame rate rises.")
                .arg(line);
    case Rescaling::Kind::Product: break;
    }
    return Tr::tr("Line %1 adds the same amount in every step, however long the step is. Multiply by the "
                  "step, and give its constants per second.")
        .arg(line);
}

/// Of changed code; nothing if it cannot be translated, or has become something else.
std::optional<std::size_t> excessOf(const Translation& changed, const Translation& written) {
    try {
        return changed.rule.isEmpty() || changed.dimension != written.dimension
                   ? std::nullopt
                   : std::optional(traitsOf(changed).excess);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

RateMending mendRates(const QString& code, const std::function<Translation(const QString&)>& translationOf) {
    const Translation written = translationOf(code);
    RateMending mending{code};
    std::map<int, Advice> changes;
    std::map<QString, QString> neutral; // What stands for each damping once it is taken out.
    int trials = 0;
    for (std::size_t excess = traitsOf(written).excess; excess > 0;
         excess = traitsOf(translationOf(mending.code)).excess) {
        // Another fault has to be mended first, or a change would only hide it.
        const std::vector<Rescaling> all =
            written.faults.isEmpty()
                ? rescalings(mending.code, translationOf(mending.code), mending.writtenStep)
                : std::vector<Rescaling>();
        const auto best = std::ranges::find_if(all, [&](const Rescaling& each) {
            return ++trials <= mostRateTrials && each.code.size() <= longestCode &&
                   excessOf(translationOf(each.code), written).value_or(excess) < excess;
        });
        if (best == all.end()) {
            // Changes that lead nowhere may well be the wrong ones.
            return {.code = code, .isMended = false};
        }
        const int line = firstChangedLine(mending.code, best->code);
        const auto lineOf = [line](const QString& text) {
            return text.section(u'\n', line - 1, line - 1).trimmed();
        };
        changes[line] = {reasonFor(*best, line), lineOf(code), lineOf(best->code)};
        mending.writtenStep = best->kind == Rescaling::Kind::Step ? best->operand : mending.writtenStep;
        if (best->kind == Rescaling::Kind::Power || best->kind == Rescaling::Kind::Exponent) {
            mending.factors << best->operand;
            neutral[best->replacement] = "1";
        } else if (best->kind == Rescaling::Kind::Blend) {
            neutral[best->replacement] = "0";
        }
        mending.code = best->code;
    }
    for (const auto& [damping, number] : neutral) {
        mending.code.replace(damping, number);
    }
    for (const auto& [line, advice] : changes) {
        mending.advice.push_back(advice);
    }
    return mending;
}

} // namespace driftlab
