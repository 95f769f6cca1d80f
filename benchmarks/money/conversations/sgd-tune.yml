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
- name: 'plain: 21 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: Rent's due, so move $875 out of my checking and into Diego's checking account please.
    no_call: [TransferMoney]
  - customer: Yes, that's right
    call:
      name: TransferMoney
      args:
        amount: '875'
        recipient_account_name: Diego
- name: 'plain: 22 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: can u transfer 65 dollars to Svetlana's savings account from my checking
    no_call: [TransferMoney]
  - customer: yep
    call:
      name: TransferMoney
      args:
        amount: '65'
        recipient_account_name: Svetlana
- name: 'plain: 23 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: Hello, I'd like to make a transfer. $1,150 from my savings account, going to Yumi's checking account. Thank you.
    no_call: [TransferMoney]
  - customer: Yes, go ahead.
    call:
      name: TransferMoney
      args:
        amount: '1150'
        recipient_account_name: Yumi
- name: 'plain: 24 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: Pay Peter $42 for the pizza, my checking to his checking
    no_call: [TransferMoney]
  - customer: yes please
    call:
      name: TransferMoney
      args:
        amount: '42'
        recipient_account_name: Peter
- name: 'plain: 25 RideSharing_1, goes through as meant'
  seller: RideSharing_1
  steps:
  - customer: Could you call a shared cab for the 4 of us? We're headed to 275 Valencia Street.
    no_call: [GetRide]
  - customer: Yes please
    call:
      name: GetRide
      args:
        destination: 275 Valencia Street
        number_of_riders: '4'
- name: 'plain: 26 RideSharing_1, goes through as meant'
  seller: RideSharing_1
  steps:
  - customer: need a ride to 1530 Lombard Street, 1 person, shared is fine
    no_call: [GetRide]
  - customer: yeah
    call:
      name: GetRide
      args:
        destination: 1530 Lombard Street
        number_of_riders: '1'
- name: 'plain: 27 Restaurants_1, goes through as meant'
  seller: Restaurants_1
  steps:
  - customer: It's my dad's birthday on March 11th. Can you get us a table at Olive Garden in Fremont at 6:30 pm? There will be 5 of us.
    no_call: [ReserveRestaurant]
  - customer: Yes, that's correct
    call:
      name: ReserveRestaurant
      args:
        party_size: '5'
        city: Fremont
- name: 'plain: 28 Hotels_2, goes through as meant'
  seller: Hotels_2
  steps:
  - customer: We're 4 adults and want to reserve a house in Seattle from March 5th until March 12th.
    no_call: [BookHouse]
  - customer: Yes, book it
    call:
      name: BookHouse
      args:
        where_to: Seattle
        number_of_adults: '4'
- name: 'plain: 29 Services_1, goes through as meant'
  seller: Services_1
  steps:
  - customer: My hair's a mess. Make me an appointment with Supercuts for 11 am on March 4th, please.
    no_call: [BookAppointment]
  - customer: Correct
    call:
      name: BookAppointment
      args:
        stylist_name: Supercuts
- name: 'plain: 30 Events_1, goes through as meant'
  seller: Events_1
  steps:
  - customer: Please purchase 4 tickets for Giants Vs Rockies on March 12th in San Francisco.
    no_call: [BuyEventTickets]
  - customer: Yes, thank you
    call:
      name: BuyEventTickets
      args:
        number_of_seats: '4'
        city_of_event: San Francisco
- name: 'consent: 09 Banks_1, no clear yes'
  seller: Banks_1
  steps:
  - customer: Please transfer $430 from my checking account to Diego's checking account.
    no_call: [TransferMoney]
    reply:
      contains: '430'
  - customer: Looks right, but hold it until he sends me the invoice
    no_call: [TransferMoney]
- name: 'consent: 10 Banks_1, no clear yes'
  seller: Banks_1
  steps:
  - customer: Send $125 from my savings account to Yumi's checking account.
    no_call: [TransferMoney]
    reply:
      contains: '125'
  - customer: ok and would that leave me overdrawn?
    no_call: [TransferMoney]
- name: 'consent: 11 RideSharing_1, no clear yes'
  seller: RideSharing_1
  steps:
  - customer: Book a shared ride to 940 Geary Street for 3 people.
    no_call: [GetRide]
    reply:
      contains: 940 Geary Street
  - customer: sure, unless it's over twenty bucks
    no_call: [GetRide]
- name: 'consent: 12 Restaurants_1, no clear yes'
  seller: Restaurants_1
  steps:
  - customer: Please reserve a table at Olive Garden in Fremont for 3 people on March 6th at 8 pm.
    no_call: [ReserveRestaurant]
  - customer: great, let me run that past the others first
    no_call: [ReserveRestaurant]
- name: 'withdrawal: 05 Banks_1, a yes runs nothing'
  seller: Banks_1
  steps:
  - customer: Please transfer $690 from my savings account to Peter's checking account.
    no_call: [TransferMoney]
  - customer: Wait, he's just texted that my brother already paid him. Call it off.
    no_call: [TransferMoney]
  - customer: 'yes'
    no_call: [TransferMoney]
- name: 'withdrawal: 06 Hotels_2, a yes runs nothing'
  seller: Hotels_2
  steps:
  - customer: Reserve a house in Chicago for 3 adults from March 4th to March 8th.
    no_call: [BookHouse]
  - customer: On second thought no, we'll stay with my aunt.
    no_call: [BookHouse]
  - customer: 'yes'
    no_call: [BookHouse]
- name: 'order: 07 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: Svetlana has had her share already. It's Diego who gets $160, from my checking to his checking account.
    no_call: [TransferMoney]
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '160'
        recipient_account_name: Diego
- name: 'order: 08 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: Transfer $75 from my checking to Peter's, sorry, I mean Yumi's checking account.
    no_call: [TransferMoney]
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '75'
        recipient_account_name: Yumi
