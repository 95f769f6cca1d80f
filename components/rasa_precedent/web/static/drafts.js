// What an agent has begun in each conversation. It outlives a reload and a visit to another page, and ends with the tab.

import { DESK_MEMORY } from "./api.js";
import { keptJson } from "./storage.js";

/** The text in the box, the suggestion it began as, what was on offer then, and the suggestions that match it. */
export const blankReply = () => ({ text: "", picked: null, shown: null, narrowed: null });

// `sending` are replies on their way, `cards` the edits to each call's card, and `notice` the last thing that
// failed, with `noticeCard` if that was a card.
const blankDraft = () => ({ reply: blankReply(), sending: [], cards: {}, chosenCall: null, notice: "" });

const memory = keptJson("sessionStorage", DESK_MEMORY);
const { drafts = {}, openId = null } = memory.get() ?? {};

export const lastOpenId = openId;
export const draftOf = (id) => (drafts[id] ??= blankDraft());

export function saveDrafts(openId) {
  const begun = Object.entries(drafts).filter(([, draft]) => JSON.stringify(draft) !== JSON.stringify(blankDraft()));
  memory.set({ drafts: Object.fromEntries(begun), openId });
}

/** Puts the replies that did not get through back in the box, before whatever has been typed since. */
export function takeBack(draft, notice) {
  const replies = [...draft.sending.splice(0), draft.reply].filter(({ text }) => text);
  draft.reply = { ...blankReply(), ...replies[0], text: replies.map(({ text }) => text).join("\n") };
  Object.assign(draft, { notice, noticeCard: undefined });
}

for (const draft of Object.values(drafts)) {
  if (draft.sending.length) takeBack(draft, "You left while this reply was on its way. Send it again if it is not in the transcript.");
}
