#pragma once

#include "app/look/axes.h"
#include "app/scenery/trace_scenery.h"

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
    // Sceneries are made often, and most are never painted.
    mutable Program program_;
    mutable std::optional<Interpreter<double>> slope_;
};

/// Two or three variables, over their direction field. Two have a scale each.
class FieldScenery : public Scenery {
public:
    explicit FieldScenery(const Experiment& experiment) : Scenery(experiment), slopes_(experiment) {}

    [[nodiscard]] Traits traits() const override {
        return {isFlat() ? Viewport::Fit::Stretch : Viewport::Fit::Perspective};
    }
    [[nodiscard]] Box framed(const Box& points, const Box& opening) const override;
    [[nodiscard]] QRectF field() const override { return isFlat() ? Axes::plotIn(area(), look()) : area(); }
    [[nodiscard]] double bodyRadius() const override { return look().px(7); }
    [[nodiscard]] Vector positionAt(QPointF point, const State& state) const override;
    void paintBackground(QPainter& painter) const override;
    void paintGuides(QPainter& painter, const PaneMoment& moment, std::size_t pane) const override;

protected:
    [[nodiscard]] QRectF plot() const override;

private:
    [[nodiscard]] bool isFlat() const { return experiment().dynamics().dimension == 2; }
    void paintField(QPainter& painter, const State& model, double time) const;

    SlopeField slopes_;
};

/// One variable against time, over its slope field.
class SlopeTraceScenery : public TraceScenery {
public:
    explicit SlopeTraceScenery(const Experiment& experiment)
        : TraceScenery(experiment), slopes_(experiment) {}

    void paintGuides(QPainter& painter, const PaneMoment& moment, std::size_t pane) const override;

private:
    SlopeField slopes_;
};

} // namespace driftlab
