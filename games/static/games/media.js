// Pictures that load as they are read, the viewer that zooms them, and the big screen's sound.
(() => {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const viewer = document.getElementById("viewer");
  const pane = viewer.querySelector(".pane");
  const shown = pane.querySelector("img");
  // At this many CSS pixels across, an A4 page of ordinary print can be read.
  const READING_WIDTH = 860;
  const WIDEST = 3000;
  const STEP = 1.5;
  let current;

  // iOS 14 has no loading="lazy".
  function load(picture) {
    if (!picture?.dataset.src || picture.hasAttribute("src")) return;
    picture.onload = () => picture.parentElement.classList.add("loaded");
    picture.onerror = () => picture.removeAttribute("src");
    picture.src = picture.dataset.src;
  }
  const pageBeside = (button, way) => button.closest(".jb-page")?.[`${way}ElementSibling`]?.querySelector("[data-zoom]");
  const sight = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      load(target.querySelector("img"));
      load(pageBeside(target, "next")?.querySelector("img"));
    }
  });

  const fittedWidth = () => Math.min(pane.clientWidth, (pane.clientHeight * shown.naturalWidth) / shown.naturalHeight || Infinity);

  // The part of the picture under the point (x, y) of the screen stays there.
  function zoomTo(width, x = innerWidth / 2, y = innerHeight / 2) {
    const before = shown.getBoundingClientRect();
    shown.style.width = `${Math.max(fittedWidth(), Math.min(width, WIDEST))}px`;
    const after = shown.getBoundingClientRect();
    pane.scrollLeft += after.left + ((x - before.left) * after.width) / before.width - x;
    pane.scrollTop += after.top + ((y - before.top) * after.height) / before.height - y;
  }

  // A page opens large enough to read, at the fraction of it that was tapped. Other pictures open whole.
  function show(button, across = 0, down = 0) {
    const picture = button.querySelector("img");
    const isPage = Boolean(button.closest(".jb-page"));
    const width = viewer.open ? shown.clientWidth : READING_WIDTH;
    current = button;
    load(picture);
    viewer.querySelector("output").textContent = isPage ? button.getAttribute("aria-label") : "";
    for (const turn of all("[data-turn]", viewer)) {
      turn.hidden = !isPage;
      turn.disabled = !pageBeside(button, turn.dataset.turn);
    }
    if (!viewer.open) viewer.showModal();
    shown.hidden = true;
    shown.onload = () => {
      shown.hidden = false;
      shown.style.width = `${isPage ? Math.max(width, fittedWidth()) : fittedWidth()}px`;
      pane.scrollLeft = across * shown.clientWidth - pane.clientWidth / 2;
      pane.scrollTop = down * shown.clientHeight - pane.clientHeight / 2;
    };
    // Safari fires no load event for the address that a picture already has.
    shown.removeAttribute("src");
    shown.src = picture.src;
  }

  document.addEventListener("click", (event) => {
    const { zoom, newestPage, turn, scale, sound } = event.target.closest("button")?.dataset ?? {};
    if (zoom !== undefined) {
      const button = event.target.closest("button");
      const box = button.getBoundingClientRect();
      show(button, (event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height);
    } else if (newestPage) {
      const button = document.querySelector(`#${newestPage} > :last-child [data-zoom]`);
      if (button) show(button);
    } else if (turn) show(pageBeside(current, turn));
    else if (scale) zoomTo(shown.clientWidth * STEP ** Number(scale));
    else if (sound) play();
  });
  shown.addEventListener("click", ({ clientX, clientY }) => {
    const isWhole = shown.clientWidth <= fittedWidth() + 1;
    zoomTo(isWhole ? Math.max(READING_WIDTH, 2 * shown.clientWidth) : 0, clientX, clientY);
  });

  let pinch;
  const spread = ([a, b]) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  pane.addEventListener("touchstart", ({ touches }) => (pinch = touches.length === 2 && shown.clientWidth / spread(touches)), { passive: true });
  pane.addEventListener("touchmove", (event) => {
    if (!pinch || event.touches.length !== 2) return;
    event.preventDefault();
    const [a, b] = event.touches;
    zoomTo(pinch * spread(event.touches), (a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2);
  }, { passive: false });
  // As a book's cover does, when the phone is put down.
  document.addEventListener("visibilitychange", () => viewer.open && viewer.close());

  // One player for the page's life, since Safari asks for a tap for each.
  const player = document.body.appendChild(new Audio());
  const PROGRESS = `sound ${location.pathname}`;
  let playing = "";

  function play() {
    const ask = (isRefused) => all("[data-sound]").forEach((button) => (button.hidden = !isRefused));
    player.play().then(() => ask(false), (error) => ask(error.name !== "AbortError"));
  }

  function followSound() {
    const { sound, number } = document.querySelector("[data-sound]")?.dataset ?? {};
    const wanted = sound ? `${number} ${sound}` : "";
    if (wanted === playing) return;
    playing = wanted;
    player.pause();
    // A screen that is reloaded goes on from where it was, and does not repeat a recording.
    const earlier = JSON.parse(sessionStorage.getItem(PROGRESS));
    const isResumed = earlier?.playing === playing;
    if (!isResumed) sessionStorage.removeItem(PROGRESS);
    if (!sound || (isResumed && earlier.ended)) return;
    player.src = isResumed ? `${sound}#t=${earlier.seconds}` : sound;
    play();
  }
  for (const moment of ["timeupdate", "ended"]) {
    player.addEventListener(moment, () => {
      if (playing) sessionStorage.setItem(PROGRESS, JSON.stringify({ playing, seconds: player.currentTime, ended: player.ended }));
    });
  }

  function refresh() {
    sight.disconnect();
    for (const button of all("[data-zoom]:not(.loaded)")) sight.observe(button);
    followSound();
    if (!viewer.open) return;
    // The picture's region may have been sent again, or an undo may have taken the picture back.
    const same = all("[data-zoom] img").find((each) => each.dataset.src === current.querySelector("img").dataset.src);
    if (!current.isConnected && !same) return viewer.close();
    if (!current.isConnected) current = same.parentElement;
    for (const turn of all("[data-turn]", viewer)) turn.disabled = !pageBeside(current, turn.dataset.turn);
  }
  document.addEventListener("htmx:sseMessage", refresh);
  refresh();
})();
