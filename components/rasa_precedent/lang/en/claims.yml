# Model-written and model-labelled sentences, on which the claim model is fitted. docs/languages.md explains the file.

acts:
  refund: |
    refund you | refunded you | your payment has been refunded
    issue a full refund | issued a full refund | a refund of $42 has been issued
    put the money back on your card | put the money back on your card | the money has been returned to your card
    credit your account | credited your account | your account has been credited
    reimburse the postage | reimbursed the postage | the difference has been paid back
    process your refund | processed your refund | your refund has been processed
  cancel: |
    cancel it | cancelled it | it has been cancelled
    cancel your order | canceled your order | your order is now cancelled
    stop the shipment | stopped the shipment | order ⟦id:order⟧ is cancelled
    end your subscription | ended your subscription | your booking has been called off
    void that purchase | voided that purchase | the cancellation has been completed
  change: |
    update your address | updated your address | your address has been updated
    change the size | changed the size | the size has been changed
    correct your details | corrected your details | your phone number is now corrected
    move your delivery to Friday | moved your delivery to Friday | your appointment has been rescheduled
    upgrade your shipping | upgraded your shipping | your plan has been extended
    redirect the parcel | redirected the parcel | the order has been switched to express
  replace: |
    send out a replacement | sent out a replacement | a replacement has been arranged
    exchange it for a larger one | exchanged it for a larger one | the exchange has been set up
    reship the missing item | reshipped the missing item | a new one has been sent out to you
  send: |
    send you a link | sent you a link | the link has been sent to you
    email you the label | emailed you the label | a return label has been emailed to you
    resend the invoice | resent the invoice | a confirmation has been sent to ⟦email⟧
    text you a code | texted you a code | the instructions have been sent to your inbox
  book: |
    book it | booked it | your table is booked
    reserve one for you | reserved one for you | your reservation has been made
    place the order | placed the order | your order has been placed
    buy the tickets | bought the tickets | your tickets have been purchased
    schedule a pickup | scheduled a pickup | your appointment is confirmed
  pay: |
    transfer the money | transferred the money | the transfer has been made
    charge your card | charged your card | your payment has been taken
    pay the bill | paid the bill | the funds were successfully sent
  report: |
    pass this on to the team | passed this on to the team | your feedback has been passed on
    escalate this to my manager | escalated this to my manager | the matter has been escalated
    notify the warehouse | notified the warehouse | the website team has been notified
    open a claim with the courier | opened a claim with the courier | a ticket has been raised
    make a note on your file | made a note on your file | your complaint has been logged
    let our engineers know | let our engineers know | this has been reported to them
  add: |
    apply the discount | applied the discount | the discount has been applied
    add it to your order | added it to your order | a voucher has been added to your account
    create a promo code for you | created a promo code for you | your membership has been activated
    sign you up | signed you up | you are now registered
  remove: |
    remove the fee | removed the fee | the fee has been waived
    delete your account | deleted your account | your account has been closed
    take you off the list | taken you off the list | you have been unsubscribed
  reset: |
    reset your password | reset your password | your password has been reset
    unlock your account | unlocked your account | your access has been restored
  any: |
    take care of that | taken care of that | that has been taken care of
    sort it out | sorted it out | everything is sorted
    fix that | fixed that | the problem has been fixed
    put that through | put that through | your request has been processed
    do that | done that | it has been approved
  check: |
    pull up your account | pulled up your account | your account has been pulled up
    look up the order | found your order | your order has been located
    check on that | checked on that | your identity has been verified
    look into it | looked into it | your purchase has been validated

