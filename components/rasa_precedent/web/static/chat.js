// The customer's page.

import { api, attempt, fragment, poll, useKey } from "./api.js";
import { $, agreed, setLabel } from "./dom.js";
import { embedded, isShown, joinWidget, report } from "./frame.js";
import { withLinks } from "./links.js";
import { drawTranscript, scrollToEnd, setText, setUpComposer } from "./messages.js";
import * as outbox from "./outbox.js";
import { becomeGuest, draft, key, language, readUntil, signedIn, token } from "./visitor.js";
import { plain } from "./wording.js";
import { explain, speak, words } from "./words.js";

const POLL_LIMIT_MS = 8000;
const RECENT_SECONDS = 3600;

let view = null;
let viewedToken = null;
let tried = false;
// Why nothing more can be sent: "unavailable" or "expired".
let ended = null;
let polls = 0;
let idlePolls = 0;

const said = () => view?.messages ?? [];
const isRecent = () => Date.now() / 1000 - (said().at(-1)?.time ?? 0) < RECENT_SECONDS;
const expectsReply = () => Boolean(view?.waits_for) || outbox.messages().length > 0 || isRecent();

/** The confirmation that the customer can see, by the payload of its first button. */
function onScreen() {
  const unanswered = said().slice(said().findLastIndex(({ role }) => role === "customer") + 1);
  return unanswered.findLast(({ buttons }) => buttons)?.buttons[0].payload ?? "";
}

function render() {
  outbox.remove(({ id }) => said().some((message) => message.id === id));
  const trouble = outbox.trouble();
  const pending = outbox.messages().map(({ id, text, title }) => ({
    role: "customer",
    text: title ?? text,
    pending: true,
    unsent: trouble && !trouble.slow && id,
  }));
  $("typing").hidden = !pending.length || Boolean(trouble || ended) || view?.status !== "bot";
  $("welcome").hidden = !view || Boolean(ended) || said().length + pending.length > 0;
  $("restart").hidden = !said().length || signedIn || Boolean(ended);
  drawTrouble(trouble);
  drawHead();
  drawTranscript([...said(), ...pending], {
    own: ({ role }) => role === "customer",
    sender: ({ role, name }) => ({ customer: words.you, bot: words.assistant })[role] ?? (name === "Agent" ? words.agent : name),
    content: ({ role }, line) => (role === "customer" ? line : withLinks(line)),
    choices: ({ unsent }) => unsent && [{ title: words.remove, remove: unsent }],
    press: !ended && press,
  });

  const latest = said().findLast(({ role }) => role !== "customer")?.time ?? 0;
  if (isShown() && !document.hidden && latest > readUntil.get()) readUntil.set(latest);
  const unread = latest > readUntil.get();
  const status = ended === "unavailable" ? "failed" : tried ? "ready" : "connecting";
  report({ status, unread, active: unread || expectsReply() || (!view && Boolean(token.get())) });
}

function drawHead() {
  const seller = view ? plain(view.seller) : words.support;
  setLabel($("seller"), seller);
  setLabel($("avatar"), [...seller][0]);
  setLabel($("status"), view ? words[`status_${view.status}`] : ended ? "" : words.connecting);
  $("status").className = `muted ${view?.status ?? "waiting"}`;
  $("status").hidden = $("composer").hidden = Boolean(ended);
  $("ended").hidden = !ended;
  $("as-guest").hidden = ended !== "expired";
  setLabel($("ended").firstElementChild, words[ended] ?? "");
}

function drawTrouble(trouble) {
  $("unsent").hidden = !trouble || Boolean(ended);
  if (!trouble) return;
  const { slow, error, retrying } = trouble;
  const sentences = slow ? [words.slow] : [words.not_sent, error && explain(error), retrying && words.will_retry];
  $("unsent").className = `unsent ${slow ? "muted" : "error"}`;
  setLabel($("unsent").firstChild, sentences.filter(Boolean).join(" "));
}

function show(next, conversation) {
  if (!next || conversation !== token.get()) return;
  if (view && conversation === viewedToken && next.revision < view.revision) return;
  if (next.language !== view?.language) {
    language.set(next.language);
    speak(next.language);
  }
  [view, viewedToken] = [next, conversation];
  render();
}

