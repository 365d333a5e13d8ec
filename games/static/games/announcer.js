// Tells a screen reader of a new phase or prompt. It may be speaking aloud, so unless its owner
// has asked, it names no prompt, and at night or under a cover does not say that there is one.
(() => {
  const announcer = document.getElementById("announcer");
  const earphones = document.querySelector("[data-earphones]");
  const text = (selector) => document.querySelector(selector)?.textContent;
  let before = {};

  function news() {
    const owed = document.querySelector('.hand [data-slot="owed"]');
    const discreet = document.body.dataset.mood === "night" || owed?.closest(".covered") ? "" : announcer.dataset.owed;
    const prompt = sessionStorage.earphones ? owed?.querySelector("h2")?.textContent || announcer.dataset.owed : discreet;
    const now = { phase: text(".heading h1"), result: text(".result h2"), owed: owed?.elements.promptId.value };
    const changed = Object.keys(now).filter((key) => now[key] && now[key] !== before[key]);
    before = now;
    return changed.map((key) => (key === "owed" ? prompt : now[key])).filter(Boolean);
  }

  document.addEventListener("htmx:sseMessage", () => {
    const lines = news();
    if (lines.length) announcer.textContent = lines.join(" · ");
  });
  earphones?.setAttribute("aria-pressed", Boolean(sessionStorage.earphones));
  earphones?.addEventListener("click", () => {
    sessionStorage.earphones = sessionStorage.earphones ? "" : "on";
    earphones.setAttribute("aria-pressed", Boolean(sessionStorage.earphones));
  });
  news();
})();
