// The agent's page.

import { api, attempt, poll, showAgent, signInAgent } from "./api.js";
import { drawCallNames, drawCalls, drawSuggestions } from "./assist.js";
import { $, debounce, toast } from "./dom.js";
import { drawTranscript, scrollToEnd, setText, setUpComposer } from "./messages.js";
import { drawQueue, step } from "./queue.js";
import { reason } from "./wording.js";

let conversations = [];
let openId = null;
let view = null;
let chosenCall = null;
let busy = false;
// Counts the agent's actions, so that the answer to a poll that began before one is not drawn after it.
let epoch = 0;

// For each conversation: the text in the box, the suggestion it began as, and what was on offer.
const drafts = new Map();
const blankDraft = () => ({ text: "", picked: null, shown: null, narrowed: null });
const draft = () => drafts.get(openId) ?? drafts.set(openId, blankDraft()).get(openId);
const onOffer = () => draft().narrowed ?? view?.suggestions ?? [];
const path = (action) => `desk/conversations/${openId}${action}`;

function render() {
  drawQueue(conversations, openId, open);
  $("main").classList.toggle("open", Boolean(openId));
  $("nothing-open").hidden = Boolean(openId);
  $("conversation").hidden = !openId;
  if (!openId) return;

  const state = view?.state;
  const locked = !view || state === "taken";
  const holder = { bot: "With the bot", mine: "Yours", taken: `With ${view?.agent}` }[state];
  const about = [holder, view?.reason && reason(view.reason), view?.product, view?.channel && `via ${view.channel}`];
  $("opening").hidden = Boolean(view);
  $("title").textContent = view?.customer ?? `Conversation ${openId.slice(0, 6)}`;
  $("subtitle").textContent = about.filter(Boolean).join(" · ");
  $("take").hidden = locked || state === "mine";
  $("release").hidden = $("finish").hidden = state !== "mine";
  $("text").disabled = $("send").disabled = locked;
  $("text").placeholder = state === "taken" ? `${view.agent} is answering` : "Pick a suggestion, or write a reply";
  const calls = view?.calls ?? [];
  drawCalls(chosenCall ? [...calls.filter(({ id }) => id), chosenCall] : calls, locked, settle);
  drawCallNames(view?.call_names ?? [], locked);
  if (!chosenCall && document.activeElement !== $("new-call")) $("new-call").value = "";
  drawSuggestions({ suggestions: onOffer(), typed: Boolean(draft().narrowed), picked: draft().picked, locked }, pick);
  if (!view) $("no-suggestions").hidden = true;
  drawTranscript(view?.messages ?? [], {
    own: ({ role }) => role !== "customer",
    sender: ({ role, name }) => ({ customer: "Customer", bot: "Bot", agent: name })[role],
  });
}

async function refreshQueue() {
  const began = epoch;
  const queue = await api("desk/queue");
  if (began !== epoch) return;
  showAgent(queue);
  $("mode").value = queue.mode;
  conversations = queue.conversations;
  render();
}

async function refreshConversation() {
  if (!openId || busy) return;
  const began = epoch;
  const next = await api(path(view ? `?revision=${view.revision}` : ""));
  if (!next || began !== epoch) return;
  view = next;
  render();
}

function open(id) {
  if (id === openId) return;
  epoch += 1;
  openId = id;
  view = chosenCall = null;
  render();
  if (!id) return;
  setText(draft().text);
  attempt(refreshConversation).then(scrollToEnd);
}

/** Posts an action on the open conversation, and draws what the server then holds. */
async function act(action, body = {}) {
  const id = openId;
  epoch += 1;
  busy = true;
  try {
    const next = await api(path(action), body);
    if (id === openId) view = next;
  } finally {
    epoch += 1;
    busy = false;
    render();
    attempt(refreshQueue);
  }
}

const complain = (error) => toast(error.message);

