#pragma once

#include "core/diagnosis/code/evaluator/heap.h"
#include "core/diagnosis/code/evaluator/library.h"
#include "core/diagnosis/code/evaluator/turn.h"

#include <span>

namespace driftlab::code {

/// One run of a program on symbols; see `follow`. Whatever it does not model becomes an Unknown term.
class Evaluator {
public:
    Evaluator(const Node& program, const Language& language, const Target& target, Terms& terms,
              Shapes& shapes);

    /// Nothing if it learnt a shape on the way, and so has to start again.
    std::optional<Visit> run();

private:
    using Kind = Node::Kind;
    using Trait = Language::Trait;
    using Values = std::vector<Value>;
    enum class Flow : std::uint8_t { Next, Continue, Break, Return };
    enum class Length : std::uint8_t { Short, Long, OverBodies };
    /// Thrown when the turn has been taken, or has to be tried again.
    struct Finished {};
    /// A way out of a loop or a function that is taken if a condition holds.
    struct Exit {
        Flow flow = Flow::Next;
        Term condition = nullptr;
        Heap heap;
        Value value;
        Place place;
    };
    struct Argument {
        Value value;
        QString key;
        std::optional<Location> location;
    };
    using Arguments = std::vector<Argument>;
    /// Gives a member another value until it goes out of scope.
    template <typename T>
    class Scoped {
    public:
        Scoped(T& member, T value) : member_(member), before_(std::exchange(member, std::move(value))) {}
        Scoped(const Scoped&) = delete;
        Scoped& operator=(const Scoped&) = delete;
        ~Scoped() { member_ = std::move(before_); }
        [[nodiscard]] const T& before() const { return before_; }

    private:
        T& member_;
        T before_;
    };

    // statements.cpp
    Flow execute(const Node& node);
    Flow perform(const Node& node);
    void declareGlobals(const Node& node);
    Flow choose(const Node& node);
    [[nodiscard]] bool isFlag(Term term) const;
    Term conditionOf(const Node& node);
    Flow block(std::span<const Node> statements);
    [[nodiscard]] bool movesAtOnce(std::size_t first) const;
    Flow branch(Term condition, const std::function<Flow(bool)>& side, Place place);
    void mergeExits(std::size_t first, Flow flow, Value* result = nullptr);
    void mergeHeap(Term condition, const Heap& other, Place place);
    void doubt(const Node& node, const Problem& problem);

    // declarations.cpp
    void define(const Node& node);
    void defineClass(const Node& node);
    Value blank(const QString& type, std::span<const Node> extents, const QString& name);
    Value blankArray(const QString& type, std::span<const Node> extents, const QString& name);
    Value shapedLike(Value blank, const Value& list);
    void declare(const Node& node, const std::optional<Argument>& given = std::nullopt);
    Value firstValueOf(const Node& declared, int scope);
    Value fittedTo(const Node& declared, const Value& value);
    Value allocated(const Value& allocation, const Value& element);
    [[nodiscard]] bool isBraced(const Value& value) const;

    // assignments.cpp
    Value assign(const Node& node);
    Value assignPlainly(const Node& node);
    bool assignsByMask(const Node& node);
    Value arrayToFill(const Node& node);
    bool growsArray(const Node& node);
    Value columnsFrom(const Value& column);
    bool startsColumns(const Node& target, const Value& value);
    void bind(const Node& target, const Value& value);
    void unpack(const Node& targets, const Value& value);
    void store(const Location& location, Value value, const QString& name);
    void storeInto(int object, const Value& value);
    [[nodiscard]] bool showsFraction(Term term) const;
    Value kept(Value value, Value::Storage storage, const QString& name);
    [[nodiscard]] bool isCopied(const Value& value) const;
    Term named(Term term, const QString& name, bool isPart);
    void nameNumbers(int object, const QString& name);
    void record(const QString& name, const TermList& before, const Value& after, bool isMinor = false);
    void havoc(const Location& location, Term unknown);

