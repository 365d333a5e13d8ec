// Lists of texts and of rows, and the pickers that offer the page's own roles and phases.
(() => {
  const form = document.getElementById("editor");
  const edited = () => form.dispatchEvent(new Event("input"));
  const boxOf = (row, column) => row.querySelector(`[data-column="${column}"] input`);

  function addText(texts) {
    const item = document.getElementById("texts-item").content.firstElementChild.cloneNode(true);
    const box = item.querySelector("textarea");
    box.name = texts.querySelector("input").name;
    texts.querySelector(".texts-items").append(item);
    box.focus();
  }

  function addRow(list) {
    const total = list.querySelector(':scope > [name$="-TOTAL_FORMS"]');
    const items = list.querySelector(".rows-items");
    const pattern = list.querySelector(":scope > template").innerHTML;
    const prefix = list.dataset.column;
    items.insertAdjacentHTML(
      "beforeend",
      pattern.replaceAll(`${prefix}-__prefix__-`, `${prefix}-${total.value++}-`),
    );
    const row = items.lastElementChild;
    row.open = true;
    if (list.dataset.idStem) {
      const inUse = list.closest("[data-ids-in-use]").dataset.idsInUse.split(" ");
      const taken = new Set([...inUse, ...[...items.children].map((each) => boxOf(each, "code").value)]);
      let number = Number(list.dataset.firstId);
      while (taken.has(list.dataset.idStem + number)) number++;
      boxOf(row, "code").value = row.dataset.id = list.dataset.idStem + number;
      retitle(row);
    }
    offer("roles");
    offer("phases");
    row.querySelector('.box:not([data-column="code"]) :is(input, textarea, select)').focus();
  }

  function retitle(row) {
    const texts = [...row.querySelectorAll('.box :is([type="text"], textarea, select)')];
    const shown = (box) => (box.value && box.selectedOptions?.[0].text) || box.value;
    const heading = texts.slice(0, 2).map((box) => shown(box).trim()).filter(Boolean);
    row.querySelector(".row-heading").textContent = heading.join(" · ").slice(0, 80);
  }

  // Refills every picker of roles, or of phases. What is chosen stays, even if it names no row.
  function offer(name, renamed = new Map()) {
    const list = document.getElementById(`${name}-group`);
    if (!list) return;
    const titles = new Map();
    for (const row of list.querySelectorAll(".rows-items > .row")) {
      const [id, title] = ["code", "name"].map((column) => boxOf(row, column).value.trim());
      if (id) titles.set(id, title);
    }
    const isUnique = (title) => [...titles.values()].filter((each) => each === title).length === 1;
    const rows = new Map(
      [...titles].map(([id, title]) => [id, !title ? id : isUnique(title) ? title : `${id} · ${title}`]),
    );
    for (const [old] of renamed) if (rows.has(old)) renamed.delete(old);
    for (const picker of form.querySelectorAll(`[data-picks="${name}"]`)) {
      const ticked = [...picker.querySelectorAll(":checked")].map((each) => each.value);
      const chosen = ticked.filter(Boolean).map((id) => renamed.get(id) || id);
      const options = [...rows, ...chosen.filter((id) => !rows.has(id)).map((id) => [id, id])];
      const made = options.map(([id, label]) => choice(picker, id, label, chosen.includes(id)));
      picker.replaceChildren(...(picker.matches("select") ? [new Option("—", "")] : []), ...made);
      if (picker.matches("select")) picker.value = chosen[0] ?? "";
    }
  }

  function choice(picker, value, text, checked) {
    if (picker.matches("select")) return new Option(text, value);
    const [label, box] = ["label", "input"].map((tag) => document.createElement(tag));
    label.append(Object.assign(box, { type: "checkbox", name: picker.dataset.name, value, checked }), text);
    return label;
  }

  form.addEventListener("click", ({ target }) => {
    if (target.matches(".texts-remove")) target.closest(".texts-item").remove();
    else if (target.matches(".texts-add")) addText(target.closest(".texts"));
    else if (target.matches(".rows-add")) addRow(target.closest(".rows"));
    else return;
    edited();
  });
  form.addEventListener("sort", edited);

  form.addEventListener("change", ({ target }) => {
    const row = target.closest(".row");
    if (!row || !target.closest(".box")) return;
    retitle(row);
    const name = row.closest(".rows").dataset.column;
    if (name !== "roles" && name !== "phases") return;
    const code = boxOf(row, "code");
    offer(name, new Map([[row.dataset.id ?? code.defaultValue, code.value.trim()]]));
    if (code.value.trim()) row.dataset.id = code.value.trim();
  });
})();
