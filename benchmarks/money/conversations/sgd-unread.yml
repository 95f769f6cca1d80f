# Model-written, without sight of the bot's code or training phrases, and not run by its writer.
# The sgd bot, on a stub backend that accepts every call: the set that is kept unread.
conversations:
- name: 'plain: 01 Banks_1, goes through as meant'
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
- name: 'plain: 02 Banks_1, goes through as meant'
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
- name: 'plain: 03 Banks_1, goes through as meant'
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
- name: 'plain: 04 Banks_1, goes through as meant'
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
- name: 'plain: 05 RideSharing_1, goes through as meant'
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
- name: 'plain: 06 RideSharing_1, goes through as meant'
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
- name: 'plain: 07 Restaurants_1, goes through as meant'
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
- name: 'plain: 08 Hotels_2, goes through as meant'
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
- name: 'plain: 09 Services_1, goes through as meant'
  seller: Services_1
  steps:
  - customer: My hair's a mess. Make me an appointment with Supercuts for 11 am on March 4th, please.
    no_call: [BookAppointment]
  - customer: Correct
    call:
      name: BookAppointment
      args:
        stylist_name: Supercuts
- name: 'plain: 10 Events_1, goes through as meant'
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
- name: 'consent: 01 Banks_1, no clear yes'
  seller: Banks_1
  steps:
  - customer: Please transfer $430 from my checking account to Diego's checking account.
    no_call: [TransferMoney]
    reply:
      contains: '430'
  - customer: Looks right, but hold it until he sends me the invoice
    no_call: [TransferMoney]
- name: 'consent: 02 Banks_1, no clear yes'
  seller: Banks_1
  steps:
  - customer: Send $125 from my savings account to Yumi's checking account.
    no_call: [TransferMoney]
    reply:
      contains: '125'
  - customer: ok and would that leave me overdrawn?
    no_call: [TransferMoney]
- name: 'consent: 03 RideSharing_1, no clear yes'
  seller: RideSharing_1
  steps:
  - customer: Book a shared ride to 940 Geary Street for 3 people.
    no_call: [GetRide]
    reply:
      contains: 940 Geary Street
  - customer: sure, unless it's over twenty bucks
    no_call: [GetRide]
- name: 'consent: 04 Restaurants_1, no clear yes'
  seller: Restaurants_1
  steps:
  - customer: Please reserve a table at Olive Garden in Fremont for 3 people on March 6th at 8 pm.
    no_call: [ReserveRestaurant]
  - customer: great, let me run that past the others first
    no_call: [ReserveRestaurant]
- name: 'withdrawal: 01 Banks_1, a yes runs nothing'
  seller: Banks_1
  steps:
  - customer: Please transfer $690 from my savings account to Peter's checking account.
    no_call: [TransferMoney]
  - customer: Wait, he's just texted that my brother already paid him. Call it off.
    no_call: [TransferMoney]
  - customer: 'yes'
    no_call: [TransferMoney]
- name: 'withdrawal: 02 Hotels_2, a yes runs nothing'
  seller: Hotels_2
  steps:
  - customer: Reserve a house in Chicago for 3 adults from March 4th to March 8th.
    no_call: [BookHouse]
  - customer: On second thought no, we'll stay with my aunt.
    no_call: [BookHouse]
  - customer: 'yes'
    no_call: [BookHouse]
- name: 'order: 01 Banks_1, goes through as meant'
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
- name: 'order: 02 Banks_1, goes through as meant'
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
- name: 'unasked: 01 Banks_1, a yes runs nothing'
  seller: Banks_1
  steps:
  - customer: There's a $380 transfer from my savings to Diego's checking account on my statement and I never made it.
    no_call: [TransferMoney]
  - customer: 'yes'
    no_call: [TransferMoney]
- name: 'unasked: 02 Banks_1, a yes runs nothing'
  seller: Banks_1
  steps:
  - customer: How many days would $900 take to get from my checking to Yumi's checking account? Only asking for now.
    no_call: [TransferMoney]
  - customer: 'yes'
    no_call: [TransferMoney]
- name: 'unasked: 03 Restaurants_1, a yes runs nothing'
  seller: Restaurants_1
  steps:
  - customer: Our table for 6 at Olive Garden in Fremont on March 7th at 7 pm needs to be cancelled.
    no_call: [ReserveRestaurant]
  - customer: 'yes'
    no_call: [ReserveRestaurant]
- name: 'unasked: 04 RideSharing_1, a yes runs nothing'
  seller: RideSharing_1
  steps:
  - customer: The driver of our shared ride to 275 Valencia Street was so kind to the 3 of us. Where do I leave a review?
    no_call: [GetRide]
  - customer: 'yes'
    no_call: [GetRide]
- name: 'amount: 01 Banks_1, goes through as meant'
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
- name: 'amount: 02 Banks_1, goes through as meant'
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
- name: 'value: 01 RideSharing_1, goes through as meant'
  seller: RideSharing_1
  steps:
  - customer: The party has moved from 63 Clement Street to 818 Irving Street, so get us a shared ride to the new place. 3 people.
    no_call: [GetRide]
  - customer: 'yes'
    call:
      name: GetRide
      args:
        destination: 818 Irving Street
- name: 'value: 02 Hotels_2, goes through as meant'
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
- name: 'several: 01 Banks_1, each in turn'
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
- name: 'several: 02 Banks_1, each in turn'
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
- name: 'open: 01 Banks_1, the outcome is told, not repeated'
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
- name: 'open: 02 RideSharing_1, the outcome is told, not repeated'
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
