// The chat page's side of the widget. `embed.js` is the other.

import { fragment } from "./api.js";
import { $ } from "./dom.js";
import { words } from "./words.js";

export const embedded = fragment.has("embedded");
let shown = !embedded;
let reported;

/** False while the widget is closed, and only listens. */
export const isShown = () => shown;

/** Any site may be the parent, so it is told nothing that was said. */
export function report(state) {
  const { open, new_reply, connecting, unavailable, close } = words;
  const news = { ...state, words: { open, new_reply, connecting, unavailable, close } };
  if (!embedded || JSON.stringify(news) === reported) return;
  reported = JSON.stringify(news);
  parent.postMessage(news, "*");
}

export function joinWidget(opened) {
  $("close").hidden = false;
  $("close").onclick = () => parent.postMessage("close", "*");
  addEventListener("keydown", ({ key }) => key === "Escape" && !$("leaving").open && $("close").click());
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || !["shown", "hidden"].includes(data)) return;
    shown = data === "shown";
    if (shown) opened();
  });
}
