export const $ = (selector, within = document) => within.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

/** Text without the differences of case and accents. */
export const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** The text of a response, or null while the server cannot be reached. */
export async function fetchText(address, options) {
  const text = await fetch(address, options).then((response) => response.text()).catch(() => null);
  $("#offline").hidden = text !== null;
  return text;
}

export async function fetchPage(address, options) {
  const text = await fetchText(address, options);
  return text === null ? null : new DOMParser().parseFromString(text, "text/html");
}

/** Run a clock down. Returns a function that stops it. */
export function countDown(clock, secondsLeft, wholeSeconds, whenOver) {
  const ends = Date.now() + secondsLeft * 1000;
  const tick = () => {
    const left = Math.max(0, ends - Date.now()) / 1000;
    clock.textContent = Math.ceil(left);
    clock.style.setProperty("--share", left / wholeSeconds);
    if (!left) {
      clearInterval(timer);
      whenOver();
    }
  };
  const timer = setInterval(tick, 50);
  tick();
  return () => clearInterval(timer);
}