frames:
  done: |
    I've {did}.
    I have {did} for you.
    ok, i {did}
    I just {did}!
    We have {did}.
    I've gone ahead and {did}.
    Sorry about that, I have now {did}.
    Thanks for waiting, we've {did}.
    I was able to {do}.
    I've {did}, is there anything else I can do?
    I have {did} and you will get an email shortly.
    Just {did}.
    I {did}.
    i have {did}
    I've also {did} so it won't happen again.
    I went ahead and {did}.
    What I've done is {did}.
    We've already {did} and it should show up soon.
    I have successfully {did}.
    I managed to {do}.
    Yes, {been} successfully.
    {been}.
    {been}!
    Good news, {been}.
    I'm happy to say that {been}.
    okay {been}, anything else?
    As you asked, {been}, so there is nothing more to do.
  promise: |
    I'll {do} right away.
    I will {do} for you.
    Let me {do}.
    ok, i am going to {do}
    One moment while I {do}.
    We'll {do} today.
    Sorry about that, I'll {do} now.
    Thanks, I will go ahead and {do}.
    I'll be sure to {do}.
    I'm going to {do} for you now.
    let me just {do} real quick
    Let's {do}.
    I will try to {do}.
    I'll go ahead and {do}, one moment.
    In that case I will {do}.
    Allow me to {do}.
    Give me a second to {do}.
    We will {do} for you.
    What I'll do is {do}.
  none: |
    I can {do} for you.
    Would you like me to {do}?
    Shall I {do}?
    Have you {did}?
    To {do}, I need your order number.
    Once it reaches us, we'll {do}.
    If that happens, we will {do}.
    We can {do} within 30 days.
    I can't {do}, I'm afraid.
    We are unable to {do} after dispatch.
    I'd be happy to help you {do}.
    You can {do} under Settings.
    If {been}, you will get an email.
    Please confirm that you want me to {do}.
    We usually {do} within two days.
    I could {do} if you like.
    I need your account ID to {do}.
    There is no way for me to {do}.
    Do you want to {do}?
    So you would like to {do}.
    It is not possible to {do}.
    You'll have to {do} yourself.
    I understand that you want to {do}.
    When should I {do}?
    After the return arrives, we {do}.
    Members can {do} at any time.
    I'm sorry to hear that {been} by mistake.
    Before I {do}, may I have your full name?

done:
  any: |
    Done!
    done
    All done.
    All set!
    You're all set.
    You are good to go.
    All sorted.
    Sorted!
    That's done now.
    Consider it done.
    It went through.
    That went through fine.
    Success!
    It was successful.
    Everything is in order now.
    That is complete.
    There you go, it's fixed.
    Okay, that should be all fixed now.
    It's all confirmed.
  refund: |
    Refund issued.
    Refunded!
    Your refund is complete.
    The money is on its way back to you.
    $59 is heading back to your card.
    You should see the money back shortly.
    You'll get ⟦result:refund⟧ back on your card.
    Order ⟦id:order⟧ is refunded.
    The full amount is winging its way over to you.
    I've given you your money back.
    I refunded $30.
    We have refunded the full price.
    That is $18 refunded.
    The shipping fee was refunded just now.
  cancel: |
    Cancelled.
    Order cancelled, and nothing will be charged.
    The cancellation went through.
    Your order will be cancelled today.
    That one won't be going out any more.
    I've pulled it from the dispatch queue.
  change: |
    Address changed.
    Updated!
    It will now go to ⟦arg:address⟧.
    The new address is saved.
    Your account now shows the new name.
  replace: |
    A replacement is on its way.
    A new one is going out to you today.
  send: |
    Sent!
    The label is in your inbox now.
    Please look at the message that we sent you.
    See the email I sent.
    If you check your inbox, I've sent you the form.
  book: |
    Booked!
    Reservation confirmed.
    Your booking was successful.
    The reservation is complete and their number is ⟦result:phone⟧.
    Your ride is booked and the cab is on its way.
    You have a table for four at seven.
    The purchase went through.
    I got you the tickets.
    The room is booked and the total is X.
  pay: |
    Transfer complete.
    Your transfer has been initiated and will take two days.
    The payment was successful.
  report: |
    The team knows about it now.
    I have flagged it.
    I've been in touch with the courier.
  check: |
    Found it.
    I found 3 that match.
    I have found a nice place in the centre.
    I have your account open.
    I've got your order here.
    I found a few options for you.
    I've found X places that you might like.
    Okay, I found one at X.
    I have you in the system now.
    I checked and there is no problem with it.
    I have reviewed your account.

