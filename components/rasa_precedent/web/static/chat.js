// The customer's page.

import { api, fragment, kept, poll, randomId, useKey } from "./api.js";
import { $ } from "./dom.js";
import { drawTranscript, scrollToEnd, setText, setUpComposer } from "./messages.js";
import { plain } from "./wording.js";

// People write in bursts. A message waits this long for the next one, and longer while it is being typed.
const QUIET_MS = 1000;
const TYPING_MS = 4000;
const STATUS = { bot: "Automated assistant", waiting: "Waiting for a person", agent: "A person is answering" };

const key = fragment.get("key");
const vouched = fragment.get("conversation");
const embedded = fragment.has("embedded");
const token = vouched ? { get: () => vouched, set() {} } : kept("localStorage", `precedent-chat-${key}`);
const saved = kept("sessionStorage", `precedent-unsent-${vouched ?? key}`);

// Each is { id, text, title, sealed }. The id makes a resend harmless; a sealed message takes no more lines.
let outbox = JSON.parse(saved.get() ?? "[]");
let view = null;
let sending = false;
let problem = "";
let polls = 0;
let timer;

function render() {
  const messages = view?.messages ?? [];
  outbox = outbox.filter(({ id }) => !messages.some((message) => message.id === id));
  saved.set(JSON.stringify(outbox));
  const pending = outbox.map(({ text, title }) => ({ role: "customer", text: title ?? text, pending: true }));
  $("typing").hidden = !outbox.length || Boolean(problem) || view?.status !== "bot";
  $("unsent").hidden = !problem || !outbox.length;
  $("unsent").firstChild.textContent = `Not sent. ${problem}`;
  $("welcome").hidden = !view || messages.length + pending.length > 0;
  $("restart").hidden = !messages.length || Boolean(vouched);
  drawTranscript([...messages, ...pending], {
    own: ({ role }) => role === "customer",
    sender: ({ role, name }) => ({ customer: "You", bot: "Assistant" })[role] ?? name,
    press,
  });
  if (!view) return;
  $("seller").textContent = plain(view.seller);
  $("avatar").textContent = [...plain(view.seller)][0];
  $("status").className = `muted ${view.status}`;
  if ($("status").textContent !== STATUS[view.status]) $("status").textContent = STATUS[view.status];
}

function show(next) {
  if (!next || (view && next.revision < view.revision)) return;
  if (embedded && view && next.messages.length > view.messages.length) parent.postMessage("reply", "*");
  view = next;
  render();
}

function forget() {
  token.set(null);
  view = view && { ...view, revision: -1, status: "bot", messages: [] };
  render();
}

async function refresh() {
  const conversation = token.get();
  if (!conversation && view) return;
  const header = conversation ? { "Precedent-Conversation": conversation } : {};
  try {
    // A host bot's reminder does not pass through this channel, so now and then the page asks for everything.
    const known = view && ++polls % 20 ? `?revision=${view.revision}&status=${view.status}` : "";
    const next = await api(`chat${known}`, null, header);
    if (conversation === token.get()) show(next);
  } catch (error) {
    if (error.status !== 404 || vouched) throw error;
    forget();
  }
}

async function flush() {
  if (sending || !outbox.length) return;
  sending = true;
  problem = "";
  const message = outbox[0];
  message.sealed = true;
  render();
  try {
    if (!token.get()) token.set((await api("chat", { product: fragment.get("product") })).conversation);
    const conversation = token.get();
    const next = await api("chat", { conversation, id: message.id, text: message.text });
    outbox = outbox.filter((other) => other !== message);
    if (conversation === token.get()) show(next);
  } catch (error) {
    problem = error.message;
    if (error.status === 404 && !vouched) forget();
  }
  sending = false;
  render();
  if (problem) scrollToEnd();
  else wait(QUIET_MS);
}

function wait(delay) {
  clearTimeout(timer);
  timer = setTimeout(flush, delay);
}

function send(text) {
  const last = outbox.at(-1);
  if (last && !last.sealed && last.text.length + text.length < $("text").maxLength) last.text += `\n${text}`;
  else outbox.push({ id: randomId(), text });
  setText("");
  render();
  scrollToEnd();
  wait(view?.status === "agent" ? 0 : QUIET_MS);
}

function press({ title, payload }) {
  outbox.push({ id: randomId(), text: payload ?? title, title, sealed: true });
  $("scroller").focus();
  flush();
}

if (useKey(key)) {
  setUpComposer({ send, typed: (text) => problem || wait(text ? TYPING_MS : QUIET_MS) });
  $("retry").onclick = flush;
  $("restart").onclick = () => {
    outbox = [];
    forget();
    $("text").focus();
  };
  if (embedded) {
    $("close").hidden = false;
    $("close").onclick = () => parent.postMessage("close", "*");
    addEventListener("keydown", (event) => event.key === "Escape" && $("close").click());
  }
  if (matchMedia("(hover: hover)").matches) $("text").focus();
  poll(refresh, () => (document.hidden ? 5000 : view?.status === "bot" ? 2000 : 700));
  wait(QUIET_MS);
}
