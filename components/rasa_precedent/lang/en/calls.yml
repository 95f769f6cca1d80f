# Why a call was refused before its function ran.
bad_argument: The {argument} is missing or not valid.

# From these words in a call's name, `precedent init` proposes the mode `auto`. Nothing else reads them.
# The name begins with one of these,
looks_up: find search lookup look query list track view show
# or ends with one of these,
look_up: search lookup query
# or begins with one of `asks` and ends with one of `facts`,
asks: get check fetch
facts: status details info balance availability
# and has none of these.
changes: >
  and or then add apply book buy cancel change charge create delete make pay purchase refund remove reserve reset
  return send set submit transfer update

# A value of a result that says that the call failed, and what stands before the id of an order.
failure: ^(?:\w+ )?(?:fail(?:ed|ure)?|error|refused|denied|rejected|declined|unsuccessful|not found)
before_order_id: (?:order|booking|reservation)[^\d,.!?，。]{0,12}$
