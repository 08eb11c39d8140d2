"""Linear layers that are faster on a CPU at the batch sizes of decoding."""

from typing import Any

import torch

from precis.pretrained.attention import PACKED_MODEL_TYPES

EXPECTED_ROW_COUNT = 32  # oneDNN selects the layout for it. Any other count also works.


class OneDnnLinear(torch.nn.Module):
    """A linear layer whose weight is stored in oneDNN's blocked layout.

    PyTorch's default kernel repacks the weight on every call, which dominates a product with as few
    rows as a decoding step has.
    """

    def __init__(self, linear: torch.nn.Linear) -> None:
        super().__init__()
        self.weight = torch.ops.mkldnn._reorder_linear_weight(
            linear.weight.detach(), EXPECTED_ROW_COUNT
        )
        self.bias = linear.bias

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        """Map `inputs` [..., input_size] to [..., output_size]."""
        return torch.ops.mkldnn._linear_pointwise(inputs, self.weight, self.bias, "none", [], "")


def pack_linear_layers(model: Any) -> None:
    """Replace the linear layers of `model`, if it is on a CPU and PyTorch was built with oneDNN.

    Only `PACKED_MODEL_TYPES` are changed, because other architectures may read a weight directly.
    """
    uses_onednn = model.device.type == "cpu" and torch.backends.mkldnn.is_available()
    if not uses_onednn or model.config.model_type not in PACKED_MODEL_TYPES:
        return
    for name, module in list(model.named_modules()):
        if type(module) is torch.nn.Linear:
            model.set_submodule(name, OneDnnLinear(module))