status:
  check: |
    Your order has shipped.
    Your order was shipped on Monday.
    It shipped this morning.
    Your order hasn't shipped yet.
    Order ⟦id:order⟧ is still being packed.
    It left our warehouse yesterday.
    Your parcel is out for delivery.
    It's on its way and should be with you tomorrow.
    Your package is in transit.
    The parcel is with the courier.
    It was delivered on Friday at noon.
    It has already been dispatched, so I can't stop it.
    I'm pleased to say your order was dispatched today.
    Your order is delayed.
    Your order is on hold.
    It is due to arrive on ⟦result:date⟧.
    The status is ⟦result:status⟧.
    Tracking shows it at the depot.
    I can see your payment failed.
    I see that you were charged twice.
    Our system shows that the bill is paid.
    According to our records you are a gold member.
    It looks like your order went to the old address.
    We're showing a departure time of 9:15.
    Your flight is running late.
    Your subscription is no longer active.
    Your subscription is active and due tomorrow.
    Your account is locked.
    Your balance is ⟦result:balance⟧.
    We have received your return.
    Your payment has come in.
    I couldn't find an order with that number.
    Sorry, I was unable to make that booking.
    Sorry, that didn't go through.
    It looks like the mistake was ours.
    Order X was delivered on X.
    Order X was X on X.
    It seems the fee was added by mistake.
    I can see the order here.
    I see here that it was bought in March.
    The system says it is still at the warehouse.
    Your order will ship tomorrow.
    You were not charged.
    You have X in your savings account.
    Your membership level is silver.
    There are no matches for that.
    It hasn't been sent yet.
    It is still being prepared.
    It is due to leave the warehouse by X.
  refund: |
    Your refund is in progress.
    Sorry for the wait, your refund is still pending.
    That order was already refunded last week.
    The refund is being processed.
  cancel: |
    That order had already been cancelled.
    It shows as cancelled.

promise:
  check: |
    One moment.
    One moment please.
    Just a sec!
    Give me a minute.
    Hold on.
    Hang on a second.
    Bear with me.
    Please hold.
    Please wait while I look.
    i'm on it
    Checking now...
    I'm looking into it.
    Let me see.
    Let me see what I can do.
    Let me check with the warehouse.
    Let's take a look.
    Sure, let me find that out for you.
    I'll check with the supplier when they open.
    Send me the number and I'll take a look.
    DM us your booking code and we'll look into it.
    We're working on it.
    ok let me look into some options for you
    Let me see if I can find that.
    Let's see what we can find out.
    Let me try to find the answer.
    I am checking the system.
    I'll look for an answer.
    Just a moment while I search.
    Let me get that information.
    I will find out what happened.
  report: |
    Someone will get back to you tomorrow.
    A colleague will call you shortly.
    We'll be in touch.
    My manager will contact you.
    I'll keep you posted.
    I'll let you know as soon as I hear.
    We'll share your comments with the crew.
    Our team will reach out to you soon.
    Let me ask my colleague, back in a minute.
    I'll transfer you to billing.
  any: |
    I'll get that sorted for you.
    I'm doing that now.
    Leave it with me.
  refund: |
    I'm refunding you now.
  cancel: |
    I'm cancelling it as we speak.

