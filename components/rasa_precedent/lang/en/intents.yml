# Model-written clauses from which, beside a shop's own chats, the bot learns what a clause wants. One a line.
# {id} is any id, {sum} any sum, {address} any address and {do} each deed's name. A language may leave out any key.

# Common requests. A group counts for the call that the shop's chats show for it, and as unserved if they show none.
requests:
  cancel: |
    cancel {id}
    {id} needs cancelling
    {id} has to be cancelled
    {id} should be cancelled
    the one to cancel is {id}
    it's {id} I want cancelled
    could you get {id} cancelled
    I'm writing to cancel {id}
    I'd be grateful if you would cancel {id}
    would you mind cancelling {id}
    any chance you could cancel {id}
    I've decided to cancel {id}
    I am cancelling {id}
    consider {id} cancelled
    both need to be cancelled
    I need orders {id} and {id} cancelled
    how do I cancel {id}
    is it too late to cancel {id}
    can I still cancel {id}
    cancel {id} if it hasn't gone out
    please annul {id}
    cancellation of {id} please
    get rid of {id}
    bin {id}
    scrap {id}
    ditch {id}
    axe {id}
    call {id} off
    put a stop to {id}
    stop {id} from going out
    {id} can go
    {id} is no longer needed
    {id} isn't wanted any more
    I no longer need {id}
    I don't want {id} any more
    I don't want it
    I don't need it
    make sure {id} doesn't ship
    I won't be needing {id} after all
    I want out of {id}
    I'd like to back out of {id}
    don't bother sending {id}
    I was hoping to get {id} cancelled before it goes out
    is there any way {id} could be cancelled
    would it be possible to cancel {id}
    {id} can be cancelled
    I want {id} cancelled
    I'd like {id} stopped
    do not send {id}
    please don't ship {id}
    don't go ahead with {id}
    pull {id} before it ships
    withdraw {id}
    void {id}
    kill {id}
    drop {id}
    take {id} off your system
    undo {id}
    I'd like to withdraw my purchase
    I've changed my mind about {id}
    I've had second thoughts about {id}
    I've gone off {id}
    I've no use for {id} now
    I won't be taking {id}
    cancellation request for {id}
    {id} requires cancelling
    I need to cancel something I bought
    help me cancel what I ordered yesterday
    I'd appreciate it if {id} were cancelled
    go ahead and cancel {id}
    just cancel the whole thing
    {id} was a mistake so cancel it
    stop {id}
    delete {id}
    remove {id} altogether
    I need to call off {id}
    abort {id}
    nix {id}
    get rid of the duplicate order
    cancel the second one
    cancel
  refund: |
    refund {id}
    {id} needs refunding
    {id} should be refunded
    the one to refund is {id}
    it's {id} I want the money back for
    I'm writing to request a refund for {id}
    I'd be grateful if you would refund {id}
    would you mind refunding {id}
    please refund it in full
    I want every penny back
    pay me back for {id}
    I'd like what I paid for {id} returned
    refund {sum} on {id}
    refund just {sum}
    just refund the shipping
    refund me the delivery charge only
    I only want the postage back
    give me {sum} back on {id}
    I'd settle for {sum} back
    I'll accept a refund of {sum}
    could I have {sum} back for the damage
    can you knock {sum} off and refund that
    I'd like a partial refund on {id}
    refund half of {id}
    refund needed
    a refund is what I'm after
    please refund the difference
    could you refund the {sum} I paid for delivery
    could I be reimbursed for {id}
    can I get a refund on {id}
    {sum} back would be fair
    I want my money back for {id}
    money back on {id} please
    I'd like to get my money back
    give me back what I paid
    repay me for {id}
    reimburse me for {id}
    I was hoping to get {id} refunded
    is there any way {id} could be refunded
    would it be possible to refund {id}
    I want {id} refunded
    I'm claiming a refund on {id}
    I'm sending {id} back for a refund
    I'd like to return {id}
    I need to send {id} back
    I want to return what I bought
    put the money for {id} back on my card
    credit {id} back to me
    reverse the charge for {id}
    return my payment for {id}
    start a refund on {id}
    process a refund for {id}
    issue the refund for {id}
    sort out a refund for {id}
    I expect a full refund
    refund request for {id}
    I'd appreciate it if {id} were refunded
    go ahead and refund {id}
    I think you should refund {id}
    refund
  address: |
    change the address on {id}
    the address on {id} needs changing
    please update the delivery address for {id}
    I put the wrong address on {id}
    send {id} to {address}
    {id} needs to go to {address}
    {id} should be delivered to {address}
    could you deliver {id} to {address}
    the new address for {id} is {address}
    redirect {id} to my office
    {id} must go to another address
    the address for {id} is wrong
    reroute {id} to {address}
    have {id} sent somewhere else
    I made a mistake in the delivery address on {id}
    I got the address wrong when I ordered
    {id} has my old address on it
    {id} is going to the wrong address
    {id} is headed to my old flat
    the address on {id} is out of date
    there's a typo in the address on {id}
    the house number on {id} is incorrect
    I've moved house since ordering {id}
    I don't live at the address on {id} any more
    can the address on {id} be changed
    is it possible to change where {id} goes
    could {id} go to my work instead
    I need {id} delivered elsewhere
    ship {id} to another place
    I'd like it sent to my parents' house
    switch the shipping address for {id}
    fix the address on {id}
    correct the shipping details on {id}
    amend the destination of {id}
    divert {id} to {address}
    forward {id} to {address}
    post {id} to {address} instead
    use {address} for {id}
    make the address on {id} {address}
    new address for {id}
    address change on {id}
    reroute {id}
    readdress {id}
    change where my parcel is being sent
    update the shipping addr on {id}
    I left the flat number off {id}
    the postcode on {id} is wrong
    I mistyped the street on {id}
    I entered the wrong address at checkout
    I chose my old address by accident
    send it there instead
    swap the address on {id} for my sister's
    can you correct the address
    deliver the parcel to my office
    it should go to my new place
    I've moved
    I want to give you a different delivery address
    can I change the address on {id}
  track: |
    track {id}
    where is {id}
    tell me where {id} is
    check on {id}
    let me know when {id} is due
    what's the status of {id}
    has {id} shipped
    give me an update on {id}
    has {id} gone out yet
    is {id} on its way
    when will {id} arrive
    when should I expect {id}
    how far along is {id}
    what's happening with {id}
    any news on {id}
    any sign of {id}
    {id} hasn't turned up
    I'm still waiting for {id}
    {id} is late
    can you trace {id}
    look up {id}
    have a look at {id} for me
    find my parcel
    I'd like the tracking number for {id}
    send me the tracking link for {id}
    was {id} delivered
    is {id} still being processed
    chasing {id}
    I'm checking on the progress of {id}
    what became of my package

