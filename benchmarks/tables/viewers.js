// When each of a table's viewers received what.

export const SEATS = 12;
const PATIENCE_MS = 30_000;

export class Viewers {
  #inboxes;
  #onFrame = () => {};

  constructor(count = SEATS) {
    this.#inboxes = Array.from({ length: count }, () => []);
  }

  receive(seat, frame) {
    this.#inboxes[seat].push({ at: performance.now(), frame });
    this.#onFrame();
  }

  forget() {
    this.#inboxes = this.#inboxes.map(() => []);
  }

  // The size of the events that the first `count` viewers have had since `forget`.
  bytes(count) {
    const frames = this.#inboxes.slice(0, count).flat();
    return frames.reduce((sum, { frame }) => sum + Buffer.byteLength(`${frame}\n\n`), 0);
  }

  // The time at which the last viewer had a frame that passes `wanted`.
  allHave(wanted = () => true) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(reject, PATIENCE_MS, new Error("a viewer never got the move"));
      this.#onFrame = () => {
        const firsts = this.#inboxes.map((inbox) => inbox.find(({ frame }) => wanted(frame)));
        if (!firsts.every(Boolean)) return;
        clearTimeout(timer);
        resolve(Math.max(...firsts.map(({ at }) => at)));
      };
      this.#onFrame();
    });
  }

  // Milliseconds from the start of `move` to every viewer having it.
  async time(move, wanted) {
    this.forget();
    const start = performance.now();
    const [end] = await Promise.all([this.allHave(wanted), move()]);
    return end - start;
  }
}
