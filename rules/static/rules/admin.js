// What every admin page shares: forms that ask first or send themselves, and keys for unfold's menus.
(() => {
  const labels = document.currentScript.dataset;
  const all = (selector) => document.querySelectorAll(selector);

  document.addEventListener("submit", (event) => {
    const question = event.target.dataset.confirm;
    if (question && !confirm(question)) event.preventDefault();
  });

  document.addEventListener("change", ({ target }) => {
    if (target.matches("[data-submits]")) target.form.submit();
  });

  // Unfold draws these as plain spans and divs.
  function makeButtons(action, label) {
    for (const each of all(`:is(span, div)[x-on\\:click^="${action}"]`)) {
      each.tabIndex = 0;
      each.setAttribute("role", "button");
      each.title = label;
      if (each.matches(".material-symbols-outlined")) each.setAttribute("aria-label", label);
      each.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        each.click();
      });
    }
  }
  makeButtons("sidebar", labels.sidebar);
  makeButtons("openUserLinks", labels.account);

  // An icon is a ligature, which a screen reader would say: "menu_book".
  for (const icon of all(":is(#nav-sidebar-apps, h1, .addlink, div[role=button]) .material-symbols-outlined")) {
    icon.setAttribute("aria-hidden", "true");
  }
})();
