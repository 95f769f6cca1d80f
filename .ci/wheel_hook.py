"""Copies the demo shop, which is the top of the repository, into the wheel for `precedent init`."""

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

FILES = ("config.yml", "domain.yml", "credentials.yml", "endpoints.yml")
FOLDERS = ("data", "actions", "tests/conversations", "tests/stories")


class DemoShop(BuildHookInterface):
    def initialize(self, version, build_data):
        # An editable install reads the checkout, and a copy in .venv would go stale.
        if version != "editable":
            build_data["force_include"].update({part: f"rasa_precedent/demo_shop/{part}" for part in FILES + FOLDERS})
