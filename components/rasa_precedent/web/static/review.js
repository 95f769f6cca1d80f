// The page for approving, rewording and blocking replies.

import { api, attempt, showAgent, signInAgent } from "./api.js";
import { $, debounce, draw, el, empty, toast, withSlots } from "./dom.js";
import { counted, plain } from "./wording.js";

const TONES = { approved: "good", reworded: "good", blocked: "bad" };

let latest = 0;
let loaded = 0;

/** Saves one verdict for several replies, and redraws their rows. */
async function review(rows, verdict, rewording = null) {
  await api("desk/replies", { templates: rows.map((row) => row.reply.template), verdict, rewording });
  for (const row of rows) {
    Object.assign(row.reply, { verdict, rewording });
    row.redraw();
  }
  toast(verdict ? `${plain(verdict)} ${counted(rows.length, "reply", "replies")}.` : "The review was undone.");
}

function verdictButton(label, rows, verdict, style = "") {
  const onclick = () => review(rows, verdict).catch((error) => toast(error.message));
  return el(`button.${style}`, { onclick }, label);
}

function editor(row) {
  const box = el("textarea", { value: row.reply.rewording ?? row.reply.template, rows: 3, required: true, "aria-label": "New wording" });
  const problem = el("p.error", { role: "alert" });
  const onsubmit = (event) => {
    event.preventDefault();
    review([row], "reworded", box.value.trim()).catch((error) => (problem.textContent = error.message));
  };
  return el(
    "form",
    { onsubmit, onkeydown: (event) => event.key === "Escape" && row.redraw() },
    box,
    box.value.includes("⟦") && el("p.muted", {}, "Words in ⟦ ⟧ are filled in from each conversation."),
    problem,
    el("div.actions", {}, el("button.primary", {}, "Save"), el("button", { type: "button", onclick: () => row.redraw() }, "Cancel")),
  );
}

function wording({ template, verdict, rewording, pending }) {
  const words = withSlots(rewording ?? template);
  return el(
    "p.wording",
    { dir: "auto" },
    verdict === "blocked" ? el("s", {}, words) : words,
    verdict && el(`span.tag.${TONES[verdict]}`, {}, plain(verdict)),
    pending && !verdict && el("span.tag.warn", { title: "The bot will not send it until it is approved." }, "New terms"),
    rewording && el("s.before", {}, withSlots(template)),
  );
}

function makeRow(reply) {
  const element = el("div.reply");
  const row = { reply, element, redraw };

  function redraw(editing = false) {
    const focused = element.contains(document.activeElement);
    const actions = el(
      "div.actions",
      {},
      reply.verdict ? verdictButton("Undo", [row], null) : verdictButton("Approve", [row], "approved"),
      el("button", { onclick: () => redraw(true) }, "Reword"),
      reply.verdict !== "blocked" && verdictButton("Block", [row], "blocked", "danger"),
    );
    const uses = el("span.uses", { title: `Used ${counted(reply.uses, "time")}` }, `${reply.uses.toLocaleString()}×`);
    element.replaceChildren(uses, ...(editing ? [editor(row)] : [wording(reply), actions]));
    if (focused || editing) element.querySelector("textarea, button").focus();
  }

  redraw();
  return row;
}

function group({ replies, size }) {
  const rows = replies.map(makeRow);
  const [first, ...others] = rows.map((row) => row.element);
  const these = size > rows.length ? `the ${rows.length} most used` : `all ${size}`;
  const all = [verdictButton(`Approve ${these}`, rows, "approved"), verdictButton(`Block ${these}`, rows, "blocked", "danger")];
  const summary = el("summary", {}, counted(size - 1, "other wording"));
  return el("section.group.card", {}, first, others.length && el("details", {}, summary, el("div.actions", {}, all), others));
}

async function load() {
  const request = ++latest;
  const filters = { search: $("search").value.trim(), verdict: $("verdict").value || null };
  const page = await api("desk/replies/search", { ...filters, offset: loaded });
  if (request !== latest) return;
  showAgent(page);
  const nothing = filters.search || filters.verdict
    ? empty("search", "No reply matches", "Try fewer words, or show all replies.")
    : empty("chat", "No replies yet", "They appear here once this seller has a history.");
  if (loaded) $("groups").append(...page.groups.map(group));
  else draw($("groups"), request, () => (page.total ? page.groups.map(group) : nothing));
  loaded += page.groups.length;
  $("count").textContent = page.total ? `${counted(page.replies, "reply", "replies")} in ${counted(page.total, "group")}` : "";
  $("more").hidden = loaded >= page.total;
}

function reload() {
  loaded = 0;
  attempt(load, (error) => `${error.message} Search again or reload to retry.`);
}

if (signInAgent()) {
  $("search").oninput = debounce(reload, 250);
  $("verdict").onchange = reload;
  $("filters").onsubmit = (event) => {
    event.preventDefault();
    reload();
  };
  $("more").onclick = () => attempt(load);
  reload();
}
