// The DM answering for seats: whose form is open, and picking on the ring.
(() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  let answeringFor;

  // Never a choice that belongs to someone's phone, which a stray tap would spend.
  function firstToOpen() {
    const withoutPhone = all(".answer-for[data-no-phone]");
    const together = withoutPhone.length > 1 && document.querySelector(".answer-for.together");
    return together || withoutPhone[0] || document.querySelector("[data-no-choice]");
  }

  function show(id) {
    answeringFor = id;
    for (const form of all(".answer-for")) form.hidden = form.dataset.prompt !== id;
    for (const note of all(".on-phones")) note.hidden = Boolean(id);
    for (const button of all("[data-answer-for]")) {
      button.setAttribute("aria-current", button.dataset.answerFor === id);
      if (button.dataset.answerFor !== id) continue;
      if (button.matches(":first-of-type")) button.parentElement.scrollLeft = 0;
      button.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }

  function refresh() {
    const stillOwed = all(".answer-for").some((form) => form.dataset.prompt === answeringFor);
    show(stillOwed ? answeringFor : firstToOpen()?.dataset.prompt);
  }

  function pickOnRing(seat) {
    const boxes = all("#live-step .pick input").filter((box) => box.value === seat && box.offsetParent);
    const own = all(".answer-for").find((form) => form.dataset.seat === seat);
    // In a show of hands the first tap says for whom, and the rest say who.
    const box = boxes[0]?.closest(".field").querySelector(":checked") ? boxes[boxes.length - 1] : boxes[0];
    if (box) box.click();
    else if (own) show(own.dataset.prompt);
  }

  document.addEventListener("click", ({ target }) => {
    const { answerFor, pick } = target.closest("[data-answer-for], [data-pick]")?.dataset ?? {};
    if (answerFor) show(answerFor);
    else if (pick) pickOnRing(pick);
  });
  document.addEventListener("htmx:sseMessage", refresh);
  refresh();
})();
