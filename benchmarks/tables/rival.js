// A boardgame.io table, over its socket protocol. Its own client would add a store for each viewer.
import { io } from "socket.io-client";
import { SEATS, Viewers } from "./viewers.js";

export class RivalTable {
  viewers = new Viewers();
  match = crypto.randomUUID();
  sockets = [];
  stateID = 0;
  voter = 0;

  static async open({ url }) {
    const table = new RivalTable();
    for (let seat = 0; seat < SEATS; seat++) await table.#join(url, seat);
    return table;
  }

  #join(url, seat) {
    const socket = io(`${url}/vote`, { transports: ["websocket"], forceNew: true });
    this.sockets.push(socket);
    socket.on("update", (_match, state) => {
      this.stateID = state._stateID;
      this.viewers.receive(seat, state);
    });
    socket.emit("sync", this.match, String(seat), undefined, SEATS);
    return new Promise((resolve) => socket.once("sync", resolve));
  }

  async openVote() {}

  vote() {
    const seat = this.voter++ % SEATS;
    const payload = { type: "vote", args: [(seat + 1) % SEATS], playerID: String(seat) };
    const action = { type: "MAKE_MOVE", payload };
    return this.viewers.time(() =>
      this.sockets[seat].emit("update", action, this.stateID, this.match, String(seat)),
    );
  }

  close() {
    for (const socket of this.sockets) socket.close();
  }
}
