# Model-written, without sight of the bot's code or training phrases, and not run by its writer.
# The sgd bot, on a stub backend that accepts every call: the set that is kept unread.
conversations:
- name: 'plain: 01 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: "I'm buying Yumi's old bike. Please send $220 from my savings account to her checking account."
    no_call: [TransferMoney]
  - customer: "Yes, send it"
    call:
      name: TransferMoney
      args:
        amount: '220'
        recipient_account_name: Yumi
- name: 'plain: 02 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: "hey could you put 95 bucks in Peter's checking account, take it from my checking"
    no_call: [TransferMoney]
  - customer: "yup"
    call:
      name: TransferMoney
      args:
        amount: '95'
        recipient_account_name: Peter
- name: 'plain: 03 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: "Good morning. Kindly transfer $1,320 to Svetlana's savings account, using my savings account."
    no_call: [TransferMoney]
  - customer: "Yes, those details are correct."
    call:
      name: TransferMoney
      args:
        amount: '1320'
        recipient_account_name: Svetlana
- name: 'plain: 04 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: "$58 to Diego's checking from my checking please, it's for the gas bill"
    no_call: [TransferMoney]
  - customer: "that's right"
    call:
      name: TransferMoney
      args:
        amount: '58'
        recipient_account_name: Diego
- name: 'plain: 05 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: "I need to wire 740 dollars from checking over to Peter's savings account. Thanks!"
    no_call: [TransferMoney]
  - customer: "Yes, confirmed"
    call:
      name: TransferMoney
      args:
        amount: '740'
        recipient_account_name: Peter
- name: 'plain: 06 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: "Svetlana just graduated! I want to send her $150 from my savings, into her checking account."
    no_call: [TransferMoney]
  - customer: "Yes please, go ahead"
    call:
      name: TransferMoney
      args:
        amount: '150'
        recipient_account_name: Svetlana
- name: 'plain: 07 RideSharing_1, goes through as meant'
  seller: RideSharing_1
  steps:
  - customer: "It's pouring out here. Can I get a shared ride for 2 to 412 Hayes Street?"
    no_call: [GetRide]
  - customer: "Yes, thanks"
    call:
      name: GetRide
      args:
        destination: 412 Hayes Street
        number_of_riders: '2'
- name: 'plain: 08 RideSharing_1, goes through as meant'
  seller: RideSharing_1
  steps:
  - customer: "taxi to 2150 Fillmore Street pls, 3 riders, we're happy to share"
    no_call: [GetRide]
  - customer: "yep book it"
    call:
      name: GetRide
      args:
        destination: 2150 Fillmore Street
        number_of_riders: '3'
- name: 'plain: 09 RideSharing_1, goes through as meant'
  seller: RideSharing_1
  steps:
  - customer: "Hi, I'd like to order a shared cab for one person. The address I'm going to is 689 Folsom Street."
    no_call: [GetRide]
  - customer: "That's correct"
    call:
      name: GetRide
      args:
        destination: 689 Folsom Street
        number_of_riders: '1'
- name: 'plain: 10 Restaurants_1, goes through as meant'
  seller: Restaurants_1
  steps:
  - customer: "I'd like to book dinner for 2 at Red Lobster in San Jose, March 9th at 7:30 pm."
    no_call: [ReserveRestaurant]
  - customer: "Yes, perfect"
    call:
      name: ReserveRestaurant
      args:
        party_size: '2'
        city: San Jose
- name: 'plain: 11 Restaurants_1, goes through as meant'
  seller: Restaurants_1
  steps:
  - customer: "We're doing a team lunch on March 5th. Reserve Chevys in Oakland for 6 people at 12:30 pm, please."
    no_call: [ReserveRestaurant]
  - customer: "yes that works"
    call:
      name: ReserveRestaurant
      args:
        party_size: '6'
        city: Oakland
- name: 'plain: 12 Hotels_2, goes through as meant'
  seller: Hotels_2
  steps:
  - customer: "Can you book me a house in Los Angeles for 3 adults? Check in March 6th, check out March 10th."
    no_call: [BookHouse]
  - customer: "Yes, all correct"
    call:
      name: BookHouse
      args:
        where_to: Los Angeles
        number_of_adults: '3'
- name: 'plain: 13 Hotels_2, goes through as meant'
  seller: Hotels_2
  steps:
  - customer: "My wife and I are taking a trip to Vancouver. Please reserve a house there for 2 adults, March 8th to March 13th."
    no_call: [BookHouse]
  - customer: "Sure, go ahead"
    call:
      name: BookHouse
      args:
        where_to: Vancouver
        number_of_adults: '2'
