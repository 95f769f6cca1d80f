"""Opens an ONNX graph for serving."""

import onnxruntime


def open_session(graph: bytes) -> onnxruntime.InferenceSession:
    """On one thread, which is quickest for one message and survives a fork. Batches run side by side instead."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
