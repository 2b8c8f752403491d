"""The words of a comparison: what to call several searches of one start, and where their results differ."""

from collections.abc import Mapping, Sequence

from minimax_viz.algorithms.problem import Problem
from minimax_viz.captions.caption import Caption
from minimax_viz.captions.names import at, called, choice, choosing, name, name_of_player, whole_turn
from minimax_viz.captions.narrator import Narrator
from minimax_viz.captions.options import built_in_evaluation, note_on_order, titled
from minimax_viz.record.reasons import whole_line
from minimax_viz.record.recording import Node
from minimax_viz.words import count, listing, one_line

SETTINGS_NAMED = 2
"""The most options that go into the name of a search."""
CAPTION_LINES = 2
"""The most searches that one caption can sum up, if each has something different to say."""


def standing(narrator: Narrator, root: Node, step: int) -> Caption:
    """The caption in one search's cell after a step: its best move so far, or its result."""
    if step >= root.last:
        return Caption(narrator.sum_up(root), "")
    best = root.best_at(step)
    return Caption(f"Best so far: {called(best)}, with {narrator.notation.arriving(best)}." if best else "", "")


class ComparisonWords:
    """The title, names, notes and captions of a comparison. `notes` replace those of each search's narrator."""

    def __init__(self, narrators: Sequence[Narrator], notes: Sequence[Sequence[str]] = ()) -> None:
        self.narrators = narrators
        self.recordings = [narrator.recording for narrator in narrators]
        self.best_lines = [recording.best_line and whole_line(recording.root) for recording in self.recordings]
        """A traced function has no best line, and then the searches are compared by their values alone."""
        titles = list(dict.fromkeys(narrator.title for narrator in narrators))
        self.title = titled(titles[0], self.recordings[0]) if len(titles) == 1 else listing(titles)
        notes = notes or [narrator.notes() for narrator in narrators]
        self.shared_notes = [note for note in notes[0] if all(note in each for each in notes)]
        self.names: list[str] = []
        """The shortest names that tell the searches apart: by algorithm, or else by options, or else by number."""
        self.own_notes: list[list[str]] = []
        """For each search, the notes that are neither in the heading nor in its name."""
        features = [_distinguishing_features(narrator, narrators) for narrator in narrators]
        are_distinct = len(set(features)) == len(features)
        for number, narrator in enumerate(narrators):
            own = [note for note in notes[number] if note not in self.shared_notes]
            if are_distinct:
                words = ", ".join(features[number])
                self.names.append(words[0].upper() + words[1:])  # `capitalize` would also lower the rest.
                self.own_notes.append([note for note in own if note.lower() not in features[number]])
            else:
                self.names.append(f"Search {number + 1}")
                self.own_notes.append([narrator.title, *own])

    def question(self) -> Caption:
        """What the comparison is to find out."""
        agree = "choose the same move" if all(self.best_lines) else "return the same value"
        return Caption(f"Will they {agree}, and which will read less?", "Each takes one step at a time.")

    def by_level(self, step: int) -> Caption:
        """What to say below trees whose values rise a row at a time."""
        if step == 0:
            return Caption("Will they find the same value?", "")
        return Caption("In each tree, the values rise a row at a time.", "")

    def side_by_side(self, summaries: Mapping[int, Caption]) -> tuple[Caption, tuple[int, ...]]:
        """One caption made of the brief captions of some searches, and the numbers of the searches that it quotes."""
        by_headline: dict[str, list[int]] = {}
        for number, summary in summaries.items():
            by_headline.setdefault(summary.headline, []).append(number)
        quoted = list(by_headline.items())[:CAPTION_LINES]
        lines = [f"{self._named_together(numbers)}: {headline}" for headline, numbers in quoted]
        reason = lines[1] if len(lines) > 1 else next(iter(summaries.values())).reason
        return Caption(lines[0], reason), tuple(number for _, numbers in quoted for number in numbers)

    def news(self, search: int, since: int, step: int) -> str:
        """What one search has done between two of its steps, as a clause: "Minimax reads 2 leaves"."""
        recording = self.recordings[search]
        if step == len(recording) - 1:
            return f"{self.names[search]} finishes"
        if leaves := recording.leaves_read(step) - recording.leaves_read(since):
            return f"{self.names[search]} reads {count(leaves, 'leaf', 'leaves')}"
        return f"{self.names[search]} comes to {name(recording.event(step).node)}"

    def _named_together(self, numbers: Sequence[int]) -> str:
        if len(numbers) == len(self.names):
            return "Both" if len(numbers) == 2 else "All"
        return listing(self.names[number] for number in sorted(numbers))

    def progress(self, step: int, drawn_steps: Sequence[int]) -> Caption:
        """How far each search has come at a step. A search that is inside a fold is drawn at an earlier step."""
        if step == 0:
            return self.question()
        read, done, waiting = [], [], []
        for title, recording, drawn_step in zip(self.names, self.recordings, drawn_steps, strict=True):
            read.append(f"{recording.leaves_read(step):,}")
            if step >= len(recording) - 1:
                done.append(title)
            elif drawn_step < step:
                waiting.append(title)
        if waiting:
            verb = "is" if len(waiting) == 1 else "are"
            reason = f"{listing(waiting)} {verb} inside a fold, and {verb} drawn at an earlier step."
        elif not done:
            reason = "None has finished yet."
        elif len(done) < len(self.names):
            reason = f"{listing(done)} {'has' if len(done) == 1 else 'have'} finished."
        else:
            reason = "All have finished." if len(done) > 2 else "Both have finished."
        return Caption(f"Leaves read so far: {self._for_each(read)}.", reason)

    def verdict(self) -> Caption:
        """Where the searches agree, and where they differ."""
        if all(self.best_lines):
            return Caption(self._choices(), f"{self._values()} {self._efforts()}")
        return Caption(self._values(), self._efforts())

    def _values(self) -> str:
        named = zip(self.names, self.recordings, strict=True)
        if without_value := [name for name, recording in named if recording.root.value is None]:
            if any(recording.has_positions for recording in self.recordings):  # It may have returned its move.
                return f"{'; '.join(map(_move_returned, self.names, self.narrators))}."
            return f"{listing(without_value)} gave no value."
        found = [recording.values_by_player for recording in self.recordings]
        common = set(found[0]).intersection(*found)
        if not common:
            return f"The values are for different players: {listing(map(_value_for_player, self.narrators))}."
        values = [narrator.worth(narrator.recording.root) for narrator in self.narrators]
        if any(each[player] != found[0][player] for each in found for player in common):
            return f"The values differ: {self._for_each(values)}."
        if any(each != found[0] for each in found):
            player = name_of_player(self.recordings[0].start, min(common))
            return f"The values agree for {player}: {self._for_each(values)}."
        if len({narrator.notation.final(narrator.recording.root) for narrator in self.narrators}) == 1:
            return f"Each finds the value {values[0]}."
        return f"The values agree: {self._for_each(values)}."

    def _choices(self) -> str:
        lines = self.best_lines
        if len({tuple(node.path for node in line[:2]) for line in lines}) > 1:
            return f"They choose different moves: {self._for_each([_turn_chosen(line[0]) for line in lines])}."
        if len(lines[0]) == 1:
            return "There is no move to choose."
        actions = {choosing(line[1]) for line in lines}
        if len(actions) == 1:
            agreement = f"They choose the same move: each {actions.pop()}"
        else:  # The move has another place in each picture, or the rest of the turn differs.
            agreement = f"They choose the same move: {max((choice(line[0]) for line in lines), key=len)}"
        fork = _fork(lines)
        return f"{agreement}, but the best lines part {at(fork)}." if fork else f"{agreement}."

    def _efforts(self) -> str:
        leaves = [recording.stats.leaves for recording in self.recordings]
        if len(set(leaves)) == 1:
            return f"Each read {count(leaves[0], 'leaf', 'leaves')}."
        return f"Leaves read: {self._for_each([f'{number:,}' for number in leaves])}."

    def _for_each(self, facts: Sequence[str]) -> str:
        """A fact for each search, with its name: "9 (Minimax) and 7 (Alpha-beta)"."""
        return listing(f"{fact} ({name})" for fact, name in zip(facts, self.names, strict=True))


