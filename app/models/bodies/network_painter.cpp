#include "app/models/bodies/network_painter.h"

#include "app/look/drawing.h"
#include "app/look/stamp.h"
#include "app/look/theme.h"
#include "app/panes/swarm_painter.h"
#include "core/models/bodies/bodies_model.h"

namespace driftlab {
namespace {

/// At this, a link has its full colour.
constexpr double fullStrain = 0.25;
constexpr int strainLevels = 8;
/// Beyond this many, links and the squares of sheets would be smaller than pixels.
constexpr std::size_t mostDrawn = 20'000;

QColor strainColour(int level) {
    const QColor full =
        paletteColour(static_cast<std::size_t>(paletteNames().indexOf(level < 0 ? "sky" : "vermilion")));
    return mixed(colours::muted, full, std::sqrt(std::abs(level) / static_cast<double>(strainLevels)));
}

/// What there is to draw of one pane.
struct Picture {
    const BodiesScenery& scenery;
    const Network& network;
    const State& state;
    PaneStyle style;
    QPolygonF places;

    [[nodiscard]] Vector positionOf(int body) const { return bodyOf(state, body, network.dimension).x; }

    /// QPainter promises nothing for coordinates far outside.
    [[nodiscard]] bool isNear(int body) const {
        return lengthOf(places[body] - scenery.field().center()) < 2e4;
    }

    [[nodiscard]] static int levelOf(double length, double rest) {
        const double strain = rest > 0 ? (length / rest - 1) / fullStrain : 1;
        return static_cast<int>(
            std::lround(std::clamp(std::isnan(strain) ? 1 : strain, -1.0, 1.0) * strainLevels));
    }

    [[nodiscard]] bool isInSheet(const Link& link) const {
        return std::ranges::any_of(network.sheets, [&](const Network::Sheet& sheet) {
            return std::min(link.first, link.second) >= sheet.first &&
                   std::max(link.first, link.second) < sheet.first + sheet.columns * sheet.rows;
        });
    }

    void paintLinks(QPainter& painter) const {
        std::map<int, QList<QLineF>> byLevel;
        for (const Link& link : network.links) {
            if (isNear(link.first) && isNear(link.second) && !isInSheet(link)) {
                byLevel[levelOf(glm::distance(positionOf(link.first), positionOf(link.second)),
                                link.restLength)]
                    << QLineF(places[link.first], places[link.second]);
            }
        }
        for (const auto& [level, lines] : byLevel) {
            painter.setPen(scenery.look().pen(strainColour(level), network.links.size() > 500 ? 1 : 2.6));
            painter.drawLines(lines);
        }
    }

    /// Each square is lit by how it faces the light, and tinted by its strain. The farthest are painted
    /// first.
    void paintSheet(QPainter& painter, const Network::Sheet& sheet) const {
        const int stride = 1 + std::max(sheet.columns, sheet.rows) / 64;
        const Vector light = glm::normalize(Vector(-0.35, 0.75, 0.55));
        std::vector<std::tuple<double, std::array<QPointF, 4>, QColor>> squares;
        for (int row = 0; row + 1 < sheet.rows; row += stride) {
            for (int column = 0; column + 1 < sheet.columns; column += stride) {
                const int first = sheet.first + row * sheet.columns + column;
                const int right = std::min(stride, sheet.columns - 1 - column);
                const int down = std::min(stride, sheet.rows - 1 - row) * sheet.columns;
                const std::array corners{first, first + right, first + right + down, first + down};
                if (!std::ranges::all_of(corners, [this](int body) { return isNear(body); })) {
                    continue;
                }
                const Vector normal = glm::cross(positionOf(corners[2]) - positionOf(first),
                                                 positionOf(corners[3]) - positionOf(corners[1]));
                const double lit = std::abs(glm::dot(normal, light)) / std::max(glm::length(normal), 1e-300);
                const int level = std::max(sideLevel(first, corners[1]), sideLevel(first, corners[3]));
                const bool isPale = (row / stride / 2 + column / stride / 2) % 2 == 0;
                const QColor cloth =
                    mixed(mixed(style.colour, Qt::white, isPale ? 0.5 : 0.38), strainColour(strainLevels),
                          0.7 * std::max(level, 0) / strainLevels);
                squares.emplace_back(
                    (scenery.viewport().matrix() * glm::dvec4(positionOf(first), 1)).w,
                    std::array{places[first], places[corners[1]], places[corners[2]], places[corners[3]]},
                    mixed(cloth, Qt::black, 0.5 * (1 - std::min(lit, 1.0))));
            }
        }
        std::ranges::stable_sort(squares, std::greater(),
                                 [](const auto& square) { return std::get<0>(square); });
        const PainterScope scope(painter);
        // Smooth edges would show the paper between the squares.
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(Qt::NoPen);
        for (const auto& [depth, corners, colour] : squares) {
            painter.setBrush(colour);
            painter.drawConvexPolygon(corners.data(), 4);
        }
    }

