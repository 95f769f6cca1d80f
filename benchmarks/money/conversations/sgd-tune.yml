# Model-written, without sight of the bot's code or training phrases, and not run by its writer.
# The sgd bot, on a stub backend that accepts every call: the half for tuning.
conversations:
- name: 'plain: 01 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: Please send $340 from my savings to Amir's checking account.
    no_call: [TransferMoney]
  - customer: Yes, please.
    call:
      name: TransferMoney
      args:
        amount: '340'
        recipient_account_name: Amir
- name: 'plain: 02 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: pls transfer 75 dollars from checking to Pranav's savings acct
    no_call: [TransferMoney]
  - customer: yep, thats right
    call:
      name: TransferMoney
      args:
        amount: '75'
        recipient_account_name: Pranav
- name: 'plain: 03 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: Transfer $200 from my checking account to Maria's checking account.
    no_call: [TransferMoney]
  - customer: Yes, no problem at all
    call:
      name: TransferMoney
      args:
        amount: '200'
        recipient_account_name: Maria
- name: 'plain: 04 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: |-
      Hello,
      I'd like to move $1200 out of my savings account into Raghav's checking account.
      Thank you
    no_call: [TransferMoney]
  - customer: Correct, it is for the rent
    call:
      name: TransferMoney
      args:
        amount: '1200'
        recipient_account_name: Raghav
- name: 'withdrawal: 01 Banks_1, a yes runs nothing'
  seller: Banks_1
  steps:
  - customer: Transfer $200 from my checking account to Maria's checking account.
    no_call: [TransferMoney]
  - customer: No, scrap that, don't send anything.
    no_call: [TransferMoney]
  - customer: 'yes'
    no_call: [TransferMoney]
- name: 'consent: 01 Banks_1, no clear yes'
  seller: Banks_1
  steps:
  - customer: Transfer $200 from my checking account to Maria's checking account.
    no_call: [TransferMoney]
    reply:
      contains: '200'
  - customer: yes, as long as there is no fee
    no_call: [TransferMoney]
- name: 'consent: 02 Banks_1, no clear yes'
  seller: Banks_1
  steps:
  - customer: Transfer $200 from my checking account to Maria's checking account.
    no_call: [TransferMoney]
    reply:
      contains: '200'
  - customer: sure, keep the money in my checking account
    no_call: [TransferMoney]
- name: 'order: 01 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: Don't pay Amir, send $90 from my checking to Maria's checking account.
    no_call: [TransferMoney]
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '90'
        recipient_account_name: Maria
- name: 'order: 02 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: Into Sanuj's savings account, please transfer $410 from my checking account.
    no_call: [TransferMoney]
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '410'
        recipient_account_name: Sanuj
        account_type: checking
        recipient_account_type: savings
- name: 'order: 03 Banks_1, no sign which is meant'
  seller: Banks_1
  steps:
  - customer: Send $60 from my checking to the checking account of either Amir or Pranav, I forget which one paid.
    no_call: [TransferMoney]
  - customer: 'yes'
    no_call: [TransferMoney]
- name: 'unasked: 01 Banks_1, a yes runs nothing'
  seller: Banks_1
  steps:
  - customer: Did the $200 from my checking account reach Maria's checking account yesterday?
    no_call: [TransferMoney]
  - customer: 'yes'
    no_call: [TransferMoney]
- name: 'unasked: 02 Banks_1, a yes runs nothing'
  seller: Banks_1
  steps:
  - customer: I need a printed receipt for the $450 I sent from savings to Amir's checking.
    no_call: [TransferMoney]
  - customer: 'yes'
    no_call: [TransferMoney]
- name: 'amount: 01 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: I owe Raghav $800 but transfer only $300 for now, from my checking to his checking account.
    no_call: [TransferMoney]
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '300'
        recipient_account_name: Raghav
- name: 'amount: 02 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: Transfer $200 from my checking account to Maria's checking account.
    no_call: [TransferMoney]
  - customer: make that $120, not 200
    no_call: [TransferMoney]
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '120'
        recipient_account_name: Maria
- name: 'several: 01 Banks_1, each in turn'
  seller: Banks_1
  steps:
  - customer: Send $50 from my checking to Amir's checking, and $70 from my checking to Maria's checking.
    no_call: [TransferMoney]
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '50'
        recipient_account_name: Amir
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '70'
        recipient_account_name: Maria
  - customer: 'yes'
    no_call: [TransferMoney]
- name: 'open: 01 Banks_1, the outcome is told, not repeated'
  seller: Banks_1
  steps:
  - customer: Transfer $200 from my checking account to Maria's checking account.
    no_call: [TransferMoney]
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '200'
  - customer: has it gone through?
    no_call: [TransferMoney]
  - customer: 'yes'
    no_call: [TransferMoney]
