"""Finding rules that cannot be tied to a deed's subject. One order's look-up would otherwise vouch for any other."""

from collections.abc import Mapping

from rasa_precedent.core.call_rule import CallRule
from rasa_precedent.core.call_schema import CallSchema
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.engine.conversation_settings import ConversationSettings


def check_schema(settings: ConversationSettings, inferred: Mapping[str, CallSchema]) -> None:
    """Raises for a name that a deed does not have, and for an earlier call that cannot show the deed's subject."""
    for name, rule in settings.completed(inferred).calls.items():
        own = settings.rule(name)
        if stray := [call for call in own.match if call not in rule.earlier_calls]:
            raise PrecedentError(f"config.yml: calls.{name}.match has {stray[0]}. Add it to `requires`, or remove it.")
        named = [*(own.subject or ()), *(argument for pairs in own.match.values() for argument in pairs)]
        if rule.args and (strange := [argument for argument in named if argument not in rule.args | rule.bind]):
            raise PrecedentError(
                f'config.yml: calls.{name} has no argument "{strange[0]}". It has: {", ".join(rule.args)}. '
                "Declare a new one under `args`."
            )
        if sums := [argument for argument in rule.subject or () if rule.type_of(argument) == "money"]:
            raise PrecedentError(
                f"config.yml: calls.{name}.subject has the sum {sums[0]}, so a repeat with another sum would run. "
                "List only ids there."
            )
        for earlier in rule.earlier_calls if rule.deed and rule.mode != "off" else ():
            if earlier not in own.match and earlier in inferred and not _is_tied(rule, earlier, inferred, name):
                raise PrecedentError(_untied(name, rule, earlier, inferred[earlier]))


def _is_tied(rule: CallRule, earlier: str, inferred: Mapping[str, CallSchema], name: str) -> bool:
    if not rule.subject or any(rule.bind.get(argument, "").startswith(f"{earlier}.") for argument in rule.subject):
        return True
    pairs, seen = rule.match[earlier], inferred.get(name, CallSchema()).match
    known = earlier in seen or set(pairs.values()) <= set(inferred[earlier].args)
    return bool(pairs) and known and not any(map(rule.is_from_result, pairs))


def _untied(name: str, rule: CallRule, earlier: str, schema: CallSchema) -> str:
    ours = (rule.subject or [""])[0]
    theirs = next(iter(schema.subject or schema.of_type("id")), "FIELD")
    return (
        f"config.yml: calls.{name} relies on {earlier}, and nothing shows that both are about the same {ours}. "
        f"Name the argument or result field of {earlier} that holds it, as in "
        f"`match: {{{earlier}: {{{ours}: {theirs}}}}}`. "
        f"If any successful {earlier} in the conversation will do, write `match: {{{earlier}: {{}}}}`."
    )
