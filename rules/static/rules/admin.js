// What every admin page shares: forms that keep their text, ask first or send themselves, and keys
// for unfold's menus.
(() => {
  const labels = document.currentScript.dataset;
  const all = (selector) => document.querySelectorAll(selector);

  // Sending a form leaves the page, and what was typed with it. So the site is first asked whether
  // it would take the form. If not, the page stays and says so. A page's own handlers hear only the
  // submit that goes ahead.
  const TYPED = "textarea, select, input:not([type=hidden], [type=submit])";
  const WAIT_MS = 10000;
  const notSaved = document.getElementById("not-saved")?.content.firstElementChild;
  let isAsking = false;
  let cleared = null;

  // "offline", "signed-out", or "" if nothing is in the way.
  async function obstacle() {
    const options = { method: "HEAD", cache: "no-store", redirect: "manual", signal: AbortSignal.timeout(WAIT_MS) };
    const reply = await fetch(notSaved.dataset.probe, options).catch(() => null);
    if (reply?.type === "opaqueredirect") return "signed-out";
    return reply?.ok ? "" : "offline";
  }

  async function sendOrKeep(form, submitter) {
    isAsking = true;
    const reason = await obstacle();
    isAsking = false;
    if (reason) {
      for (const part of notSaved.querySelectorAll("[data-reason]")) part.hidden = part.dataset.reason !== reason;
      notSaved.querySelector("button").onclick = () => form.requestSubmit(submitter);
      // Outside an open dialog, nothing can be pressed.
      (form.closest("dialog") ?? document.body).append(notSaved);
      return;
    }
    notSaved.remove();
    // Signing in again, in any tab, changes the token.
    const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
    if (token) for (const input of all("[name=csrfmiddlewaretoken]")) input.value = token;
    cleared = form;
    form.requestSubmit(submitter);
    cleared = null;
  }

  function askFirst(event) {
    const form = event.target;
    const posts = form.getAttribute("method")?.toLowerCase() === "post";
    if (form === cleared || !posts || !form.querySelector(TYPED)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!isAsking) sendOrKeep(form, event.submitter);
  }

  if (notSaved && HTMLFormElement.prototype.requestSubmit) {
    addEventListener("submit", askFirst, true);
    addEventListener("beforeunload", (event) => document.contains(notSaved) && event.preventDefault());
    addEventListener("close", ({ target }) => target.contains(notSaved) && notSaved.remove(), true);
  }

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
