// The page policy allows no handlers in attributes.
document.querySelector("[data-prints]").addEventListener("click", () => print());
// A table loads its pictures as they are read. Paper needs them all.
for (const picture of document.querySelectorAll("[data-src]")) picture.src = picture.dataset.src;
