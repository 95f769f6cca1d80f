"""A trained network as an ONNX graph, so that serving needs no torch."""

import io
import warnings
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from rasa_precedent.core.onnx_session import OnnxSession

OPSET = 17


class OnnxGraph(OnnxSession):
    @classmethod
    def export(
        cls,
        module: Any,
        example: Mapping[str, Any],
        varying: Mapping[str, Sequence[int]],
        function: Callable[..., Any] | None = None,
    ) -> "OnnxGraph":
        """Traces `function(**example)`, which uses the weights of the torch `module`, or else the module itself.

        `example` has an array or a tensor for each input, and `varying` names the axes whose size may differ from it.
        Python's branches and numbers are frozen as the example makes them, so give each such axis a size above 1.
        """
        import torch

        class Traced(torch.nn.Module):
            def __init__(self) -> None:
                super().__init__()
                self.module = module

            def forward(self, *inputs: torch.Tensor) -> Any:
                return (function or module)(**dict(zip(example, inputs, strict=True)))

        file = io.BytesIO()
        with warnings.catch_warnings(), torch.no_grad():
            # The newer exporter takes seconds a graph, and another package.
            warnings.simplefilter("ignore")
            torch.onnx.export(
                Traced().eval(),
                tuple(torch.as_tensor(value).clone() for value in example.values()),
                file,  # type: ignore[arg-type]
                input_names=list(example),
                dynamic_axes={name: {axis: f"{name}{axis}" for axis in axes} for name, axes in varying.items()},
                opset_version=OPSET,
                dynamo=False,
            )
        return cls(file.getvalue())

    @classmethod
    def load(cls, file: Path) -> "OnnxGraph":
        return cls(file.read_bytes())
