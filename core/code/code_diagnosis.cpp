#include "core/code/code_diagnosis.h"

#include "core/analysis/test_bed.h"
#include "core/checking/mistake.h"
#include "core/code/code_edits.h"
#include "core/code/code_scene.h"
#include "core/code/code_tokens.h"
#include "core/code/code_walls.h"
#include "core/code/formulas.h"
#include "core/code/general_rule.h"
#include "core/code/rate_mending.h"
#include "core/code/step_traits.h"
#include "core/methods/method.h"
#include "core/rule/parser.h"
#include "core/rule/printer.h"

#include <ranges>

namespace driftlab {
namespace {

constexpr qsizetype mostCorrections = 300;

/// For a sound method, from its area factor on the spring.
QString energyVerdict(double areaFactor) {
    if (std::abs(areaFactor - 1) < 1e-10) {
        return Tr::tr("Nothing in the method needs mending.");
    }
    return areaFactor > 1 ? Tr::tr("It is written correctly, but this method gains energy on a spring. A "
                                   "shorter step slows that, and Verlet has no such drift.")
                          : Tr::tr("It is written correctly, but this method loses energy on a spring. A "
                                   "shorter step slows that, and Verlet has no such drift.");
}

class CodeDoctor {
public:
    CodeDoctor(QString code, const NameRoles& chosen, const Scene& scene, std::size_t pane)
        : code_(std::move(code)), chosen_(chosen), scene_(scene), pane_(pane) {}

    CodeDiagnosis diagnose() {
        result_.translation = translationOf(code_);
        if (!result_.isTranslated()) {
            return result_;
        }
        try {
            examine();
        } catch (const InputError& error) {
            result_ = {.translation = result_.translation};
            result_.translation.problems.emplace_back(CodePlace{0}, error.message());
            result_.translation.rule.clear();
        }
        return result_;
    }

private:
    [[nodiscard]] Translation translationOf(const QString& code) const {
        return translate(code, chosen_, scene_.system.dimension);
    }

    void examine() {
        const Translation& written = result_.translation;
        for (const QString& fault : written.faults) {
            result_.advice.push_back({fault});
        }
        mendDivisions();
        const StepTraits traits = traitsOf(written);
        result_.dependsOnFrameRate = traits.excess > 0;
        rates_ = mendRates(code_, [this](const QString& code) { return translationOf(code); });
        code_ = rates_.code;
        std::ranges::copy(rates_.advice, std::back_inserter(result_.advice));
        const bool isMended = rates_.isMended;

        const Translation sound = translationOf(code_);
        const StepTraits soundTraits = traitsOf(sound);
        result_.force = soundTraits.force;
        result_.scene = sceneWith(scene_, pane_, withLikelyValues(written), result_.force);
        result_.report = cardOf(written.rule);
        result_.sentences << result_.report.verdict();

        RuleReport plain = result_.report;
        if (soundTraits.smoothRule != written.rule && isMended &&
            (plain.likeness.method.isEmpty() || !written.wholeDivisions.empty())) {
            plain = cardOf(soundTraits.smoothRule);
            describePlain(plain, traits.jumps);
        }
        if (isMended && traits.jumps.empty() && sound.wellStarted != sound.rule) {
            plain = mendStart(sound).value_or(plain);
        }
        if (plain.likeness.method == u"explicit-euler") {
            mendOrder(sound);
        } else if (plain.likeness.method.isEmpty() && isMended && written.faults.isEmpty()) {
            findMistake(traits.jumps.empty() ? sound.wellStarted : soundTraits.smoothRule, sound);
        }
        if (result_.advice.empty() && !soundTraits.wrongRate.isEmpty()) {
            result_.advice.push_back(
                {Tr::tr("The position changes at the rate %1, where it should change at the velocity. Look "
                        "for a line that moves it twice, or by too little.")
                     .arg(u'`' + soundTraits.wrongRate + u'`')});
        }
        result_.scene = withWallsOfPane(result_.scene, pane_);
        conclude(plain, isMended, traits.jumps);
    }

