#include "app/menus/export_commands.h"

#include "app/charts/number_table.h"
#include "app/dialogs/export_dialog.h"
#include "app/menus/file_commands.h"
#include "core/base/heap.h"
#include "core/base/words.h"

#include <QApplication>
#include <QClipboard>
#include <QMessageBox>
#include <QMimeData>
#include <QProgressDialog>

namespace driftlab {

ExportCommands::ExportCommands(QWidget& window, Workbench& workbench, const ViewArea& views)
    : QObject(&window), window_(window), workbench_(workbench), views_(views) {}

ExportRequest ExportCommands::shown() const {
    const Timeline& timeline = workbench_.timeline;

    Views views = workbench_.explainer.views();
    views.shelf = views_.isShelfInView() || views.enlarged != Part() ? views.shelf : Shelf::None;
    return {.bookmark = {timeline.experiment(), timeline.cursor(), views},
            .backend = timeline.backend(),
            .size = {1920, 1080},
            .speed = workbench_.player.speed(),
            .zoom = workbench_.plots.isZoomed() ? std::optional(workbench_.plots.axis()) : std::nullopt,
            .comparison = workbench_.explainer.comparison()};
}

void ExportCommands::chooseAndExport() {
    ExportDialog dialog(window_, shown());
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    ExportRequest request = dialog.request();
    if (!dialog.isForClipboard()) {
        request.path = chooseFileToWrite(
            window_, Tr::tr("Export"), "driftlab." + formatSuffixes().at(static_cast<int>(dialog.format())));
    }
    if (dialog.isForClipboard() || !request.path.isEmpty()) {
        start(request);
    }
}

void ExportCommands::copy() {
    if (const auto* table = qobject_cast<NumberTable*>(QApplication::focusWidget())) {
        QApplication::clipboard()->setText(table->selectionText());
    } else {
        start(shown());
    }
}

void ExportCommands::start(const ExportRequest& request) {
    if (isBusy()) {
        Q_EMIT reported(Tr::tr("Another export is still running."));
        return;
    }
    try {
        job_ = new ExportJob(workbench_.devices, request);
    } catch (const Error& error) {
        Q_EMIT reported(error.message());
        return;
    } catch (const std::bad_alloc&) {
        Q_EMIT reported(Tr::tr("there is not enough memory"));
        return;
    }
    job_->setParent(this);
    auto* progress = new QProgressDialog(Tr::tr("Exporting…"), Tr::tr("Cancel"), 0, 1001, &window_);
    auto* pace = new QTimer(job_);
    progress->setWindowTitle(Tr::tr("Export"));
    progress->setMinimumDuration(1000);
    connect(pace, &QTimer::timeout, progress,
            [progress, job = job_] { progress->setValue(qRound(1000 * job->progress())); });
    connect(progress, &QProgressDialog::canceled, job_, [this] { cancel(); });
    connect(job_, &QObject::destroyed, progress, &QObject::deleteLater);
    connect(progress, &QObject::destroyed, returnFreedMemory);
    connect(job_, &ExportJob::finished, this,
            [this, asked = request.path](const QString& written) { finish(asked, written); });
    connect(job_, &ExportJob::failed, this, [this](const QString& reason) {
        cancel();
        Q_EMIT reported(reason);
    });
    pace->start(100);
}

bool ExportCommands::mayAbandon() {
    return !isBusy() ||
           QMessageBox::question(&window_, Tr::tr("Export"),
                                 Tr::tr("An export is still running. Quit without it?")) == QMessageBox::Yes;
}

void ExportCommands::cancel() {
    if (ExportJob* job = std::exchange(job_, nullptr)) {
        job->disconnect(this);
        job->deleteLater();
    }
}

void ExportCommands::finish(const QString& asked, const QString& written) {
    QString message =
        asked == written
            ? Tr::tr("Wrote %1").arg(written)
            : Tr::tr("ffmpeg is not installed, so the clip is numbered pictures in %1").arg(written);
    try {
        if (asked.isEmpty()) {
            auto data = std::make_unique<QMimeData>();
            const QByteArray png = job_->picture(Format::Png);
            data->setImageData(QImage::fromData(png));
            data->setData("image/png", png);
            data->setData("image/svg+xml", job_->picture(Format::Svg));
            data->setData("application/pdf", job_->picture(Format::Pdf));
            QApplication::clipboard()->setMimeData(data.release());
            message = Tr::tr("The picture is on the clipboard.");
        }
    } catch (const OutputError& error) {
        message = error.message();
    } catch (const std::bad_alloc&) {
        message = Tr::tr("there is not enough memory");
    }
    message += job_->warning().isEmpty() ? QString() : u'\n' + job_->warning();
    cancel();
    Q_EMIT reported(message);
}

} // namespace driftlab
