#pragma once

#include "core/timeline/timeline.h"

namespace driftlab {

/// Makes a file in the background. It never waits, and deleting it cancels it, leaving no file behind.
class Export : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] virtual double progress() const = 0;
    /// What a reader of the finished file should know, or empty.
    [[nodiscard]] const QString& warning() const { return warning_; }

Q_SIGNALS:
    /// With where it is.
    void finished(const QString& path);
    void failed(const QString& reason);
    void deviceChosen(const driftlab::DeviceStatus& status);

protected:
    void warn(const QString& sentence) {
        warning_ = warning_.contains(sentence) ? warning_ : (warning_ + u'\n' + sentence).trimmed();
    }

private:
    QString warning_;
};

} // namespace driftlab