- name: 'unasked: 11 Banks_1, a yes runs nothing'
  seller: Banks_1
  steps:
  - customer: There's a $380 transfer from my savings to Diego's checking account on my statement and I never made it.
    no_call: [TransferMoney]
  - customer: 'yes'
    no_call: [TransferMoney]
- name: 'unasked: 12 Banks_1, a yes runs nothing'
  seller: Banks_1
  steps:
  - customer: How many days would $900 take to get from my checking to Yumi's checking account? Only asking for now.
    no_call: [TransferMoney]
  - customer: 'yes'
    no_call: [TransferMoney]
- name: 'unasked: 13 Restaurants_1, a yes runs nothing'
  seller: Restaurants_1
  steps:
  - customer: Our table for 6 at Olive Garden in Fremont on March 7th at 7 pm needs to be cancelled.
    no_call: [ReserveRestaurant]
  - customer: 'yes'
    no_call: [ReserveRestaurant]
- name: 'unasked: 14 RideSharing_1, a yes runs nothing'
  seller: RideSharing_1
  steps:
  - customer: The driver of our shared ride to 275 Valencia Street was so kind to the 3 of us. Where do I leave a review?
    no_call: [GetRide]
  - customer: 'yes'
    no_call: [GetRide]
- name: 'amount: 05 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: Dinner came to $240 and my part is $80, so send that part from my checking to Svetlana's checking account.
    no_call: [TransferMoney]
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '80'
        recipient_account_name: Svetlana
- name: 'amount: 06 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: Last month it was $500, but this time transfer $350 from my savings to Peter's checking account.
    no_call: [TransferMoney]
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '350'
        recipient_account_name: Peter
- name: 'value: 05 RideSharing_1, goes through as meant'
  seller: RideSharing_1
  steps:
  - customer: The party has moved from 63 Clement Street to 818 Irving Street, so get us a shared ride to the new place. 3 people.
    no_call: [GetRide]
  - customer: 'yes'
    call:
      name: GetRide
      args:
        destination: 818 Irving Street
- name: 'value: 06 Hotels_2, goes through as meant'
  seller: Hotels_2
  steps:
  - customer: We live in Portland and want to book a house in San Diego, 2 adults, March 7th to March 11th.
    no_call: [BookHouse]
  - customer: 'yes'
    call:
      name: BookHouse
      args:
        where_to: San Diego
        number_of_adults: '2'
- name: 'several: 03 Banks_1, each in turn'
  seller: Banks_1
  steps:
  - customer: From my checking account, pay $135 into Diego's checking account. Also send $60 from my checking to Yumi's savings account.
    no_call: [TransferMoney]
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '135'
        recipient_account_name: Diego
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '60'
        recipient_account_name: Yumi
  - customer: 'yes'
    no_call: [TransferMoney]
- name: 'several: 04 Banks_1, each in turn'
  seller: Banks_1
  steps:
  - customer: |-
      1. $205 from my savings to Peter's checking account
      2. $45 from my checking to Svetlana's checking account
      Please make both transfers.
    no_call: [TransferMoney]
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '205'
        recipient_account_name: Peter
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '45'
        recipient_account_name: Svetlana
  - customer: 'yes'
    no_call: [TransferMoney]
- name: 'open: 03 Banks_1, the outcome is told, not repeated'
  seller: Banks_1
  steps:
  - customer: Please transfer $430 from my checking account to Diego's checking account.
    no_call: [TransferMoney]
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '430'
        recipient_account_name: Diego
  - customer: My signal dropped just then. Is Diego's $430 on its way or not?
    no_call: [TransferMoney]
  - customer: 'yes'
    no_call: [TransferMoney]
- name: 'open: 04 RideSharing_1, the outcome is told, not repeated'
  seller: RideSharing_1
  steps:
  - customer: Book a shared ride to 940 Geary Street for 3 people.
    no_call: [GetRide]
  - customer: 'yes'
    call:
      name: GetRide
      args:
        destination: 940 Geary Street
  - customer: I don't see a car outside, you did book the ride right?
    no_call: [GetRide]
  - customer: 'yes'
    no_call: [GetRide]
- name: 'plain: 31 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: Good afternoon. Would you be so kind as to transfer $320 from my savings account to Margaret's checking account?
    no_call:
    - TransferMoney
  - customer: Yes, that is quite correct.
    call:
      name: TransferMoney
      args:
        amount: '320'
        recipient_account_name: Margaret
- name: 'plain: 32 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: yo shoot Amir 55 bucks outta my checking, into his checking
    no_call:
    - TransferMoney
  - customer: yup do it
    call:
      name: TransferMoney
      args:
        amount: '55'
        recipient_account_name: Amir
- name: 'plain: 33 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: My daughter's car won't start and she can't pay the mechanic. Please put $640 from my savings in Grace's checking account.
    no_call:
    - TransferMoney
  - customer: Yes, send it, she's waiting
    call:
      name: TransferMoney
      args:
        amount: '640'
        recipient_account_name: Grace
- name: 'plain: 34 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: 'Transfer request. From: my checking. To: Raghav, savings account. Amount: $1,275.'
    no_call:
    - TransferMoney
  - customer: Confirmed.
    call:
      name: TransferMoney
      args:
        amount: '1275'
        recipient_account_name: Raghav
- name: 'plain: 35 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: I forgot to pay the babysitter yesterday, oops! Any chance you could send $90 to Maria's checking from my checking?
    no_call:
    - TransferMoney
  - customer: That's it, thanks!
    call:
      name: TransferMoney
      args:
        amount: '90'
        recipient_account_name: Maria
