"""Moves gravitating bodies with REBOUND's direct sum, for bodies_bench and for tests/data/rebound-*.txt.

    rebound_peer.py leapfrog|ias15 STEPS H SOFTENING < START > END

START has a line "mass x y z vx vy vz" for each body, and G is 1. END has the same lines at the time STEPS × H.
The seconds that the steps took go to the standard error. Leapfrog drifts, kicks and drifts.
"""

import sys
import time

import rebound


def main(method: str, steps: int, h: float, softening: float) -> None:
    simulation = rebound.Simulation()
    simulation.integrator = method
    simulation.dt = h
    simulation.softening = softening
    for line in sys.stdin:
        mass, x, y, z, vx, vy, vz = map(float, line.split())
        simulation.add(m=mass, x=x, y=y, z=z, vx=vx, vy=vy, vz=vz)

    start = time.perf_counter()
    if method == "leapfrog":
        simulation.steps(steps)
    else:
        simulation.integrate(steps * h)
    print(time.perf_counter() - start, file=sys.stderr)
    for body in simulation.particles:
        print(body.m, *body.xyz, *body.vxyz)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), float(sys.argv[3]), float(sys.argv[4]))
