// Shows each choice as it is made, and shrinks the device to fit the page.
(() => {
  const form = document.querySelector("[data-preview-choices]");
  form.addEventListener("change", () => form.submit());
  const device = document.querySelector(".studio-device");
  const frame = device.querySelector("iframe");
  new ResizeObserver(() => (frame.style.transform = `scale(${device.clientWidth / frame.width})`)).observe(device);
})();