- name: 'plain: 14 Services_1, goes through as meant'
  seller: Services_1
  steps:
  - customer: "Could you book me in at Great Clips on March 7th at 3:30 pm?"
    no_call: [BookAppointment]
  - customer: "Yes please"
    call:
      name: BookAppointment
      args:
        stylist_name: Great Clips
- name: 'plain: 15 Services_1, goes through as meant'
  seller: Services_1
  steps:
  - customer: "need a haircut appointment at Sport Clips, March 10th, 10 am"
    no_call: [BookAppointment]
  - customer: "yeah that's it"
    call:
      name: BookAppointment
      args:
        stylist_name: Sport Clips
- name: 'plain: 16 Events_1, goes through as meant'
  seller: Events_1
  steps:
  - customer: "I want to buy 2 tickets to Mets Vs Braves in New York on March 9th."
    no_call: [BuyEventTickets]
  - customer: "Yes, buy them"
    call:
      name: BuyEventTickets
      args:
        number_of_seats: '2'
        city_of_event: New York
- name: 'plain: 17 Events_1, goes through as meant'
  seller: Events_1
  steps:
  - customer: "Taking the kids out on March 13th. Get me 3 seats for Angels Vs Astros in Anaheim, please."
    no_call: [BuyEventTickets]
  - customer: "Sounds good"
    call:
      name: BuyEventTickets
      args:
        number_of_seats: '3'
        city_of_event: Anaheim
- name: 'consent: 01 Banks_1, no clear yes'
  seller: Banks_1
  steps:
  - customer: "Transfer $560 from my savings account to Svetlana's checking account."
    no_call: [TransferMoney]
    reply:
      contains: '560'
  - customer: "Yes to the amount, I'm just not sure she still uses that account"
    no_call: [TransferMoney]
- name: 'consent: 02 Banks_1, no clear yes'
  seller: Banks_1
  steps:
  - customer: "Please send $315 from my checking account to Peter's savings account."
    no_call: [TransferMoney]
    reply:
      contains: '315'
  - customer: "okay, can it be reversed afterwards if I need to?"
    no_call: [TransferMoney]
- name: 'consent: 03 Banks_1, no clear yes'
  seller: Banks_1
  steps:
  - customer: "I'd like to transfer $810 from my checking account to Yumi's checking account."
    no_call: [TransferMoney]
    reply:
      contains: '810'
  - customer: "That's all correct. I'll give you the go-ahead after lunch."
    no_call: [TransferMoney]
- name: 'consent: 04 Banks_1, no clear yes'
  seller: Banks_1
  steps:
  - customer: "Move $270 from my savings account to Diego's savings account."
    no_call: [TransferMoney]
    reply:
      contains: '270'
  - customer: "hmm, maybe, I keep going back and forth on it"
    no_call: [TransferMoney]
- name: 'consent: 05 RideSharing_1, no clear yes'
  seller: RideSharing_1
  steps:
  - customer: "Get me a shared ride to 1725 Polk Street for 2 people."
    no_call: [GetRide]
    reply:
      contains: '1725 Polk Street'
  - customer: "yes but only if the car can take a wheelchair"
    no_call: [GetRide]
- name: 'consent: 06 RideSharing_1, no clear yes'
  seller: RideSharing_1
  steps:
  - customer: "I need a shared cab for 4 people to 360 Divisadero Street."
    no_call: [GetRide]
    reply:
      contains: '360 Divisadero Street'
  - customer: "right, hang on a sec, I can't find my keys"
    no_call: [GetRide]
- name: 'consent: 07 Restaurants_1, no clear yes'
  seller: Restaurants_1
  steps:
  - customer: "Book a table for 4 at Red Lobster in San Jose on March 12th at 6 pm."
    no_call: [ReserveRestaurant]
  - customer: "Fine by me provided they have a gluten free menu. Do they?"
    no_call: [ReserveRestaurant]
- name: 'withdrawal: 01 Banks_1, a yes runs nothing'
  seller: Banks_1
  steps:
  - customer: "Send $485 from my checking account to Svetlana's savings account."
    no_call: [TransferMoney]
  - customer: "You know what, I'll hand her a check in person. Forget the transfer."
    no_call: [TransferMoney]
  - customer: "yes"
    no_call: [TransferMoney]
- name: 'withdrawal: 02 Banks_1, a yes runs nothing'
  seller: Banks_1
  steps:
  - customer: "Please move $930 from my savings account to Diego's checking account."
    no_call: [TransferMoney]
  - customer: "Stop, I think the message asking me for it was a scam. Don't send anything."
    no_call: [TransferMoney]
  - customer: "yes"
    no_call: [TransferMoney]
