#include "core/diagnosis/code/code_walls.h"

#include "core/compiler/compiler.h"
#include "core/compiler/method_runner.h"
#include "core/experiment/experiment.h"

namespace driftlab {
namespace {

constexpr double briefStep = 1e-9;

/// The plane on which a comparison such as `x.y - radius < 0` turns true, facing the side where it is false.
/// Throws RuleError if it reads more than the state and the parameters.
std::optional<Wall> planeOf(const Expression& comparison, const Experiment& experiment) {
    const Program program =
        compileFormulas({{Expression::Kind::Binary, "-", 0, comparison.operands}}, experiment.dynamics());
    Interpreter<double> side(program, experiment.parameters());
    const auto gapAt = [&](const Vector& point) {
        side.run({point, Vector(0)}, 0);
        return comparison.text.startsWith(u'<') ? side.output(0) : -side.output(0);
    };
    const double offset = gapAt(Vector(0));
    for (int axis = 0; axis < experiment.dynamics().dimension; ++axis) {
        Wall wall{.normal = Vector(0)};
        wall.normal[axis] = 1;
        const double slope = gapAt(wall.normal) - offset;
        if (std::abs(std::abs(slope) - 1) < 1e-9 && std::abs(gapAt(Vector(-3)) - offset + 3 * slope) < 1e-9) {
            wall.normal[axis] = std::round(slope);
            wall.at[axis] = offset == 0 ? 0 : -offset * wall.normal[axis];
            return wall;
        }
    }
    return std::nullopt;
}

/// The part of its speed that a body keeps; nothing if the rule leaves it behind the plane.
std::optional<double> bounceAt(const Wall& wall, const Experiment& experiment, std::size_t pane) {
    const Vector start = experiment.scene().system.initial.x;
    const auto stepFrom = [&](double gap) {
        return MethodRunner(experiment.panes()[pane].compiled, experiment.parameters(), briefStep)
            .run({start + wall.normal * (gap - wall.gapOf(start)), -wall.normal}, 0, 1);
    };
    const State bounced = stepFrom(-1e-3);
    // Whatever else the step does to the speed, it does in the open too.
    const double part =
        -glm::dot(bounced.v, wall.normal) / glm::dot(stepFrom(wall.gapOf(start)).v, wall.normal);
    return wall.gapOf(bounced.x) >= 0 &&
                   glm::distance(bounced.x, start + wall.normal * -wall.gapOf(start)) < 0.1 && part > -1e-6 &&
                   part < 1 + 1e-6
               ? std::optional(std::abs(std::round(part * 1e4)) / 1e4)
               : std::nullopt;
}

} // namespace

Scene withWallsOfPane(Scene scene, std::size_t pane) {
    const ExperimentPtr experiment = compile(scene);
    const std::function<void(const Expression&)> tryWall = [&](const Expression& node) {
        std::ranges::for_each(node.operands, std::cref(tryWall));
        if (node.kind != Expression::Kind::Binary || !QStringList{"<", "<=", ">", ">="}.contains(node.text) ||
            !node.names().contains("x")) {
            return;
        }
        try {
            std::optional<Wall> wall = planeOf(node, *experiment);
            if (const std::optional<double> bounce =
                    wall ? bounceAt(*wall, *experiment, pane) : std::nullopt) {
                wall->bounce = *bounce;
                Scene walled = scene;
                if (std::ranges::count(walled.system.walls, *wall) == 0) {
                    walled.system.walls.push_back(*wall);
                }
                scene = compile(walled)->scene();
            }
        } catch (const InputError&) {
            return; // The scene cannot have it, and only the pane bounces.
        }
    };
    for (const Statement& line : experiment->panes()[pane].rule) {
        std::ranges::for_each(line.values, std::cref(tryWall));
    }
    return scene;
}

} // namespace driftlab
