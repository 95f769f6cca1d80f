"""Tables with a question and its answer in each row."""

from collections.abc import Iterator

from rasa_precedent.importers.exports.columns import MESSAGE_COLUMNS, Columns, identifier_in
from rasa_precedent.importers.exports.import_summary import ImportSummary
from rasa_precedent.importers.exports.markup import plain_text
from rasa_precedent.importers.exports.message import ImportOptions, Message, written_id
from rasa_precedent.importers.exports.sheets import Sheet
from rasa_precedent.importers.jsonl import LABELS


def _columns(sheet: Sheet, options: ImportOptions) -> dict[str, int]:
    found = Columns(MESSAGE_COLUMNS, options.columns).find(sheet.header, sheet.name)
    return {purpose: places[0] for purpose, places in found.items() if places}


def recognises(sheet: Sheet, options: ImportOptions) -> bool:
    columns = _columns(sheet, options).keys()
    return {"question", "answer"} <= columns and ("question" in options.columns or not {"text", "role"} <= columns)


def read(sheet: Sheet, options: ImportOptions, summary: ImportSummary) -> Iterator[Message]:
    """Each row is a written answer. Where rows name a conversation, they are its exchanges."""
    columns = _columns(sheet, options)
    for number, cells in sheet.rows:
        where = f"{sheet.name}, row {number}"
        row = {purpose: cells[index] for purpose, index in columns.items()}
        question, answer = row["question"], row["answer"]
        header: dict[str, object] = {name: row.get(name) for name in LABELS}
        if not (conversation := identifier_in(row.get("conversation", ""), where)):
            question, answer = plain_text(question), plain_text(answer)
            if not any(map(str.isalnum, question)) or not answer:
                summary.drop("rows without a question or without an answer", where)
                continue
            identifier = written_id(options.seller or row.get("seller"), question)
            header |= {"id": identifier, "written": True, "verbatim": True}
        time = row.get("time") if conversation else None
        yield Message(conversation or where, "customer", question, time, where, None, header, position=number)
        yield Message(conversation or where, "agent", answer, time, where, None, header, position=number + 0.5)
