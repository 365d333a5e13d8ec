// The network can drop after admin.js has found the site, and the browser then shows an error page
// in place of the form. So the tab keeps a copy of each post until its answer comes.
(() => {
  const template = document.getElementById("lost-save");
  const { account, posted } = template.dataset;
  const [SENT, LOST] = ["sent", "lost"].map((name) => `save-${name}-${account}`);
  const TOKEN = "csrfmiddlewaretoken";
  const note = template.content.firstElementChild.cloneNode(true);
  const again = note.querySelector("form");
  const read = (key) => JSON.parse(sessionStorage.getItem(key));

  function keep(form, submitter) {
    const fields = [...new FormData(form)].filter(([name, value]) => name !== TOKEN && typeof value === "string");
    if (submitter?.name) fields.push([submitter.name, submitter.value]);
    // Not `form.action`, which a field of that name would hide.
    const url = new URL(submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? "", location.href).href;
    sessionStorage.setItem(SENT, JSON.stringify({ url, fields, page: document.title.split(" | ")[0] }));
  }

  // On the window, to hear only the submits that go ahead.
  addEventListener("submit", (event) => {
    const form = event.target;
    if (event.defaultPrevented || form.getAttribute("method")?.toLowerCase() !== "post") return;
    if (form === again) sessionStorage.setItem(SENT, sessionStorage.getItem(LOST));
    else if (form.querySelector("[type=password]")) sessionStorage.removeItem(SENT);
    else if (form.querySelector("textarea, input[type=text]")) keep(form, event.submitter);
  });

  // An answer is the reply to a post, or the page that it redirects to. A redirect from the sign-in
  // page means that the post was turned away.
  function isAnswer(event) {
    const [{ type, redirectCount }] = performance.getEntriesByType("navigation");
    const cameFromSignIn = /\/login\/(\?|$)/.test(document.referrer);
    return !event.persisted && type !== "back_forward" && !cameFromSignIn && Boolean(posted || redirectCount);
  }

  function offer({ url, fields, page }) {
    note.querySelector("[data-page]").textContent = page;
    again.setAttribute("action", url);
    again.querySelector("span")?.remove();
    const inputs = again.appendChild(Object.assign(document.createElement("span"), { hidden: true }));
    for (const [name, value] of fields) {
      inputs.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
    }
    document.body.append(note);
  }

  note.querySelector("[data-discard]").addEventListener("click", () => {
    sessionStorage.removeItem(LOST);
    note.remove();
  });

  addEventListener("pageshow", (event) => {
    const sent = read(SENT);
    sessionStorage.removeItem(SENT);
    if (sent && !isAnswer(event)) sessionStorage.setItem(LOST, JSON.stringify(sent));
    else if (sent && sent.url === read(LOST)?.url) sessionStorage.removeItem(LOST);
    const lost = read(LOST);
    if (lost) offer(lost);
    else note.remove();
  });
})();
