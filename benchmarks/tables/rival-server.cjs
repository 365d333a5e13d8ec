// boardgame.io with the least game that does the same job: 12 hidden roles and an open vote.
const { Server, FlatFile } = require("boardgame.io/server");

const [port, dir] = process.argv.slice(2);
const ROLES = "werewolf werewolf werewolf seer doctor witch hunter villager villager villager villager piper";

const game = {
  name: "vote",
  setup: () => ({ roles: ROLES.split(" "), votes: {}, log: [] }),
  playerView: ({ G, playerID }) => ({ role: G.roles[playerID], votes: G.votes, log: G.log }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    vote: {
      client: false,
      move: ({ G, playerID }, target) => {
        G.votes[playerID] = target;
        G.log = [...G.log.slice(-39), { seat: playerID, target }];
      },
    },
  },
};

const db = new FlatFile({ dir });
// node-persist otherwise holds each write for up to a second.
db.connect = () => db.games.init({ dir, writeQueue: false });
Server({ games: [game], db, origins: false }).run({ port: { host: "127.0.0.1", port: Number(port) } });
