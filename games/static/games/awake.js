// Keeps the screen on while a table page is shown. NoSleep.js takes a Wake Lock, which needs HTTPS,
// or else plays a silent video, which needs a tap.
(() => {
  const noSleep = new NoSleep();
  // On an iPad the video would stop the script's own music.
  const isSounding = () => [...document.querySelectorAll("audio")].some((player) => !player.paused);
  // A refusal is tried again at the next tap.
  const stayAwake = () => document.hidden || (noSleep.noSleepVideo && isSounding()) || noSleep.enable().catch(() => {});

  // A call, or another app's sound, pauses the video without the library knowing.
  document.addEventListener("click", () => (noSleep.isEnabled && !noSleep.noSleepVideo?.paused) || stayAwake());
  // Before the library's own listener, which would take a second lock.
  window.addEventListener("visibilitychange", () => (noSleep.disable(), stayAwake()), true);
  stayAwake();
})();
