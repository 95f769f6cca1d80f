import numpy as np
import torch

from rasa_precedent.models.onnx_graph import OnnxGraph


def test_a_saved_graph_gives_what_torch_gives_at_other_sizes(tmp_path):
    layer = torch.nn.LSTM(3, 4, batch_first=True)

    def function(rows, unused):
        states = layer(rows)[0]
        return states[:, -1], states.amax(1)

    example = {"rows": np.ones((1, 2, 3), np.float32), "unused": np.ones(1)}
    OnnxGraph.export(layer, example, {"rows": [1]}, function).save(tmp_path / "graph.onnx")
    graph = OnnxGraph.load(tmp_path / "graph.onnx")
    for length in (1, 7):
        rows = torch.rand(1, length, 3)
        for found, wanted in zip(graph(rows=rows.numpy(), unused=np.ones(1)), function(rows, None), strict=True):
            np.testing.assert_allclose(found, wanted.detach(), atol=1e-5)
