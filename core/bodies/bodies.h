#pragma once

#include "core/bodies/force_law.h"
#include "core/bodies/link_rounds.h"
#include "core/bodies/network.h"
#include "core/bodies/passes.h"
#include "core/compiler/coupling.h"
#include <list>
#include <mutex>

namespace driftlab {

/// Bodies that act on one another, between all pairs and along links. It never changes, so threads share it.
class Bodies final : public Coupling {
public:
    /// Both laws come from `deriveLaw`, and the tension from `deriveTension`.
    Bodies(Network network, std::optional<Program> pairLaw, Program linkLaw, Program tension);

    [[nodiscard]] const Network& network() const { return network_; }
    [[nodiscard]] const LinkOrder& linkOrder() const { return order_; }
    [[nodiscard]] const std::optional<Program>& pairLaw() const { return pairLaw_; }
    [[nodiscard]] const Program& linkLaw() const { return linkLaw_; }
    [[nodiscard]] bool isDamped() const { return isDamped_; }
    /// One force then takes the CPU too long for the window's thread, and is left to the device.
    [[nodiscard]] bool areMany() const { return pairLaw_ && count() > 1024; }

    [[nodiscard]] int count() const override { return network_.count(); }
    [[nodiscard]] bool hasPins() const override { return hasPins_; }
    Symbols acceleration(ProgramBuilder& builder, const Symbols& x, const Symbols& v,
                         bool hasSprings) const override;
    Symbols project(ProgramBuilder& builder, const Symbols& x, const Symbol& h, int sweeps) const override;
    /// A body's half of the energy of each of its pairs and links.
    Symbol potential(ProgramBuilder& builder, const Symbols& x) const;

    [[nodiscard]] std::unique_ptr<CoupledRunner>
    runnerOf(const Program& program, std::span<const double> parameters, bool isFloat32) const override;
    [[nodiscard]] qint64 costOf(const Program& program) const override;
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
    [[nodiscard]] const Program& lawOf(Term::Kind kind) const {
        return kind == Term::Kind::Pairs ? *pairLaw_ : linkLaw_;
    }
    [[nodiscard]] std::vector<Term::Kind> kinds() const;

    Network network_;
    LinkOrder order_;
    std::optional<Program> pairLaw_;
    Program linkLaw_;
    Program tension_;
    bool hasPins_;
    bool isDamped_;
    mutable std::mutex mutex_;
    mutable std::tuple<std::optional<LinkRounds<float>>, std::optional<LinkRounds<double>>> rounds_;
    mutable std::list<std::pair<Program, std::shared_ptr<const PassList>>> list_;
};

/// Null for a single body.
inline const Bodies* bodiesOf(const std::shared_ptr<const Coupling>& model) {
    return static_cast<const Bodies*>(model.get());
}

} // namespace driftlab
