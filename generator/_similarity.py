"""Which texts are about the same thing."""

import heapq
import math
import re
from collections import defaultdict
from collections.abc import Sequence

_WORD = re.compile(r"\w{3,}")
_COMMON_WORDS = frozenset(
    "about all and any are best between but can choose does each exhibit following for "
    "from has have how into its most not one only other refer should than that the their "
    "them then these they this two used what when where which while who why will with "
    "would you your".split()
)
# Comparing texts by a word that very many share costs quadratic time and tells little.
_MOST_TEXTS_PER_WORD = 40
_LEAST_LIKENESS = 0.08


def nearest(texts: Sequence[str], count: int) -> list[list[int]]:
    """For each text, the positions of up to `count` others that share its rarer words."""
    words = [sorted(set(_WORD.findall(text.lower())) - _COMMON_WORDS) for text in texts]
    holders: defaultdict[str, list[int]] = defaultdict(list)
    for position, own in enumerate(words):
        for word in own:
            holders[word].append(position)
    weight = {word: math.log(1 + len(texts) / len(found)) ** 2 for word, found in holders.items()}
    lengths = [math.sqrt(sum(weight[word] for word in own)) for own in words]

    def neighbours(position: int) -> list[int]:
        shared: defaultdict[int, float] = defaultdict(float)
        for word in words[position]:
            if len(holders[word]) <= _MOST_TEXTS_PER_WORD:
                for other in holders[word]:
                    shared[other] += weight[word] / (lengths[position] * lengths[other])
        alike = [o for o, score in shared.items() if o != position and score >= _LEAST_LIKENESS]
        return heapq.nsmallest(count, alike, key=lambda other: (-shared[other], other))

    return [neighbours(position) for position in range(len(texts))]


def pair_reworded(old: Sequence[str], new: Sequence[str], least: int) -> dict[int, int]:
    """Map positions in `new` to those in `old` that are at least `least` percent the same."""
    from rapidfuzz import fuzz, process

    candidates = [
        (-score, position, other)
        for position, text in enumerate(new)
        for _, score, other in process.extract(text, old, scorer=fuzz.ratio, score_cutoff=least)
    ]
    pairs: dict[int, int] = {}
    used: set[int] = set()
    for _, position, other in sorted(candidates):
        if position not in pairs and other not in used:
            pairs[position] = other
            used.add(other)
    return pairs
