// The agent's page.

import { api, attempt, poll, showAgent, signInAgent } from "./api.js";
import { cardKey, drawCallNames, drawCalls, focusProblem } from "./cards.js";
import { $, agreed, debounce, setLabel, toast } from "./dom.js";
import { blankReply, draftOf, lastOpenId, saveDrafts, takeBack } from "./drafts.js";
import { drawTranscript, scrollToEnd, setText, setUpComposer } from "./messages.js";
import { drawQueue, startRound, step } from "./queue.js";
import { listenForShortcuts } from "./shortcuts.js";
import { drawSuggestions } from "./suggestions.js";
import { reason } from "./wording.js";

let queue = null;
let openId = null;
let view = null;
// Counts the agent's actions, so that the answer to a poll that began before one is not drawn after it.
let epoch = 0;
// For each conversation, the last of its actions that have yet to be answered.
const acting = new Map();
const runningCards = new Set();

const draft = () => draftOf(openId);
const onOffer = () => draft().reply.narrowed ?? view?.suggestions ?? [];
const path = (id, action) => `desk/conversations/${id}${action}`;
const isMine = () => view?.state === "mine" || (Boolean(view) && draft().sending.length > 0);
const canTake = () => Boolean(view) && view.state !== "taken" && !isMine();
const canFinish = () => isMine() || (view?.state === "waiting" && view.unanswered);

function cardsOnShow() {
  const { chosenCall } = draft();
  const calls = view?.calls ?? [];
  return view && chosenCall ? [...calls.filter(({ id }) => id), chosenCall] : calls;
}

function render() {
  saveDrafts(openId);
  if (queue) drawQueue(queue, openId, open);
  $("main").classList.toggle("open", Boolean(openId));
  $("nothing-open").hidden = Boolean(openId);
  $("conversation").hidden = !openId;
  if (!openId) return;

  const { reply, sending, chosenCall } = draft();
  const state = view?.state;
  const locked = !view || state === "taken";
  const holder = { bot: "With the bot", mine: "Yours", taken: `With ${view?.agent}` }[state];
  const about = [holder, view?.reason && reason(view.reason), view?.product, view?.channel && `via ${view.channel}`];
  if (view?.kept_out) about.push("Kept out of learning");
  $("opening").hidden = Boolean(view);
  $("title").textContent = view?.customer ?? `Conversation ${openId.slice(0, 6)}`;
  $("subtitle").textContent = about.filter(Boolean).join(" · ");
  $("take").hidden = !canTake();
  $("release").hidden = !isMine();
  $("finish").hidden = !canFinish();
  $("keep-out").hidden = !isMine() || view.kept_out;
  $("text").disabled = $("send").disabled = locked;
  $("text").placeholder = state === "taken" ? `${view.agent} is answering` : "Pick a suggestion, or write a reply";
  drawCards(locked);
  if (!chosenCall && document.activeElement !== $("new-call")) $("new-call").value = "";
  drawSuggestions({ suggestions: onOffer(), typed: Boolean(reply.narrowed), picked: reply.picked, locked }, pick);
  if (!view) $("no-suggestions").hidden = true;
  const pending = sending.map(({ text }) => ({ role: "agent", name: "Sending…", text, pending: true }));
  drawTranscript([...(view?.messages ?? []), ...pending], {
    own: ({ role }) => role !== "customer",
    sender: ({ role, name }) => ({ customer: "Customer", bot: "Bot", agent: name })[role],
  });
}

/** A card's error is shown on it, and stays as a notice if the card goes, as when another agent was quicker. */
function drawCards(locked) {
  const { cards, notice, noticeCard } = draft();
  const calls = cardsOnShow().map((call) => ({
    ...call,
    locked,
    conversation: openId,
    running: runningCards.has(`${openId} ${cardKey(call)}`),
    problem: (noticeCard === cardKey(call) && notice) || call.problem,
  }));
  const editsOf = (call) => cards[cardKey(call)] ?? {};
  function edit(call, changes) {
    cards[cardKey(call)] = { ...editsOf(call), ...changes };
    saveDrafts(openId);
  }
  drawCalls(calls, {
    editsOf,
    edit,
    settle: (call, verdict) => decide(call, "/calls", { id: call.id, name: call.name, ...verdict, ...asSeen() }),
    record: (call, outcome) => decide(call, "/outcome", { id: call.id, outcome }),
  });
  drawCallNames(view?.call_names ?? [], locked);
  $("notice").hidden = !view || !notice || calls.some((call) => cardKey(call) === noticeCard);
  setLabel($("notice").firstElementChild, notice);
}

async function refreshQueue() {
  const began = epoch;
  const next = await api("desk/queue");
  if (began !== epoch) return;
  showAgent(next);
  $("mode").value = next.mode;
  queue = next;
  render();
}

async function refreshConversation() {
  if (!openId || (view && acting.has(openId))) return;
  const began = epoch;
  try {
    const next = await api(path(openId, view ? `?revision=${view.revision}` : ""));
    if (!next || began !== epoch) return;
    view = next;
    render();
  } catch (error) {
    if (error.status !== 404) throw error;
    if (began === epoch) open(null);
  }
}

function open(id) {
  if (id === openId) return;
  epoch += 1;
  openId = id;
  view = null;
  render();
  if (!id) return;
  setText(draft().reply.text);
  attempt(refreshConversation).then(scrollToEnd);
}

const asSeen = () => ({ seen: view.seen, heard: view.heard });

function notify(id, notice = "", noticeCard = undefined) {
  Object.assign(draftOf(id), { notice, noticeCard });
  render();
}

/**
 * Posts an action on the open conversation, and draws what the server then holds.
 * It waits for the conversation's earlier actions, and fails with them.
 */
