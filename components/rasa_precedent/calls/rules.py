"""What a customer cannot decide: bound arguments, required calls and limits."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

from rasa_precedent.core.call_rule import CUSTOMER, CUSTOMER_IF_SIGNED_IN, CallRule
from rasa_precedent.core.decision import Call
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.core.receipt import Receipt
from rasa_precedent.store.duplicates import same_value, shared_values_agree
from rasa_precedent.text.values import number

_DECIMALS = 2


def needs_sign_in(rule: CallRule, customer: str | None) -> bool:
    return not customer and CUSTOMER in rule.bind.values()


def with_customer(call: Call, rule: CallRule, customer: str | None) -> Call:
    """The call with the authenticated customer in place, and without what results are yet to supply."""
    args = {name: value for name, value in call.args.items() if not rule.is_from_result(name)}
    if customer:
        args |= {name: customer for name, source in rule.bind.items() if source in (CUSTOMER, CUSTOMER_IF_SIGNED_IN)}
    return Call(call.name, args)


def unmet(call: Call, rule: CallRule, receipts: Sequence[Receipt]) -> str | None:
    """The first required call that has not succeeded for this very subject."""
    return next((name for name in rule.earlier_calls if not _backing(name, call, rule, receipts)), None)


def with_results(call: Call, rule: CallRule, receipts: Sequence[Receipt]) -> Call:
    """The call with the arguments that come from results. Nothing may be `unmet`."""
    bound = {}
    for argument, source in rule.bind.items():
        name, *path = source.split(".")
        if path:
            receipt = _backing(name, call, rule, receipts)
            bound[argument] = result_field(receipt and receipt.result, path)
            if bound[argument] is None:
                raise PrecedentError(
                    f'config.yml: calls, {call.name} binds {argument} to {source}, but the result has no "{path[-1]}". '
                    f"Return it from {name}, or bind another field."
                )
    return Call(call.name, {**call.args, **bound})


def needs_approval(call: Call, rule: CallRule) -> bool:
    """A value that is absent or no plain number cannot be shown to be within its limit."""
    amounts = ((number(call.args.get(name)), limit) for name, limit in rule.limit.items())
    return rule.mode == "approve" or any(amount is None or not 0 <= float(amount) <= limit for amount, limit in amounts)


def is_payable(amount: Decimal, before: Any) -> bool:
    """Whether a sum can replace another: it is above zero, and no finer than cents or than that one."""
    return amount > 0 and _decimals(amount) <= max(_DECIMALS, _decimals(number(before)))


def written_like(before: Any, amount: Decimal) -> Any:
    """A sum in the type of the one that it replaces, and with as many decimals."""
    if isinstance(before, int | float):
        return int(amount) if isinstance(before, int) and amount == int(amount) else float(amount)
    return f"{amount:.{max(_decimals(amount), _decimals(number(before)))}f}"


def _decimals(amount: Decimal | None) -> int:
    return len(f"{amount or 0:f}".partition(".")[2])


def earlier_arguments(name: str, call: Call, rule: CallRule) -> dict[str, Any]:
    """The call's arguments, under the names that an earlier call has for them."""
    theirs = rule.match.get(name, {})
    rest = {argument: value for argument, value in call.args.items() if argument not in theirs}
    return rest | {theirs[argument]: value for argument, value in call.args.items() if argument in theirs}


def _backing(name: str, call: Call, rule: CallRule, receipts: Sequence[Receipt]) -> Receipt | None:
    succeeded = (receipt for receipt in reversed(receipts) if receipt.name == name and receipt.status == "ok")
    return next((receipt for receipt in succeeded if _is_about(receipt, call, rule)), None)


def _is_about(receipt: Receipt, call: Call, rule: CallRule) -> bool:
    """A receipt that does not show the call's subject is not about it."""
    pairs = rule.match.get(receipt.name, {})
    shown = {
        ours: receipt.args.get(theirs, result_field(receipt.result, theirs.split(".")))
        for ours, theirs in pairs.items()
        if call.args.get(ours) is not None
    }
    if pairs and not shown:
        return False
    rest = {name: value for name, value in receipt.args.items() if name not in (*pairs, *pairs.values())}
    tied = all(same_value(value, call.args[name], rule.type_of(name)) for name, value in shown.items())
    return tied and shared_values_agree(rest, call.args, rule)


def result_field(result: Any, path: Sequence[str]) -> Any:
    for key in path:
        if isinstance(result, list) and key.isdigit() and int(key) < len(result):
            result = result[int(key)]
        else:
            result = result.get(key) if isinstance(result, Mapping) else None
    return result
