// What the browser keeps about a customer. Every tab of the chat shares it.

import { fragment } from "./api.js";
import { kept, keptJson } from "./storage.js";

export const key = fragment.get("key");

// A signed-in customer's token is the shop's to keep. Only its tail is stored, to tell their things from a guest's.
const given = fragment.get("conversation");
const tail = given?.slice(-10);
const givenUp = kept("localStorage", `precedent-expired-${key}`);
export const signedIn = Boolean(given) && givenUp.get() !== tail;
const owner = signedIn ? tail : key;

export const token = signedIn ? { get: () => given } : kept("localStorage", `precedent-chat-${key}`);
export const language = kept("localStorage", `precedent-language-${key}`);
export const unsent = keptJson("localStorage", `precedent-unsent-${owner}`);
/** The text in the box, and the confirmation that was on screen when it was begun. */
export const draft = keptJson("localStorage", `precedent-draft-${owner}`);
/** The time of the latest message that has been in front of the customer. */
export const readUntil = keptJson("localStorage", `precedent-read-${owner}`);

/** Gives up the signed-in conversation for good, and carries `text` over to the box. */
export function becomeGuest(text) {
  givenUp.set(tail);
  for (const one of [unsent, draft, readUntil]) one.set(null);
  if (text) keptJson("localStorage", `precedent-draft-${key}`).set({ text, onScreen: "" });
  location.reload();
}