function act(action, body = {}, landed = () => {}) {
  const id = openId;
  async function post(earlier) {
    epoch += 1;
    // The agent's own earlier action is not one that they have missed.
    const next = await api(path(id, action), earlier && "seen" in body ? { ...body, seen: earlier.seen } : body);
    if (id === openId) view = next;
    landed();
    return next;
  }
  const job = (acting.get(id) ?? Promise.resolve()).then(post).finally(() => {
    epoch += 1;
    if (acting.get(id) === job) acting.delete(id);
    render();
    attempt(refreshQueue);
  });
  acting.set(id, job);
  startRound(id);
  notify(id);
  return job;
}

/** Runs what the agent asked for. If it fails, the conversation says so until they next act in it. */
function guarded(task) {
  return async () => {
    const id = openId;
    if (id) await task(id).catch((error) => notify(id, error.message));
  };
}

function pick(index) {
  const suggestion = openId && onOffer()[index];
  if (!suggestion || $("text").disabled) return;
  Object.assign(draft().reply, { text: suggestion.text, picked: suggestion.text, shown: onOffer() });
  setText(suggestion.text);
  $("text").focus();
  render();
}

const narrow = debounce(async () => {
  if (!openId) return;
  const { reply } = draft();
  const { text, picked } = reply;
  if (!text || picked) return;
  // Narrowing is a convenience: where it fails, the suggestions stay as they were.
  const answer = await api(path(openId, "/suggestions"), { typed: text }).catch(() => null);
  if (!answer || reply.text !== text) return;
  reply.narrowed = answer.suggestions;
  render();
}, 180);

function typed(text) {
  draft().reply = text ? Object.assign(draft().reply, { text }) : blankReply();
  render();
  narrow();
}

async function send(text) {
  const [id, own] = [openId, draft()];
  const { picked, shown: offered } = own.reply;
  const shown = (offered ?? view.suggestions).map((suggestion) => suggestion.text);
  own.sending.push({ ...own.reply, text });
  own.reply = blankReply();
  setText("");
  const sent = act("/reply", { text, shown, picked: picked ? shown.indexOf(picked) : null, ...asSeen() }, () => own.sending.shift());
  scrollToEnd();
  try {
    await sent;
  } catch (error) {
    takeBack(own, error.message);
    if (id === openId) setText(own.reply.text);
    render();
  }
}

async function decide(call, action, body) {
  const [id, own, key] = [openId, draft(), cardKey(call)];
  runningCards.add(`${id} ${key}`);
  $("scroller").focus();
  try {
    await act(action, body, () => {
      delete own.cards[key];
      if (!call.id) own.chosenCall = null;
    }).finally(() => runningCards.delete(`${id} ${key}`));
    render();
    scrollToEnd();
  } catch (error) {
    notify(id, error.message, key);
    if (id === openId && document.activeElement === $("scroller")) focusProblem(call, error.message);
  }
}

const chooseCall = guarded(async (id) => {
  const name = $("new-call").value;
  draftOf(id).chosenCall = name ? await api(path(id, "/arguments"), { name }) : null;
  render();
  $("calls").lastChild?.scrollIntoView({ block: "nearest" });
});

const take = guarded(async (id) => {
  if (!canTake()) return;
  await act("/take");
  if (id === openId) $("text").focus();
});

const release = guarded(async () => {
  // The agent's next keys are shortcuts, and must not reach the customer.
  $("scroller").focus();
  if (!isMine()) return;
  const { unanswered, learnt, learning } = await act("/release");
  if (unanswered) toast("Given back. A message has no answer yet, so it stays in the queue.");
  else if (learnt) toast(`Given back. ${taught(learning)}`);
});

const keepOut = guarded(async () => {
  await act("/keep-out");
  toast("Nothing will be learnt from this conversation.");
});

function taught({ sent, suggested, waiting, left_out }) {
  const replies = ({ length }) => (length === 1 ? "1 reply" : `${length} replies`);
  const parts = [
    suggested.length && `${replies(suggested)} will be suggested to agents, and sent once approved or given again.`,
    sent.length && `${replies(sent)} matched what the shop already says.`,
    waiting.length && "Some of it may be personal, and waits on the review page.",
    left_out && !waiting.length && "What was about this customer was left out.",
  ];
  return parts.filter(Boolean).join(" ") || "Nothing was learnt.";
}

const finish = guarded(async (id) => {
  $("scroller").focus();
  if (!canFinish()) return;
  const seen = asSeen();
  const last = view.messages.findLast(({ role }) => role === "customer");
  if (view.unanswered && !draft().sending.length && !(await agreed($("finishing"), last?.text ?? ""))) return;
  const { learning } = await act("/finish", seen);
  toast(`Finished. ${taught(learning)}`);
  if (id === openId) open(null);
});

function setMode() {
  epoch += 1;
  api("desk/mode", { mode: $("mode").value }).then(
    () => toast("Saved. It applies from the next message."),
    (error) => toast(error.message),
  );
}

if (signInAgent()) {
  setUpComposer({ send, typed });
  $("take").onclick = take;
  $("release").onclick = release;
  $("finish").onclick = finish;
  $("keep-out").onclick = keepOut;
  $("new-call").onchange = chooseCall;
  $("dismiss").onclick = () => notify(openId);
  $("back").onclick = () => open(null);
  $("help").onclick = () => $("shortcuts").showModal();
  $("mode").onchange = setMode;
  listenForShortcuts({ step, pick, take, release, finish });
  open(lastOpenId);
  poll(refreshQueue, () => 1500);
  poll(refreshConversation, () => 1000);
}
