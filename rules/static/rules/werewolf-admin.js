// The role and board forms: show only what matters, and count the seats as cards are added.
document.addEventListener("DOMContentLoaded", () => {
  const form = document.querySelector("#roleconfig_form, #board_form");
  if (!form) return;
  const all = (selector, within = form) => [...within.querySelectorAll(selector)];
  const lineOf = (input) => input.closest(".field-line");
  const counts = all("[data-role]");
  const tally = Object.assign(document.createElement("p"), { className: "note ww-tally" });

  function addStepper(input) {
    const name = input.labels[0].textContent.trim();
    const stepper = Object.assign(document.createElement("div"), { className: "ww-stepper" });
    const button = (sign, step) => {
      const made = Object.assign(document.createElement("button"), { type: "button", textContent: sign });
      made.ariaLabel = `${name} ${sign}`;
      made.onclick = () => {
        input.value = Math.min(Number(input.max), Math.max(0, Number(input.value) + step)) || "";
        input.dispatchEvent(new Event("input", { bubbles: true }));
      };
      return made;
    };
    input.replaceWith(stepper);
    stepper.append(button("−", -1), input, button("+", 1));
  }

  function showTally() {
    const sum = (inputs) => inputs.reduce((total, input) => total + Number(input.value), 0);
    const teams = all(".ww-counts").map(
      (team) => `${team.querySelector("h2").textContent.trim()} ${sum(all("[data-role]", team))}`,
    );
    tally.textContent = [counts[0].dataset.tally.replace("#", sum(counts)), ...teams].join(" · ");
    for (const input of counts) lineOf(input).classList.toggle("ww-held", input.value > 0);
  }

  function showWhatMatters() {
    for (const input of all("[data-shown-with]")) {
      const isOn = form.elements[input.dataset.shownWith].checked;
      lineOf(input).hidden = !isOn && !lineOf(input).querySelector(".errorlist");
    }
    const held = counts.filter((input) => input.value > 0).map((input) => input.dataset.role);
    // An option that is set stays in sight, so that it can be cleared.
    for (const input of all("[data-roles]")) {
      const matters = input.dataset.roles.split(" ").some((role) => held.includes(role));
      input.closest(".form-row").hidden = !matters && input.value === "";
    }
    for (const group of all(".ww-options")) {
      group.hidden = all(".form-row", group).every((row) => row.hidden);
    }
    if (counts.length) showTally();
  }

  counts.forEach(addStepper);
  form.querySelector(".ww-counts")?.before(tally);
  form.addEventListener("input", showWhatMatters);
  showWhatMatters();
});
