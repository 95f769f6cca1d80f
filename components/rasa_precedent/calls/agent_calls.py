"""What an agent may do with a call. The desk and `precedent calls` both go through this."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from rasa_precedent.calls import rules
from rasa_precedent.core.call_context import CallContext
from rasa_precedent.core.call_rule import CallRule
from rasa_precedent.core.decision import Call
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.core.receipt import Receipt
from rasa_precedent.store.duplicates import same_value
from rasa_precedent.store.entry import Entry
from rasa_precedent.store.erased_values import is_erased
from rasa_precedent.store.ledger import Ledger, new_ticket
from rasa_precedent.text.values import number


class AgentCalls:
    """An agent stands in for the customer's yes and for a `limit`. Every other rule holds for them too.

    Whatever is refused here raises PrecedentError and changes nothing, so a waiting call goes on waiting.
    """

    def __init__(self, ledger: Ledger, rule: Callable[[str], CallRule]) -> None:
        """`rule` gives a call's rule as it now stands in `config.yml`."""
        self._ledger = ledger
        self._rule = rule

    def approve(
        self, id: int, agent: str, corrections: Mapping[str, Any] | None = None, *, seller: str | None = None
    ) -> Entry:
        """Makes a waiting call ready to run."""
        entry = self._ledger.awaiting(id, seller=seller)
        _check_names(entry, corrections or {})
        call = _checked(entry.call, self._rule_of(entry), corrections or {}, entry.customer, self._receipts(entry))
        return self._ledger.approve(id, agent, seller=seller, args=call.args)

    def start(
        self,
        call: Call,
        corrections: Mapping[str, Any],
        context: CallContext,
        receipts: Sequence[Receipt],
        agent: str,
        *,
        rest_of: int | None = None,
    ) -> Entry:
        """Records an agent's own call. `rest_of` is the id of the latest payment, which it knowingly adds to."""
        payment = None if rest_of is None else self._ledger.numbered(rest_of, seller=context.seller)
        rule = self._rule_of(payment) if payment and payment.name == call.name else self._rule(call.name)
        call = allowed(Call(call.name, {**call.args, **corrections}), rule, context.customer, receipts)
        rest: dict[str, Decimal] = {}
        if payment:
            if payment.name != call.name or not paid_amounts(payment):
                raise PrecedentError(f"Call {rest_of} is no {call.name} that paid an amount, so it has no rest.")
            rest = self.rest(payment)
            if any(amount <= 0 for amount in rest.values()):
                raise PrecedentError(f"Nothing is left to pay after call {rest_of}.")
            for name, amount in rest.items():
                if (bound := number(call.args.get(name))) is None or amount < bound:
                    call = Call(call.name, {**call.args, name: rules.written_like(call.args.get(name), amount)})
        call = _checked(call, rule, corrections, context.customer, receipts, rest)
        return self._ledger.issue(call, rule, context, agent=agent, rest_of=rest_of)

    def pay_rest(self, id: int, agent: str, corrections: Mapping[str, Any]) -> Entry:
        """Records a further payment in the conversation of call `id`: by default, all that its rule leaves."""
        payment = self._ledger.numbered(id)
        _check_names(payment, corrections)
        if open_amounts := set(paid_amounts(payment)) - set(self.rest(payment)) - set(corrections):
            name = min(open_amounts)
            raise PrecedentError(f"No rule says how much is left after call {id}. Give it with --set {name}=VALUE.")
        context = replace(payment.context, idempotency_key=new_ticket())
        return self.start(payment.call, corrections, context, self._receipts(payment), agent, rest_of=id)

    def rest(self, payment: Entry) -> dict[str, Decimal]:
        """For each bound amount, what was owed before the first such payment, less all that have been made."""
        payments = self._ledger.like(payment)
        if any(is_erased(one.conversation_id) for one in (payment, *payments)):
            raise PrecedentError(f"The details of call {payment.id} have been erased, so nothing can be added to it.")
        if not payments:
            return {}
        first, rule = payments[0], payments[0].rule
        # Rules take the latest receipt, and here the earliest is wanted: a later one may count the payments already.
        receipts = self._receipts(first)[::-1]
        if rules.unmet(first.call, rule, receipts):
            return {}
        owed = _ceilings(rules.with_results(first.call, rule, receipts), rule)
        return {name: owed[name] - sum(paid_amounts(one).get(name, 0) for one in payments) for name in owed}

    def _rule_of(self, entry: Entry) -> CallRule:
        """The rule under which the call was made, unless it has since been switched off."""
        return entry.rule.copy(update={"mode": "off"}) if self._rule(entry.name).mode == "off" else entry.rule

    def _receipts(self, entry: Entry) -> list[Receipt]:
        made = self._ledger.entries(seller=entry.seller, conversation_id=entry.conversation_id, status="ok")
        return [one.receipt for one in made]


