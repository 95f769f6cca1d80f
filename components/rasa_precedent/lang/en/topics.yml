# What customers ask most shops, each in many ways. Model-written. It holds no answer, and none of it is ever sent.

coupon: >-
  is there a discount code | any promo codes at the moment | do you have a voucher I could use
  | can I get some money off | is there a special offer on | any deals or promotions running
  | code to enter at checkout to save a bit | is anything on sale | do new customers get a welcome discount
  | can you do it any cheaper | first order offer | any way to bring the price down | coupon please
  | are there savings to be had this week | a reduction on the price
shipping_cost: >-
  how much does delivery cost | what is the postage | shipping fee | do I pay extra to have it sent
  | what do you charge to post it | p&p charges | is there a carriage charge | price of standard delivery
  | how much gets added for sending it out | what does it cost to get it to my house
  | are postal costs included in the price | freight rates
free_shipping: >-
  is delivery free | how much do I have to spend for free shipping | minimum spend to get free postage
  | when do you waive the delivery charge | what basket size ships at no cost | can I avoid paying for shipping
  | free delivery threshold | do bigger orders ship for nothing
delivery_time: >-
  how long does delivery take | when would it arrive | how many days until it gets here | how soon can I have it
  | what is the usual wait for a parcel | estimated delivery time | would it turn up by the weekend
  | how quickly will it reach me | transit time | how long is it in the post | how fast is your shipping
  | eta if I buy today
dispatch: >-
  when do you dispatch orders | how soon do you send it out | how long before it leaves your warehouse
  | what is your processing time | cut-off time for same day dispatch | will it go out today
  | how long do you take to pack and ship | handling time after payment
  | by what time must I order for it to be posted today
express: >-
  do you offer express delivery | is next day shipping available | can I pay for a faster service
  | I need it urgently, can you rush it | overnight delivery option | priority shipping price
  | can it get here tomorrow | quickest way to have it sent
courier: >-
  which courier do you use | who delivers your parcels | what carrier will it come with | which company brings it
  | is it sent by post or by a delivery firm | who handles your shipping | what delivery service do you send with
  | name of your logistics partner | whose van will be dropping it off
tracking: >-
  how do I track my parcel | will I get a tracking number | where can I follow the shipment
  | is there a page to see where my package is | how do I check delivery progress
  | can I see the status of an order online | link for following the delivery | how will I know where it has got to
abroad: >-
  do you ship internationally | can you send it abroad | do you deliver overseas | which countries do you post to
  | I live outside the country, can I order | worldwide shipping | can it be sent to Europe
  | cost of delivery to Canada or Australia
remote: >-
  do you deliver to remote areas | is there a surcharge for islands | can you ship to a PO box
  | do you cover rural addresses | is my area within your delivery zone | how far out do you deliver
customs: >-
  will I have to pay customs | are import duties included | is tax included in the price | do you charge VAT
  | any fees at the border | is sales tax added at checkout
returns: >-
  what is your returns policy | how long do I have to send something back | can I return it if I don't like it
  | return window | what if I change my mind | how many days to decide whether to keep it
  | is there a deadline for returning things | can I give it back if it isn't right | cooling-off period
  | do you accept unwanted items back | time limit on returns
return_cost: >-
  who pays for return postage | are returns free | what does it cost to send it back | is there a restocking fee
  | do you provide a prepaid label | will I be charged for returning it | is return shipping covered
return_how: >-
  where do I send returns | what is the return address | how do I start a return | where do I get a return form
  | what are the steps to send it back | is there a returns portal
refund_time: >-
  how long do refunds take | when will I get my money back | how soon is a refund paid
  | how many days until the money is on my card again | refund processing time | how quickly do you reimburse
  | wait for the cash to come back after a return
exchange: >-
  can I exchange it | can I swap it for another size | do you do exchanges | could I trade it for a different colour
  | what if it doesn't fit, can I get another instead | how do swaps work
warranty: >-
  is there a warranty | how long is the guarantee | am I covered if it breaks | what if it develops a fault later
  | how long are defects covered | does it come with any protection if it stops working
  | will you fix it for free if it fails | length of cover | what happens if it dies after a few months
  | do you stand behind your products
damaged: >-
  what if it arrives damaged | it came broken, what do I do | how do I report a faulty delivery
  | what happens if it is smashed in transit | do you replace things that get crushed in the post
  | parcel arrives with something missing or wrong
lost: >-
  what if my parcel gets lost | what happens if it never turns up | is the shipment insured
  | package was stolen from the porch | what if nobody is home for the delivery
cancel_window: >-
  how long do I have to cancel an order | is it possible to cancel after ordering | cancellation policy
  | is there a fee for cancelling | can orders be changed once placed | how late can I amend or call off a purchase
phone: >-
  what is your phone number | can I call you | is there a number to ring | I would rather speak on the telephone
  | do you have a hotline | what do I dial to reach you | customer service line | contact number please
  | can I talk to you by voice
email: >-
  what is your email address | where can I write to you | how do I contact you in writing | is there a contact form
  | where should I send a message or photos | do you have whatsapp | how can I get in touch