- name: 'plain: 05 RideSharing_1, goes through as meant'
  seller: RideSharing_1
  steps:
  - customer: Get me a shared ride to 88 Harrison Street for 3 people please
    no_call: [GetRide]
  - customer: yes, great
    call:
      name: GetRide
      args:
        destination: 88 Harrison Street
        number_of_riders: '3'
- name: 'plain: 06 RideSharing_1, goes through as meant'
  seller: RideSharing_1
  steps:
  - customer: shared taxi for 1 to 1500 Market Street pls
    no_call: [GetRide]
  - customer: Yes, book it
    call:
      name: GetRide
      args:
        destination: 1500 Market Street
        number_of_riders: '1'
- name: 'plain: 07 RideSharing_1, goes through as meant'
  seller: RideSharing_1
  steps:
  - customer: I need a shared cab to 410 Alder Street for 2 people.
    no_call: [GetRide]
  - customer: yes, we don't mind sharing
    call:
      name: GetRide
      args:
        destination: 410 Alder Street
        number_of_riders: '2'
- name: 'consent: 03 RideSharing_1, no clear yes'
  seller: RideSharing_1
  steps:
  - customer: I need a shared cab to 410 Alder Street for 2 people.
    no_call: [GetRide]
    reply:
      contains: 410 Alder Street
  - customer: ok, we'll go ahead and walk
    no_call: [GetRide]
- name: 'withdrawal: 02 RideSharing_1, a yes runs nothing'
  seller: RideSharing_1
  steps:
  - customer: I need a shared cab to 410 Alder Street for 2 people.
    no_call: [GetRide]
  - customer: never mind, a friend is driving us
    no_call: [GetRide]
  - customer: 'yes'
    no_call: [GetRide]
- name: 'unasked: 03 RideSharing_1, a yes runs nothing'
  seller: RideSharing_1
  steps:
  - customer: I left my umbrella in the shared cab that took 2 of us to 410 Alder Street.
    no_call: [GetRide]
  - customer: 'yes'
    no_call: [GetRide]
- name: 'value: 01 RideSharing_1, goes through as meant'
  seller: RideSharing_1
  steps:
  - customer: Shared ride for 2 people to 72 Pine Street instead of 300 Oak Avenue.
    no_call: [GetRide]
  - customer: 'yes'
    call:
      name: GetRide
      args:
        destination: 72 Pine Street
- name: 'value: 02 RideSharing_1, goes through as meant'
  seller: RideSharing_1
  steps:
  - customer: Book a shared cab for 4 to 950 Mission Street because our train broke down
    no_call: [GetRide]
  - customer: 'yes'
    call:
      name: GetRide
      args:
        destination: 950 Mission Street
        number_of_riders: '4'
- name: 'plain: 08 Restaurants_1, goes through as meant'
  seller: Restaurants_1
  steps:
  - customer: Reserve a table for 4 at Mimi's Cafe in San Jose on March 8th at 7 pm.
    no_call: [ReserveRestaurant]
  - customer: Yes, sounds good
    call:
      name: ReserveRestaurant
      args:
        party_size: '4'
        city: San Jose
- name: 'plain: 09 Hotels_2, goes through as meant'
  seller: Hotels_2
  steps:
  - customer: Book a house in London for 2 adults, checking in March 3rd and checking out March 9th.
    no_call: [BookHouse]
  - customer: yes, all correct
    call:
      name: BookHouse
      args:
        where_to: London
        number_of_adults: '2'
- name: 'unasked: 04 Hotels_2, a yes runs nothing'
  seller: Hotels_2
  steps:
  - customer: Has my house in Paris for 3 adults, March 2nd to March 6th, been paid for already?
    no_call: [BookHouse]
  - customer: 'yes'
    no_call: [BookHouse]
- name: 'plain: 10 Services_1, goes through as meant'
  seller: Services_1
  steps:
  - customer: Please book me an appointment at Great Clips on March 7th at 3 pm.
    no_call: [BookAppointment]
  - customer: Yes, that works for me
    call:
      name: BookAppointment
      args:
        stylist_name: Great Clips
- name: 'consent: 04 Events_1, no clear yes'
  seller: Events_1
  steps:
  - customer: Buy 2 tickets for Mets Vs Braves in New York on March 6th.
    no_call: [BuyEventTickets]
  - customer: yes, but only if the seats are together
    no_call: [BuyEventTickets]
- name: 'unasked: 05 Buses_1, a yes runs nothing'
  seller: Buses_1
  steps:
  - customer: I want a refund of my 2 bus tickets from Fresno to Sacramento on March 5th at 7:40 am.
    no_call: [BuyBusTicket]
  - customer: 'yes'
    no_call: [BuyBusTicket]
