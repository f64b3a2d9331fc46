#pragma once

#include "app/editing/document.h"
#include "app/editing/formula_box.h"
#include <QElapsedTimer>

namespace driftlab {

/// The formulas of a typed system, as its model lists them. Every text that
/// compiles goes into the scene at once, and a new name becomes a parameter.
class ForceEditor : public QWidget {
    Q_OBJECT

public:
    explicit ForceEditor(Document& document);

Q_SIGNALS:
    void statusShown(QWidget* status);

private:
    struct Row {
        QLabel* label = nullptr;
        FormulaBox* box = nullptr;
    };

    void showFormulas();
    void takeBackUnfinished();
    void apply(const QString& typedKey);
    /// It is made if there is none yet.
    Row& rowOf(const QString& key);

    Document& document_;
    std::map<QString, Row> rows_;  ///< By key, for every formula that has been shown.
    std::vector<FormulaKey> keys_; ///< Those on show.
    Formulas shown_;               ///< The scene's formulas when the boxes last agreed with it.
    /// The scene before the present typing. Each key edits that, so a name or dimension that comes and goes
    /// loses nothing.
    std::optional<Scene> before_;
    Scene settled_; ///< What Esc goes back to from a formula that is wrong.
    QElapsedTimer sinceTyped_;
    bool isUnfinished_ = false;
    int gesture_ = 0;
    bool isDerivedTyped_ = false; ///< The user has typed the formula that would otherwise be derived.
    bool isApplying_ = false;
};

} // namespace driftlab
