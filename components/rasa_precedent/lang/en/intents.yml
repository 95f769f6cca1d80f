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
    {id} cancelled please
    {id} cancelled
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
    hi there ordered the wrong size by accident can you cancel {id} for me
    found the same coat cheaper in town pls cancel {id}
    my toddler got hold of my phone last night please call off {id}
    money is tight this month I'm going to have to cancel {id}
    the wedding's been postponed we won't be needing {id} now
    sorry to mess you about I'd like that one cancelled
    not waiting another three weeks just cancel it
    please accept this message as formal notice of cancellation of {id}
    I hereby withdraw from the contract of sale for {id}
    kindly arrange for {id} to be cancelled at your earliest convenience
    we regret that we must rescind purchase order {id}
    I wish to exercise my right to cancel {id} prior to dispatch
    plz cancel {id} thx
    can u cancel {id} 4 me
    yo need {id} cancelled asap
    cancle {id} pls dont need it anymore
    wanna cancel that one tbh
    gonna have to ask u to scrap {id}
    cancel both of them while you're at it
    this one can be called off too
    I'd like them stopped before they leave the warehouse
    that one you can go ahead with cancelling
    neither of them is needed any more please cancel
    {id} cancel please
    {id} the one with the blue coat needs to be called off
    {id} placed this morning in error kindly void
    {id} is a duplicate that I'd like taken off the system
    {id} pls stop it going out
    I'd rather {id} didn't get sent at all
    it would be a big help if {id} could be stopped before it's packed
    I think it's best we call off the whole order
    I don't suppose you could cancel {id} for me
    hoping someone can catch {id} in time to cancel it
    I've decided not to go through with {id}
    I no longer wish to proceed with this purchase
    there's no point sending the parcel now just scrap it
    I was going to keep {id} now I'd like it cancelled after all
    having thought it over I do want to cancel {id}
    the cancel button won't work for me could you do it from your end
    my wife already bought one we need to cancel ours
    if it's not too much trouble I'd like to pull out of {id}
    all I'm asking is that you cancel {id}
    I've no choice now other than to cancel {id}
    do me a favour cancel the one I placed last night
    for the second time will someone please cancel {id}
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
    {id} refunded please
    {id} refunded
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
    the coat turned up with a ripped lining I want my money back
    hiya {id} arrived smashed to bits can I have a refund please
    nothing like the photos would like to return it for a refund
    it fell apart after one wash please reimburse me
    box was empty when I opened it refund {id} please
    not interested in a replacement just give me my money back
    I don't want a voucher I want {id} refunded to my card
    I hereby request full reimbursement of the amount paid for {id}
    please treat this as formal notice that I require a refund of {id}
    kindly remit the purchase price of {id} to the original payment method
    under the Consumer Rights Act I am rejecting {id} for a full refund
    we ask that the sum of {sum} be repaid in respect of {id}
    pls refund {id} its broke
    can i get my money bk for {id}
    gimme my cash back on that one
    need a refnd on {id} asap
    u need to refund me for this
    wanna send {id} back n get my money
    I'd like both of them refunded
    that one I want the money back on
    this one is going back for a refund please
    please take them back for a full refund
    just put the money for it back in my account
    {id} refund pls item faulty
    {id} the one that came on Tuesday needs to be paid back in full
    {id} wrong item sent money back please
    {id} I'd like to be reimbursed for
    {id} came scuffed would take {sum} back to call it even
    I think a refund is the least you could do
    it seems only fair that I get back what I paid for {id}
    I'd really rather just have the money back at this point
    I don't suppose I could have my money back on {id}
    would appreciate seeing the cost of {id} returned to my card
    the best outcome for me would be a refund on {id}
    hoping you can see your way to reimbursing me for the coat
    nothing short of a full refund will do
    I was going to live with it now I do want the refund after all
    having tried it on again I've decided to return {id} for my money back
    my husband hates the colour can you refund us for {id}
    the returns page keeps crashing could you put the refund through for me
    one of the mugs was chipped please send {sum} back for that
    paid for next day got it a week later I want the delivery fee refunded
    all I'm asking for is my money back
    I'm afraid I'll have to ask you to repay me for {id}
    how about you just refund me for the parcel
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
    just realised I used my old flat can you send {id} to {address}
    I won't be home that week please redirect the parcel to {address}
    we got the keys early could it come to {address} instead
    autofill put in my ex's place pls change it to {address}
    sorry my fault typed the wrong house number can you fix it on {id}
    the office is shut on Friday have it brought to my home instead
    staying at my mum's for a bit would you send {id} there
    please be advised that {id} should now be delivered to {address}
    I hereby request that the delivery address for {id} be amended to {address}
    kindly update your records to show {address} as the destination for {id}
    we would be obliged if the consignment were redirected to {address}
    please take this as notice of a change of delivery address for {id}
    pls chg addy on {id} to {address}
    can u send it 2 {address} instead
    wrong adress on {id} plz fix
    need {id} goin to my new gaff
    yo switch the drop off for {id} to {address}
    gotta change where {id} gets delivered
    send both of them to {address} please
    that one needs to go to my work address instead
    this one should be rerouted to {address}
    could you have them redirected to my daughter's house
    make it go to {address} this time
    {id} new delivery address {address}
    {id} the one with the coat in it needs diverting to {address}
    {id} wrong street please correct to {address}
    {id} to {address} instead please
    {id} I'd like forwarded to my new flat
    it would suit me much better if {id} came to {address}
    I'd rather the parcel went to my office
    ideally {id} would be delivered to {address} now
    I don't suppose you could reroute it to {address}
    hoping it's not too late to have {id} sent to a different address
    any way of getting the item to {address} instead
    I was wondering if you'd be able to change the delivery address for me
    the right place for {id} is actually {address}
    no need to cancel just redirect it to {address}
    on reflection I do want the address on {id} changed
    the site won't let me edit the address could you do it for me
    my son has moved halls please point {id} at {address}
    all I need is the delivery address swapped to {address}
    before it leaves the warehouse can you put {address} on the label
    please replace the address you have for {id} with {address}
    nobody lives there any more the parcel has to go to {address}
    could someone add the missing flat number to the address on {id}
  pay: |
    pay Kim {sum}
    pay {sum} to my landlord
    please pay {sum} into his account
    pay her back {sum} for dinner
    send Omar {sum}
    send {sum} over to my sister
    move {sum} out of my savings
    move {sum} across to her account
    put {sum} into Lee's account
    wire {sum} to him
    transfer {sum} to Ana
    {sum} to Raj please
    Mia should get {sum}
    can you get {sum} to my brother today
    I need to pay someone
    I'd like to make a payment
    take {sum} from my account for Sam
    give Tom {sum} from my account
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
    been waiting in all week can you tell me where {id} has got to
    hiya just wondering if the coat has been dispatched yet
    wheres my stuff
    any eta on {id} pls
    can u check if {id} is out for delivery
    I would be grateful for an update on the whereabouts of {id}
    kindly advise the expected delivery date for {id}
    {id} tracking hasn't moved since Monday what's going on
    {id} where is it now
    how are both of them getting on with the courier
    could you see whether that one has left the warehouse
    I'd love to know when the parcel is likely to get here
    going away on Friday need to know if {id} will be here by then
    don't want to cancel just want to know where it is
    ordered ten days ago still nothing can you chase it up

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
  I very nearly called off {id} last night
  I was this close to asking for my money back
  I had my finger on the cancel button
  I was about to cancel when the dispatch email came
  at one point I was ready to send the coat back
  we had planned to return {id} until we saw it in daylight
  I'd been going to ask you to redirect it
  originally I wanted {id} sent to my office
  I came on here meaning to get a refund until I found the missing piece
  for a while I considered scrapping the whole order
  was gonna cancel {id} at first lol
  I briefly toyed with having the parcel rerouted
  I would have cancelled if it had taken another day
  had it been any worse I'd have wanted my money back
  I almost asked to be reimbursed for {id}
  yesterday I was tempted to pull out of the purchase
  I half thought about changing the delivery address
  I nearly put the wrong address on {id}
  good thing I didn't cancel it in the end
  I'd started filling in the return form before it began working again
  supposing I wanted my money back on {id}
  say I called off {id} next week
  if I ever needed to redirect a parcel
  were I to return the coat would I be reimbursed in full
  should it turn out too small I may send it back
  in the event that we withdraw from the purchase what charges apply
  if the move goes ahead I might need {id} sent elsewhere
  depending on how it fits I could end up wanting a refund
  just in case I have to cancel later what's the process
  what if I wanted it delivered to {address} one day
  in theory could an order like {id} be rerouted
  would I lose my discount if {id} were cancelled
  if I cancel one would the other still ship
  if i did return it wud i get the full {sum} back
  assuming I asked to be repaid how long would that take
  there's a chance I'll have to call it off once I hear from work
  I'll let you know next week whether I want the money back
  I'm torn between keeping {id} or sending it back
  maybe I'll get the address changed nearer the time
  I need to ask my partner before cancelling anything
  one more delay then I'm cancelling {id}
  if this happens again I'll be demanding my money back
  unless it turns up by Friday I will call the whole thing off
  don't make me cancel this order
  keep this up I'll be asking for a refund
  should the goods not arrive within seven days we shall seek reimbursement
  I reserve the right to cancel {id}
  any more excuses I'll be sending the lot back
  if its not here tmrw im gonna cancel
  next time a parcel comes crushed I'll expect to be paid back
  you're going the right way for a cancellation
  failing that I will have to consider claiming my money back
  I'll be wanting a refund if the second one is torn too
  much longer I might just scrap the order
  I had to cancel an order with you last Christmas
  you reimbursed me for a coat back in March
  last time I asked for my money back it took a month
  I called off {id} myself on the app this morning
  we returned a pair of boots last year with no trouble
  your colleague redirected {id} for me on Monday
  I already had the address changed to {address}
  the courier diverted my last parcel to a depot
  {id} was voided when my card expired
  I once had an order sent to the wrong address
  I got {sum} back on the previous one
  that one was refunded ages ago
  I remember cancelling something similar in the summer
  the first order got called off by your warehouse
  I dropped the return at the post office on Saturday
  {id} replaces the one I cancelled
  Amazon gave me my money back without any fuss
  I cancelled the one I had ordered from another shop
  other shops let you redirect a parcel in the app
  I'm returning the coat I bought from Zara to their store
  the last company I used took weeks to reimburse me
  I'll be asking the eBay seller for a refund on theirs
  most places refund you the same day
  your competitor lets people cancel right up to dispatch
  the airline still owes me a refund
  I had to call off my gym membership for the same reason
  I've already changed my address with the bank
  a different website cancelled on me at the last minute
  my sister wants to cancel her own order at some point
  my neighbour is trying to get his money back from someone
  a friend of mine had her parcel redirected to work
  my husband would like to cancel though I'm not convinced
  my mum returned hers the day it came
  a colleague got reimbursed for the very same coat
  my flatmate called off his order last week
  the kids keep begging me to send it back
  loads of reviewers say they asked for a refund
  my brother is thinking of having his sent to {address}
  someone on the forum had their order cancelled twice
  my boss always sends things back for a refund
  her order got rerouted without her asking
  my dad cancels everything he buys online
  my wife thinks I should ask for my money back
  a friend told me to just cancel {id}
  everyone keeps saying I ought to return it
  the courier suggested I could have it redirected
  my bank advised me to try the shop for a refund first
  your agent said cancelling might be quicker
  my son reckons I'd be daft not to claim a refund
  I was told that calling it off was an option
  the lady on the phone mentioned changing the address as a possibility
  people online recommend cancelling before it ships
  mum says send it back idk
  the repair man said he would want his money back in my shoes
  the slip in the box says return within 30 days for a full refund
  your website says cancel any time before dispatch
  there's a button that reads cancel order
  the label has money back guarantee printed on it
  the email says click here to change your delivery address
  according to your FAQ parcels can be redirected once
  the app shows cancellation requested next to {id}
  it says refund pending under {id}
  the terms state that customers will be reimbursed within 14 days
  I got a text saying reply STOP to cancel
  the courier's card mentions rerouting to another address
  your advert promised love it or your money back
  the packing note has a tick box marked refund
  what does return to sender mean on the tracking page
  do you generally reimburse return postage
  are sale items covered by the money back guarantee
  what are the rules on calling off a pre-order
  up to what stage do you allow parcels to be redirected
  is there a charge for rerouting to another country
  do I need the original box for returns in general
  does a cancelled order still show in my history
  how many times is a customer allowed to change an address
  do u guys refund to paypal or only card
  could you explain how your returns process works
  please clarify your terms regarding cancellation of bespoke goods
  who gets the money back when a gift is returned
  is the cancellation window different at weekends
  where on the site can I read about refunds
  does redirecting normally add days to the delivery
  what proof do you usually need before reimbursing someone
  has the money for {id} been paid back yet
  just checking that {id} really was called off
  did the redirect on {id} go through in time
  any idea when the reimbursement will hit my account
  still no sign of the {sum} you said you'd refunded
  is the cancellation I put in on Monday still pending
  can you see whether the address change was applied to both
  has my returned coat reached your warehouse
  did u cancel it or nah
  {id} refund status pls
  I am writing to enquire about the progress of my reimbursement
  how come that one shows as cancelled
  which account did you send my money back to
  I can't tell from the app whether {id} was rerouted
  was it you or the bank that reversed the charge
  am I right that both of them have been refunded
  thanks for cancelling {id} that quickly
  thank you for getting my money back to me
  cheers for redirecting the parcel
  much obliged for the prompt reimbursement
  ty for sorting the refund
  I appreciate you calling that one off for me
  really grateful that you changed the address in time
  glad to see the {sum} back on my card
  the return was painless thank you
  we acknowledge with thanks the cancellation of {id}
  please thank whoever rerouted {id} to my office
  what a relief that the order got stopped
  {id} is currently going to {address}
  at the moment it's set to be delivered to {address}
  the confirmation shows {address} as the delivery address
  {id} is on its way to my office as arranged
  right now both are addressed to my home
  the address on file for {id} is {address}
  the parcel is headed to my mum's like the last one
  I had it sent to {address} when I ordered
  tracking has it going to {address}
  that one was delivered to {address} as usual
  my orders normally go to my work address
  {id} already has my new address on it
  as things stand the coat ships to {address}
  the label reads {address}
  I chose {address} at checkout
  I can see it's now been redirected to {address}
  cancelling things always makes me feel guilty
  I'm not usually one to ask for my money back
  returns are such a faff these days
  I've never had to redirect a parcel before
  I have a general question about refunds
  no idea yet whether I'll need it sent somewhere else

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
  I don't want you to call off {id}
  I'm not asking you to cancel anything
  I have no intention of cancelling {id}
  there's no need to stop {id} going out
  I'm not looking to cancel the order
  I never meant for {id} to be cancelled
  cancelling is not what I'm after
  this is not a cancellation request
  please don't take this as notice of cancellation
  at no point did I ask for {id} to be called off
  under no circumstances should {id} be voided
  I'd rather you didn't scrap {id}
  I'd hate for the coat to get cancelled
  the last thing I want is to cancel it
  pls dont cancel {id} i still need it
  not tryna cancel btw
  no way am I cancelling that one
  {id} is not to be withdrawn
  {id} doesn't need cancelling
  neither of them should be cancelled
  nobody said anything about calling it off
  I'm not backing out of {id}
  we do not wish to withdraw from the purchase
  kindly refrain from cancelling {id}
  I wasn't suggesting you get rid of the order
  hold off on cancelling {id}
  I see no reason to pull {id}
  it's not that I don't want the parcel any more
  I don't want my money back
  I'm not asking to be reimbursed for {id}
  I have no intention of returning the coat
  there's no need to pay me back for it
  I'm not looking for a refund on {id}
  I never meant that I wanted the money back
  a refund isn't what I'm asking for
  reimbursement won't be necessary
  this is not a request for a refund
  please don't put anything back on my card
  I'm not expecting you to repay me
  I wouldn't dream of sending {id} back
  I've no plans to return either of them
  dont need a refund lol
  not fussed about getting my money bk
  {id} is not going back
  {id} doesn't need to be refunded
  we are not seeking reimbursement in respect of {id}
  I do not wish to claim any money back for the item
  you don't have to refund the postage
  I don't even want the {sum} back
  don't bother reimbursing me for that one
  it's not worth returning over such a tiny mark
  I'd prefer you not to reverse the charge
  I didn't write in to get my money back
  please do not process a return for {id}
  I don't want {id} redirected
  I'm not asking you to change the delivery address
  I have no intention of having it sent anywhere else
  there's no need to reroute the parcel
  I'm not looking to switch the address on {id}
  I never meant for it to go to my office instead
  an address change isn't necessary
  please don't divert {id} to my new place
  the shipping address doesn't need updating
  {id} must not be forwarded anywhere
  no need 2 change the addy
  I'd rather you didn't amend the delivery details
  we do not require any alteration to the delivery address
  there's nothing wrong with the address on {id}
  leave it going to {address} as it is now
  the original address is still the right one
  don't send either of them to a different address
  I didn't say anything about redirecting it
  I want neither a refund nor a cancellation
  I'm neither cancelling nor returning {id}
  neither the address nor the order needs changing
  nor do I want to be reimbursed
  nor am I asking you to call it off
  I don't need it cancelled or refunded or redirected
  no refund or return required on this one
  not after a cancellation or my money back
  I've decided to keep the coat after all
  on second thoughts I'll hang on to both
  turns out I do still want {id}
  actually we're going to need that one after all
  having slept on it I'm happy to wait for {id}
  late or not I still want the parcel
  it's grown on me I'm keeping it
  my daughter talked me into keeping {id}
  I can live with the scratch I'll keep it
  {id} I definitely still want
  gonna keep em both
  I wish to confirm that {id} should proceed as placed
  please let the order stand
  I'll stick with {id} as ordered
  I've decided against sending it back
  I've thought better of calling off {id}
  scratch that
  actually no forget I said that
  wait don't do that
  ignore my last message about cancelling
  please disregard the bit about my money back
  I take that back
  nvm about the refund
  I withdraw my request for reimbursement
  strike what I said about redirecting {id}
  forget the new address I just gave you
  I spoke too soon about returning it
  I typed cancel by mistake
  sorry I didn't mean to ask for a refund
  I no longer need the address changed
  you can drop the refund request
  I don't want to return it any more
  on second thought leave everything the way it was
  I've changed my mind about wanting my money back
  the coat from {id} is absolutely gorgeous
  {id} was exactly what I hoped for
  couldn't be happier with {id}
  really pleased with how that one turned out
  {id} is the best thing I've bought all year
  my mum adores the scarf in {id}
  both of them fit like a glove
  no complaints at all about {id}
  luv {id} its perfect
  the quality of {id} is far better than I expected
  {id} is a keeper
  everything in the first parcel was spot on
  I've worn the jacket from {id} every day since it came
  we are entirely satisfied with the goods in {id}
  you couldn't pay me to send {id} back
  {id} is much too nice to return

