#pragma once

#include "core/rule/syntax.h"

#include <QPlainTextEdit>

namespace driftlab {

/// A text box for the rule language, with highlighting and an underline for a mistake.
class CodeEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeEdit(const QString& name);

    /// Nothing takes the underline away.
    void underline(std::optional<SourceSpan> span);
    /// Lists the functions that begin as the word before the caret does, or if none does, all of them.
    [[nodiscard]] QString functionHint(bool isOfRule) const;

Q_SIGNALS:
    void escaped();
    void left(); ///< The keyboard went elsewhere in the window.

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
};

} // namespace driftlab
