# The whole of an answer to a confirmation must be made of what is here, and of the words of the call shown.
# It is read in lower case and without apostrophes. A language may leave out any key, and then asks again more often.
phrases:
  "yes": >
    yes, y, yeah, yeh, yea, ya, yah, yep, yup, yse, ys, yees, yws, yed, aye, sure, sure thing, for sure, ok, okay, okey,
    k, kk, alright, all right, fine, correct, confirm, confirmed, i confirm, agreed, i agree, approved, affirmative,
    absolutely, definitely, certainly, of course, by all means, you bet, exactly, exactly right, indeed, proceed, continue, go ahead,
    go right ahead, go on, go for it, do it, do that, do so, please do, lets do it, lets do that, lets go, make it so,
    make it happen, get it done, put it through, sounds good, sounds great, sounds perfect, sounds right, looks good,
    looks great, looks right, looks correct, thats right, that is right, thats the one, that is the one, thats the
    right one, thats correct, that is correct, its correct, it is correct, this is correct, all correct, everything is
    correct, thats all correct, that works, works for me, spot on, im sure, i am sure, im certain, i am certain, im positive, i do,
    the details are correct, those details are correct, 👍, 👌, ✅, ✔, ☑
  "no": >
    no, n, nope, nah, nop, negative, not now, not yet, not really, not today, rather not, id rather not, dont, do
    not, dont do it, dont do that, do not do it, do not do that, stop, wrong, incorrect, not right, not correct,
    decline, 👎, ❌, 🚫, ✖
  "withdraw": >
    never mind, nevermind, never mnd, nvm, forget it, forget that, forget about it, dont bother, do not bother,
    leave it, leave that, skip it, drop it, scrap that, scratch that, changed my mind, no need, not needed, doesnt
    matter, dont worry, keep it, keep the order, keep my order, leave it as it is, withdraw, take that back, take it
    back, call it off, abort, cancel the request, cancel my request, cancel that request, forget i asked, hang on to
    it, hold on to it, dont want it anymore, dont want to anymore
  "filler": >
    please, pls, plz, pleas, kindly, thanks, thank you, many thanks, thx, ty, ta, cheers, very much, so much, a lot,
    quick, quickly,
    no problem, no worries, great, perfect, good, lovely, brilliant, awesome, excellent, cool, very, quite, now, right
    now, right away, straight away, immediately, asap, then, and, its, it is, that is, that, thats, this, this is,
    one, the, a, my, me, for, with, i, ive, you can, you may, just, oh, ah, all, both, everything is, in full, full,
    whole, hi, hello, mate, 🙂, 😊, 🙏, 😀
  # Stands for what the call acts on. "Cancel it" is a yes, and "cancel" or "cancel that" may mean the question.
  "it": it
  # Harmless only beside the deed's own word: "I want a refund", but not "I want it".
  "wish": >
    i want, i do want, i want to, i do want to, i want you to, id like, id like to, i would like, i would like to,
    would like, i need, i need to, give me, issue, process, make, have it, get it, to
  # Made of the words of a yes, but a greeting, a question or a polite refusal.
  "other": >
    its fine, it is fine, its ok, its okay, its alright, its all right, im fine, im good, im ok, i am fine
  # These may surround a no. Beside a yes they mean doubt.
  "hedge": >
    actually, sorry, wait, hold on, hang on, well, hmm, um, on second thought, on second thoughts, after all,
    anyway, ill, will, have, think, want, want to, like to, id, about, as it is, as is, anymore, request, instead,
    though, you know what
