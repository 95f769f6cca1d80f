"""Test results as JUnit XML."""

import re
from collections.abc import Sequence
from itertools import groupby
from xml.etree import ElementTree

from rasa_precedent.evaluation.conversations.running import Result

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def junit(results: Sequence[Result]) -> str:
    """A suite for each file."""
    root = ElementTree.Element("testsuites", _totals(results))
    for file, group in groupby(results, key=lambda result: result.file):
        own = list(group)
        suite = ElementTree.SubElement(root, "testsuite", _totals(own), name=str(file))
        for result in own:
            time = f"{result.seconds:.3f}"
            case = ElementTree.SubElement(suite, "testcase", name=result.name, classname=file.stem, time=time)
            if result.problems:
                ElementTree.SubElement(case, "failure", message=result.problems[0]).text = result.details
    ElementTree.indent(root)
    return _NOT_XML.sub("\ufffd", '<?xml version="1.0" encoding="utf-8"?>\n' + ElementTree.tostring(root, "unicode"))


def _totals(results: Sequence[Result]) -> dict[str, str]:
    failures, seconds = sum(bool(result.problems) for result in results), sum(result.seconds for result in results)
    return {"tests": str(len(results)), "failures": str(failures), "errors": "0", "time": f"{seconds:.3f}"}
