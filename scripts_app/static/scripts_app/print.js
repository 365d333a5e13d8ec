// The page policy allows no handlers in attributes.
document.querySelector("[data-prints]").addEventListener("click", () => print());
