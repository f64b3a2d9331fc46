#pragma once

#include "core/base/toml_table.h"
#include "core/compiler/compiler.h"

namespace driftlab {

constexpr std::size_t maxDrawings = 32;
constexpr qsizetype maxPoints = 16; ///< Of a drawing or a mark.

/// A figure in the picture of the motion, whose points are formulas in the state.
struct Drawing {
    enum class Shape : std::uint8_t { Line, Spring, Disc, Polygon };
    enum class Colour : std::uint8_t { Scenery, Pane, Sun };

    Shape shape = Shape::Line;
    QStringList points; ///< Each is the formulas of its coordinates.
    QStringList labels; ///< One for each side in turn, or for each disc.
    bool isClosed = false;
    std::optional<double> radius; ///< Of a disc. Without one, it keeps its size on the screen.
    Colour colour = Colour::Scenery;
    std::vector<int> dimensions; ///< Those of the system in which it is drawn. Empty is all.

    bool operator==(const Drawing&) const = default;

    [[nodiscard]] bool isDrawnIn(int dimension) const {
        return dimensions.empty() || std::ranges::count(dimensions, dimension) > 0;
    }
};

/// From the tables under the key `draw`. Throws InputError.
std::vector<Drawing> readDrawings(const TomlTable& table);
/// The entries of one of those.
QString writeDrawing(const Drawing& drawing);

/// A program with three outputs for each point, which is written as "x, v" or as a vector. Throws RuleError,
/// whose reason quotes the point.
Program compilePoints(const QStringList& points, const Dynamics& dynamics, FormulaScope scope);
/// Those points, at the motion of one element.
std::vector<Vector> pointsOf(const Program& points, std::span<const double> parameters, const State& own,
                             double time, double h = 0);

} // namespace driftlab
