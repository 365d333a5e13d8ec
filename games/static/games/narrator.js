// Speaks each of the narrator's calls once, and tells the server when it has been said.
(() => {
  const BETWEEN_LINES_MS = { night: 2000, day: 300 }; // At night, time for eyes to close.
  const VOICES_LOAD_MS = 1500;
  const POLL_MS = 500;
  const PROGRESS = `narrated ${location.pathname}`;
  const chinese = document.documentElement.lang.startsWith("zh");
  const synth = window.speechSynthesis;
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const readingTime = (text) => 1000 + text.length * (chinese ? 250 : 70);
  const onShow = () => document.querySelector("[data-call]");
  let voicesLoaded = false;
  let canSpeak; // Unknown until a line has been tried.
  let onNextTap; // Set while the browser will not speak without one.
  let utterance; // Chrome sends no events for one that has been collected.
  let busy = false;

  function bestVoice() {
    // Mandarin, not Cantonese. A voice on the device comes first: a venue may have no internet.
    const fits = chinese ? /^(zh(?![-_](HK|MO|yue))|cmn)/i : /^en/i;
    const merit = (voice) => 2 * voice.localService + /CN|Hans/i.test(voice.lang);
    return (synth?.getVoices() || []).filter((voice) => fits.test(voice.lang)).sort((a, b) => merit(b) - merit(a))[0];
  }

  function showNotices() {
    const mute = voicesLoaded && !(canSpeak ?? bestVoice());
    for (const notice of document.querySelectorAll("[data-no-voice]")) notice.hidden = !mute;
    for (const button of document.querySelectorAll("[data-allow-voice]")) button.hidden = !onNextTap;
  }

  // Resolves to "said", or to the browser's reason why not.
  function utter(text) {
    const voice = bestVoice();
    // Some browsers list no voices and speak all the same.
    if (!synth || (!voice && synth.getVoices().length)) return Promise.resolve("no-voice");
    return new Promise((resolve) => {
      const own = (utterance = new SpeechSynthesisUtterance(text));
      let started = false;
      own.lang = voice?.lang || (chinese ? "zh-CN" : "en-GB");
      if (voice) own.voice = voice;
      own.onstart = () => (started = true);
      own.onend = () => resolve("said");
      own.onerror = ({ error }) => resolve(error);
      synth.speak(own);
      // Some never report the end, and Safari drops in silence what no tap has allowed.
      (async () => {
        await sleep(readingTime(text));
        for (let waited = 0; synth.speaking && waited < 15000; waited += POLL_MS) await sleep(POLL_MS);
        resolve(started ? "said" : voice ? "not-allowed" : "no-voice");
      })();
    });
  }

  async function say(text, isWanted) {
    while (isWanted()) {
      const outcome = await utter(text);
      if (outcome === "not-allowed") {
        await new Promise((resolve) => ((onNextTap = resolve), showNotices()));
      } else if (outcome === "interrupted" || outcome === "canceled") {
        await sleep(POLL_MS);
      } else {
        canSpeak = outcome === "said";
        showNotices();
        if (!canSpeak) await sleep(readingTime(text));
        return;
      }
    }
  }

  async function speakCall(call) {
    const number = call.dataset.call;
    const lines = [...call.querySelectorAll("p")].map((line) => line.textContent);
    const isWanted = () => onShow()?.dataset.call === number;
    // After a reload, go on from the line that was cut short.
    const before = JSON.parse(sessionStorage.getItem(PROGRESS));
    const name = [number, ...lines].join("\n");
    for (let index = before?.name === name ? before.said : 0; index < lines.length; index++) {
      if (index) await sleep(BETWEEN_LINES_MS[document.body.dataset.mood] ?? BETWEEN_LINES_MS.day);
      await say(lines[index], isWanted);
      if (!isWanted()) return;
      sessionStorage.setItem(PROGRESS, JSON.stringify({ name, said: index + 1 }));
    }
    const headers = JSON.parse(document.body.getAttribute("hx-headers"));
    // Sent again for as long as the page shows the call as unheard.
    await fetch(`narration/heard/${number}/`, { method: "POST", headers }).catch(() => {});
    await sleep(POLL_MS);
  }

  async function refresh() {
    showNotices();
    if (busy || !voicesLoaded) return;
    busy = true;
    try {
      while (onShow() && !("heard" in onShow().dataset)) await speakCall(onShow());
      if (!onShow()) sessionStorage.removeItem(PROGRESS);
    } finally {
      busy = false;
    }
  }

  document.addEventListener("click", ({ target }) => {
    const sample = target.closest("[data-try-voice]")?.dataset.tryVoice;
    if (sample) say(sample, () => true);
    // Safari speaks later only if it has first spoken in answer to a tap.
    else if (!canSpeak && document.querySelector("[data-no-voice]")) synth?.speak(new SpeechSynthesisUtterance(""));
    onNextTap?.();
    onNextTap = null;
    showNotices();
  });

  function voicesChanged() {
    voicesLoaded = true;
    canSpeak = undefined;
    refresh();
  }

  // Speech outlives the page that began it.
  if (onShow()) synth?.cancel();
  if (synth) synth.onvoiceschanged = voicesChanged;
  setTimeout(voicesChanged, bestVoice() ? 0 : VOICES_LOAD_MS);
  document.addEventListener("htmx:sseMessage", refresh);
})();
