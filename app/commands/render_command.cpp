#include "app/charts/chart_kind.h"
#include "app/charts/convergence_chart.h"
#include "app/commands/command.h"
#include "app/commands/figure.h"
#include "core/base/text_file.h"
#include "core/base/words.h"
#include "core/compute/rhi/rhi_source.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImage>
#include <QRegularExpression>

namespace driftlab {
namespace {

QSize sizeOption(const QCommandLineParser& arguments) {
    constexpr int least = 200;
    constexpr int most = 8192;
    static const QRegularExpression form(QStringLiteral("^(\\d{1,5})[xX×](\\d{1,5})$"));
    const QRegularExpressionMatch match = form.match(arguments.value("size"));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (std::min(size.width(), size.height()) < least || std::max(size.width(), size.height()) > most) {
        throw InputError(
            Tr::tr("--size must be WxH, each from %1 to the limit of %2, not %3")
                .arg(QString::number(least), QString::number(most), quoted(arguments.value("size"))));
    }
    return size;
}

QStringList chartsOption(const QCommandLineParser& arguments, const Experiment& experiment) {
    QStringList known;
    for (const ChartKind& kind : chartKinds(experiment)) {
        known << kind.id;
    }
    known << convergenceIds();
    QStringList ids = arguments.value("charts").split(u',');
    ids.removeAll("none");
    for (const QString& id : ids) {
        if (!known.contains(id)) {
            throw InputError(Tr::tr("the chart %1 This scene has: %2")
                                 .arg(unknownWordMessage(id, known), known.join(", ")));
        }
    }
    if (ids.size() > 3) {
        throw InputError(Tr::tr("--charts takes up to the limit of 3 charts"));
    }
    return ids;
}

Explainer::View viewOption(const QCommandLineParser& arguments) {
    const QString id = arguments.value("view");
    if (!Explainer::viewIds().contains(id)) {
        throw InputError(Tr::tr("the view %1").arg(unknownWordMessage(id, Explainer::viewIds())));
    }
    return static_cast<Explainer::View>(Explainer::viewIds().indexOf(id));
}

QByteArray pngOf(const QImage& image) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (!image.save(&buffer, "PNG")) {
        throw OutputError(Tr::tr("the picture could not be encoded"));
    }
    return buffer.data();
}

ExitStatus render(const QCommandLineParser& arguments) {
    const ExperimentPtr experiment = sceneOperand(arguments);
    const qint64 frame = countOption(arguments, "frame", 0, maxFrames).value_or(0);
    const QSize size = sizeOption(arguments);
    const QStringList charts = chartsOption(arguments, *experiment);
    const Explainer::View view = viewOption(arguments);
    const BackendChoice backend = backendById(arguments.value("device"));
    const QString path = outputPath(arguments);
    if (!path.endsWith(".png", Qt::CaseInsensitive)) {
        throw InputError(Tr::tr("render writes PNG only; give -o a file name that ends in .png"));
    }

    RhiSource source;
    if (backend) {
        openDevice(source, backend, experiment->scene().precision);
    }
    Timeline timeline(source, backend, experiment);
    const PlotFeed plots(timeline);
    Explainer explainer(timeline);
    explainer.setView(view);
    explainer.setTheoryShown(arguments.isSet("theory"));
    if (std::ranges::any_of(charts, [](const QString& id) { return convergenceIds().contains(id); })) {
        explainer.setShelf(Explainer::Shelf::Convergence);
    }
    timeline.seek({frame});
    while (!timeline.isReady() || !plots.isReady() || !explainer.isReady()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    const DeviceStatus status = timeline.deviceStatus().value_or(DeviceStatus());
    if (backend && status.device.backend != backend) {
        throw DeviceError(status.notice);
    }
    reportDevice(status.device, status.precision, status.notice);

    QImage image(size, QImage::Format_RGB32);
    QPainter painter(&image);
    paintFigure(painter, size, {timeline.snapshot(), plots.plot(), explainer, charts});
    painter.end();
    writeFile(path, pngOf(image));
    return ExitStatus::Done;
}

} // namespace

Command renderCommand() {
    return {.name = "render",
            .usage = "render FILE --frame N -o OUT.png [--size WxH] [OPTIONS]",
            .summary = Tr::tr("Draw the panes and charts of a scene at one frame."),
            .operands = {"FILE"},
            .options = {{"frame", Tr::tr("The frame to draw (default 0)."), "N"},
                        {{"o", "output"}, Tr::tr("The picture to write."), "OUT"},
                        {"size", Tr::tr("In pixels (default 1280x720)."), "WxH", "1280x720"},
                        {"charts", Tr::tr("Up to three charts, or none (default energy,amplitude)."), "A,B",
                         "energy,amplitude"},
                        {"view", Tr::tr("What the panes show: motion (default), step, phase or stability."),
                         "V", "motion"},
                        {"theory", Tr::tr("Lay theory over the energy charts.")},
                        deviceOption(),
                        precisionOption()},
            .run = render};
}

} // namespace driftlab
