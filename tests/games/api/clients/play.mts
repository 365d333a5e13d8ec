// Runs beside the types that openapi-typescript made. It plays each game, and prints the winners.
import createClient from "openapi-fetch";
import type { components, paths } from "./tableside.js";

declare const process: { argv: string[]; env: Record<string, string> };
type Schemas = components["schemas"];

const clientFor = (token: string) =>
  createClient<paths>({ baseUrl: process.argv[2], headers: { Authorization: `Bearer ${token}` } });
const host = clientFor(process.env.TABLESIDE_TOKEN);

function ok<T>({ data, error }: { data?: T; error?: Schemas["Problem"] }): T {
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

let seed = 1;
function pick<T>(items: T[]): T {
  seed = (seed * 48271) % 2147483647;
  return items[seed % items.length];
}

function choose(schema: Schemas["ActionValueSchema"]): string | string[] {
  if (schema.items) return schema.items.enum.slice(0, schema.minItems);
  return schema.enum ? pick(schema.enum) : "我没有什么可隐瞒的。";
}

async function play(body: Schemas["NewSessionRequest"]): Promise<string> {
  const session = ok(await host.POST("/api/v1/sessions/", { body: { ...body, ai_seats: [] } }));
  const params = { path: { id: session.id } };
  const dm = clientFor(session.dm_token);
  const seats = new Map(session.seats.map((seat) => [seat.id, clientFor(seat.token)]));
  for (;;) {
    const view = ok(await dm.GET("/api/v1/sessions/{id}/view/", { params }));
    // `game` tells the compiler which table this is.
    if (view.game === "jubensha" && view.table?.cast.length !== seats.size) throw new Error("cast");
    if (view.result) return view.result.winner;
    const owed = view.dm?.waiting[0];
    const prompt = owed ?? view.prompts.at(0);
    if (!prompt) {
      // A worker is resolving the night.
      await new Promise((wake) => setTimeout(wake, 50));
      continue;
    }
    const main = prompt.actions.filter((each) => !each.minor);
    const { actionType, schema } = pick(main.length ? main : prompt.actions);
    const actionData: Schemas["ActionData"] = {};
    for (const [key, each] of Object.entries(schema.properties)) actionData[key] = choose(each);
    const mover = (owed && seats.get(owed.seat)) ?? dm;
    const move = { actionType, actionData, promptId: prompt.id };
    ok(await mover.POST("/api/v1/sessions/{id}/actions/", { params, body: move }));
  }
}

// The compiler checks what a program would write by hand.
({ targetIds: ["p2"], text: "", answer1: "" }) satisfies Schemas["ActionData"];
({}) satisfies Schemas["SeatTakingRequest"];
// @ts-expect-error: one target is a string.
({ targetId: ["p2"] }) satisfies Schemas["ActionData"];

const params = { path: { game: "jubensha" as const } };
const scripts = ok(await host.GET("/api/v1/games/{game}/listings/", { params }));
const winners = {
  werewolf: await play({ game: "werewolf", board: "starter-6" }),
  jubensha: await play({ game: "jubensha", script: scripts.results[0].id }),
  smashup: await play({ game: "smashup", players: 2 }),
};
console.log(JSON.stringify(winners));
