#pragma once

#include "core/base/toml_table.h"
#include "core/experiment/experiment.h"
#include "core/scene/camera.h"
#include "core/timeline/cursor.h"

namespace driftlab {

/// What the panes show.
enum class View : std::uint8_t { Motion, Step, Phase, Stability };

/// What stands under them.
enum class Shelf : std::uint8_t { Charts, Convergence, Reports, Table, None };

/// As files and the command line spell them, in the order of the enumerations.
QStringList viewIds();
QStringList shelfIds();

/// Everything, or one pane or chart.
struct Part {
    enum class Kind : std::uint8_t { All, Pane, Chart };

    Kind kind = Kind::All;
    std::size_t index = 0;

    bool operator==(const Part&) const = default;

    /// "all", "pane-1", "chart-2"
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

    bool operator==(const Views&) const = default;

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

/// Its keys, and then its scene as a table of this name.
QString writeBookmark(const Bookmark& bookmark, const QString& sceneTable = "scene");

} // namespace driftlab
