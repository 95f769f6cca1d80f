// The cards of calls: to approve, to make, or to find the outcome of.

import { $, draw, drawEach, el, icon } from "./dom.js";
import { percent, plain } from "./wording.js";

export const cardKey = ({ id, name, rest_of }) => `${id ?? name}-${rest_of ?? ""}`;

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

function frame(call, tag, onsubmit, fields, buttons) {
  const header = el("header", {}, icon("call"), el("h4", {}, plain(call.name)), tag && el("span.tag.warn", {}, tag));
  const problem = el("p.error", { role: "alert" }, call.problem);
  const running = call.running && el("p.muted", { role: "status" }, "Waiting for the answer…");
  return el(
    "form.call.card",
    { "aria-label": plain(call.name), "data-card": cardKey(call), onsubmit: (event) => (event.preventDefault(), onsubmit()) },
    el("fieldset", { disabled: call.locked || call.running }, header, fields, problem, running, el("div.actions", {}, buttons)),
  );
}

function unknownCard(call, { record }) {
  const facts = Object.entries({ ...call.args, idempotency_key: call.idempotency_key });
  const button = (outcome, label) => el("button", { type: "button", onclick: () => record(call, outcome) }, label);
  const fields = [
    el("p.muted", {}, "The backend gave no answer. Look the call up there, then say what you found. The customer is told."),
    ...facts.map(([name, value]) => el("label", {}, plain(name), el("input", { value: asText(value), readOnly: true }))),
  ];
  return frame(call, "Outcome unknown", () => {}, fields, [button("ok", "It went through"), button("failed", "It did not")]);
}

/** `edits` are kept outside the card, which is drawn anew whenever the conversation is opened. */
function card(call, { editsOf, edit, settle }) {
  const textOf = (name) => editsOf(call).values?.[name] ?? asText(call.args[name]);
  const names = Object.keys(call.args);
  const field = (label, name, properties) => el("label", {}, label, el("input", { name, "data-key": `${cardKey(call)}-${name}`, ...properties }));

  const approve = el("button.primary");
  function label() {
    const corrected = names.some((name) => textOf(name) !== asText(call.args[name]));
    approve.textContent = call.rest_of ? "Make this further payment" : corrected ? "Approve as corrected" : "Approve";
  }
  label();

  function submit() {
    // A blank that is required is sent as it is, to be refused. Left out, it would stand for the value that it replaced.
    const given = names.filter((name) => textOf(name).trim() || call.required.includes(name));
    const args = Object.fromEntries(given.map((name) => [name, asValue(textOf(name).trim(), call.args[name])]));
    settle(call, { approved: true, args, rest_of: call.rest_of });
  }
  const reject = () => settle(call, { approved: false, reason: editsOf(call).reason ?? "" });

  const fields = names.map((name) =>
    field(plain(name), name, {
      value: textOf(name),
      required: call.required.includes(name),
      oninput({ target }) {
        edit(call, { values: { ...editsOf(call).values, [name]: target.value } });
        label();
      },
    }),
  );
  const onPurpose =
    call.rest_of && el("label.tick", {}, el("input", { type: "checkbox", required: true }), `Pay this on top of the ${call.paid.join(" + ")} already paid`);
  const reason =
    call.id &&
    field("Reason to reject", "", {
      value: editsOf(call).reason ?? "",
      placeholder: "The customer reads it",
      maxLength: $("text").maxLength,
      oninput: ({ target }) => edit(call, { reason: target.value }),
      onkeydown(event) {
        if (event.key !== "Enter" || event.isComposing) return;
        // Enter in a form would approve.
        event.preventDefault();
        if (event.target.value.trim()) reject();
      },
    });
  const tag = call.id ? "Needs approval" : call.rest_of ? "The rest" : call.confidence && `Predicted · ${percent(call.confidence)}`;
  return frame(call, tag, submit, [...fields, onPurpose, reason], [approve, el("button.danger", { type: "button", onclick: reject }, "Reject")]);
}

/** Each call also has its `conversation`, and says whether it is `locked` or `running`. */
export function drawCalls(calls, handlers) {
  drawEach($("calls"), calls, (call) => (call.unknown ? unknownCard : card)(call, handlers));
}

/** Goes to the field that an error names. */
export function focusProblem(call, message) {
  const form = $("calls").querySelector(`[data-card="${CSS.escape(cardKey(call))}"]`);
  [...(form?.querySelectorAll("input") ?? [])].find(({ name }) => name && message.includes(`"${name}"`))?.focus();
  form?.querySelector(".actions").scrollIntoView({ block: "nearest" });
}

export function drawCallNames(names, locked) {
  const option = (value, label) => el("option", { value }, label);
  draw($("new-call"), names, () => [option("", "Make a call…"), ...names.map((name) => option(name, plain(name)))]);
  $("new-call").hidden = locked || !names.length;
}
