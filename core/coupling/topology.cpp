#include "core/coupling/topology.h"

#include "core/coupling/pass_runner.h"

namespace driftlab {

std::unique_ptr<CoupledRunner> Topology::runnerOf(const Program& program, std::span<const double> parameters,
                                                  bool isFloat32) const {
    return makePassRunner(*this, program, parameters, isFloat32);
}

qint64 Topology::runsOf(const Term& term) const {
    const qint64 bodies = count();
    switch (term.kind) {
    case Term::Kind::Pairs: return bodies * bodies;
    case Term::Kind::Links: return std::ssize(order_.atBodies);
    case Term::Kind::Projection: return std::ssize(graph_.links) * term.sweeps;
    case Term::Kind::Total: break;
    }
    return bodies;
}

qint64 Topology::costOf(const Program& program) const {
    constexpr qint64 lanesPerAddition = 12;
    constexpr qint64 usualRounds = 6;
    const qint64 lanes = std::max(count(), simdWidth<double>);
    qint64 cost = 1;
    std::vector<qint64> costsSoFar;
    for (const auto& [operation, a, b, c, bits] : program.instructions) {
        if (operation == Operation::Gather) {
            const Term& term = program.terms[bits];
            cost += runsOf(term) * lanes / count() * (8 + std::ssize(term.each.instructions));
        }
        cost += operation == Operation::Repeat ? usualRounds * (cost - costsSoFar[c - input::count]) : lanes;
        costsSoFar.push_back(cost);
    }
    return 1 + cost / lanesPerAddition;
}

std::shared_ptr<const PassList> Topology::passesOf(const Program& program) const {
    constexpr std::size_t kept = 48;
    // Without the pointer to the coupling, which would keep it alive.
    Program key = program;
    key.coupling.reset();
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find_if(passes_, [&](const auto& entry) { return entry.first == key; });
    if (found != passes_.end()) {
        passes_.splice(passes_.begin(), passes_, found);
    } else {
        passes_.emplace_front(key, std::make_shared<const PassList>(cutIntoPasses(program)));
        passes_.resize(std::min(passes_.size(), kept));
    }
    return passes_.front().second;
}

} // namespace driftlab
