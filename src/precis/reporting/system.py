"""The systems that a report compares, their score columns, and their display names."""

from typing import NamedTuple, Self

from precis.config.generation import BEAM, BLOCKED, DBS_G, DBS_L, GREEDY, LOCAL, SAMPLE
from precis.config.names import RerankerName
from precis.config.sections import POOL_SEPARATOR
from precis.config.tasks import NEWS, TASKS, TaskConfig
from precis.evaluation.candidates import FILE_METHOD
from precis.evaluation.systems import BASELINE_LABELS
from precis.scoring.rouge import METRICS

# The thesis's models, by their keys under `models` in `params.yaml`.
ATTN_SEQ2SEQ = "AttnSeq2Seq"
HIER_ENC = "HierEnc"
HIER_ENC_POS = "HierEnc+POS"
HIER_ENC_SW = "HierEnc-SW"


# A ROUGE column of the per-article scores is named `{metric}_{length}`.
FULL_LENGTH, FIRST_75_BYTES = "full", "75b"
ROUGE1, ROUGE1_75_BYTES, ROUGE1_SHUFFLED = "rouge1_full", "rouge1_75b", "rouge1_shuffled"

ALL_METRICS_LABEL = "ROUGE-1 / 2 / L"
LENGTH_LABELS = {FULL_LENGTH: "Full-length F1", FIRST_75_BYTES: "F1 at 75 bytes"}
# A method or re-ranker that is not listed is displayed by its name in `params.yaml`.
METHOD_LABELS = {
    GREEDY: "Greedy",
    BEAM: "Default",
    DBS_G: "DBS-G",
    DBS_L: "DBS-L",
    LOCAL: "Local-only",
    BLOCKED: "Blocked",
    SAMPLE: "Sampling",
    FILE_METHOD: "",
}
RERANKER_LABELS: dict[str, str] = {
    RerankerName.NONE: "",
    RerankerName.TOP5SENT: "Top5Sent",
    RerankerName.ORACLE: "oracle (upper bound)",
}


class System(NamedTuple):
    """A model with a search, or an outside system, and a re-ranker: one summary per article."""

    model: str
    beam_size: int
    method: str = BEAM
    reranker: str = RerankerName.NONE

    @property
    def decoding_label(self) -> str:
        """The method and the re-ranker, such as `DBS-L + Top5Sent`."""
        methods = [METHOD_LABELS.get(name, name) for name in self.method.split(POOL_SEPARATOR)]
        method = methods[0] if len(methods) == 1 else f"Pool ({', '.join(methods)})"
        return " + ".join(filter(None, (method, RERANKER_LABELS.get(self.reranker, self.reranker))))

    @property
    def label(self) -> str:
        """The full display name, such as `AttnSeq2Seq, DBS-L + Top5Sent, K = 20`."""
        if self in map(get_baseline, TASKS.values()):
            return self.model
        if self.method == FILE_METHOD:
            return " + ".join(filter(None, (self.model, self.decoding_label)))
        return f"{self.model}, {self.decoding_label}, K = {self.beam_size}"

    @property
    def is_oracle(self) -> bool:
        """Whether the re-ranker reads the reference."""
        return self.reranker == RerankerName.ORACLE

    def with_beam_size(self, beam_size: int) -> Self:
        """Return the same system at another beam size."""
        return self._replace(beam_size=beam_size)

    def with_reranker(self, reranker: str) -> Self:
        """Return the same search with another re-ranker."""
        return self._replace(reranker=reranker)


# The columns of the score and summary tables that hold the fields of `System`, in order.
SYSTEM_KEY_COLUMNS = ["model", "beam", "method", "reranker"]


def get_baseline(task: TaskConfig) -> System:
    """Return the system under which the task's extractive baseline is scored."""
    return System(task.baseline, 0, str(BASELINE_LABELS["method"]))


def get_greedy_system(model: str) -> System:
    """Return `model` with greedy search and no re-ranker."""
    return System(model, 1, GREEDY)


def list_rouge_columns(length: str = FULL_LENGTH) -> list[str]:
    """List the score columns of ROUGE-1, ROUGE-2 and ROUGE-L at `length`."""
    return [f"{metric}_{length}" for metric in METRICS]


LEAD_3 = get_baseline(NEWS)