def _move_returned(title: str, narrator: Narrator) -> str:
    """What a search chooses; or what a function returned, since that need be no move."""
    root = narrator.recording.root
    return f"{title} chooses {choice(root)}" if root.best else f"{title} {narrator.result()}"


def _turn_chosen(root: Node) -> str:
    return whole_turn(root.best) if root.best and not root.written else choice(root)


def _value_for_player(narrator: Narrator) -> str:
    """A search's value, with the player whom it is for: "3 for Black"."""
    recording = narrator.recording
    value = narrator.notation.write(recording.value_for_max)
    return f"{value} for {name_of_player(recording.start, recording.maximizer)}"


def _fork(lines: Sequence[Sequence[Node]]) -> Node | None:
    """The node at which some lines of play part, unless they only end at different depths."""
    for depth in range(min(map(len, lines))):
        if len({line[depth].path for line in lines}) > 1:
            return lines[0][depth].parent
    return None


# What to call each search


def _distinguishing_features(narrator: Narrator, everyone: Sequence[Narrator]) -> tuple[str, ...]:
    """What tells a search from the rest: its title, and the options in which others of that title differ."""
    rivals = [_settings(each) for each in everyone if each.title == narrator.title]
    own = _settings(narrator)
    differing = [setting for index, setting in enumerate(own) if any(rival[index] != setting for rival in rivals)]
    if differing and len(rivals) == len(everyone):
        return tuple(differing[:SETTINGS_NAMED])
    return (narrator.title, *differing[:SETTINGS_NAMED])


def _settings(narrator: Narrator) -> list[str]:
    """A few words for each option of a search."""
    recording, problem = narrator.recording, narrator.problem
    moves, cuts = recording.move_rules, recording.cut_rules
    words = [
        "to the end" if recording.depth is None else f"depth {recording.depth}",
        f"{recording.root.role.upper()} first",
        note_on_order(recording).lower(),
        f"{moves.max_moves} moves wide" if moves.max_moves else "all moves",
        f"for {name_of_player(recording.start, problem.maximizer)}",
        f"scoring by {_name_of_evaluation(problem)}",
        "with a table" if recording.has_table else "without a table",
    ]
    if cuts:
        words.append("cutting on ties" if cuts.prune_on_equal else "not cutting on ties")
        words.append("updating first" if cuts.update_first else "testing first")
        words.append("fail-soft" if cuts.fail_soft else "fail-hard")
    return words


def _name_of_evaluation(problem: Problem) -> str:
    used = built_in_evaluation(problem)
    for key, evaluation in getattr(problem.start, "evaluations", {}).items():
        if evaluation is used:
            return str(key)
    own_name = getattr(problem.evaluate, "__name__", "score")
    return "your function" if own_name == "<lambda>" else one_line(own_name, 20)