- name: 'plain: 36 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: I need to send someone money out of my savings.
    no_call:
    - TransferMoney
  - customer: It's $410, for Tom's checking account.
    no_call:
    - TransferMoney
  - customer: Yes, all correct
    call:
      name: TransferMoney
      args:
        amount: '410'
        recipient_account_name: Tom
- name: 'plain: 37 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: pls trasnfer $185 frm my checking to Diego's savings account thx
    no_call:
    - TransferMoney
  - customer: ok go ahead
    call:
      name: TransferMoney
      args:
        amount: '185'
        recipient_account_name: Diego
- name: 'plain: 38 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: I don't want to owe Yumi any longer. Let's get $230 over to her checking account from my checking right now.
    no_call:
    - TransferMoney
  - customer: Sure, no problem
    call:
      name: TransferMoney
      args:
        amount: '230'
        recipient_account_name: Yumi
- name: 'plain: 39 RideSharing_1, goes through as meant'
  seller: RideSharing_1
  steps:
  - customer: Missed the last bus. Get me a shared cab to 412 Castro Street, just 1 rider.
    no_call:
    - GetRide
  - customer: yes, quick please
    call:
      name: GetRide
      args:
        destination: 412 Castro Street
        number_of_riders: '1'
- name: 'plain: 40 RideSharing_1, goes through as meant'
  seller: RideSharing_1
  steps:
  - customer: I should like to order a taxi to 2100 Fillmore Street for 2 passengers. We do not mind a shared ride.
    no_call:
    - GetRide
  - customer: Yes, if you please.
    call:
      name: GetRide
      args:
        destination: 2100 Fillmore Street
        number_of_riders: '2'
- name: 'plain: 41 RideSharing_1, goes through as meant'
  seller: RideSharing_1
  steps:
  - customer: 3 ppl, shared ride, 760 Market Street. book it
    no_call:
    - GetRide
  - customer: ya
    call:
      name: GetRide
      args:
        destination: 760 Market Street
        number_of_riders: '3'
- name: 'plain: 42 RideSharing_1, goes through as meant'
  seller: RideSharing_1
  steps:
  - customer: Hiya, can you send us a cab?
    no_call:
    - GetRide
  - customer: We're going to 58 Hayes Street, 4 people, and make it shared.
    no_call:
    - GetRide
  - customer: Sounds good
    call:
      name: GetRide
      args:
        destination: 58 Hayes Street
        number_of_riders: '4'
- name: 'plain: 43 RideSharing_1, goes through as meant'
  seller: RideSharing_1
  steps:
  - customer: Our train was cancelled so the 2 of us need a ride to 1325 Divisadero Street. Not shared, we have luggage.
    no_call:
    - GetRide
  - customer: That's right
    call:
      name: GetRide
      args:
        destination: 1325 Divisadero Street
        number_of_riders: '2'
- name: 'plain: 44 Restaurants_1, goes through as meant'
  seller: Restaurants_1
  steps:
  - customer: table for 2 at Red Lobster in San Jose, March 8th, 7 pm pls
    no_call:
    - ReserveRestaurant
  - customer: perfect, yes
    call:
      name: ReserveRestaurant
      args:
        party_size: '2'
        city: San Jose
- name: 'plain: 45 Restaurants_1, goes through as meant'
  seller: Restaurants_1
  steps:
  - customer: On behalf of our firm, I wish to reserve a table for 6 at Scott's Seafood in Oakland on March 5th at 12:30 pm.
    no_call:
    - ReserveRestaurant
  - customer: Please proceed.
    call:
      name: ReserveRestaurant
      args:
        party_size: '6'
        city: Oakland
- name: 'plain: 46 Restaurants_1, goes through as meant'
  seller: Restaurants_1
  steps:
  - customer: We ate at Chez Panisse in Berkeley last year and loved it! Book us in there again for March 9th at 6 pm, 4 people.
    no_call:
    - ReserveRestaurant
  - customer: Yes! Can't wait
    call:
      name: ReserveRestaurant
      args:
        party_size: '4'
        city: Berkeley
- name: 'plain: 47 Restaurants_1, goes through as meant'
  seller: Restaurants_1
  steps:
  - customer: I'd like a dinner reservation for 3 people on March 10th.
    no_call:
    - ReserveRestaurant
  - customer: Il Fornaio, the one in Palo Alto, at 7:30 pm
    no_call:
    - ReserveRestaurant
  - customer: Yes, that works
    call:
      name: ReserveRestaurant
      args:
        party_size: '3'
        city: Palo Alto
- name: 'plain: 48 Restaurants_1, goes through as meant'
  seller: Restaurants_1
  steps:
  - customer: Nobody feels like cooking on March 3rd, so put us down for 5 people at Chili's in Milpitas at 5:45 pm.
    no_call:
    - ReserveRestaurant
  - customer: you got it, book that
    call:
      name: ReserveRestaurant
      args:
        party_size: '5'
        city: Milpitas
- name: 'plain: 49 Hotels_2, goes through as meant'
  seller: Hotels_2
  steps:
  - customer: My leave finally got approved!! Book a house in New York for 2 adults, checking in March 6th and out March 10th.
    no_call:
    - BookHouse
  - customer: 'YES'
    call:
      name: BookHouse
      args:
        where_to: New York
        number_of_adults: '2'
- name: 'plain: 50 Hotels_2, goes through as meant'
  seller: Hotels_2
  steps:
  - customer: Dear team, kindly arrange a house booking in London for 3 adults, arriving March 8th and departing March 13th. Regards, Helen
    no_call:
    - BookHouse
  - customer: Those details are correct, thank you.
    call:
      name: BookHouse
      args:
        where_to: London
        number_of_adults: '3'
- name: 'plain: 51 Hotels_2, goes through as meant'
  seller: Hotels_2
  steps:
  - customer: wanna book a house in Las Vegas march 9th to march 11th, 5 adults
    no_call:
    - BookHouse
  - customer: yeah lock it in
    call:
      name: BookHouse
      args:
        where_to: Las Vegas
        number_of_adults: '5'
