// The page for approving, rewording and blocking answers.

import { api, attempt, showAgent, signInAgent } from "./api.js";
import { $, debounce, el, empty, toast, withSlots } from "./dom.js";
import { loadGaps } from "./gaps.js";
import { counted, plain } from "./wording.js";

const TONES = { approved: "good", reworded: "good", blocked: "bad" };

/** The answers on the page, in order: each is `{ answer, element, editing }`. */
let rows = [];
let latest = 0;

const tag = (tone, text, title = "") => el(`span.tag.${tone}`, { title }, text);
const has = (answer, id) => answer.id === id || answer.replies.some((reply) => reply.id === id);

/** A verdict can change other answers too, as a block does a longer one, so every row is read again. */
async function refresh() {
  const request = latest;
  const { groups } = await api("desk/replies/search", { ids: rows.map((row) => row.answer.id) });
  if (request !== latest) return;
  rows = rows.filter((row) => {
    const at = groups.findIndex((answer) => has(answer, row.answer.id));
    if (at < 0) return row.element.remove();
    const [answer] = groups.splice(at, 1);
    if (JSON.stringify(answer) !== JSON.stringify(row.answer)) redraw(Object.assign(row, { answer }));
    return true;
  });
}

async function judge(row, verdict, rewording = null) {
  if (row.busy) return;
  row.busy = true;
  try {
    const { reviewed } = await api("desk/replies", { templates: [row.answer.template], verdict, rewording });
    if (row.editing) redraw(row, false);
    await refresh();
    const done = verdict ? `${plain(verdict)}.` : "Undone.";
    const held = rewording && (row.answer.note || row.answer.blocked_by);
    toast(!reviewed ? "Someone else has just changed this answer." : held ? "Saved, but read the note under it." : done);
  } finally {
    row.busy = false;
  }
}

function editor(row) {
  const box = el("textarea", { value: row.answer.rewording ?? row.answer.template, rows: 4, required: true, dir: "auto", "aria-label": "New wording" });
  const problem = el("p.error", { role: "alert" });
  const onsubmit = (event) => {
    event.preventDefault();
    judge(row, "reworded", box.value.trim()).catch((error) => (problem.textContent = error.message));
  };
  const cancel = () => redraw(row, false);
  return el(
    "form",
    { onsubmit, onkeydown: (event) => event.key === "Escape" && cancel() },
    box,
    box.value.includes("⟦") && el("p.muted", {}, "Words in ⟦ ⟧ are filled in from each conversation."),
    problem,
    el("div.actions", {}, el("button.primary", {}, "Save"), el("button", { type: "button", onclick: cancel }, "Cancel")),
  );
}

function summary(answer) {
  const { template, verdict, rewording, written, question, blocked_by: blockedBy, replaced_by: replacedBy } = answer;
  const words = withSlots(rewording ?? template);
  const wording = el(
    "p.wording",
    { dir: "auto" },
    verdict === "blocked" || replacedBy ? el("s", {}, words) : words,
    written && tag("good", "Written"),
    verdict && !(written && verdict === "approved") && tag(TONES[verdict], written && rewording ? "Edited" : plain(verdict)),
    answer.pending && tag("warn", "Waits for approval", "The bot will not send it until it is approved."),
    replacedBy && tag("warn", "Outdated"),
    answer.built_in && tag("", "Built in"),
    rewording && el("s.before", {}, withSlots(template)),
  );
  return el(
    "div.said",
    {},
    question && el("p.muted.asked", { dir: "auto" }, withSlots(question)),
    wording,
    blockedBy && el("p.note", {}, "Because this is blocked: ", withSlots(blockedBy)),
    replacedBy && el("p.note", {}, "Replaced by: ", withSlots(replacedBy)),
    answer.note && el("p.note", {}, answer.note),
    answer.built_in && el("p.muted", {}, "Sent in every mode. To change it, set ", el("code", {}, answer.built_in), " under wording in config.yml."),
  );
}

