#pragma once

#include "core/base/lazy.h"
#include "core/compiler/coupling.h"
#include "core/coupling/topology.h"
#include "core/models/bodies/force_law.h"
#include "core/models/bodies/link_stability.h"
#include "core/models/bodies/network.h"

namespace driftlab {

/// Bodies that act on one another, between all pairs and along links. It never changes, so threads share it.
class Bodies final : public Coupling {
public:
    /// Both laws come from `deriveLaw`, and the tension from `deriveTension`.
    Bodies(Network network, std::optional<Program> pairLaw, Program linkLaw, Program tension);

    [[nodiscard]] const Network& network() const { return network_; }

    [[nodiscard]] const std::optional<Program>& pairLaw() const { return pairLaw_; }
    [[nodiscard]] const Program& linkLaw() const { return linkLaw_; }
    [[nodiscard]] bool isDamped() const { return isDamped_; }
    /// Nothing without links. The parameters are always the scene's own.
    [[nodiscard]] const std::optional<StiffestLink>& stiffestLink(std::span<const double> parameters) const {
        return stiffestLink_.get([&] { return findStiffestLink(*this, parameters); });
    }

    [[nodiscard]] int count() const override { return network_.count(); }
    [[nodiscard]] bool hasPins() const override { return hasPins_; }
    [[nodiscard]] bool isCostly() const override { return pairLaw_ && count() > 1024; }
    [[nodiscard]] const Topology& topology() const override { return topology_; }
    Symbols acceleration(ProgramBuilder& builder, const Symbols& x, const Symbols& v,
                         bool hasSprings) const override;
    Symbols project(ProgramBuilder& builder, const Symbols& x, const Symbol& h, int sweeps) const override;
    /// A body's half of the energy of each of its pairs and links.
    Symbol potential(ProgramBuilder& builder, const Symbols& x) const;

    [[nodiscard]] std::unique_ptr<CoupledRunner>
    runnerOf(const Program& program, std::span<const double> parameters, bool isFloat32) const override {
        return topology_.runnerOf(program, parameters, isFloat32);
    }
    [[nodiscard]] qint64 costOf(const Program& program) const override { return topology_.costOf(program); }

private:
    [[nodiscard]] const Program& lawOf(Term::Kind kind) const {
        return kind == Term::Kind::Pairs ? *pairLaw_ : linkLaw_;
    }
    [[nodiscard]] std::vector<Term::Kind> kinds() const;

    Network network_;
    Topology topology_;
    std::optional<Program> pairLaw_;
    Program linkLaw_;
    Program tension_;
    bool hasPins_;
    bool isDamped_;
    Lazy<std::optional<StiffestLink>> stiffestLink_;
};

} // namespace driftlab