# Requests for which most shops have no call. One that a shop's own chats show a call for is left out.
unserved: |
  can I have {id} in green
  I'd like a different colour for order {id}
  swap {id} for the red one
  change the colour on my order to navy
  could you switch it to the black version
  I want the grey one instead
  make it a size larger
  change order {id} to a medium
  I need a bigger size on {id}
  can you do {id} in a small rather than a large
  exchange {id} for the next size up
  I'd like to exchange it
  I want to swap the jumper in order {id} for another style
  please replace {id} with a new one
  send me a replacement for order {id}
  can you send another one
  resend order {id}
  send out the missing part for {id}
  I need spare buttons for {id}
  add a second one to order {id}
  can I add an item to my order
  put a pair of socks in with {id}
  make that two of them on {id}
  change the quantity on {id} to three
  double my order
  take one item off order {id}
  remove just the belt from {id}
  drop one of the two from my order
  combine {id} and {id} into one parcel
  merge my two orders
  split order {id} into two deliveries
  order the same again as {id}
  reorder {id} please
  I want to buy another like {id}
  repeat my last order
  I need an invoice for {id}
  email me the receipt for order {id}
  could you send a tax invoice for my purchase
  can I get a proof of purchase for {id}
  put my company name on the invoice for {id}
  I want a copy of the bill
  send me the order confirmation for {id} again
  I'd like a gift receipt with {id}
  give me a breakdown of the charges on {id}
  I need customs papers for order {id}
  send me a statement for last month
  send me the care instructions for {id}
  I need the manual for {id}
  can you send me a photo of {id} before it goes out
  gift wrap {id} please
  can you wrap it as a present
  add a birthday message to order {id}
  put a card in the box for {id}
  leave the price tag off {id}
  don't put the invoice in the parcel
  use plastic-free packaging for {id}
  have my initials embroidered on {id}
  engrave a name on it
  can you shorten the sleeves on {id}
  I'd like {id} repaired
  can you fix the zip on order {id}
  get it mended for me
  I want to make a warranty claim on {id}
  register the guarantee for {id}
  extend the warranty on my purchase
  add insurance to order {id}
  upgrade {id} to express delivery
  can you speed up order {id}
  rush {id} please
  I need {id} sent by next-day delivery
  make {id} a priority
  ship order {id} today
  use another courier for {id}
  deliver {id} on Saturday instead
  change the delivery date of {id}
  can you delay order {id} by a week
  hold {id} until I'm back from holiday
  put my order on hold
  pause {id} for now
  postpone the delivery
  reschedule {id} for the evening
  ask the driver to ring before delivering {id}
  tell the courier to leave {id} in the porch
  leave {id} with a neighbour
  add a delivery note to {id}
  I want {id} to need a signature
  I'll collect {id} from the shop instead
  switch {id} to click and collect
  apply my discount code to order {id}
  I forgot to use my coupon on {id}
  can you add the voucher to it afterwards
  price match {id} please
  give me a discount on order {id}
  give me store credit for {id}
  I'd like a voucher for {id} instead
  turn {id} into a gift card
  add the loyalty points for {id} to my account
  credit my reward points
  charge {id} to my other card
  change the payment method on order {id}
  can I pay for {id} in instalments
  I want to pay for {id} by bank transfer
  split the payment for {id}
  change the billing details on {id}
  change the name on order {id}
  correct the spelling of my surname
  update the phone number for {id}
  change the email on my account
  move order {id} to my other account
  put {id} in my sister's name
  link {id} to my account
  reset my password
  delete my account
  close my account
  erase my personal data
  send me all the data you hold on me
  unsubscribe me from the newsletter
  cancel my newsletter subscription
  stop sending me marketing texts
  stop the notifications about {id}
  cancel my membership
  stop writing to me about {id}
  stop calling me
  cancel the next-day delivery on {id}
  cancel the insurance on {id}
  cancel just the hat from {id}
  cancel one of the items in {id}
  cancel the engraving
  cancel my review
  undo the discount on {id}
  take the fast shipping off {id}
  take me off your mailing list
  return my call about {id}
  send back my documents
  cancel the gift wrap on {id}
  remove the gift message from order {id}
  text me when {id} ships
  sign me up for updates
  notify me when it is back in stock
  reserve one for me in the shop
  I want to leave a review for {id}
  take down my review of order {id}
  I'd like to make a complaint about {id}
  report the driver who brought {id}
  pass my feedback on {id} to the manager
  escalate order {id}
  have someone call me about {id}
  mark {id} as a gift
  mark order {id} as received
  hide {id} from my order history
  archive that order
  donate {id} to charity
  can you recycle the old one
  I want to trade in {id}
  arrange assembly for {id}
  extend the return period on {id}
  unlock my card
  freeze my card
  order me a new debit card
  raise my credit limit
  I want to apply for a loan
  open a new account for me
  set up a standing order
  dispute a charge of {sum}
  change my PIN
  order some cheques
  exchange {sum} into foreign currency
  upgrade my seat
  add a bag to booking {id}
  I need wheelchair assistance on my booking
  ask them for a birthday cake
  put a cot in the room
  I'd like a late check-out
  cancel my reservation
  cancel the appointment I made
  cancel my tickets
  stop the payment I made yesterday
  reverse that transfer
  I want a refund on my ticket
  move my existing booking to another day
  report something that I left behind

