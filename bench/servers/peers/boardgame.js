// node boardgame.js PORT MODE, where the mode is "states" or "deltas".

import { ActivePlayers } from "boardgame.io/dist/cjs/core.js";
import { Server } from "boardgame.io/dist/cjs/server.js";

import { newFoundations, newLayout, play } from "./toy.js";

const [port, mode] = process.argv.slice(2);
const game = {
  name: "toy",
  disableUndo: true,
  deltaState: mode === "deltas",
  setup: ({ ctx }) => ({ layouts: ctx.playOrder.map(newLayout), foundations: newFoundations() }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    play: {
      move: ({ G, playerID }, command) => play(G.layouts[playerID], G.foundations, command),
      // Everyone plays at once, so nearly every move is made on an old state.
      ignoreStaleStateID: true,
      client: false,
      noLimit: true,
    },
  },
};

// Its own `run` would listen on every interface.
const { app } = Server({ games: [game], origins: false });
app.server.listen(Number(port), "127.0.0.1", () => console.log("listening"));
