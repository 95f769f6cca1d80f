import os
import shutil
import subprocess
import sys
from pathlib import Path

import rasa_precedent
from rasa_precedent import train
from rasa_precedent.engine.training import caching, pipeline
from tests.support import tiny

PACKAGE = Path(rasa_precedent.__file__).parent


def test_an_edit_to_a_copy_changes_the_keys_of_just_the_stages_above_it(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / PACKAGE.name, ignore=shutil.ignore_patterns("__pycache__"))
    stages = [pipeline.BELOW_FEATURIZER, pipeline.BELOW_FEATURIZER + pipeline.BELOW_GENERATOR, ()]
    script = f"from {caching.__name__} import code_fingerprint as f; print(*(f(*stage) for stage in {stages}))"

    def keys():
        environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
        return subprocess.check_output([sys.executable, "-c", script], env=environment, text=True).split()

    for edited, changed in [
        ("models/belief/network.py", [True, True, True]),
        ("privacy/privacy.py", [True, True, True]),
        ("lang/en/variants.yml", [True, True, True]),
        ("models/selector/selector.py", [False, True, True]),
        ("web/desk.py", [False, False, True]),
    ]:
        before = keys()
        with (tmp_path / PACKAGE.name / edited).open("a") as source:
            source.write("# An edit.\n")
        assert [old != new for old, new in zip(before, keys(), strict=True)] == changed, edited


def test_the_selectors_settings_retrain_the_generator_alone(tmp_path):
    generator = {"name": "CHGGenerator", "max_steps": 1}
    for neighbours in (50, 50, 20):
        selector = {"name": "NearestNeighbourSelector", "neighbours": neighbours}
        settings = tiny.settings(2, generator=generator, selector=selector, always_generate=True)
        train(tiny.dialogues(20), settings, cache=tmp_path)
    assert sorted((folder / "traces").exists() for folder in tmp_path.iterdir()) == [False, False, True]
