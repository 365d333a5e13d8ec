// Keeps the page's one stream alive while the page is shown, and says so when it is not.
(() => {
  const SILENT_MS = 25000; // The server beats every ten seconds.
  const RETRY_MS = 2000;
  const offline = document.getElementById("offline");
  const stream = () => document.getElementById("stream");
  const connected = stream().outerHTML;
  // A browser has six connections to a site, for all its tabs. The narrator is heard even when hidden.
  const isResting = () => document.hidden && !document.querySelector("[data-no-voice]");
  let watchdog;

  function reconnect() {
    // Or the extension, retrying after an error, would open one more.
    stream().removeAttribute("sse-connect");
    // Swapping through htmx closes the old EventSource, and opens one if the new markup asks.
    htmx.swap(stream(), isResting() ? stream().outerHTML : connected, { swapStyle: "outerHTML", settleDelay: 0 });
    expectNewsWithin(2 * RETRY_MS);
  }

  function expectNewsWithin(ms) {
    clearTimeout(watchdog);
    if (!stream().hasAttribute("sse-connect")) return;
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

  // The narrator has finished, in a hidden tab.
  document.addEventListener("htmx:sseMessage", () => isResting() && reconnect());

  document.addEventListener("htmx:sseError", (event) => {
    event.detail.source.close();
    offline.hidden = false;
    expectNewsWithin(RETRY_MS);
  });

  // A new stream starts with every region, most of which the page already has.
  document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
    const fresh = detail.fragment.firstElementChild;
    if (fresh?.dataset.revision && fresh.dataset.revision === detail.target.dataset.revision) detail.shouldSwap = false;
  });

  document.addEventListener("visibilitychange", reconnect);
  window.addEventListener("online", reconnect);
  window.addEventListener("offline", () => (offline.hidden = false));
  document.addEventListener("table:stale", reconnect);
  // Opened in the background. htmx has yet to start.
  if (isResting()) stream().removeAttribute("sse-connect");
  expectNewsWithin(SILENT_MS);
})();
