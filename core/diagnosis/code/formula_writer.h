#pragma once

#include "core/diagnosis/code/expansion.h"
#include "core/diagnosis/code/motion.h"
#include "core/language/syntax.h"

namespace driftlab::code {

/// Writes the terms of a motion in the rule language, with whole vectors wherever their components are alike.
class FormulaWriter {
public:
    /// Thrown for a variable's old value, when no name holds it any more.
    struct Gone {
        Term symbol;
    };

    /// Constants get their names here, so that the force and the rule agree on them.
    FormulaWriter(const Motion& motion, Terms& terms);

    /// From now on a name stands for these terms: one number, or a vector.
    void hold(const QString& name, const TermList& terms);
    [[nodiscard]] const TermList& heldBy(const QString& name) const { return held_.at(name); }
    [[nodiscard]] bool isHeld(Term term) const;
    QString freshName(const QString& wanted);

    /// These throw Gone, or InputError if the formula grows too long.
    Expression formulaOf(const TermList& terms);
    Expression part(const QString& name, std::size_t axis) const;
    /// The force as a sum in alphabetical order. Of equations, a line for each.
    QString forceText();

    /// By their names in the rule.
    [[nodiscard]] const std::map<QString, Term>& parameters() const { return parameters_; }
    [[nodiscard]] const QStringList& variables() const { return variables_; }

private:
    Expression scalar(Term term);
    Expression call(Term term);
    Expression force(Term term, bool isWhole);
    std::optional<Expression> dotProduct(Term term, const QString& ofSquare, double power);
    std::optional<Expression> alike(const TermList& terms);
    QString productText(const Polynomial::Product& product, double size, const QString& vector);
    QString sumText(const Polynomial& sum, const QString& vector = {});
    QString equationsText();

    const Motion& motion_;
    Terms& terms_;
    std::map<QString, TermList> held_;
    std::map<QString, Term> parameters_;
    QStringList variables_;
    QStringList taken_;
    bool hasWholeState_ = true; ///< Otherwise `y` is an ordinary variable of equations.
    int size_ = 0;
};

Expression nameFormula(const QString& name);

} // namespace driftlab::code