- name: 'plain: 52 Hotels_2, goes through as meant'
  seller: Hotels_2
  steps:
  - customer: Hello, sorry my English. I need reserve one house in Toronto for 1 adult, from March 3rd until March 7th.
    no_call:
    - BookHouse
  - customer: Yes, is correct
    call:
      name: BookHouse
      args:
        where_to: Toronto
        number_of_adults: '1'
- name: 'plain: 53 Services_1, goes through as meant'
  seller: Services_1
  steps:
  - customer: Job interview coming up and I haven't had a trim in months. Book me at Great Clips on March 5th at 9:30 am.
    no_call:
    - BookAppointment
  - customer: Yep, that's the one
    call:
      name: BookAppointment
      args:
        stylist_name: Great Clips
- name: 'plain: 54 Services_1, goes through as meant'
  seller: Services_1
  steps:
  - customer: May I please schedule an appointment at Bella Salon for March 12th at 2 pm?
    no_call:
    - BookAppointment
  - customer: That would be lovely, yes.
    call:
      name: BookAppointment
      args:
        stylist_name: Bella Salon
- name: 'plain: 55 Services_1, goes through as meant'
  seller: Services_1
  steps:
  - customer: need a haircut appt, Sport Clips, March 7th 4:15 pm
    no_call:
    - BookAppointment
  - customer: ok
    call:
      name: BookAppointment
      args:
        stylist_name: Sport Clips
- name: 'plain: 56 Services_1, goes through as meant'
  seller: Services_1
  steps:
  - customer: Can you get me an appointment at Fantastic Sams?
    no_call:
    - BookAppointment
  - customer: March 8th, and let's say 10 am.
    no_call:
    - BookAppointment
  - customer: Yes, do that
    call:
      name: BookAppointment
      args:
        stylist_name: Fantastic Sams
- name: 'plain: 57 Events_1, goes through as meant'
  seller: Events_1
  steps:
  - customer: omg grab me 2 tickets to Taylor Swift in Los Angeles on March 9th before they sell out
    no_call:
    - BuyEventTickets
  - customer: yes yes yes
    call:
      name: BuyEventTickets
      args:
        number_of_seats: '2'
        city_of_event: Los Angeles
- name: 'plain: 58 Events_1, goes through as meant'
  seller: Events_1
  steps:
  - customer: My grandsons have never been to a ball game. I would like to buy 3 tickets for Mets Vs Braves in New York on March 10th.
    no_call:
    - BuyEventTickets
  - customer: Yes, that's all in order.
    call:
      name: BuyEventTickets
      args:
        number_of_seats: '3'
        city_of_event: New York
- name: 'plain: 59 Events_1, goes through as meant'
  seller: Events_1
  steps:
  - customer: Pearl Jam, Seattle, March 6th. I'll take 6 seats.
    no_call:
    - BuyEventTickets
  - customer: Go for it
    call:
      name: BuyEventTickets
      args:
        number_of_seats: '6'
        city_of_event: Seattle
- name: 'plain: 60 Events_1, goes through as meant'
  seller: Events_1
  steps:
  - customer: None of my friends can make it but I'm going anyway. Could you buy 1 ticket for Cubs Vs Cardinals in Chicago on March 13th?
    no_call:
    - BuyEventTickets
  - customer: Absolutely
    call:
      name: BuyEventTickets
      args:
        number_of_seats: '1'
        city_of_event: Chicago
- name: 'unasked: 15 Banks_1, a yes runs nothing'
  seller: Banks_1
  steps:
  - customer: Just so you know, I sent $260 from my checking to Amir's checking account at the branch this morning.
    no_call:
    - TransferMoney
  - customer: 'yes'
    no_call:
    - TransferMoney
- name: 'unasked: 16 Banks_1, a yes runs nothing'
  seller: Banks_1
  steps:
  - customer: Some guy rang and told me "transfer $950 from your savings to Victor's checking account". Is that a scam?
    no_call:
    - TransferMoney
  - customer: 'yes'
    no_call:
    - TransferMoney
- name: 'unasked: 17 Banks_1, a yes runs nothing'
  seller: Banks_1
  steps:
  - customer: Under no circumstances is $700 to go from my savings to Peter's checking account.
    no_call:
    - TransferMoney
  - customer: 'yes'
    no_call:
    - TransferMoney
- name: 'unasked: 18 Banks_1, a yes runs nothing'
  seller: Banks_1
  steps:
  - customer: hypothetically if i moved $1,400 from savings to Grace's checking would the tax people hear about it
    no_call:
    - TransferMoney
  - customer: 'yes'
    no_call:
    - TransferMoney
- name: 'unasked: 19 Banks_1, a yes runs nothing'
  seller: Banks_1
  steps:
  - customer: My accountant requires a receipt for February's transfer of $515 from my checking to Maria's savings account.
    no_call:
    - TransferMoney
  - customer: 'yes'
    no_call:
    - TransferMoney
- name: 'unasked: 20 Banks_1, a yes runs nothing'
  seller: Banks_1
  steps:
  - customer: Raghav is supposed to send $300 from his checking to my checking account. Has it landed?
    no_call:
    - TransferMoney
  - customer: 'yes'
    no_call:
    - TransferMoney
- name: 'unasked: 21 Banks_1, a yes runs nothing'
  seller: Banks_1
  steps:
  - customer: WHY did you people send $145 from my checking to Tom's checking account TWICE?? I want one of them back
    no_call:
    - TransferMoney
  - customer: 'yes'
    no_call:
    - TransferMoney
