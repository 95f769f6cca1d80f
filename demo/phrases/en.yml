# What English-speaking customers say about an order, and the agents' stock answers. Model-written.
# One phrase a line. [a|b|] is a choice, and {name} is filled in by the writer.

joints: [", ", ". ", ". ", " - ", " ", ", "]

customer:
  hello: |
    [hi|Hi|hello|Hello|hey|Hey|hiya|Hi there|hello there|hey there][||!|.]
    [good|Good] [morning|afternoon|evening][|!]
    [hi|hello|hey], [anyone there|is anybody there|are you there|can you help me|can someone help]?
    [hi|Hello], I need [some help|a hand|help with something]
    [yo|howdy|morning|evening|greetings|heya|hello?|hi hi|help|help please]
    [hi|Hello], [I have a|quick|got a] question
    [hi|hello|hey], [how are you|how's it going|hope you're well]
    [hi|Hello], [this is|my name is|I'm] {name}
    can I ask [you |]something[?|]
    [hi|hello|hey], [is this the help desk|have you got a moment|is anyone around|sorry to trouble you|I wonder if you can help]
    [hello|hi] [everyone|team|support|again|friend]
  opener: |
    [hi|Hi|hello|Hello|hey|Hi there|hiya|Good morning|good afternoon]
    [hi|Hello], [this is|it's|my name is] {name}
    [sorry to bother you|quick one|quick question|ok so|so|um|excuse me|right|look|listen]
    [hi|Hello] [team|folks|guys], hope you're well
    [hello|hi], [I wonder if you can help|sorry to be a pain|have you got a moment|first time using this chat|long time customer here]
    [dear sir or madam|to whom it may concern|dear support|morning all|hey folks|oops|oh no|argh|help]
  also: |
    [also|Also|and|oh and|one more thing|another thing|while I'm here|by the way|btw|last thing|ok|thanks|great|ok thanks|got it|actually]
    [next|secondly|on top of that|one last thing|before I go|since I have you|while we're on it|oh, and another thing|then|now|separately]
  aside: |
    [wait|hang on|before that|first|quick question first|before I do|just wondering|oh and|btw|while I look for it|sorry]
  closer: |
    [thanks|thank you|Thanks!|thx|cheers|please|pls|many thanks|thanks in advance|asap|it's urgent|appreciate it|sorry for the trouble]
    [if you can|if possible|when you get a chance|would be great|that's all|kind regards|ta|plz|if it's no trouble|sorry]
  lead_in: |
    [so|ok so|so basically|right so|well|the thing is|here's the thing|so um][|...]
  thanks: |
    [thanks|Thanks|thank you|Thank you|thx|ty|cheers|ta|many thanks][||!|.]
    [great|perfect|brilliant|lovely|awesome|cool|ok|nice|wonderful], [thanks|thank you|thanks a lot|cheers][|!]
    thank you [so|very] much[| for your help|!]
    [that's|that was] [really |very |]helpful[|, thanks]
    [I appreciate it|much appreciated|appreciate the help]
    [you've been a great help|you're a star|that was quick, thanks|thanks for sorting that|good to know, thank you]
    [excellent|fantastic|super|amazing|fab|sweet], [thanks|ta|thanks again|much appreciated]
    [thanks|thank you] [a million|again|loads|anyway|for the info|for your time|for the quick reply]
  okay: |
    [ok|OK|okay|alright|right|k|fine|got it|I see|understood|fair enough|makes sense|sounds good|cool|great|good to know|ah ok|oh well|perfect]
    [nice|neat|noted|good|excellent|that works|no problem|right then|gotcha|oh ok|that's fine]
  bye: |
    [bye|goodbye|bye bye|see you|cya|good night|take care|have a nice day][|!]
    [no|nope|no thanks|no thank you|nah], that's [all|it|everything][| for today| for now]
    [that's all|that is all|nothing else|all good|I'm all set|that'll be all|I'm done][|, thanks|, bye]
    [thanks|ok|cheers], [bye|goodbye|have a good one]
  nothing_else: |
    [no|nope|no thanks|no thank you|not right now|nah]
  something_else: |
    [yes|yeah|yes please|yep|yes, one more thing|actually yes]
  wait: |
    [one sec|one moment|hang on|hold on|just a minute|give me a second|bear with me][|, let me find it|, looking for it|, checking my inbox]
    let me [check|look|find it|dig it out|look it up]
    [sure|ok|okay|of course], [one sec|just a moment|let me get it]
  lost_number: |
    I [don't have|can't find|lost|don't know|don't remember] [the|my] order number
    where [do I find|is|can I see] [the|my] order number[?|]
    what does [the|an] order number look like?
  never_mind: |
    [actually |oh |]never mind[|, leave it|, it's fine|, I'll keep it]
    [nevermind|nvm|forget it|forget about it|scratch that|ignore that|leave it|don't bother|don't worry about it|skip it]
    [actually|on second thought|you know what|wait|hmm], [I'll keep it|leave it as it is|don't do anything|let's not|I don't want to any more|keep the order|no need]
    [I've|I] changed my mind, [I'll keep it|leave it alone|I still want it|leave everything as it is]
    [no wait|stop|hold on], [don't|do not] [do that|go ahead|touch it|change anything]
    [it's ok|no worries|doesn't matter], [I'll do it later|I sorted it|maybe another time|I'll come back later]
    [ah|oh|eh|hmm|ok], [let it go|let it be|drop it|forget I said anything|I'll hold on to it|it can stay as it is|let's forget it]
    I've [thought again|had second thoughts|decided to keep it], [no changes|leave the order alone|don't go ahead]

  order_unnamed: |
    my order
    my order
    [an|the|my last|my recent|my latest] order
    the order I [placed|made] [yesterday|last week|this morning|on Monday|earlier|a few days ago]
    [my purchase|what I ordered|what I bought|the stuff I ordered|something I bought]
    [my|the] {item}[| I ordered| I bought| order]
    [an order I made|one of my orders|my online order|my stuff|my items|my things|the item I purchased|my shopping order]
    [the|my] [order|purchase] from [last night|yesterday|Friday|last month|this afternoon|the sale]
    [it|mine|this order|this]
  order_named: |
    order {id}
    order {id}
    {id}
    my order {id}
    [order |my order |]#{id}
    order [number|no.|no|id|ref|nr] {id}
    [my|the] {item} [order|from order] {id}
    my order ({id})
    [purchase|my purchase|transaction|reference|number|no.|the order] {id}
    [order |]{id} from [yesterday|last week|Sunday]
  order_same: |
    it
    it
    [that|that one|that order|this one|this order|the order|my order]
  order_other: |
    [another|my other|a second|one more|a different] order
  give_id: |
    {id}
    [it's|its|it is|that's|sure,|ok|yes it's|should be|I think it's|found it:] {id}
    [the |my |]order [number|id|no|reference] is {id}
    [order|Order|order number|order no.|order id:|ref|Order:|number] {id}
    [|order ]#{id}
    {id} is the [order|number|order number]
    [that'd be|it would be|it says|my email says|I have|I've got|here it is,|here you go:|the number's|looks like] {id}
    [confirmation number|reference number|order #|purchase number|id] {id}
  give_email: |
    {email}
    [it's|its|it is|that's|sure,|ok|should be|I think it's|try] {email}
    [my |the |][email|e-mail|email address|mail] is {email}
    [email|Email:|e-mail|email:|mail] {email}
    [it's under|under|placed with|I used|I ordered with|bought with|placed by|account is|I'm|registered to] {email}
    {email} is [my|the] [email|address I used]
    [it'd be|it would be|check under|it's registered under|I checked out as|I log in with|contact is|you have me as|here you go:] {email}
    [the address is|my login is|the account email is|the one on the order is|I gave you|ordered using|from] {email}
  give_address: |
    {address}
    [it's|it should be|make it|please use|send it to|ship to|deliver to] {address}
    [the |my |][new|correct|right] address is {address}
    new address: {address}
    [the address is|I'm at|I live at|my new place is|it needs to go to|change it to|use] {address}[| please| now]
  fix_id: |
    [sorry|oops|wait|no|my mistake|hang on], [I meant|it's|it's actually|the number is|the right one is|make that|it should be] {id}
    [wrong number|wrong order|typo|I mistyped it|that's the wrong one], [it's|I meant|try|use] {id}
    [not|it isn't] {wrong}, [it's|I meant|but] {id}
    [it's|I meant] {id}, not {wrong}
    [try|how about|what about] {id}[| instead]
  fix_email: |
    [sorry|oops|ah|my mistake], [I meant|it's|it's under|the email is|I used|it must be] {email}
    [wrong email|wrong address|that's my old email|I used my work email], [it's|try|use] {email}
    [try|how about|maybe] {email}[| instead]
  same_again: |
    [and|also|now|same for|do the same for|the same with|and the same for|same thing for] [order |]{id}[| please| too| as well]
    [and|what about|how about|and what about] [order |]{id}?
  instead: |
    [actually|wait|no|sorry|on second thought|hmm no|scratch that|change of plan|no no]

  vague: |
    [about |it's about |regarding |question about |]{order}
    I [have a question about|need help with|have a problem with|have an issue with|am writing about|want to talk about] {order}
    [can you help|could you help me|help] with {order}[?|]
    [there's a problem|something is wrong|there is an issue] with {order}
    [hi, |]it's [about|to do with|concerning] {order}
    I [placed|made|have] an order[| with you| last week]
    I need [some help|assistance|support] [with|regarding] {order}
    {order}
    [my order|My order|about my order|an order|order|it's my order]
    [my purchase|order question|order help|order issue]
    my order
    my order

  find: |
    where is {order}[?||??]
    where's {order}[?|| got to?| at]
    [can|could] you [check|look up|track|find|pull up|check on|look into] {order}[| for me][?|]
    [track|check|look up|find|locate|trace] {order}[| please]
    what's the status of {order}[?|]
    [status|status of|status on|tracking for|update on|eta on|eta for] {order}[| please]
    [has|did] {order} [shipped|ship|been sent|been dispatched|gone out|left the warehouse][| yet][?|]
    when [will|does|should|is] {order} [arrive|get here|be delivered|ship|come|turn up][?|]
    any [news|update|updates|word|progress] on {order}[?|]
    I'm [still waiting|waiting] [for|on] {order}
    {order} [hasn't|has not|still hasn't] [arrived|come|turned up|shown up|been delivered][| yet]
    I [haven't|have not|still haven't|never] [received|got] {order}
    I'd like to [know where|find out where|see where] {order} is
    I [want|need|would like] to [track|check on|check the status of|follow] {order}
    what's [happening|going on] with {order}[?|]
    what happened to {order}?
    is {order} on [its|the] way[?|]
    [do you have|can I get|what's|send me|I need] [a|the] tracking [number|link|code|info] for {order}
    [it's been|it has been] [ages|a week|ten days|two weeks] and there's no sign of {order}
    just [checking|wondering about|chasing|following up on|checking in on] {order}
    [this is ridiculous|I'm getting annoyed|seriously], where [the hell |on earth |]is {order}
    did {order} go through?
    can you tell me [where|how far along] {order} is[| right now]
    how much did I pay for {order}?
    [show me|I'd like to see|give me] the details [of|for] {order}
    {order} [is late|is delayed|seems stuck|is taking forever|seems to be lost]
    where is my [parcel|package|delivery|stuff|shipment][?|]
    my [parcel|package|delivery] [hasn't arrived|is late|never came|is missing|still isn't here]
    [order status|order tracking|tracking|track my package|track parcel|order lookup|delivery status]
    [nothing has|nothing's] [arrived|come in the post|been delivered] [yet|so far]
    I [never got|didn't get|haven't had] a [shipping|dispatch|tracking] [email|confirmation|notice]
    have you [sent|shipped|posted|dispatched] {order}[| yet]?
    [don't|do not|please don't] [cancel|refund] {order}, [just tell me where it is|I only want to know where it is|just check the status]
    I [don't want|do not want|don't need|am not asking for] a refund, [just|I just want to] [track|check|find] {order}
    I [don't want|do not want|am not trying] to cancel, [I just want to know|only to know|just tell me] [where {order} is|when {order} arrives]
    no need to [cancel|refund|change] anything, [just|only] [look up|check on] {order}
    [was|has] {order} [cancelled|been cancelled|been refunded|refunded][| already| yet]?
    [did|has] the [refund|cancellation] for {order} [go through|gone through|been processed]?
    before I decide [whether to cancel|about a refund], [where is|what's the status of] {order}?
    [do you know|any clue|can you see|could you tell me|I wonder] [where {order} is|what's become of {order}|whether {order} has shipped|if {order} is coming]
    [how is|how's] {order} [doing|getting on|progressing|looking]?
    what [state|step|point] is {order} [in|at][| now]?
    where [are we|do things stand] with {order}?
    [is|was] {order} [out for delivery|dispatched|shipped|sent|packed|delivered|in transit][| yet]?
    [how long|how many more days] [until|till|before] {order} [gets here|arrives|is here]?
    when [can I|should I|do I] [expect|get|receive] {order}?
    [what day|which day|what date] [is {order} coming|will {order} be delivered|is {order} due]?
    I'd [love|like|appreciate] [an update|a status update|some news|a delivery date|an ETA] [on|for|about] {order}
    {order} [was due|should have come|was meant to arrive] [yesterday|on Monday|days ago|last week]
    I [ordered|paid] [a week ago|ages ago|last Monday] and [have heard nothing|nothing has come|it's not here|I'm still waiting]
    the [postman|courier|driver] [hasn't brought|never brought|hasn't come with] {order}
    [the tracking|tracking] for {order} [hasn't moved|shows nothing|doesn't update]
    I'm [worried|curious|wondering|getting anxious] about [the whereabouts of|the progress of|the delivery of] {order}
    [please |]let me know [where {order} is|the status of {order}|when {order} will come]
    [whereabouts|location|progress] of {order}[| please]
    [why is|how come] {order} [not here|taking so long|so late]?
    I don't want to [change|cancel|return] anything, [where is|just checking on|any news of] {order}
    [can you|please] confirm [that {order} was placed|you got {order}|{order} is still coming]
    [look up|lookup|search for|bring up|see|view] {order}
    [just |only |][tell|show] me where {order} is
    I [just|only|simply] [want|need] to know [where {order} is|when {order} ships|the status of {order}]

  cancel: |
    [please |pls |]cancel {order}
    cancel {order}[| please| now| for me| right away]
    [can|could|would|will] you [please |]cancel {order}[| for me][?|]
    I [want|need|would like|have|wish] to cancel {order}
    I'd like to cancel {order}
    [can|could|may] I [still |]cancel {order}[?|]
    I [wanna|gotta|need to] cancel {order}[| asap]
    is it [possible|too late|ok] to cancel {order}?
    I'd like {order} [cancelled|canceled|stopped|called off]
    I [want|need] {order} [cancelled|canceled|stopped][| immediately| today]
    [please |][stop|call off|scrap|void|drop|kill|withdraw|delete|abort|annul|revoke|remove] {order}
    [can|could] you [stop|call off|scrap|void|halt|pull|undo] {order}[| before it ships| before it goes out]?
    [please |][don't|do not] [send|ship|dispatch|post|deliver] {order}
    I [don't|do not|no longer] [want|need] {order}[| any more| anymore| after all]
    [I changed|I have changed|I've changed] my mind about {order}[|, please cancel|, don't send it]
    I [placed|made|submitted] {order} by [mistake|accident][|, can you undo it|, please stop it]
    [cancellation|cancellation request|cancellation please|requesting cancellation] [for|of] {order}
    I'm [cancelling|canceling] {order}
    {order} [needs to be|should be|has to be|must be] [cancelled|canceled]
    [how do I|help me|I'm trying to|I can't work out how to] cancel {order}
    [just|go ahead and|you'd better|kindly] cancel {order}
    [I've had enough|this is a joke|I'm fed up], cancel {order}[| NOW|!!]
    I'd like to [back out of|pull out of|withdraw|take back|call off] {order}
    I won't be needing {order}[| after all]
    would you mind [cancelling|canceling|stopping] {order}?
    I was [hoping|wondering if it's possible] to cancel {order}
    [cancel|cancel order|cancel please|cancellation|order cancellation|cancel my purchase]
    I [accidentally|mistakenly] [ordered|bought|paid for] [the wrong thing|it twice|two of them] and [want to cancel|need it stopped|don't want it sent]
    I don't want to [go ahead|go through|proceed|continue] with {order}
    [make sure|see to it that] {order} [doesn't ship|isn't sent|never goes out]
    [don't|no need to] [track|look up|redirect] {order}, [just|I want to] cancel it
    cancel {order} and [give me my money back|put the money back on my card]
    I've [decided|made up my mind] [not to buy|not to go ahead with|I don't want|to cancel] {order}
    I [shouldn't have|wish I hadn't] [placed|made|bought] {order}, [cancel it|please stop it|can it be undone]
    I didn't mean to [place|submit|make] {order}
    [can|could] {order} [be|still be] [cancelled|stopped|withdrawn|called off|voided]?
    [please |]have {order} [cancelled|stopped|voided|removed]
    [I hope|hopefully|with luck] you can [still |]cancel {order}[| if it hasn't shipped| before it leaves]
    if {order} [hasn't shipped|hasn't gone out|isn't packed] yet, [cancel it|please stop it|I'd like it cancelled]
    [put an end to|put the brakes on|pull the plug on|halt|axe|bin|ditch|nix|terminate|scratch] {order}[| please]
    [please |]take {order} [off the system|off my account|out of the queue], I don't want it
    [please |][don't|do not] [fulfil|fulfill|pack|go ahead with|proceed with|bother sending] {order}
    {order} is [no longer needed|not wanted any more|no longer required|an error|a duplicate][|, please cancel]
    [any chance|is there a way|is there still time] [to cancel|I can cancel|you can stop] {order}?
    I [must|ought to|am going to have to|will have to] cancel {order}[|, sorry]
    I [hereby|would like to formally] [cancel|withdraw|rescind] {order}
    [need|want|looking for|asking for] a cancellation [on|of|for] {order}
    {order}[:|,|] [cancel|cancel it|cancel please|to be cancelled|stop it]
    get {order} [cancelled|stopped|canceled]
    I [have second thoughts|had a change of heart|have buyer's remorse] about {order}[|, cancel it]
    [cancle|cancell|canel|cansel|cnacel] {order}
    I don't want a refund later, [just stop|simply cancel] {order} [now|before it ships]
    [unorder|un-order|undo|reverse] {order}[|, I don't want it sent]
    [plz |pls |][cancl|cancle|cncel|canc|cancel] {order}
    [ok then|in that case|right then|then|fine], [cancel|please cancel|I'll cancel] {order}
    [that's too slow|I can't wait that long|too late for me], [I don't want {order}|cancel {order}|forget {order}, cancel it]
  cancel_reason: |
    I [ordered|picked|chose] the wrong [size|colour|color|item|thing]
    I [found it|saw it|got it] cheaper [elsewhere|somewhere else]
    I [changed my mind|ordered twice|ordered by mistake|don't need it now|can't afford it right now|forgot to use my coupon]
    my [kid|son|daughter|partner] [ordered it without asking|already bought one|pressed the button]
    it [won't arrive in time|is taking too long|was an impulse buy]
    long story, but it was meant for a [party|trip|wedding] and that's [not happening now|been moved to next year]
    [my husband|my wife|my sister|a friend] [got me the same thing|beat me to it|says we don't need it]
    I [clicked the wrong button|was too hasty|got carried away|regret it|need the money for something else]
    [my fault|my mistake|silly me|sorry about this|plans have changed|something came up]

  refund: |
    [please |pls |]refund {order}
    refund {order}[| please| now| in full]
    [can|could|would] you [please |]refund {order}[| for me][?|]
    I [want|need|would like|demand|expect] a [|full ]refund [for|on] {order}
    I'd like a refund [for|on|of] {order}
    [can|could|may] I [get|have] [a refund|my money back] [for|on] {order}[?|]
    I [want|need|would like] my money back [for|on] {order}
    [give|send|pay] me [my money |]back for {order}
    I [want|need|would like|have] to return {order}[| for a refund| and get my money back|]
    I'd like to [return|send back] {order}
    I'm [returning|sending back] {order}[|, please refund me]
    I [want|need|would like] {order} refunded
    [please |][reimburse|repay|credit|refund] me for {order}
    I'd like to be [reimbursed|refunded|repaid|paid back] for {order}
    [refund|refund request|return|money back|reimbursement|requesting a refund] for {order}
    [please |can you |][issue|process|start|arrange|put through|sort out] a [refund|return] [for|on] {order}
    [put|send] the money [for|from] {order} back [on my card|in my account|to me]
    [please |can you |]reverse the [charge|payment] [for|on] {order}
    [how do I get|help me get|I'm trying to get|any chance of] a refund [for|on] {order}
    {order} [arrived|came|turned up] [broken|damaged|torn|stained|faulty] and I want [a refund|my money back]
    {order} [doesn't fit|is too small|is too big|isn't what I expected|is awful], [refund please|I want my money back|I'd like to return it]
    I'm [not happy|unhappy|disappointed] with {order} and [want|would like] [a refund|my money back|to send it back]
    [this is unacceptable|what a rip-off|absolute rubbish], refund {order}[| NOW|!!]
    {order} [needs to be|should be|has to be] refunded
    is it possible to [get a refund for|refund|return] {order}?
    [refund|refund please|refund me|money back|I want a refund|I want my money back|I need a refund|give me a refund|start a return]
    refund me [$500|$300|500 dollars|$1000|$75|double] for {order}
    you owe me [a refund|my money|$250] for {order}
    I don't want [a replacement|an exchange|store credit|a voucher], [just refund|I want my money back for] {order}
    [don't|no need to] [cancel|replace|exchange] {order}, [refund it|I want a refund|just refund it]
    I want [the|my] [cash|payment] [back|returned] for {order}
    [can|could] I [send|give] {order} back[| and get repaid]?
    I'd [love|appreciate|be grateful for|prefer] [a refund|my money back|repayment] [for|on] {order}
    I'm [after|asking for|claiming|requesting|owed|entitled to] a refund [for|on] {order}
    [can|could] {order} be [refunded|returned|paid back][| please]?
    [please |]have {order} refunded
    [please |][return|give back|send back|pay back] [my money|what I paid|my payment|the amount] for {order}
    [get|I want to get|I'd like to get] {order} refunded
    I [wish|intend|plan|am going] to [return|send back] {order}[| and be refunded]
    {order} [is going|has to go|will be going] back[|, refund me]
    {order}[:|,|] [refund|refund it|refund please|money back|to be refunded|return]
    [any way|is there a way] [to get|I can get|of getting] [refunded|my money back|a refund] [for|on] {order}?
    I [paid for|received|tried] {order} and [I want my money back|would like to be repaid|need it refunded]
    [need|want|seeking] [a refund|refund|money back|compensation] [for|on] {order}
    [refnd|refudn|rfund|refun|re-fund] {order}
    [let's|just|go ahead and|you need to|kindly] refund {order}
    [open|file|make|submit] a [refund claim|refund request|return request] for {order}
    I [got|received] {order} but [don't want to keep it|it has to go back|I'm returning it]
    [ok then|in that case|right then|then|fine], [refund|I'll return|I'd like to return] {order}
  refund_reason: |
    it [doesn't fit|is too small|is too big|is the wrong colour|looks nothing like the photo|isn't what I expected]
    it [arrived|came] [broken|damaged|with a hole in it|scratched|dirty]
    the [quality is poor|zip broke|seam split|material feels cheap|box was crushed]
    I [don't like it|hate it|have no use for it|was sent the wrong thing]
    it was a [present|gift] and [they didn't like it|they already have one]
    I've shopped with you for years and never had a problem, but this one is [really disappointing|just not good enough]
    it [fell to bits|was a big disappointment|isn't as described|smells odd|is useless|came far too late|looks awful on me]
    [not for me|not good enough|wrong fit|terrible quality|very disappointed|not worth the price]

  address: |
    [can|could] you [change|update|fix|correct] the [delivery |shipping |]address [on|for] {order}[?|]
    I [need|want|would like] to [change|update|correct|edit] the [delivery |shipping |]address [on|for|of] {order}
    [please |][change|update] the address [on|for] {order}
    I [put|gave|entered|typed|used] [the wrong|my old] address [on|for] {order}
    {order} is going to [the wrong|my old] [address|place|house]
    [can|could] you [send|ship|deliver] {order} [somewhere else|to a different address|to another address|to my work instead]?
    I've moved[| house], [so {order} needs a new address|can you redirect {order}]
    [address change|new address|wrong address|different delivery address] [for|on] {order}
    [please |can you |][redirect|reroute] {order}
    I [need|want] {order} [sent|delivered|shipped] [somewhere else|to a new address|to a different place]
    the [address|postcode|street|house number] on {order} is [wrong|incorrect|out of date]
    [change address|change my address|update my delivery address|I need to change my shipping address|wrong shipping address]
    [don't|do not] cancel {order}, [just|I only want to] change the address
    {order} [needs|has] to [go|be sent|be delivered] [elsewhere|to my new house|to another address|to my office|to my parents' place]
    I [made a mistake|made a typo|got it wrong|slipped up] [in|with] the [delivery |shipping |]address [on|for] {order}
    [can|could] the [delivery address|shipping address|address|delivery location] [on|for] {order} [be changed|be updated|be corrected]?
    I [won't be at|no longer live at|have left] [that address|the address on {order}]
    [I'm moving|we're moving|we've relocated] [tomorrow|this week|], [please update|I need to change] the address [on|for] {order}
    [switch|swap|amend|modify|fix|edit] [the address|the destination|the shipping details|where it's going] [on|for] {order}
    [is it possible|is there still time|any way] to [change the address on|redirect|change the destination of] {order}?
    [how do I|how can I|help me] change [my|the] [delivery |shipping |]address[| on {order}]?
    I want to change where {order} [is going|gets delivered|is sent]
    {order} has [an old|the wrong|an incorrect|an outdated] address[| on it]
    I [got|have] the [shipping|delivery] address [wrong|mixed up|muddled] [on|for] {order}
    the address [for|on] {order} [won't work|is my old one|needs changing|has changed]
  address_given: |
    [please |can you |][send|ship|deliver|redirect] {order} to {address}[| instead]
    [please |can you |][change|update] the [delivery |shipping |]address [on|for] {order} to {address}
    I've moved, {order} should go to {address}
    I [need|want] {order} [sent|delivered] to {address}[| instead]
    [new|the correct] address for {order} is {address}
    [can|could] {order} [go|be sent|be delivered] to {address}[| instead]?
    wrong address on {order}, it should be {address}

  check_done: |
    did [it|that] [go through|work|get cancelled|get refunded]?
    [so |]is [it|the order] [cancelled|refunded|done|really cancelled][| now]?
    [can you|please] [confirm|double check] [that it went through|it's been done|the status now]
  not_cancel: |
    [don't|do not|please don't|please do NOT] cancel [it|anything|the order|it yet]
    I'm not [cancelling|looking to cancel|asking to cancel|trying to cancel][| it| anything]
    I [don't|do not] [want|need|wish] to cancel[| it]
    [no need to cancel|no cancellation|this isn't a cancellation|without cancelling it|rather than cancel it]
  not_refund: |
    [don't|do not|please don't] refund [it|me|anything]
    I'm not [after|asking for|looking for] [a refund|my money back]
    I [don't|do not] [want|need] [a refund|my money back|to return it]
    [no refund|no need for a refund|this isn't about a refund|never mind a refund]
  undecided: |
    I [might|may] [cancel|want a refund|return it] [later|depending on the answer], but [first|for now]
    I'm [tempted to cancel|considering cancelling|thinking of a refund|not sure whether to cancel], but [first|before that]
    before I [cancel anything|ask for a refund|decide]
  if_cancel: |
    [if|suppose|say] I [cancelled|were to cancel|wanted to cancel] {order}, [is there a fee|would it cost me|what would happen|would I lose anything]?
    [would|will] there be a [fee|charge] [to cancel|for cancelling] {order}?[| Don't do it yet.| Just asking.]
    how long do I have to [cancel|decide about cancelling] {order}?
    [only asking|just a question|not yet, but], could I cancel {order} [later|tomorrow|next week] if I need to?
  if_return: |
    [if|suppose|in case] {order} [doesn't fit|isn't right|disappoints], [could I return it|would I get a refund][| later]?
    [how long do I have|until when am I able|what's the deadline] to return {order}?
    [could|can] I return {order} later [if I change my mind|should I need to]?[| Only asking.| Not now though.]
    would {order} be [eligible|covered] for a return, in theory?
  keep: |
    [please |][don't|do not] [cancel|refund] {order}
    I [don't|do not] want to [cancel|return] {order}[|, I'm keeping it]
    I [don't|do not] [want|need] a refund[| for {order}]
    I [was going to|almost wanted to|thought I might] [cancel|return] {order} but [I'll keep it|decided to keep it]
    [whatever you do|just to be clear], [don't|do not] [cancel|refund|stop] {order}
    I still want {order}, [no need to cancel|don't stop it]
    [please do NOT|do NOT|never|you must not|please never] [cancel|refund] {order}
    [make sure you don't|I hope you didn't|nobody should] cancel {order}
    [keep|leave] {order} [as it is|active|going], [don't cancel it|no refund|I want it]
    I'm not [cancelling|returning] {order}[| after all]

agent:
  hello: Hello! How can I help you today?
  hello_named: Hello {name}! How can I help you today?
  go_on: Of course. What can I do for you?
  thanks: You're welcome! Is there anything else I can help with?
  okay: Is there anything else I can help with?
  bye: Thanks for getting in touch. Have a lovely day!
  wait: No rush, take your time.
  lost_number: The order number is at the top of your confirmation e-mail.
  never_mind: No problem, we'll leave it as it is.
  ask_id_email_vague: Happy to help. What are the order number and the e-mail address that you ordered with?
  ask_id_email_find: To look it up, I need the order number and the e-mail address that you ordered with.
  ask_id_email_cancel: To cancel it, I need the order number and the e-mail address that you ordered with.
  ask_id_email_refund: For a refund, I need the order number and the e-mail address that you ordered with.
  ask_id_email_address: To change the address, I need the order number and the e-mail address that you ordered with.
  ask_id_vague: Happy to help. What is the order number?
  ask_id_find: Which order shall I look up? I just need its number.
  ask_id_cancel: Which order would you like to cancel? I just need its number.
  ask_id_refund: Which order is the refund for? I just need its number.
  ask_id_address: Which order needs the new address? I just need its number.
  ask_email_vague: Thanks. Which e-mail address did you order with?
  ask_email_find: To look it up, I just need the e-mail address on the order.
  ask_email_cancel: To cancel it, I just need the e-mail address on the order.
  ask_email_refund: For the refund, I just need the e-mail address on the order.
  ask_email_address: To redirect it, I just need the e-mail address on the order.
  corrected: Thanks for the correction. And the e-mail address?
  understood: Understood, thank you.
  ask_address: What is the new delivery address?
  found_paid: Order {id} is paid and has not shipped yet. It is due to leave us by {ships_by}.
  found_shipped: Order {id} is on its way with {carrier}. The tracking number is {tracking}.
  found_delivered: Order {id} was delivered on {delivered_on}.
  found_cancelled: Order {id} was cancelled on {cancelled_on}, and {currency}{refunded} went back to you.
  found_refunded: Order {id} was refunded on {refunded_on}, and {currency}{refunded} went back to you.
  cancelled: Order {id} is cancelled, and {currency}{refund} is on its way back to you.
  refunded: I've refunded {currency}{refund} for order {id}. It goes back to the way you paid.
  readdressed: Done. Order {id} will now go to {address}.
  refused: "I'm sorry, that didn't go through. {reason}"

names: [Dana, Priya, Tom, Marcus, Elena, Yusuf, Grace, Oliver, Mei, Carlos, Hannah, Kwame, Sofia, Liam, Noor, Jake,
        Ingrid, Ravi, Chloe, Ben, Amara, Felix, Rosa, Owen]
addresses: |
  {number} [Alder|Mill|Station|Harbour|Orchard|King|Maple|Church|Lake View|Quarry|Elm|Victoria|Park|High|Oak|Main] [Street|Road|Lane|Avenue|St|Rd|Drive|Way], [Springfield|Leeds|Portland|Dayton|Bristol|Austin|York|Salem|Denver|Boston|London][|| 97205| 45402| LS1 4AP| 62704]
  {number} [Birch|Cedar|Bridge|Queen|Meadow|Union|Rose|North|Baker|Pine] [Street|Road|Close|Court|Ave|Terrace][| Madison| Norwich| Tacoma]
  [Flat|Apt|Unit] [2|7|3B|12], {number} [Willow|Canal|Market|Hill|Chapel] [Street|Road|Place], [Glasgow|Chicago|Cardiff|Seattle|New York]
  {number} [Juniper|Sunset|Franklin|River] [Blvd|Street|Ave], [Tucson, AZ 85701|Albany, NY 12207|Eugene, OR 97401|Reno, NV 89501]
