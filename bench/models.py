"""The benchmark's workloads as Icepool models. The Go driver in this folder runs it.

    python models.py MODEL NUMBER...

It prints the exact mean, and the processor seconds taken to reach every chance as a reduced fraction. Imports are not timed.
"""

import functools
import sys
import time
from fractions import Fraction

import icepool
from icepool import Die, d

FAILED, SMITE, STRONGER = range(3)


def smites(psykers, denies):
    """Every passed test meets a Deny while any is left, and the target ignores a wound on 5+.

    This is the quickest form that we found for Icepool: it counts the Smites that get through, and rolls damage last.
    """
    two_dice = 2 @ d(6)

    @functools.cache
    def one_try(charge):
        def read(test, deny):
            if test < charge:
                return FAILED, False
            return STRONGER if test > 10 else SMITE, deny > test

        return icepool.map(read, two_dice, two_dice)

    def advance(phase, result):
        left, plain, stronger = phase
        kind, would_deny = result
        if kind == FAILED:
            return phase
        if left > 0 and would_deny:
            return left - 1, plain, stronger
        return max(0, left - 1), plain + (kind == SMITE), stronger + (kind == STRONGER)

    phase = Die([(denies, 0, 0)])
    for earlier in range(psykers):
        phase = icepool.map(advance, phase, one_try(min(11, 5 + earlier)), star=False)
    dealt = phase.marginals[1:].map(lambda plain, stronger: plain @ d(3) + stronger @ d(6), star=True)
    return dealt @ Die({0: 1, 1: 2})


def volley(attacks, models):
    """Hits on 3+, wounds on 4+, a 3+ save and a 4+ Feel No Pain leave one attack in 18, which Icepool is simply told."""
    return (attacks @ Die({0: 17, 1: 1})).clip(0, models)


def highest(dice, faces, kept):
    return d(faces).highest(dice, kept)


def total(dice, faces):
    return dice @ d(faces)


def exploding(dice, faces, depth):
    return dice @ d(faces).explode(depth=depth)


def main(name, *numbers):
    model = {f.__name__: f for f in (smites, volley, highest, total, exploding)}[name]
    numbers = [int(number) for number in numbers]
    began = time.process_time()
    die = model(*numbers)
    whole = die.denominator()
    chances = [(value, Fraction(ways, whole)) for value, ways in die.items()]
    seconds = time.process_time() - began
    print(sum(int(value) * chance for value, chance in chances), seconds)


if __name__ == "__main__":
    main(*sys.argv[1:])
