#pragma once

#include "core/diagnosis/code/code_diagnosis.h"
#include "core/diagnosis/code/mending.h"

namespace driftlab::code {

/// Puts what was found in a program that is understood into words, a scene and a report card.
class Verdict {
public:
    Verdict(const Reader& reader, const Reading& written, CodeDiagnosis& result)
        : written_(written), motion_(written.motion), mending_(reader, written), sound_(mending_.sound()),
          result_(result) {}

    /// Throws Problem if what is wrong cannot be named.
    void give(const Scene& scene, std::size_t pane);

private:
    void addFault(int line, const QString& cause);
    void addStarts();
    void addOutsideChanges();
    [[nodiscard]] Translation withLikelyValues() const;
    [[nodiscard]] std::optional<double> likelyStep() const;
    void measure();
    [[nodiscard]] QString movedName() const;
    [[nodiscard]] QString plainMotion() const;
    QString methodSentence();
    void describeOtherMethod();
    void nameMethod();
    [[nodiscard]] bool hasDoubts() const;
    [[nodiscard]] bool isAllChecked() const;
    [[nodiscard]] bool hasOtherUseOfStep() const;
    void judgeSoundMethod();
    void conclude();

    // verdict_notes.cpp
    [[nodiscard]] bool isForceKnown() const;
    void addNotes(const Scene& given);
    void addMethodNotes();
    void addOwnRate();
    void addForceNote();
    void addSystemNotes(const Scene& given);

    const Reading& written_;
    const Motion& motion_;
    Mending mending_;
    const Reading& sound_;
    CodeDiagnosis& result_;
    QString method_;
    bool isAsWritten_ = true;
    bool hasOwnStart_ = false;
    bool namesJumps_ = false; ///< The first sentence has their lines.
};

} // namespace driftlab::code
