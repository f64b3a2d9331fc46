#include "core/analysis/chart_table.h"

#include "core/base/numbers.h"
#include "core/base/words.h"

#include <QRegularExpression>

namespace driftlab {
namespace {

/// The same in every language.
QString trackName(const Scene& scene, std::size_t track) {
    if (track == scene.panes.size()) {
        return "true";
    }
    const PaneSetup& pane = scene.panes[track];
    const QString method = pane.method.isEmpty() ? "custom" : pane.method;
    return (pane.label.isEmpty() ? method : pane.label) + " (" + QString::number(track + 1) + u')';
}

void addColumns(std::vector<ChartColumn>& columns, const Experiment& experiment, const ChartKind& kind,
                std::size_t track) {
    const QString name =
        track < experiment.panes().size() ? experiment.distinctTitle(track) : experiment.truthName();
    if (kind.envelope) {
        columns.push_back({name, "x", "x", track, kind.quantity});
        columns.push_back(
            {name, kind.id, translated(experiment.system().amplitudeLabel), track, *kind.envelope});
        return;
    }
    for (int i = 0; i < kind.components; ++i) {
        const QString part =
            kind.components > 1 ? u'.' + experiment.dynamics().layout.axisName(i) : QString();
        columns.push_back({name, (plotIndexOf(kind.id) ? kind.title : kind.id) + part, kind.title + part,
                           track, kind.quantity + i, kind.isOfSwarm});
    }
}

} // namespace

std::vector<ChartColumn> chartColumns(const Experiment& experiment, const QStringList& chartIds) {
    const std::vector<ChartKind> kinds = chartKinds(experiment);
    const std::size_t panes = experiment.panes().size();
    std::vector<ChartColumn> columns;
    for (const QString& id : chartIds) {
        const auto kind = std::ranges::find(kinds, id, &ChartKind::id);
        for (std::size_t track = 0;
             kind != kinds.end() && track < panes + (kind->isError || kind->isOfSwarm ? 0 : 1); ++track) {
            addColumns(columns, experiment, *kind, track);
        }
    }
    return columns;
}

QString spreadsheetText(const QString& text) {
    // Where the locale separates cells by `;`, a spreadsheet starts one there, inside our quotes too.
    static const QRegularExpression formula(R"((^|;)(?=[\s"]*[-=+@＝＋－＠]))");
    return u'"' + text.simplified().replace(formula, R"(\1')").replace(u'"', "\"\"") + u'"';
}

ChartCsv::ChartCsv(const Engine& engine, std::vector<ChartColumn> columns, qint64 firstFrame,
                   qint64 lastFrame)
    : columns_(std::move(columns)), firstFrame_(firstFrame), lastFrame_(lastFrame),
      block_{0, 0, engine.experiment->panes().size() + 1,
             Observables(*engine.experiment).start(engine.precision)} {}

QByteArray ChartCsv::next(const Engine& engine, std::optional<Swarm>& swarm) {
    if (next_ > block_.last) {
        block_ = computeBlock(engine, block_.checkpoint(block_.last),
                              std::min(lastFrame_ - block_.last, framesPerChunk(*engine.experiment)));
    }
    next_ = std::max(next_, std::min(firstFrame_, block_.last + 1));
    if (next_ > block_.last) {
        return {};
    }
    const bool hasSwarm = std::ranges::any_of(columns_, &ChartColumn::isOfSwarm);
    if (hasSwarm && !swarm) {
        swarm.emplace(*engine.experiment, *engine.device, Swarm::Use::Forward);
    }
    if (hasSwarm && !swarm->approach(next_)) {
        return {};
    }
    QString text;
    if (next_ == firstFrame_) {
        text = "frame,t";
        for (const ChartColumn& column : columns_) {
            text += u',' +
                    spreadsheetText(trackName(engine.experiment->scene(), column.track) + ": " + column.id);
        }
        text += u'\n';
    }
    for (const qint64 last = hasSwarm ? next_ : block_.last; next_ <= last; ++next_) {
        std::vector<Sample> tracks = block_.checkpoint(next_).tracks;
        std::size_t pane = 0;
        for (const SwarmReading& reading : hasSwarm ? swarm->read() : std::vector<SwarmReading>()) {
            reading.writeInto(tracks[pane++]);
        }
        text += row(engine.experiment->scene(), tracks);
    }
    return text.toUtf8();
}

QString ChartCsv::row(const Scene& scene, std::span<const Sample> tracks) const {
    QString text = QString::number(next_) + u',' + exactText(scene.timeOf(next_));
    for (const ChartColumn& column : columns_) {
        const double value = tracks[column.track][column.quantity];
        text += u',' + (std::isfinite(value) ? exactText(value) : QString());
    }
    return text + u'\n';
}

} // namespace driftlab
