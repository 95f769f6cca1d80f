"""The spreadsheet in which a person accepts, mends or rejects proposed calls."""

import csv
import hashlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.importers.exports.export_words import truth
from rasa_precedent.importers.exports.formats import open_sheets
from rasa_precedent.importers.exports.import_summary import ImportSummary
from rasa_precedent.importers.exports.message import ImportOptions, decoded
from rasa_precedent.importers.files import write_whole
from rasa_precedent.importers.joining.declarations import read_declarations
from rasa_precedent.importers.joining.proposals import Proposal, Proposer

_COLUMNS = ("accept", "proposed", "why_not", "call", "arguments", "customer", "agent", "score", "dialogue", "proposal")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")

Verdicts = dict[str, dict[str, str]]


def as_cell(text: str) -> str:
    """Text that a spreadsheet shows, and does not run as a formula."""
    return f"'{text}" if text.lstrip(" ").startswith(_FORMULA_STARTS) else text


def with_declared_calls(
    dialogues: Iterable[Dialogue], declarations: Path, review: Path, summary: ImportSummary
) -> Iterator[Dialogue]:
    """Adds the calls that are sure or accepted, and lists every proposal in `review`, keeping the verdicts there."""
    declared = read_declarations(declarations)
    proposer = Proposer(declared)
    verdicts = _read_verdicts(review) if review.exists() else {}
    unused = set(declared)
    with write_whole(review) as file:
        file.write("\ufeff")  # without it, Excel reads UTF-8 as a local code page
        # Quoted, so that a spreadsheet that also splits at semicolons cannot start a cell inside a message.
        rows = csv.DictWriter(file, _COLUMNS, extrasaction="ignore", quoting=csv.QUOTE_ALL)
        rows.writeheader()
        for dialogue in dialogues:
            calls: dict[int, Turn] = {}
            for proposal in proposer.propose(dialogue):
                row = _row(dialogue, proposal)
                if verdict := verdicts.pop(row["proposal"], None):
                    row |= {"accept": verdict["accept"], "arguments": verdict["arguments"]}
                rows.writerow({name: as_cell(text) for name, text in row.items()})
                if truth(row["accept"] or row["proposed"]):
                    calls[proposal.position] = replace(proposal.call, args=decoded(row["arguments"]))
                    unused.discard(proposal.call.name)
                    summary.count("Proposed calls", f"{proposal.call.name}, added")
                else:
                    summary.count("Proposed calls", f"{proposal.call.name}, left out")
            pairs = ((calls.get(position), turn) for position, turn in enumerate(dialogue.turns))
            yield replace(dialogue, turns=tuple(turn for pair in pairs for turn in pair if turn))
        rows.writerows({name: as_cell(text) for name, text in row.items()} for row in verdicts.values())
    for name in sorted(unused):
        summary.note(f'No "{name}" call was added. Declare sentences that are closer to what your agents write.')
    summary.note(f'Review the proposed calls in {review}: put yes or no under "accept", and import again.')


def _row(dialogue: Dialogue, proposal: Proposal) -> dict[str, str]:
    asked = (turn.text for turn in reversed(dialogue.turns[: proposal.position]) if turn.role == "customer")
    # Spreadsheets change ids such as 007, so a row is found again by a key that they take for a word.
    identity = json.dumps([dialogue.id, proposal.position, proposal.call.name, dialogue.turns[proposal.position].text])
    return {
        "accept": "",
        "proposed": "no" if proposal.doubt else "yes",
        "why_not": proposal.doubt or "",
        "call": proposal.call.name + ("" if proposal.call.ok else " (refused)"),
        "arguments": json.dumps(proposal.call.args, ensure_ascii=False),
        "customer": next(asked, ""),
        "agent": dialogue.turns[proposal.position].text,
        "score": str(round(100 * proposal.score)),
        "dialogue": dialogue.id,
        "proposal": "p" + hashlib.sha256(identity.encode()).hexdigest()[:16],
    }


def _read_verdicts(path: Path) -> Verdicts:
    sheet = open_sheets(path, lambda header: len(set(header) & set(_COLUMNS)), ImportOptions(), ImportSummary())[0]
    if not {"accept", "arguments", "proposal"} <= set(sheet.header):
        raise PrecedentError(f"{path} is not a review of proposed calls. Give --review another path.")
    verdicts = {}
    for number, cells in sheet.rows:
        row = dict(zip(sheet.header, cells, strict=True))
        if not row["accept"]:
            continue
        if truth(row["accept"]) is None:
            raise PrecedentError(f'{path}, row {number}: "accept" must be yes, no or empty.')
        if not isinstance(decoded(row["arguments"]), dict):
            raise PrecedentError(f'{path}, row {number}: write the arguments like {{"order_id": "48213"}}.')
        verdicts[row["proposal"]] = row
    return verdicts
