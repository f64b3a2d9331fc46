#pragma once

#include "app/inspector/region_view.h"
#include "app/inspector/section_view.h"
#include "app/inspector/stability_view.h"
#include "app/inspector/step_view.h"
#include "core/analysis/convergence.h"
#include "core/analysis/rule_report.h"
#include "core/diagnosis/homework/comparison_analysis.h"
#include "core/lesson/views.h"

namespace driftlab {

/// Which explanations are open, and what they need computed. At first, none is.
class Explainer : public QObject {
    Q_OBJECT

public:
    explicit Explainer(Timeline& timeline);

    void setViews(const Views& views);
    [[nodiscard]] const Views& views() const { return views_; }

    void setView(View view);
    void setShelf(Shelf shelf);
    void setEnlarged(Part part);
    /// For a member that no other depends on.
    template <typename Value>
    void set(Value Views::* member, const Value& value) {
        if (std::exchange(views_.*member, value) != value) {
            Q_EMIT changed();
        }
    }
    /// While a question is open, charts hide what lies ahead and panes their warnings.
    void setConcealing(bool conceals);
    /// Up to three ids of charts for the present shelf. With none, the scene gets those that suit it.
    void setCharts(const QStringList& ids);

    /// Lays a table over the panes, and once it is compared, opens the inspector on the first step at which
    /// it differs.
    void checkTable(const ComparisonAnalysis::Request& request);

    /// Opens the step inspector and moves all panes on, or with a negative direction back, by one line. Past
    /// the end of the longest rule it goes on into the next step of a pane.
    void walkLine(std::size_t pane, int direction);

    [[nodiscard]] const PaneView* paneView() const; ///< Null for a scenery.
    [[nodiscard]] bool isConcealing() const { return isConcealing_; }
    [[nodiscard]] const ConvergenceAnalysis& convergence() const { return convergence_; }
    [[nodiscard]] const ReportAnalysis& reports() const { return reports_; }
    [[nodiscard]] const ComparisonAnalysis& checking() const { return comparison_; }
    [[nodiscard]] const ComparisonPtr& comparison() const { return comparison_.result(); }
    [[nodiscard]] bool isReady() const {
        return maps_.isReady() && regions_.isReady() && sections_.isReady() && convergence_.isReady() &&
               reports_.isReady() && comparison_.isReady();
    }

Q_SIGNALS:
    void changed();
    /// A table has told of a scene of its own, which is to be opened before this returns.
    void sceneFound(const driftlab::ExperimentPtr& experiment);
    /// The cursor is about to go to the place in a table that matters.
    void wentToRow();

private:
    void showComparison();
    void fitToScene();
    void fitCharts();
    void fitCamera();
    Timeline& timeline_;
    StabilityMaps maps_;
    StabilityMaps regions_;
    SectionAnalysis sections_;
    ConvergenceAnalysis convergence_;
    ReportAnalysis reports_;
    ComparisonAnalysis comparison_;
    StepView step_;
    StabilityView stability_;
    RegionView region_;
    SectionView section_;
    Views views_;
    Cursor walkedAt_;
    bool isConcealing_ = false;
    QStringList
        otherCharts_; ///< Those of convergence while the shelf has charts against time, and the reverse.
    QStringList openingCharts_;    ///< When an edit changes these, the choice of charts is forgotten.
    bool hasChosenCharts_ = false; ///< They were chosen for a scene that is not analysed yet.
    QString subject_;              ///< Of the camera's bounds.
    bool goesToDifference_ = false;
};

} // namespace driftlab
