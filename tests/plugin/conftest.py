from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def demo_agent(demo_bot: Path, tmp_path_factory: pytest.TempPathFactory):
    """Rasa's own agent in this process, with the demo's model, an empty store and no action server."""
    from rasa.core.agent import Agent

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PRECEDENT_STORE", f"sqlite:///{tmp_path_factory.mktemp('store')}/store.db")
        return Agent.load(demo_bot / "models")
