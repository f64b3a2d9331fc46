#pragma once

#include "app/inspector/phase_view.h"
#include "app/inspector/stability_view.h"
#include "app/inspector/step_view.h"
#include "core/analysis/convergence_feed.h"

namespace driftlab {

/// Which explanations are open, and what they need computed. At first, none is.
class Explainer : public QObject {
    Q_OBJECT

public:
    enum class View : std::uint8_t { Motion, Step, Phase, Stability };

    explicit Explainer(Timeline& timeline);

    /// As the command line spells them, in the order of the enumeration.
    static QStringList viewIds() { return {"motion", "step", "phase", "stability"}; }

    void setView(View view);
    void setTheoryShown(bool shown);
    void setConvergenceShown(bool shown);

    /// Opens the step inspector and moves all panes on, or with a negative direction back, by one line. Past
    /// the end of the longest rule it goes on into the next step of a pane.
    void walkLine(std::size_t pane, int direction);

    [[nodiscard]] View view() const { return view_; }
    [[nodiscard]] const PaneView* paneView() const; ///< Null for the motion.
    [[nodiscard]] std::optional<std::size_t> linesWalked() const { return step_.linesWalked; }
    [[nodiscard]] bool isTheoryShown() const { return isTheoryShown_; }
    [[nodiscard]] bool isConvergenceShown() const { return isConvergenceShown_; }
    [[nodiscard]] const ConvergenceFeed& convergence() const { return convergence_; }
    [[nodiscard]] bool isReady() const { return maps_.isReady() && convergence_.isReady(); }

Q_SIGNALS:
    void changed();

private:
    Timeline& timeline_;
    StabilityFeed maps_;
    ConvergenceFeed convergence_;
    StepView step_;
    PhaseView phase_;
    StabilityView stability_;
    View view_ = View::Motion;
    Cursor walkedAt_;
    bool isTheoryShown_ = false;
    bool isConvergenceShown_ = false;
};

} // namespace driftlab
