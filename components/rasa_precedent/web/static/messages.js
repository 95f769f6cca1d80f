// The transcript and the box under it, as the customer's page and the desk share them.

import { $, drawEach, el } from "./dom.js";
import { clock, plain } from "./wording.js";

const scroller = $("scroller");
// Whether the reader is at the end, and so stays there as messages come or a phone's keyboard takes up room.
let following = true;
let height = 0;
let length = 0;

export function scrollToEnd() {
  following = true;
  scroller.scrollTo({ top: scroller.scrollHeight });
}

scroller.addEventListener("scroll", () => {
  if (scroller.clientHeight === height) following = scroller.scrollHeight - scroller.scrollTop - height < 80;
});
new ResizeObserver(() => {
  height = scroller.clientHeight;
  if (following) scrollToEnd();
}).observe(scroller);

function receipt({ name, args, result, ok }) {
  const [tone, label] = ok ? ["good", "Done"] : result?.status === "unknown" ? ["warn", "No answer"] : ["bad", "Not done"];
  const outcome = el(`span.tag.${tone}`, {}, label);
  const summary = el("summary", {}, [plain(name), ...Object.values(args)].join(" · "), outcome);
  return el("details.receipt", {}, summary, el("pre", {}, JSON.stringify({ args, result }, null, 2)));
}

/**
 * Draws messages, and follows the newest unless the reader has scrolled up.
 * `own` says whether a message is from the reader's side, `sender` names its writer, and `content` draws a line.
 * `press` takes a button: one of an unanswered message, or one that `choices` gives a message.
 */
export function drawTranscript(messages, { own, sender, press, content = (_, line) => line, choices = () => null }) {
  const answered = messages.findLastIndex(({ role }) => role === "customer");
  const items = messages.map((message, index) => ({
    ...message,
    first: index === 0 || sender(messages[index - 1]) !== sender(message),
    from: sender(message),
    buttons: press ? choices(message) || (index > answered && message.buttons) : null,
  }));
  drawEach($("transcript"), items, (message) => {
    if (message.role === "api") return receipt(message);
    const { role, text, time, from, first, pending, held, buttons } = message;
    const byline = [from, time && clock(time)].filter(Boolean).join(" · ");
    const choice = (button) => el("button", { onclick: () => press(button) }, button.title);
    return el(
      ["div.message", role, own(message) && "own", first && "first", pending && "pending"].filter(Boolean).join("."),
      {},
      el(first ? "span.byline" : "span.unseen", {}, byline),
      // A burst travels as one message with a line for each part.
      (role === "customer" ? text.split(/\n+/) : [text]).map((line) => line && el("p.bubble", { dir: "auto" }, content(message, line))),
      held && el("span.tag.warn", {}, "Not delivered yet. The customer gets it when they next write."),
      buttons?.length && el("div.actions", {}, buttons.map(choice)),
    );
  });
  if (following && scroller.scrollHeight !== length) scrollToEnd();
  length = scroller.scrollHeight;
}

export function setText(text) {
  const box = $("text");
  if (box.value !== text) box.value = text;
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight + 2}px`;
}

/** Enter sends and Shift+Enter breaks the line, except while an input method is composing. */
export function setUpComposer({ send, typed }) {
  const box = $("text");
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    $("composer").requestSubmit();
  });
  box.addEventListener("input", () => {
    setText(box.value);
    typed(box.value.trim());
  });
  $("composer").addEventListener("submit", (event) => {
    event.preventDefault();
    if (box.value.trim()) send(box.value.trim());
  });
}
