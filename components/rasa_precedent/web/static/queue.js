// The desk's list of conversations.

import { $, draw, el, empty, withSlots } from "./dom.js";
import { ago, reason } from "./wording.js";

const SECTIONS = { waiting: "Waiting for you", mine: "Yours", taken: "With another agent", bot: "With the bot" };

function entry({ id, state, preview, age, agent, open, reason: code }, choose) {
  const label = { bot: "Bot", taken: agent }[state] ?? reason(code);
  return el(
    "li",
    {},
    el(
      "button.entry",
      { "data-key": id, "aria-current": open, onclick: () => choose(id) },
      el(`span.tag.${{ waiting: "warn", mine: "good" }[state] ?? ""}`, {}, label),
      el("span.muted", {}, age),
      el("span.preview", { dir: "auto" }, withSlots(preview || `Conversation ${id.slice(0, 6)}`)),
    ),
  );
}

export function drawQueue(conversations, openId, choose) {
  const rows = conversations.map(({ seconds, ...row }) => ({ ...row, age: ago(seconds), open: row.id === openId }));
  draw($("queue"), rows, () => {
    if (!rows.length) return empty("check", "All quiet", "Conversations appear here as customers write.");
    return Object.entries(SECTIONS).map(([state, title]) => {
      const entries = rows.filter((row) => row.state === state).map((row) => entry(row, choose));
      return entries.length && el("section", {}, el("h2", {}, `${title} · ${entries.length}`), el("ul", {}, entries));
    });
  });
  const waiting = rows.filter((row) => row.state === "waiting").length;
  document.title = `${waiting ? `(${waiting}) ` : ""}Desk · Precedent`;
}

/** Opens the next conversation in the list, or with -1 the one before. */
export function step(direction) {
  const entries = [...$("queue").querySelectorAll(".entry")];
  const next = entries[entries.findIndex((element) => element.ariaCurrent === "true") + direction];
  next?.focus();
  next?.click();
}
