// In a preview, whatever would send a move or leave the page says so instead.
(() => {
  const { notice } = document.currentScript.dataset;
  const toast = document.getElementById("toast");
  let toastTimer;

  function holdBack(event) {
    event.preventDefault();
    (document.querySelector("dialog[open]") || document.body).append(toast);
    toast.textContent = notice;
    toast.hidden = false;
    clearTimeout(toastTimer);
    toastTimer = setTimeout(() => (toast.hidden = true), 2500);
  }

  document.addEventListener("submit", holdBack);
  document.addEventListener("click", (event) => {
    if (event.target.closest("a[href], [hx-get]")) holdBack(event);
  });

  // The same tab stays open as the editor steps through seats and moments.
  const key = `tab ${location.pathname}`;
  document.addEventListener("click", ({ target }) => {
    const tab = target.closest("[data-tab]")?.dataset.tab;
    if (tab) sessionStorage.setItem(key, tab);
  });
  document.addEventListener("DOMContentLoaded", () => {
    [...document.querySelectorAll(".tabs [data-tab]")].find((tab) => tab.dataset.tab === sessionStorage.getItem(key))?.click();
  });
})();
