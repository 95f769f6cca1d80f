// The questions that the bot handed over, and writing one answer for a group of them.

import { api, attempt } from "./api.js";
import { $, el, empty, toast, withSlots } from "./dom.js";
import { counted } from "./wording.js";

const SHOWN = 5;

/** What has been typed for each group, so that reading the list again loses nothing. */
const drafts = new Map();

/** `asked` holds the questions, and `chosen` gives those that the answer is for, as the server takes them. */
function answerForm({ id, bot_says: botSays, agent_said: agentSaid }, asked, chosen, changed) {
  const box = el("textarea", { value: drafts.get(id) ?? agentSaid ?? "", rows: 3, required: true, dir: "auto", "aria-label": "Answer", placeholder: "The answer, as a customer should read it" });
  box.oninput = () => drafts.set(id, box.value);
  const problem = el("p.error", { role: "alert" });
  const fields = el("fieldset");

  async function send(path, body, say) {
    fields.disabled = true;
    try {
      toast(say(await api(`desk/gaps/${path}`, body)));
      drafts.delete(id);
      if (!id) form.remove();
      await changed();
    } catch (error) {
      problem.textContent = error.message;
    }
    fields.disabled = false;
  }

  const onsubmit = (event) => {
    event.preventDefault();
    send("answer", { ...chosen(), answer: box.value }, ({ sent }) =>
      sent ? "Saved. The next customer who asks gets this answer." : "Saved, but the bot would not send it yet. Look for it under Answers.");
  };
  const dismiss = (event) => event.detail < 2 && (id ? send("dismiss", chosen(), () => "Dismissed.") : form.remove());
  const form = el("form.gap.card", { onsubmit }, fields);
  fields.append(
    asked,
    botSays ? el("p.muted", {}, "The bot's answer to this is now: ", botSays) : "",
    box,
    agentSaid ? el("p.muted", {}, "This draft is what an agent answered. Take out anything that was for one customer.") : "",
    problem,
    el("div.actions", {}, el("button.primary", {}, "Save answer"), el("button", { type: "button", onclick: dismiss }, id ? "Dismiss" : "Cancel")),
  );
  return form;
}

function group(gap, changed) {
  const ticks = gap.questions.map(() => el("input", { type: "checkbox", checked: true }));
  const lines = gap.questions.map(({ text }, at) => el("label", { dir: "auto" }, ticks[at], el("span", {}, withSlots(text))));
  const rest = lines.length > SHOWN && el("details", {}, el("summary", {}, counted(lines.length - SHOWN, "more wording")), lines.slice(SHOWN));
  const asked = el("div.questions", {}, el("h2", {}, `Asked in ${counted(gap.times, "conversation")}`), lines.slice(0, SHOWN), rest);
  return answerForm(gap, asked, () => ({ ids: gap.questions.flatMap(({ ids }, at) => (ticks[at].checked ? ids : [])) }), changed);
}

function blank(changed) {
  const question = el("input", { required: true, maxLength: 500, dir: "auto", "aria-label": "Question", placeholder: "The question, as a customer would ask it" });
  return answerForm({}, question, () => ({ questions: [question.value] }), changed);
}

/** `onAnswer` is called after each change, which may have added an answer. */
export async function loadGaps(onAnswer) {
  const { gaps, total } = await api("desk/gaps");
  const changed = () => Promise.all([attempt(() => loadGaps(onAnswer)), onAnswer()]);
  const nothing = empty("chat", "No open questions", "Questions that the bot hands over appear here.");
  $("gap-count").textContent = total || "";
  $("gap-list").replaceChildren(...(total ? gaps.map((gap) => group(gap, changed)) : [nothing]));
  $("gaps-left").textContent = total > gaps.length ? `${counted(total - gaps.length, "smaller group")} will follow as these are dealt with.` : "";
  $("write").onclick = () => {
    if (!$("new-answer").hasChildNodes()) $("new-answer").append(blank(changed));
    $("new-answer").querySelector("input").focus();
  };
}
