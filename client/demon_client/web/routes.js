// Which screen each address shows. A screen is fetched when it is first wanted, and is given the
// named parts of its path and the `query`.

import { withStyles } from "./ui/styles.js";

/** @typedef {() => Promise<import("preact").FunctionComponent<any>>} Loader */

const race = () => import("./screens/race.js");
const solo = () => import("./screens/solo.js");

/**
 * A club's screens come with their styles.
 * @template Module
 * @param {Promise<Module>} module
 */
function club(module) {
  const styles = [
    "club/club.css",
    "club/season/season.css",
    "club/tables/tables.css",
    "challenge/challenge.css",
  ];
  return withStyles(module, ...styles);
}
const clubPage = async () => (await club(import("./club/page.js"))).ClubPage;
const guest = async () => (await club(import("./club/tables/guest.js"))).Guest;
const television = async () => (await club(import("./club/tables/television.js"))).Television;

/**
 * So do those that look back on races.
 * @template Module
 * @param {Promise<Module>} module
 */
const review = (module) => withStyles(module, "review/review.css");
const progress = () => review(import("./review/progress.js"));
const challenge = () => withStyles(import("./challenge/page.js"), "challenge/challenge.css");
const challengePage = async () => (await challenge()).ChallengePage;

const calendar = () => withStyles(import("./daily/calendar.js"), "daily/calendar.css");

/** @type {[path: string, load: Loader][]} */
const ROUTES = [
  ["/", async () => (await import("./screens/home.js")).Home],
  ["/race", async () => (await race()).BotRace],
  ["/new", async () => (await race()).NewTable],
  ["/learn", async () => (await race()).GuidedRound],
  ["/t/:code", async () => (await race()).JoinTable],
  ["/t/:code/watch", async () => (await race()).WatchTable],
  ["/club", async () => (await club(import("./club/start.js"))).StartClub],
  ["/c/:code", clubPage],
  ["/c/:code/play", guest],
  ["/c/:code/tv", television],
  ["/c/:code/:tab", clubPage],
  ["/c/:code/:tab/:season", clubPage],
  ["/place/:secret", async () => (await import("./club/place.js")).ClaimPlace],
  ["/party", guest],
  ["/tv", television],
  ["/daily-race", challengePage],
  ["/daily-race/:id", challengePage],
  ["/challenge/:id", challengePage],
  ["/challenge/:code/:round", async () => (await challenge()).NewChallenge],
  ["/again/:code/:round", async () => (await challenge()).RaceAgain],
  ["/quick", async () => (await import("./ranking/quick-match.js")).QuickMatch],
  ["/leaderboard", async () => (await import("./ranking/leaderboard.js")).Leaderboard],
  [
    "/me",
    async () =>
      (await withStyles(import("./ranking/history.js"), "challenge/challenge.css")).MatchHistory,
  ],
  ["/solo/:game", async () => (await solo()).SoloGame],
  ["/daily", async () => (await solo()).DailyDeal],
  ["/daily/:day", async () => (await solo()).DailyDeal],
  ["/calendar", async () => (await calendar()).CalendarPage],
  ["/about", async () => (await import("./screens/about.js")).About],
  ["/games", async () => (await import("./screens/games.js")).Games],
  ["/rules/:game", async () => (await import("./screens/rules.js")).Rules],
  ["/statistics", async () => (await import("./screens/statistics.js")).Statistics],
  ["/admin", async () => (await import("./admin/page.js")).OperatorPage],
  ["/replay", async () => (await review(import("./review/replay-file.js"))).ReplayFile],
  ["/replay/:code/:round", async () => (await review(import("./review/replay.js"))).Replay],
  ["/review/:code/:round", async () => (await review(import("./review/round.js"))).Review],
  ["/progress", async () => (await progress()).OwnProgress],
  ["/player/:who", async () => (await progress()).PublicRecord],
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