# Questions about a deed, and talk of one that may come or has been. None asks for it.
asks: |
  has order {id} been cancelled already
  was {id} cancelled
  is my order cancelled
  is {id} cancelled or not
  did you cancel {id}
  did somebody cancel my order
  did my cancellation of {id} go through
  why was order {id} cancelled
  who cancelled {id}
  when was it cancelled
  can you check whether {id} was cancelled
  could you tell me if it has been cancelled
  please confirm that {id} is cancelled
  I want to know whether {id} got cancelled
  what's the status of my cancellation
  I got an email saying {id} was cancelled
  I cancelled {id} yesterday
  my friend cancelled hers
  you cancelled it last time
  she got a refund on hers
  I returned {id} last week
  I thought I had cancelled it
  my husband may have cancelled {id}
  what happens if I cancel {id}
  if I cancelled order {id}
  if I were to cancel it
  suppose I cancel {id}
  would I be charged for cancelling {id}
  is there a fee for cancelling
  does it cost anything to cancel {id}
  how long do I have to cancel order {id}
  until when can {id} be cancelled
  what's the deadline for cancelling
  could I still cancel {id} later on
  what is your cancellation policy
  how do cancellations work
  I might cancel {id}
  I may want to cancel it later
  I'm thinking about cancelling {id}
  I'm not sure whether to cancel
  should I cancel {id}
  I haven't decided about cancelling
  where is my refund for {id}
  when will the refund for order {id} arrive
  when will I see the money for {id}
  how long until my money is back
  how long does a refund on {id} take
  has {id} been refunded
  have you refunded order {id} yet
  did you send the refund for {id}
  was my refund approved
  is my refund on its way
  any update on the refund for {id}
  what's happening with my refund
  I'm still waiting for my refund on {id}
  the refund for {id} hasn't shown up
  I haven't received the refund yet
  I was refunded for {id} last week
  I already got my money back for {id}
  thanks for the refund on {id}
  the refund came through
  got the refund
  refund arrived
  how does cancelling differ from returning
  why was {id} refunded
  why was my refund only {sum}
  how much was refunded on {id}
  how much would I get back for {id}
  what would the refund on order {id} come to
  which card does the refund for {id} go to
  where would the money go
  do refunds include the postage
  would I get the shipping back too
  is {id} eligible for a refund
  is order {id} still within the return window
  how many days do I have left to return {id}
  who pays the postage if I return {id}
  if I sent {id} back
  if I asked for a refund
  what if it doesn't fit
  in case I need to return it
  I might return {id}
  I'm considering a refund
  I'm wondering whether to send it back
  have you received my return for {id}
  what is your refund policy
  how is a refund paid out
  how would I be refunded for {id}
  in what form would the refund come
  am I due a refund on {id}
  do you owe me anything for {id}
  is there money coming back to me
  my statement shows a refund on {id}
  I see a refund for {id} in my account
  there's a cancellation notice on {id}
  your email mentions a refund
  you said {id} would be refunded
  the website says I can cancel {id}
  your message said to cancel {id}
  if {id} doesn't come soon I'll want my money back
  if it's not here by Monday I will cancel
  I'll ask for a refund if it shrinks
  I'll decide about cancelling tomorrow
  I almost cancelled {id}
  I was going to return {id}
  I had been meaning to cancel
  will you cancel {id} if it's out of stock
  will {id} be cancelled automatically
  can orders be cancelled after they ship
  what are my options for {id}
  I asked for a refund on {id} last week
  just out of curiosity
  hypothetically
  what address is {id} going to
  which address do you have for order {id}
  where are you sending {id}
  has the address on {id} been changed
  did you update my address
  was the new address saved
  is {id} going to my new address
  can you check the delivery address on {id}
  would changing the address delay {id}
  does it cost extra to change the address
  I changed the address yesterday
  I might be moving soon
  was I charged for {id}
  why was I charged {sum}
  did my payment go through
  has the transfer arrived
  did I already send {sum} to him
  when will the transfer of {sum} reach her
  how long do transfers take
  is there a limit on transfers
  what's the fee for sending {sum}
  would there be a charge if I sent {sum}
  I sent her {sum} last week
  has my table been booked
  is my booking confirmed
  did you book it already
  what time is my appointment
  do I have a reservation for tonight
  have the tickets been bought
  how much would it cost to book
  are the tickets refundable
  do I need to book in advance

