// The ways on from an error page.
for (const button of document.querySelectorAll("[data-back]")) {
  button.hidden = history.length < 2;
  button.addEventListener("click", () => history.back());
}
document.querySelector("[data-reload]")?.addEventListener("click", () => location.reload());
