# The whole of an answer to a confirmation must be made of these phrases.
phrases:
  "yes": >
    yes, y, yeah, yeh, yea, ya, yah, yep, yup, yse, ys, yees, yws, yed, aye, sure, ok, okay, okey, k, kk, alright,
    all right, fine, correct, confirm, confirmed, i confirm, agreed, i agree, affirmative, absolutely, definitely,
    certainly, of course, exactly, indeed, proceed, continue, go ahead, go on, go for it, do it, do that, do so,
    please do, lets do it, sounds good, sounds right, looks good, looks right, thats right, that is right, thats the
    one, that works, im sure, i am sure, i do, 👍, 👌, ✅, ✔, ☑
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
    please, pls, plz, pleas, thanks, thank you, thx, ty, cheers, very much, so much, a lot, no problem, no worries,
    great, perfect, good, lovely, now, then, and, it, its, it is, that is, that, thats, this, the, my, me, for,
    with, i, ive, id like, would like, you can, just, oh, ah, all, hi, hello, 🙂, 😊, 🙏, 😀
  # Made of the words of a yes, but a greeting, a question or a polite refusal.
  "other": >
    its fine, it is fine, its ok, its okay, its alright, its all right, thats ok, thats okay, thats alright
  # These may surround a no. Beside a yes they mean doubt.
  "hedge": >
    actually, sorry, wait, hold on, hang on, well, hmm, um, on second thought, on second thoughts, after all,
    anyway, ill, will, have, think, want, want to, id, like to, to, about, as it is, as is, anymore, request,
    instead, then, though
# "ok thanks" is how people leave a chat, whatever was last said to them. Without spaces.
sign_off:
  ok: ok|okay|okey|kk?|alright|allright|fine|great|oh|ah|👍|👌
  thanks: (?:thanks|thankyou|thx|ty|cheers)(?:verymuch|somuch|alot)?
# By itself, this turns down any call but a cancellation.
cancel: cancel