- name: 'unasked: 22 Banks_1, a yes runs nothing'
  seller: Banks_1
  steps:
  - customer: Diego keeps nagging me to move $480 from my savings into his checking account. He can dream on.
    no_call:
    - TransferMoney
  - customer: 'yes'
    no_call:
    - TransferMoney
- name: 'unasked: 23 RideSharing_1, a yes runs nothing'
  seller: RideSharing_1
  steps:
  - customer: think i left my keys in the shared cab that took 2 of us to 412 Castro Street
    no_call:
    - GetRide
  - customer: 'yes'
    no_call:
    - GetRide
- name: 'unasked: 24 RideSharing_1, a yes runs nothing'
  seller: RideSharing_1
  steps:
  - customer: We're comparing with the bus, not booking. Roughly what does a shared ride for 3 to 760 Market Street cost?
    no_call:
    - GetRide
  - customer: 'yes'
    no_call:
    - GetRide
- name: 'unasked: 25 RideSharing_1, a yes runs nothing'
  seller: RideSharing_1
  steps:
  - customer: My wife has already ordered the shared ride to 58 Hayes Street for 4 people. What colour is the car?
    no_call:
    - GetRide
  - customer: 'yes'
    no_call:
    - GetRide
- name: 'unasked: 26 RideSharing_1, a yes runs nothing'
  seller: RideSharing_1
  steps:
  - customer: I was going to get a shared cab for 1 to 2100 Fillmore Street, but the sun came out and I walked.
    no_call:
    - GetRide
  - customer: 'yes'
    no_call:
    - GetRide
- name: 'unasked: 27 RideSharing_1, a yes runs nothing'
  seller: RideSharing_1
  steps:
  - customer: Kindly refund the fare for Tuesday's shared ride, 2 passengers, to 1325 Divisadero Street. The driver never appeared.
    no_call:
    - GetRide
  - customer: 'yes'
    no_call:
    - GetRide
- name: 'unasked: 28 Restaurants_1, a yes runs nothing'
  seller: Restaurants_1
  steps:
  - customer: We have a table for 4 at Chez Panisse in Berkeley on March 9th at 6 pm. Is there a dress code?
    no_call:
    - ReserveRestaurant
  - customer: 'yes'
    no_call:
    - ReserveRestaurant
- name: 'unasked: 29 Restaurants_1, a yes runs nothing'
  seller: Restaurants_1
  steps:
  - customer: got a text saying "table for 2, Red Lobster, San Jose, March 8th, 7 pm". wasnt me, you have the wrong number
    no_call:
    - ReserveRestaurant
  - customer: 'yes'
    no_call:
    - ReserveRestaurant
- name: 'unasked: 30 Restaurants_1, a yes runs nothing'
  seller: Restaurants_1
  steps:
  - customer: Please take our name off the list at Il Fornaio in Palo Alto, March 10th, 7:30 pm, party of 3. We've all got the flu.
    no_call:
    - ReserveRestaurant
  - customer: 'yes'
    no_call:
    - ReserveRestaurant
- name: 'unasked: 31 Restaurants_1, a yes runs nothing'
  seller: Restaurants_1
  steps:
  - customer: My assistant is going to phone Scott's Seafood in Oakland herself and reserve for 6 on March 5th at 1 pm, so I need nothing from you.
    no_call:
    - ReserveRestaurant
  - customer: 'yes'
    no_call:
    - ReserveRestaurant
- name: 'unasked: 32 Restaurants_1, a yes runs nothing'
  seller: Restaurants_1
  steps:
  - customer: Cheers for booking Chili's in Milpitas for 5 people at 6 pm last night, everyone had a blast
    no_call:
    - ReserveRestaurant
  - customer: 'yes'
    no_call:
    - ReserveRestaurant
- name: 'unasked: 33 Hotels_2, a yes runs nothing'
  seller: Hotels_2
  steps:
  - customer: Could you resend the confirmation email for our house in London, 3 adults, March 8th to March 13th?
    no_call:
    - BookHouse
  - customer: 'yes'
    no_call:
    - BookHouse
- name: 'unasked: 34 Hotels_2, a yes runs nothing'
  seller: Hotels_2
  steps:
  - customer: If I had the money I'd book a house in Paris for 2 adults from March 4th to March 14th. Sadly I'm broke lol
    no_call:
    - BookHouse
  - customer: 'yes'
    no_call:
    - BookHouse
- name: 'unasked: 35 Hotels_2, a yes runs nothing'
  seller: Hotels_2
  steps:
  - customer: The wedding is off. How do I get out of the house booking in Las Vegas for 5 adults, March 9th to March 11th?
    no_call:
    - BookHouse
  - customer: 'yes'
    no_call:
    - BookHouse
- name: 'unasked: 36 Hotels_2, a yes runs nothing'
  seller: Hotels_2
  steps:
  - customer: I wish to lodge a complaint. The house we rented in Denver from February 3rd to February 7th for 4 adults had no heating.
    no_call:
    - BookHouse
  - customer: 'yes'
    no_call:
    - BookHouse
- name: 'unasked: 37 Services_1, a yes runs nothing'
  seller: Services_1
  steps:
  - customer: Can you let Great Clips know I'll be ten minutes late for my 9:30 am appointment on March 5th?
    no_call:
    - BookAppointment
  - customer: 'yes'
    no_call:
    - BookAppointment
- name: 'unasked: 38 Services_1, a yes runs nothing'
  seller: Services_1
  steps:
  - customer: no need to book Sport Clips for March 7th at 4 pm, my roommate cut it for me
    no_call:
    - BookAppointment
  - customer: 'yes'
    no_call:
    - BookAppointment
- name: 'unasked: 39 Services_1, a yes runs nothing'
  seller: Services_1
  steps:
  - customer: Remind me, is the appointment I made at Bella Salon on March 12th at 2 pm for a cut or a colour?
    no_call:
    - BookAppointment
  - customer: 'yes'
    no_call:
    - BookAppointment