    /// A factor with no value is likelier to be near 1 than a damping is.
    [[nodiscard]] Translation withLikelyValues(Translation translation) const {
        for (const TranslatedName& each : translation.names) {
            if (translation.constants.contains(each.inRule) &&
                std::ranges::any_of(rates_.factors,
                                    [&](const QString& factor) { return factor.endsWith(each.name); })) {
                translation.constants[each.inRule] = translation.constants[each.inRule].value_or(0.99);
            }
        }
        if (!translation.step &&
            (result_.dependsOnFrameRate ||
             translation.nameOf(NameRole::Kind::Step).contains("delta", Qt::CaseInsensitive))) {
            translation.step = 1.0 / 60;
        }
        // Without a step, a game's unit of time is its frame.
        if (translation.nameOf(NameRole::Kind::Step).isEmpty()) {
            translation.step =
                rates_.writtenStep.isEmpty() ? 1 : splitCode(rates_.writtenStep).front().number;
        }
        return translation;
    }

    /// The rule for any system, if that is a sound one; or empty.
    [[nodiscard]] QString generalOf(const QString& rule) const {
        const QStringList read =
            result_.force.isEmpty() ? QStringList("x") : parseFormula(result_.force).names();
        const QString general = read.contains("x") ? generalRule(probeOf(result_.scene, rule)) : QString();
        const ExperimentPtr bed = general.isEmpty() ? nullptr : mainBed(general, &result_.scene);
        return bed && bed->panes()[0].compiled.forceEvaluations > 0 && converges(measureOrder(*bed))
                   ? general
                   : QString();
    }

    [[nodiscard]] RuleReport cardOf(const QString& rule) const {
        const QString general = generalOf(rule);
        if (general.isEmpty() && !result_.force.isEmpty()) {
            Scene bed = probeOf(result_.scene, rule);
            for (const auto& [name, value] : withLikelyValues(result_.translation).constants) {
                bed.system.parameters.at(name) =
                    value > 0.5 && value < 1 ? *value : bed.system.parameters.at(name);
            }
            RuleReport report = reportOnOwnSystem(*compile(bed));
            // Under a constant force the two take the same steps.
            if (result_.translation.keepsPosition && report.likeness.method == u"leapfrog") {
                report.likeness.method = "stormer";
            }
            return report;
        }
        RuleReport report = reportOn(general.isEmpty() ? rule : general, &result_.scene);
        // Code says nothing of how it would treat a velocity or a time that its force does not read.
        const QStringList read =
            result_.force.isEmpty() ? QStringList{"v", "t"} : parseFormula(result_.force).names();
        report.orderWithDrag = read.contains("v") ? report.orderWithDrag : std::nullopt;
        report.likeness.differsWithDrag = report.likeness.differsWithDrag && read.contains("v");
        report.likeness.differsWhenDriven =
            report.likeness.differsWhenDriven && read.contains("t") && !result_.force.isEmpty();
        return report;
    }

    void advise(const QString& sentence, const QString& before, const QString& after) {
        const auto [wrong, right] = changedLines(before, after);
        result_.advice.push_back({sentence.arg(firstChangedLine(before, after)), wrong, right});
    }

    void mendDivisions() {
        // From the last, since each change moves what follows it.
        const auto first = std::ssize(result_.advice);
        for (const CodePlace& place : result_.translation.wholeDivisions | std::views::reverse) {
            const QString mended = withFraction(code_, place);
            advise(Tr::tr("Line %1 divides one whole number by another, which drops the fraction, so that a "
                          "half or a sixth is 0."),
                   code_, mended);
            code_ = mended;
        }
        std::reverse(result_.advice.begin() + first, result_.advice.end());
    }

