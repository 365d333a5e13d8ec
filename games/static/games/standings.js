// Turns the big screen's pages, which also keeps them fresh. While the site is away the last one stays.
(() => {
  const TURN_MS = 12000;

  async function turn() {
    const shown = document.querySelector("main");
    try {
      const reply = await fetch(shown.dataset.next, { redirect: "manual" });
      // The link was turned off, or the host has signed out.
      if (reply.type === "opaqueredirect" || [403, 404].includes(reply.status)) location.reload();
      if (reply.ok) shown.replaceWith(new DOMParser().parseFromString(await reply.text(), "text/html").querySelector("main"));
    } catch {
      // The next turn tries again.
    }
    setTimeout(turn, TURN_MS);
  }

  setTimeout(turn, TURN_MS);
})();
