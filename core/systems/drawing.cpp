#include "core/systems/drawing.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/compiler/interpreter.h"
#include "core/language/parser.h"

namespace driftlab {
namespace {

/// As files spell them, in the order of the enumerations.
QStringList shapeIds() {
    return {"line", "spring", "disc", "polygon"};
}

QStringList colourIds() {
    return {"scenery", "pane", "sun"};
}

Drawing readDrawing(const TomlTable& table) {
    table.allowOnly({"shape", "points", "labels", "closed", "radius", "colour", "dimensions"});
    Drawing drawing{.shape = table.choice("shape", shapeIds(), Drawing::Shape::Line),
                    .points = table.texts("points").value_or(QStringList()),
                    .labels = table.texts("labels").value_or(QStringList()),
                    .isClosed = table.flag("closed").value_or(false),
                    .radius = table.number("radius"),
                    .colour = table.choice("colour", colourIds(), Drawing::Colour::Scenery)};
    const int fewest = std::array{2, 2, 1, 3}.at(static_cast<std::size_t>(drawing.shape));
    if (drawing.points.size() < fewest || drawing.points.size() > maxPoints) {
        table.fail("points", Tr::tr("the shape %1 has from %2 to the limit of %3 `points`, each in quotes of "
                                    "its own, as in [\"0, 0\", \"x, v\"]")
                                 .arg(quoted(shapeIds().at(static_cast<int>(drawing.shape))))
                                 .arg(fewest)
                                 .arg(maxPoints));
    }
    if (drawing.labels.size() > drawing.points.size()) {
        table.fail("labels", Tr::tr("there are more labels than points"));
    }
    if (drawing.radius && (drawing.shape != Drawing::Shape::Disc || *drawing.radius <= 0)) {
        table.fail("radius", Tr::tr("only a disc has a `radius`, which is greater than 0"));
    }
    for (const double dimension : table.numbers("dimensions").value_or(std::vector<double>())) {
        if (dimension != 1 && dimension != 2 && dimension != 3) {
            table.fail("dimensions", Tr::tr("`dimensions` lists some of 1, 2 and 3"));
        }
        drawing.dimensions.push_back(static_cast<int>(dimension));
    }
    return drawing;
}

} // namespace

std::vector<Drawing> readDrawings(const TomlTable& table) {
    const std::vector<TomlTable> tables = table.tables("draw");
    if (tables.size() > maxDrawings) {
        table.fail("draw", Tr::tr("there are more than the limit of %1 drawings").arg(maxDrawings));
    }
    std::vector<Drawing> drawings;
    std::ranges::transform(tables, std::back_inserter(drawings), readDrawing);
    return drawings;
}

QString writeDrawing(const Drawing& drawing) {
    QStringList lines{"shape = " + tomlString(shapeIds().at(static_cast<int>(drawing.shape))),
                      "points = " + tomlStrings(drawing.points)};
    if (!drawing.labels.isEmpty()) {
        lines << "labels = " + tomlStrings(drawing.labels);
    }
    if (drawing.isClosed) {
        lines << "closed = true";
    }
    if (drawing.radius) {
        lines << "radius = " + exactText(*drawing.radius);
    }
    if (drawing.colour != Drawing::Colour::Scenery) {
        lines << "colour = " + tomlString(colourIds().at(static_cast<int>(drawing.colour)));
    }
    QStringList dimensions;
    for (const int dimension : drawing.dimensions) {
        dimensions << QString::number(dimension);
    }
    if (!dimensions.isEmpty()) {
        lines << "dimensions = [" + dimensions.join(", ") + u']';
    }
    return lines.join(u'\n') + u'\n';
}

Program compilePoints(const QStringList& points, const Dynamics& dynamics, FormulaScope scope) {
    ProgramBuilder builder;
    Value outputs;
    for (const QString& point : points) {
        try {
            const Program program =
                compileComponents(parseFormula("point(" + point + u')').operands, dynamics, scope);
            Value coordinates = builder.splice(program, programInputs());
            if (coordinates.size() < 2 || coordinates.size() > 3) {
                throw RuleError({}, Tr::tr("a point has two or three coordinates, as in \"x, v\""));
            }
            coordinates.resize(3, builder.constant(0));
            std::ranges::copy(coordinates, std::back_inserter(outputs));
        } catch (const RuleError& error) {
            throw RuleError({}, Tr::tr("in %1, %2").arg(quoted(point), error.reason()));
        }
    }
    return builder.finish(outputs, dynamics.dimension);
}

std::vector<Vector> pointsOf(const Program& points, std::span<const double> parameters, const State& own,
                             double time, double h) {
    Interpreter<double> interpreter(points, parameters, h);
    interpreter.run(own, time);
    std::vector<Vector> found;
    for (std::size_t i = 0; i < points.outputs.size(); i += 3) {
        found.emplace_back(interpreter.output(i), interpreter.output(i + 1), interpreter.output(i + 2));
    }
    return found;
}

} // namespace driftlab