# They ask for nothing by themselves.
remarks: |
  I don't like it
  the shirt in {id} is not as advertised
  I really don't like the fabric of {id}
  {id} doesn't suit me
  {id} won't do up
  the jumper in {id} does not fit my son
  {id} isn't what I expected
  {id} is nothing like the photo
  {id} never arrived
  I never received {id}
  {id} doesn't work
  the zip on {id} won't close
  I'm not happy with {id}
  I wasn't impressed by {id}
  it isn't my size
  the colour is not right
  I can't afford {id}
  I can't wear it
  I didn't mean to order {id}
  it won't arrive in time
  nobody will be at home
  I won't be there next week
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
  one of the shirts in {id} is torn at the collar
  the coat in {id} has a button missing
  {id} was ordered by accident
  {id} went through twice when the page froze
  the lamp from {id} arrived with a cracked base
  {id} came in a box that was soaking wet
  there's a stain down the front of the dress in {id}
  {id} turned out two sizes too big
  an item in {id} stopped working on day two
  my little boy placed {id} while playing with my tablet
  the colour of {id} is nothing like the picture
  I picked the wrong size on {id}
  the zip broke the first time I did it up
  it smells really strongly of chemicals
  the sleeves come down past my fingertips
  the parcel looked like it had been run over
  they pinch like mad at the toes
  the fabric is much thinner than I expected
  my partner had already bought the same thing
  I've had an unexpected vet bill this month
  the party it was meant for is off
  I saw it for {sum} less at the market
  I'll be away for work most of next week
  our buzzer has been broken since June
  i clicked too fast lol
  I was half asleep when I checked out
  {id} is the one with the green coat
  {id} has two jumpers in it plus a scarf
  it's the big order from last Thursday
  the one I paid for with PayPal
  that was the parcel with the kids' shoes
  {id} came to {sum} including delivery
  both were bought in your winter sale
  it's a navy wool coat in a size 14
  I ordered it through the app as a guest
  the smaller of the two orders is {id}
  {id} was meant as a birthday present for my niece
  this concerns purchase order {id} dated 3 May
  hello there
  good afternoon to you all
  hiya hope you're having a nice day
  dear sir or madam
  to whom it may concern
  hey team
  morning
  hi again it's me from earlier
  hope you had a lovely weekend
  it hasn't stopped raining here all week
  sorry for the long message
  excuse the typos I'm on the bus
  I know you must be rushed off your feet
  this is my first time buying from you
  bear with me I'm hopeless with technology
  it's been one of those weeks
  long story short
  bit of an odd one
  to be perfectly honest with you
  just got back from holiday
  order number: {id}
  order ref {id}
  name: Priya Nair
  subject: my recent purchase
  reason: item damaged
  item: wool coat
  date of purchase: 12 March
  amount paid: {sum}
  contact details below
  photos attached
  many thanks in advance
  yours faithfully
  all the best from Margaret
  cheers mate
  thx bye
  I look forward to hearing from you
  have a good rest of your day
  get Outlook for Android
  Manchester
  Newcastle upon Tyne
  Portland OR
  West Yorkshire
  United Kingdom
  flat 4b
  second floor
  apt 12
  LS6 2QT
  Springfield IL 62704
  unit 7 Riverside Business Park
  care of the front desk
  the blue door opposite the chemist
  just outside Galway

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
    "did you {do}", "is there a fee if someone wants to {do}", "would it be safe to {do}", "what happened to {what}",
    "is {what} confirmed", "how much was {what}", "my friend wanted to {do} last month", "I might {do} some day",
    "thanks for {what}", "I have already got {what}", "there is {what} on my statement", "I almost decided to {do}"]
  keeps: ["I never asked you to {do}", "I didn't {do}", "someone tried to {do}", "I did not approve {what}",
    "please don't {do}", "I no longer need to {do}"]
  unserved: ["I want to complain about {what}", "I lost something during {what}", "{what} went badly",
    "I was overcharged for {what}", "I was unhappy with {what} last week", "cancel {what}",
    "{what} needs to be cancelled", "I need a receipt for {what}", "I'd like to review {what}", "{what} was lovely"]

