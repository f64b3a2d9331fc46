#pragma once

#include "app/inspector/phase_view.h"
#include "app/inspector/stability_view.h"
#include "app/inspector/step_view.h"
#include "core/analysis/convergence.h"
#include "core/analysis/rule_report.h"
#include "core/checking/comparison_analysis.h"
#include "core/lesson/views.h"

namespace driftlab {

/// Which explanations are open, and what they need computed. At first, none is.
class Explainer : public QObject {
    Q_OBJECT

public:
    explicit Explainer(Timeline& timeline);

    void setViews(const Views& views);
    [[nodiscard]] Views views() const;

    void setView(View view);
    void setTheoryShown(bool shown);
    void setShelf(Shelf shelf);
    void setCamera(const Camera& camera);
    void setEnlarged(Part part);
    /// While a question is open, charts hide what lies ahead and panes their warnings.
    void setConcealing(bool conceals);
    /// Up to three ids of charts for the present shelf. With none, the scene gets those that suit it.
    void setCharts(const QStringList& ids);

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
    [[nodiscard]] const Camera& camera() const { return camera_; }
    [[nodiscard]] QStringList charts() const;
    [[nodiscard]] Part enlarged() const { return enlarged_; }
    [[nodiscard]] bool isConcealing() const { return isConcealing_; }
    [[nodiscard]] const ConvergenceAnalysis& convergence() const { return convergence_; }
    [[nodiscard]] const ReportAnalysis& reports() const { return reports_; }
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
    void fitToScene();
    Timeline& timeline_;
    StabilityMaps maps_;
    ConvergenceAnalysis convergence_;
    ReportAnalysis reports_;
    ComparisonAnalysis comparison_;
    StepView step_;
    PhaseView phase_;
    StabilityView stability_;
    View view_ = View::Motion;
    Cursor walkedAt_;
    bool isTheoryShown_ = false;
    Shelf shelf_ = Shelf::Charts;
    Camera camera_;
    Part enlarged_;
    bool isConcealing_ = false;
    QStringList charts_;
    QStringList convergenceCharts_;
    QStringList usualCharts_; ///< When an edit changes these, the choice of charts is forgotten.
    bool goesToDifference_ = false;
};

} // namespace driftlab