function pick(index) {
  const suggestion = onOffer()[index];
  if (!suggestion || $("text").disabled) return;
  Object.assign(draft(), { text: suggestion.text, picked: suggestion.text, shown: onOffer() });
  setText(suggestion.text);
  $("text").focus();
  render();
}

const narrow = debounce(async () => {
  const current = draft();
  const { text, picked } = current;
  if (!openId || !text || picked) return;
  // Narrowing is a convenience: where it fails, the suggestions stay as they were.
  const answer = await api(path("/suggestions"), { typed: text }).catch(() => null);
  if (!answer || current.text !== text) return;
  current.narrowed = answer.suggestions;
  render();
}, 180);

function typed(text) {
  drafts.set(openId, text ? Object.assign(draft(), { text }) : blankDraft());
  render();
  narrow();
}

async function send(text) {
  if (busy) return;
  const [id, sent] = [openId, draft()];
  const shown = (sent.shown ?? view.suggestions).map((suggestion) => suggestion.text);
  drafts.delete(id);
  setText("");
  try {
    await act("/reply", { text, shown, picked: sent.picked ? shown.indexOf(sent.picked) : null, seen: view.seen });
    scrollToEnd();
  } catch (error) {
    complain(error);
    drafts.set(id, sent);
    if (id === openId) setText(text);
  }
}

async function settle(call, approved, args) {
  await act("/calls", { id: call.id, name: call.name, args, approved, seen: view.seen });
  chosenCall = null;
  render();
  $("scroller").focus();
  scrollToEnd();
}

async function chooseCall() {
  const [id, name] = [openId, $("new-call").value];
  const call = name ? await api(path("/arguments"), { name }) : null;
  if (id !== openId) return;
  chosenCall = call;
  render();
  $("calls").lastChild?.scrollIntoView({ block: "nearest" });
}

async function finish() {
  const finished = openId;
  await act("/finish");
  if (openId !== finished) return toast("Finished.");
  toast(view?.learnt ? "Finished. Its answers can be suggested from now on." : "Finished.");
  open(null);
}

const press = (id) => () => openId && !$(id).hidden && $(id).click();

const MOVES = {
  j: () => step(1),
  k: () => step(-1),
  r: () => $("text").focus(),
  c: () => $("calls").querySelector("input, button")?.focus(),
  "?": () => $("shortcuts").showModal(),
};
// These need Alt, so that words typed outside the box cannot give a conversation away.
const DEEDS = { KeyT: press("take"), KeyG: press("release"), KeyF: press("finish") };

function shortcut(event) {
  if (event.ctrlKey || event.metaKey || $("shortcuts").open || $("main").hidden) return;
  // On a Mac, Option with a digit or a letter is how many keyboards write these.
  if (event.altKey && "#@[]{}|€".includes(event.key)) return;
  const typing = event.target.matches("input, textarea, select");
  const digit = /^(?:Digit|Numpad)([1-5])$/.exec(event.code);
  let action = event.altKey ? DEEDS[event.code] : !typing && MOVES[event.key];
  if (digit && (event.altKey || !typing)) action = () => pick(digit[1] - 1);
  if (event.key === "Escape" && typing) action = () => $("scroller").focus();
  if (!action) return;
  event.preventDefault();
  action();
}

if (signInAgent()) {
  setUpComposer({ send, typed });
  $("take").onclick = () => act("/take").then(() => $("text").focus(), complain);
  $("release").onclick = () => act("/release").catch(complain);
  $("finish").onclick = () => finish().catch(complain);
  $("new-call").onchange = () => chooseCall().catch(complain);
  $("back").onclick = () => open(null);
  $("help").onclick = () => $("shortcuts").showModal();
  $("mode").onchange = () => {
    epoch += 1;
    api("desk/mode", { mode: $("mode").value }).then(() => toast("Saved. It applies from the next message."), complain);
  };
  addEventListener("keydown", shortcut);
  poll(refreshQueue, () => 1500);
  poll(refreshConversation, () => 1000);
}