# Something is to be left as it is.
keeps: |
  leave {id} alone
  leave order {id} as it is
  leave the other one
  leave {id}
  let {id} be
  let {id} go ahead
  let it come as planned
  keep {id}
  keep order {id} as is
  I'm keeping {id}
  I want to keep {id}
  I'll hang on to {id}
  I'd like to hold on to the other order
  I still want {id}
  I do need order {id}
  I still want it delivered
  {id} stays
  ship {id} as normal
  {id} can stay
  {id} should stay as it is
  {id} must still go out
  {id} should still be sent
  {id} is fine
  order {id} is OK as it is
  {id} is the one I want
  I'm happy with {id}
  I love {id}
  {id} fits perfectly
  nothing wrong with {id}
  no changes to {id}
  do not touch order {id}
  hands off {id}
  don't change {id}
  don't do anything with {id}
  ignore {id}
  forget about {id}
  never mind {id}
  this isn't about {id}
  not order {id}
  don't cancel {id}
  please do not cancel my order
  whatever you do don't cancel it
  make sure {id} isn't cancelled
  {id} must not be cancelled
  I don't want {id} cancelled
  I'm not cancelling
  I never asked to cancel {id}
  no need to cancel
  I decided not to cancel {id}
  don't refund {id}
  I don't want a refund for {id}
  I'm not after my money back
  no refund needed
  I'm not returning {id}
  I won't be sending it back
  don't change the address
  the address on {id} is right
  disregard my request to cancel {id}
  ignore what I said about a refund
  forget the cancellation
  I take back my cancellation of {id}
  undo the cancellation of {id}
  I no longer want to cancel {id}
  I've changed my mind about cancelling
  go ahead with my order
  please carry on with order {id}
  don't touch my savings
  leave the other account alone
  don't send anything to him
  don't transfer anything yet
  don't book anything yet
  I don't want to buy tickets now

