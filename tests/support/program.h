#pragma once

#include <QProcess>
#include <QTemporaryDir>

#include <functional>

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
    /// `meanwhile` is called once the program has started.
    [[nodiscard]] Outcome run(const QString& arguments,
                              const std::function<void(QProcess&)>& meanwhile = {}) const;
    /// The names in the folder, hidden ones too.
    [[nodiscard]] QStringList entries() const;

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();

    qint64 memoryCap = 0; ///< Bytes of address space; 0 is no cap.
    /// Bytes that a file may take; 0 is no cap. A write fails part of the way, as it does on a full disk.
    qint64 fileCap = 0;

private:
    QTemporaryDir folder_;
};

/// All that another program prints.
QByteArray outputOf(const QString& tool, const QStringList& arguments);

} // namespace driftlab::testing
