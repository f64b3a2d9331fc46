#pragma once

#include "app/scenery/scenery.h"
#include "core/models/bodies/bodies_model.h"

namespace driftlab {

/// Bodies that act on one another. Its states are those of all of them. A chain in one dimension is drawn
/// with each body's place at rest across, and its displacement upward.
class BodiesScenery : public Scenery {
public:
    explicit BodiesScenery(const Experiment& experiment);

    [[nodiscard]] const Network& network() const { return network_; }
    [[nodiscard]] bool isChain() const { return !restPlaces_.empty(); }
    /// They are then drawn as a density, or as their links alone.
    [[nodiscard]] bool isCrowded() const { return network().count() > fewElements; }
    /// Nothing if the scene has none selected.
    [[nodiscard]] std::optional<int> selected() const {
        return bodiesIn(experiment().scene().system).selected;
    }

    /// A body as it is seen from the centre of the picture.
    [[nodiscard]] State relative(const State& all, int body) const;
    [[nodiscard]] Vector pointOf(const State& all, int body) const;
    [[nodiscard]] QPointF placeOf(const State& all, int body) const {
        return viewport().place(pointOf(all, body));
    }
    [[nodiscard]] QPolygonF placesOf(const State& all) const;
    [[nodiscard]] double radiusOf(int body) const;

    [[nodiscard]] Traits traits() const override;
    /// That of the selected body, or of the centre of mass.
    [[nodiscard]] Vector pointOf(const State& state) const override;
    [[nodiscard]] State drawnElementOf(const State& state) const override {
        return relative(state, experiment().elements().selected);
    }
    [[nodiscard]] Box boxOf(const State& state) const override;
    [[nodiscard]] Box opening() const override;
    [[nodiscard]] Box framed(const Box& points, const Box& opening) const override;
    [[nodiscard]] std::vector<QPolygonF> linesOf(std::span<const Trail::Point> trail) const override;
    [[nodiscard]] double bodyRadius() const override { return radiusOf(experiment().elements().selected); }
    [[nodiscard]] bool hasArrow() const override;
    /// These three are of the selected body.
    [[nodiscard]] QLineF velocityArrow(const State& state) const override;
    [[nodiscard]] Vector positionAt(QPointF point, const State& state) const override;
    [[nodiscard]] Vector velocityAt(QPointF arrowTip, const State& state) const override;
    [[nodiscard]] QString subject() const override;
    [[nodiscard]] std::optional<int> elementAt(QPointF point, const State& all) const override;
    void select(Scene& scene, int element) const override { bodiesIn(scene.system).selected = element; }
    void dragBody(Scene& scene, QPointF point) const override;
    void dragArrow(Scene& scene, QPointF tip) const override;
    void fillMenu(QMenu& menu, Document& document, const State& drawn, QPointF point) const override;
    void paintBackground(QPainter& painter) const override;
    void paintTruth(QPainter& painter, const State& truth) const override;
    void paintElements(QPainter& painter, const PaneContext& context) const override;
    [[nodiscard]] Legend key(const PaneMoment& moment, std::size_t pane) const override;

protected:
    [[nodiscard]] std::pair<Box, Vector> reachOf(const State& state) const override {
        return {boxOf(state), relative(state, experiment().elements().selected).v};
    }
    [[nodiscard]] QRectF plot() const override;

private:
    /// Of the body that the picture is centred on, or else 0.
    [[nodiscard]] State originIn(const State& all) const;

    /// Of bodies that hang from one pin: the one that starts farthest from it.
    [[nodiscard]] int freeEnd() const;
    /// Where linked bodies can swing to, about their pins.
    [[nodiscard]] Box swing() const;

    const Network& network_;
    std::vector<double> restPlaces_;
    double sight_ =
        std::numeric_limits<double>::infinity(); ///< Bodies that start farther out are not framed.
    mutable double heaviest_ = 0;
};

} // namespace driftlab
