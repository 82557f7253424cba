// Which screen each address shows. A screen is fetched when it is first wanted, and is given the
// named parts of its path and the `query`.

/** @typedef {() => Promise<import("preact").FunctionComponent<any>>} Loader */

const race = () => import("./screens/race.js");
const solo = () => import("./screens/solo.js");

/** @type {[path: string, load: Loader][]} */
const ROUTES = [
  ["/", async () => (await import("./screens/home.js")).Home],
  ["/race", async () => (await race()).BotRace],
  ["/new", async () => (await race()).NewTable],
  ["/learn", async () => (await race()).GuidedRound],
  ["/t/:code", async () => (await race()).JoinTable],
  ["/t/:code/watch", async () => (await race()).WatchTable],
  ["/party", async () => (await import("./party/guest.js")).Guest],
  ["/tv", async () => (await import("./party/television.js")).Television],
  ["/quick", async () => (await import("./ranking/quick-match.js")).QuickMatch],
  ["/leaderboard", async () => (await import("./ranking/leaderboard.js")).Leaderboard],
  ["/me", async () => (await import("./ranking/history.js")).MatchHistory],
  ["/solo/:game", async () => (await solo()).SoloGame],
  ["/daily", async () => (await solo()).DailyDeal],
  ["/games", async () => (await import("./screens/games.js")).Games],
  ["/rules/:game", async () => (await import("./screens/rules.js")).Rules],
  ["/statistics", async () => (await import("./screens/statistics.js")).Statistics],
  ["/admin", async () => (await import("./admin/page.js")).OperatorPage],
  ["/replay/:code/:round", async () => (await import("./screens/replay.js")).Replay],
];

/**
 * @param {string} pathname
 * @returns {{load: Loader, parts: Record<string, string>} | undefined}
 */
export function route(pathname) {
  for (const [path, load] of ROUTES) {
    const match = pathname.match(`^${path.replace(/:(\w+)/g, "(?<$1>[^/]+)")}$`);
    if (match) return { load, parts: { ...match.groups } };
  }
}
