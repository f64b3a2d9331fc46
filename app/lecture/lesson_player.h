#pragma once

#include "app/editing/document.h"
#include "app/inspector/explainer.h"
#include "core/lesson/beat_analysis.h"
#include "core/timeline/chart_data.h"
#include "core/timeline/player.h"

namespace driftlab {

/// Takes the workbench through the beats of a lesson. It forbids nothing: whatever else is done meanwhile is
/// a what-if, from which the script can be taken up again. It follows the changes to a lesson's file.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t { Asking, Running, Done };

    /// A lesson, and all that the workbench shows of it.
    struct State {
        Lesson lesson; ///< With no beats if none is open.
        std::size_t index = 0;
        Document::State scene;
        Cursor cursor;
        Views views;
    };

    LessonPlayer(Document& document, Timeline& timeline, ChartData& plots, Player& player,
                 Explainer& explainer);

    /// With an empty path it has no file, and counts as modified.
    void open(Lesson lesson, const QString& path);
    void close();
    [[nodiscard]] State state() const;
    /// Takes an edited lesson for the same file.
    void restore(const State& state);
    /// Counts the lessons that were opened, reloaded or closed. A state from another count is of another
    /// file.
    [[nodiscard]] int generation() const { return generation_; }
    /// Throws OutputError.
    void save(const QString& path);

    /// On by one press of a clicker: from the question to the run, to its end or its next frame or line, to
    /// the next beat, and at the end of a stock lesson, to the next one.
    void next();
    void previous();
    void goTo(std::size_t index, bool atItsEnd);
    /// Shows that answer's feedback, without running anything.
    void preview(std::optional<std::size_t> answer);
    /// One that the beat does not have is ignored.
    void answer(std::size_t index);
    void returnToScript();

    [[nodiscard]] bool isOpen() const { return !lesson_.beats.empty(); }
    [[nodiscard]] const Lesson& lesson() const { return lesson_; }
    [[nodiscard]] const FollowedFile& file() const { return file_; }
    [[nodiscard]] const QString& path() const { return file_.path(); }
    [[nodiscard]] bool isModified() const {
        return isOpen() && (path().isEmpty() || lesson_.source != stored_);
    }
    [[nodiscard]] std::size_t beatIndex() const { return index_; }
    [[nodiscard]] const Beat& beat() const { return lesson_.beats.at(index_); }
    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] bool isAsking() const { return isOpen() && phase_ == Phase::Asking; }
    [[nodiscard]] std::optional<std::size_t> chosenAnswer() const { return chosen_; }
    [[nodiscard]] bool isOffScript() const { return isOffScript_; }
    [[nodiscard]] bool hasItsScene() const { return analysis_.hasItsScene(); }
    [[nodiscard]] const Measurements& measurements() const { return analysis_.measurements(); }
    /// Those of the scene on show, if that is a what-if which the beat's words can be about. Otherwise the
    /// beat's own.
    [[nodiscard]] const Measurements& shownMeasurements() const {
        return whatIf_.hasItsScene() ? whatIf_.measurements() : measurements();
    }
    /// Whether a what-if has made one of the beat's claims false, or another answer right.
    [[nodiscard]] bool isOverturned() const;
    /// The stock lesson so many before or after this one; empty if there is none.
    [[nodiscard]] QString neighbour(int distance) const;

Q_SIGNALS:
    void changed();
    /// The workbench has been put as the script has it.
    void staged();
    /// Its text, its file or whether it is modified changed.
    void lessonChanged();

private:
    /// Unlike `open`, it keeps the undo history, and with it any what-if.
    void turnTo(Lesson lesson, const QString& path, bool atItsEnd);
    void belongTo(const QString& path);
    void reload(const QString& text);
    /// Leaves the workbench to play on its own.
    void release();
    void scenery(Cursor cursor);
    void run();
    /// In a beat that advances by frames or lines.
    void takeStep(int direction);
    /// Whether the workbench has come as far as the beat goes, or further.
    [[nodiscard]] bool hasReachedEnd() const;
    void review();
    void measureWhatIf();
    [[nodiscard]] Views scriptedViews() const;

    Document& document_;
    Timeline& timeline_;
    ChartData& plots_;
    Player& player_;
    Explainer& explainer_;
    BeatAnalysis analysis_;
    BeatAnalysis whatIf_;

    Lesson lesson_;
    FollowedFile file_;
    QString stored_; ///< The text in its file.
    int generation_ = 0;
    std::size_t index_ = 0;
    Phase phase_ = Phase::Done;
    std::optional<std::size_t> chosen_;
    bool isOffScript_ = false;
    bool isStaging_ = false; ///< What changes meanwhile is the script's own doing.
};

} // namespace driftlab
