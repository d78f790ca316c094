import { $, $$, fetchPage, fetchText, fold } from "./shared.js";

const POLL_MS = 200;

function filter() {
  const terms = fold($("#search").value).split(/\s+/);
  const kind = $("#filter :checked").value;
  for (const card of $$("#cards > *")) {
    const words = fold(card.dataset.words);
    card.hidden = !card.dataset.kinds.split(" ").includes(kind) || !terms.every((t) => words.includes(t));
  }
  $("#nothing").hidden = !!$("#cards > :not([hidden])");
}

/** Swap in only the cards that changed, and hold the one in view where it is. */
function patch(fresh) {
  const cards = $("#cards");
  const inView = scrollY && $$("#cards > :not([hidden])").find((c) => c.getBoundingClientRect().bottom > 120);
  const top = inView && inView.getBoundingClientRect().top;
  for (const id of ["#title", "#problem", "#summary"]) $(id).replaceWith($(id, fresh));
  const wanted = $$("#cards > *", fresh);
  const keys = new Set(wanted.map((card) => card.dataset.key));
  $$("#cards > *").filter((card) => !keys.has(card.dataset.key)).forEach((card) => card.remove());
  wanted.forEach((card, index) => {
    const there = cards.children[index];
    if (there?.dataset.key !== card.dataset.key) cards.insertBefore(card, there ?? null);
  });
  while (cards.children.length > wanted.length) cards.lastElementChild.remove();
  $("main").dataset.version = $("main", fresh).dataset.version;
  filter();
  const same = inView && $$("#cards > :not([hidden])").find((c) => c.dataset.card === inView.dataset.card);
  if (same) scrollBy(0, same.getBoundingClientRect().top - top);
}

async function watch() {
  try {
    const version = await fetchText("/version");
    const fresh = version && version !== $("main").dataset.version && (await fetchPage("/"));
    if (fresh && $("#cards", fresh)) patch(fresh);
  } finally {
    setTimeout(watch, POLL_MS);
  }
}

$(".tools").addEventListener("input", filter);

$("#build").addEventListener("submit", async (event) => {
  event.preventDefault();
  const [button, result] = [$("#build button"), $("#result")];
  button.disabled = true;
  result.textContent = result.dataset.working;
  const reply = await fetchPage("/build", { method: "POST" });
  result.replaceChildren((reply && $("#message", reply)) ?? "");
  button.disabled = false;
});

$("#cards").addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link) return;
  event.preventDefault();
  $("#zoom img").src = link.href;
  $("#zoom").showModal();
});

addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== $("#search")) {
    event.preventDefault();
    $("#search").focus();
  }
});

filter();
watch();
