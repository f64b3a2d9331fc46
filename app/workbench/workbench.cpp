#include "app/workbench/workbench.h"

#include "app/export/picture_file.h"
#include "core/base/text_file.h"
#include "core/diagnosis/homework/submissions.h"
#include "core/io/scene_reader.h"

#include <QFileInfo>

namespace driftlab {

Workbench::Workbench(DeviceSource& source, BackendChoice backend, const QString& path)
    : devices(source), timeline(source, backend, document.experiment()), plots(timeline), player(timeline),
      explainer(timeline), lesson(document, timeline, plots, player, explainer),
      lessonHistory(document, lesson) {
    QObject::connect(&document, &Document::changed, &timeline,
                     [this] { timeline.setExperiment(document.experiment()); });
    QObject::connect(&document, &Document::opened, &timeline, [this] {
        timeline.reset();
        plots.resetZoom();
        if (!lesson.isOpen()) {
            plots.setOpening({});
        }
        explainer.set(&Views::camera, {});
        explainer.set(&Views::marks, {});
        explainer.setEnlarged({});
        explainer.setShelf(explainer.views().shelf == Shelf::None ? Shelf::Charts : explainer.views().shelf);
    });
    QObject::connect(&explainer, &Explainer::sceneFound, &document, [this](const ExperimentPtr& experiment) {
        document.adopt(experiment, Tr::tr("Open the table's scene"));
        plots.setOpening(experiment->scene().frames);
        plots.resetZoom();
        explainer.set(&Views::camera, {});
    });
    QObject::connect(&explainer, &Explainer::wentToRow, &player, [this] { player.setPlaying(false); });
    if (!path.isEmpty()) {
        firstWarning = prepareToOpen(path)();
    }
}

void Workbench::checkTable(const QString& path) {
    using Against = ComparisonAnalysis::Against;
    const bool isChosen = document.isModified() || !document.path().isEmpty() || lesson.isOpen();
    explainer.checkTable({path, isChosen ? Against::Scene : Against::SceneIfItAgrees});
}

std::function<QString()> Workbench::prepareToOpen(const QString& path) {
    if (isNamedAsTable(path)) {
        return [this, path] {
            checkTable(path);
            return QString();
        };
    }
    if (path.endsWith(".png", Qt::CaseInsensitive)) {
        return [this, bookmark = bookmarkIn(path), name = QFileInfo(path).fileName()] {
            player.setPlaying(false);
            document.openUnsaved(bookmark.experiment, name);
            timeline.seek(bookmark.cursor);
            explainer.setViews(bookmark.views);
            return QString();
        };
    }
    const TextFile file = readTextFile(path);
    if (isLesson(file)) {
        return [this, read = file.parsedBy(readDraft), file] {
            lesson.open(read, file.path);
            return (firstMistakeIn(read) + u'\n' + file.warning).trimmed();
        };
    }
    const auto sceneOf = qOverload<const QString&, const QString&>(readScene);
    return [this, experiment = file.parsedBy(sceneOf), file] {
        document.open(experiment, file.path, file.text);
        return file.warning;
    };
}

} // namespace driftlab
