"""Why a reply may be suggested to an agent but not sent by the bot: the values of `Reply.hold`."""

CLAIM = "claim"
PROMISE = "promise"
CONCESSION = "concession"
NEW_TERMS = "new_terms"

HOLDS = {
    CLAIM: "It reports an action or a status that no call in this conversation backs.",
    PROMISE: "It promises something that the bot has no call for.",
    CONCESSION: "It is a favour, or differs from what this seller usually answers.",
    NEW_TERMS: "It changes the seller's terms, and has not been approved or given again.",
}
