// The server plays the game. This shows what it says, runs the clock and slides the pawns.
import { $, $$, countDown, fetchPage } from "./shared.js";

const STEP_MS = 140;
const spaces = JSON.parse($("#track").dataset.spaces);
const targets = () => $$("#seats li").map((seat) => Number(seat.dataset.space));
let shown = targets();
let stopClock = () => {};
let busy = false;

function placePawns() {
  $$(".pawn").forEach((pawn, seat) => {
    const sharing = shown.flatMap((space, other) => (space === shown[seat] ? [other] : []));
    const angle = (2 * Math.PI * sharing.indexOf(seat)) / sharing.length;
    const spread = sharing.length > 1 ? 1.5 + sharing.length / 6 : 0;
    const [x, y] = spaces[shown[seat]];
    pawn.style.left = `${100 * x - spread * Math.cos(angle)}%`;
    pawn.style.top = `${100 * y - 1.4 * spread * Math.sin(angle)}%`;
  });
}

async function send(move) {
  if (busy) return;
  busy = true;
  const body = new URLSearchParams({ moment: $("[name=moment]").value, move });
  const fresh = await fetchPage("/table", { method: "POST", body });
  busy = false;
  if (!fresh) return;
  if ($("#message", fresh)) {
    $("#refusal").textContent = $("#message", fresh).textContent;
    $("#refusal").hidden = false;
  } else if ($$("#seats li", fresh).length !== shown.length) {
    location.reload();
  } else {
    for (const id of ["#stage", "#seats", "#problem"]) $(id).replaceWith($(id, fresh));
    begin();
  }
}

function begin() {
  const stage = $("#stage");
  const clock = $(".clock");
  stopClock();
  stage.focus({ preventScroll: true });
  if (!clock) return;
  stopClock = countDown(clock, Number(clock.dataset.left), Number(clock.dataset.whole), () => {
    clock.classList.add("over");
    if (stage.classList.contains("studying")) {
      $(".picture")?.remove();
      send("hide");
    }
  });
}

addEventListener("submit", (event) => {
  event.preventDefault();
  send(event.submitter.value);
});

addEventListener("keydown", (event) => {
  const ownsEnter = event.key === "Enter" && event.target.closest("a, button, summary");
  if (ownsEnter || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  $$("[data-key]").find((button) => button.dataset.key.toLowerCase() === event.key.toLowerCase())?.click();
});

setInterval(() => {
  shown = targets().map((target, seat) => shown[seat] + Math.sign(target - shown[seat]));
  placePawns();
}, STEP_MS);

placePawns();
begin();
