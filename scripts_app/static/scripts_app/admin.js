// The script pages of the admin: tabs, lists of texts, and posting a form as one field.
document.addEventListener("DOMContentLoaded", () => {
  const form = document.querySelector("#script_form, #role_form");
  if (!form) return;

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
  if (!CSS.supports("field-sizing", "content")) {
    form.querySelectorAll(".growing").forEach((box) => watcher.observe(box));
    form.addEventListener("input", ({ target }) => target.matches(".growing") && fit(target));
  }

  const tabs = form.querySelector(".script-tabs");
  if (tabs) {
    const memory = `script-tab-${tabs.dataset.script}`;
    const buttons = [...tabs.querySelectorAll("[data-tab]")];
    const open = (chosen) => {
      for (const button of buttons) {
        button.setAttribute("aria-selected", button === chosen);
        document.getElementById(`tab-${button.dataset.tab}`).hidden = button !== chosen;
      }
      sessionStorage.setItem(memory, chosen.dataset.tab);
    };
    const first = tabs.dataset.atFault || sessionStorage.getItem(memory);
    open(buttons.find((button) => button.dataset.tab === first) || buttons[0]);
    buttons.forEach((button) => button.addEventListener("click", () => open(button)));
  }

  form.addEventListener("click", ({ target }) => {
    if (target.matches(".texts-remove")) {
      target.closest(".texts-item").remove();
    } else if (target.matches(".texts-add")) {
      const pattern = target.parentElement.querySelector(".texts-item[hidden]");
      const item = pattern.cloneNode(true);
      const box = item.querySelector("textarea");
      item.hidden = box.disabled = false;
      pattern.parentElement.append(item);
      box.focus();
    } else {
      return;
    }
    form.dispatchEvent(new Event("change"));
  });

  // Rows start folded, but one that was just added is there to be filled in.
  form.addEventListener("formset:added", ({ target }) => {
    requestAnimationFrame(() => target.querySelector("h3")?.click());
  });

  // See `unpack` in admin/parts.py.
  form.addEventListener("formdata", ({ formData }) => {
    const pairs = [...formData];
    for (const name of new Set(formData.keys())) {
      if (name !== "csrfmiddlewaretoken") formData.delete(name);
    }
    formData.set("_packed", JSON.stringify(pairs));
  });
  // Percent-encoding would treble the size of Chinese text.
  form.enctype = "multipart/form-data";
});
