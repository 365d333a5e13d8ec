// Reads the AI seats' new lines in the browser's own voices, each seat at its own pitch.
(() => {
  const SETTING = "read-aloud";
  const lines = () => [...document.querySelectorAll("[data-line]")];
  const keyOf = (line) => `${line.dataset.line} ${line.textContent}`;
  const isOn = () => Boolean(localStorage.getItem(SETTING));
  const heard = new Set(lines().map(keyOf));
  const allow = document.getElementById("allow-aloud");
  let allowed = false; // The setting outlives a reload, but the browser's leave to speak does not.

  function speak(text, seatNumber) {
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.lang = /[\u4e00-\u9fff]/.test(text) ? "zh-CN" : "en-GB";
    utterance.pitch = 0.8 + ((seatNumber * 3) % 5) * 0.12;
    speechSynthesis.speak(utterance);
    return utterance;
  }

  function refresh() {
    const buttons = document.querySelectorAll("[data-aloud]");
    for (const button of buttons) {
      button.hidden = !window.speechSynthesis;
      button.setAttribute("aria-pressed", isOn());
    }
    const waiting = isOn() && !allowed;
    allow.hidden = !(waiting && buttons.length);
    if (waiting) return;
    for (const line of lines().filter((line) => !heard.has(keyOf(line)))) {
      heard.add(keyOf(line));
      if (isOn()) speak(line.textContent, Number(line.dataset.line));
    }
  }

  document.addEventListener("click", ({ target }) => {
    const onButton = target.closest("[data-aloud]");
    // While it waits for a tap, one on its own button means "go on", not "stop".
    if (onButton && allow.hidden) localStorage.setItem(SETTING, isOn() ? "" : "on");
    // Safari speaks later only if it has first spoken in answer to a tap.
    if (isOn() && !allowed) speak("", 0);
    if (onButton && !isOn()) speechSynthesis.cancel();
    allowed = isOn();
    refresh();
  });
  document.addEventListener("htmx:sseMessage", refresh);
  // Some browsers remember a tap on the page before.
  if (isOn()) speak("", 0).onend = () => ((allowed = true), refresh());
  refresh();
})();
