#pragma once

#include "app/export/picture_file.h"
#include "core/devices/memory_claim.h"

#include <QProcess>
#include <QTemporaryDir>

namespace driftlab {

/// Makes pictures into an MP4 or GIF file through ffmpeg, or without ffmpeg, into a folder of numbered PNGs
/// beside where that would be. Nothing appears there until all is done. Throws OutputError.
class ClipWriter {
public:
    static constexpr int picturesPerSecond = 30;
    static constexpr qint64 maxPictures = 9000;

    ClipWriter(const QString& path, QSize size, qint64 pictures);
    ~ClipWriter();

    /// Takes the memory that a clip needs, ffmpeg's included. Throws OutputError, with the size that would
    /// fit.
    static MemoryClaim claimMemory(Format format, QSize size);
    static bool hasFfmpeg();
    /// A sentence with this platform's command.
    static QString howToGetFfmpeg();

    /// Whether the last picture is still being taken.
    [[nodiscard]] bool isBusy();
    void add(const QImage& picture);
    /// Call it until it returns where the clip is.
    std::optional<QString> finish();

private:
    [[noreturn]] void failWithFfmpeg();

    QString path_;
    QTemporaryDir work_;
    std::optional<MemoryClaim> allPictures_; ///< Room for ffmpeg to hold a whole GIF.
    std::optional<QProcess> ffmpeg_;
    int added_ = 0;
};

} // namespace driftlab
