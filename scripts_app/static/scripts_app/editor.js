// The editing pages: posting the form, guarding unsaved text, pictures, and growing boxes.
(() => {
  const form = document.getElementById("editor");
  let unsaved = "unsaved" in form.dataset;
  let sentAt = -Infinity;

  form.addEventListener("input", ({ target }) => {
    if (!target.closest(".show-all")) unsaved = true;
  });
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
  form.addEventListener("submit", (event) => {
    // The second click of a double click would be refused as outdated by the first.
    if (event.timeStamp - sentAt < 3000) event.preventDefault();
    else sentAt = event.timeStamp;
    unsaved = false;
    form.querySelectorAll(".rows-items").forEach((list) => {
      list.querySelectorAll('.row > [name$="-position"]').forEach((box, n) => (box.value = n));
    });
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    form.querySelector("[name=_save]").click();
  });

  // See `unpack` in admin/posting.py.
  form.addEventListener("formdata", ({ formData }) => {
    const pairs = [...formData];
    for (const name of new Set(formData.keys())) formData.delete(name);
    for (const [name, value] of pairs) {
      if (name === "csrfmiddlewaretoken" || (value instanceof File && value.name)) {
        formData.append(name, value);
      }
    }
    const texts = pairs.filter(([, value]) => !(value instanceof File));
    formData.set("_packed", new Blob([JSON.stringify(texts)]), "form.json");
  });

  form.addEventListener("change", ({ target }) => {
    if (target.type !== "file" || !target.files.length) return;
    const thumbnail = target.closest(".file-choice").querySelector("img");
    if (!thumbnail) return;
    thumbnail.src = URL.createObjectURL(target.files[0]);
    thumbnail.hidden = false;
  });

  if (CSS.supports("field-sizing", "content")) return;
  function fit(box) {
    if (!box.offsetParent) return;
    box.style.height = "auto";
    box.style.height = `${box.scrollHeight + 2}px`;
  }
  // A box has no height to measure until its tab or row is opened, which changes its width.
  const widths = new WeakMap();
  const watcher = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      if (widths.get(target) !== contentRect.width) requestAnimationFrame(() => fit(target));
      widths.set(target, contentRect.width);
    }
  });
  form.querySelectorAll("textarea").forEach((box) => watcher.observe(box));
  form.addEventListener("input", ({ target }) => target.matches("textarea") && fit(target));
})();