    // expressions.cpp
    Value evaluate(const Node& node);
    [[nodiscard]] std::optional<Location> lookUp(const QString& name) const;
    [[nodiscard]] QString libraryPath(const Node& node) const;
    [[nodiscard]] bool isOtherBody(int object) const;
    Value name(const Node& node);
    [[nodiscard]] int ownerOfMember(const Value& owner, const QString& key) const;
    Value member(const Node& node, const Value& given);
    std::optional<Value> computedMember(const Value& owner, const QString& key);
    Location field(int object, const QString& key);
    std::optional<Location> locate(const Node& node, bool isWritten);
    Value holderOf(const Node& node, bool isWritten);
    std::optional<Location> locateMember(const Node& node, bool isWritten);
    std::optional<Location> locateCall(const Node& node, bool isWritten);
    [[nodiscard]] Value valueNamed(const QString& name) const;
    [[nodiscard]] Value typeNamed(const QString& name) const;
    [[nodiscard]] Value dereferenced(const Value& value) const;
    [[nodiscard]] Object::Kind kindOf(const Value& value) const;
    Value list(const Node& node);
    Term scalar(const Value& value);
    Value unknown(const QString& reason, TermList operands = {});

    // operators.cpp
    Value unary(const Node& node);
    Value binary(const Node& node);
    std::optional<Value> overloaded(const QString& sign, const Arguments& operands);
    Value operate(const QString& sign, Value left, Value right);
    Value membership(const Value& item);
    void checkSpread(const Value& left, const Value& right) const;
    Value leftDivision(const Value& left, const Value& right);
    [[nodiscard]] bool decaysToPointer(const Value& value) const;
    Value pointerInto(int array, const Value& index);
    Term sameness(const Value& left, const Value& right);
    Value listOperation(const QString& sign, const Value& left, const Value& right);
    Value shiftedRange(const QString& sign, int object, const Value& number);
    void matchShapes(const Value& vector, Value& other, bool isSum);
    Value arithmetic(const QString& sign, const Value& left, const Value& right);
    Value convert(const Value& value, const QString& type);
    Term truthOf(const Value& value);

    // free_names.cpp
    [[nodiscard]] bool isGivenGrid(const QString& path, const Shapes::Shape& shape) const;
    Value freeValue(const QString& path, bool isUnnamed = false);
    Value opened(const Value& value, const QString& name);
    Location freeRoot(const QString& name);
    Shapes::Shape& learn(const QString& path);
    bool promote(Term term, const std::function<void(Shapes::Shape&)>& change);
    Value asVector(const Value& value);
    Value asSequence(const Value& value, int length);

    // sequences.cpp
    Value sequence(Object::Kind kind, const Values& items);
    Value filled(Object::Kind kind, const Value& length, const Value& fill);
    Value vectorOf(const TermList& components);
    Value range(const Value& start, const Value& stride, const Value& length);
    Value rangeOf(const Node& node);
    Value lengthOf(const Value& value);
    Values itemsOf(const Value& value);
    Value itemAt(const Value& sequence, const Value& index);
    Location temporary(const Value& value);
    Location element(int object, const Value& index, bool isWritten);
    Location numberedElement(int object, int number, bool isWritten);
    Location indexed(const Value& owner, std::span<const Node> indices, bool isWritten);
    Location firstIndexed(const Value& owner, const Node& node, bool isWritten);
    Value boundOfSlice(int object, const Node& node, bool isEnd);
    Value lengthOfSlice(int object, const Value& from, const Node& end);
    Location sliced(int object, std::span<const Node> indices, bool isWritten);
    void append(int object, const Value& value);
    Value joined(const Values& parts, Object::Kind kind);
    [[nodiscard]] int rankOf(const Value& value) const;
    Value eachOf(const Values& operands, const std::function<Value(const Values&)>& apply);
    Value sum(const Value& value, std::optional<int> axis, bool keepsRank);
    Value matrixProduct(const Value& left, const Value& right);