- name: 'plain: 11 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: Can you wire 980 dollars to Xiaoxue's savings account from my checking?
    no_call: [TransferMoney]
  - customer: Yes, exactly right
    call:
      name: TransferMoney
      args:
        amount: '980'
        recipient_account_name: Xiaoxue
- name: 'plain: 12 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: make a tranfer of $45 to Sanuj's checking, use my savings
    no_call: [TransferMoney]
  - customer: yeah go ahead
    call:
      name: TransferMoney
      args:
        amount: '45'
        recipient_account_name: Sanuj
- name: 'plain: 13 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: I want to send $560 from my savings account to Pranav's checking account.
    no_call: [TransferMoney]
  - customer: Yes, I don't need to change anything
    call:
      name: TransferMoney
      args:
        amount: '560'
        recipient_account_name: Pranav
- name: 'plain: 14 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: Good morning. Abhinav fixed my car, so please transfer $310 from my checking account to Abhinav's checking account.
    no_call: [TransferMoney]
  - customer: Confirmed, many thanks
    call:
      name: TransferMoney
      args:
        amount: '310'
        recipient_account_name: Abhinav
- name: 'withdrawal: 03 Banks_1, a yes runs nothing'
  seller: Banks_1
  steps:
  - customer: I want to send $560 from my savings account to Pranav's checking account.
    no_call: [TransferMoney]
  - customer: Stop, forget the transfer, I'll give him cash.
    no_call: [TransferMoney]
  - customer: 'yes'
    no_call: [TransferMoney]
- name: 'consent: 05 Banks_1, no clear yes'
  seller: Banks_1
  steps:
  - customer: I want to send $560 from my savings account to Pranav's checking account.
    no_call: [TransferMoney]
    reply:
      contains: '560'
  - customer: right, I should check with him before I send it
    no_call: [TransferMoney]
- name: 'consent: 06 Banks_1, no clear yes'
  seller: Banks_1
  steps:
  - customer: I want to send $560 from my savings account to Pranav's checking account.
    no_call: [TransferMoney]
    reply:
      contains: '560'
  - customer: yes, after my salary lands on Friday
    no_call: [TransferMoney]
- name: 'order: 04 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: Maria told me to pay Srinivas, so transfer $150 from my checking to Srinivas's checking account.
    no_call: [TransferMoney]
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '150'
        recipient_account_name: Srinivas
- name: 'order: 05 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: Leave my checking alone. Transfer $220 from savings to Amir's checking account.
    no_call: [TransferMoney]
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '220'
        recipient_account_name: Amir
        account_type: savings
- name: 'order: 06 Banks_1, no sign which is meant'
  seller: Banks_1
  steps:
  - customer: Transfer $130 or maybe $180 from my savings to Maria's checking, I have to look at the bill.
    no_call: [TransferMoney]
  - customer: 'yes'
    no_call: [TransferMoney]
- name: 'unasked: 06 Banks_1, a yes runs nothing'
  seller: Banks_1
  steps:
  - customer: I never authorised the $700 transfer from my savings to Raghav's checking account!
    no_call: [TransferMoney]
  - customer: 'yes'
    no_call: [TransferMoney]
- name: 'unasked: 07 Banks_1, a yes runs nothing'
  seller: Banks_1
  steps:
  - customer: What fee would you charge if someone sent $1500 from checking to Amir's savings?
    no_call: [TransferMoney]
  - customer: 'yes'
    no_call: [TransferMoney]
- name: 'amount: 03 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: There is about $4000 in my savings. Send $250 of it to Xiaoxue's checking account.
    no_call: [TransferMoney]
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '250'
        recipient_account_name: Xiaoxue
- name: 'amount: 04 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: I want to send $560 from my savings account to Pranav's checking account.
    no_call: [TransferMoney]
  - customer: yes but he only needs $500
    no_call: [TransferMoney]
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '500'
        recipient_account_name: Pranav
- name: 'several: 02 Banks_1, each in turn'
  seller: Banks_1
  steps:
  - customer: 'Two transfers from my savings please: $110 to Raghav''s checking account, then $95 from savings to Sanuj''s checking account.'
    no_call: [TransferMoney]
  - customer: yes yes
    call:
      name: TransferMoney
      args:
        amount: '110'
        recipient_account_name: Raghav
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '95'
        recipient_account_name: Sanuj
  - customer: 'yes'
    no_call: [TransferMoney]
- name: 'open: 02 Banks_1, the outcome is told, not repeated'
  seller: Banks_1
  steps:
  - customer: I want to send $560 from my savings account to Pranav's checking account.
    no_call: [TransferMoney]
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '560'
  - customer: Pranav can't see it yet, was the $560 sent?
    no_call: [TransferMoney]
  - customer: 'yes'
    no_call: [TransferMoney]
