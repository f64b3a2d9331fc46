#pragma once

#include <QFileDevice>

#include <memory>

namespace driftlab {

/// Where a result goes. A regular file is replaced by `commit`, whole, and otherwise stays as it was. A
/// device or a pipe is written in place. Every function throws an OutputError that names the file and the
/// cause.
class OutputFile {
public:
    /// An empty path stands for standard output.
    explicit OutputFile(QString path);

    void write(QByteArrayView bytes);
    void commit();

private:
    [[noreturn]] void fail() const;

    QString path_;
    std::unique_ptr<QFileDevice> file_;
};

/// Replaces the file whole or, throwing OutputError, not at all.
void writeFile(const QString& path, QByteArrayView bytes);

[[noreturn]] void failToWrite(const QString& path, const QString& cause);

} // namespace driftlab
