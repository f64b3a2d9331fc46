#include "core/base/text_file.h"

#include "core/base/errors.h"
#include "core/base/words.h"

#include <QDir>
#include <QFile>
#include <QStringDecoder>

namespace driftlab {
namespace {

QStringConverter::Encoding guessEncoding(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return *marked;
    }
    // Text that starts with an ASCII letter has a zero byte there only in UTF-16.
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
        return bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    return QStringConverter::Utf8;
}

} // namespace

QString decodeText(const QByteArray& bytes) {
    const QStringConverter::Encoding encoding = guessEncoding(bytes);
    QStringDecoder decoder(encoding);
    QString text = decoder(bytes);
    if (decoder.hasError() && encoding == QStringConverter::Utf8) {
        text = QString::fromLatin1(bytes);
    }
    return text.replace("\r\n", "\n").replace(u'\r', u'\n');
}

QString readTextFile(const QString& path, int limitMiB) {
    const auto failure = [&](const QString& reason) {
        return InputError(Tr::tr("%1: cannot be read: %2").arg(path, reason));
    };
    if (QFileInfo(path).isDir()) {
        throw failure(Tr::tr("it is a folder"));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw failure(file.errorString());
    }
    const qint64 limit = qint64{limitMiB} << 20;
    // A pipe has no size to check beforehand.
    QByteArray bytes;
    for (QByteArray part = file.read(1 << 16); !part.isEmpty() && bytes.size() <= limit;
         part = file.read(1 << 16)) {
        bytes += part;
    }
    if (file.error() != QFile::NoError) {
        throw failure(file.errorString());
    }
    if (bytes.size() > limit) {
        throw InputError(
            Tr::tr("%1: the file is larger than the limit of %2 MiB").arg(path, QString::number(limitMiB)));
    }
    return decodeText(bytes);
}

QStringList filesIn(const QString& folder, const QString& pattern) {
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList({pattern}, QDir::Files, QDir::Name)) {
        paths << file.filePath();
    }
    return paths;
}

} // namespace driftlab
