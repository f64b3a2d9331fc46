#pragma once

#include "core/language/syntax.h"

#include <QPlainTextEdit>

namespace driftlab {

/// A text box for the rule language, with highlighting and an underline for a mistake.
class CodeEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeEdit(const QString& name);

    /// In place of any earlier underlines.
    void underline(const std::vector<SourceSpan>& spans);
    /// Lists the functions that begin as the word before the caret does, or if none does, all of them.
    [[nodiscard]] QString functionHint(bool isOfRule) const;

    /// Is offered what is pasted, and returns whether it has dealt with that.
    std::function<bool(const QString&)> takePaste;

Q_SIGNALS:
    void escaped();
    void left(); ///< The keyboard went elsewhere in the window.

protected:
    bool event(QEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
};

} // namespace driftlab
