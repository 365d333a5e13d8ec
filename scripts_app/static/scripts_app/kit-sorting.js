// The sorting page. A control names its change in data-do, and what it changes is the nearest
// data-of. The site answers with the whole page, and the regions that differ are replaced.
(() => {
  const POLL_MS = 700;
  const kit = document.getElementById("kit");
  const form = document.getElementById("kit-form");
  const all = (selector, within = kit) => [...within.querySelectorAll(selector)];
  // Less the CSRF token, which is masked afresh each time.
  const markup = (region) => region.outerHTML.replace(/name="csrfmiddlewaretoken" value="\w+"/, "");
  const shown = new Map(all("[data-region]").map((region) => [region.id, markup(region)]));
  const opened = new Set();
  // Changes go one at a time, each with the version that the one before it left.
  let queue = Promise.resolve();
  let waiting = 0;
  let wasRefused = false;

  function enqueue(work) {
    if (!waiting++) wasRefused = false;
    kit.setAttribute("aria-busy", "true");
    queue = queue.then(work).catch(showOffline).finally(() => {
      if (!--waiting) kit.removeAttribute("aria-busy");
    });
  }

  function showOffline() {
    const note = Object.assign(document.createElement("p"), { className: "note note-error", textContent: kit.dataset.offline });
    document.getElementById("kit-faults").replaceChildren(note);
    shown.clear();
    wasRefused = true;
  }

  async function send(fields) {
    const body = new URLSearchParams(new FormData(form));
    const more = { version: kit.dataset.version, opened: [...opened].join(" "), ...fields };
    for (const [name, value] of Object.entries(more)) body.set(name, value);
    const reply = await fetch(location.pathname, { method: "POST", body });
    const page = new DOMParser().parseFromString(await reply.text(), "text/html").getElementById("kit");
    // After a refusal a control may show what was never saved.
    if (page.querySelector("#kit-faults > *")) [wasRefused] = [true, shown.clear()];
    kit.dataset.version = page.dataset.version;
    all("[data-region]", page).forEach(replace);
  }

  function replace(region) {
    const [old, focused] = [document.getElementById(region.id), document.activeElement];
    if (shown.get(region.id) === markup(region)) return;
    shown.set(region.id, markup(region));
    const [hadFocus, into] = [old.contains(focused), old.querySelector("#kit-into")?.value];
    const isTyping = hadFocus && focused.type === "text" && focused.dataset.typed;
    old.replaceWith(region);
    if (into && region.querySelector("#kit-into")) region.querySelector("#kit-into").value = into;
    const twin = hadFocus && focused.id && document.getElementById(focused.id);
    if (!twin) return;
    if (isTyping) [twin.value, twin.dataset.typed] = [focused.value, "yes"];
    twin.focus({ preventScroll: true });
  }

  // Not after a change that was refused: the editor has yet to see what would be published.
  function leave(action) {
    if (wasRefused) return;
    const fields = { do: action, version: kit.dataset.version, into: document.getElementById("kit-into")?.value ?? "" };
    for (const [name, value] of Object.entries(fields)) {
      form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
    }
    form.submit();
    return new Promise((done) => addEventListener("pageshow", () => done(location.reload())));
  }

  function act(control, value) {
    const { do: action, asks } = control.dataset;
    delete control.dataset.typed;
    if (asks && !confirm(asks)) return;
    const of = control.closest("[data-of]")?.dataset.of ?? "";
    if (action === "cut") opened.add(`${of.split(".")[0]}.${value}`);
    if (action === "begin-act") opened.add(value);
    enqueue(() => ("leaves" in control.dataset ? leave(action) : send({ do: action, of, value })));
  }

  kit.addEventListener("input", ({ target }) => target.type === "text" && (target.dataset.typed = "yes"));
  kit.addEventListener("change", ({ target }) => {
    if (target.dataset.do) act(target, target.type === "checkbox" ? (target.checked ? "yes" : "") : target.value);
  });
  // Text that was carried over into a replaced region raises no change event.
  kit.addEventListener("focusout", ({ target }) => {
    setTimeout(() => target.isConnected && target.dataset.typed && act(target, target.value));
  });
  kit.addEventListener("click", ({ target }) => {
    const control = target.closest("button[data-do]");
    const key = (target.closest("[data-opens]") ?? target.closest(".kit-glance")?.querySelector("[data-opens]"))?.dataset.opens;
    if (control) act(control, control.value);
    if (!key) return;
    if (target.closest(".kit-glance")) opened.add(key);
    else opened.delete(key);
    enqueue(() => send({ do: "show" }));
  });

  let dragged = "";
  kit.addEventListener("dragstart", (event) => {
    dragged = event.target.closest?.(".kit-glance")?.closest("[data-of]").dataset.of ?? "";
    if (!dragged) return;
    event.dataTransfer.setData("application/x-kit-part", dragged);
    setTimeout(() => dragged && kit.classList.add("kit-dragging"));
  });
  function endDrag() {
    dragged = "";
    kit.classList.remove("kit-dragging");
    for (const each of all(".kit-over")) each.classList.remove("kit-over");
  }
  kit.addEventListener("dragend", endDrag);
  kit.addEventListener("dragover", (event) => {
    const bin = dragged && event.target.closest("[data-drop]");
    for (const each of all("[data-drop]")) each.classList.toggle("kit-over", each === bin);
    if (bin) event.preventDefault();
  });
  kit.addEventListener("drop", (event) => {
    const [bin, of] = [event.target.closest("[data-drop]"), dragged];
    if (!bin || !of) return;
    event.preventDefault();
    endDrag();
    enqueue(() => send({ do: bin.dataset.drop, of, value: bin.dataset.value }));
  });

  async function poll() {
    const bars = all("[data-job]");
    const reply = bars.length && (await fetch(kit.dataset.progress).then((r) => r.json()).catch(() => null));
    for (const bar of reply ? bars : []) {
      const job = reply.jobs.find(({ kind }) => kind === bar.dataset.job);
      if (job?.total) {
        bar.querySelector("progress").value = job.done / job.total;
        bar.querySelector("small").textContent = `${job.done} / ${job.total}`;
      } else if (!job && kit.dataset.state === "reading") {
        return location.replace(location.pathname);
      } else if (!job && !waiting) {
        enqueue(() => send({ do: "show" }));
      }
    }
    setTimeout(poll, POLL_MS);
  }
  poll();
})();