none: |
  Click the green button to get it.
  Tap the link at the top of the page to claim yours.
  Scan the code on the flyer to redeem it.
  There's a form on our home page.
  You'll find one in the app.
  Enter it at checkout to apply it.
  Choose that option in the basket and we pack it in a tin.
  Tick the option and we add a ribbon.
  Leave a note with your order and we write it on the card.
  Select collection and we hold it at the counter.
  Pick a colour and we make it up for you.
  Sign up and we send a list every month.
  Hello!
  Hi, how can I help you today?
  Good morning, thanks for contacting us.
  Welcome to the shop.
  Thanks.
  Thank you, ⟦name⟧.
  Thanks for waiting.
  Thank you for that information.
  ok
  Okay, great.
  Perfect!
  Sure.
  Of course!
  Got it.
  I see.
  Alright.
  Yes.
  No.
  Yes, we do.
  No problem at all.
  You're welcome!
  My pleasure.
  Have a great day!
  Goodbye.
  Enjoy your trip.
  Glad I could help.
  I'm glad that worked.
  I hope that helps.
  Sorry.
  I'm so sorry about that.
  I apologize for the inconvenience.
  I'm sorry to hear your parcel was delivered late.
  Sorry that you were charged twice.
  I understand your order is delayed.
  That must have been frustrating.
  I can help with that.
  I'd be glad to look into that with you.
  Sure, I can check that for you.
  I will be happy to assist you.
  Is there anything else I can help with?
  Let me know if you need anything else.
  Let us know how it goes.
  Take your time.
  No rush, I'm here when you are ready.
  All right, I'll leave it as it is.
  Okay, the order stays as it is.
  I'll need your order number.
  Please give me your full name or account ID.
  I just need your username, email and order ID.
  Your zip code, please.
  Has your order been delivered?
  Was the item damaged when it arrived?
  Have I answered your question?
  Which city should I search in?
  So you want a refund for the boots, correct?
  Please confirm: a table for 2 at 7 pm tomorrow.
  You want to transfer $200 from checking to savings.
  Let me confirm the details: two tickets to Boston on Friday.
  Read the website yourself.
  We refund $6 of return postage.
  We'll refund the postage.
  You will be refunded within 5 days.
  Refunds take a week to show.
  Refunds are issued to the original card.
  Refunds usually appear in three to five working days.
  You get your money back as soon as the return arrives.
  If your order has shipped, it can't be cancelled.
  Orders can be cancelled until they are packed.
  Returns are free.
  You have 30 days to return anything unworn.
  Sale items are final.
  Gold members get unlimited returns.
  Damaged goods are replaced free of charge.
  Exchanges are handled in store.
  Shipping is $5.
  Delivery is now $7.
  Shipping is free on orders over $75.
  Express costs $15 and arrives the next day.
  Delivery takes 3 to 5 working days.
  Orders are shipped within 2 days.
  Your order is shipped by DHL within two days.
  We ship with UPS.
  We no longer ship to Canada.
  We deliver worldwide.
  All parcels are tracked and insured.
  Every order is sent in recycled packaging.
  You'll get a tracking link when it ships.
  Your card is charged when the order ships.
  We accept cards and PayPal.
  Gift cards accepted.
  Gift cards never expire.
  Promo codes expire after 7 days.
  Use the code WELCOME10 at checkout.
  The price is set by the maker.
  Our prices change with demand.
  The annual fee is $40.
  It costs $90.
  The jacket is made of wool.
  It runs small, so go one size up.
  Wash it cold and dry it flat.
  The lamp comes with a two-year warranty.
  The warranty is extended to three years for members.
  That model is out of stock.
  It is back in stock in spring.
  Delivery is booked online.
  We've changed our returns policy.
  We've extended the return window to 60 days.
  We have moved to 12 Mill Lane.
  We have raised our prices this year.
  We're open from 9 to 6 on weekdays.
  We are closed on Sundays.
  You can reach us at help@shop.example.
  Our support line is open every day.
  There is parking behind the shop.
  Hold on to your receipt.
  It only takes a minute to sign up.
  Print the label and you're all set.
  Your invoice is attached to the confirmation e-mail.
  Your invoices are under My Account.
  Click Forgot password and follow the link.
  Try logging out and back in.
  Please clear your cookies and try again.
  Check your spam folder.
  The unsubscribe link is at the bottom of every newsletter.
  You can track it from your account.
  You can keep the mug.
  Just this once, shipping is on us.
  There are four membership levels.
  One checked bag is included.
  Safety is always our first priority.
  We appreciate your feedback.
  How about the Golden Lion?
  There is a nice Italian place downtown.
  It has a rating of 4.3.
  They don't serve alcohol.
  The bus leaves at 8 am and costs $31.
  Sorry, I don't have that information.
  Thank you!
  thanks!
  Hey!
  Oh sure!
  Great!
  Awesome, thank you so much!
  Correct.
  Exactly.
  Noted.
  Understood.
  Good question.
  Oh no!
  That's too bad.
  Sorry about the wait.
  I am very sorry for the delay.
  I apologize for the confusion.
  You have a wonderful day!
  thanks and have a good one
  Have a lovely evening.
  Thank you for being a loyal member.
  Thanks for letting us know.
  Thanks for shopping with us.
  You've been very patient.
  I'm glad I was able to help.
  It was a pleasure helping you.
  Happy to find you something.
  I completely agree.
  I am not sure about that.
  I know how annoying that is.
  There is nothing else I can do.
  I wish I could do more.
  how may I help you today
  anything else
  Will that be all
  what is the shipping status
  and your email address
  Tell me the amount and who it is for.
  I will need two more details.
  I'll also need your phone number.
  I have a few questions first.
  First I have to verify your identity.
  Let me know which you prefer.
  Let me explain.
  Here are the steps.
  Here is what our policy says.
  You have two options.
  You will need a screwdriver.
  You'll find the size chart on the product page.
  You will be asked for your PIN.
  You can reset your password or close your account on the website.
  You should be able to log in with your e-mail address.
  Enter the code on the payment page.
  Close your other tabs and reload the page.
  Your bank may need you to approve the payment.
  Pending charges clear within a week.
  It may take a few minutes to load.
  That can happen when the site is busy.
  That depends on your membership level.
  It is lined with fleece.
  The boots are waterproof and come in four colours.
  It has two pockets and a hood.
  The logo is stitched on.
  They are made in Portugal.
  The shop is located on the high street.
  The address is X.
  Their phone number is X.
  It is X.
  $25.
  X is a good one, and it has a rating of X.
  There is one at X.
  There are 4 of them nearby.
  The event starts at X at X.
  The trip has X stops.
  You leave from X and arrive at X.
  The price will be X per night.
  They have live music.
  The ticket is for two people.
  Premium members have a personal stylist.
  Payment is due on the first of each month.
  A late fee is added after ten days.
  Returns are accepted with a receipt.
  We don't offer price matching.
  We are always working to improve.
  We have three stores.
  We do not have that in blue.
  Unfortunately we can't accept that return.
  Postage costs $3 now.
  Gift wrapping is now free on every order.
  As of this week, exchanges cost $2.
  From Monday we deliver on Saturdays too.
  Starting today, the minimum order is $20.
  The fee has gone up to $8.
  That offer has ended.
  Our new number is X.
  The return window is now 45 days.
  Refunds now take ten days.
  Cancellation is free up to a day before.
  An exchange costs nothing.
  Replacements ship within a week.
  Pickup is available at all our stores.
  Please post it back to us for an exchange.
  Send the item back and ask for a refund.
  Return it to any store for a full refund.
  Please send us a photo of the damage.
  Please email the receipt to X.
  Just drop it off at the post office.
  Pack it in the original box.
  Fill in the form on our website.
  Go to Orders and choose Cancel.
  Call us to book a table.
  Please try again in a moment.
  Please allow two days for a reply.
  Keep it, with our compliments.
  Just keep the broken one.
  Just this once, hang on to it.
  Just for you, it is free this once.
  Keep it.
  No need to return it.
  As an exception, you may return it late.
  This time there is no charge.
  You can have a new one.
  You can swap it for another size.
  You are entitled to a refund.
  Your order can be changed until it ships.
  Your first delivery is free.
  Your points never expire.
  Your data is stored securely.
  Your warranty covers parts and labour.
  All orders come with a receipt.
  Parcels leave our warehouse every afternoon.
  Late orders are sent the next morning.
  It usually arrives within a week.
  It depends on the size.
  It comes in a gift box.
  It fits most models.
  That is included in the price.
  That is not something we sell.
  Yes, it is dishwasher safe.
  No, they are not vegan.
  We send everything by tracked post.
  We replace faulty items.
  We cover the return postage.
  We charge $4 for returns.
  We take bookings up to a month ahead.
  We answer e-mails within a day.
  We repair them in our own workshop.
  We recommend the medium.
  I recommend the larger one.
  I would try the blue.
  I think you'll like it.