    // calls.cpp
    Arguments argumentsOf(const Node& node);
    Argument argumentOf(const Node& node, bool isOfCall);
    Value call(const Node& node);
    Value callUndefined(const Node& node, const Node& callee);
    Value calledValue(const Node& callee);
    Value callSuper(const Node& node);
    Arguments withResults(const Node& call, const Node& subroutine);
    int prototypeOf(const Value& function);
    Value callOther(const Node& node, const Value& callee, bool isLocal);
    Value callOwnMethod(const Value& owner, Value method, const Node& node, const Node& callee);
    Value callMethod(const Node& node, const Node& callee);
    std::optional<Value> callAccessor(const Node& callee, const Arguments& arguments);
    Value callValue(const Value& function, const Arguments& arguments);
    [[nodiscard]] const Node* overloadFor(const QList<const Node*>& overloads, const Arguments& arguments,
                                          bool isStrict) const;
    Value invoke(const Node& function, int scope, int self, Arguments arguments);
    void bindParameters(const Node& function, const Arguments& arguments);
    void bindParameter(const Node& parameter, const Argument& argument);
    void declareFreeParameter(Node parameter);
    Value runBody(const Node& function);
    Value instanceOf(const Value& type);
    bool initialise(const Value& type, const Value& instance, const Arguments& arguments);
    Value construct(const Value& type, const Arguments& arguments);

    // library_calls.cpp
    static bool onlySoundsKnown(const QString& path, const Arguments& arguments);
    void noteDrawing(const QString& path, const Arguments& arguments);
    Value callLibrary(const QString& path, const Arguments& arguments, bool isMethod);
    [[nodiscard]] bool methodChanges(const QString& word, const Value& object, bool isDropped) const;
    [[nodiscard]] QString entryWord(const QString& path, const Arguments& arguments, bool isMethod) const;
    [[nodiscard]] QString engineName(const QString& path, bool isMethod) const;
    std::optional<Value> callEntry(const QString& path, const Arguments& arguments, bool isMethod);
    Value invokeEntry(const Node& entry, const Arguments& arguments, bool isEngine);
    Value callForce(const QString& path, const Arguments& arguments);
    Value forceLike(const Value& shape, const QString& path, const TermList& given);
    bool setForces(const QString& path, const Arguments& arguments);
    bool setRates(const QString& path, Arguments arguments);
    [[nodiscard]] std::vector<Location> variablesInSight(bool areShared) const;
    [[nodiscard]] TermList numbersIn(const Arguments& arguments) const;
    [[nodiscard]] bool isStatement() const;
    Value madeBeforeStep(const Arguments& arguments, Term cause);
    Value callUnknown(const QString& path, const Arguments& arguments, bool isMethod);
    std::vector<Location> reachOf(const QString& path, const Arguments& arguments, bool isMethod);

    // primitives.cpp
    std::optional<Value> primitive(const QString& path, const Arguments& arguments, bool isMethod);
    std::optional<Value> buildingBlock(const QString& name, const Values& given);
    Value newVector(const QString& type, const Values& given);
    bool changesArguments(const QString& word, const Arguments& arguments, bool isMethod);
    std::optional<Value> numeric(const QString& word, const Values& given);
    Value scalarCall(const QString& name, const Values& given);
    Value extremeOf(const QString& word, const Values& given);
    std::optional<Value> creation(const QString& word, const Values& given);
    Value newContainer(Values given);
    Value newArray(const Value& items, const Value& type);
    Value newFilled(Values extents, Value fill);
    std::optional<Value> inspection(const QString& word, const Values& given, const Arguments& arguments);
    Value pairsIn(const Value& items);
    Value sumOf(const Arguments& arguments);
    Values extentsOf(const Value& array);
    Value transposed(const Value& matrix);

