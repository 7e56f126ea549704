"""The seed of a class set. Whoever knows it can make the key, so only the key shows it."""

import secrets

#: A random seed has 20 digits, which is too many to find by trying.
MAX_SEED = 10**20
#: A seed up to this could be found by trying, so it is taken to be no secret.
MAX_SHORT_SEED = 10**12
#: Each set owns this many exercise seeds: worksheets take the first half, tickets the second.
BLOCK = 1_000


def new_seed() -> int:
    lowest = MAX_SEED // 10
    return lowest + secrets.randbelow(MAX_SEED - lowest)


def is_short(seed: int) -> bool:
    return seed <= MAX_SHORT_SEED


def version_seed(seed: int, version: int) -> int:
    return seed * BLOCK + version
