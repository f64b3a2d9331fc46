#include "app/editing/document.h"

#include "core/base/text_file.h"
#include "core/io/examples.h"
#include "core/io/scene_reader.h"
#include "core/io/scene_writer.h"

#include <QFileInfo>

namespace driftlab {

class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, const QString& description, ExperimentPtr after)
        : QUndoCommand(description), document_(document), gesture_(document.gesture_),
          before_(document.experiment_), after_(std::move(after)) {}

    void undo() override { document_.show(before_); }
    void redo() override { document_.show(after_); }
    [[nodiscard]] int id() const override { return gesture_; }

    bool mergeWith(const QUndoCommand* later) override {
        after_ = static_cast<const Edit*>(later)->after_;
        setObsolete(after_->scene() == before_->scene());
        return true;
    }

private:
    Document& document_;
    int gesture_;
    ExperimentPtr before_;
    ExperimentPtr after_;
};

Document::Document(const QString& path) {
    undoStack_.setUndoLimit(1000);
    connect(&undoStack_, &QUndoStack::cleanChanged, this, &Document::titleChanged);
    path.isEmpty() ? openExample(examples().front().path) : open(path);
}

void Document::open(const QString& path) {
    replace(loadScene(path), path, QFileInfo(path).fileName());
}

void Document::openExample(const QString& path) {
    Scene scene = loadScene(path)->scene();
    // The example's own words would be untrue of whatever the user goes on to make of it and save.
    const QString title = std::exchange(scene.title, {});
    scene.heading.clear();
    replace(compile(scene), {}, title);
}

void Document::save(const QString& path) {
    writeFile(path, writeScene(scene()).toUtf8());
    path_ = path;
    name_ = QFileInfo(path).fileName();
    undoStack_.setClean();
    Q_EMIT titleChanged();
}

bool Document::edit(const QString& description, const Change& change) {
    try {
        Scene edited = scene();
        change(edited);
        if (edited != scene()) {
            undoStack_.push(new Edit(*this, description, compile(std::move(edited))));
        }
        return true;
    } catch (const InputError& error) {
        Q_EMIT refused(error.message());
        return false;
    }
}

void Document::replace(ExperimentPtr experiment, const QString& path, const QString& name) {
    path_ = path;
    name_ = name;
    undoStack_.clear();
    show(std::move(experiment));
    Q_EMIT opened();
    Q_EMIT titleChanged();
}

void Document::show(ExperimentPtr experiment) {
    experiment_ = std::move(experiment);
    Q_EMIT changed();
}

} // namespace driftlab