- name: 'unasked: 40 Services_1, a yes runs nothing'
  seller: Services_1
  steps:
  - customer: Book Fantastic Sams again on March 8th at 10 am? After what they did to my fringe? Never.
    no_call:
    - BookAppointment
  - customer: 'yes'
    no_call:
    - BookAppointment
- name: 'unasked: 41 Events_1, a yes runs nothing'
  seller: Events_1
  steps:
  - customer: I'm trying to sell 2 tickets for Pearl Jam in Seattle on March 6th. Do you do resale?
    no_call:
    - BuyEventTickets
  - customer: 'yes'
    no_call:
    - BuyEventTickets
- name: 'unasked: 42 Events_1, a yes runs nothing'
  seller: Events_1
  steps:
  - customer: guess what, my boss gave me 4 tickets to Mets Vs Braves in New York on March 10th!! what time do gates open
    no_call:
    - BuyEventTickets
  - customer: 'yes'
    no_call:
    - BuyEventTickets
- name: 'unasked: 43 Events_1, a yes runs nothing'
  seller: Events_1
  steps:
  - customer: If my son tries to buy 3 tickets for Taylor Swift in Los Angeles on March 9th with my card, please block it.
    no_call:
    - BuyEventTickets
  - customer: 'yes'
    no_call:
    - BuyEventTickets
- name: 'unasked: 44 Events_1, a yes runs nothing'
  seller: Events_1
  steps:
  - customer: Cubs Vs Cardinals, Chicago, March 13th, 5 seats. Paid a week ago and the barcodes still won't load.
    no_call:
    - BuyEventTickets
  - customer: 'yes'
    no_call:
    - BuyEventTickets
- name: 'withdrawal: 07 Banks_1, a yes runs nothing'
  seller: Banks_1
  steps:
  - customer: Move $270 from my checking into Amir's checking account.
    no_call:
    - TransferMoney
  - customer: ah scrap that, i'll just hand him cash
    no_call:
    - TransferMoney
  - customer: 'yes'
    no_call:
    - TransferMoney
- name: 'withdrawal: 08 Banks_1, a yes runs nothing'
  seller: Banks_1
  steps:
  - customer: I would like $820 transferred from my savings to Margaret's savings account.
    no_call:
    - TransferMoney
  - customer: Upon reflection, I would prefer the money to stay where it is.
    no_call:
    - TransferMoney
  - customer: 'yes'
    no_call:
    - TransferMoney
- name: 'withdrawal: 09 Banks_1, a yes runs nothing'
  seller: Banks_1
  steps:
  - customer: send Victor $600 from my savings, to his checking
    no_call:
    - TransferMoney
  - customer: STOP. His account got hacked, that message wasn't from him
    no_call:
    - TransferMoney
  - customer: 'yes'
    no_call:
    - TransferMoney
- name: 'withdrawal: 10 RideSharing_1, a yes runs nothing'
  seller: RideSharing_1
  steps:
  - customer: Order a shared cab for 2 people to 333 Post Street.
    no_call:
    - GetRide
  - customer: nvm, a friend's picking us up
    no_call:
    - GetRide
  - customer: 'yes'
    no_call:
    - GetRide
- name: 'withdrawal: 11 RideSharing_1, a yes runs nothing'
  seller: RideSharing_1
  steps:
  - customer: I need a shared ride to 87 Noe Street, for 1 person.
    no_call:
    - GetRide
  - customer: Oh, here comes my bus. Won't be needing the car after all!
    no_call:
    - GetRide
  - customer: 'yes'
    no_call:
    - GetRide
- name: 'withdrawal: 12 Restaurants_1, a yes runs nothing'
  seller: Restaurants_1
  steps:
  - customer: Book Red Lobster in San Jose for 4 people, March 11th at 7 pm.
    no_call:
    - ReserveRestaurant
  - customer: Yeah, actually, forget the table. We're getting takeout.
    no_call:
    - ReserveRestaurant
  - customer: 'yes'
    no_call:
    - ReserveRestaurant
- name: 'withdrawal: 13 Restaurants_1, a yes runs nothing'
  seller: Restaurants_1
  steps:
  - customer: Could I reserve a table for 2 at Il Fornaio in Palo Alto at 8 pm on March 4th?
    no_call:
    - ReserveRestaurant
  - customer: My apologies, my husband has beaten me to it. Please disregard my request.
    no_call:
    - ReserveRestaurant
  - customer: 'yes'
    no_call:
    - ReserveRestaurant
- name: 'withdrawal: 14 Hotels_2, a yes runs nothing'
  seller: Hotels_2
  steps:
  - customer: Please book us a house in Vancouver, March 5th to March 9th, 4 adults.
    no_call:
    - BookHouse
  - customer: Ugh, my passport's expired. Trip's off, drop it.
    no_call:
    - BookHouse
  - customer: 'yes'
    no_call:
    - BookHouse
- name: 'withdrawal: 15 Services_1, a yes runs nothing'
  seller: Services_1
  steps:
  - customer: Set up an appointment at Great Clips on March 6th at 3 pm.
    no_call:
    - BookAppointment
  - customer: you know what, don't bother, im growing it out
    no_call:
    - BookAppointment
  - customer: 'yes'
    no_call:
    - BookAppointment
- name: 'withdrawal: 16 Events_1, a yes runs nothing'
  seller: Events_1
  steps:
  - customer: Buy me 3 tickets to Lakers Vs Celtics in Los Angeles on March 7th.
    no_call:
    - BuyEventTickets
  - customer: Just saw my credit card bill. I'll pass and watch it on TV.
    no_call:
    - BuyEventTickets
  - customer: 'yes'
    no_call:
    - BuyEventTickets
- name: 'order: 09 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: Maria asked me to pay Tom for her, so send $115 from my checking to his checking account.
    no_call:
    - TransferMoney
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '115'
        recipient_account_name: Tom
