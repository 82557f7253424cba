// node colyseus.js PORT MODE [REDIS_URL], where the mode is one of the keys of ROOMS.
// With a Redis, each play is stored there before anyone sees it.

import { getMessageBytes, Protocol, Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Redis } from "ioredis";

import { newFoundations, newLayout, play } from "./toy.js";

/** As in Racing Demon's net/connection.py. */
const HOLD_MS = 180;

const [port, mode, redisUrl] = process.argv.slice(2);
const redis = redisUrl && new Redis(redisUrl, { enableAutoPipelining: true });

/** Every play is broadcast at once. */
class Messages extends Room {
  onCreate() {
    const layouts = [];
    const foundations = newFoundations();
    this.patchRate = null;
    this.onMessage("play", (client, command) => {
      const seat = this.clients.indexOf(client);
      layouts[seat] ??= newLayout();
      play(layouts[seat], foundations, command);
      const played = { seat, ...command };
      if (!redis) this.show(client, played);
      else redis.rpush(this.roomId, JSON.stringify(played)).then(() => this.show(client, played));
    });
  }

  show(_player, played) {
    this.broadcast("played", played);
  }
}

/** Our own trick: a rival's private move waits for the next write, or for a short while. */
class Held extends Messages {
  show(player, played) {
    const data = getMessageBytes.raw(Protocol.ROOM_DATA, "played", played);
    for (const client of this.clients) {
      client.userData ??= { messages: [], timer: undefined };
      const held = client.userData;
      held.messages.push(data);
      if (client === player || played.target === "f") flush(client);
      else held.timer ??= setTimeout(flush, HOLD_MS, client);
    }
  }
}

function flush(client) {
  const held = client.userData;
  clearTimeout(held.timer);
  held.timer = undefined;
  client.raw(Buffer.concat(held.messages.splice(0)));
}

const strings = (object) => Object.fromEntries(Object.keys(object).map((key) => [key, t.string()]));
const Layout = schema(strings(newLayout()), "Layout");
const Foundations = schema(strings(newFoundations()), "Foundations");
const Table = schema({ layouts: t.map(Layout), foundations: Foundations }, "Table");

/** The state is synchronised by patches, at the default rate. */
class Patches extends Room {
  onCreate() {
    this.state = new Table({ foundations: new Foundations(newFoundations()) });
    this.onMessage("play", (client, command) =>
      play(this.state.layouts.get(client.sessionId), this.state.foundations, command),
    );
  }

  onJoin(client) {
    this.state.layouts.set(client.sessionId, new Layout(newLayout()));
  }
}

const ROOMS = { messages: Messages, patches: Patches, held: Held };
const transport = new WebSocketTransport({ perMessageDeflate: false, pingInterval: 0 });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define("toy", ROOMS[mode]);
await server.listen(Number(port), "127.0.0.1");
console.log("listening");
