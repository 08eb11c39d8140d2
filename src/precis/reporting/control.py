"""The shuffled-reference control: how much of a gain appears against another article's reference.

That part of a gain does not depend on matching the article. It can come from a summary's length,
or from words and placeholders that most references contain.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from precis.reporting import markdown as md
from precis.reporting.comparisons import MIN_COMMON_ARTICLES
from precis.reporting.markdown import MISSING, SIGNED, TESTED, Markdown
from precis.reporting.system import ROUGE1, ROUGE1_SHUFFLED, System
from precis.reporting.verdict_tables import describe_family
from precis.reporting.views import ScoredSystem
from precis.scoring.bootstrap import Interval
from precis.scoring.simultaneous import Quantity, estimate_family

_INTERVALS_PER_CONTROL = 4
_LINK = "#the-shuffled-reference-control"


class ShuffleControl(NamedTuple):
    """The ROUGE-1 of `system` and its gain over `base`, on the articles that both have.

    Attributes:
        score: The mean against each article's own reference.
        shuffled_score: The mean against another article's.
        gain: Against each article's own reference.
        shuffled_gain: Against another article's.
        specific_gain: `gain` minus `shuffled_gain`.
        shuffled_percent: `shuffled_gain` as a percentage of `gain`.
    """

    system: System
    base: System
    score: float
    shuffled_score: float
    gain: Interval
    shuffled_gain: Interval
    specific_gain: Interval
    shuffled_percent: Interval

    @property
    def has_gain(self) -> bool:
        """Whether the interval of `gain` is above 0, without which a percentage is meaningless."""
        return self.gain.low > 0

    @property
    def has_shuffled_gain(self) -> bool:
        """Whether there is a gain, and one against another article's reference too."""
        return self.has_gain and self.shuffled_gain.low > 0


def estimate_controls(
    pairs: Sequence[tuple[ScoredSystem, ScoredSystem]], seed: int
) -> list[ShuffleControl]:
    """Estimate the control of each `(system, base)` that shares articles, as one family."""
    columns, builders, quantities = [ROUGE1, ROUGE1_SHUFFLED], [], list[Quantity]()
    for first, second in pairs:
        scores, base_scores = first.scores[columns].align(second.scores[columns], "inner", axis=0)
        if len(scores) >= MIN_COMMON_ARTICLES:
            gains, shuffled_gains = (scores - base_scores).to_numpy().T
            builders.append(partial(ShuffleControl, first.system, second.system, *scores.mean()))
            quantities += map(Quantity, (gains, shuffled_gains, gains - shuffled_gains))
            quantities.append(Quantity(100 * shuffled_gains, gains))
    intervals = (interval for interval, _ in estimate_family(quantities, seed))
    return [build(*islice(intervals, _INTERVALS_PER_CONTROL)) for build in builders]


def format_controls(
    controls: Sequence[ShuffleControl], format_label: Callable[[System], str]
) -> Markdown:
    """Tabulate `controls`, with the row labels that `format_label` returns."""
    if not controls:
        return md.NOT_RUN
    rows = [
        [
            format_label(control.system),
            f"{control.score:.1f}",
            f"{control.shuffled_score:.1f}",
            *(
                md.format_interval(gain, TESTED)
                for gain in (control.gain, control.shuffled_gain, control.specific_gain)
            ),
            md.format_interval(control.shuffled_percent, ".0f") if control.has_gain else MISSING,
        ]
        for control in controls
    ]
    base_label = " or ".join(dict.fromkeys(format_label(control.base) for control in controls))
    header = ["System", "ROUGE-1", "Shuffled", f"Gain over {base_label}", "Shuffled gain"]
    return md.join_blocks(
        "*Shuffled* scores each summary against another article's reference. A gain that appears "
        "there too does not depend on matching the article: it can come from length, or from words "
        "that most references contain. The rest is *specific* to the article. The last column is "
        "given only where the gain's interval is above 0.",
        md.format_table([*header, "Specific gain", "Shuffled gain, % of the gain"], rows),
        describe_family(_INTERVALS_PER_CONTROL * len(controls), "intervals of this table"),
    )


def describe_control(control: ShuffleControl, label: str, base_label: str) -> str:
    """State what `control` shows, in a bold sentence and its evidence. The labels are Markdown."""
    gain, shuffled_gain, specific_gain = (
        md.format_interval(interval, SIGNED)
        for interval in (control.gain, control.shuffled_gain, control.specific_gain)
    )
    subject = f"the ROUGE-1 gain of {label} over {base_label}"
    location = "appears against another article's reference"
    link = f"[with the references shuffled]({_LINK})"
    evidence = f"The difference is {gain}, and {shuffled_gain} {link}."
    if control.has_shuffled_gain:
        percent = control.shuffled_percent
        amount = "All" if percent.low >= 100 else "Most" if percent.low > 50 else "Part"
        conclusion = f"{amount} of {subject} also {location}."
        evidence = (
            f"The gain is {gain} points, and {shuffled_gain} {link}, which leaves "
            f"{specific_gain} specific to the article."
        )
    elif control.has_gain:
        conclusion = f"It is not shown that any of {subject} {location}."
    elif control.gain.high < 0:
        conclusion = f"{label} has a lower ROUGE-1 than {base_label}."
    else:
        conclusion = f"No ROUGE-1 gain of {label} over {base_label} is shown."
    return f"**{conclusion}** {evidence}"
