// The page policy allows no handlers in attributes.
document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-submits]")) target.form.submit();
});
