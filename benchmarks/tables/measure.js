// node measure.js SITE_JSON MEASURE...: prints each measure's figures as one JSON object.
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { RivalTable } from "./rival.js";
import { StoryTable, TablesideTable } from "./tableside.js";
import { SEATS } from "./viewers.js";

const site = JSON.parse(process.argv[2]);
const Table = site.token ? TablesideTable : RivalTable;
const TABLES = 100;
const MOVES_A_SECOND = 20;
const AT_ONCE = 8;

const quantile = (values, q) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * q) - 1];
const median = (values) => quantile(values, 0.5);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

let measuring;
const progress = (text) => console.error(`${site.token ? "Tableside" : "boardgame.io"}, ${measuring}: ${text}`);

async function playDays(table, days) {
  const times = [];
  for (let day = 0; day < days; day++) {
    await table.openVote();
    for (let seat = 0; seat < SEATS; seat++) {
      await sleep(20);
      times.push(await table.vote());
    }
  }
  return times;
}

// Each table plays its first two days, as real games are short and a log grows with every move.
async function youngTables(count, tablet = false) {
  const [times, dawns, sizes] = [[], [], []];
  for (let made = 0; made < count; made++) {
    progress(`table ${made + 1} of ${count}`);
    const table = await Table.open(site, tablet);
    times.push(...(await playDays(table, 2)));
    dawns.push(...(table.dawns ?? []));
    sizes.push(...(table.sizes ?? []));
    table.close();
  }
  return { median: median(times), dawn: median(dawns), bytes: median(sizes), meanBytes: mean(sizes) };
}

async function inParallel(items, work) {
  const left = [...items];
  await Promise.all(
    Array.from({ length: AT_ONCE }, async () => {
      while (left.length) await work(left.shift());
    }),
  );
}

function footprint() {
  const status = readFileSync(`/proc/${site.pid}/status`, "utf8");
  const figure = (name) => Number(new RegExp(`${name}:\\s+(\\d+)`).exec(status)[1]);
  const isDatabase = (fd) => {
    try {
      return readlinkSync(`/proc/${site.pid}/fd/${fd}`).endsWith(".sqlite3");
    } catch {
      return false; // Closed since the listing.
    }
  };
  const connections = readdirSync(`/proc/${site.pid}/fd`).filter(isDatabase).length;
  return { megabytes: figure("VmHWM") / 1024, threads: figure("Threads"), connections };
}

// The server's user and system time. Linux counts it in hundredths of a second.
function cpuMilliseconds() {
  const fields = readFileSync(`/proc/${site.pid}/stat`, "utf8").split(") ").pop().split(" ");
  return (Number(fields[11]) + Number(fields[12])) * 10;
}

const measures = {
  async oneTable() {
    await youngTables(2);
    return youngTables(10);
  },

  async withTablet() {
    await youngTables(1, true);
    return youngTables(5, true);
  },

  async jubensha() {
    const times = [];
    for (let made = 0; made < 4; made++) {
      progress(`table ${made + 1} of 4`);
      const table = await StoryTable.open(site);
      for (let line = 0; line < 12; line++) {
        // The auditor reviews each line in this same process. Nobody speaks again before it is done.
        await sleep(300);
        const time = await table.say();
        // The first table warms up.
        if (made) times.push(time);
      }
      table.close();
    }
    return { median: median(times) };
  },

  async busyNight() {
    const tables = [];
    const openTables = (count) =>
      inParallel(Array(count).fill(), async () => {
        const table = await Table.open(site);
        await table.openVote();
        if (tables.push(table) % 20 === 0) progress(`${tables.length} of ${TABLES} tables open`);
      });
    await openTables(TABLES / 5);
    const atFifth = footprint();
    await openTables(TABLES - tables.length);

    // On a fixed clock, whatever the replies do, so that a stall counts against every move it delays.
    const times = [];
    let errors = 0;
    const start = performance.now();
    const playOnTime = async (table, index) => {
      for (let seat = 0; seat < SEATS; seat++) {
        const due = start + ((seat * TABLES + index) * 1000) / MOVES_A_SECOND;
        await sleep(Math.max(0, due - performance.now()));
        if (index === 0) progress(`vote ${seat + 1} of ${SEATS} at each table`);
        const late = performance.now() - due;
        await table.vote().then((time) => times.push(late + time), () => errors++);
      }
    };
    await Promise.all(tables.map(playOnTime));
    const steady = { median: median(times), p99: quantile(times, 0.99), errors, ...footprint(), atFifth };

    progress("another night at each table");
    await inParallel(tables, (table) => table.openVote());
    progress("flat out");
    const [flatOut, cpuBefore] = [performance.now(), cpuMilliseconds()];
    await inParallel(tables, async (table) => {
      for (let seat = 0; seat < SEATS; seat++) await table.vote();
    });
    const movesASecond = (TABLES * SEATS * 1000) / (performance.now() - flatOut);
    const cpuAMove = (cpuMilliseconds() - cpuBefore) / (TABLES * SEATS);
    const { megabytes } = footprint();
    for (const table of tables) table.close();
    return { ...steady, megabytes, movesASecond, cpuAMove };
  },

  async longSession() {
    const early = (await youngTables(3)).median;
    const table = await Table.open(site);
    do {
      await table.openVote();
      if (table.days % 10 === 0) progress(`move ${table.moves} of 2000`);
      for (let seat = 0; seat < SEATS; seat++) await table.vote();
    } while (table.moves < 2000);
    const late = median(await playDays(table, 6));
    table.close();
    return { early, late };
  },

  async firstLoad() {
    const table = await Table.open(site);
    await table.openVote();
    const kilobytes = (await table.phones[0].firstLoadBytes()) / 1000;
    table.close();
    return { kilobytes };
  },
};

const figures = {};
for (measuring of process.argv.slice(3)) figures[measuring] = await measures[measuring]();
console.log(JSON.stringify(figures));
process.exit();
