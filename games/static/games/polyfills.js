// What iOS 14 and Chromium 80 lack. Only browsers that need it load it: see browser.js.
(() => {
  // Enter in a field also clicks the form's first button.
  let lastButton;
  document.addEventListener("click", ({ target }) => (lastButton = target.closest("button")), true);
  document.addEventListener("submit", (event) => {
    if (event.submitter || lastButton?.form !== event.target) return;
    Object.defineProperty(event, "submitter", { value: lastButton });
  }, true);

  function registerDialogs() {
    for (const dialog of document.querySelectorAll("dialog")) {
      if (dialog.showModal) continue;
      dialog.classList.add("polyfilled");
      dialogPolyfill.registerDialog(dialog);
    }
  }

  // Before Chromium 86 a fieldset cannot be a grid or a flex box.
  function replaceFieldsets() {
    for (const fieldset of document.querySelectorAll("fieldset")) {
      const group = document.createElement("div");
      group.setAttribute("aria-label", fieldset.querySelector("legend")?.textContent ?? "");
      for (const { name, value } of fieldset.attributes) group.setAttribute(name, value);
      group.setAttribute("role", "group");
      group.append(...fieldset.childNodes);
      fieldset.replaceWith(group);
    }
  }

  // Measured, since these browsers parse both `gap` and `display` and then ignore them.
  function leavesGap(tag, display) {
    const probe = document.createElement(tag);
    probe.style.cssText = `position: absolute; display: ${display}; flex-direction: column; gap: 1px; padding: 0`;
    probe.append(document.createElement("div"), document.createElement("div"));
    document.body.append(probe);
    const found = probe.scrollHeight === 1;
    probe.remove();
    return found;
  }

  const flexItems = (box) => [...box.children].flatMap((child) => {
    const { display, position } = getComputedStyle(child);
    if (display === "contents") return flexItems(child);
    return display === "none" || ["absolute", "fixed"].includes(position) ? [] : [child];
  });

  // Marks each item of a flex box with the sides on which polyfills.css is to give it a margin.
  function imitateFlexGap() {
    const gaps = new Map();
    for (const box of document.body.querySelectorAll("*")) {
      const { display, flexDirection, flexWrap, rowGap, columnGap } = getComputedStyle(box);
      if (!display.endsWith("flex") || !(parseFloat(rowGap) || parseFloat(columnGap))) continue;
      const items = flexItems(box);
      if (flexDirection.endsWith("reverse")) items.reverse();
      const isColumn = flexDirection.startsWith("column");
      items.forEach((item, index) => {
        const sides = [];
        if (index < items.length - 1) sides.push(isColumn ? "below" : "after");
        if (flexWrap !== "nowrap") sides.push("below");
        gaps.set(item, { sides: sides.join(" "), rowGap, columnGap });
      });
    }
    for (const item of document.querySelectorAll("[data-gap]")) if (!gaps.has(item)) delete item.dataset.gap;
    for (const [item, { sides, rowGap, columnGap }] of gaps) {
      item.dataset.gap = sides;
      item.style.setProperty("--row-gap", rowGap);
      item.style.setProperty("--column-gap", columnGap);
    }
  }

  function nowAndOnChange(mend, changes) {
    mend();
    new MutationObserver(mend).observe(document.body, { subtree: true, childList: true, ...changes });
  }

  let frame;
  function imitateFlexGapSoon() {
    cancelAnimationFrame(frame);
    // Two frames, so that the rules with :has() have been applied.
    frame = requestAnimationFrame(() => (frame = requestAnimationFrame(imitateFlexGap)));
  }

  // The page is parsed, and its deferred scripts have yet to run.
  document.addEventListener("readystatechange", () => {
    nowAndOnChange(registerDialogs);
    if (!leavesGap("fieldset", "grid")) nowAndOnChange(replaceFieldsets);
    cssHasPseudo(document, { forcePolyfill: true });
    if (leavesGap("div", "flex")) return;
    nowAndOnChange(imitateFlexGapSoon, { attributeFilter: ["class", "hidden", "open"] });
    window.addEventListener("resize", imitateFlexGapSoon);
  }, { once: true });
})();