# Patterns for a whole clause that takes nothing away from a yes. By itself none is a yes.
tails:
  - '(?:(?:its|thats|it is|that is) )?(?:not a|no) (?:problem|issue|worry|worries|rush|hurry|objections?|doubts?)(?: at all| here| about (?:it|that))?'
  - 'why not|(?:i )?(?:dont|do not) mind(?: at all| a bit)?|(?:im|i am) afraid so|sadly|unfortunately|nothing personal|nothing (?:wrong with|against) (?:you|your \w+)(?: though)?|no hard feelings|without (?:a )?doubt|100 ?%|no need to (?:ask|check)(?: me)?(?: again| twice)?|(?:dont|do not) ask(?: me)? again'
  - '(?:that|this|it|all|everything|it all|that all|the (?:details|amount|address|date|time))(?:s| is| are| looks?| sounds?| seems?|d be| would be|ll be| will be)(?: all)? (?:right|correct|good|great|perfect|lovely|helpful|in order)(?: to me| by me| with me| for me)?'
  - '(?:thats|that is|thatll be|that will be) (?:ok|okay|alright|fine)(?: (?:by|with|for) me)?|(?:ok|okay|fine|good) (?:by|with|for) me|(?:that|it) (?:suits|works for) (?:me|us)|thatll do|that will do'
  - '(?:thats|that is) (?:exactly |just )?what i (?:want|wanted|need|meant|said|asked for)|(?:as|like) i (?:said|asked)|i (?:already )?said (?:so|yes)|you (?:got|have|have got) it(?: right)?'
  - '(?:thanks?|thank you)(?: so much| very much| a lot)? (?:again|in advance|for (?:(?:all )?(?:your|the) (?:quick |kind |fast )?(?:help|time|patience|reply|response|assistance)|(?:checking|asking|helping|sorting (?:it|this|that)(?: out)?|being so \w+)))'
  - '(?:i )?(?:really )?appreciate (?:it|that|(?:your|the) help)|much appreciated|(?:youre|you are) (?:a star|the best|very kind)|have a (?:good|nice|great|lovely) (?:day|one|evening|weekend)|(?:kind|best) regards'
  - '(?:im |i am )?sorry (?:for|about) (?:that|this|(?:the|any|all the) (?:trouble|hassle|bother|fuss|inconvenience|confusion|mix[ -]?up))|sorry to (?:bother you|be a (?:pain|bother|nuisance))|my (?:fault|mistake|bad)'
  - 'as (?:soon|quick(?:ly)?|fast) as (?:possible|you can)|the sooner the better|(?:when|whenever) you(?: can|re ready| are ready)|(?:if you (?:would|could|dont mind|please))|(?:nothing|not anything) (?:else|more)|(?:thats|that is|thatll be) (?:all|everything)'
  - '(?:im|i am) (?:(?:quite|very|totally|completely|absolutely|100 ?%) )?(?:sure|certain|positive|happy with that)|(?:ive|i have) (?:made up my mind|decided|checked|double[ -]checked)|i (?:understand|know)|understood'
  - '(?:its|it is|thats|that is) for (?:the |my |our |a |his |her )?(?:rent|bills?|birthday|holiday|trip|tuition|groceries|dinner|anniversary)|(?:i|we) (?:just |have )?moved(?: house)?|(?:weve|ive) (?:just )?moved(?: house)?|(?:thats|that is) (?:the|my) (?:right|correct|new) (?:one|address|order|amount|number)|(?:cant|can not|cannot) wait|looking forward to it'
# Deeds that take something back, by their words in the call shown and in an answer. The keys are the same in every
# language. "Go ahead with the order" is no yes to one of these.
undoing:
  cancel: cancel\w*|cancle|canel|cacnel
  refund: refund\w*|refnd|refud|money back|reimburs\w+
  return: return\w*
  end: clos(?:e|ed|ing|ure)|delet\w+|remov\w+|terminat\w+|unsubscrib\w+|deactivat\w+|revok\w+|block\w*|freez\w+
# Patterns for a whole clause that says why something is to be taken back. Harmless only beside a yes to such a deed.
reasons:
  - '(?:(?:because|as|since) )?(?:(?:i|we) )?(?:really |just )?(?:no longer|dont|do not|wont) (?:want|need|like|use|require|be needing) (?:it|them|(?:the|this|that) (?:order|item|thing|one))(?: any ?more| any longer| now| after all| at all)?'
  - '(?:(?:because|as|since) )?(?:(?:its|it is|theyre|they are) )?(?:no longer (?:needed|wanted|required)|not (?:needed|wanted) any ?more)|(?:i have|ive) no (?:use|need) for (?:it|them)'
  - '(?:(?:because|as|since) )?(?:(?:i|we) )?(?:ordered|bought|placed|booked|picked|chose) (?:(?:it|them|that|this) )?(?:by (?:mistake|accident)|in error|twice|the wrong (?:one|size|colou?r|item|thing))|it was (?:a duplicate|an impulse buy|ordered by (?:mistake|accident))'
  - '(?:(?:because|as|since) )?(?:(?:i|we|ive|i have) )?(?:already )?(?:found|got|bought) (?:it|one|another(?: one)?|a better one|a cheaper one)(?: cheaper)? (?:cheaper|elsewhere|somewhere else|locally|already)'
  - '(?:(?:because|as|since) )?(?:it|they)(?:s|re| is| are| was| were| arrived| came)(?: (?:just|far|way|much|completely))? (?:broken|damaged|faulty|defective|torn|stained|useless|no good|too (?:small|big|large|tight|loose|short|long|late|expensive)|the wrong (?:size|colou?r)|not what i (?:expected|wanted|ordered))'
  - '(?:(?:because|as|since) )?(?:(?:it|they) )?(?:just )?(?:doesnt|does not|didnt|did not|dont|do not) (?:fit|suit|work)(?: me)?(?: at all)?|i cant (?:use|afford|wear) (?:it|them)|get rid of it'
  - '(?:(?:because|as|since) )?(?:it|they|the (?:size|colou?r|fit|quality|fabric|material))(?:(?: just| really| simply)? (?:isnt|wasnt|arent|werent|is not|was not)|(?:s|re)(?: just)? not)(?: (?:really|quite|very))? (?:right|good|great|suitable|comfortable|for me|my (?:size|style|colou?r|thing)|as (?:described|pictured|expected)|what i (?:expected|wanted|ordered|hoped for))(?: enough)?(?: for me)?'
  - '(?:(?:because|as|since) )?(?:the (?:size|colou?r|fit|quality|fabric|material) (?:is|was) (?:wrong|off|poor|bad|awful|terrible)|(?:im|i am|i was) (?:not happy|unhappy|disappointed)(?: with (?:it|them))?|(?:my |our )?plans (?:have )?changed|something came up|(?:i )?(?:already have|have already got) one|it was (?:a mistake to order it|the wrong (?:one|item))|i (?:never|didnt|did not) (?:meant?|intend(?:ed)?) to (?:order|buy) (?:it|that|two)|i need the money)'
