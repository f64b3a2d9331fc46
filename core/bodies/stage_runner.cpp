#include "core/bodies/stage_runner.h"
#include "core/base/parallel.h"
#include "core/simd/simd_interpreter.h"

namespace driftlab {

namespace {

/// The twin of the kernels in shaders/bodies*.
template <typename Real>
class StageRunner final : public BodyRunner {
public:
    StageRunner(const Bodies& bodies, const Program& program, std::span<const double> parameters)
        : bodies_(bodies), order_(bodies.linkOrder()), rounds_(bodies.linkRounds<Real>()), program_(program),
          staged_(bodies.stagesOf(program)), count_(bodies.count()), numbers_(staged_->columns * count_) {
        for (const BodyStage& stage : staged_->stages) {
            const Program& run = isCentral(stage) ? stage.term.weight : stage.term.each;
            machines_.emplace_back(run, parameters, 0, noReuse(run));
        }
        for (qint64 body = 0; body < count_; ++body) {
            column(StagedProgram::Mass)[body] = static_cast<Real>(bodies.network().masses[body]);
            column(StagedProgram::IsFree)[body] = bodies.network().isPinned[body] ? 0 : 1;
        }
    }

    void run(const StateVector& state, StateVector& outputs, double t, double h,
             const std::function<void()>& poll) override {
        poll_ = &poll;
        const SlotMap given = SlotMap::ofState(program_, bodies_.count(), state.size());
        for (int slot = 0; slot < given.slotCount() && StagedProgram::FirstSlot + slot < staged_->columns;
             ++slot) {
            given.read(state, slot, column(StagedProgram::FirstSlot + slot));
        }
        for (std::size_t next = 0; next < staged_->stages.size();) {
            const BodyStage& stage = staged_->stages[next];
            Machine& machine = machines_[next++];
            if (stage.kind == BodyStage::Kind::Local) {
                inBlocks(stage, machine, [&](Machine& own, Block block) {
                    runLocal(stage, own, block, static_cast<Real>(t), static_cast<Real>(h));
                });
            } else if (stage.kind == BodyStage::Kind::Gather) {
                gather(stage, machine);
            } else if (*column(stage.from[0]) != 0) {
                next = stage.back;
            }
        }
        const SlotMap made(program_, bodies_.count(), static_cast<int>(staged_->outputs.size()));
        outputs.resize(made.size());
        for (int slot = 0; slot < made.slotCount(); ++slot) {
            made.write(column(staged_->outputs[slot]), slot, outputs);
        }
    }

private:
    using Machine = SimdInterpreter<Real>;
    static constexpr qint64 width = Machine::width;
    struct Block {
        qint64 first;
        qint64 size;
    };

    static bool isCentral(const BodyStage& stage) { return !stage.term.weight.outputs.empty(); }

    Real* column(int index) { return &numbers_[index * count_]; }

    template <typename Work>
    void inBlocks(const BodyStage& stage, Machine& machine, const Work& work) {
        constexpr qint64 worthAThread = 1 << 20; // In operations.
        const qint64 perBody =
            1 + bodies_.runsOf(stage.term) / count_ * (8 + std::ssize(stage.term.each.instructions));
        // A central force has partners in its lanes, so any number of bodies fills them.
        const qint64 least = isCentral(stage) ? 32 : width;
        const qint64 grain = (1 + worthAThread / (perBody * least)) * least;
        const auto runStretch = [&](Machine& own, qint64 first, qint64 last) {
            if (*poll_) {
                (*poll_)();
            }
            for (; first < last; first += width) {
                work(own, Block{first, std::min(width, last - first)});
            }
        };
        if (count_ <= grain) {
            runStretch(machine, 0, count_);
            return;
        }
        inParallel(count_, grain, [&](qint64 first, qint64 last) {
            Machine own = machine;
            runStretch(own, first, last);
        });
    }

    void load(const std::vector<int>& columns, Machine& machine, Register firstSlot, Block block) {
        for (const int index : columns) {
            std::copy_n(column(index) + block.first, block.size, machine.row(firstSlot++));
        }
    }

