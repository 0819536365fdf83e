"""Cut the file into blocks, one for each question, around the chosen runs of options."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from generator._readers.freetext.choosing import choose_runs, list_items
from generator._readers.freetext.lines import LABELS, Line, Role, has_role
from generator._readers.freetext.runs import Run, find_runs
from generator._readers.freetext.unmarked import unmarked_start

_NUMBERED = "numbered"


class Block(Struct, frozen=True):
    lines: Sequence[Line]
    opener: Line | None
    """The line that marks or numbers the question."""
    run: Run | None
    """None for a question in which no options were found."""


class _Start(Struct, frozen=True):
    index: int
    opener: Line | None
    run: Run | None


def find_blocks(lines: Sequence[Line]) -> tuple[Sequence[Line], list[Block]]:
    """Return the lines before the first question, and the questions. No line is left out."""
    candidates = find_runs(lines)
    starts = _Cutter(lines, choose_runs(lines, candidates), list_items(candidates)).starts()
    if not starts:
        return lines, []
    stops = [start.index for start in starts[1:]] + [len(lines)]
    blocks = [
        Block(lines[start.index : stop], start.opener, start.run)
        for start, stop in zip(starts, stops, strict=True)
    ]
    return lines[: starts[0].index], blocks


def _kind(line: Line) -> str:
    return line.style if line.role is Role.QUESTION else _NUMBERED


class _Cutter:
    """Learns the file's habits, then finds where each question starts."""

    def __init__(self, lines: Sequence[Line], runs: list[Run], listed: set[int]) -> None:
        self.runs = runs
        self.listed = listed
        ends = [0, *(run.end for run in runs)]
        self.gaps = [lines[end : run.start] for end, run in zip(ends, runs, strict=False)]
        self.last_tail = lines[ends[-1] :]
        self.usual_kind = self._usual_kind()
        self.number = 0
        self.leading_roles: set[Role] = set()
        """Labels that stand before the first question's marker or, without one, its options."""

    def starts(self) -> list[_Start]:
        starts: list[_Start] = []
        for position, (gap, run) in enumerate(zip(self.gaps, self.runs, strict=True)):
            *without_options, opener = self._openers(gap, has_run=True) or [None]
            starts += [_Start(line.index, line, None) for line in without_options if line]
            if starts and starts[-1].run is None:
                gap = [line for line in gap if line.index > starts[-1].index]
            starts.append(_Start(self._start(gap, opener, run, position == 0), opener, run))
        strays = self._openers(self.last_tail, has_run=False) if self.runs else []
        return starts + [_Start(line.index, line, None) for line in strays]

    def _candidates(self, gap: Sequence[Line]) -> list[Line]:
        roles = (Role.QUESTION, Role.NUMBER)
        return [line for line in gap if line.role in roles and line.index not in self.listed]

    def _usual_kind(self) -> str | None:
        kinds = Counter(
            kind for gap in self.gaps for kind in dict.fromkeys(map(_kind, self._candidates(gap)))
        )
        if not kinds:
            return None
        kind, count = kinds.most_common(1)[0]
        return kind if kind != _NUMBERED or count > len(self.gaps) / 2 else None

    def _openers(self, gap: Sequence[Line], has_run: bool) -> list[Line]:
        """The lines in `gap` that start questions. Only the last can have options."""
        candidates = self._candidates(gap)
        usual = [line for line in candidates if _kind(line) == self.usual_kind]
        marked = [line for line in candidates if line.role is Role.QUESTION]
        if self.usual_kind != _NUMBERED and usual:
            found = usual
        else:
            numbered = [line for line in candidates if line.role is Role.NUMBER]
            found = self._in_sequence(usual) or marked
            if has_run and not (found and self._leads_to_options(found[-1], gap)):
                found = found + self._out_of_sequence(numbered, found, gap)
        if found and found[-1].ordinal is not None:
            self.number = found[-1].ordinal
        return found

    def _in_sequence(self, numbered: list[Line]) -> list[Line]:
        found: list[Line] = []
        for line in numbered:
            if line.ordinal == self.number + len(found) + 1:
                found.append(line)
        return found

    def _out_of_sequence(
        self, numbered: list[Line], found: list[Line], gap: Sequence[Line]
    ) -> list[Line]:
        """Numbers may skip or restart, so long as the options come next."""
        after = found[-1].index if found else -1
        near = [x for x in numbered if x.index > after and self._leads_to_options(x, gap)]
        return near[-1:]

    def _leads_to_options(self, opener: Line, gap: Sequence[Line]) -> bool:
        if opener.role is Role.QUESTION:
            return True
        rest = [line for line in gap if line.index > opener.index]
        if self.usual_kind != _NUMBERED:
            return opener.asks or not has_role(rest, Role.TEXT)
        return not has_role(rest, Role.HEADING, Role.RULE) or not self._candidates(rest)

    def _start(self, gap: Sequence[Line], opener: Line | None, run: Run, is_first: bool) -> int:
        limit = opener.index if opener else run.start
        before = [line for line in gap if line.index < limit]
        if is_first:
            labels = [x for x in before if x.role in LABELS and x.role is not Role.SOURCES]
            self.leading_roles = {line.role for line in labels}
        else:
            labels = self._leading_labels(before, opener)
        if opener is not None:
            return labels[0].index if labels else opener.index
        return unmarked_start(before, labels, limit, is_first, self.last_tail)

    def _leading_labels(self, before: list[Line], opener: Line | None) -> list[Line]:
        """Labels that belong to the coming question, as an answer given first does."""
        edges = [line.index for line in before if line.role is Role.PAGE_EDGE]
        on_new_page = bool(edges) and (opener is None or bool(self.leading_roles))
        labels: list[Line] = []
        for line in reversed(before):
            if line.role is Role.PAGE_EDGE:
                break
            if line.role not in LABELS or line.role is Role.SOURCES:
                continue
            is_exhibit = line.role is Role.EXHIBIT and opener is None
            if not (on_new_page or is_exhibit or line.role in self.leading_roles):
                break
            # "Short answer" over "The correct answer is B" is one label in two lines.
            is_repeat = has_role(labels, line.role) and not _heads(line, labels[0], before)
            if is_repeat and not on_new_page:
                break
            labels.insert(0, line)
        return labels


def _heads(label: Line, line: Line, lines: list[Line]) -> bool:
    between = [other for other in lines if label.index < other.index < line.index]
    return not label.text and all(other.role is Role.BLANK for other in between)
