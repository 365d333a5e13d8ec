// Editing an audit in place. A reply is a list of templates, each replacing the element with its id.
const dialog = document.getElementById("audit-dialog");
const ANSWERED = [200, 409, 422];
let openerId = "";

async function exchange(url, options) {
  const reply = await fetch(url, options).catch(() => null);
  // A redirect leads to the sign-in page.
  if (!reply || reply.redirected || !ANSWERED.includes(reply.status)) {
    document.getElementById("audit-failure").showPopover();
    return;
  }
  const parts = new DOMParser().parseFromString(await reply.text(), "text/html");
  let hasEditor = false;
  for (const template of parts.querySelectorAll("template")) {
    const part = template.content.firstElementChild;
    const old = document.getElementById(part.id);
    if (old?.open) part.open = true;
    old?.replaceWith(part);
    hasEditor ||= part.id === "audit-editor";
  }
  if (hasEditor && !dialog.open) dialog.showModal();
  if (!hasEditor) dialog.close();
}

function reveal(hash) {
  const chain = hash.startsWith("#chain-") && document.getElementById(hash.slice(1));
  if (chain) chain.open = true;
}

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-edit]");
  if (opener) {
    openerId = opener.id;
    exchange(opener.dataset.edit);
  }
  if (target.closest("[data-close]")) dialog.close();
  reveal(target.closest("a")?.hash ?? "");
});

document.addEventListener("change", ({ target }) => {
  target.closest("[data-send-on-change]")?.requestSubmit();
});

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.matches("[data-in-place]")) return;
  event.preventDefault();
  const focusedId = document.activeElement.id;
  const body = new URLSearchParams(new FormData(form));
  // A second change sent before this one's reply would be refused as outdated.
  form.inert = true;
  await exchange(form.action, { method: "POST", body });
  form.inert = false;
  if (form.isConnected && form.matches("[data-send-on-change]")) form.reset();
  if (focusedId) document.getElementById(focusedId)?.focus();
});

// The button that opened the editor has been replaced since.
dialog.addEventListener("close", () => document.getElementById(openerId)?.focus());
reveal(location.hash);
