"""How many off-topic and ordinary opening messages the demo shop hands over."""

import json
from pathlib import Path

import click

from benchmarks.customer.scoring import WORDING
from rasa_precedent.cli.common import load_assistant, model_option
from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.core.yaml_files import read_yaml


@click.command(help=__doc__)
@model_option
@click.option("--wording", type=click.Choice(["tuning", "held-out"]), default="tuning", show_default=True)
@click.option("--show", is_flag=True, help="Print each message that went the wrong way.")
def main(model: Path | None, wording: str, show: bool) -> None:
    assistant = load_assistant(model, follow=False)
    for seller, kinds in read_yaml(WORDING / f"messages-{wording}.yml").items():
        for kind, block in kinds.items():
            messages, handed_over = block.splitlines(), 0
            for text in messages:
                decision = assistant.decide(Dialogue("live", (Turn("customer", text),), seller), suggest=False)
                handed_over += decision.handoff is not None
                if show and (decision.handoff is None) == (kind == "off_topic"):
                    step = decision.to_json("")["next"]
                    click.echo(f"{text} -> {decision.handoff} {decision.confidence:.2f} {step}", err=True)
            click.echo(json.dumps({"seller": seller, "kind": kind, "of": len(messages), "handed_over": handed_over}))


if __name__ == "__main__":
    main()
