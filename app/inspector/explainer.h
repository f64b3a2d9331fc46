#pragma once

#include "app/inspector/phase_view.h"
#include "app/inspector/stability_view.h"
#include "app/inspector/step_view.h"
#include "core/analysis/comparison_feed.h"
#include "core/analysis/convergence_feed.h"
#include "core/analysis/report_feed.h"

namespace driftlab {

/// Which explanations are open, and what they need computed. At first, none is.
class Explainer : public QObject {
    Q_OBJECT

public:
    enum class View : std::uint8_t { Motion, Step, Phase, Stability };

    /// What stands under the panes.
    enum class Shelf : std::uint8_t { Charts, Convergence, Reports };

    explicit Explainer(Timeline& timeline);

    /// As the command line spells them, in the order of the enumeration.
    static QStringList viewIds() { return {"motion", "step", "phase", "stability"}; }

    void setView(View view);
    void setTheoryShown(bool shown);
    void setShelf(Shelf shelf);

    /// Lays a CSV file over the panes, and once it is compared, opens the inspector on the first step at
    /// which it differs. An empty path puts it away.
    void checkRecording(const QString& path);

    /// Opens the step inspector and moves all panes on, or with a negative direction back, by one line. Past
    /// the end of the longest rule it goes on into the next step of a pane.
    void walkLine(std::size_t pane, int direction);

    [[nodiscard]] View view() const { return view_; }
    [[nodiscard]] const PaneView* paneView() const; ///< Null for the motion.
    [[nodiscard]] std::optional<std::size_t> linesWalked() const { return step_.linesWalked; }
    [[nodiscard]] bool isTheoryShown() const { return isTheoryShown_; }
    [[nodiscard]] Shelf shelf() const { return shelf_; }
    [[nodiscard]] const ConvergenceFeed& convergence() const { return convergence_; }
    [[nodiscard]] const ReportFeed& reports() const { return reports_; }
    [[nodiscard]] const Comparison* comparison() const { return comparison_.result(); }
    [[nodiscard]] bool isReady() const {
        return maps_.isReady() && convergence_.isReady() && reports_.isReady() && comparison_.isReady();
    }

Q_SIGNALS:
    void changed();
    /// The verdict on the recording, or why there is none.
    void compared(const QString& words);

private:
    void showComparison();
    Timeline& timeline_;
    StabilityFeed maps_;
    ConvergenceFeed convergence_;
    ReportFeed reports_;
    ComparisonFeed comparison_;
    StepView step_;
    PhaseView phase_;
    StabilityView stability_;
    View view_ = View::Motion;
    Cursor walkedAt_;
    bool isTheoryShown_ = false;
    Shelf shelf_ = Shelf::Charts;
    bool goesToDifference_ = false;
};

} // namespace driftlab
