"""A backend that hangs while an agent's approval is being carried out, in real Rasa and its action server."""

from concurrent.futures import ThreadPoolExecutor

from rasa_precedent.plugin.servers import Servers
from tests.support.desk import SHIPPING, Shop
from tests.support.shop import EMAIL, HANGING, wait_until
from tests.support.shop import Shop as Backend


def test_the_outcome_is_unknown_nothing_runs_twice_and_nobody_else_waits(live_shop: Shop, live_bot: Servers) -> None:
    backend, agent, customer = Backend(live_bot.folder), live_shop.agent(), live_shop.customer()
    order = backend.new_order(HANGING, item=backend.order("46880").item)
    request = f"I want a refund for order {order}, my email is {EMAIL}"
    # This also shows that what was on screen reaches the policy.
    customer.say(request, on_screen="")
    (again,) = customer.say("yes", on_screen="")["replies"]
    assert backend.statuses(order) == []
    customer.say("yes", on_screen=again["buttons"][0]["payload"])
    (row,) = [row for row in agent.queue() if row["reason"] == "approval"]
    path = f"/desk/conversations/{row['id']}"
    (card,) = agent.open(path)["calls"]

    with ThreadPoolExecutor() as pool:
        approval = pool.submit(agent.do, path, "calls", id=card["id"], approved=True)
        wait_until(lambda: backend.attempts(order))
        second_click = pool.submit(agent.post, f"{path}/calls", id=card["id"], approved=True)
        assert "days" in live_shop.customer().say(SHIPPING)["replies"][0]["text"]
        assert customer.view()["waits_for"] == "call" and not approval.done()
    view = approval.result()
    assert second_click.result().status_code == 409
    assert (view["state"], view["reason"], view["calls"][0]["unknown"]) == ("waiting", "unknown_call", True)
    assert "can't tell what happened" in customer.last_heard()

    assert not customer.say(request)["replies"][-1].get("buttons")
    assert (backend.statuses(order), backend.attempts(order), backend.order(order).refunded) == (["unknown"], 1, 0)

    assert agent.do(path, "outcome", id=card["id"], outcome="failed")["state"] == "bot"
    assert "could not" in customer.last_heard()
