// Beside the transcript: the cards of calls, and the suggestions.

import { $, bar, draw, drawEach, el, icon } from "./dom.js";
import { percent, plain } from "./wording.js";

function suggestion({ text, confidence, source, generated, hold }, index, { picked, locked }, pick) {
  const origin = generated ? "Written from" : "From";
  return el(
    "li",
    {},
    el(
      "button.suggestion",
      { "data-key": index, "aria-pressed": text === picked, disabled: locked, onclick: () => pick(index) },
      el("kbd", {}, `${index + 1}`),
      el("span.words", { dir: "auto" }, text),
      el(
        "span.about.muted",
        {},
        bar(confidence),
        el("span", { title: "Confidence" }, percent(confidence)),
        el("span", {}, source ? `${origin} chat ${source}` : `${origin} common wording`),
      ),
      hold && el("span.hold", {}, hold),
    ),
  );
}

/** `state` is { suggestions, typed, picked, locked }. */
export function drawSuggestions(state, pick) {
  const { suggestions, typed } = state;
  draw($("suggestions"), state, () => suggestions.map((reply, index) => suggestion(reply, index, state, pick)));
  $("suggestions-title").textContent = typed ? "Matching what you typed" : "Suggestions";
  $("no-suggestions").hidden = suggestions.length > 0;
  $("no-suggestions").textContent = `No past reply ${typed ? "has those words" : "fits here"}. The bot will learn from yours.`;
}

const asText = (value) => (typeof value === "string" ? value : value === null ? "" : JSON.stringify(value));

/** An edited argument keeps its type: a number stays a number. */
function asValue(text, original) {
  if (original === null || typeof original === "string") return text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function card(call, settle) {
  const fields = Object.entries(call.args).map(([name, value]) => {
    const input = el("input", { value: asText(value), required: call.required.includes(name), disabled: call.locked });
    return { name, value, input };
  });
  const problem = el("p.error", { role: "alert" }, call.problem);
  const approve = el("button.primary", { disabled: call.locked }, "Approve");
  const reject = el("button.danger", { type: "button", disabled: call.locked, onclick: () => submit(false) }, "Reject");

  async function submit(approved) {
    const given = fields.filter(({ input }) => input.value.trim());
    const args = Object.fromEntries(given.map(({ name, value, input }) => [name, asValue(input.value.trim(), value)]));
    approve.disabled = reject.disabled = true;
    try {
      await settle(call, approved, args);
    } catch (error) {
      problem.textContent = error.message;
    }
    approve.disabled = reject.disabled = false;
  }

  return el(
    "form.call.card",
    {
      "aria-label": plain(call.name),
      oninput() {
        const corrected = fields.some(({ value, input }) => input.value !== asText(value));
        approve.textContent = corrected ? "Approve as corrected" : "Approve";
      },
      onsubmit(event) {
        event.preventDefault();
        submit(true);
      },
    },
    el(
      "header",
      {},
      icon("call"),
      el("h4", {}, plain(call.name)),
      call.id && el("span.tag.warn", {}, "Needs approval"),
      call.confidence && el("span.tag.warn", {}, `Predicted · ${percent(call.confidence)}`),
    ),
    fields.map(({ name, input }) => el("label", {}, plain(name), input)),
    problem,
    el("div.actions", {}, approve, reject),
  );
}

export function drawCallNames(names, locked) {
  const option = (value, label) => el("option", { value }, label);
  draw($("new-call"), names, () => [option("", "Make a call…"), ...names.map((name) => option(name, plain(name)))]);
  $("new-call").hidden = locked || !names.length;
}

export function drawCalls(calls, locked, settle) {
  drawEach($("calls"), calls.map((call) => ({ ...call, locked })), (call) => card(call, settle));
}
