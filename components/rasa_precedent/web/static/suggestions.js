// The suggestions beside the transcript.

import { $, bar, draw, el } from "./dom.js";
import { percent } from "./wording.js";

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
        el("span", {}, `${origin} ${!source ? "common wording" : source.startsWith("answer-") ? "a written answer" : `chat ${source}`}`),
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
