# The things that a seller does for a customer, as replies word them and as calls are named.

# In any tense, since they are matched by their stems. Those under `any` do not say what was done.
verbs:
  refund: refund reimburse credit repay
  cancel: cancel void terminate unsubscribe
  change: >
    update change modify correct amend edit switch adjust reschedule redirect reroute upgrade downgrade extend renew
    move transfer
  replace: replace exchange swap reship
  send: send resend email mail ship dispatch post text deliver
  book: book reserve rebook schedule order reorder place purchase arrange
  report: escalate forward pass report notify flag raise file log submit contact inform share record alert relay
  add: add apply activate reactivate enable
  remove: remove delete waive close deactivate disable block freeze
  reset: reset unlock restore
  charge: charge bill debit
  check: check look find pull verify validate locate review search track investigate research
  any: >
    process issue complete initiate start create generate put sort handle approve authorize authorise confirm fix
    resolve request set expedite accept
irregular: {sent: send, resent: send, found: find, froze: freeze, frozen: freeze}

# After a verb that says little, the noun decides.
nouns:
  refund: refunds?|reimbursement|money|credit(?! card)
  cancel: cancell?ation
  replace: replacement|exchange
  book: booking|reservation

# In the name of a call that config.yml does not list.
lookup_words: >
  get find fetch lookup look search check query list view show read retrieve track pull verify validate status info
  details detail locate select ask
setting_words: set enter
# In `cancel_order` and `update_email` the second word is no verb.
noun_words: order email mail text shipping delivery booking
usual_objects: order
adjective: \w*able

# The last word in the name of a field of a result.
status_fields: status state outcome result stage decision
message_fields: message msg error detail
reason_fields: reason
success_fields: ok success succeeded successful
error_fields: error errors
failure: ^(?:\w+ )?(?:fail(?:ed|ure)?|error|refused|denied|rejected|declined|unsuccessful|not found)
before_order_id: (?:order|booking|reservation)[^\d,.!?，。]{0,12}$