    void runLocal(const BodyStage& stage, Machine& machine, Block block, Real t, Real h) {
        std::fill_n(machine.row(input::state), width, h);
        load(stage.from, machine, input::state + 1, block);
        machine.run(t);
        for (std::size_t i = 0; i < stage.to.size(); ++i) {
            std::copy_n(machine.row(stage.term.each.outputs[i]), block.size,
                        column(stage.to[i]) + block.first);
        }
    }

    void gather(const BodyStage& stage, Machine& machine) {
        if (stage.term.kind == Term::Kind::Projection) {
            project(stage, machine);
            return;
        }
        if (stage.term.kind == Term::Kind::Total) {
            for (std::size_t i = 0; i < stage.to.size(); ++i) {
                const double sum = std::reduce(column(stage.from[i]), column(stage.from[i]) + count_, 0.0);
                std::fill_n(column(stage.to[i]), count_, static_cast<Real>(sum));
            }
            return;
        }
        if (isCentral(stage)) {
            inBlocks(stage, machine, [&](Machine& own, Block block) { sumCentral(stage, own, block); });
            return;
        }
        inBlocks(stage, machine, [&](Machine& own, Block block) {
            load(stage.from, own, Term::Own, block);
            for (Register i = 0; i < stage.to.size(); ++i) {
                std::fill_n(own.row(Term::Sums + i), width, 0);
            }
            stage.term.kind == Term::Kind::Pairs ? sumPairs(stage, own, block) : sumLinks(stage, own, block);
            for (Register i = 0; i < stage.to.size(); ++i) {
                std::copy_n(own.row(Term::Sums + i), block.size, column(stage.to[i]) + block.first);
            }
        });
    }

    /// Adds one partner to every lane's sums, but for the lanes that have none.
    static void addPartner(const BodyStage& stage, Machine& machine, std::span<const qint64> idleLanes) {
        machine.run(0);
        for (Register i = 0; i < stage.to.size(); ++i) {
            for (const qint64 lane : idleLanes) {
                machine.row(stage.term.each.outputs[i])[lane] = machine.row(Term::Sums + i)[lane];
            }
        }
        machine.handOn();
    }

    void sumPairs(const BodyStage& stage, Machine& machine, Block block) {
        for (qint64 partner = 0; partner < count_; ++partner) {
            Register slot = Term::Own + stage.term.arguments;
            for (const int index : stage.from) {
                machine.fill(slot++, column(index)[partner]);
            }
            const qint64 lane = partner - block.first;
            addPartner(stage, machine, {&lane, lane >= 0 && lane < block.size ? 1U : 0U});
        }
    }

    /// The same sum, in half the loads and stores: the lanes are partners, and only the weight is
    /// interpreted.
    void sumCentral(const BodyStage& stage, Machine& machine, Block block) {
        const std::size_t dimension = stage.to.size();
        const Real* masses = column(StagedProgram::Mass);
        const bool readsOwnMass = stage.term.weight.reads(law::OwnMass);
        alignas(64) std::array<Real, 3 * width> places{};
        alignas(64) std::array<Real, width> some{};
        for (const int sum : stage.to) {
            std::fill_n(column(sum) + block.first, block.size, 0);
        }
        for (qint64 first = 0; first < count_; first += width) {
            const qint64 size = std::min(width, count_ - first);
            for (std::size_t i = 0; i < dimension; ++i) {
                std::copy_n(column(stage.from[i]) + first, size, &places.at(i * width));
            }
            std::copy_n(masses + first, size, machine.row(law::OtherMass));
            for (qint64 body = block.first; body < block.first + block.size; ++body) {
                std::array<Real, 3> point{};
                for (std::size_t i = 0; i < dimension; ++i) {
                    point.at(i) = column(stage.from[i])[body];
                }
                central_.squares(machine.row(law::Square), places.data(), point);
                if (readsOwnMass) {
                    machine.fill(law::OwnMass, masses[body]);
                }
                machine.run(0);
                const Real* weights = machine.row(stage.term.weight.outputs[0]);
                const bool hasItself = body >= first && body < first + size;
                if (size < width || hasItself) {
                    std::fill(std::copy_n(weights, size, some.begin()), some.end(), 0);
                    if (hasItself) {
                        some.at(body - first) = 0;
                    }
                    weights = some.data();
                }
                const std::array<Real, 3> pull = central_.pull(weights, places.data(), point);
                for (std::size_t i = 0; i < dimension; ++i) {
                    column(stage.to[i])[body] += pull.at(i);
                }
            }
        }
    }