    void describePlain(const RuleReport& plain, const std::vector<int>& jumps) {
        if (plain.likeness.method.isEmpty()) {
            return;
        }
        const QString name = translated(methodById(plain.likeness.method).name);
        if (result_.advice.empty()) {
            result_.sentences = {
                result_.report.likeness.identity(),
                Tr::tr("Away from the bounce or limit in line %1, it is %2.").arg(jumps.at(0)).arg(name)};
        } else {
            result_.sentences = {Tr::tr("This is %1, but with faults.").arg(name)};
        }
    }

    /// The card with the memory started well, if only that makes it a stock method of a higher order.
    std::optional<RuleReport> mendStart(const Translation& sound) {
        const RuleReport mended = cardOf(sound.wellStarted);
        if (mended.likeness.method.isEmpty() ||
            mended.likeness.method == cardOf(sound.rule).likeness.method) {
            return std::nullopt;
        }
        const auto [wrong, right] = changedLines(sound.rule, sound.wellStarted);
        result_.sentences = {Tr::tr("This is %1, with a start of its own.")
                                 .arg(translated(methodById(mended.likeness.method).name))};
        result_.advice.push_back(
            {Tr::tr("What it remembers from before the first step is not what the method needs, which costs "
                    "accuracy for the whole run. In the names of the rule, with `v` for the first velocity:"),
             wrong, right});
        return mended;
    }

    void mendOrder(const Translation& sound) {
        const QStringList read =
            result_.force.isEmpty() ? QStringList("x") : parseFormula(result_.force).names();
        const QString why = read.contains("x")
                                ? Tr::tr("The position moves with the old velocity, so a spring or an orbit "
                                         "gains energy in every step.")
                                : Tr::tr("This force ignores the position, but on a spring or an orbit the "
                                         "same lines would gain energy in every step.");
        for (const QString& changed : reorderings(code_, sound)) {
            const Translation tried = translationOf(changed);
            if (!tried.rule.isEmpty() &&
                cardOf(traitsOf(tried).smoothRule).likeness.method == u"symplectic-euler") {
                advise(why + u' ' +
                           Tr::tr("From line %1, change the velocity first and move with the new one. That "
                                  "is Symplectic Euler, which costs the same."),
                       code_, changed);
                return;
            }
        }
        result_.advice.push_back({why + u' ' +
                                  Tr::tr("Change the velocity first, and move with the new one. That is "
                                         "Symplectic Euler, which costs the same.")});
    }

    /// As advice in the names of the rule language; empty if it is none.
    [[nodiscard]] Advice knownMistake(const Scene& probe) const {
        const Footprint own(probe, probe.panes[0].rule);
        for (const Mistake& mistake : mistakes()) {
            for (const Mistake::Form& form : mistake.forms) {
                if (mistake.constants.empty() && form.acceleration.isEmpty() && form.start.isEmpty() &&
                    own.matches({probe, form.rule})) {
                    const auto filled = [&](const QString& text) {
                        return fillIn(text, {{"h", result_.scene.frame}}, compile(probe)->dynamics());
                    };
                    return {Tr::tr("It is %1 with a known mistake.")
                                    .arg(translated(methodById(form.method).name)) +
                                u' ' + filled(translated(form.says)),
                            {},
                            filled(form.rightLines)};
                }
            }
        }
        return {};
    }

