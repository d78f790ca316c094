import { $, $$, countDown, fold } from "./shared.js";

const form = $("#quiz");
const seconds = Number(form.elements.seconds.value);
const replies = $$(".reply");
// Kept for the tab's life, so that a reload neither loses replies nor grants a second look.
const memory = `quiz ${form.elements.player.value} ${form.elements.card.value}`;
const sitting = JSON.parse(sessionStorage.getItem(memory)) ?? { phase: "ready", replies: [] };
let stopClock = () => {};

const gist = (text) => fold(text).replace(/^(an?|the|el|la|los|las|una?|unos|unas) /, "");

function remember() {
  sitting.replies = replies.map((reply) => reply.value);
  sessionStorage.setItem(memory, JSON.stringify(sitting));
}

/** Mark what is plainly right or blank, and leave the rest to the player. */
function suggest(reply) {
  const item = reply.closest("li");
  const matches = gist(reply.value) === gist(item.dataset.answer);
  const verdict = !reply.value.trim() ? "wrong" : matches ? "right" : null;
  if (verdict) $(`[value=${verdict}]`, item).checked = true;
  reply.disabled = true;
}

function enter(phase) {
  stopClock();
  form.dataset.phase = sitting.phase = phase;
  if (phase === "study") sitting.ends ??= Date.now() + seconds * 1000;
  remember();
  if (phase === "mark") replies.forEach(suggest);
  const unmarked = $$("fieldset").find((marks) => !$(":checked", marks));
  const next = { answer: replies[0], mark: unmarked && $("input", unmarked) }[phase];
  (next ?? $(`button[data-in=${phase}]`)).focus({ preventScroll: phase === "study" });
  if (phase === "study") {
    stopClock = countDown($(".clock"), (sitting.ends - Date.now()) / 1000, seconds, () => enter("answer"));
  }
}

for (const button of $$("button[value]")) button.addEventListener("click", () => enter(button.value));

replies.forEach((reply, index) => {
  reply.value = sitting.replies[index] ?? "";
  reply.addEventListener("input", remember);
  reply.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    replies[index + 1] ? replies[index + 1].focus() : enter("mark");
  });
});

enter(sitting.phase);