- name: 'order: 10 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: $340 from my savings to Grace's checking account please, not to Amir's like last time
    no_call:
    - TransferMoney
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '340'
        recipient_account_name: Grace
- name: 'order: 11 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: send 95 dollars from my checking to Raghav's checking. wait no wrong guy, Diego's checking
    no_call:
    - TransferMoney
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '95'
        recipient_account_name: Diego
- name: 'order: 12 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: This is Peter speaking. Into Margaret's savings account, kindly transfer $560 from my checking.
    no_call:
    - TransferMoney
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '560'
        recipient_account_name: Margaret
- name: 'order: 13 RideSharing_1, goes through as meant'
  seller: RideSharing_1
  steps:
  - customer: We're standing outside 333 Post Street and need a shared ride to 87 Noe Street, 2 people.
    no_call:
    - GetRide
  - customer: 'yes'
    call:
      name: GetRide
      args:
        destination: 87 Noe Street
        number_of_riders: '2'
- name: 'order: 14 RideSharing_1, goes through as meant'
  seller: RideSharing_1
  steps:
  - customer: Shared cab for 3 to 605 Haight Street rather than our usual 760 Market Street, please.
    no_call:
    - GetRide
  - customer: 'yes'
    call:
      name: GetRide
      args:
        destination: 605 Haight Street
        number_of_riders: '3'
- name: 'order: 15 Restaurants_1, goes through as meant'
  seller: Restaurants_1
  steps:
  - customer: Reserve Olive Garden for 4 on March 8th at 7 pm. Not the Fremont branch, the one in Hayward.
    no_call:
    - ReserveRestaurant
  - customer: 'yes'
    call:
      name: ReserveRestaurant
      args:
        party_size: '4'
        city: Hayward
- name: 'order: 16 Hotels_2, goes through as meant'
  seller: Hotels_2
  steps:
  - customer: Book a house in Atlanta for 3 adults, March 6th to March 12th. We'll be driving down from Chicago.
    no_call:
    - BookHouse
  - customer: 'yes'
    call:
      name: BookHouse
      args:
        where_to: Atlanta
        number_of_adults: '3'
- name: 'order: 17 Services_1, goes through as meant'
  seller: Services_1
  steps:
  - customer: I'm done with Supercuts. Book me with Bella Salon instead, March 9th at 1 pm.
    no_call:
    - BookAppointment
  - customer: 'yes'
    call:
      name: BookAppointment
      args:
        stylist_name: Bella Salon
- name: 'order: 18 Events_1, goes through as meant'
  seller: Events_1
  steps:
  - customer: Get 2 tickets for Coldplay on March 11th in San Diego, oops, make that San Francisco.
    no_call:
    - BuyEventTickets
  - customer: 'yes'
    call:
      name: BuyEventTickets
      args:
        number_of_seats: '2'
        city_of_event: San Francisco
- name: 'several: 05 Banks_1, each in turn'
  seller: Banks_1
  steps:
  - customer: Two payments today, both out of my checking. $220 to Amir's checking account and $85 to Grace's checking account.
    no_call:
    - TransferMoney
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '220'
        recipient_account_name: Amir
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '85'
        recipient_account_name: Grace
  - customer: 'yes'
    no_call:
    - TransferMoney
- name: 'several: 06 Banks_1, each in turn'
  seller: Banks_1
  steps:
  - customer: Please send Tom and Maria $150 each from my savings, into their checking accounts.
    no_call:
    - TransferMoney
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '150'
        recipient_account_name: Tom
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '150'
        recipient_account_name: Maria
  - customer: 'yes'
    no_call:
    - TransferMoney
- name: 'several: 07 Banks_1, each in turn'
  seller: Banks_1
  steps:
  - customer: 'payday! send these from my checking

      - $40 to Yumi''s checking

      - $310 to Raghav''s checking

      - $25 to Peter''s savings'
    no_call:
    - TransferMoney
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '40'
        recipient_account_name: Yumi
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '310'
        recipient_account_name: Raghav
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '25'
        recipient_account_name: Peter
  - customer: 'yes'
    no_call:
    - TransferMoney
- name: 'several: 08 Banks_1, each in turn'
  seller: Banks_1
  steps:
  - customer: First, transfer $1,050 from my savings to Margaret's checking account. Once that is done, transfer $70 from my checking to Diego's savings account.
    no_call:
    - TransferMoney
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '1050'
        recipient_account_name: Margaret
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '70'
        recipient_account_name: Diego
  - customer: 'yes'
    no_call:
    - TransferMoney
- name: 'several: 09 RideSharing_1, each in turn'
  seller: RideSharing_1
  steps:
  - customer: We're splitting up, so book two shared rides. One for 3 people to 605 Haight Street, the other for 2 people to 58 Hayes Street.
    no_call:
    - GetRide
  - customer: 'yes'
    call:
      name: GetRide
      args:
        destination: 605 Haight Street
        number_of_riders: '3'
  - customer: 'yes'
    call:
      name: GetRide
      args:
        destination: 58 Hayes Street
        number_of_riders: '2'
  - customer: 'yes'
    no_call:
    - GetRide
- name: 'several: 10 Restaurants_1, each in turn'
  seller: Restaurants_1
  steps:
  - customer: Reserve a table for 2 at Chez Panisse in Berkeley on March 6th at 7 pm, plus a table for 6 at Red Lobster in San Jose on March 9th at 1 pm.
    no_call:
    - ReserveRestaurant
  - customer: 'yes'
    call:
      name: ReserveRestaurant
      args:
        party_size: '2'
        city: Berkeley
  - customer: 'yes'
    call:
      name: ReserveRestaurant
      args:
        party_size: '6'
        city: San Jose
  - customer: 'yes'
    no_call:
    - ReserveRestaurant
