// The desk's keys.

import { $ } from "./dom.js";

/** `actions` has `step(direction)`, `pick(index)`, `take`, `release` and `finish`. */
export function listenForShortcuts({ step, pick, take, release, finish }) {
  const moves = {
    j: () => step(1),
    k: () => step(-1),
    r: () => $("text").focus(),
    c: () => $("calls").querySelector("input, button")?.focus(),
    "?": () => $("shortcuts").showModal(),
  };
  // These need Alt, so that words typed outside the box cannot give a conversation away.
  const deeds = { KeyT: take, KeyG: release, KeyF: finish };

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || document.querySelector("dialog[open]") || $("main").hidden) return;
    // On a Mac, Option with a digit or a letter is how many keyboards write these.
    if (event.altKey && "#@[]{}|€".includes(event.key)) return;
    const typing = event.target.matches("input, textarea, select");
    const digit = /^(?:Digit|Numpad)([1-5])$/.exec(event.code);
    let action = event.altKey ? deeds[event.code] : !typing && moves[event.key];
    if (digit && (event.altKey || !typing)) action = () => pick(digit[1] - 1);
    if (event.key === "Escape" && typing) action = () => $("scroller").focus();
    if (!action) return;
    event.preventDefault();
    action();
  });
}
