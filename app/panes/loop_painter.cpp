#include "app/panes/loop_painter.h"

#include "core/base/numbers.h"
#include "core/base/words.h"

namespace driftlab {
namespace {

constexpr int gaugeSteps = 10; ///< What the accumulator's bar and the row of steps have room for.

/// A name at the left, a value at the right, and the bar between them.
class GaugeRow {
public:
    GaugeRow(QPainter& painter, const PaneContext& context, const QRectF& row, double nameWidth)
        : painter_(painter), look_(context.look), colour_(context.style().colour), row_(row),
          bar_(row.adjusted(nameWidth, look_.px(4), -look_.px(72), -look_.px(4))) {}

    void label(const QString& name, const QString& value) const {
        painter_.setFont(look_.font());
        drawLabel(painter_, {row_.left(), row_.center().y()}, Qt::AlignLeft | Qt::AlignVCenter, name,
                  colours::muted);
        painter_.setFont(look_.font(1, QFont::Bold));
        drawLabel(painter_, {row_.right(), row_.center().y()}, Qt::AlignRight | Qt::AlignVCenter, value,
                  colours::ink);
    }

    /// Fills `amount` of the bar's cells. An arrow shows that it runs over.
    void fill(double amount, int cells) const {
        if (bar_.width() < look_.px(20)) {
            return;
        }
        const double pitch = (bar_.width() - look_.px(8)) / cells;
        for (int cell = 0; cell < cells; ++cell) {
            QRectF box(bar_.left() + cell * pitch, bar_.top(), pitch - look_.px(1.5), bar_.height());
            painter_.fillRect(box, colours::grid);
            box.setWidth(box.width() * std::clamp(amount - cell, 0.0, 1.0));
            painter_.fillRect(box, colour_);
        }
        if (amount > cells + 1e-6) {
            const double base = bar_.right() - look_.px(8);
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(colours::ink);
            painter_.drawPolygon(
                QPolygonF{{base, bar_.top()}, {bar_.right(), bar_.center().y()}, {base, bar_.bottom()}});
        }
    }

private:
    QPainter& painter_;
    Look look_;
    QColor colour_;
    QRectF row_;
    QRectF bar_;
};

} // namespace

void paintLoopGauges(QPainter& painter, const PaneContext& context, const QRectF& area) {
    const Look& look = context.look;
    const Sample& sample = context.moment().sample;
    const GameLoop& loop = *sample.loop();
    const LoopSetup& setup = loop.setup();
    const double wall = context.snapshot.time;
    const double pitch = look.px(loopGaugesHeight) / 4;
    const auto line = [&](int index) {
        return QRectF(area.left(), area.top() + index * pitch, area.width(), pitch);
    };
    if (area.height() < 3.9 * pitch) {
        return;
    }
    // The digits are the point, so the count of steps goes first.
    const QString digits = "x = " + readableText(context.experiment().selectedIn(sample.state).x.x, 17);
    const QString whole = loopReadout(context.experiment(), sample);
    // A number that is cut short would mislead.
    for (const QString& text : {whole, digits}) {
        if (widthOf(text, look.codeFont()) <= area.width()) {
            drawFitted(painter, line(3), look.codeFont(), text, colours::ink);
            break;
        }
    }

    const QStringList names{Tr::tr("accumulator"), Tr::tr("steps this frame"), Tr::tr("simulated time")};
    const double nameWidth = QFontMetricsF(look.font()).size(0, names.join(u'\n')).width() + look.px(8);
    const GaugeRow owed(painter, context, line(0), nameWidth);
    owed.label(names[0], Tr::tr("%1 ms").arg(fixedText(sample[Quantity::Accumulator],
                                                       sample[Quantity::Accumulator] < 100 ? 1 : 0)));
    owed.fill(loop.owedAt(wall) / context.setup().schedule.usualInterval(),
              setup.kind == LoopSetup::Kind::Variable ? 1 : gaugeSteps);
    const GaugeRow steps(painter, context, line(1), nameWidth);
    steps.label(names[1], countText(loop.stepsInFrame()));
    steps.fill(static_cast<double>(loop.stepsInFrame()), gaugeSteps);
    const GaugeRow time(painter, context, line(2), nameWidth);
    time.label(names[2],
               Tr::tr("%1 s").arg(fixedText(loop.simulatedTime(), loop.simulatedTime() < 100 ? 3 : 1)));
    time.fill(wall > 0 ? std::min(loop.simulatedTime() / wall, 1.0) : 0, 1);
}

QString loopReadout(const Experiment& experiment, const Sample& sample) {
    return Tr::tr("step %1: x = %2")
        .arg(countText(sample.loop()->steps()), readableText(experiment.selectedIn(sample.state).x.x, 17));
}

} // namespace driftlab
