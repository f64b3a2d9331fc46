#include "app/dialogs/export_dialog.h"

#include "app/charts/convergence_chart.h"
#include "core/analysis/chart_kind.h"
#include "core/base/words.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace driftlab {

ExportDialog::ExportDialog(QWidget& window, ExportRequest shown)
    : QDialog(&window), shown_(std::move(shown)), form_(new QFormLayout(this)), part_(new QComboBox),
      format_(new QComboBox), size_(new QComboBox), first_(new QSpinBox), last_(new QSpinBox),
      note_(new QLabel) {
    setWindowTitle(Tr::tr("Export"));
    setFont(window.font());
    form_->setHorizontalSpacing(Look(font()).wholePx(14));
    listParts();
    format_->setObjectName("format");
    format_->addItems({Tr::tr("PNG picture"), Tr::tr("SVG drawing"), Tr::tr("PDF drawing"),
                       Tr::tr("CSV table"), Tr::tr("MP4 clip"), Tr::tr("GIF clip")});
    for (const QSize size : {QSize(1280, 720), QSize(1920, 1080), QSize(3840, 2160), QSize(1024, 768),
                             QSize(900, 900), QSize(854, 480)}) {
        size_->addItem(QStringLiteral("%1 × %2").arg(size.width()).arg(size.height()), size);
    }
    first_->setRange(0, maxFrames);
    last_->setRange(0, maxFrames);
    last_->setValue(static_cast<int>(shown_.bookmark.cursor.frame > 0
                                         ? shown_.bookmark.cursor.frame
                                         : shown_.bookmark.experiment->scene().frames));
    note_->setWordWrap(true);
    note_->setForegroundRole(QPalette::PlaceholderText);
    note_->setMinimumSize(Look(font()).wholePx(360), 3 * fontMetrics().height());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    copy_ = buttons->addButton(Tr::tr("&Copy"), QDialogButtonBox::ActionRole);
    form_->addRow(Tr::tr("&What"), part_);
    form_->addRow(Tr::tr("&Format"), format_);
    form_->addRow(Tr::tr("Si&ze"), size_);
    form_->addRow(Tr::tr("F&rom frame"), first_);
    form_->addRow(Tr::tr("&To frame"), last_);
    form_->addRow(note_);
    form_->addRow(buttons);
    connect(format_, &QComboBox::currentIndexChanged, this, &ExportDialog::fitToFormat);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(copy_, &QPushButton::clicked, this, [this] {
        isForClipboard_ = true;
        accept();
    });
    fitToFormat();
}

void ExportDialog::listParts() {
    const auto& [experiment, cursor, views] = shown_.bookmark;
    parts_ = Part::among(experiment->panes().size(), views.chartCount());
    part_->setObjectName("part");
    for (const Part& part : parts_) {
        const QString id = views.charts.value(static_cast<qsizetype>(part.index));
        if (part.kind == Part::Kind::All) {
            part_->addItem(Tr::tr("The whole view"));
        } else if (part.kind == Part::Kind::Picture) {
            part_->addItem(Tr::tr("Only the picture, with all panes in it"));
        } else if (part.kind == Part::Kind::Pane) {
            part_->addItem(Tr::tr("Pane %1").arg(part.index + 1) + ": " +
                           experiment->panes()[part.index].title.left(40));
        } else {
            const qsizetype kind = convergenceIds().indexOf(id);
            part_->addItem(Tr::tr("Chart") + ": " +
                           (kind < 0 ? chartKind(*experiment, id).title
                                     : convergenceTitle(static_cast<ConvergenceKind>(kind))));
        }
        if (part == views.enlarged) {
            part_->setCurrentIndex(part_->count() - 1);
        }
    }
}

Format ExportDialog::format() const {
    return static_cast<Format>(format_->currentIndex());
}

void ExportDialog::fitToFormat() {
    const bool isClip = format() >= Format::Mp4;
    form_->setRowVisible(size_, format() != Format::Csv);
    form_->setRowVisible(first_, format() >= Format::Csv);
    form_->setRowVisible(last_, format() >= Format::Csv);
    copy_->setEnabled(format() < Format::Csv);
    if (isClip) {
        note_->setText(
            ClipWriter::hasFfmpeg()
                ? Tr::tr("The clip plays at the window's present speed.")
                : Tr::tr("ffmpeg is not installed, so the clip will be a folder of numbered pictures."));
    } else if (format() == Format::Csv) {
        note_->setText(Tr::tr("The numbers behind the charts, with a row for each frame."));
    } else {
        note_->setText(
            format() == Format::Png
                ? Tr::tr(
                      "The picture carries its scene and frame. Drop it on this window to open them again.")
                : Tr::tr("Lines and text stay sharp at any size. Swarms and stability maps are pictures "
                         "within it."));
    }
}

ExportRequest ExportDialog::request() const {
    ExportRequest request = shown_;
    request.bookmark.views.enlarged = parts_.at(part_->currentIndex());
    request.size = size_->currentData().toSize();
    request.firstFrame = first_->value();
    if (format() >= Format::Csv) {
        request.bookmark.cursor = {last_->value()};
    }
    return request;
}

} // namespace driftlab
