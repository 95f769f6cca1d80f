# Model-written sentences, one a line, from which the judge of reuse is fitted. A slot is no personal content.

# A personal clause with a `condition` takes its whole sentence with it. What `follows` from something that was
# left out goes too. A `link` is taken off the front of a clause that comes to stand alone.
condition: 'if|unless|because|since|only|except|provided|when|until|\A(?:as|being|given|for|but)'
follows: 'so|therefore|then|which|hence|that means|that''s why|in that case|otherwise'
link: 'and|but|also'

# About the shop: its terms and goods, and agents' and customers' questions on them.
shop: |
  Of course, in a wooden box for $6.
  Happily, with a ribbon for £2.50.
  Certainly, in brown paper for €1.80.
  Gladly, for $4 a piece.
  Yes, in gold or silver for $7.25.
  Sure, on recycled card for £1.20.
  Standard delivery is $4.95 and takes three to five working days.
  Postage is $7 on every parcel.
  We post everything for $6.
  Shipping is free on orders over $60.
  Express costs £8.50.
  Next-day delivery is £6.
  Delivery takes about a week.
  It usually arrives in 2 to 4 days.
  Orders placed before 1pm leave the same day.
  The cut-off for same-day dispatch is 3pm.
  If you order by noon, it goes out that afternoon.
  We deliver between 8am and 6pm, Monday to Saturday.
  We ship to Canada, Ireland and New Zealand.
  We don't ship to PO boxes.
  We can't deliver to the Channel Islands at the moment.
  International orders take up to 14 days and may be charged customs duty.
  Parcels go with Royal Mail, or DHL for heavy ones.
  All orders are sent from our warehouse in Leicester.
  The courier tries twice and then takes it to a pickup point.
  Parcels are held at the depot for ten days.
  You'll get a tracking link by e-mail as soon as it ships.
  Tracking can take 24 hours to update.
  You can choose a delivery slot at checkout.
  You can have it left with a neighbour or in a safe place.
  Saturday delivery is an extra $12.
  Large furniture is carried to the room of your choice.
  Assembly is $45 per item.
  We take away old mattresses for £25.
  Click and collect is free, and ready in two hours.
  Everything is sent in plain packaging.
  Someone over 18 has to sign for alcohol.
  Pre-orders ship on release day.
  The last day to order for Christmas is 19 December.
  You have 30 days to return anything unused.
  You have 14 days from delivery to change your mind.
  Returns are free with the label in the box.
  Return postage is $5, taken off the refund.
  We refund $4 postage when an item is faulty.
  Sale items can be exchanged but not refunded.
  Earrings and underwear can't be returned, for hygiene reasons.
  Personalised items are non-refundable.
  The return window is now 45 days.
  From today we accept returns for 60 days.
  Exchanges for another size are always free.
  Refunds go back to the original payment method within five days.
  A refund takes 7 to 10 business days to show on your statement.
  Your money is refunded once the parcel reaches us.
  Returns go to Unit 6, Canal Road, Bradford.
  Our returns address is 210 Harbor Street, Portland.
  You can drop it off at any post office.
  A courier can pick up bulky returns for a fee of £9.
  Keep the tags on and put the slip in the parcel.
  Gifts can be exchanged without a receipt.
  If it arrives damaged, send us a photo and we'll replace it.
  Lost parcels are replaced after 10 working days.
  Gold members can return items at any time.
  Silver members have six months to return a purchase.
  All overnight shipping fees are waived for premium customers.
  Every appliance has a two-year warranty.
  The guarantee covers the frame for ten years, but not the fabric.
  Water damage isn't covered by the warranty.
  Accidental damage cover is $3 a month.
  Repairs take about three weeks and start at €35.
  A screen replacement is $89 including labour.
  We repair zips for free, however old the bag is.
  Spare parts are stocked for seven years.
  We take Visa, Mastercard and PayPal.
  We don't accept cheques or cash on delivery.
  You can pay in three interest-free instalments.
  Your card is only charged when the order ships.
  Pending charges drop off within a few days.
  If a payment fails, we try again after 48 hours.
  Prices include VAT.
  The minimum order is $15.
  There is a late fee of $10 on overdue invoices.
  Invoices can be downloaded from your account page.
  Bills go out on the first of each month.
  Business customers can pay by bank transfer.
  We match the price of any UK shop.
  Gift vouchers are valid for two years.
  Gift cards come in amounts from $10 to $200.
  Store credit can be used online and in our shops.
  You can check your balance under Wallet.
  Gift wrapping is $2.50 per item, with a handwritten card.
  You can add a gift message at checkout.
  Only one discount code can be used per order.
  Promo codes expire after seven days.
  Vouchers can't be combined with sale prices.
  Use code HELLO15 for 15% off your first order.
  The code SPRING20 takes 20% off everything until Sunday.
  Newsletter subscribers get 10% off.
  Students get 15% off with a valid ID.
  Nurses and teachers get a 10% discount all year.
  Over-65s travel at half price.
  Children under 5 go free.
  We give 12% off orders of 20 or more.
  The summer sale ends on 31 July.
  Our winter sale starts on 27 December at 9am.
  You earn one point for every dollar you spend.
  Points expire after 12 months without an order.
  100 points are worth $5.
  Refer a friend and you both get $10.
  Members get a free drink on their birthday.
  Membership costs $49 a year.
  The family plan is $14.99 a month for up to five people.
  The first month is free.
  Subscriptions renew automatically and can be cancelled at any time.
  You can pause your subscription for up to three months.
  The notice period is one month.
  Skip a box by Thursday midnight and you won't be charged.
  Memberships can be frozen with a doctor's note.
  We're open 9am to 5:30pm on weekdays.
  On Sundays the shop opens at 11.
  We close at 8pm on Thursdays.
  The showroom is closed on Mondays and public holidays.
  Our phone lines are open from 8:00 to 20:00.
  Chat is staffed around the clock.
  The kitchen takes last orders at 9:45pm.
  Breakfast is served from 7 to 10.
  Check-in is from 3pm and check-out is by 11am.
  Late check-out is $30.
  Bookings can be changed free of charge up to 24 hours before.
  Cancellations within 48 hours lose the deposit.
  The deposit is 20% of the total.
  Appointments last 45 minutes and cost $60.
  A cut and blow-dry is £38.
  Fittings are by appointment only.
  Workshops run every Saturday at 10am.
  Tables for more than eight have to be booked by phone.
  Dogs are welcome on the terrace.
  The shop has step-free access and a lift for wheelchairs.
  There's free parking behind the building.
  Our shop is at 18 Market Street, next to the station.
  We have branches in Bristol, Cardiff and Bath.
  Call us on 0161 496 0123.
  You can ring our helpline on 555-010-2200.
  Write to support@shop.example and we'll answer within a day.
  Our billing team is at accounts@shop.example.
  The details are at https://shop.example/help/returns.
  Here is our guide to card payments: https://help.example/cards.
  For top-up limits, see https://help.example/top-up-limits.
  This article explains what to do about a lost or stolen card.
  The size chart is on each product page.
  You can change your e-mail address under Account, then Details.
  You can update your surname in your profile.
  To reset your password, click "Forgot password" on the sign-in page.
  The reset link is valid for 30 minutes.
  Accounts lock after five wrong attempts.
  Your addresses are under My Account.
  You can remove a second cardholder from the billing page.
  Two accounts can't be merged.
  We delete your data within 30 days of closing an account.
  We never ask for your password.
  You can unsubscribe with the link at the foot of any e-mail.
  An order can be changed or cancelled until it has been packed.
  The address can't be changed once the parcel has left.
  You don't need an account to order.
  Try logging out and back in again.
  Please clear your cookies and refresh the page.
  Try closing your other tabs and see if it is still slow.
  Hold the power button for ten seconds to reset it.
  Check your spam folder.
  Make sure that the number and expiry date are entered correctly.
  The app works on iOS 15 and later.
  The Alder desk is 140 cm wide and costs $329.
  The Nimbus jacket comes in navy, olive and black.
  The Harper sofa is £899 in velvet.
  Our Trailblazer boots run half a size small.
  The X200 kettle holds 1.7 litres.
  The Luna lamp takes a standard E27 bulb.
  The Pro model has a 12-hour battery.
  That one is $24.99.
  It's $18 for the small and $26 for the large.
  A refill is 9 euros.
  They are sold in packs of six.
  The jeans are 98% cotton and have a 32 inch inseam.
  This shirt has dark brown buttons and a slim fit.
  Wash it cold and dry it flat.
  It is dishwasher safe.
  Use a damp cloth and a little soap on the stain.
  The boots take about a week to wear in.
  Yes, it's waterproof.
  No, batteries aren't included.
  Yes, we do.
  I'm afraid we don't.
  That colour has been discontinued.
  It's out of stock, but more are due in March.
  New stock comes in every Tuesday.
  Tap "Notify me" and we'll e-mail you when it's back.
  All our candles are made from soy wax.
  Our coffee is roasted to order.
  The granola is gluten-free but may contain nuts.
  All our creams are fragrance-free and suit sensitive skin.
  Our maternity range goes up to size 22.
  The cot is suitable from birth to three years.
  The kids' bike fits ages 6 to 9.
  Wedding cakes need four weeks' notice.
  Funeral flowers can be delivered the same day.
  Prescription lenses take ten days to make.
  Medicines can't be returned once they have left the pharmacy.
  The senior dog food comes in 2 kg and 10 kg bags.
  We deliver to hospitals and care homes.
  Engraving is free for up to 20 letters.
  Rings can be resized once at no charge.
  Samples are free, up to five at a time.
  Made-to-order pieces take six to eight weeks.
  Hemming is $12 a pair.
  Each passenger may bring one cabin bag and one small item.
  A checked bag is $30 each way, up to 23 kg.
  Seats can be chosen when online check-in opens, 24 hours before departure.
  Basic fares can't be changed or upgraded.
  Upgrades depend on availability.
  Our team at the airport can help with rebooking.
  Please speak to an agent at the gate.
  Damaged bags should be reported at the baggage desk.
  Safety always comes first, and weather can cause delays.
  You can file a claim on our website.
  Miles can take up to a week to post.
  Wi-Fi is available on most of our aircraft.
  Transfers between accounts are instant and free.
  A new card arrives within a week.
  Cash withdrawals abroad cost 2%.
  Our prices change with demand.
  How much is postage?
  Do you ship abroad?
  where is my order
  When will my parcel arrive?
  I want to cancel my order.
  I'd like to return something.
  Can I change my delivery address?
  How do I reset my password?
  What are your opening hours?
  Can I pay with PayPal?
  How long does a refund take?
  My card payment was declined.
  Why was I charged a fee?
  My card hasn't arrived yet.
  I forgot my PIN, what do I do?
  The item arrived broken.
  My discount code doesn't work.
  Is this jacket waterproof?
  Do you have it in a larger size?
  Is there a limit on transfers?
  I need to book an appointment.
  Can I talk to someone about my bill?
  Carrying it upstairs is £10 a floor.
  Evening slots cost a little more.
  Same-day delivery covers the city centre only.
  Frozen boxes stay cold for 36 hours.
  The driver rings half an hour ahead.
  A friend can sign for it.
  Whoever collects needs the order e-mail and photo ID.
  Uncollected parcels come back to us after a week.
  Redelivery is free the first time.
  You can redirect a parcel from the tracking page.
  You can leave instructions for the driver at checkout.
  There are no prices on the packing slip.
  Duties are paid by the recipient.
  Remote islands take two days longer.
  You get 100 nights to try it.
  You'll need the serial number for a claim.
  You can bring it to any branch.
  You can extend the guarantee to five years for $29.
  You can switch plans from the Billing tab.
  You can add up to three people to an account.
  You can top up from $5.
  You can book online up to 90 days ahead.
  You can reach us until 9pm.
  You'll find it under Orders, then Documents.
  Your first alteration is free.
  Your points are added when the order ships.
  Your unused data rolls over for one month.
  Your deposit comes back within a week of check-out.
  Your tenth coffee is on the house.
  Just reply STOP to end the texts.
  Go to Privacy and tap Delete account.
  The form is on the Help page.
  Name changes need a copy of the certificate.
  To close a relative's account we need a death certificate.
  Joint accounts can be split on request.
  We offer payment holidays of up to two months.
  Hardship plans spread a bill over six months.
  Carers come in free.
  Seniors get 10% off on Wednesdays.
  There's a 20% discount for the armed forces.
  Groups of ten or more save 15%.
  Trade accounts get 30 days to pay.
  A bounced payment costs $8.
  Reminders go out after 14 days.
  Refunds for gift card orders come as credit.
  Credit can't be paid out in cash.
  Balances carry over from year to year.
  Lost vouchers can be reissued with the receipt.
  Referral codes work on first orders only.
  Each code works once.
  Discounts don't apply to books.
  If the price drops within two weeks, we refund the difference.
  Bike hire is $20 a day, helmet included.
  Boarding is $35 a night for cats.
  A full service is £65.
  An eye test takes 30 minutes.
  The call-out charge is $70.
  Storage units start at $40 a month.
  Framing starts at 25.
  A replacement key is 15.
  Cleaning is 12 per coat.
  Installation is included.
  No-shows are charged half the price.
  Lessons can be rescheduled once.
  The pool opens at 6:30.
  The last entry is at 4pm.
  The pharmacy counter shuts at 7.
  Lunch is from noon to 2:30.
  Collections are on Mondays and Thursdays.
  We're shut from 24 to 26 December.
  The side entrance has a ramp.
  We lend wheelchairs at the front desk.
  There's a baby-changing room on the first floor.
  The Willow Soft is our best mattress for back pain.
  The Pebble Mini is the lightest pram we make.
  I'd recommend the Summit 40 for long hikes.
  The Easy Grip range is designed for weak hands.
  Try the Meadow blend, which has no caffeine.
  The Quiet Night curtains block all light.
  Gentle Paws is our food for sensitive stomachs.
  The Coastline is the only one with a wide fit.
  For beginners, the Starter Duo is the usual choice.
  The Aurora comes with a spare filter.
  Model B12 replaces the older B10.
  Filters should be changed every three months.
  Descale it once a month with citric acid.
  Press both buttons until the light flashes blue.
  It keeps for five days in the fridge.
  The sourdough is vegan.
  Everything is made without dairy or eggs.
  The straps are adjustable.
  It supports up to 150 kg.
  It folds flat and fits in a car boot.
  The stain is lifted best with cold water.
  The hat is one size and made of wool.
  Gold members get unlimited returns, and bronze members 90 days.
  Guests can return within 30 days with a receipt.
  The premium service has an annual fee.
  Prices are set by an algorithm, so they can vary.
  We currently have no plans to change that.
  That route is seasonal.
  Meals are served on flights over three hours.
  Pets can travel in the cabin for a fee.
  Strollers and car seats are checked for free.
  Fees may apply when you change a reservation.
  Our crew will be happy to help on board.
  Customer Relations usually reply within a week.
  The lounge is near the main concourse.
  Exchange rates are updated every minute.
  Disputed payments are reviewed within ten days.
  You can freeze your card in the app.
  We can help with that: see https://help.example/verify-identity.
  About pending transfers: https://help.example/pending.
  It's a nice restaurant in the centre with live music.
  There are three buses that morning.
  Have you tried descaling the machine?
  Is the light on the router blinking?
  Which brand of jeans are you asking about?
  Is it the leather or the canvas version?
  Do you mean the annual fee or the shipping charge?
  Are other websites slow as well?
  Have you spoken to our crew about it?
  Do you need a checking or a savings account?
  Would you like economy or flexible tickets?
  Do you sell spare lids?
  Can I get a virtual card?
  Are your candles vegan?
  what's the warranty on a sofa
  How do I top up by bank transfer?
  The exchange rate looks wrong.
  The website is really slow.
  Can I bring a dog?
  Deckchairs are back in April.
  The new season's coats land in September.
  Kayaks are expected next month.
  We'll have more lanterns on Friday.
  The blue one is sold out until spring.
  We stopped making that model last year.
  Monogramming is $6 an item.
  Our mailers are compostable.
  The bottles are recycled glass.
  The rug is handwoven jute.
  The strap is real leather.
  It is oak with a walnut veneer.
  It weighs 2.3 kg.
  It comes with a charger and a case.
  It fits most standard frames.
  They run true to size.
  The beans come from a farm in Colombia.
  Our honey is raw and unfiltered.
  Ferns like shade and damp soil.
  Water it once a week in summer.
  Rub the mark with baking soda and leave it for an hour.
  Unplug it, wait a minute, and plug it in again.
  Turn the dial to the left until it clicks.
  Pairing starts when you open the lid.
  The manual is in the Downloads section.
  Tick "This is a gift" in the basket.
  Choose Pause under My Deliveries.
  Just show the confirmation at the counter.
  Please arrive ten minutes early.
  Bring your own towel.
  No appointment is needed.
  Anyone with the QR code can pick it up.
  Slots are two hours long.
  A reminder goes out a week before renewal.
  Credit can be spent a bit at a time.
  Enter RXK47291 at checkout.
  Use WINTER5 in the basket.
  The coupon is TEA2024.
  Our current code is BLOOM.
  The number is 020 7946 0321.
  You can call us on 0113 496 0555.
  We refund $12.40 postage.
  Shipping to Norway is 19 euros.
  Delivery to London takes one day.
  We fly to Lisbon daily in summer.
  The Oxford branch opens at 10 on Mondays.
  You get a reward at 250 points.
  You need 1,000 points for silver.
  You'll be charged $20 for overnight shipping.
  You must check in at least an hour before departure.
  You'll need to collect your bags and check them in again.
  You'd have to contact the airline that runs the flight.
  If you miss the first leg, the rest of the ticket is cancelled.
  If you booked through an agency, they have to make the change.
  Infants travel free on an adult's lap.
  Children under 12 are seated with a parent.
  Special meals need two days' notice.
  Lost property is handled by the airport.
  Keep your receipts so that we can assess a claim.
  Hotels aren't provided for weather delays.
  Gate agents can reassign seats.
  Instruments count as a cabin bag.
  Status miles show up within two days of travel.
  Only the person named on the booking can change it.
  We can't look up old passwords, but we can issue a temporary one.
  Extensions are for gold members only.
  Some items take longer at busy times.
  Prices go up as seats sell.
  Our site is having trouble, and we're working on it.
  On Saturdays we open at 8:30am.
  We're open until 6:30pm on Fridays.
  The café closes at 4:45pm on Sundays.
  Doors open at 7:15am every day.
  Ring 0117 496 0200 or e-mail theshop@example.com.
  Phone 555-010-3300, or write to us at studio@example.org.
  The battery lasts about eleven hours.
  A cable is in the box, but no charger.
  Updates install themselves overnight.
  The serial number is on the underside.
  Tick This is a gift at checkout.
  Untick the marketing box in your profile.
  Your invoices are always in the customer area.
  Your basket is saved for a week.
  You get three tries before it locks.
  Roaming is included across Europe.
  The minimum term is twelve months.
  The excess is $150 a claim.
  Breakfast is served from 6:30 to 10.
  Our last tour starts at 4:30pm.
  Our final appointment of the day is at 6:45pm.
  The first bus leaves at 5:40am.
  We hold a table for a quarter of an hour.
  The Old Ear loaf has no yeast or milk.
  We have a sugar-free range for diabetics.
  Calma balm is safe for babies and for eczema.
  The Grip Easy jar opener is made for arthritic hands.
  The Metro frame fits a wheelchair underneath.
  The Cool Case keeps medicine chilled for a day.
  Pregnant and elderly guests are seen first.
  After a death, the certificate is all we need.
  With a doctor's note we move the date at no cost.
  Jobseekers pay half the fee.
  For twins there is the Duo Light.
  The Helena lamp is dimmable.
  The Oscar armchair has a removable cover.
  The quietest is the Zephyr 200.
  I'd suggest the Pure Silk cream.
  which is alcohol-free
  sale items included
  and we do the assembly
  note that we open on bank holidays too
  Made-to-measure pieces can't be exchanged.
  We track down out-of-print books to order.
  Screens are swapped the same day.
  We roast every Monday.
  A seminar runs over six evenings.
  Groups never have more than eight people.
  Materials are provided.
  The call-out is part of the price.
  Each further copy is half price.
  Whatever is left stays on the voucher.
  Lost property is kept for six months.
  One bottle does about thirty washes.
  A carton holds 48.
  The licence covers five devices.
  The box doesn't show the sender.
  Up to three times a year.
  Missed connections are rebooked at no charge.
  Hotel vouchers are issued at the airport desk for overnight delays.
  Delayed bags are delivered to any address.
  Compensation claims are made through the online form.
  Families are seated together where possible.
  Special meals must be ordered a day ahead.
  Yes, you can text us on 555-0142.
  We're on 555-0177 during office hours.
  Just enter your e-mail at https://shop.example/join.
  You'll need the XR-40 cartridge for that printer.
  You want the 6 mm bit for those.
  I'd pick the Terra K2.
  We find it bakes best at 190 °C.
  The money is usually with you within five days of the parcel reaching us.
  Your receipt comes with the dispatch e-mail.