# The same for a deed that takes nothing back, in other words than the call's own.
carrying_out: '(?:book|reserve|buy|get|order|schedule|send|pay|transfer) (?:it|them|that|those|one)|(?:we|they) (?:dont|do not) mind|we (?:cant|cannot) wait'
# What calls act on. In a yes they may stand only beside the deed's own word.
things: order orders item items parcel package delivery purchase
# "ok thanks" is how people leave a chat, whatever was last said to them. Without spaces.
sign_off:
  ok: ok|okay|okey|kk?|alright|allright|fine|great|cool|oh|ah|👍|👌
  thanks: (?:thanks|thankyou|manythanks|thx|ty|ta|cheers)(?:verymuch|somuch|alot|mate)?
# By itself, this turns down any call but a cancellation.
cancel: cancel
# Patterns for a message while a call waits for an agent.
withdrawal:
  # These take the request back, if the rest of the message is made of `phrases`, `keeping` and the call's words.
  clear:
    - '(?:(?:i want to|id like to|i would like to|can you|could you|you can) )?(?:withdraw|retract|take back|call off)(?: (?:it|that|this))?(?: (?:the|my|that|this)(?: \w+)? request)?'
    - '(?:(?:i want to|id like to|i would like to|can you|could you|you can) )?(?:cancel|drop|scrap|stop|forget(?: about)?|ignore|disregard|undo) (?:the|my|that|this) (?:(?:refund|cancell?ation|return)(?: request)?|request)'
    - '(?:i )?(?:no longer|dont|do not) (?:want|need) (?:the|a|my|that) (?:refund|cancell?ation|money back)|no (?:refund|cancell?ation) (?:is )?(?:needed|necessary|required)|(?:i )?(?:dont|do not) (?:want|need) the refund any ?more|no need (?:for (?:the|a)|to) (?:refund|cancel\w*)'
    - 'never ?mind|nvm|forget (?:it|i asked)|(?:i have )?changed my mind|call it off|scra(?:p|tch) that'
  # Why it is no longer wanted. Without one of the above, the customer is asked.
  keeping:
    - '(?:(?:i|ill|i will|im|i am|ive|i have|id|i would) )?(?:(?:decided to|going to|want to|like to|rather|just|think ill) )?(?:keep|keeping|hang on to|hold on to) (?:it|them|(?:the|my) (?!money|refund|request|cash|claim)\w+)'
    - 'it (?:fits|works)(?: fine| now)?|(?:i )?(?:like|love) it|it(?:s| has)? (?:turned up|arrived|grown on me)'
  # These only say that the customer is waiting.
  patience:
    - '(?:keep|carry on|continue|go on|happy to|glad to|ill|i will|i can|ill just|i shall|have to) wait(?:ing)?|wait (?:for|to hear|and see|until)|keep (?:an eye|checking|looking|me (?:posted|updated|informed|in the loop)|my fingers|in touch|at it)'
    - 'leave (?:it|that|this) (?:with|to|in) (?:you|them|your|their|the \w+)|let me know|(?:hang|sit|hold) tight|stand by|hang on (?:then|for|until)|take your time|no (?:rush|hurry)|fingers crossed|check back'
    - '(?:dont|do not|not) (?:want to )?(?:withdraw|cancel (?:the|my) (?:refund|request))\w*|(?:havent|have not|not) changed my mind|still (?:want|need|like)|keep (?:it|the request|my request) (?:open|going|pending|in)'
