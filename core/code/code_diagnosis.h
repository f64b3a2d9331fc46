#pragma once

#include "core/analysis/rule_report.h"
#include "core/base/advice.h"
#include "core/code/translation.h"

namespace driftlab {

/// What somebody's update code is, and what would mend it. With problems in the translation, there is only
/// that.
struct CodeDiagnosis {
    Translation translation;
    Scene scene; ///< The one that was given, with the code in its pane and on the code's own system.
    RuleReport report;
    QString force; ///< The acceleration that it holds, as a formula; empty if it takes the scene's.
    bool dependsOnFrameRate = false;
    QStringList sentences;
    std::vector<Advice> advice;
    QStringList notes;

    [[nodiscard]] bool isTranslated() const { return translation.problems.empty(); }
    /// All of it, with each change as lines of its own.
    [[nodiscard]] QString text() const;
};

/// Every change that it advises has been tried on the code. Throws InputError for code past the limit.
CodeDiagnosis diagnoseCode(const QString& code, const NameRoles& chosen = {},
                           const Scene& scene = defaultScene(), std::size_t pane = 0);

/// "line 3: …", or the reason alone if it is about all of the code.
QString problemText(const CodeProblem& problem);

} // namespace driftlab
