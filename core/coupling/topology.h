#pragma once

#include "core/compiler/coupling.h"
#include "core/coupling/link_rounds.h"
#include "core/coupling/passes.h"
#include <list>
#include <mutex>
#include <optional>

namespace driftlab {

/// What a device needs to run terms over the pairs and links of a graph. It never changes, so threads share
/// it.
class Topology {
public:
    /// The graph must outlive it.
    explicit Topology(const Graph& graph) : graph_(graph), order_(graph) {}

    [[nodiscard]] const Graph& graph() const { return graph_; }
    [[nodiscard]] int count() const { return graph_.count(); }
    [[nodiscard]] const LinkOrder& linkOrder() const { return order_; }

    [[nodiscard]] std::unique_ptr<CoupledRunner>
    runnerOf(const Program& program, std::span<const double> parameters, bool isFloat32) const;
    /// Of one run on one core, in additions of the plain interpreter.
    [[nodiscard]] qint64 costOf(const Program& program) const;
    /// How often a term's `each` runs.
    [[nodiscard]] qint64 runsOf(const Term& term) const;

    /// They are made when they are first needed, which on a GPU may be never.
    template <typename Real>
    [[nodiscard]] const LinkRounds<Real>& linkRounds() const {
        const std::scoped_lock lock(mutex_);
        auto& rounds = std::get<std::optional<LinkRounds<Real>>>(rounds_);
        return rounds ? *rounds : rounds.emplace(order_);
    }
    /// Recent ones are remembered.
    [[nodiscard]] std::shared_ptr<const PassList> passesOf(const Program& program) const;

private:
    const Graph& graph_;
    LinkOrder order_;
    mutable std::mutex mutex_;
    mutable std::tuple<std::optional<LinkRounds<float>>, std::optional<LinkRounds<double>>> rounds_;
    mutable std::list<std::pair<Program, std::shared_ptr<const PassList>>> passes_;
};

} // namespace driftlab
