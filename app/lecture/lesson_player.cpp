#include "app/lecture/lesson_player.h"

#include "core/analysis/chart_kind.h"
#include "core/base/output_file.h"
#include "core/base/text_file.h"
#include "core/base/words.h"
#include "core/io/examples.h"

#include <QScopedValueRollback>

namespace driftlab {
LessonPlayer::LessonPlayer(Document& document, Timeline& timeline, ChartData& plots, Player& player,
                           Explainer& explainer)
    : document_(document), timeline_(timeline), plots_(plots), player_(player), explainer_(explainer),
      analysis_(timeline), whatIf_(timeline), file_([this](const QString& text) { reload(text); }) {
    connect(&timeline, &Timeline::changed, this, &LessonPlayer::review, Qt::QueuedConnection);
    connect(&explainer, &Explainer::changed, this, &LessonPlayer::review, Qt::QueuedConnection);
    connect(&analysis_, &Analysis::changed, this, &LessonPlayer::review, Qt::QueuedConnection);
    connect(&analysis_, &Analysis::changed, this, &LessonPlayer::changed);
    connect(&timeline, &Timeline::analysed, this, &LessonPlayer::measureWhatIf, Qt::QueuedConnection);
    connect(&whatIf_, &Analysis::changed, this, &LessonPlayer::changed);
    connect(&document, &Document::opened, this, [this] {
        if (!isStaging_) {
            close();
        }
    });
}

void LessonPlayer::open(Lesson lesson, const QString& path) {
    {
        const QScopedValueRollback staging(isStaging_, true);
        document_.openUnsaved(compile(lesson.beats.front().bookmark.experiment->scene()),
                              translated(lesson.title));
    }
    explainer_.checkTable({});
    turnTo(std::move(lesson), path, false);
}

void LessonPlayer::turnTo(Lesson lesson, const QString& path, bool atItsEnd) {
    ++generation_;
    lesson_ = std::move(lesson);
    belongTo(path);
    goTo(atItsEnd ? lesson_.beats.size() - 1 : 0, atItsEnd);
    Q_EMIT lessonChanged();
}

void LessonPlayer::belongTo(const QString& path) {
    stored_ = lesson_.source;
    file_.follow(path, lesson_.source);
}

void LessonPlayer::reload(const QString& text) {
    if (isModified() || !isOpen()) {
        throw InputError(
            Tr::tr("%1 has changed, but is not reloaded, since edits made here are unsaved.").arg(path()));
    }
    lesson_ = readLesson(text, path());
    stored_ = text;
    ++generation_;
    goTo(std::min(index_, lesson_.beats.size() - 1), phase_ != Phase::Asking);
    Q_EMIT lessonChanged();
}

void LessonPlayer::close() {
    const bool wasOpen = isOpen();
    ++generation_;
    lesson_ = {};
    belongTo({});
    if (wasOpen) {
        release();
        explainer_.setViews({});
        Q_EMIT lessonChanged();
        Q_EMIT changed();
    }
}

void LessonPlayer::release() {
    isOffScript_ = false;
    analysis_.setBeat({});
    whatIf_.setBeat({});
    timeline_.setStop(maxFrames);
    plots_.setOpening({});
    player_.setSpeed(1);
    explainer_.setConcealing(false);
}

LessonPlayer::State LessonPlayer::state() const {
    return {lesson_, index_, document_.state(), timeline_.cursor(), explainer_.views()};
}

void LessonPlayer::restore(const State& state) {
    const bool staysInPlace = isOpen() && state.lesson.beats.size() == lesson_.beats.size() &&
                              state.index == index_ && state.scene.shown->scene() == document_.scene() &&
                              state.cursor == timeline_.cursor() && state.views == explainer_.views();
    lesson_ = state.lesson;
    index_ = state.index;
    if (!isOpen()) {
        release();
    } else {
        analysis_.setBeat(beat());
        plots_.setOpening(beat().bookmark.cursor.frame);
    }
    // The file of the scene that was there must not be saved over with a beat's.
    if (isOpen() && !document_.path().isEmpty()) {
        document_.adopt(document_.experiment(), {});
    }
    document_.restore(state.scene);
    if (!staysInPlace || (isAsking() && beat().question.isEmpty())) {
        phase_ = Phase::Running;
        chosen_.reset();
        player_.setPlaying(false);
        timeline_.setStop(maxFrames);
        timeline_.seek(state.cursor);
        explainer_.setConcealing(false);
        explainer_.setViews(state.views);
    }
    review();
    Q_EMIT lessonChanged();
    Q_EMIT changed();
}

void LessonPlayer::preview(std::optional<std::size_t> answer) {
    if (std::exchange(chosen_, answer) != answer) {
        Q_EMIT changed();
    }
}

void LessonPlayer::save(const QString& path) {
    writeFile(path, lesson_.source.toUtf8());
    belongTo(path);
    Q_EMIT lessonChanged();
}

QString LessonPlayer::neighbour(int distance) const {
    if (isModified() || !path().startsWith(u':')) {
        return {};
    }
    const QStringList stock = filesIn(stockLessonFolder, "*.toml");
    return stock.contains(path()) ? stock.value(stock.indexOf(path()) + distance) : QString();
}

void LessonPlayer::next() {
    if (phase_ == Phase::Asking) {
        run();
    } else if (phase_ == Phase::Running && beat().advance != Beat::Advance::Play && !isOffScript_ &&
               !hasReachedEnd()) {
        takeStep(1);
    } else if (phase_ == Phase::Running && (isOffScript_ || timeline_.cursor() != beat().bookmark.cursor)) {
        scenery(beat().bookmark.cursor);
    } else if (index_ + 1 < lesson_.beats.size()) {
        goTo(index_ + 1, false);
    } else if (const QString path = neighbour(1); !path.isEmpty()) {
        turnTo(loadLesson(path), path, false);
    }
}

void LessonPlayer::previous() {
    const bool hasStepped = timeline_.cursor() != Cursor{beat().from} ||
                            (beat().advance == Beat::Advance::Line && explainer_.views().linesWalked > 0U);
    if (beat().advance != Beat::Advance::Play && phase_ != Phase::Asking && !isOffScript_ && hasStepped) {
        takeStep(-1);
    } else if (const QString path = neighbour(-1); index_ == 0 && !path.isEmpty()) {
        turnTo(loadLesson(path), path, true);
    } else {
        goTo(index_ > 0 ? index_ - 1 : 0, index_ > 0);
    }
}

void LessonPlayer::answer(std::size_t index) {
    if (isAsking() && index < beat().answers.size()) {
        chosen_ = index;
        run();
    }
}

void LessonPlayer::returnToScript() {
    if (isOpen()) {
        scenery(phase_ == Phase::Asking ? Cursor{beat().from} : beat().bookmark.cursor);
    }
}

void LessonPlayer::goTo(std::size_t index, bool atItsEnd) {
    index_ = index;
    chosen_.reset();
    phase_ = atItsEnd || beat().question.isEmpty() ? Phase::Running : Phase::Asking;
    analysis_.setBeat(beat());
    if (atItsEnd || phase_ == Phase::Asking) {
        returnToScript();
    } else {
        run();
    }
}

void LessonPlayer::takeStep(int direction) {
    phase_ = Phase::Running;
    player_.setPlaying(false);
    if (beat().advance == Beat::Advance::Frame) {
        timeline_.stepFrames(direction);
    } else if (direction < 0 && timeline_.cursor() == Cursor{beat().from} &&
               explainer_.views().linesWalked == 1U) {
        explainer_.set(&Views::linesWalked, {0});
    } else {
        explainer_.walkLine(0, direction);
    }
    if (hasReachedEnd()) {
        scenery(beat().bookmark.cursor);
    }
    Q_EMIT changed();
}

bool LessonPlayer::hasReachedEnd() const {
    const auto place = [this](const Cursor& cursor, const Views& views) {
        return std::tuple(cursor.frame, cursor.fraction(),
                          beat().advance == Beat::Advance::Line ? views.linesWalked.value_or(0) : 0);
    };
    return place(timeline_.cursor(), explainer_.views()) >=
           place(beat().bookmark.cursor, beat().bookmark.views);
}

void LessonPlayer::run() {
    if (beat().advance != Beat::Advance::Play) {
        const bool wasAsking = std::exchange(phase_, Phase::Running) == Phase::Asking;
        scenery({beat().from});
        if (beat().advance == Beat::Advance::Line) {
            explainer_.set(&Views::linesWalked, {0});
        }
        // The click that closes a question takes the first step too.
        if (wasAsking && !hasReachedEnd()) {
            takeStep(1);
        }
        return;
    }
    const double speed = beat().playingSpeed();
    const bool plays = beat().from < beat().bookmark.cursor.frame && speed <= Player::fastest;
    phase_ = Phase::Running;
    scenery(plays ? Cursor{beat().from} : beat().bookmark.cursor);
    if (plays) {
        timeline_.setStop(beat().bookmark.cursor.frame);
        player_.setSpeed(speed);
        player_.setPlaying(true);
    }
}

Views LessonPlayer::scriptedViews() const {
    return phase_ == Phase::Asking ? beat().askingViews() : beat().bookmark.views;
}

void LessonPlayer::scenery(Cursor cursor) {
    player_.setPlaying(false);
    player_.setSpeed(1);
    timeline_.setStop(maxFrames);
    if (!analysis_.hasItsScene() || timeline_.reached() > beat().bookmark.cursor.frame) {
        timeline_.reset();
    }
    // Only a what-if needs a way back. Otherwise undo would bring one beat's scene under another's words.
    const ExperimentPtr& experiment = beat().bookmark.experiment;
    // A what-if that was saved also has a file, which must not be saved over with the beat's scene.
    const bool isWhatIf = document_.isModified() || !document_.path().isEmpty();
    isWhatIf ? document_.adopt(experiment, Tr::tr("Follow the lesson"))
             : document_.restore({experiment, experiment});
    timeline_.seek(cursor);
    plots_.setOpening(beat().bookmark.cursor.frame);
    plots_.resetZoom();
    explainer_.setConcealing(phase_ == Phase::Asking);
    explainer_.setViews(scriptedViews());
    isOffScript_ = false;
    QMetaObject::invokeMethod(this, &LessonPlayer::review, Qt::QueuedConnection);
    Q_EMIT staged();
    Q_EMIT changed();
}

void LessonPlayer::measureWhatIf() {
    const ExperimentPtr& shown = timeline_.experiment();
    std::optional<Beat> altered;
    // The words name the panes by their places, and the system's parameters.
    if (isOpen() && timeline_.isAnalysed() && !analysis_.hasItsScene() &&
        shown->panes().size() >= beat().bookmark.experiment->panes().size() &&
        shown->system().id == beat().bookmark.experiment->system().id) {
        altered = beat();
        altered->bookmark.experiment = shown;
    }
    whatIf_.setBeat(altered);
    Q_EMIT changed();
}

bool LessonPlayer::isOverturned() const {
    if (!whatIf_.hasItsScene() || !whatIf_.isComplete()) {
        return false;
    }
    const Measurements& now = whatIf_.measurements();
    return std::ranges::any_of(
               beat().checks,
               [&](const Expression& check) { return now.covers(check) && !now.holds(check); }) ||
           std::ranges::any_of(beat().answers, [&](const Answer& answer) {
               return measurements().covers(answer.rightIf) &&
                      measurements().holds(answer.rightIf) != now.holds(answer.rightIf);
           });
}

void LessonPlayer::review() {
    if (!isOpen()) {
        return;
    }
    const Cursor goal = beat().bookmark.cursor;
    timeline_.setStop(phase_ == Phase::Running && analysis_.hasItsScene() ? goal.frame : maxFrames);
    if (phase_ == Phase::Running && analysis_.hasItsScene() && timeline_.isReady() &&
        timeline_.cursor().frame == goal.frame &&
        (beat().advance != Beat::Advance::Line || hasReachedEnd())) {
        player_.setPlaying(false);
        if (timeline_.cursor() != goal) {
            timeline_.seek(goal);
        } else if (analysis_.isComplete()) {
            phase_ = Phase::Done;
            timeline_.setStop(maxFrames);
            player_.setSpeed(1);
            // The inspector forgets its line when the cursor moves.
            explainer_.set(&Views::linesWalked, scriptedViews().linesWalked);
            Q_EMIT changed();
        }
    }
    Views views = explainer_.views();
    views.linesWalked = phase_ == Phase::Running ? scriptedViews().linesWalked : views.linesWalked;
    const bool isInPlace = phase_ == Phase::Running
                               ? timeline_.cursor().frame <= goal.frame
                               : timeline_.cursor() == (phase_ == Phase::Done ? goal : Cursor{beat().from});
    if (const bool isOff = !analysis_.hasItsScene() || !isInPlace || views != scriptedViews();
        std::exchange(isOffScript_, isOff) != isOff) {
        Q_EMIT changed();
    }
}

} // namespace driftlab
