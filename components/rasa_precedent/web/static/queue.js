// The desk's list of conversations.

import { $, draw, el, empty, withSlots } from "./dom.js";
import { ago, reason } from "./wording.js";

const SECTIONS = { waiting: "Waiting for you", mine: "Yours", taken: "With another agent", bot: "With the bot" };

function entry({ id, state, preview, age, agent, open, unanswered, reason: code }, choose) {
  const label = { bot: "Bot", taken: agent }[state] ?? reason(code);
  return el(
    "li",
    {},
    el(
      "button.entry",
      { "data-key": id, "data-state": state, "aria-current": open, onclick: () => choose(id) },
      el(
        "span.tags",
        {},
        el(`span.tag.${{ waiting: "warn", mine: "good" }[state] ?? ""}`, {}, label),
        unanswered && state !== "waiting" && el("span.tag.warn", {}, "Unanswered"),
      ),
      el("span.muted", {}, age),
      el("span.preview", { dir: "auto" }, withSlots(preview || `Conversation ${id.slice(0, 6)}`)),
    ),
  );
}

// The conversations that have been open since the agent last acted.
const passed = new Set();

export function startRound(openId) {
  passed.clear();
  passed.add(openId);
}

export function drawQueue({ conversations, unlisted }, openId, choose) {
  passed.add(openId);
  const rows = conversations.map(({ seconds, ...row }) => ({ ...row, age: ago(seconds), open: row.id === openId }));
  draw($("queue"), [rows, unlisted], () => {
    if (!rows.length) return empty("check", "All quiet", "Conversations appear here as customers write.");
    return Object.entries(SECTIONS).map(([state, title]) => {
      const entries = rows.filter((row) => row.state === state).map((row) => entry(row, choose));
      const more = state === "waiting" && unlisted && el("p.muted", {}, `${unlisted.toLocaleString()} more appear as these are answered.`);
      return entries.length && el("section", {}, el("h2", {}, `${title} · ${entries.length}`), el("ul", {}, entries), more);
    });
  });
  const waiting = rows.filter(({ state, unanswered }) => state === "waiting" || (state === "mine" && unanswered)).length;
  document.title = `${waiting ? `(${waiting}) ` : ""}Desk · Precedent`;
}

/**
 * Opens the next conversation in the list, or with -1 the one before.
 * Answering moves a conversation down, past the customers who wait, so those that have not been passed come first.
 */
export function step(direction) {
  const entries = [...$("queue").querySelectorAll(".entry")];
  const at = entries.findIndex((element) => element.ariaCurrent === "true");
  const onward = direction > 0 ? [...entries.slice(at + 1), ...entries.slice(0, at + 1)] : [];
  const next = onward.find(({ dataset }) => dataset.state === "waiting" && !passed.has(dataset.key)) ?? entries[at + direction];
  next?.focus();
  next?.click();
}