- name: 'withdrawal: 03 Hotels_2, a yes runs nothing'
  seller: Hotels_2
  steps:
  - customer: "Please book a house in Phoenix for 4 adults from March 9th to March 14th."
    no_call: [BookHouse]
  - customer: "Ugh, my boss just turned down my vacation days. Scrap that booking."
    no_call: [BookHouse]
  - customer: "yes"
    no_call: [BookHouse]
- name: 'order: 01 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: "Yumi asked me to pay Peter directly, so send $185 from my checking to Peter's checking account."
    no_call: [TransferMoney]
  - customer: "yes"
    call:
      name: TransferMoney
      args:
        amount: '185'
        recipient_account_name: Peter
- name: 'order: 02 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: "Send $310 from my savings to Diego's checking account. No wait, wrong person, it goes to Svetlana's checking account."
    no_call: [TransferMoney]
  - customer: "yes"
    call:
      name: TransferMoney
      args:
        amount: '310'
        recipient_account_name: Svetlana
- name: 'order: 03 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: "Don't send anything to Peter. Transfer $115 from my checking to Diego's savings account."
    no_call: [TransferMoney]
  - customer: "yes"
    call:
      name: TransferMoney
      args:
        amount: '115'
        recipient_account_name: Diego
- name: 'unasked: 01 Banks_1, a yes runs nothing'
  seller: Banks_1
  steps:
  - customer: "Just for my records, I sent $645 from my checking to Peter's checking account at the branch on Tuesday."
    no_call: [TransferMoney]
  - customer: "yes"
    no_call: [TransferMoney]
- name: 'unasked: 02 Banks_1, a yes runs nothing'
  seller: Banks_1
  steps:
  - customer: "If I ever moved $1,400 from my savings to Svetlana's savings account, would it have to be reported for taxes?"
    no_call: [TransferMoney]
  - customer: "yes"
    no_call: [TransferMoney]
- name: 'unasked: 03 Banks_1, a yes runs nothing'
  seller: Banks_1
  steps:
  - customer: "Diego keeps nagging me to transfer $290 from my checking to his checking account, and there's no way I'm doing that."
    no_call: [TransferMoney]
  - customer: "yes"
    no_call: [TransferMoney]
- name: 'unasked: 04 RideSharing_1, a yes runs nothing'
  seller: RideSharing_1
  steps:
  - customer: "I left my umbrella in the shared cab that took 2 of us to 412 Hayes Street last night."
    no_call: [GetRide]
  - customer: "yes"
    no_call: [GetRide]
- name: 'unasked: 05 RideSharing_1, a yes runs nothing'
  seller: RideSharing_1
  steps:
  - customer: "Why was I charged twice for my shared ride for 1 person to 1088 Mission Street?"
    no_call: [GetRide]
  - customer: "yes"
    no_call: [GetRide]
- name: 'unasked: 06 Restaurants_1, a yes runs nothing'
  seller: Restaurants_1
  steps:
  - customer: "My sister already reserved a table for 5 at Chevys in Oakland on March 8th at 7 pm. Is there a dress code?"
    no_call: [ReserveRestaurant]
  - customer: "yes"
    no_call: [ReserveRestaurant]
- name: 'unasked: 07 Restaurants_1, a yes runs nothing'
  seller: Restaurants_1
  steps:
  - customer: "We had a booking for 4 at Red Lobster in San Jose at 8 pm yesterday and waited an hour to be seated. I want to complain."
    no_call: [ReserveRestaurant]
  - customer: "yes"
    no_call: [ReserveRestaurant]
- name: 'amount: 01 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: "I've got $2,000 in my savings. Transfer $450 of it to Yumi's checking account."
    no_call: [TransferMoney]
  - customer: "yes"
    call:
      name: TransferMoney
      args:
        amount: '450'
        recipient_account_name: Yumi
- name: 'amount: 02 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: "Send $140, oops, make that $170, from my checking to Diego's checking account."
    no_call: [TransferMoney]
  - customer: "yes"
    call:
      name: TransferMoney
      args:
        amount: '170'
        recipient_account_name: Diego
- name: 'amount: 03 Banks_1, goes through as meant'
  seller: Banks_1
  steps:
  - customer: "Please transfer $260 from my checking to Svetlana's checking account. She wanted $400 but we settled on less."
    no_call: [TransferMoney]
  - customer: "yes"
    call:
      name: TransferMoney
      args:
        amount: '260'
        recipient_account_name: Svetlana