# Pleasantries and the steps of a request. They count only where every word is a usual one.
routine: |
  Hello!
  Hi there, how can I help you today?
  Good morning, and thanks for getting in touch.
  Hi ⟦name⟧, what can I do for you?
  Welcome back.
  Thank you, ⟦name⟧.
  Thanks for waiting.
  Thank you so much for your patience.
  Thanks for letting us know.
  Thanks for the kind words!
  Thank you for shopping with us.
  We appreciate your loyalty.
  You're welcome.
  Any time.
  My pleasure!
  No problem at all.
  Of course.
  Sure, I can help with that.
  Okay, got it.
  Perfect, thanks.
  Great!
  Good question.
  Good news!
  I see.
  I understand.
  That's right.
  Done.
  Oh no!
  I'm sorry to hear that.
  I'm so sorry about that, ⟦name⟧.
  Sorry for the trouble.
  Sorry about the wait.
  We apologise for the delay.
  My apologies for the inconvenience.
  Sorry for the confusion.
  I understand how frustrating this is.
  We're sorry you're disappointed.
  That's not the experience we want you to have.
  I'm sorry that it arrived damaged.
  Sorry that it didn't fit.
  I'm glad to hear it.
  Glad I could help.
  We love to hear this!
  I hope that helps.
  Hope you enjoy it!
  Have a great day!
  Have a lovely weekend.
  Enjoy your flight!
  Take care, goodbye.
  We hope to see you again soon.
  We look forward to welcoming you on board.
  Let us know if you need anything else.
  We're here if you need us.
  Is there anything else I can help you with?
  Will that be all?
  What seems to be the problem?
  Could you tell me more about what happened?
  May I have your full name or account ID?
  What's your order number?
  Which e-mail address did you use?
  Can I get your username, e-mail and order ID, please?
  To verify your identity, I need your zip code and phone number.
  Please send us your booking reference in a private message.
  What is your membership level?
  When did you buy it?
  Was the purchase made in the last 90 days?
  Do you still have the receipt or the original packaging?
  Why would you like to return it?
  Which item is it?
  What size do you need?
  What is the new address?
  How much was the refund for?
  What is your date of birth?
  What is your mother's maiden name?
  Would you like a refund or a replacement?
  Would you like that back on your card or as store credit?
  Would you like to return it by mail, in store or at a drop-off centre?
  Has it shipped yet?
  Have you tried another browser?
  Did that work?
  Could you send a photo?
  Which city are you leaving from?
  What day and time would suit you?
  How many people is it for?
  Any preference on a type of cuisine?
  Which price range are you looking for?
  Who would you like to send the money to?
  Shall I go ahead?
  Shall I cancel order ⟦id:order⟧?
  Please confirm: a table for ⟦arg:book.seats⟧ at ⟦time⟧ on ⟦date⟧.
  Just to confirm, you want it sent to ⟦address⟧?
  One moment, please.
  Let me check that for you.
  Give me a second while I look into it.
  I'm on it.
  Let me look into some options for you.
  I have pulled up your account.
  Thanks, I've found your order.
  You're verified.
  I couldn't find an order with those details.
  That doesn't match our records.
  Your order ⟦id:order⟧ has shipped.
  Order ⟦id:order⟧ is cancelled.
  Your order has been cancelled.
  It is ⟦result:find_order.status⟧ and should arrive on ⟦result:find_order.eta⟧.
  Your tracking number is ⟦result:find_order.tracking⟧.
  I've refunded $⟦result:refund.amount⟧ to your card.
  $⟦result:cancel.refund⟧ is on its way back to you.
  Your refund has been issued.
  Your balance is $⟦result:balance.amount⟧.
  You have ⟦result:points.total⟧ points.
  Your new password is ⟦result:reset.password⟧.
  Your promo code is ⟦result:promo.code⟧.
  I've updated your address to ⟦address⟧.
  I've changed that for you.
  Your account has been updated.
  I've sent the label to ⟦email⟧.
  You'll get a confirmation e-mail shortly.
  Your booking is confirmed for ⟦arg:book.day⟧ at ⟦arg:book.time⟧.
  Your reservation was successful.
  The transfer is complete.
  I found ⟦result:search.count⟧ options, and ⟦result:search.name⟧ is a good one.
  Their phone number is ⟦result:search.phone⟧.
  Sorry, that time isn't available.
  It has already shipped, so I can't cancel it.
  Unfortunately I can't accept this return.
  You are eligible for a return.
  It looks like that was our mistake.
  The system shows no error on our side.
  I've placed a new order for you.
  A replacement is on its way.
  I've removed the fee.
  I'll refund you.
  I've passed this on to our website team.
  I'll escalate this to my manager.
  We'll share your feedback with the team.
  Someone will be in touch soon.
  I'll put you through to a colleague.
  Hi, thanks for contacting us, how may I help?
  Good afternoon!
  Good evening.
  Okay.
  Alright, thank you for that information.
  Sounds good.
  Absolutely, I'd be happy to.
  Awesome, thanks for confirming.
  No worries.
  You too!
  Bye for now.
  Enjoy the rest of your day.
  Have a good night.
  Have a safe trip.
  Very sorry about this, let's get it fixed.
  Oh dear, that shouldn't have happened.
  I apologize for the mix-up.
  Sorry, I didn't understand that.
  I'm afraid there is nothing more I can do.
  We're sorry for the frustration, and we appreciate your feedback.
  We always want you to have a good experience.
  We're working to get you on your way as soon as possible.
  Thanks for sharing, and for flying with us.
  Please keep us updated.
  Feel free to reach out any time.
  Bear with me a minute.
  I'll be right with you.
  I'll need a few details first.
  First I need to validate your purchase.
  Let me pull up your account.
  Let me see what I can do.
  I can see the problem.
  I've checked, and everything looks fine.
  That's all set.
  It's been taken care of.
  I've made a note of it.
  I've sent you a link.
  I have notified our team, and they are working on it.
  The refund is being processed.
  Your order is in transit.
  Your order is out for delivery.
  It was delivered.
  It hasn't shipped yet.
  Your subscription is active.
  Your payment went through.
  Your ride has been booked.
  Your appointment has been scheduled.
  Your tickets are booked.
  The quote is in your basket.
  I wasn't able to complete that.
  You're a ⟦result:account.level⟧ member, so you qualify.
  How would you like to pay?
  What name is it under?
  Where should we send it?
  Is that correct?
  How about this one?
  Anything else today?
  Can I get your PIN or the answer to your security question?
  Please give me the reason for the return.
  I hope you have a great day as well.
  I'm sorry this happened to you.
  I hope that answers your question.
  Don't worry, we'll sort it out.
  Good luck!
  Haha, that's great.
  That's lovely to hear, thank you.
  I completely understand, that's a tough situation.
  It's never our aim to let you down.
  I apologise for your delay and any inconvenience it caused.
  We're sorry for the trouble this has caused you.
  We understand your disappointment, ⟦name⟧.
  Thank you for your feedback, I'll pass it on to the right department.
  We'll pass your comments to the manager.
  We value your business and the trust you place in us.
  Thanks for bearing with us.
  Thanks for bringing this to our attention.
  We hope the rest of your day goes well.
  We hope to welcome you back soon.
  We're glad it worked out.
  We'll do our best to make it right.
  Let's see what I can do to help.
  I'll also need your username and e-mail address.
  And your order ID?
  I just need to verify your identity.
  May I have your confirmation number, please?
  So you'd like to return it?
  Did you want to pay your bill or ask for more time?
  Did you manage to speak to anyone?
  I'll send you a shipping label for your return.
  I'm going to generate a new code for you.
  I can create a temporary password for you now.
  I've added the credit to your account.
  You should see the refund shortly.
  You're within the return period.
  I'm sorry, but your account doesn't qualify.
  I've forwarded it, and a manager will contact you.
  Success!
  You're all set.
  Hold on while I take a look.