/** Each button keeps its place whatever the verdict, and the second click of a double one does nothing. */
function actions(row) {
  const { verdict, written, undoable } = row.answer;
  const button = (label, given, enabled, style = "") => {
    const onclick = (event) => event.detail < 2 && judge(row, given).catch((error) => toast(error.message));
    return el(`button.${style}`, { onclick, disabled: !enabled }, label);
  };
  return el(
    "div.actions",
    {},
    button("Approve", "approved", !verdict),
    el("button.reword", { onclick: () => redraw(row, true), disabled: !row.answer.uses }, written ? "Edit" : "Reword"),
    button("Block", "blocked", verdict !== "blocked", "danger"),
    button("Undo", null, undoable),
  );
}

const uses = (count) => el("span.uses", { title: `Used ${counted(count, "time")}` }, count ? `${count.toLocaleString()}×` : "");

function otherWordings({ replies, size }, open) {
  const others = replies.slice(1).map((reply) => el("div.other", {}, uses(reply.uses), el("p.wording", { dir: "auto" }, withSlots(reply.template))));
  return el("details", { open }, el("summary", {}, `${counted(size - 1, "other wording")}, with the same verdict`), others);
}

/** Without `editing`, a row that is being edited is left as it is. */
function redraw(row, editing) {
  if (row.editing && editing === undefined) return;
  const { answer, element } = Object.assign(row, { editing });
  const [focused, open] = [element.contains(document.activeElement), element.querySelector("details")?.open];
  const body = editing ? [editor(row)] : [summary(answer), !answer.built_in && actions(row)];
  element.replaceChildren(el("div.reply", {}, uses(answer.uses), body), answer.size > 1 ? otherWordings(answer, open) : "");
  if (editing || focused) (element.querySelector("textarea") ?? element).focus();
}

/** The server is told which answers are shown, since a verdict may have taken some of them out of the filter. */
async function load(more) {
  const request = ++latest;
  const filters = { search: $("search").value.trim(), verdict: $("verdict").value || null };
  const page = await api("desk/replies/search", { ...filters, without: more ? rows.map((row) => row.answer.id) : [] });
  if (request !== latest) return;
  showAgent(page);
  const added = page.groups.map((answer) => ({ answer, element: el("section.group.card", { tabIndex: -1 }) }));
  added.forEach((row) => redraw(row));
  $("more").hidden = added.length >= page.total;
  rows = more ? [...rows, ...added] : added;
  if (more) return $("groups").append(...added.map((row) => row.element));
  const nothing = filters.search || filters.verdict
    ? empty("search", "No answer matches", "Try other words, or show all answers.")
    : empty("chat", "No answers yet", "They appear here once this seller has a history.");
  $("groups").replaceChildren(...(page.total ? added.map((row) => row.element) : [nothing]));
  $("count").textContent = page.total ? counted(page.total, "answer") : "";
}

const reload = () => attempt(() => load(false), (error) => `${error.message} Search again or reload to retry.`);

function askForPhrase() {
  $("phrase").value = getSelection().toString().trim();
  $("phrase-error").textContent = "";
  $("phrase-dialog").showModal();
}

async function blockPhrase(event) {
  event.preventDefault();
  try {
    const { reviewed } = await api("desk/replies", { templates: [$("phrase").value], verdict: "blocked" });
    if (!reviewed) throw new Error("That is a built-in sentence. Change it under wording in config.yml.");
  } catch (error) {
    return ($("phrase-error").textContent = error.message);
  }
  $("phrase-dialog").close();
  toast("Blocked. These are all the blocked answers and phrases.");
  [$("search").value, $("verdict").value] = ["", "blocked"];
  reload();
}

function show(view) {
  for (const name of ["answers", "gaps"]) {
    $(name).hidden = name !== view;
    $(`${name}-tab`).setAttribute("aria-selected", name === view);
  }
}

if (signInAgent()) {
  $("search").oninput = debounce(reload, 250);
  $("verdict").onchange = reload;
  $("filters").onsubmit = (event) => {
    event.preventDefault();
    reload();
  };
  $("more").onclick = () => attempt(() => load(true));
  // The words that are selected must outlast the click.
  $("block-phrase").onmousedown = (event) => event.preventDefault();
  $("block-phrase").onclick = askForPhrase;
  $("phrase-form").onsubmit = blockPhrase;
  $("phrase-cancel").onclick = () => $("phrase-dialog").close();
  $("answers-tab").onclick = () => show("answers");
  $("gaps-tab").onclick = () => {
    show("gaps");
    attempt(() => loadGaps(reload));
  };
  reload();
  attempt(() => loadGaps(reload));
}
