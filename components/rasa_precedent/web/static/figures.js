// The figures page.

import { api, attempt, poll, showAgent, signInAgent } from "./api.js";
import { $, bar, draw, el, empty } from "./dom.js";
import { counted, percent, reason } from "./wording.js";

function headline(title, share, format, note) {
  const figure = el("strong", {}, share === null ? "–" : format(share));
  return el("section.card.headline", {}, el("h2", {}, title), figure, bar(share ?? 0), el("p.muted", {}, note));
}

function chart(title, rows, nothing) {
  const total = rows.reduce((sum, [, count]) => sum + count, 0);
  const row = ([label, count]) => el("li", {}, label, el("b", {}, count.toLocaleString()), bar(count / total));
  const body = total ? el("ul", {}, rows.map(row)) : el("p.muted", {}, nothing);
  return el("section.card.chart", {}, el("h2", {}, title), body);
}

function page({ conversations, automated, share_automated, replies, share_used, online_bleu, handoffs }) {
  const sent = replies.unchanged + replies.edited + replies.typed;
  if (!conversations && !sent) return empty("chart", "Nothing to count yet", "Figures appear once customers have written.");
  const alone = `${automated.toLocaleString()} of ${counted(conversations, "conversation")} needed no agent.`;
  const used = `${(sent - replies.typed).toLocaleString()} of ${counted(sent, "reply", "replies")} began as a suggestion.`;
  const closeness = "How close suggestions were to what agents sent. 100 means that nothing was changed.";
  const origins = [
    ["A suggestion, unchanged", replies.unchanged],
    ["A suggestion, edited", replies.edited],
    ["Typed freely", replies.typed],
  ];
  return [
    headline("Automated", share_automated, percent, alone),
    headline("Suggestions used", share_used, percent, used),
    headline("Online-BLEU", online_bleu === null ? null : online_bleu / 100, (share) => (share * 100).toFixed(1), closeness),
    chart("Handoffs by reason", Object.entries(handoffs).map(([code, count]) => [reason(code), count]), "No handoffs in this period."),
    chart("What agents sent", origins, "No agent has replied in this period."),
  ];
}

async function refresh() {
  const days = $("days").value;
  const figures = await api(`desk/figures?days=${days}`);
  showAgent(figures);
  if (days === $("days").value) draw($("figures"), figures, page);
}

if (signInAgent()) {
  $("days").onchange = () => attempt(refresh);
  poll(refresh, () => 15000);
}
