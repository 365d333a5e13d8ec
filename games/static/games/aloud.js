// Reads the AI seats' new lines in the browser's own voices, each seat at its own pitch.
(() => {
  const SETTING = "read-aloud";
  const lines = () => [...document.querySelectorAll("[data-line]")];
  const keyOf = (line) => `${line.dataset.line} ${line.textContent}`;
  const isOn = () => Boolean(localStorage.getItem(SETTING));
  const heard = new Set(lines().map(keyOf));

  function speak(text, seatNumber) {
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.lang = /[\u4e00-\u9fff]/.test(text) ? "zh-CN" : "en-GB";
    utterance.pitch = 0.8 + ((seatNumber * 3) % 5) * 0.12;
    speechSynthesis.speak(utterance);
  }

  function refresh() {
    for (const button of document.querySelectorAll("[data-aloud]")) {
      button.hidden = !window.speechSynthesis;
      button.setAttribute("aria-pressed", isOn());
    }
    for (const line of lines().filter((line) => !heard.has(keyOf(line)))) {
      heard.add(keyOf(line));
      if (isOn()) speak(line.textContent, Number(line.dataset.line));
    }
  }

  document.addEventListener("click", ({ target }) => {
    if (!target.closest("[data-aloud]")) return;
    localStorage.setItem(SETTING, isOn() ? "" : "on");
    // Safari speaks later only if it has first spoken in answer to a tap.
    if (isOn()) speak("", 0);
    else speechSynthesis.cancel();
    refresh();
  });
  document.addEventListener("htmx:sseMessage", refresh);
  refresh();
})();
