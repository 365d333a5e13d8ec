// Tabs, the sections that a genre does without, and jumping to a finding.
(() => {
  const form = document.getElementById("editor");
  const tabs = form.querySelector(".script-tabs");
  const buttons = [...form.querySelectorAll("[data-tab]")];
  const panelOf = (button) => document.getElementById(`tab-${button.dataset.tab}`);
  const memory = `script-tab-${tabs?.dataset.script}`;

  function open(chosen) {
    for (const button of buttons) {
      button.setAttribute("aria-selected", button === chosen);
      panelOf(button).hidden = button !== chosen;
    }
    if (tabs.dataset.script) sessionStorage.setItem(memory, chosen.dataset.tab);
  }

  function holdsSomething(section) {
    const boxes = section.querySelectorAll('[type="text"], textarea, select, :checked');
    return section.querySelector(".note, .row") || [...boxes].some((box) => box.value.trim());
  }

  function fitGenre() {
    const byGenre = JSON.parse(document.getElementById("unused-by-genre").textContent);
    const unused = new Map(Object.entries(byGenre)).get(form.elements.meta_genre.value) ?? [];
    const showAll = tabs.querySelector(".show-all");
    showAll.hidden = true;
    for (const section of tabs.querySelectorAll("[role=tabpanel] > [data-column]")) {
      const spare = unused.includes(section.dataset.column) && !holdsSomething(section);
      section.hidden = spare && !showAll.control.checked;
      if (spare) showAll.hidden = false;
    }
    for (const button of buttons) {
      button.hidden = !panelOf(button).querySelector(":scope > :not([hidden])");
    }
    if (buttons.some((each) => each.hidden && !panelOf(each).hidden)) open(buttons[0]);
  }

  function jumpTo(hash) {
    const note = document.getElementById(hash.slice(1));
    if (!note) return;
    const panel = note.closest("[role=tabpanel]");
    if (panel) open(buttons.find((button) => panelOf(button) === panel));
    note.closest(".row")?.setAttribute("open", "");
    form.querySelector(".jumped-to")?.classList.remove("jumped-to");
    note.classList.add("jumped-to");
    note.scrollIntoView({ block: "center" });
    const box = note.closest(".box")?.querySelector('[type="text"], textarea, select');
    box?.focus({ preventScroll: true });
  }

  if (tabs) {
    const remembered = sessionStorage.getItem(memory);
    const clashing = buttons.find((button) => button.querySelector(".count-clash"));
    open(clashing || buttons.find((button) => button.dataset.tab === remembered) || buttons[0]);
    buttons.forEach((button) => button.addEventListener("click", () => open(button)));
    fitGenre();
    form.addEventListener("change", ({ target }) => {
      if (target.matches("[name=meta_genre], .show-all input")) fitGenre();
    });
  }

  form.querySelector(".findings")?.addEventListener("click", (event) => {
    const link = event.target.closest('a[href^="#"]');
    if (!link) return;
    event.preventDefault();
    jumpTo(link.hash);
  });
  // The admin keeps the page hidden until its own scripts have run.
  addEventListener("load", () => jumpTo(location.hash));
})();
