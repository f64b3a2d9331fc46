#include "core/coupling/pass_runner.h"
#include "core/base/parallel.h"
#include "core/coupling/central_sum.h"
#include "core/simd/simd_interpreter.h"

namespace driftlab {

namespace {

/// The twin of the kernels in shaders/bodies*.
template <typename Real>
class PassRunner final : public CoupledRunner {
public:
    PassRunner(const Topology& topology, const Program& program, std::span<const double> parameters)
        : topology_(topology), order_(topology.linkOrder()), rounds_(topology.linkRounds<Real>()),
          program_(program), list_(topology.passesOf(program)), count_(topology.count()),
          numbers_(list_->columns * count_) {
        for (const Pass& pass : list_->passes) {
            const Program& run = isCentral(pass) ? pass.term.weight : pass.term.each;
            machines_.emplace_back(run, parameters, 0, noReuse(run));
        }
        for (qint64 body = 0; body < count_; ++body) {
            column(PassList::Mass)[body] = static_cast<Real>(topology.graph().masses[body]);
            column(PassList::IsFree)[body] = topology.graph().isPinned[body] ? 0 : 1;
        }
    }

    void run(const StateVector& state, StateVector& outputs, double t, double h,
             const std::function<void()>& poll) override {
        poll_ = &poll;
        const Layout given = inputLayout(program_, state.size());
        for (int slot = 0; slot < given.size() && PassList::FirstSlot + slot < list_->columns; ++slot) {
            given.readColumn(state, slot, column(PassList::FirstSlot + slot));
        }
        for (std::size_t next = 0; next < list_->passes.size();) {
            const Pass& pass = list_->passes[next];
            Machine& machine = machines_[next++];
            if (pass.kind == Pass::Kind::Local) {
                inBlocks(pass, machine, [&](Machine& own, Block block) {
                    runLocal(pass, own, block, static_cast<Real>(t), static_cast<Real>(h));
                });
            } else if (pass.kind == Pass::Kind::Gather) {
                gather(pass, machine);
            } else if (*column(pass.from[0]) != 0) {
                next = pass.back;
            }
        }
        const Layout made = outputLayout(program_);
        outputs.resize(made.wholeSize());
        for (int slot = 0; slot < made.size(); ++slot) {
            made.writeColumn(column(list_->outputs[slot]), slot, outputs);
        }
    }

private:
    using Machine = SimdInterpreter<Real>;
    static constexpr qint64 width = Machine::width;
    struct Block {
        qint64 first;
        qint64 size;
    };

    static bool isCentral(const Pass& pass) { return !pass.term.weight.outputs.empty(); }

    Real* column(int index) { return &numbers_[index * count_]; }

