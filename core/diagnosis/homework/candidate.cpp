#include "core/diagnosis/homework/candidate.h"

#include "core/base/words.h"
#include "core/language/parser.h"

namespace driftlab {
namespace {

/// Nothing if the rule cannot take the first pane's place.
std::optional<Pane> firstPaneAs(Scene scene, const QString& method, const QString& rule,
                                const Dynamics& dynamics, std::span<const double> parameters) {
    scene.panes.front().method = method;
    scene.panes.front().rule = rule;
    try {
        return compilePane(scene, 0, dynamics, parameters);
    } catch (const SceneError&) {
        return std::nullopt;
    }
}

} // namespace

QString nameOfPane(const Scene& scene, std::size_t index) {
    const PaneSetup& pane = scene.panes[index];
    if (!pane.method.isEmpty()) {
        return pane.method;
    }
    return pane.label.isEmpty() ? Tr::tr("pane %1").arg(index + 1) : pane.label;
}

std::vector<Candidate> soundCandidates(const Scene& scene, const Dynamics& dynamics,
                                       std::span<const double> parameters) {
    const PaneSetup& first = scene.panes.front();
    std::vector<Candidate> candidates{
        {nameOfPane(scene, 0), compilePane(scene, 0, dynamics, parameters), true}};
    for (const Method& method : methods()) {
        if (method.id != first.method && method.explainsTables && method.suits(dynamics)) {
            if (std::optional<Pane> pane = firstPaneAs(scene, method.id, {}, dynamics, parameters)) {
                candidates.push_back({method.id, std::move(*pane)});
            }
        }
    }
    for (std::size_t index = 1; index < scene.panes.size(); ++index) {
        PaneSetup alike = first;
        alike.method = scene.panes[index].method;
        alike.label = scene.panes[index].label;
        if (alike.method.isEmpty() || !methodById(alike.method).explainsTables ||
            alike != scene.panes[index]) {
            candidates.push_back({nameOfPane(scene, index), compilePane(scene, index, dynamics, parameters)});
        }
    }
    return candidates;
}

std::optional<Candidate> accurateCandidate(Scene scene, const Dynamics& dynamics,
                                           std::span<const double> parameters) {
    const Method& method = *std::ranges::max_element(
        methods(), {}, [](const Method& each) { return each.claims.orderWithDrag; });
    scene.panes.front().tolerance.reset();
    std::optional<Pane> pane =
        isSmooth(dynamics) ? firstPaneAs(scene, method.id, {}, dynamics, parameters) : std::nullopt;
    return pane ? std::optional(Candidate{method.id, std::move(*pane)}) : std::nullopt;
}

std::vector<Candidate> mistakenCandidates(const Scene& scene, const Dynamics& dynamics,
                                          std::span<const double> parameters) {
    std::vector<Candidate> candidates;
    for (const Mistake& mistake : mistakes()) {
        const bool hasRoom = parameters.size() + mistake.constants.size() <= maxParameters &&
                             std::ranges::none_of(mistake.constants, [&](const Mistake::Constant& constant) {
                                 return dynamics.parameters.contains(constant.name);
                             });
        for (const Mistake::Form& form : mistake.forms) {
            if (!hasRoom || scene.panes.front().tolerance ||
                ((!dynamics.hasVelocity() || dynamics.coupling) && !form.acceleration.isEmpty())) {
                continue;
            }
            const Dynamics own = mistaken(dynamics, mistake, form);
            if (std::optional<Pane> pane = firstPaneAs(scene, {}, form.rule, own, parameters)) {
                candidates.push_back({form.method, std::move(*pane),
                                      form.method == scene.panes.front().method, &mistake, &form,
                                      form.start.isEmpty()
                                          ? std::nullopt
                                          : std::optional(compileRule(parseRule(form.start), own).advance)});
            }
        }
    }
    return candidates;
}

std::vector<Candidate> wrappedCandidates(const QString& lines, const Scene& scene, const Dynamics& dynamics,
                                         std::span<const double> parameters) {
    std::vector<Candidate> candidates;
    for (const Method& method : methods()) {
        if (method.claims.order > 2 || !method.explainsTables || !method.suits(dynamics)) {
            continue;
        }
        const QString rule = QString(lines).replace("STEP", method.rule.trimmed());
        std::optional<Pane> pane = firstPaneAs(scene, {}, rule, dynamics, parameters);
        if (pane && !pane->compiled.solves && !pane->compiled.layout.has(Layout::Role::Memory)) {
            candidates.push_back({method.id, std::move(*pane)});
        }
    }
    return candidates;
}

double orderOf(const QString& name) {
    const auto method = std::ranges::find(methods(), name, &Method::id);
    return method != methods().end() ? method->claims.order : 0;
}

QString titleOf(const QString& name) {
    return translated(methodIds().contains(name) ? methodById(name).name : name);
}

QString titlesOf(const QStringList& names) {
    QStringList titles;
    std::ranges::transform(names, std::back_inserter(titles), titleOf);
    return titles.join("; ");
}

} // namespace driftlab
