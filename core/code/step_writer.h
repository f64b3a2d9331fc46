#pragma once

#include "core/code/code_step.h"
#include "core/code/variable_paths.h"

namespace driftlab {

/// Whether a word, in any case, is among some that have spaces between them.
bool isOneOf(const QString& word, QStringView words);
/// In p5.js, Processing and three.js these change the vector that they are called on.
bool changesItsVector(const QString& method);

/// Turns statements into lines of a rule, with the user's own functions written out.
class StepWriter {
public:
    StepWriter(const CodeTree& tree, const FoundStep& found)
        : tree_(tree), found_(found), paths_(tree, found) {}

    CodeStep write();

private:
    // Values, in step_values.cpp.
    Expression problem(const CodeProblem& cause);
    /// A value that cannot be translated is only marked, since it may turn out not to matter.
    Expression valueOrProblem(const CodeNode& node);
    Expression formula(const CodeNode& node);
    std::vector<Expression> formulas(std::span<const CodeNode> nodes);
    Expression translate(const CodeNode& node);
    /// What a parameter or a local, or a field of one, stands for in the function being written out.
    [[nodiscard]] std::optional<Expression> boundTo(const Expression& name) const;
    Expression variable(const CodeNode& node);
    Expression binary(const CodeNode& node);
    [[nodiscard]] const CodeLine* functionCalledBy(const CodeNode& node) const;
    /// Whether it returns the rates of a state that it has unpacked, as `x, v = y` does.
    static bool givesRates(const CodeLine& function);
    Expression call(const CodeNode& node);
    /// Adds a function's lines, with names of their own, and returns its results.
    std::vector<Expression> writeOut(const CodeLine& function, const CodeNode& caller);
    std::vector<Expression> valuesIn(const CodeNode& node);

    // Statements, in code_step.cpp.
    void add(Statement line, CodePlace place);
    void statements(std::span<const CodeLine> lines);
    void statement(const CodeLine& line);
    /// It matters if the step uses anything that these lines may change.
    void doubt(const CodeProblem& cause, std::span<const CodeLine> lines);
    Expression target(const CodeNode& node);
    void assignment(const CodeLine& line);
    /// Field by field, where the fields are named or a function of the code returns them.
    void assignObject(const CodeLine& line);
    void standalone(const CodeLine& line);
    /// Such as `vel.add(acc).mult(0.9)`.
    void changeVector(const CodeNode& node);
    /// After a change in place, the other names of that array or vector follow it.
    void followAliases(const CodeNode& changed);
    /// A call such as `computeForces()` sets whatever is named as an acceleration or a force.
    void workOutForces(const CodeLine& line);
    void branches(const CodeLine& line);
    void loop(const CodeLine& line);
    /// What the step's function returns is the new value of what it was given.
    void result(const CodeLine& line);

    const CodeTree& tree_;
    const FoundStep& found_;
    VariablePaths paths_;
    CodeStep step_;
    std::map<QString, Expression> bound_; ///< The parameters and locals of the function being written out.
    std::map<QString, QString> aliases_;  ///< What each name was last set to, if that was another name.
    QStringList arrays_;                  ///< The names that were set to a NumPy array.
    std::vector<std::size_t> followers_;  ///< The lines that were added for aliases.
    const CodeNode* standalone_ = nullptr;
    std::size_t nodes_ = 0;
    int depth_ = 0;
    int calls_ = 0;
    int written_ = 0;
    bool inLoop_ = false;
    bool isSetup_ = false;
};

} // namespace driftlab
