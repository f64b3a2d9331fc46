#include "app/inspector/step_diagram.h"

#include "app/scenery/phase_scenery.h"
#include "app/scenery/scenery.h"
#include "core/base/numbers.h"
#include "core/base/words.h"

#include <numbers>

namespace driftlab {
namespace {

struct Arrow {
    QLineF line; ///< In the diagram's own units, with y up.
    std::size_t ruleLine = 0;
    bool isForce = false;
};

/// Space seen slightly from the side, with y running down.
QPointF project(const Vector& vector) {
    return QPointF(vector.x, -vector.y) + vector.z * QPointF(-0.42, 0.3);
}

class Diagram {
public:
    Diagram(const PaneContext& context, const WorkedStep& step)
        : context_(context), step_(step), look_(context.look), h_(step.h),
          isLine_(context.experiment().dynamics().dimension == 1),
          omega_(context.experiment().solution().restFrequency().value_or(
              2 * std::numbers::pi / context.experiment().solution().period())) {
        collectArrows();
    }

    /// What the step spans.
    [[nodiscard]] QRectF extent() const {
        QPolygonF points{pointOf(step_.before), pointOf(step_.truth.value_or(step_.before))};
        for (const Arrow& arrow : arrows_) {
            points << arrow.line.p1() << arrow.line.p2();
        }
        if (!isLine_) {
            points << points[0] + flat(step_.before.v * h_) << points[0] + flat(step_.after().v * h_);
        }
        const bool isFinite =
            std::ranges::all_of(points, [](QPointF point) { return std::isfinite(point.x() + point.y()); });
        return isFinite ? points.boundingRect() : QRectF();
    }

    /// Makes room for a size that is at least its own.
    void fit(QSizeF box) {
        const QSizeF room =
            canvas().size() - QSizeF(look_.px(isLine_ ? 130 : 60),
                                     std::min(look_.px(isLine_ ? 66 : 100), canvas().height() / 2));
        centre_ = extent().center();
        pixelsPerUnit_ = std::min(room.width() / box.width(), room.height() / box.height());
        // A step mostly runs one way, and what sets methods apart is the little that it moves the other way.
        const auto stretchFor = [](double spare) { return spare > 3 && spare < 1e6 ? std::floor(spare) : 1; };
        if (isLine_) {
            stretch_.setX(stretchFor(room.width() / (box.width() * pixelsPerUnit_)));
        }
        stretch_.setY(stretchFor(room.height() / (box.height() * pixelsPerUnit_)));
    }

    void paint(QPainter& painter, std::size_t linesDone) const {
        painter.setFont(look_.font());
        if (!std::isfinite(pixelsPerUnit_) || !(pixelsPerUnit_ > 0)) {
            drawLabel(painter, context_.area.center(), Qt::AlignCenter,
                      Tr::tr("Nothing to draw in this step."), colours::muted);
            return;
        }
        const State& now = linesDone == 0 ? step_.before : step_.lines[linesDone - 1].after;
        paintTruth(painter);
        paintBearing(painter);
        isLine_ ? paintVelocityLevels(painter, now) : paintVelocityArrows(painter, now);
        for (const Arrow& arrow : arrows_) {
            if (arrow.ruleLine < linesDone) {
                paintArrow(painter, arrow);
            }
        }
        painter.setPen(look_.pen(colours::ink, 1.5));
        painter.setBrush(colours::paper);
        painter.drawEllipse(place(pointOf(step_.before)), look_.px(3), look_.px(3));
        drawPaneMarker(painter, context_.style(), place(pointOf(now)), look_.px(3));
        if (linesDone == step_.lines.size() && step_.truth) {
            paintGap(painter);
        }
        paintRecorded(painter);
    }

private:
    /// The velocity is divided by ω, so that a spring's true path is a circle.
    [[nodiscard]] QPointF pointOf(const State& state) const {
        return isLine_ ? QPointF(state.x.x, state.v.x / omega_) : flat(state.x);
    }
    [[nodiscard]] QPointF flat(const Vector& vector) const {
        const QPointF heading = project(step_.before.v + step_.after().v);
        const QPointF along = lengthOf(heading) > 0 ? heading / lengthOf(heading) : QPointF(1, 0);
        return {QPointF::dotProduct(project(vector), along),
                QPointF::dotProduct(project(vector), {along.y(), -along.x()})};
    }

