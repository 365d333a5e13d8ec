// What a page remembers between updates: its tab, its covers, its clock and its blind.
(() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const clockOffset = Date.parse(document.body.dataset.now) - Date.now();
  const blind = document.getElementById("blind");
  let tab = "table";
  let answeringFor;
  let lastPick;
  let following = false;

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
    if (!ids.includes(answeringFor)) {
      answeringFor = ids[0];
      repeatPick();
    }
    for (const form of all(".answer-for")) form.hidden = form.dataset.prompt !== answeringFor;
    for (const button of all("[data-answer-for]")) {
      button.setAttribute("aria-current", button.dataset.answerFor === answeringFor);
      if (button.dataset.answerFor === answeringFor) button.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }

  // A pack with no phones points at one victim, so each wolf's form starts with the last one's.
  function repeatPick() {
    const form = all(".answer-for")[0];
    const same = document.body.dataset.mood === "night" && lastPick && form?.querySelector("h2").textContent === lastPick.title;
    if (!same) lastPick = null;
    else if (!form.querySelector(":checked")) [...form.querySelectorAll("[type=radio]")].find((box) => box.value === lastPick.value)?.click();
  }

  function pickOnRing(seat) {
    const box = all("#live-step .pick input").find((box) => box.value === seat && box.offsetParent);
    const own = all(".answer-for").find((form) => form.dataset.seat === seat);
    if (box) box.click();
    else if (own) onTap["data-answer-for"](own.dataset.prompt);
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

  // Everyone goes along to the next game, unless they have come back to look at this one.
  function followTable() {
    const next = document.querySelector("[data-follow]");
    if (!next || following || location.hash === "#stay") return;
    following = true;
    location.replace(next.href);
  }

  function refresh() {
    followTable();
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
    "data-pick": pickOnRing,
  };
  document.addEventListener("click", ({ target }) => {
    for (const [attribute, handle] of Object.entries(onTap)) {
      const element = target.closest(`[${attribute}]`);
      if (element) handle(element.getAttribute(attribute), element);
    }
  });

  document.addEventListener("change", ({ target }) => {
    const title = target.closest(".answer-for")?.querySelector("h2").textContent;
    if (title && target.type === "radio") lastPick = { title, value: target.value };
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
