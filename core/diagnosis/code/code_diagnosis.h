#pragma once

#include "core/analysis/rule_report.h"
#include "core/base/advice.h"
#include "core/diagnosis/code/translation.h"

namespace driftlab {

constexpr qsizetype longestCode = 32'768; ///< In characters.

/// A piece of somebody's program, with what they have said about it.
struct UserCode {
    QString text;
    const code::Language* language = nullptr; ///< Null leaves it to the text.
    code::NameRoles chosen;
};

/// What that code is, and what would mend it. With problems, there are only those, the language and the
/// names.
struct CodeDiagnosis {
    const code::Language* language = nullptr;
    std::vector<code::Problem> problems;
    code::Translation translation;
    std::optional<Scene>
        scene; ///< The one that was given, with the code in its pane; nothing if no rule holds it.
    RuleReport report;
    bool dependsOnFrameRate = false;
    bool hasUncheckedMoves = false; ///< They may depend on the frame rate although the rest does not.
    QStringList sentences;
    std::vector<Advice> advice;
    std::vector<code::Fault>
        faults; ///< Empty only if all that moves the body was understood, and nothing is wrong.
    QStringList notes;

    [[nodiscard]] bool hasVerdict() const { return problems.empty(); }
    /// All of it, with each change as lines of its own.
    [[nodiscard]] QString text() const;
};

/// It never runs the code, and every change that it advises has been tried on it. Throws InputError for code
/// past the limit.
CodeDiagnosis diagnoseCode(const UserCode& code, const Scene& scene = defaultScene(), std::size_t pane = 0);

/// How much of a step there is in a text, without a diagnosis.
code::Motion::Rank stepIn(const QString& text);

/// Where a problem is in the text.
SourceSpan spanOf(const code::Problem& problem, const QString& text);
/// "line 3, column 5: …", or the reason alone if it is about all of the code.
QString problemText(const code::Problem& problem, const QString& text);

} // namespace driftlab
