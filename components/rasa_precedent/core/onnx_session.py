"""An ONNX graph, ready to run."""

import threading
import weakref
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory

import numpy as np
import onnxruntime


class OnnxSession:
    """Runs on one thread, which is quickest for one message and survives a fork.

    It outlives the folder that it was loaded from. Its own copy of the file is on disk, open and already deleted,
    since a graph given as bytes would be in memory twice.
    """

    def __init__(self, data: bytes) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            (path := Path(scratch, "graph.onnx")).write_bytes(data)
            self._session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
            self._file, self._reading = path.open("rb"), threading.Lock()
        weakref.finalize(self, self._file.close)
        self._used = [given.name for given in self._session.get_inputs()]

    def save(self, file: Path) -> None:
        with self._reading, file.open("wb") as target:
            self._file.seek(0)
            copyfileobj(self._file, target)

    def __call__(self, **inputs: np.ndarray) -> list[np.ndarray]:
        """The outputs, flattened into one list. Inputs that the graph does not use are passed over."""
        return self._session.run(None, {name: inputs[name] for name in self._used})
