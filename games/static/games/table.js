// What a page remembers between updates: its tab, its covers, its clock and its blind.
(() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const clockOffset = Date.parse(document.body.dataset.now) - Date.now();
  const blind = document.getElementById("blind");
  let tab = "table";
  let answeringFor;

  function showTab() {
    if (!all("[data-panel]").some((panel) => panel.dataset.panel === tab)) tab = "table";
    // Not at night, when a mark would show from across the table who is awake.
    const owed = document.body.dataset.mood !== "night" && document.querySelector(".hand .owed");
    for (const panel of all("[data-panel]")) panel.hidden = panel.dataset.panel !== tab;
    for (const button of all(".tabs [data-tab]")) {
      button.setAttribute("aria-current", button.dataset.tab === tab);
      button.classList.toggle("calling", Boolean(owed) && button.dataset.tab === "table");
    }
  }

  function showAnswerForm() {
    const ids = all(".answer-for").map((form) => form.dataset.prompt);
    if (!ids.includes(answeringFor)) answeringFor = ids[0];
    for (const form of all(".answer-for")) form.hidden = form.dataset.prompt !== answeringFor;
    for (const button of all("[data-answer-for]")) {
      button.setAttribute("aria-current", button.dataset.answerFor === answeringFor);
    }
  }

  function tick() {
    for (const timer of all(".timer")) {
      const { deadline, left, over } = timer.dataset;
      const seconds = deadline ? Math.ceil((Date.parse(deadline) - Date.now() - clockOffset) / 1000) : Number(left);
      timer.classList.toggle("over", seconds <= 0);
      timer.textContent = seconds > 0 ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : over;
    }
  }

  function pin(cover, pinned) {
    cover.classList.toggle("pinned", pinned);
    cover.querySelector("[data-pin]").setAttribute("aria-pressed", pinned);
  }

  function refresh() {
    const mood = document.querySelector(".heading[data-mood]")?.dataset.mood || "day";
    // At nightfall every phone turns to the same screen, so that nobody has to be seen doing so.
    if (mood === "night" && document.body.dataset.mood === "day" && document.querySelector(".hand")) {
      tab = "table";
      for (const cover of all(".cover")) pin(cover, false);
    }
    document.body.dataset.mood = mood;
    showTab();
    showAnswerForm();
    tick();
  }

  const onTap = {
    "data-tab": (name) => ((tab = name), showTab()),
    "data-answer-for": (id) => ((answeringFor = id), showAnswerForm()),
    "data-open": (id) => document.getElementById(id).showModal(),
    "data-close": (_, button) => button.closest("dialog").close(),
    "data-pin": (_, button) => pin(button.closest(".cover"), button.getAttribute("aria-pressed") !== "true"),
    "data-blind": () => {
      blind.hidden = !blind.hidden;
      sessionStorage.setItem(location.pathname, blind.hidden ? "" : "blind");
    },
    // Tapping a seat in the ring picks it in the prompt beside the ring.
    "data-pick": (seat) => all("#live-step .pick input").find((box) => box.value === seat && box.offsetParent)?.click(),
  };
  document.addEventListener("click", ({ target }) => {
    for (const [attribute, handle] of Object.entries(onTap)) {
      const element = target.closest(`[${attribute}]`);
      if (element) handle(element.getAttribute(attribute), element);
    }
  });

  document.addEventListener("pointerdown", ({ target }) => target.closest("[data-hold]")?.closest(".cover").classList.add("held"));
  for (const release of ["pointerup", "pointercancel"]) {
    document.addEventListener(release, () => all(".held").forEach((cover) => cover.classList.remove("held")));
  }
  document.addEventListener("contextmenu", (event) => event.target.closest("[data-hold]") && event.preventDefault());
  document.addEventListener("visibilitychange", () => all(".cover").forEach((cover) => pin(cover, false)));

  document.addEventListener("htmx:afterSwap", ({ target }) => {
    if (target.id === "sheet-body" && !target.parentElement.open) target.parentElement.showModal();
  });
  document.addEventListener("htmx:sseMessage", refresh);
  if (blind) blind.hidden = !sessionStorage.getItem(location.pathname);
  setInterval(tick, 250);
  refresh();
})();
