#pragma once

#include "app/look/look.h"
#include "core/base/advice.h"

#include <QTextBrowser>

namespace driftlab {

/// Sentences, changes to make with their lines side by side, and lesser notes. It is as tall as they need, up
/// to a half, a quarter or some other part of its window, and then scrolls. All of it is shown as plain text.
class AdviceLabel : public QTextBrowser {
    Q_OBJECT

public:
    explicit AdviceLabel(int partOfWindow = 4);

    void setAdvice(const QStringList& sentences, const std::vector<Advice>& advice, const QStringList& notes);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {}; }

private:
    int partOfWindow_;
};

} // namespace driftlab
