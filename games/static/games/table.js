// What a page remembers between updates: its tab, its covers, its clock and its blind.
(() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  // Against the moment of asking, not of loading, so that a timer never shows more than is left.
  const asked = Date.now() - performance.now() + (performance.getEntriesByType("navigation")[0]?.requestStart ?? 0);
  const clockOffset = Date.parse(document.body.dataset.now) - asked;
  const blind = document.getElementById("blind");
  let tab = "table";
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

  function tick() {
    for (const timer of all(".timer")) {
      const { deadline, left, over } = timer.dataset;
      const seconds = deadline ? Math.ceil((Date.parse(deadline) - Date.now() - clockOffset) / 1000) : Number(left);
      timer.classList.toggle("over", seconds <= 0);
      const text = seconds > 0 ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : over;
      // In place, since on an old phone each new node sets the polyfills to work.
      if (timer.firstChild) timer.firstChild.data = text;
      else timer.append(text);
    }
  }

  function pin(cover, pinned) {
    // Opening it scrolled away whatever is asked above it.
    if (!pinned && cover.classList.contains("pinned")) cover.closest("[data-panel]").scrollTop = 0;
    cover.classList.toggle("pinned", pinned);
    cover.querySelector("[data-pin]").setAttribute("aria-pressed", pinned);
    if (pinned) cover.scrollIntoView({ block: "nearest" });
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
    const game = document.querySelector(".heading").dataset.game ?? "";
    // The page has only one game's stylesheet, and the DM has picked another game.
    if (game && document.body.dataset.game && game !== document.body.dataset.game) location.reload();
    document.body.dataset.game = game;
    showTab();
    // Marked here, so that every phone can be sent the same seats.
    for (const token of all("[data-token]")) token.classList.toggle("mine", token.dataset.token === document.body.dataset.seat);
    // So that a keyboard can scroll them.
    for (const pane of all("[data-panel], .scrolls, .dock:not(.split), .to-say, .for-screen .polls")) pane.tabIndex = 0;
    tick();
  }

  const onTap = {
    "data-tab": (name) => ((tab = name), showTab()),
    // Comes after data-tab, so that the card is looked for in the panel just opened.
    "data-find": (title) => {
      const card = all("[data-panel]:not([hidden]) [data-title]").find((each) => each.dataset.title === title);
      if (card?.matches("details")) card.open = true;
      card?.scrollIntoView({ block: "nearest" });
    },
    "data-open": (id) => document.getElementById(id).showModal(),
    "data-close": (_, button) => button.closest("dialog").close(),
    "data-pin": (_, button) => pin(button.closest(".cover"), button.getAttribute("aria-pressed") !== "true"),
    "data-blind": () => {
      blind.hidden = !blind.hidden;
      sessionStorage.setItem(location.pathname, blind.hidden ? "" : "blind");
    },
  };
  document.addEventListener("click", ({ target }) => {
    for (const [attribute, handle] of Object.entries(onTap)) {
      const element = target.closest(`[${attribute}]`);
      if (element) handle(element.getAttribute(attribute), element);
    }
  });

  document.addEventListener("pointerdown", ({ target }) => target.closest("[data-hold]")?.closest(".cover").classList.add("held"));
  for (const release of ["pointerup", "pointercancel", "visibilitychange"]) {
    document.addEventListener(release, () => all(".held").forEach((cover) => cover.classList.remove("held")));
  }
  document.addEventListener("contextmenu", (event) => event.target.closest("[data-hold]") && event.preventDefault());
  document.addEventListener("visibilitychange", () => all(".cover").forEach((cover) => pin(cover, false)));
  // Over plain HTTP, Safari keeps the page for Back despite no-store. By then the seat may be another's.
  window.addEventListener("pagehide", () => (document.body.hidden = true));
  window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  document.addEventListener("htmx:afterSwap", ({ target }) => {
    if (target.id === "dialog-body" && !target.parentElement.open) target.parentElement.showModal();
  });
  document.addEventListener("htmx:sseMessage", refresh);
  if (blind) blind.hidden = !sessionStorage.getItem(location.pathname);
  setInterval(tick, 250);
  refresh();
})();
