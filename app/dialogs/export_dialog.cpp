#include "app/dialogs/export_dialog.h"

#include "app/charts/convergence_chart.h"
#include "app/dialogs/axis_fields.h"
#include "app/dialogs/export_preview.h"
#include "core/analysis/chart_kind.h"
#include "core/base/numbers.h"
#include "core/base/words.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace driftlab {

ExportDialog::ExportDialog(QWidget& window, DeviceSource& devices, ExportRequest shown, ExportChoices& last)
    : QDialog(&window), shown_(std::move(shown)), last_(last), choices_(last), form_(new QFormLayout),
      part_(new QComboBox), format_(new QComboBox), style_(new QComboBox), size_(new QComboBox),
      first_(new QSpinBox), lastFrame_(new QSpinBox), note_(new QLabel),
      preview_(new ExportPreview(devices)) {
    setWindowTitle(Tr::tr("Export"));
    setFont(window.font());
    listParts();
    format_->setObjectName("format");
    format_->addItems({Tr::tr("PNG picture"), Tr::tr("SVG drawing"), Tr::tr("PDF drawing"),
                       Tr::tr("CSV table"), Tr::tr("MP4 clip"), Tr::tr("GIF clip")});
    format_->setCurrentIndex(std::max(0, static_cast<int>(formatSuffixes().indexOf(last.format))));
    style_->setObjectName("style");
    style_->addItems({Tr::tr("As on screen"), Tr::tr("For paper")});
    style_->setCurrentIndex(std::max(0, static_cast<int>(figureStyleIds().indexOf(last.style))));
    size_->setObjectName("size");
    size_->setEditable(true);
    size_->setCompleter(nullptr);
    size_->setInsertPolicy(QComboBox::NoInsert);
    first_->setRange(0, maxFrames);
    lastFrame_->setRange(0, maxFrames);
    lastFrame_->setValue(static_cast<int>(shown_.bookmark.cursor.frame > 0
                                              ? shown_.bookmark.cursor.frame
                                              : shown_.bookmark.experiment->scene().frames));
    layOut();

    connect(part_, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(format_, &QComboBox::currentIndexChanged, this, &ExportDialog::listSizes);
    connect(style_, &QComboBox::currentIndexChanged, this, &ExportDialog::listSizes);
    connect(lastFrame_, &QSpinBox::valueChanged, this, &ExportDialog::refresh);
    connect(size_, &QComboBox::currentTextChanged, this, [this](const QString& text) {
        sizeText() = text;
        refresh();
    });
    connect(preview_, &ExportPreview::arrived, this,
            [this](const QString& message) { note_->setText(message.isEmpty() ? formatNote() : message); });
    listSizes();
}

void ExportDialog::layOut() {
    const Look look(font());
    form_->setHorizontalSpacing(look.wholePx(14));
    form_->addRow(Tr::tr("&What"), part_);
    form_->addRow(Tr::tr("&Format"), format_);
    form_->addRow(Tr::tr("St&yle"), style_);
    form_->addRow(Tr::tr("Si&ze"), size_);
    form_->addRow(Tr::tr("F&rom frame"), first_);
    form_->addRow(Tr::tr("&To frame"), lastFrame_);
    addAxes();
    note_->setObjectName("note");
    note_->setTextFormat(Qt::PlainText);
    note_->setWordWrap(true);
    note_->setAlignment(Qt::AlignTop);
    note_->setMinimumWidth(look.wholePx(340));
    preview_->setMinimumSize(look.wholePx(380), look.wholePx(300));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    save_ = buttons->button(QDialogButtonBox::Save);
    copy_ = buttons->addButton(Tr::tr("&Copy"), QDialogButtonBox::ActionRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(copy_, &QPushButton::clicked, this, [this] {
        isForClipboard_ = true;
        accept();
    });

    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(look.wholePx(14));
    grid->addLayout(form_, 0, 0);
    grid->addWidget(note_, 1, 0);
    grid->addWidget(preview_, 0, 1, 2, 1);
    grid->addWidget(buttons, 2, 0, 1, 2);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(1, 1);
    resize(parentWidget()->width() * 17 / 20, parentWidget()->height() * 13 / 20);
}

void ExportDialog::addAxes() {
    const auto& [experiment, cursor, views] = shown_.bookmark;
    const Scene& scene = experiment->scene();
    const auto add = [this](AxisFields* fields) {
        auto* label = new QLabel(
            fontMetrics().elidedText(fields->accessibleName(), Qt::ElideRight, Look(font()).wholePx(150)));
        label->setTextFormat(Qt::PlainText);
        form_->addRow(label, fields);
        connect(fields, &AxisFields::edited, this, &ExportDialog::refresh);
        return fields;
    };
    const auto& frames = shown_.timeAxis;
    times_ = add(
        new AxisFields(Tr::tr("Time"),
                       frames ? std::optional(Extent{scene.timeOf(frames->first), scene.timeOf(frames->last)})
                              : std::nullopt,
                       1 / scene.timeUnit.length));
    for (const QString& id : views.shelf == Shelf::Charts ? views.charts : QStringList()) {
        const ChartKind kind = chartKind(*experiment, id);
        if (!values_.contains(id)) {
            values_[id] = add(new AxisFields(
                kind.title + (kind.isPercent ? " (%)" : ""),
                shown_.valueAxes.contains(id) ? std::optional(shown_.valueAxes.at(id)) : std::nullopt,
                kind.isPercent ? 100 : 1));
        }
    }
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
        if (part.id() == (views.enlarged == Part() ? last_.part : views.enlarged.id())) {
            part_->setCurrentIndex(part_->count() - 1);
        }
    }
}

Format ExportDialog::format() const {
    return static_cast<Format>(format_->currentIndex());
}

FigureStyle ExportDialog::chosenStyle() const {
    return format() < Format::Csv ? static_cast<FigureStyle>(style_->currentIndex()) : FigureStyle::Screen;
}

QString& ExportDialog::sizeText() {
    return chosenStyle() == FigureStyle::Paper ? choices_.paperSize : choices_.screenSize;
}

void ExportDialog::listSizes() {
    const QSignalBlocker quiet(size_);
    size_->clear();
    size_->addItems(chosenStyle() == FigureStyle::Paper
                        ? QStringList{"8.6 × 5 cm", "8.6 × 6 cm", "8.6 × 8.6 cm", "17.8 × 6 cm",
                                      "17.8 × 10 cm", "3.5 × 2.5 in", "7 × 4 in"}
                        : QStringList{"1280 × 720", "1920 × 1080", "3840 × 2160", "1024 × 768", "900 × 900",
                                      "854 × 480"});
    size_->setCurrentIndex(size_->findText(sizeText()));
    size_->setCurrentText(sizeText());
    refresh();
}

bool ExportDialog::showsChart(const QString& id) const {
    const Part& part = parts_.at(part_->currentIndex());
    return format() != Format::Csv &&
           (part == Part() || (part.kind == Part::Kind::Chart &&
                               shown_.bookmark.views.charts.value(static_cast<qsizetype>(part.index)) == id));
}

QString ExportDialog::formatNote() const {
    if (format() >= Format::Mp4) {
        return ClipWriter::hasFfmpeg()
                   ? Tr::tr("The clip plays at the window's present speed.")
                   : Tr::tr("ffmpeg is not installed, so the clip will be a folder of numbered pictures.") +
                         u' ' + withTypographicQuotes(ClipWriter::howToGetFfmpeg());
    }
    if (format() == Format::Csv) {
        return Tr::tr("The numbers behind the charts, with a row for each frame.");
    }
    return format() == Format::Png
               ? Tr::tr("The picture carries its scene and frame. Drop it on this window to open them again.")
               : Tr::tr("Lines and text stay sharp at any size. Swarms and stability maps are pictures "
                        "within it.");
}

void ExportDialog::refresh() {
    const bool isStill = format() < Format::Csv;
    bool hasChart = false;
    for (const auto& [id, fields] : values_) {
        form_->setRowVisible(fields, showsChart(id));
        hasChart = hasChart || showsChart(id);
    }
    form_->setRowVisible(times_, hasChart && isStill);
    form_->setRowVisible(style_, isStill);
    form_->setRowVisible(size_, format() != Format::Csv);
    form_->setRowVisible(first_, !isStill);
    form_->setRowVisible(lastFrame_, !isStill);

    std::optional<ExportRequest> asked;
    try {
        asked = request();
        note_->setText(formatNote());
    } catch (const InputError& error) {
        note_->setText(withTypographicQuotes(error.message()));
    }
    note_->setForegroundRole(asked ? QPalette::PlaceholderText : QPalette::WindowText);
    highlight(*note_);
    note_->setAutoFillBackground(!asked);
    save_->setEnabled(asked.has_value());
    copy_->setEnabled(asked && isStill);
    preview_->order(format() == Format::Csv ? std::nullopt : asked);
}

void ExportDialog::takeAxes(ExportRequest& request) const {
    const Experiment& experiment = *request.bookmark.experiment;
    request.valueAxes.clear();
    for (const auto& [id, fields] : values_) {
        if (const std::optional<Extent> limits = showsChart(id) ? fields->limits() : std::nullopt) {
            if (chartKind(experiment, id).isLogarithmic &&
                (std::isfinite(limits->least) ? limits->least : limits->most) <= 0) {
                throw InputError(
                    Tr::tr("%1: a logarithmic axis needs limits above 0").arg(fields->accessibleName()));
            }
            request.valueAxes[id] = *limits;
        }
    }
    request.timeAxis.reset();
    if (const std::optional<Extent> times = form_->isRowVisible(times_) ? times_->limits() : std::nullopt) {
        const Scene& scene = experiment.scene();
        const double start = std::isfinite(times->least) ? times->least : 0;
        const double end = std::isfinite(times->most)
                               ? times->most
                               : scene.timeOf(shown_.timeAxis.value_or(FrameRange{0, scene.frames}).last);
        if (std::min(start, end) < 0 || std::max(start, end) > scene.timeOf(maxFrames)) {
            throw InputError(
                Tr::tr("the time runs from 0 to the limit of %1 frames").arg(countText(maxFrames)));
        }
        const qint64 first = std::min(scene.frameAt(start), maxFrames - 1);
        request.timeAxis = {first, std::max(scene.frameAt(end), first + 1)};
    }
}

ExportRequest ExportDialog::request() const {
    ExportRequest request = shown_;
    request.bookmark.views.enlarged = parts_.at(part_->currentIndex());
    request.style = chosenStyle();
    request.size = format() == Format::Csv ? request.size : readSize(size_->currentText());
    takeAxes(request);
    if (format() >= Format::Csv) {
        request.firstFrame = first_->value();
        request.bookmark.cursor = {lastFrame_->value()};
    }
    return request;
}

void ExportDialog::accept() {
    last_ = choices_;
    last_.part = parts_.at(part_->currentIndex()).id();
    last_.format = formatSuffixes().at(static_cast<int>(format()));
    last_.style = figureStyleIds().at(style_->currentIndex());
    QDialog::accept();
}

} // namespace driftlab
