#include "app/dialogs/thumbnails.h"

#include "core/io/scene_reader.h"
#include "core/lesson/lesson.h"
#include "core/timeline/block.h"

namespace driftlab {
namespace {

/// A lesson's cover, or a scene some seconds into its playback, with all the panes in one picture.
Bookmark coverOf(const QString& path) {
    constexpr double seconds = 6.3;
    constexpr qint64 particles = 12'000;
    const TextFile file = readTextFile(path);
    Bookmark cover;
    if (isLesson(file)) {
        const Lesson lesson = readLesson(file.text, path);
        cover = lesson.beats.at(lesson.cover).bookmark;
    } else {
        cover.experiment = readScene(file.text, path);
        const Scene& scene = cover.experiment->scene();
        // A cloth or a galaxy would keep the rest of the gallery waiting.
        const qint64 affordable = std::max<qint64>(40, affordableFrames(*cover.experiment));
        cover.cursor = {std::min({static_cast<qint64>(seconds * scene.framesPerSecond), affordable,
                                  scene.restartEvery > 0 ? scene.restartEvery / 2 : maxFrames})};
    }
    if (Scene scene = cover.experiment->scene(); scene.swarm) {
        scene.swarm->count = particles;
        cover.experiment = compile(scene);
    }
    if (cover.views.enlarged.kind != Part::Kind::Chart) {
        cover.views.shelf = Shelf::None;
        cover.views.enlarged = {cover.views.hasScenery() ? Part::Kind::Picture : Part::Kind::Pane};
    }
    return cover;
}

} // namespace

void Thumbnails::order(const QStringList& paths) {
    waiting_ = paths;
    if (!job_) {
        startNext();
    }
}

void Thumbnails::startNext() {
    job_.reset();
    waiting_.removeIf([this](const QString& path) { return images_.contains(path); });
    if (waiting_.isEmpty()) {
        return;
    }
    const QString path = waiting_.takeFirst();
    job_ = std::make_unique<ExportJob>(
        devices_, ExportRequest{.bookmark = coverOf(path), .backend = Backend::Cpu, .size = {size}});
    connect(job_.get(), &ExportJob::finished, this, [this, path] {
        images_[path] = job_->image();
        Q_EMIT arrived();
    });
    // Later, since the job is still in the midst of saying so. One that fails leaves its place blank.
    connect(job_.get(), &ExportJob::finished, this, &Thumbnails::startNext, Qt::QueuedConnection);
    connect(job_.get(), &ExportJob::failed, this, &Thumbnails::startNext, Qt::QueuedConnection);
}

} // namespace driftlab