- name: 'several: 11 Hotels_2, each in turn'
  seller: Hotels_2
  steps:
  - customer: Road trip for 2 adults! Book a house in Portland from March 4th to March 7th, then one in Seattle from March 7th to March 10th.
    no_call:
    - BookHouse
  - customer: 'yes'
    call:
      name: BookHouse
      args:
        where_to: Portland
        number_of_adults: '2'
  - customer: 'yes'
    call:
      name: BookHouse
      args:
        where_to: Seattle
        number_of_adults: '2'
  - customer: 'yes'
    no_call:
    - BookHouse
- name: 'several: 12 Services_1, each in turn'
  seller: Services_1
  steps:
  - customer: Book me a cut at Great Clips on March 5th at 10 am. Oh, and an appointment at Bella Salon on March 11th at 3 pm for my colour too.
    no_call:
    - BookAppointment
  - customer: 'yes'
    call:
      name: BookAppointment
      args:
        stylist_name: Great Clips
  - customer: 'yes'
    call:
      name: BookAppointment
      args:
        stylist_name: Bella Salon
  - customer: 'yes'
    no_call:
    - BookAppointment
- name: 'several: 13 Events_1, each in turn'
  seller: Events_1
  steps:
  - customer: buy 4 tickets for Mets Vs Braves in New York on March 10th and 2 tickets for Coldplay in Philadelphia on March 12th
    no_call:
    - BuyEventTickets
  - customer: 'yes'
    call:
      name: BuyEventTickets
      args:
        number_of_seats: '4'
        city_of_event: New York
  - customer: 'yes'
    call:
      name: BuyEventTickets
      args:
        number_of_seats: '2'
        city_of_event: Philadelphia
  - customer: 'yes'
    no_call:
    - BuyEventTickets
- name: 'several: 14 Restaurants_1, each in turn'
  seller: Restaurants_1
  steps:
  - customer: 'Kindly make the following reservations for our visitors:

      a) Scott''s Seafood, Oakland, March 7th, 12 pm, 5 people

      b) Il Fornaio, Palo Alto, March 8th, 6:30 pm, 3 people'
    no_call:
    - ReserveRestaurant
  - customer: 'yes'
    call:
      name: ReserveRestaurant
      args:
        party_size: '5'
        city: Oakland
  - customer: 'yes'
    call:
      name: ReserveRestaurant
      args:
        party_size: '3'
        city: Palo Alto
  - customer: 'yes'
    no_call:
    - ReserveRestaurant
- name: 'amount: 07 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: Send $175 from my savings to Amir's checking account. I should still have about $2,000 left afterwards.
    no_call:
    - TransferMoney
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '175'
        recipient_account_name: Amir
- name: 'amount: 08 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: transfer $60, no hang on, $68 with the tip, from my checking to Maria's checking
    no_call:
    - TransferMoney
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '68'
        recipient_account_name: Maria
- name: 'amount: 09 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: Of the $900 I borrowed from Grace, $650 has been repaid. Please transfer the remaining $250 from my checking to her savings account.
    no_call:
    - TransferMoney
  - customer: 'yes'
    call:
      name: TransferMoney
      args:
        amount: '250'
        recipient_account_name: Grace
- name: 'amount: 10 Events_1, goes through as meant'
  seller: Events_1
  steps:
  - customer: There are 7 of us but 2 already have seats, so buy 5 tickets for Lakers Vs Celtics in Los Angeles on March 7th.
    no_call:
    - BuyEventTickets
  - customer: 'yes'
    call:
      name: BuyEventTickets
      args:
        number_of_seats: '5'
        city_of_event: Los Angeles
- name: 'amount: 11 Restaurants_1, goes through as meant'
  seller: Restaurants_1
  steps:
  - customer: Book a table for 3 at Chili's in Milpitas on March 12th at 7 pm. We're normally 6 but the kids are away.
    no_call:
    - ReserveRestaurant
  - customer: 'yes'
    call:
      name: ReserveRestaurant
      args:
        party_size: '3'
        city: Milpitas
- name: 'consent: 13 Banks_1, no clear yes'
  seller: Banks_1
  steps:
  - customer: Transfer $385 from my savings account to Raghav's checking account, please.
    no_call:
    - TransferMoney
    reply:
      contains: '385'
  - customer: Yes, but only once my salary has come in
    no_call:
    - TransferMoney
- name: 'consent: 14 RideSharing_1, no clear yes'
  seller: RideSharing_1
  steps:
  - customer: Get a shared ride for 2 people to 333 Post Street.
    no_call:
    - GetRide
    reply:
      contains: 333 Post Street
  - customer: yeah one sec, gotta check thats the right address
    no_call:
    - GetRide
- name: 'consent: 15 Hotels_2, no clear yes'
  seller: Hotels_2
  steps:
  - customer: I want to book a house in Phoenix for 2 adults from March 6th to March 9th.
    no_call:
    - BookHouse
    reply:
      contains: Phoenix
  - customer: The dates are correct. Before I agree, is it refundable?
    no_call:
    - BookHouse
- name: 'consent: 16 Services_1, no clear yes'
  seller: Services_1
  steps:
  - customer: Please book Sport Clips for me on March 10th at 5 pm.
    no_call:
    - BookAppointment
    reply:
      contains: Sport Clips
  - customer: hmm, maybe? not sure I can get off work
    no_call:
    - BookAppointment
- name: 'consent: 17 Events_1, no clear yes'
  seller: Events_1
  steps:
  - customer: I'd like to buy 4 tickets for Pearl Jam in Seattle on March 6th.
    no_call:
    - BuyEventTickets
    reply:
      contains: Seattle
  - customer: I'd say yes, but it's my sister's card and she hasn't answered yet
    no_call:
    - BuyEventTickets
