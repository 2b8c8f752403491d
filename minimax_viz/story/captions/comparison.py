"""What to call several searches of one start, and where their results differ."""

from collections.abc import Sequence
from itertools import takewhile

from minimax_viz.record.log import Value
from minimax_viz.story.beat import Caption
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.captions.phrases import at, choice, choosing
from minimax_viz.words import count, listing


class Contrast:
    """The words of a comparison."""

    def __init__(self, narrators: Sequence[Narrator]) -> None:
        self.narrators = narrators
        self.knows_moves = not any(narrator.recording.observed for narrator in narrators)
        """A function that was only watched shows no best move."""
        notes = [narrator.notes() for narrator in narrators]
        self.shared_notes = [note for note in notes[0] if all(note in each for each in notes)]
        self.own_notes = [[note for note in each if note not in self.shared_notes] for each in notes]
        titles = [narrator.title for narrator in narrators]
        self.title = narrators[0].heading if len(set(titles)) == 1 else listing(dict.fromkeys(titles))
        numbers = [f"Search {number}" for number in range(1, len(titles) + 1)]
        options = (titles, [self._by_setting(narrator) for narrator in narrators])
        self.names = next((names for names in options if len(set(names)) == len(names)), numbers)
        """The shortest that tell the searches apart."""
        if self.names is numbers:
            self.own_notes = [[title, *own] for title, own in zip(titles, self.own_notes, strict=True)]

    def _by_setting(self, narrator: Narrator) -> str:
        """A search by the first two settings in which it may differ from others of its algorithm."""
        rivals = [other.settings() for other in self.narrators if other.title == narrator.title]
        own = [mine for mine, *each in zip(narrator.settings(), *rivals, strict=True) if len(set(each)) > 1][:2]
        name = ", ".join(own if own and len(rivals) == len(self.narrators) else [narrator.title, *own])
        return name[0].upper() + name[1:]

    def progress(self, steps: Sequence[int]) -> Caption:
        """How the race stands, with each search at its own one of these steps."""
        recordings = [narrator.recording for narrator in self.narrators]
        if not any(steps):
            agree = "choose the same move" if self.knows_moves else "return the same value"
            return Caption(f"Will they {agree}, and which will read less?", "Each takes one step at a time.")
        read = [f"{recording.leaves_read(step):,}" for recording, step in zip(recordings, steps, strict=True)]
        done = [name for name, each, step in zip(self.names, recordings, steps, strict=True) if step == len(each) - 1]
        if len(done) == len(steps):
            reason = "All have finished." if len(done) > 2 else "Both have finished."
        else:
            reason = (
                f"{listing(done)} {'has' if len(done) == 1 else 'have'} finished." if done else "None has finished yet."
            )
        return Caption(f"Leaves read so far: {self._each(read)}.", reason)

    def verdict(self) -> Caption:
        """Where the searches agree, and where they differ."""
        roots = [narrator.recording.root for narrator in self.narrators]
        values = [narrator.worth(root) for narrator, root in zip(self.narrators, roots, strict=True)]
        agreed = len(set(map(_to_max, self.narrators))) == 1 and len({n.problem.maximizer for n in self.narrators}) == 1
        if agreed and len({narrator.final(root) for narrator, root in zip(self.narrators, roots, strict=True)}) == 1:
            worth = f"Each finds the value {values[0]}"
        else:
            worth = f"The values {'agree' if agreed else 'differ'}: {self._each(values)}"
        if not self.knows_moves:
            return Caption(f"{worth}.", self._efforts())
        return Caption(self._choices(), f"{worth}. {self._efforts()}")

    def _choices(self) -> str:
        lines = [narrator.recording.root.best_line for narrator in self.narrators]
        if len({tuple(node.path for node in line[:2]) for line in lines}) > 1:
            return f"They choose different moves: {self._each([choice(line[0]) for line in lines])}."
        if len(lines[0]) == 1:
            return "There is no move to choose."
        common = list(takewhile(lambda nodes: len({node.path for node in nodes}) == 1, zip(*lines, strict=False)))
        parted = len(common) < min(map(len, lines))
        rest = f", but the best lines part {at(common[-1][0])}" if parted else ""
        return f"They choose the same move: each {choosing(lines[0][1])}{rest}."

    def _efforts(self) -> str:
        leaves = [narrator.recording.stats.leaves for narrator in self.narrators]
        if len(set(leaves)) == 1:
            return f"Each read {count(leaves[0], 'leaf', 'leaves')}."
        return f"Leaves read: {self._each([f'{number:,}' for number in leaves])}."

    def _each(self, facts: Sequence[str]) -> str:
        """A fact for each search."""
        return listing(f"{fact} ({name})" for fact, name in zip(facts, self.names, strict=True))


def _to_max(narrator: Narrator) -> Value:
    """The root's value from MAX's point of view, whichever the search took."""
    recording = narrator.recording
    value = recording.root.value
    if recording.observed:
        return value
    return value[recording.maximizer] if isinstance(value, tuple) else recording.sign(recording.root.player) * value