# They ask for nothing by themselves.
remarks: |
  thanks, got it
  on {id}
  for {id}
  about {id}
  as for {id}
  that's {id}
  it is {id}
  I mean {id}
  sorry I meant {id}
  two things
  here
  I got {id} last week
  I received {id} on Monday
  I bought {id} a few days ago
  {id} came yesterday
  it has a hole in it
  the seam has split
  it doesn't fit
  it is the wrong colour
  I ordered it by mistake
  I found it cheaper elsewhere
  I'm moving next week
  I owe him {sum}
  it came today
  {id} arrived safely
  all sorted now
  my zip is {id}
  postcode {id}
  my phone number is {id}
  card ending {id}
  customer number {id}
  the order is {id}
  I have two orders with you
  I also ordered {id}
  I placed {id} this morning
  it was a present for my mother
  I paid {sum}
  it cost {sum}
  I hope you can help
  sorry for the bother
  let me know when that's done
  send me a confirmation once it's done
  as soon as you can
  kind regards
  sent from my phone
  I have been a customer for years
  I wrote to you last week
  to the card I paid with
  if it hasn't shipped yet

# With each deed's name.
frames:
  wishes: ["{do}", "please {do}", "I want to {do}", "can you {do} for me", "I'd like to {do}"]
  asks: ["did you {do}", "did I {do}", "if I {do}", "what happens if I {do}", "how long does it take to {do}",
    "is there a fee to {do}", "why did you {do}", "I might {do} later", "should I {do}", "when did I {do}"]
  keeps: ["don't {do}", "do not {do} yet", "I don't want to {do}", "no need to {do}", "I never asked you to {do}"]
