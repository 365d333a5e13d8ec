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

  function enlarge({ src }) {
    const picture = Object.assign(new Image(), { src, className: "enlarged" });
    picture.dataset.close = "";
    document.getElementById("dialog-body").innerHTML = picture.outerHTML;
    document.getElementById("dialog").showModal();
  }

  document.addEventListener("submit", holdBack);
  document.addEventListener("click", (event) => {
    const control = event.target.closest("a[href], [hx-get]");
    if (control?.matches(".jb-picture")) enlarge(control.querySelector("img"));
    else if (control) holdBack(event);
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
