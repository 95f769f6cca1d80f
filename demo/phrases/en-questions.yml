# General questions in English, by topic. None leads to a call. Model-written.

returns: |
  what[ is|'s] your [return|returns|refund] policy[?|]
  how [long|many days] do I have to [return something|send things back|make a return|change my mind][?|]
  do you [accept|take|allow|do|offer] [returns|refunds][?|]
  [return policy|returns|returns policy?|refund policy|return window]
  if [it doesn't fit|I don't like it|it's not right], can I [return it|send it back|get a refund|get my money back]?
  what[ is|'s] the [return window|returns period|deadline for returns|time limit on refunds]?
  can I return [things|items|something] after [a month|two weeks|three weeks|Christmas]?
  [I'm not asking for a refund|I don't want a refund yet|I haven't ordered yet], [just|I'm just] wondering how returns work
  how do [returns|refunds] work[| with you| here]?
  [tell me about|explain|I'd like to know] your [rules|terms|conditions] [for|on] [returns|refunds]
  can [sale|opened|worn|discounted] items be [returned|refunded]?
  is there a money back guarantee?
  before I buy, would I be able to [send it back|get a refund] if I don't like it?
  what [happens|are my options] if I [don't like|want to return] what I [buy|get]?
  [am I allowed|is it ok|would I be able] to [return|send back] [things|an item|clothes] [I don't want|that don't suit me]?
  [how late|up to when|for how long] can [items|things|purchases] be [returned|sent back]?
  [just curious|in general|for future reference], [what are the rules on returns|do you give refunds|how do refunds work]?
  [what about|and|how about] [returns|refunds in general]?
return_postage: |
  [are returns|is return shipping|is return postage|is it] free[| to send things back]?
  who pays [for |the |][return postage|return shipping|to send it back]?
  do I have to pay [to return something|for the return label|postage on a return]?
  how much [does it cost|is it] to [send something back|return an item]?
  [where|how] do I get a [return|returns|prepaid] label?
  do you [refund|cover|reimburse] [the |]return [postage|shipping][| costs]?
  [where|what address] do I [send|post|mail] returns[| to]?
  is there a [restocking|return] fee?
refund_time: |
  how long [do refunds|does a refund] [take|usually take][| to arrive| to show up][?|]
  when [will|would|do] I [see|get] the money[| back| in my account| on my card]?
  how [soon|quickly|fast] [do you pay refunds|does the money come back|are refunds processed]?
  how many days [until|before|till] [a|the] refund [reaches my bank|shows on my card|lands]?
  [refund time|refund processing time|refund timeline]?
  [does|will] [a|the] refund go back to [my card|the same card|my paypal]?
  do you refund to the original payment method or as [credit|a voucher]?
  if I [returned something|cancelled], how long would the [refund|money] take?
  [are refunds|is a refund] [fast|slow|instant|immediate]?
  how long [is it|does it take] [before|until|for] [the money is back|a refund comes through|the refund to clear]?
  how [quick|fast|slow] are [your |]refunds?
cancel_policy: |
  what[ is|'s] your [cancellation|cancelation] policy[?|]
  [is there|do you charge] a [fee|charge|penalty] [for cancelling|to cancel|for cancellations]?
  how [long|much time] do [I|customers|people] have to cancel[| an order| after ordering]?
  if I order [now|today], [can|could] I cancel [later|tomorrow|afterwards]?
  can orders be cancelled [after they ship|once they're shipped|after payment|in general]?
  [I don't want to cancel|I'm not cancelling anything|not cancelling yet], [just asking|just curious|I only want to know] how [cancelling|it] works
  [hypothetically|in theory|just in case], what [happens|would happen] if I [cancel|cancelled]?
  do you allow cancellations?
  until when can an order be [cancelled|changed]?
  [does it|would it] cost [anything|money] to cancel?
  how do cancellations work?
  [in general|as a rule|just so I know|for future reference], [can people cancel|is cancelling allowed|is there a deadline for cancelling]?
  [will I be|do people get|would you be] [charged|penalised] for [cancelling|a cancellation]?
  [cancellation policy|cancellation fee|cancellation rules][?|]
  [can|may] [an order|orders|a purchase] be cancelled [after it's placed|once placed|after checkout|once it's paid for]?
  [can I|is it possible to|am I able to] cancel [an order|orders] [after placing it|once I've ordered|after I pay|after it has shipped]?
coupon: |
  do you have [a|any] [discount|coupon|promo|voucher] [code|codes][?|| at the moment?]
  any [discounts|deals|offers|promotions|coupons|sales][| on| right now| going| this week]?
  [coupon|discount code|promo code|voucher|discount][?|| please]
  is there a [discount|code|deal] for [new customers|my first order|first time buyers|students]?
  can I get [a discount|money off|a better price|something off|a coupon]?
  what[ is|'s] the [current |][promo|discount|coupon] code?
  [how can I|any way to] [save some money|get it cheaper|pay less]?
  are you running [a sale|any specials|a promotion]?
  [got|give me] a code I can use at checkout?
  [are there|got|know of] any [codes|vouchers|coupons|bargains] [around|I could use|available]?
coupon_trouble: |
  [my|the|your] [coupon|code|discount code|promo code|voucher] [doesn't work|isn't working|won't apply|is invalid|was rejected]
  where do I [enter|put|type|apply] [the|a|my] [coupon|code|promo code]?
  can I [use|combine|stack] two [codes|coupons|discounts]?
  checkout says [the|my] code [has expired|is not valid]
  how do I [use|redeem] a [coupon|discount code]?
postage: |
  how much is [shipping|postage|delivery][?|]
  [what do you charge|what's the charge|what's the fee] for [shipping|postage|delivery]?
  [is|do you offer|do you do|do you have] [shipping free|free shipping|free delivery|free postage][?|]
  [shipping cost|postage|delivery fee|shipping rates|delivery charges|p&p][?|]
  how much do I [need|have] to spend [for|to get] free [shipping|delivery]?
  what does [shipping|delivery|postage] cost[?|]
  do I [have to |]pay [for|extra for] [delivery|shipping|postage]?
  is [postage|delivery|shipping] included[| in the price]?
  what will it cost to [have it sent|get it delivered|post it] to me?
  is there a minimum [order|spend] for free [postage|shipping]?
  [what's|what is] the [cost|price|rate] [of|for] [postage|shipping|sending an order]?
  [will I be charged|is there a fee|anything extra] for [shipping|delivery]?
  [how much|what] would [shipping|delivery] [be|set me back|add]?
dispatch: |
  how [soon|quickly|fast] do you [ship|dispatch|send|post][| orders| things out]?
  when do [you ship|orders ship|orders go out|you dispatch][?|]
  if I order [today|now|tonight], when [will it ship|does it go out|would you send it]?
  what[ is|'s] your [dispatch|processing|handling|turnaround] time?
  do you [ship|dispatch] [same day|on weekends|on Saturdays|the same day]?
  what[ is|'s] the cut-off [time |]for [same day dispatch|today's post|orders]?
  how long [before|until] [an order|a new order|stuff] leaves [the|your] warehouse?
  [dispatch time|processing time][?|]
  how long [does it take you|do you take|do you need] to [send|pack|dispatch|ship] [an order|things]?
  [are orders|do things get] [sent|posted|shipped] [quickly|straight away|the next day]?
delivery_time: |
  how long does [delivery|shipping|postage] [take|usually take][?|]
  how many days [for|is] [delivery|shipping|standard shipping]?
  do you [do|offer|have] [express|next day|overnight|faster|priority] [delivery|shipping]?
  if I [order|buy] [today|now], [will it arrive|can I get it|would it come] [by Friday|this week|before the weekend|by tomorrow]?
  [delivery time|delivery times|shipping time|shipping options][?|]
  [which|what] [courier|carrier|delivery company] do you use?
  who [delivers|does] your [parcels|deliveries]?
  how [fast|quick] is [your |]delivery?
  what[ is|'s] the [usual|typical|average] wait for a [delivery|parcel]?
international: |
  do you [ship|deliver|post|send] [internationally|abroad|overseas|worldwide|to other countries][?|]
  [do|can] you [ship|deliver|send] to [Canada|Germany|Australia|France|Japan|Ireland|Europe|Mexico|India|Spain|New Zealand][?|]
  I live in [Italy|Norway|Brazil|Singapore|the Netherlands], can I [order|buy from you]?
  [which|what] countries do you [ship|deliver] to?
  [international shipping|overseas delivery][?|]
  how much is [international shipping|postage abroad|delivery to Canada]?
  will I [have to |]pay [customs|import duties|duty]?
sizes: |
  do your [sizes|clothes|things|jackets|shirts] run [small|large|big|true to size][?|]
  what size should I [get|order|buy|pick|go for][?|]
  [is there|do you have|where is] a size [guide|chart][?|]
  I'm [between sizes|usually a medium|normally a large|a size 12|quite tall], [which should I pick|what do you recommend|what would fit]?
  [what|which] sizes do you [have|carry|stock|do]?
  [sizing|sizes|size chart|size help][?|]
  should I size [up|down][| for the {item}]?
  how does the {item} fit?
  do you [do|have|sell] [plus sizes|XXL|petite sizes|extra small]?
  is [the|your] [sizing|fit] [accurate|tight|loose|generous]?
  I'm not sure about my [size|measurements]
  [do|does] [your stuff|the {item}|things] [come up|fit|tend to be] [small|big|tight|roomy]?
  [what's|how is] [the|your] [sizing|fit] like?
payment: |
  [what|which] payment [methods|options|types] do you [accept|take|have]?
  [can I pay|is it possible to pay] [with|by|using] [PayPal|paypal|Apple Pay|credit card|Amex|debit card|bank transfer|Google Pay|cash]?
  do you [take|accept] [PayPal|Visa|Mastercard|American Express|cards|Klarna|crypto|cheques]?
  how [can|do] I pay[?|]
  [payment methods|payment options|ways to pay][?|]
  can I pay [in instalments|on delivery|later|monthly]?
  [is|are] [Amex|PayPal|Apple Pay|debit cards|credit cards] [accepted|fine|an option]?
payment_trouble: |
  my [card|payment] [was declined|got rejected|failed|won't go through|keeps failing]
  [checkout|the payment page] [isn't working|gives an error|keeps crashing]
  I [can't|cannot|am unable to] [pay|check out|complete my payment]
  I [was|got|think I was] charged twice
  [there are two charges|there's a double charge] on my [card|statement]
exchange: |
  [can|could] I [exchange|swap|trade] [it|an item|something|the {item}] for [another|a different|a bigger|a smaller] [size|one][?|]
  do you [do|offer|allow] exchanges[?|]
  how do [exchanges work|I exchange something|I swap sizes]?
  [exchange|exchanges|exchange policy|size swap][?|]
  I'd [like|prefer] [to swap for|to exchange it for] [a different colour|the next size up|another color]
  I don't want a refund, [just|I want|I'd rather have] [a different size|an exchange|another colour]
  I [got|bought|ordered] the wrong size, can I [swap|exchange|switch] it?
  [are exchanges|is it] free [to exchange|for a size change]?
damaged: |
  [my|the] [item|{item}|parcel|package|order] [arrived|came|turned up] [damaged|broken|torn|ripped|cracked|stained]
  what [do I do|should I do|happens] if [something|an item|it] [arrives damaged|is faulty|is broken]?
  there's a [hole|tear|stain|scratch|crack] in [my|the] {item}
  I [received|got|was sent] [the wrong item|a faulty item|the wrong colour|something I didn't order|a defective product]
  [damaged item|faulty product|broken on arrival|wrong item sent]
  [you|they] sent [me |]the wrong [thing|size|item]
  [something|an item|one piece] [is|was] missing from [the box|my parcel]
  the box was [crushed|soaked|open] and [the contents are ruined|it's damaged inside]
warranty: |
  [is there|do you offer|does it come with] a [warranty|guarantee][| on your products]?
  how long is the [warranty|guarantee]?
  what if it [breaks|wears out|falls apart] after a few months?
  do you [do repairs|repair things|fix items]?
contact: |
  what[ is|'s] your [phone number|telephone number|number|support line|email address][?|]
  how [can|do] I [contact|reach|call|phone|email] you[?|]
  [is there|do you have] a [phone number|number I can call|helpline|support email]?
  what are your [opening|business|support|office] hours?
  [when|what time] [are you open|do you open|do you close][?|]
  are you open [on weekends|on Sunday|today|on Saturdays]?
  [phone number|contact details|opening hours|contact info][?|]
  [can I|may I|is it possible to] [ring|phone|call] [you|the shop]?
gift_wrap: |
  do you [do|offer|have] gift [wrap|wrapping|boxes|packaging][?|]
  can [you|I have you] [gift wrap|wrap] [it|my order|something][| as a present]?
  can I [add|include] a [gift |][note|message|card][| for the recipient]?
  it's a [present|gift|birthday present], can you [wrap it|leave the price off|hide the receipt]?
  [gift wrap|gift wrapping][?|]
  how much is gift [wrap|wrapping]?
gift_card: |
  do you [sell|have|offer|do] gift [cards|vouchers|certificates][?|]
  [can|where can] I buy a gift [card|voucher]?
  [do|when do] [your |]gift cards expire?
stock: |
  is the {item} [in stock|available|still available][| in medium| in blue| in black]?
  when will [the {item}|it|my size] be back in stock?
  [will you|do you|are you going to] restock [the {item}|sold out items]?
  the {item} [is sold out|is out of stock|says unavailable]
  do you have [this|the {item}] in [other colours|green|a large|red]?
  can you [tell|notify] me when [it's|something is] available again?
range: |
  what do you sell[?|]
  what [kind|sort|type] of [things|products|stuff] do you [have|sell|make]?
  do you [sell|have|stock] [jackets|shirts|hats|socks|bags|kids' clothes|menswear]?
  [what's|what is] [your best seller|popular|good for a gift]?
  how much [is|does] the {item}[| cost]?
care: |
  how [do|should] I [wash|clean|care for|look after] [it|the {item}|your products]?
  is [it|the {item}] machine washable?
  can [it|the {item}] go in the [dryer|washing machine]?
  [will|does] it shrink[| in the wash]?
  what [is the {item}|are your things] made [of|from]?
  [what|which] [material|materials|fabric] do you use?
invoice: |
  can I [get|have] [an invoice|a receipt|a VAT invoice|a copy of my receipt][?|]
  I need [an invoice|a receipt|proof of purchase][| for my records| for work]
  where [do I find|can I download|is] [my|the] [invoice|receipt]?
  [do prices include|do you charge] [tax|VAT|sales tax]?
account: |
  I [forgot|lost|can't remember] my password
  I [can't|cannot] [log in|sign in|get into my account]
  how do I [reset|change] my password?
  do I need an account to [order|buy something]?
  how do I [unsubscribe from|stop getting|cancel] [your emails|the newsletter]?
  how [do|can] I [delete|close] my account?
store: |
  do you have a [physical |real |][store|shop|showroom][| I can visit]?
  where are you [based|located]?
  can I [pick up|collect] [in person|my order myself|from the store]?
  is there [click and collect|local pickup|somewhere I can try things on]?
edit_order: |
  can I add [something|an item|another item] to [my|an existing] order?
  can I change the [size|colour|quantity] [on|in] [my|an] order[| after paying]?
  I forgot to add something to my [order|basket]
  is it possible to [edit|modify|amend] the items in an order?
abilities: |
  what can you [do|help with|help me with][?|]
  what [kind of|sort of] [things|questions] can I ask[| you]?
  [who|what] are you?
  are you a [bot|robot]?
  how does this [chat|thing] work?