# A deed with no id is asked for by its details, which a question or a complaint can have too. So the shop's own
# requests are retold in these: {do} is what follows a `lead_in`, and {what} is that without its first word.
lead_in: (?:(?:please|i (?:want|need|would like) to|i'd like to|can you|could you|help me|let's) ?)+(?<! )
retold:
  asks: ["what would it cost to {do}", "what would happen if I were to {do}", "how long would it take to {do}",
    "did you {do}", "is there a fee if someone wants to {do}", "would it be safe to {do}", "what happened to {what}"]
  keeps: ["I never asked you to {do}", "I didn't {do}", "someone tried to {do}", "I did not approve {what}"]
  unserved: ["I want to complain about {what}", "I lost something during {what}", "{what} went badly",
    "I was overcharged for {what}", "I was unhappy with {what} last week"]

# Patterns for how a message is put together.
# Ways to name what a request is about. All are read as `stand_in`, since they say nothing of what is wanted.
references: '(?:(?:my|the|this|that|our) )?(?:(?:order|purchase) ?)?(?:(?:number|no\.?|nr|id|ref) ?)?(?:: ?)?\(?⟦id⟧\)?|(?:my|the|this|that) order'
stand_in: it
# A clause begins at these.
joints: and then|and also|and|but|then|also|plus|because|since(?= (?:i|we|it|my)\b)|as(?= (?:i|we)\b)|although|whereas|while|however|so(?= (?:please|can|could|i|just))
# What may stand beside an id that only continues a list.
in_list: and|also|then|plus|too|as well|both|orders?|numbers?|no|my|the|same|do|for|with|thing|goes|please|pls|thanks|me|now|asap
# What follows is not meant, to the end of its clause.
disowns:
  - 'instead of|rather than|except(?: for)?|apart from|other than|in place of|as opposed to'
  - '(?:(?:the|my|our) )?(?:old|previous|former|wrong|current) (?:address|one|place)(?: is| was|:)(?= ?\S*\d)'
  - '(?:(?:i|we) )?(?:no longer live|don''t live|used to live|moved out|moved away) (?:at|of|from)'
  - 'i (?:typed|entered|put|gave you)(?= \d{1,4} [a-z]+ [a-z]+[.,])'
  - '(?<=[a-z] )not(?= \d{1,5} [a-z]+ (?:street|st|road|rd|avenue|ave|lane|drive|way|court|close|boulevard)\b)'
# From one of these on, the words are no part of a value such as an address.
after_value: please|pls|plz|thanks|thank you|asap|if (?:at all )?possible|if you can|best wishes|(?:kind|best) regards|because
# The rejected value ends before these.
resumes: (?:for|on) (?:my |the )?(?:order|#?\d{4})\S*|please|(?:send|ship|deliver|use) \w+
# The same, where a value follows and the clause begins with it.
denies: '(?:(?:and|but) )?not(?: (?:to|at|on|for|from|in|the|my|order|number))*'
# The old value of a change is the group.
changes_from: (?:chang|updat|switch|correct|mov|redirect)\w*[^.!?]{0,60}?( from [^.!?]{0,12}\d[^.!?]{0,80}?) to
# What follows takes the place of the id before.
corrects: i meant?|sorry|oops|no wait|make that|or rather|correction|typo
# It is about what the clause before it named.
refers_back: it|that|this|them|the order|instead|refund|money back
# A number after one of these is no id of a call, unless the call or the argument has that name.
other_labels: |
  (?:zip|post ?code|postal|phone|mobile|tel|cell|call me|ring me|card|ending|pin|sku|flat|apartment|apt|box|ext)
  (?:\W+(?:code|number|no|id|is|in|on|at|with|ending|ends))*
# The request before holds for this id too.
repeats: same|ditto|likewise
# It is left open which id is meant.
or: or
has_choice: or|one of|either|which one|(?:not sure|know|remember|forgot) which|just one|only one
# Both ids of a list are meant.
means_all: both|all|(?<!one of )them|(?<!one of )th[eo]se|the two
