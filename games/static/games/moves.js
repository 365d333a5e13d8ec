// Forms: which buttons are ready, asking before dangerous moves, retries and refusals.
(() => {
  const DOUBLE_TAP_MS = 300;
  const STREAM_GRACE_MS = 2500;
  const toast = document.getElementById("toast");
  const question = document.getElementById("confirm");
  let toastTimer;
  let askedAbout;

  function tell(message) {
    // An open dialog would cover it.
    (document.querySelector("dialog[open]") || document.body).append(toast);
    toast.textContent = message;
    toast.hidden = false;
    clearTimeout(toastTimer);
    toastTimer = setTimeout(() => (toast.hidden = true), 5000);
  }

  function isFilled(field) {
    const text = field.querySelector("textarea");
    const size = text ? text.value.trim().length : field.querySelectorAll(":checked").length;
    return size >= Number(field.dataset.least);
  }

  function markReady(form) {
    const fields = [...form.querySelectorAll("[data-for]")];
    for (const button of form.querySelectorAll('button[name="actionType"]')) {
      const own = fields.filter((field) => field.dataset.for === button.value);
      if (own.length) button.disabled = !own.every(isFilled);
    }
  }

  function prepareForms() {
    for (const form of document.querySelectorAll("form.move:not([data-prepared])")) {
      form.dataset.prepared = form.dataset.fresh = "";
      setTimeout(() => delete form.dataset.fresh, DOUBLE_TAP_MS);
      markReady(form);
    }
  }

  document.addEventListener("input", ({ target }) => {
    if (!target.form) return;
    const field = target.closest("[data-most]");
    const others = field ? [...field.querySelectorAll(":checked")].filter((box) => box !== target) : [];
    if (target.checked && field && others.length >= Number(field.dataset.most)) others[0].checked = false;
    markReady(target.form);
  });

  // A ready-made question goes at once to whoever is picked. With nobody picked, it waits in the box.
  document.addEventListener("click", ({ target }) => {
    const form = document.querySelector("form.jb-talk");
    if (!target.dataset.question || !form) return;
    form.querySelector("textarea").value = target.dataset.question;
    markReady(form);
    if (form.querySelector(".jb-to-one:checked")) form.querySelector('button[value="ASK"]').click();
  });

  // A clue from one's own hand has a form of its own, and also goes to whoever is picked.
  document.addEventListener("click", (event) => {
    const { dataset, form } = event.target;
    if (!dataset.needsPerson) return;
    const person = document.querySelector(".jb-to-one:checked");
    if (person) {
      form.elements["data.targetId"].value = person.value;
      toast.hidden = true;
    } else {
      event.preventDefault();
      tell(dataset.needsPerson);
    }
  });

  document.addEventListener("htmx:confirm", (event) => {
    const text = event.detail.triggeringEvent?.submitter?.dataset.confirm;
    if (!text) return;
    event.preventDefault();
    const picked = [...event.target.querySelectorAll(".pick :checked + span")].map((label) => label.innerText.replace("\n", " "));
    question.querySelector("p").textContent = [text, ...picked].join("\n");
    question.returnValue = "";
    question.onclose = () => {
      if (!question.returnValue) return;
      // The table may have moved on under the question, and htmx drops a removed form's request.
      if (event.target.isConnected) event.detail.issueRequest(true);
      else tell(toast.dataset.passed);
    };
    askedAbout = event.target;
    question.showModal();
  });

  // Left open on a phone, "Duel this seat?" would show its card to the next chair all night.
  document.addEventListener("htmx:sseMessage", () => {
    if (!question.open || askedAbout.isConnected || !document.body.dataset.seat) return;
    question.close();
    tell(toast.dataset.passed);
  });

  document.addEventListener("htmx:configRequest", ({ detail }) => {
    // The button has lost the focus by the time a question is answered, and htmx forgets it.
    const button = detail.triggeringEvent?.submitter;
    if (button?.name) detail.parameters[button.name] = button.value;
    // The same move keeps its key until it is answered, so a retry cannot be played twice.
    const form = detail.elt;
    const sent = JSON.stringify([...detail.formData]);
    if (form.unanswered?.sent !== sent) {
      form.unanswered = { sent, key: crypto.getRandomValues(new Uint32Array(4)).join("-") };
    }
    detail.headers["Idempotency-Key"] = form.unanswered.key;
  });

  document.addEventListener("htmx:afterRequest", ({ detail }) => {
    const form = detail.requestConfig.elt;
    const status = detail.xhr.status;
    if ("quiet" in form.dataset) {
      form.unanswered = null;
      return;
    }
    if (status === 0 || status >= 500) {
      // The site explains its own 503 in a line of text. A proxy's may be a page, or empty.
      const explained = status === 503 && detail.xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
      tell((explained && detail.xhr.responseText) || toast.dataset.unsent);
      if ("autosave" in form.dataset) setTimeout(() => htmx.trigger(form, "resend"), 5000);
      return;
    }
    form.unanswered = null;
    if (status === 422) tell(detail.xhr.responseText);
    else if (status >= 400) location.reload();
    else if (status === 204) accepted(form);
  });

  function accepted(form) {
    toast.hidden = true;
    form.closest("#dialog, #menu")?.close();
    if (!form.dataset.slot) return;
    if (form.dataset.slot !== "owed") {
      // One question often leads to another for the same person.
      const asked = form.querySelector(".jb-to-one:checked");
      form.reset();
      if (asked) asked.checked = true;
      markReady(form);
      return;
    }
    // An answered prompt is about to be replaced. If it lingers, the stream has stalled.
    form.classList.add("sent");
    setTimeout(() => {
      form.classList.remove("sent");
      if (form.isConnected) htmx.trigger(document.body, "table:stale");
    }, STREAM_GRACE_MS);
  }

  document.addEventListener("htmx:sseMessage", prepareForms);
  prepareForms();
})();