def allowed(call: Call, rule: CallRule, customer: str | None, receipts: Sequence[Receipt]) -> Call:
    """The call with its bound arguments in place. Raises PrecedentError where its rule does not let it run."""
    if rule.mode == "off":
        raise PrecedentError(f"{call.name} is off in config.yml, so nobody can run it.")
    if rules.needs_sign_in(rule, customer):
        raise PrecedentError(f"{call.name} is only for customers who have signed in.")
    call = rules.with_customer(call, rule, customer)
    if required := rules.unmet(call, rule, receipts):
        raise PrecedentError(f"{call.name} needs a successful {required} with the same details first.")
    return rules.with_results(call, rule, receipts)


def paid_amounts(entry: Entry) -> dict[str, Decimal]:
    """Empty unless the call has succeeded, and has an amount."""
    amounts = {name: number(value) for name, value in entry.args.items() if _is_amount(entry.rule, name)}
    return {name: amount for name, amount in amounts.items() if amount is not None and entry.status == "ok"}


def _check_names(entry: Entry, corrections: Mapping[str, Any]) -> None:
    if strange := sorted(set(corrections) - set(entry.args)):
        raise PrecedentError(f'Call {entry.id} has no argument "{strange[0][:100]}". It has: {", ".join(entry.args)}.')


def _checked(
    call: Call,
    rule: CallRule,
    corrections: Mapping[str, Any],
    customer: str | None,
    receipts: Sequence[Receipt],
    rest: Mapping[str, Decimal] | None = None,
) -> Call:
    args = {**call.args, **{name: _corrected(call, rule, name, value) for name, value in corrections.items()}}
    ceilings = _ceilings(allowed(Call(call.name, args), rule, customer, receipts), rule)
    for name in rule.bind:
        if customer and not rule.is_from_result(name) and not same_value(args.get(name), customer, "text"):
            raise PrecedentError(f'"{name}" is that of the customer who has signed in, and cannot be changed.')
    for name, ceiling in [*(rest or {}).items(), *ceilings.items()]:
        if (amount := number(args.get(name))) is not None and amount > ceiling:
            raise PrecedentError(f'"{name}" can be {ceiling} at most, and {amount} is more.')
    return Call(call.name, args)


def _is_amount(rule: CallRule, name: str) -> bool:
    """A ledger line of format 1 has no schema, and what its rule takes from a result is then held to be a sum."""
    return rule.type_of(name) == "money" or name in rule.limit or (not rule.args and rule.is_from_result(name))


def _ceilings(bound: Call, rule: CallRule) -> dict[str, Decimal]:
    amounts = {name: number(bound.args.get(name)) for name in rule.bind if _is_amount(rule, name)}
    return {name: amount for name, amount in amounts.items() if amount is not None}


def _corrected(call: Call, rule: CallRule, name: str, value: Any) -> Any:
    """An agent's value for an argument. An amount is written as the one that it replaces."""
    before = call.args.get(name)
    if value is None and before is None:
        return None
    if value is None or not str(value).strip():
        raise PrecedentError(f'"{name}" is empty. Give it a value.')
    if rule.type_of(name) == "email" and "@" not in str(value):
        raise PrecedentError(f'"{name}" must be an e-mail address.')
    if not _is_amount(rule, name):
        return value
    # Stricter than for a customer, whose "30O" would be shown to them as 30 before it is paid.
    plain = all(sign.isdigit() or sign in "., " or unicodedata.category(sign) == "Sc" for sign in str(value))
    amount = number(value) if plain else None
    if amount is None or not rules.is_payable(amount, before):
        raise PrecedentError(f'"{name}" must be a plain number above zero, such as 12.50, and not "{value!s:.40}".')
    return before if amount == number(before) else rules.written_like(before, amount)
