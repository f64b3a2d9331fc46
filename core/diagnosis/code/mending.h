#pragma once

#include "core/base/advice.h"
#include "core/diagnosis/code/code_edits.h"

namespace driftlab::code {

/// Takes the faults out of a program one by one, and keeps a change only if reading the program again bears
/// it out.
class Mending {
public:
    Mending(const Reader& reader, const Reading& written);

    /// The program with its faults taken out, and in the units that it was written in.
    [[nodiscard]] const Reading& sound() const { return sound_; }
    /// The same, but with a damping that is no fault left in.
    [[nodiscard]] const Reading& damped() const { return isApartFromDamping ? damped_ : sound_; }

    std::vector<Advice> advice;
    std::vector<Fault> faults;
    QStringList notes;
    QStringList dampings; ///< The factors that were applied once a step.
    bool dependsOnFrameRate = false;
    bool isApartFromDamping = false; ///< `sound` lacks a damping that is no fault.
    bool offersRateChanges = false;
    bool hasIdleStages = false;
    bool hasSlip = false;
    bool isForceInDoubt = false; ///< A fault that was not found may be mixed into it.
    bool hasUnevenJump = false;

    /// Advice that is about the whole motion, and so waits for the rest to be mended.
    void adviseOnMethod();

private:
    /// How far from sound it is: the lower the better.
    static std::tuple<std::size_t, bool, bool> distanceOf(const Reading& reading);
    /// The highest power of the step in its formulas, which the order of a sound method reaches, up to 4.
    static int stagesOf(const Motion& motion);
    static QString methodName(const QString& id);

    void report(const QString& cause, const std::vector<int>& lines, const QString& before = {},
                const QString& after = {});
    /// For a fault that no line was shown to cause.
    void reportOfStep(const QString& cause);
    /// The first that passes, read again.
    std::optional<std::pair<Edit, Reading>> firstOf(const std::vector<Edit>& edits,
                                                    const std::function<bool(const Reading&)>& passes,
                                                    double leastOrder = -1) const;
    void mendStep();
    void mendFractions();
    void mendCopies();
    void mendSlip();
    void checkScale();
    void checkForce();
    void mendOrder();
    bool mendJump();

    // rate_mending.cpp
    [[nodiscard]] std::optional<std::pair<Edit, Reading>> bestRateEdit(bool keepsMotion,
                                                                       bool startsWithVelocity) const;
    std::map<int, QStringList> takeRateEdits(bool keepsMotion, bool startsWithVelocity);
    bool nameSteplessMove();
    bool nameSteplessPush();
    void checkRateChanges(const Motion& first, const std::map<int, QStringList>& reasons) const;
    void mendRates();
    void checkCoasting();

    // unmended_faults.cpp
    bool nameWrongRate();
    bool nameKnownMistake();
    bool nameEulerForm();
    bool nameOddStage();
    bool nameMixedValues();
    void nameWhatIsLeft();
    void nameIdleStages();
    void checkStages();

    const Reader& reader_;
    const Reading& written_;
    Reading sound_;
    Reading damped_;
    bool hasRateChanges_ = false;   ///< Some were found that end the dependence on the frame rate.
    bool hasStepInForce_ = false;   ///< A change for the frame rate went into a sum of forces.
    mutable std::size_t spent_ = 0; ///< On reading changed texts.
};

} // namespace driftlab::code