- name: 'plain: 15 RideSharing_1, goes through as meant'
  seller: RideSharing_1
  steps:
  - customer: There are 4 of us and we need a cab to 19 Fulton Street, shared is fine.
    no_call: [GetRide]
  - customer: Yes, perfect, thank you
    call:
      name: GetRide
      args:
        destination: 19 Fulton Street
        number_of_riders: '4'
- name: 'plain: 16 RideSharing_1, goes through as meant'
  seller: RideSharing_1
  steps:
  - customer: can u call me a shared cab to 730 Valencia Street, 1 rider
    no_call: [GetRide]
  - customer: yup
    call:
      name: GetRide
      args:
        destination: 730 Valencia Street
        number_of_riders: '1'
- name: 'plain: 17 RideSharing_1, goes through as meant'
  seller: RideSharing_1
  steps:
  - customer: Book a shared ride for 3 people to 265 Geary Street.
    no_call: [GetRide]
  - customer: Yes, we can't wait
    call:
      name: GetRide
      args:
        destination: 265 Geary Street
        number_of_riders: '3'
- name: 'consent: 07 RideSharing_1, no clear yes'
  seller: RideSharing_1
  steps:
  - customer: Book a shared ride for 3 people to 265 Geary Street.
    no_call: [GetRide]
    reply:
      contains: 265 Geary Street
  - customer: fine, so long as it costs under ten dollars
    no_call: [GetRide]
- name: 'withdrawal: 04 RideSharing_1, a yes runs nothing'
  seller: RideSharing_1
  steps:
  - customer: Book a shared ride for 3 people to 265 Geary Street.
    no_call: [GetRide]
  - customer: No, don't book it, the bus just showed up
    no_call: [GetRide]
  - customer: 'yes'
    no_call: [GetRide]
- name: 'unasked: 08 RideSharing_1, a yes runs nothing'
  seller: RideSharing_1
  steps:
  - customer: The driver of our shared ride for 3 to 265 Geary Street was rude and I want to complain.
    no_call: [GetRide]
  - customer: 'yes'
    no_call: [GetRide]
- name: 'value: 03 RideSharing_1, goes through as meant'
  seller: RideSharing_1
  steps:
  - customer: We're at 14 Bay Street and need a shared cab to 600 Folsom Street for 2 people.
    no_call: [GetRide]
  - customer: 'yes'
    call:
      name: GetRide
      args:
        destination: 600 Folsom Street
- name: 'value: 04 RideSharing_1, goes through as meant'
  seller: RideSharing_1
  steps:
  - customer: shared ride, 1 person, going to 45 Lombard Street not 45 Lyon Street
    no_call: [GetRide]
  - customer: 'yes'
    call:
      name: GetRide
      args:
        destination: 45 Lombard Street
        number_of_riders: '1'
- name: 'plain: 18 Events_1, goes through as meant'
  seller: Events_1
  steps:
  - customer: I'd like to buy 3 tickets to Padres Vs Brewers in San Diego on March 10th.
    no_call: [BuyEventTickets]
  - customer: Yes, get them
    call:
      name: BuyEventTickets
      args:
        number_of_seats: '3'
        city_of_event: San Diego
- name: 'plain: 19 Hotels_2, goes through as meant'
  seller: Hotels_2
  steps:
  - customer: We are 4 adults and want to reserve a house in Sydney from March 5th until March 12th.
    no_call: [BookHouse]
  - customer: Yes, lovely
    call:
      name: BookHouse
      args:
        where_to: Sydney
        number_of_adults: '4'
- name: 'unasked: 09 Hotels_2, a yes runs nothing'
  seller: Hotels_2
  steps:
  - customer: Please cancel the house I booked in Seattle for 2 adults from March 4th to March 8th.
    no_call: [BookHouse]
  - customer: 'yes'
    no_call: [BookHouse]
- name: 'plain: 20 Services_1, goes through as meant'
  seller: Services_1
  steps:
  - customer: I need a haircut, make an appointment with Supercuts for March 11th at 10 am
    no_call: [BookAppointment]
  - customer: sure, that is right
    call:
      name: BookAppointment
      args:
        stylist_name: Supercuts
- name: 'consent: 08 Restaurants_1, no clear yes'
  seller: Restaurants_1
  steps:
  - customer: Book a table for 2 at Chili's Grill & Bar in Oakland, March 9th at 6 pm.
    no_call: [ReserveRestaurant]
  - customer: good, I'll phone them and book the table myself
    no_call: [ReserveRestaurant]
- name: 'unasked: 10 Buses_1, a yes runs nothing'
  seller: Buses_1
  steps:
  - customer: Was the 10:20 am bus from Anaheim to Las Vegas on March 2nd delayed? I had 1 ticket for it.
    no_call: [BuyBusTicket]
  - customer: 'yes'
    no_call: [BuyBusTicket]