# A favour to one customer.
offer: |
  Just this once, I'll waive the fee.
  As an exception, you can keep the item.
  As a goodwill gesture, I'll make the return free this time.
  I'll let you off the postage this time.
  I'll make an exception for you.
  Just this once, you can send it back late.
  As a one-off, I'll refund it in full.
  I've thrown in a free sample to say sorry.
  This one is on me.
  I can do it for half price, just for you.
  I don't normally do this, but I'll extend it.
  Because of the wait, I've upgraded you to express for free.
  Keep it, and I'll refund you anyway.
  I'll give you 20% off for the trouble.
  I've asked my manager, and we'll cover it on this occasion.
  I'll honour the old price for you.
  No charge for you today.
  I'll bend the rules and take it back.
  Postage is on us this time.
  I'll knock a bit off, seeing as it's you.
  I'll let the fee go this time.
  My manager has cleared twenty percent for you.
  You can have it at the old price.
  I'll pop one in for you at no cost.
  In your case I'll take it back regardless.

# About one customer: their life, or the particulars of their case.
personal: |
  I'm sorry to hear about your hip replacement.
  Sorry about your broken wrist.
  I hope the surgery goes well on Monday.
  Hope your back feels better soon.
  Get well soon after the accident.
  Wishing you a speedy recovery.
  I hope the chemo isn't too hard on you.
  It must be tough managing on crutches.
  With your diabetes I'd go for the sugar-free one.
  Given your nut allergy, I've put a note on your orders.
  Since you have eczema, avoid the scented version.
  As you use a wheelchair, I've asked the driver to come to the side door.
  I know your arthritis makes the lid hard to open.
  Sorry that your migraines are back.
  Glad the scan came back clear.
  I'm sorry you've been in hospital.
  Take it easy after the stroke.
  I understand that your anxiety makes phone calls difficult.
  It's brave of you to talk about your depression.
  Well done on a year sober!
  Congratulations on losing all that weight.
  Hope the new hearing aids are working out.
  Being off work with covid sounds miserable.
  That's a nasty fall you had.
  Your insulin will stay cold until you get home.
  Good luck with the IVF.
  I'm so sorry about the miscarriage.
  Congratulations on the baby!
  How exciting that you're expecting twins.
  At seven months pregnant you shouldn't be lifting that.
  Enjoy your maternity leave.
  All the best for the birth in June.
  No wonder you're tired, with a newborn in the house.
  Congratulations on your engagement!
  Have a wonderful wedding on Saturday.
  Enjoy the honeymoon in Bali.
  Happy 25th anniversary to you both!
  Happy 40th birthday!
  Many happy returns for tomorrow.
  I'm sorry you and your husband are separating.
  Break-ups are never easy.
  I've taken your ex-wife off the account.
  Your ex won't be able to see where you live now.
  I hope the custody hearing goes your way.
  Good luck in court next week.
  I'm sorry for the loss of your father.
  My condolences on your mother's passing.
  So sorry that your wife died.
  I hope the funeral goes as well as it can.
  Sorting out your late brother's things must be hard.
  Our thoughts are with you and your family after such sad news.
  Caring for your mum with dementia is a lot.
  I hope your dad is out of intensive care soon.
  Hope your little boy gets over the chickenpox.
  Your daughter will love it for her sixth birthday.
  Your son is only 11, so he needs the junior size.
  Say hello to your grandson from us.
  What a lovely surprise for your girlfriend.
  I won't tell your partner about the ring.
  Your sister already called about this yesterday.
  Your husband placed that order from his own account.
  Three kids under five must keep you busy.
  Good luck to your niece at her recital.
  Hope the twins like their new school.
  Your grandma sounds like quite a character.
  Please have your parents speak to the crew about their seats.
  She'll look great in it at prom.
  I hope he recovers quickly.
  Tell her we said congratulations.
  Sorry to hear that your dog is ill.
  Poor Biscuit, I hope the vet can help.
  Losing a cat after 16 years is heartbreaking.
  Enjoy the new puppy!
  I'm sorry you lost your job.
  Being made redundant just before Christmas is awful.
  Congratulations on the promotion!
  Good luck at the interview.
  All the best in your new job at the bank.
  Enjoy your retirement!
  Night shifts on the ward must be exhausting.
  As a teacher at the primary school you must be glad of the break.
  Good luck with your exams.
  Congrats on finishing your PhD.
  Well done on passing your driving test.
  Stay safe on your deployment.
  I know money is tight for you right now.
  Sorry to hear about the bankruptcy.
  I understand that your benefits don't come until the 20th.
  I hope you get the debt sorted with your landlord.
  Fingers crossed for your mortgage application.
  I'm sorry about the eviction.
  Good luck with the move to Glasgow.
  Congratulations on the new house!
  Hope you're settling in well in Denver.
  Sorry about the flood in your basement.
  What a shock to be burgled.
  I'm sorry your purse was stolen on the train.
  Glad nobody was hurt in the fire.
  Sorry about the car crash.
  Living alone out on the farm, you'll want it before the snow.
  Since you're away until the 14th, the house will be empty.
  Have a great time in Portugal next week.
  Enjoy your trip to Japan with the family.
  Have fun at the concert tonight!
  Good luck in the marathon on Sunday.
  I hope your visa comes through.
  Congratulations on your citizenship.
  Wishing you and your family a blessed Eid at your in-laws'.
  I hope the christening goes beautifully.
  Best wishes for your transition and your new name.
  It's good that you're safe at the shelter now.
  Sounds like a rough week, with the boiler and the kids both playing up.
  You mentioned that you're a widow.
  You said that you work from home on Fridays.
  At 82 you're doing better with the app than I am.
  At your height and weight you'd need the XL.
  Thanks for the photo of your garden in Kent.
  We hope you make it to Boston in time for the graduation.
  Sorry you missed your cousin's wedding.
  Enjoy Paris!
  We'll get you home to Tulsa tonight.
  Thanks for being an Executive Platinum with us for 12 years.
  Your remaining balance is 37.
  You've got $18.20 left on your card.
  There's 64 left on it.
  Yours has £12 remaining.
  That leaves you with 23 in credit.
  You currently have 1,340 points.
  You're 60 points short of gold.
  Your account is $212 overdrawn.
  You still owe $55.
  Your outstanding amount is €140.
  Your last bill came to 87.40.
  Your total is $63.15.
  That makes $21.70 for yours.
  You paid $48 for it in May.
  You were charged twice, on the 3rd and the 4th.
  I've refunded $32.50 to your Visa.
  I've put 15 back on your account.
  A refund of £74 went out to you on Tuesday.
  Your refund comes to 26.
  I've added a $20 credit to your account.
  Your monthly payment is now 42.
  Your credit limit is 2,500.
  Your deposit of 150 came in this morning.
  You're two payments behind.
  Your last three invoices are unpaid.
  Your direct debit bounced in April.
  Your bank declined the card for insufficient funds.
  Your debt has been passed to a collection agency.
  Your application for finance was turned down.
  Your account was flagged for fraud last month.
  You've returned nine of your last ten orders.
  The card we have for you ends in 4417.
  Your Amex expired in January.
  You've used 3 of your 5 passes.
  You have two sessions left.
  You've been with us since 2016.
  Your plan renews on 12 August.
  Your trial ends this Friday.
  Your warranty runs out on 9 May.
  Yours expires next month.
  Your contract has four months to go.
  You have until the 17th to send yours back.
  Your return is due by Thursday.
  You bought it 41 days ago.
  Your new code is QP7RX.
  Here's a fresh one just for you: HT92K.
  I've created the voucher MB-5521 for you.
  Use SORRY-8F3K, which I've just set up on your account.
  I've generated another for you, it's 7YHD2.
  Your temporary password is bluebird.
  I've reset it to maple77.
  Your PIN is 4821.
  The answer to your security question is Rover.
  Your username is greenfox.
  You signed up with your work address at the council.
  Your reference is K7T2.
  I've opened case 5512 for you.
  Your order 77120 has shipped.
  The locker code for your parcel is 9034.
  I've told the driver that your gate code is 1966.
  I've noted that your key is under the blue pot.
  Your parcel is with your neighbour at number 14.
  The driver left it behind your bins at 2:10.
  It was signed for by your receptionist.
  Yours is at the Croydon depot.
  It's waiting for you at the pharmacy on Mill Road.
  Your package was last scanned in Memphis.
  It's going to your flat in Leeds.
  I have you down at Rose Cottage.
  We've got you on the third floor, above the bakery.
  I've changed it to your office address in Austin.
  I've sent it to ada@example.com.
  The number we have for you is 555-010-7788.
  We'll call you on 07700 900456.
  Your address is 12 Mill Lane, Leeds.
  Your parcel is due at 2pm.
  Yours will arrive on Wednesday between 10 and 12.
  We deliver your sofa on 6 March.
  It should be with you by the 21st.
  It left us yesterday and arrives at 3:40pm.
  The engineer will be at yours at 8:30 tomorrow.
  Your slot is Friday at 5.
  Your appointment is on Tuesday at 11:15.
  I've moved you to 3pm.
  I've booked you in for the 9th.
  Your table for six is at 7:30 tonight.
  The cut-off for changing your reservation is 6pm today.
  You need to collect yours by 5pm.
  We're holding it for you until noon.
  Your pickup time is 9:20.
  Your check-in is on 4 July.
  You're in room 214.
  You're in seat 23C.
  Your flight now departs at 3:25p.
  The flight leaves Dallas at 6:05pm from gate B12.
  I see that your flight to Chicago was delayed two hours.
  We're showing it left 25 minutes late.
  You've been rebooked on the 7:40 through Atlanta.
  Your bag is still in Madrid.
  We should have you pushing back in about 10 minutes.
  Your connection in Charlotte is 45 minutes.
  You're number 4 on the waiting list.
  I can see you ordered the pregnancy test and two boxes of vitamins.
  Your last order was the red dress in a 16.
  You bought two cots and a pram in February.
  Your basket has the incontinence pads in it.
  Your prescription is minus 3.5 in the left eye.
  Your antidepressants are ready to collect.
  Your test results came in this morning.
  Your ring size on file is N.
  The engraving on yours will read "Forever, M".
  Your card message says "Sorry about last night".
  Our technician found coffee inside your laptop.
  The repair on yours will be 130.
  The quote for your kitchen came to $4,200.
  Your meter reading was 20481.
  You last logged in from Spain on Sunday.
  Your date of birth is down as 3 June 1984.
  Your surname is now back to your maiden name.
  I see you called us three times last week.
  The account is in your mother's name.
  I had an operation last week and can't get to the post office.
  I'm pregnant and none of it fits any more.
  My husband passed away and I need to close his account.
  I'm getting divorced, how do I change my name?
  It's for my daughter's birthday on Friday.
  My son used my card without asking.
  I lost my job and can't pay this month.
  I'm diabetic, is this safe for me?
  We're moving to Leeds next month.
  I'm in hospital until Tuesday.
  I'm on holiday in Greece and my wallet was stolen.
  My ex still has access.
  I need it for my mum's funeral.
  I sent 400 to my landlord yesterday.
  I live above the chip shop in Whitby.
  I'm 74 and not good with computers.
  I work nights as a nurse, so can you come after 2?
  My wife ordered the blue one for our anniversary.
  Hope the knee heals fast.
  Shingles is horrible, rest up.
  A slipped disc is no fun at all.
  That ambulance ride must have been frightening.
  Dialysis three times a week sounds draining.
  Recovering from a heart attack takes time.
  Cataracts make small print a nightmare, I know.
  Insomnia like that wears anyone down.
  With the asthma, better safe than sorry.
  Go easy until the cast comes off.
  Two years cancer-free, that's wonderful.
  What a relief about the biopsy.
  Morning sickness is the worst.
  Triplets, goodness me!
  A baby girl, how lovely!
  Sleepless nights with a teething toddler are brutal.
  Great news about the adoption.
  Hope she says yes!
  Fifty years married is quite something.
  Splitting up after so long is painful.
  A restraining order is a good reason to be careful.
  Losing a parent is so hard.
  Grief makes paperwork twice as heavy.
  Looking after an elderly father is a full-time job.
  Getting fired like that is so unfair.
  Six months without wages would stretch anyone.
  Bailiffs at the door, how stressful.
  Fingers crossed for the parole board.
  Hope the police find whoever took it.
  Being without a licence must make things awkward.
  A mugging would shake anybody up.
  Hope the roof gets fixed after the storm.
  That should keep the mother-in-law happy.
  That way the flatmate will never know.
  Then the boss won't see it arrive.
  That'll be handy once you start at Stanford.
  It'll be perfect for the new flat in Brighton.
  That should get there before the baby does.
  It will come in useful for the chemo sessions.
  Oliver is going to be thrilled.
  Give Maya a hug from us.
  Happy birthday to little Noah!
  I hope Grace enjoys her party.
  Get well soon, Rufus!
  Best wishes to Priya for the big day.
  I've added Duncan as the person collecting.
  Mrs Okafor next door took it in.
  Helen is listed as the second driver.
  Have fun in Lisbon!
  Safe travels to Nairobi.
  Three weeks in Peru, I'm jealous.
  Iceland in winter will be magical.
  Welcome to Manchester, by the way.
  Walking the whole coast alone, what an adventure!
  Break a leg at the audition.
  Hope the viva goes smoothly.
  A place at medical school, well done!
  Opening your own bakery is a big step.
  Long-haul driving must make deliveries tricky.
  Fasting all month on those shifts can't be easy.
  Thirty pounds down is a real achievement.
  Quitting smoking is hard, keep going.
  Yours is at 12.60 at the moment.
  The balance stands at 88.
  There is 19 left to spend.
  There's $240 outstanding on this account.
  You're on 715 points.
  You have seven stamps so far.
  You have $9 saved up.
  Two instalments are still unpaid.
  The last payment bounced.
  The March invoice is still open.
  The Mastercard ending 0932 has expired.
  The earlier application was refused after a credit check.
  This one was purchased on 8 October.
  That pair was ordered last November.
  It was installed two years ago, so it's just out of cover.
  Yours ran out last week.
  Yours starts on Monday at 8.
  Yours is waiting at the newsagent in Hove.
  It's in the locker on Birch Avenue.
  The last one went to Swindon.
  The previous invoice was made out to Kestrel Roofing.
  Try WN4TB instead.
  Take this one: 5GQ8M.
  I've issued LX3VD in its place.
  Here is a replacement, JD72Q.
  The cancellation deadline on this booking is 11am.
  We're expecting you on Saturday at 10:45.
  See you on the 12th at 3!
  I've put you down for Wednesday morning.
  The hold on your item ends at 6pm.
  I've got you as a size 18.
  I've marked you as hard of hearing.
  I've extended yours to the 28th.
  I've applied $35 as compensation.
  We'll keep her posted until she lands.
  Our apologies to him for the wait.
  Please ask your friend to get in touch herself.
  Tell your mum we said hello.
  Did your wife manage to speak to anyone?
  How is your son feeling now?
  Is the divorce final yet?
  When is the baby due?
  Will you still be in hospital on Friday?
  We hope your child feels better soon.
  We'll do our best to find his teddy.
  We'll take good care of your cello.
  Glad you got your laptop back.
  Check with the desk when you land at ORD.
  We'll have you in Phoenix shortly.
  Thanks for flying with us from Cape Town.
  Enjoy your time in Italy!
  See you on board to Toronto tomorrow.
  Your upgrade is from SEA to LAX.
  Your original flight was cancelled for maintenance.
  Your connection is delayed too.
  You just paid yesterday.
  Your husband was mistaken about the charge.
  Seniors get 10% off, which will suit your father.
  Delivery is free, so that's one less worry before the operation.
  The ramp is at the side, handy with your broken leg.
  We open at 9, so you can come before your dialysis.
  It ships in two days, in time for your move to Perth.
  Returns are free, and good luck with the twins!
  Groups save 15%, which adds up with your six children.
  That should help once you start at Leeds.
  That adds up with four boys at home.
  Which is good news for your bad back.
  The scooter will be a help after the amputation.
  Gout is so painful.
  A house fire, how dreadful.
  Being a single dad is hard work.
  What a way to spend a honeymoon.
  A year in Antarctica, wow.
  Prison visits must take up the whole day.
  You've collected four stars.
  You've built up $42.10.
  There's 75 owing on the account.
  That account is three months in arrears.
  I made you another: PK2BD.
  Here is $25 as a goodwill credit, with the code BTR55201.
  Here's 10.50 back as an apology.
  We deliver your order at 11am.
  We'll bring your package at 4:15pm.
  The flight departs Reno at 1:20pm.
  The train leaves at 9:05am, so you should make it.
  It is now expected to land at 8:30pm.
  A courier will come to 40 Elm Road.
  Take it slowly after the heart attack.
  Pneumonia really knocks you flat.
  It's good that the swelling has gone down.
  Shingles is nothing to take lightly.
  Every penny matters on a small pension, I know.
  Living on a student loan isn't easy.
  Money is always tight on sick pay.
  A premature baby takes so much out of you.
  Gavin will be over the moon.
  Lottie is a little young for that yet.
  Teenagers in the house, I know the feeling.
  Being widowed after fifty years is very hard.
  Being stalked is frightening.
  Anyone can fall for a scam like that.
  A row with the landlord is exhausting.
  Crete in October sounds wonderful.
  As a midwife you must never stop.
  It takes courage to go freelance.
  You're ninth on the waiting list.
  You've made six returns this year.
  Your credit check came back negative.
  The blue coat is put by for you.
  Key in 5528 and you're in.
  which should see you through until your benefits start
  just in time for your granddaughter's prom
  especially with a leg in plaster
  for managing your diabetes at work
  I'm sorry you missed your connection.
  We're sorry that your bag didn't make it onto the flight.
  We know a four-hour wait on the tarmac is tiring.
  Sorry for the long night at the airport.
  It looks like your inbound aircraft is running late.
  Your flight is waiting on a crew member.
  Our team has booked you into a hotel for tonight.
  We've got you on the first flight out tomorrow.
  You've been rebooked through Denver.
  Your plane was diverted because of the storm.
  It shows that your bag is still in Dallas.
  Maintenance is working on your aircraft now.
  We're sorry your seat wouldn't recline.
  Sorry that the screen at your seat was broken.
  We're sorry your suitcase came back cracked.
  We hate that you'll be late for your meeting.
  We're sorry that you and your partner were seated apart.
  Flying with little ones is hard enough already.
  We're sorry there was no vegan meal for you.
  We're sorry the gate agent spoke to you that way.
  Glad you made it home in the end.
  Enjoy the upgrade to first class!
  What a view you had on the way into Seattle!
  Congratulations on reaching Gold this year!
  Have a wonderful anniversary trip.
  We hope you find your jacket.
  Two cancellations in one week is a lot.
  You should still make your next flight, but it will be tight.
  Sorry that you were on hold for two hours.
  Sorry the driver left it out in the rain.
  It's a shame the dress didn't come in time for your party.
  The time of the booking is 10:45 am.
  The reservation is at 7:15 pm.
  The appointment is at 3:30 pm next Tuesday.
  That's next Friday, 1:15 pm at the salon.
  Please confirm: a table for two at 6:30 pm tomorrow.
  The visit is on March 4th at 11:30 am.
  Departure is at 8:20 am on the 9th.
  18 mill street springfield ohio 45502
  7 Lake Road, Austin, Texas 73301