    // loops.cpp
    Flow tripOf(const Node& body);
    Flow repeat(const Node& node, const Length& length, const std::function<std::optional<Flow>(int)>& trip);
    void findGrids(const Node& loop, std::map<Location, int>& trips);
    [[nodiscard]] bool fillsEvenly(const Node& statement) const;
    bool iterate(const Node& loop, const std::function<void(int)>& trip);
    [[nodiscard]] bool isCrowd(const Value& list) const;
    [[nodiscard]] bool holdsBodies(const Value& list) const;
    bool picksFromCrowd(const Node& body, const QString& counter);
    Length lengthOfLoop(const Node& loop);
    bool picksBody(const Node& condition, int trip);
    int scopeOfLoop();
    Flow loop(const Node& node);
    void bindItem(const Node& target, const Value& items, const Value& index);
    Flow eachLoop(const Node& node);
    Value comprehension(const Node& node);
    void meet(const Node& loop, const std::function<void()>& trip);

    // turn.cpp
    class TurnTaker;
    void noteArrayUse(const Node& node);
    Value turnNumber();
    Location elementAtFreeIndex(int object, Term index, bool isWritten);
    Location moment(int object, const Value& index, bool isWritten);
    [[noreturn]] void takeTurn(const std::function<Value()>& body, const Node* function);

    int holderOfMethod(const Node& function);
    void callFromOutside(const Node& function);

    Value whole(double number) { return numberValue(terms_.number(number), true); }
    [[nodiscard]] Problem problem(const QString& reason) const { return {place_, reason}; }

    const Node& program_;
    const Language& language_;
    const Target& target_;
    Terms& terms_;
    Shapes& shapes_;
    const Library& library_ = library();
    bool hasLearnt_ = false;
    bool hasPureMethods_ =
        false; ///< The text stores what `add` and its kin return, as if they changed nothing.

    bool usesArguments_ = false;   ///< JavaScript's name for all that a function was given.
    QHash<QString, int> timesSet_; ///< How many statements of the text set each name.
    QHash<QString, int>
        timesFilled_;        ///< How many set an element of each array, at an index that is no plain number.
    QSet<QString> reals_;    ///< The names that are declared to hold fractions, or vectors of them.
    QSet<QString> columned_; ///< The matrices of MATLAB that get a column in each step.
    QSet<QString> staged_;   ///< What is given a value a part of a step on, and so is no array.
    QSet<QString> spaced_;   ///< The arrays from two of whose elements the step is worked out.
    std::map<QString, bool> grown_; ///< The arrays that grow an item at a time, and whether that is a row.

    Heap heap_;
    int calledObject_ = -1; ///< The one whose method is called from outside.
    int scope_ = 0;
    Place place_;                     ///< Of what is being evaluated, in the user's text.
    const Node* statement_ = nullptr; ///< The simple statement that is running.
    int statements_ = 0;
    int evaluated_ = 0;
    int calls_ = 0;
    int turnCalls_ = 0; ///< Those that were open when the step began.
    bool isInLibrary_ = false;
    bool isInVectorMethod_ =
        false;             ///< What such a method of the text does is put down to the line that calls it.
    int libraryFrame_ = 0; ///< Scopes from this one on belong to the library's formula.
    bool assignsLocally_ = false;
    bool isInBranch_ = false;
    bool isOnInput_ = false;
    bool hasThrown_ = false;
    bool isAsking_ = false; ///< This is the condition of an `if`, whose calls are taken to change nothing.
    int innerLoops_ = 0;    ///< How many loops within the step are open.
    std::vector<const Node*> running_; ///< The functions that have been called and have not returned.
    bool isResultDropped_ = false;     ///< The method being called is a statement by itself.
    Term path_ = nullptr;              ///< Holds on the way from the start of this call to here.
    TermList conditions_;              ///< Those of the open branches, since the step began.
    std::vector<Exit> exits_;
    Value returned_;
    std::optional<Value> indexed_; ///< The length that MATLAB's `end` stands for.
    TermList mask_;                ///< That of the assignment which is running, and which picks its elements.
    std::optional<Value> frameTime_;
    std::vector<Location> writes_;
    std::vector<Location> lateFields_; ///< Those that were read from an object which did not have them.
    std::map<const Node*, Value> definitions_;

    std::map<QString, const Node*> aliases_;

    Visit visit_;
    TurnTaker* turn_ = nullptr; ///< Null before the step.
    Turn pass_;                 ///< What the turn has done so far.
};

} // namespace driftlab::code