    template <typename Work>
    void inBlocks(const Pass& pass, Machine& machine, const Work& work) {
        constexpr qint64 worthAThread = 1 << 20; // In operations.
        const qint64 perBody =
            1 + topology_.runsOf(pass.term) / count_ * (8 + std::ssize(pass.term.each.instructions));
        const qint64 grain = (1 + worthAThread / (perBody * width)) * width;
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

    void runLocal(const Pass& pass, Machine& machine, Block block, Real t, Real h) {
        std::fill_n(machine.row(input::state), width, h);
        load(pass.from, machine, input::state + 1, block);
        machine.run(t);
        for (std::size_t i = 0; i < pass.to.size(); ++i) {
            std::copy_n(machine.row(pass.term.each.outputs[i]), block.size, column(pass.to[i]) + block.first);
        }
    }

    void gather(const Pass& pass, Machine& machine) {
        if (pass.term.kind == Term::Kind::Projection) {
            project(pass, machine);
            return;
        }
        if (pass.term.kind == Term::Kind::Total) {
            for (std::size_t i = 0; i < pass.to.size(); ++i) {
                const double sum = std::reduce(column(pass.from[i]), column(pass.from[i]) + count_, 0.0);
                std::fill_n(column(pass.to[i]), count_, static_cast<Real>(sum));
            }
            return;
        }
        if (isCentral(pass)) {
            sumCentral(pass, machine);
            return;
        }
        inBlocks(pass, machine, [&](Machine& own, Block block) {
            load(pass.from, own, Term::Own, block);
            for (Register i = 0; i < pass.to.size(); ++i) {
                std::fill_n(own.row(Term::Sums + i), width, 0);
            }
            if (pass.term.kind == Term::Kind::Pairs) {
                sumPairs(pass, own, block);
            } else {
                sumLinks(pass, own, block);
            }
            for (Register i = 0; i < pass.to.size(); ++i) {
                std::copy_n(own.row(Term::Sums + i), block.size, column(pass.to[i]) + block.first);
            }
        });
    }

    /// Adds one partner to every lane's sums, but for the lanes that have none.
    static void addPartner(const Pass& pass, Machine& machine, std::span<const qint64> idleLanes) {
        machine.run(0);
        for (Register i = 0; i < pass.to.size(); ++i) {
            for (const qint64 lane : idleLanes) {
                machine.row(pass.term.each.outputs[i])[lane] = machine.row(Term::Sums + i)[lane];
            }
        }
        machine.handOn();
    }

    void sumPairs(const Pass& pass, Machine& machine, Block block) {
        for (qint64 partner = 0; partner < count_; ++partner) {
            Register slot = Term::Own + pass.term.arguments;
            for (const int index : pass.from) {
                machine.fill(slot++, column(index)[partner]);
            }
            const qint64 lane = partner - block.first;
            addPartner(pass, machine, {&lane, lane >= 0 && lane < block.size ? 1U : 0U});
        }
    }

    void sumCentral(const Pass& pass, Machine& machine) {
        CentralColumns<Real> columns{{column(PassList::Mass), static_cast<std::size_t>(count_)}, {}, {}};
        for (std::size_t axis = 0; axis < pass.to.size(); ++axis) {
            columns.places.push_back(column(pass.from[axis]));
            columns.sums.push_back(column(pass.to[axis]));
        }
        sumCentralForces(columns, pass.term.weight, machine, *poll_);
    }

    void loadLink(const Link& link, Machine& machine, qint64 lane) {
        machine.row(Term::Stiffness)[lane] = static_cast<Real>(link.stiffness);
        machine.row(Term::RestLength)[lane] = static_cast<Real>(link.restLength);
        machine.row(Term::Damping)[lane] = static_cast<Real>(link.damping);
    }

    void sumLinks(const Pass& pass, Machine& machine, Block block) {
        for (const auto& [runs, idleLanes, numbers] : rounds_.blocks[block.first / width]) {
            for (Register i = 0; i < numbers.size(); ++i) {
                std::ranges::copy(numbers.at(i), machine.row(Term::Stiffness + i));
            }
            Register slot = Term::Own + pass.term.arguments;
            for (const int index : pass.from) {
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
            addPartner(pass, machine, idleLanes);
        }
    }

    void project(const Pass& pass, Machine& machine) {
        std::vector<int> arguments = pass.from;
        for (std::size_t i = 0; i < pass.to.size(); ++i) {
            std::copy_n(column(pass.from[i]), count_, column(arguments[i] = pass.to[i]));
        }
        std::vector<Real> multipliers(order_.byColour.size());
        for (int sweep = 0; sweep < pass.term.sweeps; ++sweep) {
            for (std::size_t colour = 1; colour < order_.colourStarts.size(); ++colour) {
                const qint64 last = order_.colourStarts[colour];
                for (qint64 first = order_.colourStarts[colour - 1]; first < last; first += width) {
                    projectLinks(pass.term, machine, arguments, {first, std::min(width, last - first)},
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

    const Topology& topology_;
    const LinkOrder& order_;
    const LinkRounds<Real>& rounds_;
    const Program& program_;
    std::shared_ptr<const PassList> list_;
    qint64 count_;
    std::vector<Real> numbers_;
    std::vector<Machine> machines_;

    const std::function<void()>* poll_ = nullptr;
};

} // namespace

std::unique_ptr<CoupledRunner> makePassRunner(const Topology& topology, const Program& program,
                                              std::span<const double> parameters, bool isFloat32) {
    if (isFloat32) {
        return std::make_unique<PassRunner<float>>(topology, program, parameters);
    }
    return std::make_unique<PassRunner<double>>(topology, program, parameters);
}

} // namespace driftlab
