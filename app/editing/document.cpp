#include "app/editing/document.h"

#include "core/base/output_file.h"
#include "core/base/words.h"
#include "core/io/examples.h"
#include "core/io/scene_reader.h"
#include "core/io/scene_writer.h"

#include <QFileInfo>

namespace driftlab {

class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, const QString& description, ExperimentPtr after)
        : QUndoCommand(description), document_(document), gesture_(document.gesture_),
          language_(document.language_), before_(document.experiment_), after_(std::move(after)) {}

    void undo() override { show(before_); }
    void redo() override { show(after_); }
    [[nodiscard]] int id() const override { return gesture_; }
    [[nodiscard]] const Scene& before() const { return before_->scene(); }

    bool mergeWith(const QUndoCommand* later) override {
        after_ = static_cast<const Edit*>(later)->after_;
        setObsolete(after_->scene() == before_->scene());
        return true;
    }

private:
    void show(const ExperimentPtr& experiment) {
        document_.show(language_ == document_.language_ ? experiment : compile(experiment->scene()));
    }

    Document& document_;
    int gesture_;
    int language_;
    ExperimentPtr before_;
    ExperimentPtr after_;
};

Document::Document() : file_([this](const QString& text) { reload(text); }) {
    undoStack_.setUndoLimit(1000);

    openExample(examples().front().path);
}

void Document::open(ExperimentPtr experiment, const QString& path, const QString& text) {
    file_.follow(path, text);
    replace(std::move(experiment), QFileInfo(path).fileName());
}

void Document::openExample(const QString& path, int crowding) {
    Scene scene = loadScene(path)->scene();
    formOf(scene.system).crowd(scene.system, crowding);
    // The example's own words would be untrue of whatever the user goes on to make of it and save.
    const QString title = std::exchange(scene.title, {});
    scene.heading.clear();
    scene.about.clear();
    openUnsaved(compile(scene), translated(title));
}

void Document::openUnsaved(ExperimentPtr experiment, const QString& name, bool isModified) {
    file_.follow({});
    replace(std::move(experiment), name);
    if (isModified) {
        restore({experiment_, nullptr});
    }
}

void Document::adopt(const ExperimentPtr& experiment, const QString& description) {
    takeStored(experiment->scene(), description);
    // The file of the scene that was there must not be saved over with this one.
    file_.follow({});
}

void Document::reload(const QString& text) {
    if (isModified()) {
        throw InputError(
            Tr::tr("%1 has changed, but is not reloaded, since edits made here are unsaved.").arg(path()));
    }
    takeStored(readScene(text, path())->scene(), Tr::tr("Reload the file"));
}

void Document::takeStored(const Scene& stored, const QString& description) {
    endGesture();
    edit(description, [&](Scene& scene) { scene = stored; });
    restore({experiment_, experiment_});
}

void Document::restore(const State& state) {
    stored_ = state.stored;
    if (state.shown->scene() != scene()) {
        endGesture();
        show(compile(state.shown->scene()));
    }
    Q_EMIT titleChanged();
}

QString Document::name() const {
    const SystemSetup& system = scene().system;
    const bool isSame =
        system.kind == named_.kind && system.formulas["acceleration"] == named_.formulas["acceleration"];
    return isSame || !path().isEmpty() ? name_ : translated(experiment_->system().name);
}

void Document::retranslate() {
    ++language_;
    show(compile(scene()));
}

void Document::save(const QString& path) {
    // Every save starts from the file as it was read, so that undoing a removal brings its comments back.
    if (file_.text() != savedText_) {
        readText_ = file_.text();
        read_ = stored_;
    }
    const QString text = rewriteScene(readText_, scene(), read_ ? &read_->scene() : nullptr);
    writeFile(path, text.toUtf8());
    savedText_ = text;
    file_.follow(path, text);
    name_ = QFileInfo(path).fileName();
    stored_ = experiment_;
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

const Scene* Document::earlier(const std::function<bool(const Scene&)>& fits) const {
    for (int i = undoStack_.index() - 1; i >= 0; --i) {
        if (const auto* edit = dynamic_cast<const Edit*>(undoStack_.command(i));
            edit != nullptr && fits(edit->before())) {
            return &edit->before();
        }
    }
    return nullptr;
}

void Document::replace(ExperimentPtr experiment, const QString& name) {
    name_ = name;
    named_ = experiment->scene().system;
    namedIdentity_ = experiment->scene().identity;
    stored_ = experiment;
    savedText_.reset();
    undoStack_.clear();
    show(std::move(experiment));
    Q_EMIT opened();
    Q_EMIT titleChanged();
}

void Document::show(ExperimentPtr experiment) {
    experiment_ = std::move(experiment);
    Q_EMIT changed();
    Q_EMIT titleChanged();
}

} // namespace driftlab
