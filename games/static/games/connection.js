// Keeps the page's one stream alive, and says so when it is not.
(() => {
  const SILENT_MS = 25000; // The server beats every ten seconds.
  const RETRY_MS = 2000;
  const offline = document.getElementById("offline");
  let watchdog;

  function reconnect() {
    const old = document.getElementById("stream");
    // Swapping through htmx closes the old EventSource and opens a new one.
    htmx.swap(old, old.outerHTML, { swapStyle: "outerHTML", settleDelay: 0 });
    expectNewsWithin(2 * RETRY_MS);
  }

  function expectNewsWithin(ms) {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => {
      offline.hidden = false;
      reconnect();
    }, ms);
  }

  document.addEventListener("htmx:sseBeforeMessage", (event) => {
    const kind = event.detail.type;
    offline.hidden = true;
    expectNewsWithin(SILENT_MS);
    if (kind !== "view") event.preventDefault();
    // The seat was freed or the table closed: the server says where to go now.
    if (kind === "gone" && !document.querySelector('[hx-post="close/"].htmx-request')) location.reload();
  });

  document.addEventListener("htmx:sseError", (event) => {
    event.detail.source.close();
    offline.hidden = false;
    expectNewsWithin(RETRY_MS);
  });

  // A new stream starts with every region, most of which the page already has.
  document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
    const fresh = detail.fragment.firstElementChild;
    if (fresh.dataset.revision === detail.target.dataset.revision) detail.shouldSwap = false;
  });

  // A phone that slept may hold a socket that is dead but has not said so.
  document.addEventListener("visibilitychange", () => document.hidden || reconnect());
  window.addEventListener("online", reconnect);
  window.addEventListener("offline", () => (offline.hidden = false));
  document.addEventListener("table:stale", reconnect);
  expectNewsWithin(SILENT_MS);
})();
