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


def wasted(attacks, models):
    """Two attacks in nine get through, which Icepool is simply told. A model ignores each wound on 5+."""
    damage = Die({0: 7, 1: 2}) @ (d(3) @ Die({0: 1, 1: 2}))

    def suffer(lost, dealt):
        return min(2 * models, lost + min(dealt, 2 - lost % 2))

    return icepool.map(suffer, 0, damage.simplify(), repeat=attacks) // 2


def rerolling(psykers, denies):
    """Every passed test meets a Deny while any is left. The one re-roll goes to a test die or a damage die.

    Its best use is found in floating point, as perils does, and Icepool then follows the phase under that play.
    """
    pairs = d(6).pool(2).expand()
    beats = {total: (2 @ d(6) > total) for total in range(2, 13)}
    denied = {total: float(roll.probability(True)) for total, roll in beats.items()}

    def faces(total):
        return 6 if total > 10 else 3

    @functools.cache
    def worth(k, left, spare):
        if k == psykers:
            return 0
        return sum(ways * best_test(k, left, spare, pair)[0] for pair, ways in pairs.items()) / 36

    def best_test(k, left, spare, pair):
        """The worth of a test as it fell, and the die to keep if the other is re-rolled."""
        options = [(after_test(k, left, spare, sum(pair)), None)]
        if spare:
            options += [(sum(after_test(k, left, 0, kept + n) for n in range(1, 7)) / 6, kept) for kept in pair]
        return max(options, key=lambda option: option[0])

    @functools.cache
    def after_test(k, left, spare, total):
        if total < min(11, 5 + k):
            return worth(k + 1, left, spare)
        stopped, left, sides = denied[total] if left else 0, max(0, left - 1), faces(total)
        landed = sum(best_damage(k, left, spare, sides, n)[0] for n in range(1, sides + 1)) / sides
        return stopped * worth(k + 1, left, spare) + (1 - stopped) * landed

    def best_damage(k, left, spare, sides, face):
        keep, again = face + worth(k + 1, left, spare), (sides + 1) / 2 + worth(k + 1, left, 0)
        return (again, True) if spare and again > keep else (keep, False)

    @functools.cache
    def one_smite(k, left, spare):
        def test(pair):
            kept = best_test(k, left, spare, pair)[1]
            return (spare, sum(pair)) if kept is None else d(6).map(lambda n: (0, kept + n))

        def deny(spare, total):
            if total < min(11, 5 + k):
                return left, spare, 0
            through = damage(max(0, left - 1), spare, faces(total))
            return beats[total].if_else((left - 1, spare, 0), through) if left else through

        @functools.cache
        def damage(left, spare, sides):
            again = d(sides).map(lambda n: (left, 0, n))
            return d(sides).map(lambda n: again if best_damage(k, left, spare, sides, n)[1] else (left, spare, n))

        return pairs.map(test, star=False).map(deny, star=True).simplify()

    @functools.cache
    def rest(k, left, spare):
        if k == psykers:
            return Die([0])
        return one_smite(k, left, spare).map(lambda left, spare, dealt: rest(k + 1, left, spare) + dealt, star=True)

    return rest(0, denies, 1)


def named(dice):
    return (dice @ d(6)).map(lambda a: a @ d(6) if a >= 7 * dice // 2 else 2 * a)


def highest(dice, faces, kept):
    return d(faces).highest(dice, kept)


def total(dice, faces):
    return dice @ d(faces)


def exploding(dice, faces, depth):
    return dice @ d(faces).explode(depth=depth)


def main(name, *numbers):
    model = {f.__name__: f for f in (smites, volley, wasted, rerolling, named, highest, total, exploding)}[name]
    numbers = [int(number) for number in numbers]
    began = time.process_time()
    die = model(*numbers)
    whole = die.denominator()
    chances = [(value, Fraction(ways, whole)) for value, ways in die.items()]
    seconds = time.process_time() - began
    print(sum(int(value) * chance for value, chance in chances), seconds)


if __name__ == "__main__":
    main(*sys.argv[1:])
