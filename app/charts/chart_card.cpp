#include "app/charts/chart_card.h"

#include "app/look/flat_combo_box.h"
#include "app/panes/pane_title.h"
#include "core/base/words.h"

#include <QBoxLayout>
#include <QEvent>
#include <QToolButton>
#include <QtMath>

namespace driftlab {

class ChartCard::LegendStrip : public QWidget {
public:
    [[nodiscard]] QSize sizeHint() const override {
        return {qRound(keySize(entries, Look(font()), QWIDGETSIZE_MAX).width()) + 3, 0};
    }

    Legend entries;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const double top = (height() - keySize(entries, Look(font()), width()).height()) / 2;
        drawKey(painter, QRectF(rect()).adjusted(1, top, 1, 0), Look(font()), entries);
    }
};

ChartCard::ChartCard(const QString& buttonText)
    : choice_(new FlatComboBox(Tr::tr("Chart"))), button_(new QToolButton), legend_(new LegendStrip),
      paneStrip_(new LegendStrip) {
    fillWithPaper(*this);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    button_->setText(buttonText);
    button_->setFocusPolicy(Qt::TabFocus);
    button_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    choice_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(choice_, &QComboBox::activated, this, [this] {
        window()->setFocus();
        Q_EMIT chosen(choice_->currentData().toString());
    });

    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(10, 4, 10, 0);
    heading->setSpacing(8);
    heading->addWidget(choice_, 1);
    heading->addWidget(legend_);
    heading->addWidget(button_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(heading);
    auto* names = new QHBoxLayout;
    names->setContentsMargins(10, 0, 10, 0);
    names->addWidget(paneStrip_);
    column->addLayout(names);
    paneStrip_->hide();
    paneStrip_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(choice_, &QComboBox::currentIndexChanged, this, &ChartCard::fit);
}

void ChartCard::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    Q_EMIT enlargeRequested();
}

void ChartCard::addRow(QWidget* row) {
    row->setContentsMargins(10, 2, 10, 2);
    layout()->addWidget(row);
}

void ChartCard::setCanvas(QWidget* canvas) {
    static_cast<QVBoxLayout*>(layout())->addWidget(canvas, 1);
}

Legend paneLegend(const Experiment& experiment) {
    Legend legend(experiment.panes().size());
    for (std::size_t pane = 0; pane < legend.size(); ++pane) {
        const PaneStyle style = styleOf(experiment, pane);
        legend[pane] = {.label = paneName(experiment, pane),
                        .colour = style.colour,
                        .width = 2,
                        .style = style.dash,
                        .pane = style};
    }
    return legend;
}

void ChartCard::setPaneLegend(Legend legend) {
    paneEntries_ = std::move(legend);
    fit();
}

void ChartCard::setLegend(Legend legend) {
    ownEntries_ = std::move(legend);
    fit();
}

QComboBox& ChartCard::choice() const {
    return *choice_;
}

bool ChartCard::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange ||
        event->type() == QEvent::Show) {
        fit();
    }
    return QWidget::event(event);
}

void ChartCard::fit() {
    const Look look(font());
    const double room = width() - 28 - (button_->isHidden() ? 0 : button_->sizeHint().width() + 8);
    const bool fitsBeside =
        choice_->naturalWidth() + keySize(ownEntries_, look, QWIDGETSIZE_MAX).width() + 4 <= room;
    choice_->allowWidth(room);
    legend_->entries = fitsBeside ? ownEntries_ : Legend();
    paneStrip_->entries = fitsBeside ? Legend() : ownEntries_;
    std::ranges::copy(paneEntries_, std::back_inserter(paneStrip_->entries));
    paneStrip_->setVisible(!paneStrip_->entries.empty());
    paneStrip_->setFixedHeight(qCeil(keySize(paneStrip_->entries, look, width() - 20).height()));

    legend_->updateGeometry();
    legend_->update();
    paneStrip_->update();
}

} // namespace driftlab
