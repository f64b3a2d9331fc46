#pragma once

#include <QProcessEnvironment>
#include <QTemporaryDir>

namespace driftlab::testing {

/// The built program, which DRIFTLAB_PROGRAM names, run in a folder of its own.
class Executable {
public:
    struct Outcome {
        int status = -1;
        QString out;
        QString errors;

        [[nodiscard]] QStringList lines() const { return out.split('\n', Qt::SkipEmptyParts); }
    };

    void write(const QString& name, const QString& text) const;
    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }
    [[nodiscard]] Outcome run(const QString& arguments) const;

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();

    qint64 memoryCap = 0; ///< Bytes of address space; 0 is no cap.

private:
    QTemporaryDir folder_;
};

} // namespace driftlab::testing
