// Tables whose phones hold the real pages' streams and post the real forms.
import http from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { SEATS, Viewers } from "./viewers.js";

const ROLES = "werewolf werewolf werewolf seer doctor witch hunter villager villager villager villager piper";
const PIPER = 11;
// Shorter than the server's keep-alive, so that no request is sent on a socket that is closing.
const agent = new http.Agent({ keepAlive: true, timeout: 2000 });

function request(url, { body, ...options } = {}) {
  return new Promise((resolve, reject) => {
    const sent = http.request(url, { agent, method: body ? "POST" : "GET", ...options }, async (reply) => {
      const bytes = Buffer.concat(await reply.toArray());
      if (reply.statusCode >= 400) reject(new Error(`${reply.statusCode} ${bytes}`));
      else resolve({ headers: reply.headers, bytes });
    });
    sent.on("error", reject).end(body);
  });
}

async function api(url, token, body, method = body ? "POST" : "GET") {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  return JSON.parse((await request(url, { method, headers, body: body && JSON.stringify(body) })).bytes);
}

const cookiesOf = ({ headers }) => (headers["set-cookie"] ?? []).map((line) => line.split(";")[0]);

class Phone {
  promptId = "";

  async join(joinUrl, onFrame) {
    const joined = await request(joinUrl);
    await this.open(new URL(joined.headers.location, joinUrl).href, cookiesOf(joined), onFrame);
  }

  async open(url, cookies, onFrame) {
    this.url = url;
    const page = await request(url, { headers: { Cookie: cookies.join("; ") } });
    this.headers = { Cookie: [...cookies, ...cookiesOf(page)].join("; ") };
    this.csrf = /"X-CSRFToken":"(\w+)"/.exec(page.bytes)[1];
    this.stream = http.get(`${this.url}stream/`, { agent: false, headers: this.headers }, (reply) => {
      let rest = "";
      reply.setEncoding("utf8").on("error", () => {}).on("data", (chunk) => {
        const events = (rest + chunk).split("\n\n");
        rest = events.pop();
        for (const event of events.filter((text) => text.startsWith("event: view"))) {
          this.promptId = /data-slot="owed".*?name="promptId" value="(\w+)"/.exec(event)?.[1] ?? this.promptId;
          onFrame(event);
        }
      });
    });
  }

  post(fields) {
    const headers = {
      ...this.headers,
      "Content-Type": "application/x-www-form-urlencoded",
      "HX-Request": "true",
      "Idempotency-Key": crypto.randomUUID(),
      "X-CSRFToken": this.csrf,
    };
    const body = new URLSearchParams({ promptId: this.promptId, ...fields }).toString();
    return request(`${this.url}act/`, { headers, body });
  }

  // The page and all that it links to, as a browser with an empty cache is sent them.
  async firstLoadBytes() {
    const headers = { ...this.headers, "Accept-Encoding": "gzip" };
    const page = await request(this.url, { headers });
    const html = String(page.headers["content-encoding"] ? gunzipSync(page.bytes) : page.bytes);
    let total = page.bytes.length;
    for (const path of new Set(Array.from(html.matchAll(/(?:src|href)="(\/static\/[^"#]+)/g), (m) => m[1]))) {
      total += (await request(new URL(path, this.url), { headers })).bytes.length;
    }
    return total;
  }
}

class SeatedTable {
  phones = [];

  // With `tablet`, the DM's own page is one more viewer.
  async seat({ url, token, signIn }, game, tablet = false) {
    const started = await api(`${url}/api/v1/sessions/`, token, game);
    this.dm = (route, ...rest) => api(`${url}/api/v1/sessions/${started.id}/${route}/`, started.dm_token, ...rest);
    this.viewers = new Viewers(started.seats.length + tablet);
    const addViewer = () => {
      const index = this.phones.push(new Phone()) - 1;
      return [this.phones[index], (frame) => this.viewers.receive(index, frame)];
    };
    for (const { id, join_url } of started.seats) {
      // Each table has its own names, so that none is served markup kept from another.
      await this.dm(`seats/${id}`, { name: crypto.randomUUID().slice(0, 6) }, "PATCH");
      const [phone, onFrame] = addViewer();
      await phone.join(join_url, onFrame);
    }
    if (tablet) {
      const [page, onFrame] = addViewer();
      await page.open(`${url}/t/${started.id}/dm/`, [`sessionid=${signIn}`], onFrame);
    }
    await this.viewers.allHave();
    return this;
  }

  close() {
    for (const phone of this.phones) phone.stream.destroy();
  }
}

const offeredIn = (view) => [...view.prompts, ...view.extras].flatMap(({ actions }) => actions.map((a) => a.actionType));

// Six seats in a round of talk, with the DM's tablet. A move is one line said to the table.
export class StoryTable extends SeatedTable {
  static SEATS = 6;
  lines = 0;

  static async open(site) {
    const table = await new StoryTable().seat(site, { game: "jubensha", script: site.script, ai_seats: [] }, true);
    let view = await table.dm("view");
    while (view.phase === "opening") {
      const actionType = ["NEXT_STEP", "FORCE_STEP"].find((type) => offeredIn(view).includes(type));
      view = await table.dm("actions", { actionType });
    }
    await table.viewers.allHave((frame) => frame.includes(view.phase_label));
    return table;
  }

  say() {
    const text = `第${++this.lines}句：那天晚上我一直待在屋里，没有看见有人出去。`;
    const phone = this.phones[this.lines % StoryTable.SEATS];
    const post = () => phone.post({ actionType: "SAY", "data.text": text, promptId: "" });
    return this.viewers.time(post, (frame) => frame.includes(text));
  }
}

export class TablesideTable extends SeatedTable {
  dawns = [];
  sizes = [];
  days = 0;

  static open(site, tablet) {
    const game = { game: "werewolf", roles: ROLES.split(" "), shuffle: false, options: { captainEnabled: false } };
    return new TablesideTable().seat(site, game, tablet);
  }

  // The DM hurries everyone through a quiet night and the speeches.
  async openVote() {
    let view = await this.dm("view");
    while (view.phase !== "day_vote") {
      const offered = offeredIn(view);
      const actionType = ["NEXT_STEP", "SKIP_SPEECHES", "FORCE_STEP"].find((type) => offered.includes(type));
      const lastStep = view.dm.waiting.some(({ seat }) => seat === `p${PIPER + 1}`) && view.phase === "night";
      view = lastStep ? await this.#timeDawn() : await this.dm("actions", { actionType });
    }
    await this.viewers.allHave((frame) => frame.includes(view.phase_label));
    this.voter = 0;
    this.days++;
    this.moves = view.dm.version;
  }

  async #timeDawn() {
    // The pushes of the step before are let through first.
    await sleep(60);
    this.viewers.forget();
    const start = performance.now();
    await this.phones[PIPER].post({ actionType: "NIGHT_SKIP", promptId: "" });
    const end = await this.viewers.allHave((frame) => frame.includes('data-mood="day"'));
    this.dawns.push(end - start);
    return this.dm("view");
  }

  // One abstains and each other seat gets one vote, so nobody leaves and the game goes on.
  // The votes differ from one day to the next.
  async vote() {
    const seat = this.voter++;
    const target = `p${((seat + 1 + (this.days % (SEATS - 1))) % SEATS) + 1}`;
    const ballot = seat ? { actionType: "DAY_VOTE", "data.targetId": target } : { actionType: "DAY_SKIP_VOTE" };
    const time = await this.viewers.time(() => this.phones[seat].post(ballot));
    this.sizes.push(this.viewers.bytes(SEATS));
    return time;
  }
}
