#pragma once

#include "app/look/axes.h"
#include "app/scenery/trace_stage.h"

namespace driftlab {

/// The slope of first-order equations at points of the picture.
class SlopeField {
public:
    explicit SlopeField(const Experiment& experiment) : experiment_(experiment) {}

    /// The rate of the variables that are drawn. The others are held as they are in `model`.
    [[nodiscard]] Vector at(const Vector& point, const State& model, double time) const;
    /// Whether it is the same at every moment: it reads neither the time nor a variable that is not drawn.
    [[nodiscard]] bool isSteady() const;

private:
    const Experiment& experiment_;
    // Stages are made often, and most are never painted.
    mutable Program program_;
    mutable std::optional<Interpreter<double>> slope_;
};

/// Two or three variables, over their direction field. Two have a scale each.
class FieldStage : public Stage {
public:
    explicit FieldStage(const Experiment& experiment) : Stage(experiment), slopes_(experiment) {}

    [[nodiscard]] Traits traits() const override {
        return {isFlat() ? Viewport::Fit::Stretch : Viewport::Fit::Perspective};
    }
    [[nodiscard]] Box framed(const Box& points, const Box& opening) const override;
    [[nodiscard]] QRectF field() const override { return isFlat() ? Axes::plotIn(area(), look()) : area(); }
    [[nodiscard]] double bodyRadius() const override { return look().px(7); }
    [[nodiscard]] Vector positionAt(QPointF point, const State& state) const override;
    void paintScenery(QPainter& painter) const override;
    void paintGuides(QPainter& painter, const PaneMoment& moment, std::size_t pane) const override;

protected:
    [[nodiscard]] QRectF plot() const override;

private:
    [[nodiscard]] bool isFlat() const { return experiment().dynamics().dimension == 2; }
    void paintField(QPainter& painter, const State& model, double time) const;

    SlopeField slopes_;
};

/// One variable against time, over its slope field.
class SlopeTraceStage : public TraceStage {
public:
    explicit SlopeTraceStage(const Experiment& experiment) : TraceStage(experiment), slopes_(experiment) {}

    void paintGuides(QPainter& painter, const PaneMoment& moment, std::size_t pane) const override;

private:
    SlopeField slopes_;
};

} // namespace driftlab
