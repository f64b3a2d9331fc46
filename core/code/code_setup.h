#pragma once

#include "core/rule/syntax.h"

#include <map>

namespace driftlab {

/// What the lines before the first step leave in each name.
class CodeSetup {
public:
    explicit CodeSetup(const Rule& lines);

    /// Its components; empty if they are not known. A half step that was taken before the first is left out.
    [[nodiscard]] std::vector<double> valueOf(const QString& name) const;

    /// In the state, the step and the names that were given a plain number.
    [[nodiscard]] std::optional<Statement> startOf(const QString& name) const;

    /// Puts before a step the lines that work out its constants from others, such as `omega = sqrt(k/m)`.
    [[nodiscard]] Rule withDerivedConstants(Rule step) const;

private:
    void take(const Expression& target, const Expression& value, SourceSpan span);

    std::map<QString, Expression> numbers_; ///< With no names in them.
    std::map<QString, Expression> derived_;
    std::map<QString, Statement> starts_;
};

} // namespace driftlab