/** Follows the conversation that is kept, which another tab may have begun or left. */
function followToken() {
  if (!view || viewedToken === token.get()) return;
  view = { ...view, revision: -1, status: "bot", waits_for: null, messages: [] };
  viewedToken = token.get();
}

function forget() {
  token.set(null);
  // A button means nothing in another conversation.
  outbox.remove(({ title }) => title);
  followToken();
}

function end(reason) {
  ended = reason;
  render();
}

/** For the developer, whose key it is. */
function refuse(problem) {
  console.error(`Precedent's chat cannot start. ${problem}`);
  end("unavailable");
}

function failed({ status }, conversation) {
  if (status !== 404 || !conversation || conversation !== token.get()) return;
  if (!signedIn) return forget();
  end("expired");
  // Without the token, the server still names the seller and their language.
  if (!view) api("chat").then((shop) => show(shop, conversation), () => {});
}

async function refresh() {
  followToken();
  const conversation = token.get();
  if (ended || (!conversation && view)) return;
  const headers = conversation ? { "Precedent-Conversation": conversation } : {};
  // A host bot's reminder does not pass through this channel, so now and then the page asks for everything.
  const known = view && ++polls % 20 ? `?revision=${view.revision}&status=${view.status}` : "";
  try {
    show(await api(`chat${known}`, null, { headers, signal: AbortSignal.timeout(POLL_LIMIT_MS) }), conversation);
  } catch (error) {
    failed(error, conversation);
    if (error.status === 0) outbox.connectionLost();
    if (!ended && conversation === token.get()) throw error;
  } finally {
    tried = true;
    render();
  }
}

const pollInterval = () => (document.hidden ? 5000 : !isShown() ? 3000 : view?.status === "bot" ? 2000 : 700);

/** A closed widget with a quiet chat skips most polls. A longer interval would still be running once it is opened. */
async function listen() {
  if (isShown() || !view || isRecent() || ++idlePolls % 10 === 0) await refresh();
}

function typed(text) {
  draft.set(text ? { text: $("text").value, onScreen: draft.get()?.onScreen ?? onScreen() } : null);
  outbox.typing(text);
}

function send(text) {
  // A confirmation that came up while the customer was typing has not been read.
  const throughout = (draft.get()?.onScreen ?? onScreen()) === onScreen() ? onScreen() : "";
  outbox.write(text, throughout, { limit: $("text").maxLength, atOnce: view?.status === "agent" });
  draft.set(null);
  setText("");
  render();
  scrollToEnd();
}

function press(button) {
  $("scroller").focus();
  if (button.remove) outbox.remove(({ id }) => id === button.remove);
  else outbox.press(button);
  render();
}

async function restart() {
  const loss = view.waits_for ?? (outbox.messages().length ? "unsent" : null);
  if (loss && !(await agreed($("leaving"), words[`restart_${loss}`]))) return;
  outbox.remove(() => true);
  forget();
  render();
  $("text").focus();
}

function goOnAsGuest() {
  const texts = outbox.messages().filter(({ title }) => !title).map(({ text }) => text);
  becomeGuest([...texts, $("text").value].join("\n").trim());
}

/** Draws what is kept, which another tab may have changed. */
function catchUp() {
  setText(draft.get()?.text ?? "");
  followToken();
  render();
}

const lostContact = (error) => `${error.status === 0 ? words.offline : words.failed} ${words.trying_again}`;

function opened() {
  catchUp();
  if (matchMedia("(hover: hover)").matches) $("text").focus();
}

speak(language.get() ?? (fragment.get("language") || navigator.language));
if (embedded) {
  joinWidget(() => {
    opened();
    attempt(listen, lostContact);
  });
}
if (useKey(key, key || embedded ? refuse : undefined)) {
  setUpComposer({ send, typed });
  $("retry").onclick = outbox.sendAgain;
  $("restart").onclick = restart;
  $("as-guest").onclick = goOnAsGuest;
  addEventListener("storage", catchUp);
  addEventListener("visibilitychange", render);
  outbox.start({ isOpen: () => !ended, changed: render, answered: show, failed });
  if (embedded) catchUp();
  else opened();
  poll(listen, pollInterval, lostContact);
}