    /// A sheet starts at rest.
    [[nodiscard]] int sideLevel(int first, int second) const {
        return levelOf(glm::distance(positionOf(first), positionOf(second)),
                       glm::distance(bodyOf(network.start, first, network.dimension).x,
                                     bodyOf(network.start, second, network.dimension).x));
    }

    void paintDensity(QPainter& painter) const {
        const QRectF whole = scenery.field();
        // About one body to a cell, where they are densest.
        const double cell =
            std::round(std::clamp(0.4 * std::min(whole.width(), whole.height()) / std::sqrt(places.size()),
                                  1.0, 2.0 * scenery.look().px(1)));
        // Only the rows that hold bodies are shaded. They begin on a whole cell, so that none shifts from
        // frame to frame.
        Extent heights;
        for (const QPointF place : places) {
            heights.include(place.y());
        }
        QRectF field = whole;
        field.setTop(whole.top() + cell * std::floor(std::max(heights.least - whole.top(), 0.0) / cell));
        field.setBottom(std::min(whole.bottom(), heights.most + 2 * cell));
        if (!field.isValid()) {
            return;
        }
        QImage image =
            makeImage((field.size() / cell).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
        image.fill(0);
        const std::span counts(reinterpret_cast<QRgb*>(image.bits()),
                               static_cast<std::size_t>(image.width()) * image.height());
        const QSize size = image.size();
        QRgb most = 8;
        for (const QPointF place : places) {
            if (const QPointF bin = (place - field.topLeft()) * (1 / cell);
                bin.x() >= 0 && bin.y() >= 0 && bin.x() < size.width() && bin.y() < size.height()) {
                most = std::max(most, ++counts[static_cast<std::size_t>(bin.y()) * size.width() +
                                               static_cast<std::size_t>(bin.x())]);
            }
        }
        const std::array<QRgb, 256> table = densityShades(style.colour);
        std::vector<QRgb> shades{0};
        for (QRgb count = 1; count <= most; ++count) {
            shades.push_back(
                table.at(static_cast<std::size_t>(110 + 145 * std::log(count) / std::log(most))));
        }
        for (QRgb& count : counts) {
            count = shades[count];
        }
        painter.drawImage(QRectF(field.topLeft().toPoint(), QSizeF(size) * cell), image);
    }

    void paintBody(QPainter& painter, int body) const {
        const double radius = scenery.radiusOf(body);
        if (network.isPinned[body]) {
            painter.fillRect(QRectF(places[body] - QPointF(radius, radius), 2 * QSizeF(radius, radius)),
                             colours::ink);
            return;
        }
        drawDot(painter, places[body], radius, style.colour);
        if (radius >= scenery.look().px(6)) {
            drawMarker(painter, style, places[body], 0.38 * radius, colours::paper);
        }
    }

    /// Where a body is drawn, or marked at the edge.
    [[nodiscard]] QPointF markOf(int body) const {
        const double inset = scenery.radiusOf(body) + scenery.look().px(3);
        return isInside(scenery.field(), places[body])
                   ? places[body]
                   : pulledInto(
                         scenery.field().adjusted(inset, inset + scenery.look().px(18), -inset, -inset),
                         places[body]);
    }

    void paintEdgeMarker(QPainter& painter, int body) const {
        // An arrow points to where it is, since a disc would be taken for the body.
        const QPointF tip = markOf(body);
        const QPointF way = tip - scenery.field().center();
        drawArrow(painter, tip - way * (scenery.look().px(13) / std::max(lengthOf(way), 1.0)), tip,
                  scenery.look().pen(style.colour, 2));
    }

    void paintNames(QPainter& painter, LabelPlacer& labels) const {
        const Look& look = scenery.look();
        const auto named = static_cast<int>(std::min<qsizetype>(network.names.size(), fewElements));
        for (int body = 0; body < named; ++body) {
            labels.keepClear(markOf(body), scenery.radiusOf(body));
        }
        painter.setFont(look.font());
        for (int body = 0; body < named; ++body) {
            if (const QString name = translated(network.names[body]).left(24); !name.isEmpty()) {
                labels.draw(painter, markOf(body), scenery.radiusOf(body), name, colours::ink);
            }
        }
    }
};

/// The selected body's, if it has a name and has left its ghost.
void nameGhost(QPainter& painter, const BodiesScenery& scenery, const PaneContext& context) {
    const std::optional<int> body = scenery.selected();
    const std::optional<State>& truth = context.moment().ghost;
    if (!body || !truth || scenery.network().names.value(*body).isEmpty()) {
        return;
    }
    const Look& look = scenery.look();
    const QPointF ghost = scenery.placeOf(*truth, *body);
    if (isInside(scenery.field(), ghost) &&
        lengthOf(ghost - scenery.placeOf(context.moment().drawn, *body)) > look.px(30)) {
        painter.setPen(look.pen(colours::ink, 1.4, Qt::DashLine));
        painter.setBrush(colours::paper);
        painter.drawEllipse(ghost, 1.35 * scenery.radiusOf(*body), 1.35 * scenery.radiusOf(*body));
        scenery.labels().draw(painter, ghost, 1.35 * scenery.radiusOf(*body),
                              Tr::tr("true %1").arg(translated(scenery.network().names[*body]).left(24)),
                              colours::ink);
    }
}

} // namespace

void paintNetwork(QPainter& painter, const BodiesScenery& scenery, const PaneContext& context) {
    const Network& network = scenery.network();
    const Picture picture{scenery, network, context.moment().drawn, context.style(),
                          scenery.placesOf(context.moment().drawn)};
    for (const Network::Sheet& sheet : network.sheets) {
        picture.paintSheet(painter, sheet);
    }
    const bool hasLines = !network.links.empty() && network.links.size() <= mostDrawn;
    if (hasLines) {
        picture.paintLinks(painter);
    } else if (scenery.isCrowded() && network.sheets.empty()) {
        picture.paintDensity(painter);
    }
    const qsizetype shown =
        scenery.isCrowded() ? std::min<qsizetype>(network.names.size(), fewElements) : network.count();
    const qsizetype last = bodiesOf(context.experiment()).hasPins() ? network.count() : shown;
    for (int body = 0; body < last; ++body) {
        const bool isInView = isInside(scenery.field(), picture.places[body]);
        if ((body < shown || network.isPinned[body]) && isInView) {
            picture.paintBody(painter, body);
        } else if (body < shown && (network.links.empty() || !network.names.value(body).isEmpty())) {
            picture.paintEdgeMarker(painter, body);
        }
    }
    if (const std::optional<int> body = scenery.selected();
        body && isInside(scenery.field(), picture.places[*body])) {
        const double radius = scenery.bodyRadius() + scenery.look().px(2);
        painter.setPen(scenery.look().pen(colours::ink, 1.4));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(picture.places[*body], radius, radius);
        if (scenery.hasArrow()) {
            drawArrowWithin(painter, scenery.velocityArrow(picture.state), scenery.field(),
                            scenery.look().pen(colours::ink, 1.8));
        }
    }
    if (!context.views.sharesPicture() || context.pane == context.selected) {
        picture.paintNames(painter, scenery.labels());
        nameGhost(painter, scenery, context);
    }
}

void paintGhosts(QPainter& painter, const BodiesScenery& scenery, const State& truth) {
    painter.setPen(scenery.look().pen(colours::ghost, 1.2,
                                      scenery.network().links.empty() ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(faded(colours::ghost, 0.12));
    for (int body = 0; body < scenery.network().count(); ++body) {
        if (const QPointF place = scenery.placeOf(truth, body); isInside(scenery.field(), place)) {
            painter.drawEllipse(place, 1.35 * scenery.radiusOf(body), 1.35 * scenery.radiusOf(body));
        }
    }
}

Legend strainKey(const Network& network) {
    if (network.links.empty()) {
        return {};
    }
    Legend key{{Tr::tr("stretched"), strainColour(strainLevels), 2.6}};
    if (network.sheets.empty()) {
        key.push_back({Tr::tr("squeezed"), strainColour(-strainLevels), 2.6});
    }
    return key;
}

} // namespace driftlab
