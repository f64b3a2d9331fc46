#include "core/base/output_file.h"

#include "core/base/errors.h"
#include "core/base/words.h"

#include <QFileInfo>
#include <QSaveFile>

#include <cstdio>

namespace driftlab {

OutputFile::OutputFile(QString path) : path_(std::move(path)) {
    // With a buffer, Qt 6.4 loses the cause of a failed write, and may commit half a file.
    constexpr auto mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    bool isOpen = false;
    if (path_.isEmpty()) {
        auto standard = std::make_unique<QFile>();
        isOpen = standard->open(fileno(stdout), mode);
        file_ = std::move(standard);
    } else {
        if (const QFileInfo target(path_); target.exists() && !target.isFile()) {
            file_ = std::make_unique<QFile>(path_);
        } else {
            file_ = std::make_unique<QSaveFile>(path_);
        }
        isOpen = file_->open(mode);
    }
    if (!isOpen) {
        fail();
    }
}

// A write that fills the disk only comes up short. It is the next one that gives the cause.
void OutputFile::write(QByteArrayView bytes) {
    while (!bytes.isEmpty()) {
        const qint64 written = file_->write(bytes.data(), bytes.size());
        if (written <= 0) {
            fail();
        }
        bytes = bytes.sliced(written);
    }
}

void OutputFile::commit() {
    if (auto* replacement = qobject_cast<QSaveFile*>(file_.get());
        replacement != nullptr && !replacement->commit()) {
        fail();
    }
}

void OutputFile::fail() const {
    failToWrite(path_.isEmpty() ? Tr::tr("standard output") : path_, file_->errorString());
}

void writeFile(const QString& path, QByteArrayView bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

void failToWrite(const QString& path, const QString& cause) {
    throw OutputError(Tr::tr("%1: cannot be written: %2").arg(path, cause));
}

} // namespace driftlab