    /// Clear of the notes along the bottom.
    [[nodiscard]] QRectF canvas() const { return context_.area.adjusted(0, 0, 0, -look_.px(26)); }

    [[nodiscard]] QPointF place(QPointF point) const {
        const QPointF offset = (point - centre_) * pixelsPerUnit_;
        return canvas().center() + QPointF(offset.x() * stretch_.x(), -offset.y() * stretch_.y());
    }

    void collectArrows() {
        const QPointF start = pointOf(step_.before);
        State state = step_.before;
        for (std::size_t index = 0; index < step_.lines.size(); ++index) {
            const WorkedLine& line = step_.lines[index];
            if (line.after.x != state.x || (isLine_ && line.after.v != state.v)) {
                arrows_.push_back({{pointOf(state), pointOf(line.after)}, index});
            } else if (line.after.v != state.v) {
                arrows_.push_back({{start + flat(state.v * h_), start + flat(line.after.v * h_)}, index});
            } else if (!line.forces.empty()) {
                const ForceProbe& probe = line.forces.front();
                const QPointF reach = isLine_ ? QPointF(0, probe.acceleration.x * h_ / omega_)
                                              : flat(probe.acceleration * h_ * h_);
                // Forces all start from the old velocity's level, where their lengths can be compared.
                const QPointF foot = pointOf({probe.at.x, step_.before.v});
                arrows_.push_back({{foot, foot + reach}, index, true});
            }
            state = line.after;
        }
    }

    void paintTruth(QPainter& painter) const {
        constexpr int samples = 24;
        const double time = step_.time;
        if (isLine_ && !context_.experiment().dynamics().coupling) {
            const QPointF reach = QPointF(canvas().width() / stretch_.x(), canvas().height() / stretch_.y()) /
                                  (2 * pixelsPerUnit_);
            const Axes axes{canvas(),
                            {centre_.x() - reach.x(), centre_.x() + reach.x()},
                            {(centre_.y() - reach.y()) * omega_, (centre_.y() + reach.y()) * omega_}};
            drawEnergyContour(painter, axes, context_.experiment(), step_.before, time,
                              look_.pen(colours::hairline, 1.2));
        }
        QPolygonF path{place(pointOf(step_.before))};
        std::optional<State> state = step_.whole;
        for (int i = 0; i < samples && step_.truth && state; ++i) {
            state = context_.experiment().solution().flow(*state, time + h_ * i / samples, h_ / samples);
            path << place(pointOf(state ? context_.experiment().selectedIn(*state) : *step_.truth));
        }
        drawClipped(painter, path, context_.area, look_.pen(colours::ink, 1.2, Qt::DashLine));
        painter.setPen(look_.pen(colours::ghost, 1.4));
        painter.setBrush(faded(colours::ghost, 0.15));
        if (step_.truth) {
            painter.drawEllipse(path.back(), look_.px(6.5), look_.px(6.5));
        } else {
            drawTag(painter, canvas().center() + QPointF(0, canvas().height() / 2), canvas(),
                    Tr::tr("the true motion cannot be followed here"), colours::muted);
        }
        drawScaleBar(painter, context_.area, pixelsPerUnit_ * stretch_.x(), look_);
        drawLabel(painter, context_.area.bottomRight() - QPointF(look_.px(10), look_.px(3)),
                  Qt::AlignRight | Qt::AlignBottom,
                  isLine_ ? Tr::tr("x across, v up") : Tr::tr("v as v·h; sideways ×%1").arg(stretch_.y()),
                  colours::muted);
    }