    void findMistake(const QString& rule, const Translation& sound) {
        const Scene probe = probeOf(result_.scene, rule);
        const Advice known = knownMistake(probe);
        // A slip is worth looking for in a method with stages.
        std::vector<std::pair<QString, Footprint>> staged;
        for (const QString id : {"rk4", "heun", "midpoint", "verlet"}) {
            staged.emplace_back(id, Footprint(probe, methodById(id).rule));
        }
        for (const QString& changed : corrections(code_, sound).mid(0, mostCorrections)) {
            const QString tried = changed.size() > longestCode ? QString() : translationOf(changed).rule;
            if (tried.isEmpty()) {
                continue;
            }
            const Footprint footprint(probe, tried);
            for (const auto& [id, stock] : staged) {
                if (footprint.matches(stock)) {
                    const auto [wrong, right] = changedLines(code_, changed);
                    result_.advice.push_back({known.sentence.isEmpty()
                                                  ? Tr::tr("One change, in line %1, makes it %2.")
                                                        .arg(firstChangedLine(code_, changed))
                                                        .arg(translated(methodById(id).name))
                                                  : known.sentence,
                                              wrong, right});
                    return;
                }
            }
        }
        if (!known.sentence.isEmpty()) {
            result_.advice.push_back(known);
        }
    }

    void conclude(const RuleReport& plain, bool isMended, const std::vector<int>& jumps) {
        if (result_.dependsOnFrameRate) {
            result_.sentences << Tr::tr("It depends on the frame rate.");
        } else if (converges(plain.order)) {
            result_.sentences
                << (result_.translation.keepsPosition
                        ? Tr::tr("It does not depend on the frame rate while that is steady, but it needs "
                                 "every step to be as long as the last.")
                        : Tr::tr("It does not depend on the frame rate, beyond the method's own error."));
        }
        if (!isMended && result_.translation.faults.isEmpty()) {
            result_.advice.push_back(
                {Tr::tr("Something changes the position or the velocity by the same amount in every step. "
                        "Multiply each such change by the step.")});
        }
        if (result_.advice.empty() && !plain.likeness.method.isEmpty()) {
            result_.sentences << energyVerdict(plain.areaFactor.value_or(1));
        }
        result_.notes = result_.translation.notes;
        if (!rates_.advice.empty() && result_.translation.nameOf(NameRole::Kind::Step).isEmpty()) {
            result_.notes.prepend(Tr::tr("Your code has no name for the step. It is the time in seconds "
                                         "since the last one, which your loop has to measure."));
        }
        if (isMended) {
            result_.notes << (result_.force.isEmpty()
                                  ? Tr::tr(
                                        "The step is given its force from outside, so the scene's is used.")
                                  : Tr::tr("Its acceleration is %1.").arg(u'`' + result_.force + u'`'));
        }
        if (result_.scene.system.walls != scene_.system.walls && !result_.scene.system.walls.empty()) {
            result_.notes << Tr::tr(
                "The scene gets a wall where your code bounces, so that the other panes do too.");
        } else if (!jumps.empty()) {
            result_.notes
                << Tr::tr("The true motion leaves out the bounce or limit in line %1.").arg(jumps[0]);
        }
        QStringList assumed;
        for (const auto& [name, value] : result_.translation.constants) {
            assumed << (value ? QStringList()
                              : QStringList(name + " = " +
                                            exactText(result_.scene.system.parameters.at(name))));
        }
        if (!assumed.isEmpty()) {
            result_.notes
                << Tr::tr("Constants with no value in the code start as %1.").arg(assumed.join(", "));
        }
    }

    QString code_; ///< With the faults that have been found so far taken out.
    const NameRoles& chosen_;
    const Scene& scene_;
    std::size_t pane_;
    CodeDiagnosis result_;
    RateMending rates_;
};

} // namespace

QString CodeDiagnosis::text() const {
    QStringList lines{sentences.join(u' ')};
    std::ranges::transform(advice, std::back_inserter(lines), &Advice::text);
    return (lines + notes).join(u'\n');
}

CodeDiagnosis diagnoseCode(const QString& code, const NameRoles& chosen, const Scene& scene,
                           std::size_t pane) {
    return CodeDoctor(code, chosen, scene, pane).diagnose();
}

QString problemText(const CodeProblem& problem) {
    return problem.place.line == 0 ? problem.message()
                                   : Tr::tr("line %1, column %2: %3")
                                         .arg(QString::number(problem.place.line),
                                              QString::number(problem.place.column), problem.message());
}

} // namespace driftlab