    void loadLink(const Link& link, Machine& machine, qint64 lane) {
        machine.row(Term::Stiffness)[lane] = static_cast<Real>(link.stiffness);
        machine.row(Term::RestLength)[lane] = static_cast<Real>(link.restLength);
        machine.row(Term::Damping)[lane] = static_cast<Real>(link.damping);
    }

    void sumLinks(const BodyStage& stage, Machine& machine, Block block) {
        for (const auto& [runs, idleLanes, numbers] : rounds_.blocks[block.first / width]) {
            for (Register i = 0; i < numbers.size(); ++i) {
                std::ranges::copy(numbers.at(i), machine.row(Term::Stiffness + i));
            }
            Register slot = Term::Own + stage.term.arguments;
            for (const int index : stage.from) {
                Real* row = machine.row(slot++);
                const Real* values = column(index);
                for (const auto& [lane, partner, length] : runs) {
                    if (length == 1) {
                        row[lane] = values[partner];
                    } else {
                        std::copy_n(values + partner, length, row + lane);
                    }
                }
            }
            addPartner(stage, machine, idleLanes);
        }
    }

    void project(const BodyStage& stage, Machine& machine) {
        std::vector<int> arguments = stage.from;
        for (std::size_t i = 0; i < stage.to.size(); ++i) {
            std::copy_n(column(stage.from[i]), count_, column(arguments[i] = stage.to[i]));
        }
        std::vector<Real> multipliers(order_.byColour.size());
        for (int sweep = 0; sweep < stage.term.sweeps; ++sweep) {
            for (std::size_t colour = 1; colour < order_.colourStarts.size(); ++colour) {
                const qint64 last = order_.colourStarts[colour];
                for (qint64 first = order_.colourStarts[colour - 1]; first < last; first += width) {
                    projectLinks(stage.term, machine, arguments, {first, std::min(width, last - first)},
                                 &multipliers[first]);
                }
            }
            if (*poll_) {
                (*poll_)();
            }
        }
    }

    void projectLinks(const Term& term, Machine& machine, const std::vector<int>& arguments, Block block,
                      Real* multipliers) {
        const Link* links = &order_.byColour[block.first];
        for (qint64 lane = 0; lane < block.size; ++lane) {
            loadLink(links[lane], machine, lane);
            for (int i = 0; i < term.arguments; ++i) {
                machine.row(Term::Own + i)[lane] = column(arguments[i])[links[lane].first];
                machine.row(Term::Own + term.arguments + i)[lane] = column(arguments[i])[links[lane].second];
            }
        }
        std::copy_n(multipliers, block.size, machine.row(Term::Sums));
        machine.run(0);
        std::copy_n(machine.row(term.each.outputs[0]), block.size, multipliers);
        for (qint64 lane = 0; lane < block.size; ++lane) {
            for (int i = 0; i < term.results; ++i) {
                column(arguments[i])[links[lane].first] = machine.row(term.each.outputs[1 + i])[lane];
                column(arguments[i])[links[lane].second] =
                    machine.row(term.each.outputs[1 + term.results + i])[lane];
            }
        }
    }

    const Bodies& bodies_;
    const LinkOrder& order_;
    const LinkRounds<Real>& rounds_;
    const Program& program_;
    std::shared_ptr<const StagedProgram> staged_;
    qint64 count_;
    std::vector<Real> numbers_;
    std::vector<Machine> machines_;
    CentralLoops<Real> central_ = centralLoops<Real>();
    const std::function<void()>* poll_ = nullptr;
};

} // namespace

std::unique_ptr<BodyRunner> makeStageRunner(const Bodies& bodies, const Program& program,
                                            std::span<const double> parameters, bool isFloat32) {
    if (isFloat32) {
        return std::make_unique<StageRunner<float>>(bodies, program, parameters);
    }
    return std::make_unique<StageRunner<double>>(bodies, program, parameters);
}

} // namespace driftlab