    /// The close-up is turned and far from the star, so the star is drawn at the edge, the way that it lies.
    void paintBearing(QPainter& painter) const {
        if (isLine_ || context_.experiment().system().phasePlane != System::PhasePlane::Radial) {
            return;
        }
        const QRectF room = canvas().adjusted(look_.px(20), look_.px(16), -look_.px(20), -look_.px(16));
        const QPointF body = place(pointOf(step_.before));
        QPointF star = place({});
        // The part of the way to it that stays in the room.
        double part = 1;
        for (const auto& [from, to, least, most] :
             {std::tuple(body.x(), star.x(), room.left(), room.right()),
              std::tuple(body.y(), star.y(), room.top(), room.bottom())}) {
            part = std::clamp(to, least, std::max(least, most)) == to
                       ? part
                       : std::min(part, ((to < least ? least : most) - from) / (to - from));
        }
        star = body + (star - body) * std::max(part, 0.0);
        drawClipped(painter, {body, star}, canvas(), look_.pen(colours::star, 1.2, Qt::DotLine));
        if (isInside(context_.area, star)) {
            drawStar(painter, star, look_);
            const bool isLeft = star.x() < room.center().x();
            drawLabel(painter, star + QPointF(look_.px(isLeft ? 16 : -16), 0),
                      (isLeft ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter,
                      part < 1 ? Tr::tr("to the star") : QString(), colours::muted);
        }
    }

    void paintVelocityLevels(QPainter& painter, const State& now) const {
        const auto level = [&](const State& state, const QString& name, bool isAbove) {
            const QPointF left(context_.area.left() + look_.px(10), place(pointOf(state)).y());
            painter.setPen(QPen(colours::ghost, 1, Qt::DotLine));
            painter.drawLine(left, QPointF(context_.area.right() - look_.px(10), left.y()));
            drawLabel(painter, left, Qt::AlignLeft | (isAbove ? Qt::AlignBottom : Qt::AlignTop), name,
                      colours::muted);
        };
        const bool rises = step_.after().v.x > step_.before.v.x;
        level(step_.before, Tr::tr("old v"), !rises);
        if (now.v != step_.before.v) {
            level(now, Tr::tr("new v"), rises);
        }
    }

    void paintVelocityArrows(QPainter& painter, const State& now) const {
        const QPointF start = pointOf(step_.before);
        const QPointF oldTip = place(start + flat(step_.before.v * h_));
        const QPointF newTip = place(start + flat(step_.after().v * h_));
        const auto arrow = [&](const Vector& velocity, const QString& name, QPointF outward) {
            const QLineF line(place(start), place(start + flat(velocity * h_)));
            drawArrow(painter, line.p1(), line.p2(), look_.pen(colours::ghost, 1.1));
            const QPointF side = sideOf(line, line.center() - outward);
            drawLabel(painter, line.pointAt(0.72) + side * look_.px(11 + 12 * std::abs(side.x())),
                      Qt::AlignCenter, name, colours::muted);
        };
        arrow(step_.before.v, Tr::tr("old v"), oldTip - newTip);
        if (now.v != step_.before.v) {
            arrow(now.v, Tr::tr("new v"), newTip - oldTip);
        }
    }

    /// The unit normal of a line that points away from `inside`.
    static QPointF sideOf(const QLineF& line, QPointF inside) {
        const QPointF normal =
            line.length() > 0 ? QPointF(line.dy(), -line.dx()) / line.length() : QPointF(1, 0);
        return QPointF::dotProduct(normal, line.center() - inside) < 0 ? -normal : normal;
    }

    void paintArrow(QPainter& painter, const Arrow& arrow) const {
        QLineF line(place(arrow.line.p1()), place(arrow.line.p2()));
        const QColor colour = arrow.isForce ? colours::accent : context_.style().colour;
        QPointF side = sideOf(line, canvas().center());
        if (arrow.isForce) {
            // The line that uses a force often lies just where the force does.
            side = -side;
            line.translate(side * look_.px(isLine_ ? 5 : 0));
        }
        drawArrow(painter, line.p1(), line.p2(), look_.pen(colour, arrow.isForce ? 1.3 : 2.6));
        drawLineBadge(painter, line.pointAt(arrow.isForce ? 0.65 : 0.5) + side * look_.px(12), arrow.ruleLine,
                      colour, look_);
    }

    /// Where the user's own program is after this step, with its numbers.
    void paintRecorded(QPainter& painter) const {
        const std::optional<std::size_t> row = context_.recordedRowAt(context_.moment().substep + 1);
        if (!row) {
            return;
        }
        State recorded = context_.experiment().selectedIn(context_.comparison->stateOf(*row));
        const std::optional<Mismatch>& mismatch = context_.comparison->mismatch;
        const bool isWrong = mismatch && mismatch->row == *row && context_.pane == context_.comparison->pane;
        const int dimension = context_.experiment().dynamics().dimension;
        QString numbers = Tr::tr("yours: x = %1").arg(vectorText(recorded.x, dimension, 7));
        if (std::isfinite(glm::length(recorded.v))) {
            numbers += ", v = " + vectorText(recorded.v, dimension, 7);
        } else {
            recorded.v = step_.after().v;
        }
        if (const QPointF point = place(pointOf(recorded)); isInside(context_.area, point)) {
            if (isWrong) {
                painter.setPen(look_.pen(colours::wrong, 2.2));
                painter.setBrush(Qt::NoBrush);
                painter.drawLine(point, place(pointOf(step_.after())));
                painter.drawEllipse(point, look_.px(12), look_.px(12));
            }
            drawRecordedMark(painter, point, context_.area, look_);
        }
        painter.setFont(look_.font(1, QFont::Bold));
        drawTag(painter, context_.area.topLeft(), context_.area.adjusted(look_.px(6), 0, 0, 0),
                isWrong ? "≠ " + numbers : numbers, isWrong ? colours::wrong : colours::ink);
    }

    void paintGap(QPainter& painter) const {
        const QPointF landed = place(pointOf(step_.after()));
        const QPointF truth = place(pointOf(*step_.truth));
        painter.setPen(look_.pen(colours::ink, 1.6));
        painter.drawLine(landed, truth);
        painter.setFont(look_.font(1, QFont::Bold));
        drawTag(painter, {truth.x(), canvas().bottom()},
                context_.area.adjusted(look_.px(64), 0, -look_.px(6), -look_.px(17)),
                Tr::tr("this step misses by %1").arg(readableText(distance(step_.after(), *step_.truth), 2)),
                colours::ink);
    }

    const PaneContext& context_;
    const WorkedStep& step_;
    Look look_;
    double h_;
    bool isLine_;
    double omega_;
    std::vector<Arrow> arrows_;
    QPointF centre_;
    double pixelsPerUnit_ = 0;
    QPointF stretch_{1, 1};
};

} // namespace

void paintStepDiagram(QPainter& painter, const PaneContext& context, const WorkedStep& step,
                      std::size_t linesDone) {
    const PainterScope scope(painter);
    painter.setClipRect(context.area, Qt::IntersectClip);
    Diagram diagram(context, step);
    const QSizeF own = diagram.extent().size();
    QSizeF size = own;
    // Steps of one length share a scale, unless one is so much larger that it would hide the other.
    for (std::size_t pane = 0; pane < context.snapshot.panes.size(); ++pane) {
        const PaneMoment& moment = context.snapshot.panes[pane];
        if (pane == context.pane || moment.next.h != step.h || !moment.sample.isLive() ||
            context.views.enlarged.isOtherPaneThan(pane) || !canWorkStep(context.experiment(), pane)) {
            continue;
        }
        const WorkedStep other = workStep(context.experiment(), pane, moment.next);
        const QSizeF wanted = Diagram(context, other).extent().size();
        if (wanted.width() + wanted.height() < 3 * (own.width() + own.height())) {
            size = size.expandedTo(wanted);
        }
    }
    diagram.fit(size);
    diagram.paint(painter, linesDone);
}

void drawLineBadge(QPainter& painter, QPointF centre, std::size_t line, const QColor& colour,
                   const Look& look) {
    const PainterScope scope(painter);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(centre, look.px(line < 9 ? 8 : 10.5), look.px(8));
    painter.setFont(look.font(1, QFont::Bold));
    drawLabel(painter, centre, Qt::AlignCenter, QString::number(line + 1), colours::paper);
}

} // namespace driftlab
