#include "app/export/clip_writer.h"

#include "core/base/output_file.h"
#include "core/base/words.h"

#include <QFileInfo>
#include <QStandardPaths>

#include <filesystem>

namespace driftlab {
namespace {

/// Empty if there is none. A program that is started from a desktop has a shorter PATH than a terminal.
QString ffmpegPath() {
    if (const QString named = qEnvironmentVariable("DRIFTLAB_FFMPEG"); !named.isEmpty()) {
        return QStandardPaths::findExecutable(named);
    }
    const QString onPath = QStandardPaths::findExecutable("ffmpeg");
    const QStringList usualFolders{
        QCoreApplication::applicationDirPath(), "/opt/homebrew/bin", "/usr/local/bin",
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Microsoft/WinGet/Links"};
    return onPath.isEmpty() ? QStandardPaths::findExecutable("ffmpeg", usualFolders) : onPath;
}

DeviceInfo host() {
    return {.memory = hostMemory()};
}

QStringList encoding(Format format, bool hasOnePalette) {
    if (format == Format::Mp4) {
        // Players want even sides and this pixel format. Untagged, ffmpeg encodes BT.601 and they assume
        // BT.709. Version 7 takes the tags only from the pictures, which setparams marks.
        return QProcess::splitCommand(
            u"-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd,"
            "setparams=color_primaries=bt709:color_trc=iec61966-2-1 "
            "-threads 4 -pix_fmt yuv420p -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 "
            "-color_range tv -f mp4");
    }

    return {"-vf",
            hasOnePalette
                ? "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none"
                : "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=dither=none:new=1",
            "-f", "gif"};
}

} // namespace

// The bytes for each pixel are those that ffmpeg 5.1 was seen to take, with the encoder on four threads.
MemoryClaim ClipWriter::claimMemory(Format format, QSize size) {
    constexpr qint64 fixedBytes = 200'000'000;
    const qint64 encoderBytes = format == Format::Mp4 ? 230 : 65;
    const qint64 pixelBytes = 12 + (hasFfmpeg() ? encoderBytes : 0);
    const qint64 pixels = qint64{size.width()} * size.height();
    if (std::optional<MemoryClaim> claim = MemoryClaim::take(host(), fixedBytes + pixels * pixelBytes)) {
        return *claim;
    }
    const auto spare = static_cast<double>(std::max<qint64>(MemoryClaim::freeBytes(host()) - fixedBytes, 0));
    const double scale = std::sqrt(spare / static_cast<double>(pixels * pixelBytes));
    const QSize fits(static_cast<int>(size.width() * scale), static_cast<int>(size.height() * scale));
    const auto text = [](QSize shown) {
        return QStringLiteral("%1x%2").arg(shown.width()).arg(shown.height());
    };
    throw OutputError(std::min(fits.width(), fits.height()) < leastSide
                          ? Tr::tr("there is not enough memory")
                          : Tr::tr("there is not enough memory for a clip of %1; the largest that fits is %2")
                                .arg(text(size), text(fits)));
}

bool ClipWriter::hasFfmpeg() {
    return !ffmpegPath().isEmpty();
}

QString ClipWriter::howToGetFfmpeg() {
#ifdef Q_OS_WIN
    constexpr const char* command = "winget install Gyan.FFmpeg";
#elif defined(Q_OS_MACOS)
    constexpr const char* command = "brew install ffmpeg";
#else
    constexpr const char* command = "sudo apt install ffmpeg";
#endif
    return Tr::tr("To get ffmpeg, run `%1` in a terminal.").arg(command);
}

// The work is beside the target, so that it can be renamed into place.
ClipWriter::ClipWriter(const QString& path, QSize size, qint64 pictures)
    : path_(path), work_(QFileInfo(path).absolutePath() + "/.driftlab-XXXXXX") {
    if (!work_.isValid() || !QDir(work_.path()).mkdir("frames")) {
        failToWrite(path, work_.errorString());
    }
    if (!hasFfmpeg()) {
        return;
    }
    // No name that a user typed reaches ffmpeg, which would read options and protocols into it.
    ffmpeg_.emplace().setWorkingDirectory(work_.path());
    // Without -xerror, ffmpeg 5 exits with 0 after it has failed to write the end of the file.
    const QStringList input{"-xerror",
                            "-loglevel",
                            "error",
                            "-f",
                            "rawvideo",
                            "-pixel_format",
                            QSysInfo::ByteOrder == QSysInfo::LittleEndian ? "bgr0" : "0rgb",
                            "-video_size",
                            QStringLiteral("%1x%2").arg(size.width()).arg(size.height()),
                            "-framerate",
                            QString::number(picturesPerSecond),
                            "-i",
                            "pipe:0"};
    // One palette for the whole clip makes a far smaller file, but ffmpeg holds every picture until it has
    // it.
    if (const qint64 pixels = pictures * size.width() * size.height();
        formatOf(path) == Format::Gif && pixels < 200'000'000) {
        allPictures_ = MemoryClaim::take(host(), 5 * pixels);
    }
    ffmpeg_->start(ffmpegPath(), input + encoding(formatOf(path), allPictures_.has_value()) << "clip");
    if (!ffmpeg_->waitForStarted()) {
        failWithFfmpeg();
    }
}

ClipWriter::~ClipWriter() {
    if (ffmpeg_) {
        ffmpeg_->kill();
        ffmpeg_->waitForFinished();
    }
}

void ClipWriter::failWithFfmpeg() {
    // The first complaint is the cause, and the others follow from it.
    const QString said = QString::fromUtf8(ffmpeg_->readAllStandardError()).trimmed().section(u'\n', 0, 0);
    failToWrite(path_, Tr::tr("ffmpeg failed: %1").arg(said.isEmpty() ? ffmpeg_->errorString() : said));
}

bool ClipWriter::isBusy() {
    if (ffmpeg_ && ffmpeg_->state() == QProcess::NotRunning) {
        failWithFfmpeg();
    }
    return ffmpeg_ && ffmpeg_->bytesToWrite() > 0;
}

void ClipWriter::add(const QImage& picture) {
    if (ffmpeg_) {
        ffmpeg_->write(reinterpret_cast<const char*>(picture.constBits()), picture.sizeInBytes());
    } else {
        writeFile(work_.filePath(QStringLiteral("frames/%1.png").arg(++added_, 4, 10, QChar(u'0'))),
                  pngOf(picture));
    }
}

std::optional<QString> ClipWriter::finish() {
    QString target = path_;
    if (ffmpeg_) {
        ffmpeg_->closeWriteChannel();
        if (ffmpeg_->state() != QProcess::NotRunning) {
            return std::nullopt;
        }
        if (ffmpeg_->exitStatus() != QProcess::NormalExit || ffmpeg_->exitCode() != 0) {
            failWithFfmpeg();
        }
    }
    for (int number = 1; !ffmpeg_ && (number == 1 || QFileInfo::exists(target)); ++number) {
        target = path_.chopped(4) + "-frames" + (number > 1 ? u'-' + QString::number(number) : QString());
    }
    std::error_code error;
    std::filesystem::rename(work_.filePath(ffmpeg_ ? "clip" : "frames").toStdU16String(),
                            target.toStdU16String(), error);
    if (error) {
        failToWrite(target, QString::fromLocal8Bit(error.message()));
    }
    return target;
}

} // namespace driftlab
