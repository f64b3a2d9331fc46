#pragma once

#include "core/base/toml_table.h"
#include "core/experiment/experiment.h"
#include "core/lesson/mark.h"
#include "core/scene/camera.h"
#include "core/timeline/cursor.h"

namespace driftlab {

/// What the panes show.
enum class View : std::uint8_t { Motion, Step, Phase, Stability, Region, Section };

/// What stands under them.
enum class Shelf : std::uint8_t { Charts, Convergence, Reports, Table, None };

/// As files and the command line spell them, in the order of the enumerations.
QStringList viewIds();
QStringList shelfIds();

/// Everything, one pane or chart, or the picture of all the panes with nothing round it.
struct Part {
    enum class Kind : std::uint8_t { All, Pane, Chart, Picture };

    Kind kind = Kind::All;
    std::size_t index = 0;

    bool operator==(const Part&) const = default;

    /// Whether this is one pane alone, and not that one.
    [[nodiscard]] bool isOtherPaneThan(std::size_t pane) const { return kind == Kind::Pane && index != pane; }
    /// "all", "pane-1", "chart-2", "picture"
    [[nodiscard]] QString id() const;
    /// Those that there are among so many panes and charts.
    static std::vector<Part> among(std::size_t panes, std::size_t charts);
};

/// How an experiment is looked at.
struct Views {
    View view = View::Motion;
    Shelf shelf = Shelf::Charts;
    QStringList charts; ///< Ids of those on the shelf: of convergence, or else against time.
    bool showsTheory = false;
    std::optional<std::size_t> linesWalked; ///< In the step inspector; nothing shows the whole step.
    Camera camera;
    Part enlarged;
    bool isOverlaid = false; ///< All the panes share one picture.
    bool showsCode = true;
    bool showsFuture = false; ///< Charts show, paler, what lies beyond the cursor.
    std::vector<Mark> marks;

    bool operator==(const Views&) const = default;

    /// Whether the panes show a moving picture, which has a camera.
    [[nodiscard]] bool hasScenery() const { return view == View::Motion || view == View::Phase; }
    [[nodiscard]] bool sharesPicture() const {
        return hasScenery() &&
               (enlarged.kind == Part::Kind::Picture || (isOverlaid && enlarged.kind != Part::Kind::Pane));
    }
    /// How many charts can be seen.
    [[nodiscard]] std::size_t chartCount() const {
        return shelf == Shelf::Charts || shelf == Shelf::Convergence ? charts.size() : 0;
    }
};

/// An experiment at a place on its timeline, and how it is looked at: all that a picture shows.
struct Bookmark {
    ExperimentPtr experiment;
    Cursor cursor;
    Views views;
};

/// The keys of a table that `readViews` and `readCursor` take.
QStringList bookmarkKeys();

/// These throw InputError.
Views readViews(const TomlTable& table, const Experiment& experiment);
Cursor readCursor(const TomlTable& table, qint64 usualFrame);
Bookmark readBookmark(const QString& text, const QString& fileName);
/// The same, for the ids that a command line gives.
void chooseCharts(Views& views, const QStringList& ids, const Experiment& experiment);
Part partById(const QString& id, const Views& views, const Experiment& experiment);

/// The keys of a table that says them.
QString writeView(const Cursor& cursor, const Views& views);
/// Those, and then its scene.
QString writeBookmark(const Bookmark& bookmark);

} // namespace driftlab
