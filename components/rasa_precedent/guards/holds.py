"""Why a reply may be suggested to an agent but not sent by the bot: the values of `Reply.hold`."""

CLAIM = "claim"
PROMISE = "promise"
UNREAD = "unread"
CONCESSION = "concession"
NEW_TERMS = "new_terms"
UNCONFIRMED = "unconfirmed"

HOLDS = {
    CLAIM: "It reports an action or a status that no call in this conversation backs.",
    PROMISE: "It promises something that the bot has no call for.",
    UNREAD: "It is in a language that this model cannot check for claims. Approve it, or train again.",
    CONCESSION: "It is a one-off offer, or differs from what this seller usually answers.",
    NEW_TERMS: "It changes the seller's terms, and has not been approved or given again.",
    UNCONFIRMED: "An agent has sent it once, and it has not been approved or given again.",
}