hours: >-
  what are your opening hours | when are you open | what time do you close | are you there at weekends
  | when is support available | until how late can I reach somebody | business hours
  | what time does your team start in the morning | are you working on Sunday
location: >-
  where is your shop | do you have a physical store | can I come and see it in person | what is your address
  | is there a showroom I can visit | where are you based | any branches near me
origin: >-
  where do you ship from | where is your warehouse | where is it made | which country does it come from
  | where do you source it | is it produced locally
pickup: >-
  can I collect my order | is click and collect available | can I pick it up myself | local pickup instead of delivery
  | could I come by and fetch it | how long do you hold it for collection
payment: >-
  which payment methods do you accept | can I pay with PayPal | do you take credit cards | how can I pay
  | is Apple Pay ok | can I do a bank transfer | what cards work at checkout | ways to settle the bill
instalments: >-
  can I pay in instalments | do you offer finance | buy now pay later | can I spread the cost over a few months
  | is there a monthly payment plan | can I split the payment | do you have Klarna or Afterpay | interest free credit
cash_on_delivery: >-
  do you do cash on delivery | can I pay when it arrives | can I pay the driver at the door | is there a fee for COD
invoice: >-
  can I get an invoice | I need a VAT receipt | where do I download a bill for my company
  | can you send proof of purchase | paperwork for my expenses | do you issue tax invoices
gift_wrap: >-
  do you offer gift wrapping | can you wrap it as a present | is there a gift box | can I add a card with a message
  | it's for a birthday, can you make it look nice | price of fancy packaging with a ribbon
  | can you leave the price out for a gift
gift_card: >-
  do you sell gift cards | can I buy a gift certificate for a friend | how long is a gift card valid
  | do gift vouchers expire | can I give someone store credit to choose for themselves | e-gift amounts
freebie: >-
  do you give free samples | can I try before I buy | is there a free gift with the order
  | do you have a tester or trial size | can you send a swatch | is there a free trial
loyalty: >-
  do you have a loyalty scheme | how do reward points work | is there a membership club
  | do regular customers get perks | what do I earn for each purchase | benefits of joining
  | anything for people who keep coming back
referral: >-
  do I get anything for referring a friend | is there a referral bonus | reward for recommending you
  | invite a friend scheme | do you have an affiliate programme
student: >-
  is there a student discount | do you give money off to military or nurses | any concession for seniors
  | I'm at university, do I pay less | teacher or key worker rate
bulk: >-
  do you give bulk discounts | wholesale prices | I want to order a large quantity | is it cheaper if I buy many
  | trade account for businesses | we need a hundred for our company | reseller terms | volume pricing
minimum: >-
  is there a minimum order | what is the least I can buy | can I order just one | smallest amount you will sell
  | is there a limit per customer
price_match: >-
  do you price match | I saw it cheaper somewhere else | will you refund the difference if the price drops
  | can you beat a competitor's price | it went on sale just after I bought it
stock: >-
  is it in stock | when will it be back in stock | it says sold out, are you getting more | restock date
  | can you notify me when it is available again | can I pre-order | do you have any left
size: >-
  where is the size chart | what size should I get | do you have a sizing guide | does it run small or large
  | how do I know it will fit | measurements for each size | I'm between a medium and a large
  | how should I measure myself | is it true to size
dimensions: >-
  what are the dimensions | how big is it | how much does it weigh | length width and height | how much does it hold
  | how heavy is it
material: >-
  what is it made of | which fabric is it | what are the ingredients | is it real leather | is it pure cotton
  | what goes into it
allergy: >-
  is it safe for allergies | does it contain nuts or gluten | is it vegan | is it suitable for sensitive skin
  | is it safe for children or in pregnancy | is it tested on animals
care: >-
  how do I wash it | care instructions | can it go in the machine | how should I clean it | is it dishwasher safe
  | how do I look after it
shelf_life: >-
  how long does it keep | what is the shelf life | when does it expire | how should I store it | best before date
  | how long does it stay fresh once opened | will it go off
authentic: >-
  is it genuine | are your products authentic | how do I verify it is not a fake | are you an authorised dealer
  | does it come with a certificate
personalise: >-
  can you engrave it | can I have a name put on it | do you do personalisation | can it be customised
  | monogram or initials | can you print our logo | made to measure or bespoke orders | add my own text to it
installation: >-
  do you install it | is assembly included | will someone put it together for me | cost of fitting
  | do I have to build it myself | can you set it up at my home
manual: >-
  where is the manual | how do I use it | are there instructions | is there a tutorial video
  | where can I download the user guide
repair: >-
  do you do repairs | how much is it to get it fixed | can I buy spare parts | do you offer servicing
  | can you mend an old one
trade_in: >-
  do you take away the old one | is there a trade-in scheme | can I recycle it with you | do you buy back used items
  | is your packaging recyclable
subscription: >-
  do you have a subscription | can I get it delivered regularly | how do I pause or skip a month
  | can I set up a repeat order | does it renew automatically
account: >-
  I forgot my password | how do I reset my login | I can't sign in | do I need an account to order
  | how do I delete my account | I'm locked out of my profile
newsletter: >-
  how do I unsubscribe | stop sending me marketing emails | how do I join your mailing list | do you have a newsletter
  | what do you do with my data