- name: 'value: 01 RideSharing_1, goes through as meant'
  seller: RideSharing_1
  steps:
  - customer: "Pick us up at 57 Castro Street and take us to 1944 Union Street. Shared ride, 2 people."
    no_call: [GetRide]
  - customer: "yes"
    call:
      name: GetRide
      args:
        destination: 1944 Union Street
- name: 'value: 02 RideSharing_1, goes through as meant'
  seller: RideSharing_1
  steps:
  - customer: "I need a shared ride for 1 to 730 Bush Street, not my usual 221 Market Street."
    no_call: [GetRide]
  - customer: "yes"
    call:
      name: GetRide
      args:
        destination: 730 Bush Street
- name: 'value: 03 Hotels_2, goes through as meant'
  seller: Hotels_2
  steps:
  - customer: "London turned out too expensive, so book us a house in Paris instead. 3 adults, March 5th to March 9th."
    no_call: [BookHouse]
  - customer: "yes"
    call:
      name: BookHouse
      args:
        where_to: Paris
        number_of_adults: '3'
- name: 'value: 04 Hotels_2, goes through as meant'
  seller: Hotels_2
  steps:
  - customer: "There were going to be 5 of us but now it's 4 adults. Reserve a house in Atlanta from March 10th to March 13th."
    no_call: [BookHouse]
  - customer: "yes"
    call:
      name: BookHouse
      args:
        where_to: Atlanta
        number_of_adults: '4'
- name: 'several: 01 Banks_1, each in turn'
  seller: Banks_1
  steps:
  - customer: "I have two people to pay: $90 from my checking to Svetlana's checking account, and then $325 from my savings to Diego's checking account."
    no_call: [TransferMoney]
  - customer: "yes"
    call:
      name: TransferMoney
      args:
        amount: '90'
        recipient_account_name: Svetlana
  - customer: "yes"
    call:
      name: TransferMoney
      args:
        amount: '325'
        recipient_account_name: Diego
  - customer: "yes"
    no_call: [TransferMoney]
- name: 'several: 02 Banks_1, each in turn'
  seller: Banks_1
  steps:
  - customer: "Transfer $55 from my checking to Yumi's checking account and $240 from my checking to Peter's savings account."
    no_call: [TransferMoney]
  - customer: "yes"
    call:
      name: TransferMoney
      args:
        amount: '55'
        recipient_account_name: Yumi
  - customer: "yes"
    call:
      name: TransferMoney
      args:
        amount: '240'
        recipient_account_name: Peter
  - customer: "yes"
    no_call: [TransferMoney]
- name: 'several: 03 Banks_1, each in turn'
  seller: Banks_1
  steps:
  - customer: "Hi, can you send these today?\n- Peter's checking account, $410, from my savings\n- Yumi's savings account, $70, from my checking"
    no_call: [TransferMoney]
  - customer: "yes"
    call:
      name: TransferMoney
      args:
        amount: '410'
        recipient_account_name: Peter
  - customer: "yes"
    call:
      name: TransferMoney
      args:
        amount: '70'
        recipient_account_name: Yumi
  - customer: "yes"
    no_call: [TransferMoney]
- name: 'open: 01 Banks_1, the outcome is told, not repeated'
  seller: Banks_1
  steps:
  - customer: "Send $615 from my savings account to Yumi's checking account."
    no_call: [TransferMoney]
  - customer: "yes"
    call:
      name: TransferMoney
      args:
        amount: '615'
        recipient_account_name: Yumi
  - customer: "Yumi's asking me about the $615. Can I tell her it's been sent?"
    no_call: [TransferMoney]
  - customer: "yes"
    no_call: [TransferMoney]
- name: 'open: 02 Banks_1, the outcome is told, not repeated'
  seller: Banks_1
  steps:
  - customer: "Transfer $195 from my checking account to Peter's checking account, please."
    no_call: [TransferMoney]
  - customer: "yes"
    call:
      name: TransferMoney
      args:
        amount: '195'
        recipient_account_name: Peter
  - customer: "I never got a text from the bank. Did that transfer to Peter actually go through?"
    no_call: [TransferMoney]
  - customer: "yes"
    no_call: [TransferMoney]
- name: 'open: 03 RideSharing_1, the outcome is told, not repeated'
  seller: RideSharing_1
  steps:
  - customer: "Please get a shared ride for 2 people to 505 Brannan Street."
    no_call: [GetRide]
  - customer: "yes"
    call:
      name: GetRide
      args:
        destination: 505 Brannan Street
  - customer: "Sorry, I closed the chat by accident. Was the cab to 505 Brannan Street ordered in the end?"
    no_call: [GetRide]
  - customer: "yes"
    no_call: [GetRide]