# Patterns for how a message is put together.
# Ways to name what a request is about. All are read as `stand_in`, since they say nothing of what is wanted.
references: '(?:(?:my|the|this|that|our) )?(?:(?:order|purchase) ?)?(?:(?:number|no\.?|nr|id|ref) ?)?(?:: ?)?\(?⟦id⟧\)?|(?:my|the|this|that) order'
stand_in: it
# A clause begins at these.
joints:
  - (?:and )?while you(?:'?re| are) at it
  - and then|and also|and|but|then|plus|because|since(?= (?:i|we|it|my)\b)|as(?= (?:i|we|my|the \w+ (?:is|was|has))(?:n't|\b))|although|whereas|while|however
  - (?<!'d )(?<!\bi )(?<!would )(?<!you )also
  - so(?= (?!(?:much|many|far|very|long|sorry|it|that|the|they|s?he)\b)[\w']+ \w)
# What may stand beside an id that only continues a list.
in_list: and|also|then|plus|too|as well|both|orders?|numbers?|no|my|the|same|do|for|with|thing|goes|please|pls|plz|thanks|thx|me|now|asap
# What follows is not meant, to the end of its clause.
disowns:
  - 'instead of|rather than|except(?: for)?|apart from|other than|in place of|as opposed to'
  - '(?:(?:the|my|our) )?(?:old|previous|former|wrong|current) (?:address|one|place)(?: is| was|:)(?= ?\S*\d)|^old:'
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
# Of two addresses, the one after these is meant.
marks_new: '\bnew\b|should (?:be|read|go)|(?:right|correct)\w*(?: \w+)?:|[=-]>|→'
# The same, between two names or two figures.
slips: i meant?|sorry|oops|no|wait|hang on|make that|or rather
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
