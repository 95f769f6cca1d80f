// A customer's messages on their way to the server.
//
// Each has an `id`, which makes a resend harmless, its `text`, and the confirmation that was `onScreen` as it was
// typed. A pressed button also has its `title`. A `sealed` message takes no more lines. A `late` one has failed or
// outlived its page, and the customer may have changed their mind since. So unless they tap "Send again", a late
// button stays unsent, and late text goes with no claim to answer a confirmation. Whatever they write next
// takes the place of such a button.

import { api, fragment, randomId } from "./api.js";
import { draft, token, unsent } from "./visitor.js";

// People write in bursts. A message waits this long for the next one, and longer while it is being typed.
const QUIET_MS = 1000;
const TYPING_MS = 4000;
const RETRY_MS = 3000;
const SLOW_MS = 5000;
const GIVE_UP_MS = { text: 30_000, button: 120_000 };

const writtenHere = new Set();
let page;
let flight = null;
let failure = null;
let opening = null;
let timer;

export const messages = () => unsent.get() ?? [];
const save = (list) => unsent.set(list.length ? list : null);
const mark = (changes, which) => save(messages().map((one) => (which(one) ? { ...one, ...changes } : one)));
const isOwn = ({ id }) => writtenHere.has(id);
const isPassing = ({ status }) => ![400, 413].includes(status);
const goesUnasked = (message) => (message.late ? !message.title : isOwn(message));

/** Null while all goes well, `{ slow }` while there is no answer yet, and otherwise `{ error, retrying }`. */
export function trouble() {
  const [first] = messages();
  if (!first) return null;
  if (failure?.id === first.id) return { error: failure.error, retrying: !first.title && isPassing(failure.error) };
  if (flight) return flight.slow ? { slow: true } : null;
  return first.late && first.title ? {} : null;
}

export function remove(which) {
  const gone = messages().filter(which);
  if (!gone.length) return;
  save(messages().filter((message) => !which(message)));
  if (gone.some(({ id }) => id === flight?.id)) flight.stop();
  wait(QUIET_MS);
}

function markLate(which) {
  mark({ late: true, sealed: true }, which);
  const last = messages().at(-1);
  remove(({ id, late, title }) => late && title && id !== last.id);
}

export function write(text, onScreen, { limit, atOnce }) {
  if (trouble()) remove(({ title }) => title);
  const last = messages().at(-1);
  if (last && isOwn(last) && !last.sealed && last.text.length + text.length < limit) {
    const burst = { text: `${last.text}\n${text}`, onScreen: last.onScreen === onScreen ? onScreen : "" };
    mark(burst, ({ id }) => id === last.id);
  } else add({ text, onScreen, late: Boolean(trouble()?.error) });
  // The conversation is opened now, so that the message can still leave if the page is closed in the next moment.
  conversation().catch(() => {});
  wait(atOnce ? 0 : QUIET_MS);
}

export function press({ title, payload }) {
  add({ text: payload, title, onScreen: "", sealed: true });
  sendFirst();
}

function add(message) {
  const id = randomId();
  writtenHere.add(id);
  save([...messages(), { id, ...message }]);
}

export const typing = (text) => trouble() || wait(text ? TYPING_MS : QUIET_MS);

export function sendAgain() {
  flight?.stop();
  failure = null;
  sendFirst({ tapped: true });
}

/** For a poll that got no answer: a message that has none either is not just waiting for a slow backend. */
export const connectionLost = () => flight?.slow && flight.request.abort();

function wait(delay) {
  clearTimeout(timer);
  timer = setTimeout(sendFirst, delay);
}

async function conversation() {
  if (!token.get()) {
    opening ??= api("chat", { product: fragment.get("product") }, { signal: AbortSignal.timeout(2 * SLOW_MS) });
    const opened = await opening.finally(() => (opening = null));
    // Another tab may have been quicker.
    if (!token.get()) token.set(opened.conversation);
  }
  return token.get();
}

function post({ id, text, onScreen }, to, consents, options) {
  // A message that waits behind this one may take its yes back.
  const on_screen = consents && messages().length === 1 ? onScreen : "";
  return api("chat", { conversation: to, id, text, on_screen }, options);
}

function takeOff(message) {
  const request = new AbortController();
  const slow = setTimeout(() => {
    flight.slow = true;
    page.changed();
  }, SLOW_MS);
  const limit = setTimeout(() => request.abort(), GIVE_UP_MS[message.title ? "button" : "text"]);
  function stop() {
    [slow, limit].forEach(clearTimeout);
    request.abort();
    flight = null;
  }
  return { id: message.id, request, stop };
}

async function sendFirst({ tapped = false } = {}) {
  const [message] = messages();
  const hopeless = failure && failure.id === message?.id && !isPassing(failure.error);
  if (flight || !message || hopeless || !page.isOpen() || !(tapped || goesUnasked(message))) return;
  const own = (flight = takeOff(message));
  mark({ sealed: true }, ({ id }) => id === message.id);
  page.changed();
  let to;
  try {
    to = await conversation();
    const view = await post(message, to, tapped || !message.late, { signal: own.request.signal });
    failure = null;
    remove(({ id }) => id === message.id);
    page.answered(view, to);
  } catch (error) {
    if (flight !== own) return;
    failure = { id: message.id, error };
    markLate(() => true);
    page.failed(error, to);
  }
  if (flight === own) own.stop();
  wait(failure ? RETRY_MS : QUIET_MS);
  page.changed();
}

function leave() {
  const [message] = messages();
  if (message && token.get() && goesUnasked(message)) {
    // Text in the box may have been about to qualify a yes.
    post(message, token.get(), !message.late && !draft.get(), { keepalive: true }).catch(() => {});
  }
  markLate(isOwn);
}

/** `handlers` has `isOpen()`, `changed()`, `answered(view, token)` and `failed(error, token)`. */
export function start(handlers) {
  page = handlers;
  markLate(() => true);
  addEventListener("pagehide", leave);
  addEventListener("online", () => wait(QUIET_MS));
  addEventListener("storage", () => messages()[0]?.late && wait(QUIET_MS));
  wait(0);
}
