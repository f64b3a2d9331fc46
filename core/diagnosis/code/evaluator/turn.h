#pragma once

#include "core/diagnosis/code/evaluator/term.h"

#include <map>
#include <set>

namespace driftlab::code {

/// What one turn of a loop, or one call of a function, hands to the next, as formulas.
struct Turn {
    /// A number that the turn may change.
    struct Variable {
        QString name; ///< As the code would write it, such as `ball.pos.x` or `r[0]`.
        Term symbol = nullptr;
        Term next = nullptr;
        Term start = nullptr;
    };
    /// A number or a vector that a statement stored.
    struct Assignment {
        Place place;
        QString name;
        TermList before; ///< Empty if nothing of that shape was there.
        TermList after;
        int statement = 0;      ///< Those with the same one took effect together.
        bool isMinor = false;   ///< It is in a branch, or gives a parameter its value.
        bool isOnInput = false; ///< That branch is taken on a key or a touch of the ground.
        TermList conditions;    ///< Those of the branches that it is in, in the code's own symbols.
    };

    struct Write {
        int line = 0;
        bool adds = false;   ///< To what was there.
        bool clears = false; ///< Some line sets it anew, or scales it.
        int launch = 0;      ///< The first line that sets it to something that may not be 0.
    };

    std::vector<Variable> variables;
    std::vector<Assignment> assignments;
    TermList results;                    ///< What a function returns.
    QSet<Term> drawn;                    ///< What is given to a call that draws something at a place.
    std::vector<const Node*> statements; ///< The simple ones that ran, each once.
    std::set<const Node*> parts;         ///< The loops and functions that ran within it.
    std::vector<Problem> problems;       ///< What makes all of it doubtful.
    std::vector<Problem>
        unknownCalls;               ///< Statements that are given a variable, and may move something with it.
    QSet<QString> unknownFunctions; ///< Those that are given something of the motion.
    std::map<int, std::size_t> chances;    ///< The number of each random constant, by where it is drawn.
    std::map<QString, Write> setElsewhere; ///< Fields that a function sets which did not run.
    QSet<Term> replaced; ///< The numbers of the objects that it puts others in the place of.
    std::map<QString, Write>
        setWhenFlagged;           ///< Those that a branch sets which a flag keeps from running at first.
    std::set<int> droppedResults; ///< The lines that limit a value, and store the result nowhere.
    int readsBeforeFirst =
        0;                  ///< The line at which the first trip reads the last element of a list of Python.
    std::set<int> contacts; ///< The lines of the branches that were left out.
    Term condition = nullptr;    ///< Of a loop that has one.
    bool isIterated = false;     ///< A loop within it was taken to converge.
    bool hasLongLoop = false;    ///< One within it was not followed to its end.
    bool hasFewerBodies = false; ///< Two bodies stood for many.

    [[nodiscard]] TermList nexts() const;
    /// Whether it puts a picture on the screen.
    [[nodiscard]] bool showsFrame() const;
    void substitute(Substitution& substitution);
    /// Where a function that did not run sets a variable such as `ball.acc.x`; 0 if none does.
    [[nodiscard]] Write writeElsewhere(const QString& name) const;
    [[nodiscard]] int lineElsewhere(const QString& name) const { return writeElsewhere(name).line; }
};

/// Which part of a program is taken as its step.
struct Target {
    const Node* step = nullptr;  ///< A loop, a function or the whole text; null to only look round.
    const Node* entry = nullptr; ///< A function that has to be called to get there, or null.
    std::size_t preamble = 0;    ///< Of the whole text, the statements that come before the step.
};

/// What has been learnt about the names that a text uses and does not define.
struct Shapes {
    struct Shape {
        bool isVector = false;
        bool hasFourth = false;
        int length = 0; ///< If it is indexed.
        QStringList fields;
    };
    std::map<QString, Shape> compound; ///< Any other is a number.
    QStringList roots;
    QSet<QString>
        forces; ///< Functions that are not given, and are taken for the force whatever they are called.
    std::set<int> filledLater; ///< The origins of lists that the step goes through and the text leaves empty.
    int dimension = 2;
    /// Events may have changed the start: a flag that other lines set is not known, and an empty list has
    /// bodies.
    bool isOpen = false;
    bool iterates = false; ///< A loop that may solve an implicit step is taken to converge in a few trips.
    bool skipsContacts = false; ///< A branch that puts a body somewhere else is left out.
};

/// What a program did on its way to the target.
struct Visit {
    std::optional<Turn> turn; ///< Nothing if it was never reached.
    std::vector<const Node*> loops;
    std::vector<const Node*> functions; ///< Those that were defined.
    std::set<const Node*> called;
};

/// Follows a program on symbols, with its language's meaning. Throws InputError if that takes too long.
Visit follow(const Node& program, const Language& language, const Target& target, Terms& terms,
             Shapes& shapes);

} // namespace driftlab::code
