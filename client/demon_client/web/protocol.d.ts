// The wire protocol's types. The Python package `demon_protocol` is the specification, and explains
// each field.

import { CoachingRequest, CoachingResults, Winnable } from "./coach/protocol.js";
import { PartyNotice, PartyRequest } from "./party/protocol.js";
import { RankingRequest, RankingResults } from "./ranking/protocol.js";

export type Card = string;
export type Kind = "solo" | "race";
export type RuleValues = Record<string, number | string>;
export type Phase = "lobby" | "countdown" | "playing" | "paused" | "scored" | "finished";
export type Pile = [hidden: number, visible: Card[]];
export type VoteChoice = "shift" | "end";

// Views

export interface TableView {
  code: string;
  kind: Kind;
  game: string;
  title: string;
  rules: RuleValues;
  house_rules: string[];
  phase: Phase;
  public: boolean;
  locked: boolean;
  lesson: boolean;
  spectators: number;
  host?: string;
  owner?: string;
  supervised?: boolean;
  full?: boolean;
  halted?: boolean;
  held_up?: "away" | "alone";
  winner?: string;
  rated?: boolean;
  deals_at?: number;
}

export interface SeatView {
  name: string;
  team: string;
  bot?: number;
  person: boolean;
  ready: boolean;
  away: boolean;
  left: boolean;
  total: number;
  reserve: number;
  credit_ms: number;
  vote?: VoteChoice;
  forfeits_at?: number;
}

export interface RoundView {
  id: number;
  number: number;
  pack: number;
  foundations: number;
  base?: string;
  starts_at: number;
  shifts: number;
  out?: string;
  voters?: string[];
}

export interface LayoutView {
  piles: Record<string, Pile>;
  founded: number;
}

export interface FoundationView {
  top: Card;
  size: number;
  team: string;
  at: number;
}

export interface Offer {
  card: Card;
  foundation: Card[];
  column: Card[];
  under?: Card[];
  full?: string[];
}

export interface HandView {
  team: string;
  offers: Record<string, Offer[]>;
  waste: Card[];
  next?: Card[];
  can_turn: boolean;
  can_call: boolean;
}

export interface YouView {
  seat: string;
  auto_call: boolean;
  auto_found: boolean;
}

export interface SoloView {
  deal?: string;
  daily?: string;
  winnable?: Winnable;
  moves: number;
  stock_pass: number;
  elapsed_ms: number;
  running_since?: number;
  can_undo: boolean;
  can_redo: boolean;
  can_finish: boolean;
  stuck: boolean;
  assisted: boolean;
  counts: boolean;
  restarted?: boolean;
  winnings?: number;
}

export interface Score {
  founded: number;
  left: number;
  bonus: number;
  score: number;
  total: number;
}

export interface Figures {
  founded: number;
  commands: number;
  contests_won: number;
  contests_lost: number;
  closest_ms?: number;
}

export interface SheetRow {
  round: number;
  ended: "out" | "stuck";
  out?: string;
  duration_ms: number;
  scores: Record<string, Score>;
  figures: Record<string, Figures>;
}

export interface StandingView {
  place: number;
  team: string;
  total: number;
  left: boolean;
  players: { seat: string; name: string; person: boolean }[];
}

export interface ResultView {
  game: string;
  title: string;
  rules: RuleValues;
  house_rules: string[];
}

export interface View {
  table: TableView;
  seats: Record<string, SeatView>;
  sheet: SheetRow[];
  standings?: StandingView[];
  result?: ResultView;
  round?: RoundView;
  layouts: Record<string, LayoutView>;
  foundations: Record<string, FoundationView>;
  you?: YouView;
  hand?: HandView;
  solo?: SoloView;
}

// Notices: what the server sends

export type Patch = Record<string, unknown>;

export interface Carried {
  kind: "carried";
  seat: string;
  team: string;
  source: string;
  target: string;
  count: number;
  card?: Card;
}

export interface Beaten {
  kind: "beaten";
  seat: string;
  by: string;
  card: Card;
  margin_ms: number;
}

export type Happening = Carried | Beaten | { kind: "dealt" | "shifted" };

export interface Welcome {
  type: "welcome";
  version: number;
  token: string;
  name: string;
  named: boolean;
  public_url?: string;
  can_share?: boolean;
  party?: boolean;
}

export interface Refused {
  type: "refused";
  n: number;
  code: string;
  reason: string;
}

export interface Said {
  type: "said" | "said_earlier" | "reacted";
  name: string;
  seat?: string;
  text: string;
  id: string;
  at: number;
  seq: number;
}

export type Notice =
  | Welcome
  | Refused
  | Said
  | PartyNotice
  | { type: "ok"; n: number; result?: unknown }
  | { type: "snapshot"; seq: number; now: number; ack: number; view: View }
  | { type: "update"; seq: number; patch: Patch; happened?: Happening[]; ack?: number }
  | { type: "reached"; seat: string; pile?: string }
  | { type: "renamed"; name: string; named: boolean }
  | { type: "waiting"; waiting: boolean }
  | { type: "dismissed"; reason: string };

// Results: what an `ok` carries

export interface OptionInfo {
  name: string;
  label: string;
  choices: { value: number | string; label: string }[];
  range?: [number, number];
}

export interface GameInfo {
  game: string;
  kind: Kind;
  title: string;
  summary: string;
  also_called: string[];
  rules: RuleValues;
  options: OptionInfo[];
}

export interface RulesPage {
  game: string;
  title: string;
  rules: RuleValues;
  house_rules: string[];
  sections: { heading: string; sentences: string[] }[];
}

export interface TableListing {
  code: string;
  title: string;
  host: string;
  phase: Phase;
  people: number;
  bots: number;
  house_rules: string[];
}

export interface Statistics {
  played: number;
  won: number;
  won_assisted: number;
  streak: number;
  best_streak: number;
  best_time_ms?: number;
  founded: number;
}

export interface ProfileInfo {
  name: string;
  balance: number;
  statistics: Record<string, Statistics>;
  house_statistics: Record<string, Statistics>;
}

export interface Replay {
  view: View;
  frames: { at: number; patch: Patch; happened: Happening[] }[];
}

/** The result of each request that has one. */
export interface Results extends CoachingResults, RankingResults {
  profile: ProfileInfo;
  games: GameInfo[];
  describe: RulesPage;
  tables: TableListing[];
  replay: Replay;
  create: { code: string };
  join: { code: string };
  solo: { code: string };
  export: string;
  share: { url: string };
}

// Requests: what a client sends, less the number `n` that the connection adds

export type Play = { round: number } & (
  | { type: "move"; card: Card; source: string; target: string; under?: boolean }
  | { type: "vote"; choice?: VoteChoice }
  | { type: "turn" | "call" | "undo" | "redo" | "restart" | "finish" }
);

export type Command =
  | Play
  | { type: "ready"; ready?: boolean }
  | { type: "prefer"; auto_call?: boolean; auto_found?: boolean }
  | { type: "pause"; paused?: boolean }
  | { type: "start" }
  | { type: "configure"; game?: string; rules?: RuleValues; public?: boolean; locked?: boolean }
  | { type: "add_bot"; level?: number }
  | {
      type: "set_seat";
      seat: string;
      team?: string;
      reserve?: number;
      level?: number;
      stand_in?: boolean;
    }
  | { type: "remove"; seat: string };

export interface Create {
  type: "create";
  game?: string;
  rules?: RuleValues;
  bots?: number;
  level?: number;
  public?: boolean;
  start?: boolean;
  lesson?: boolean;
}

export interface Solo {
  type: "solo";
  game?: string;
  fresh?: boolean;
  rules?: RuleValues;
  deal?: string;
  record?: string;
  winnable?: Winnable;
  abandon?: boolean;
}

export type Arrival = Create | Solo | { type: "join"; code: string; watch?: boolean };

export type Request =
  | Command
  | CoachingRequest
  | RankingRequest
  | Arrival
  | PartyRequest
  | { type: "reach"; pile?: string | null }
  | { type: "ping" | "profile" | "games" | "tables" | "leave" | "export" | "share" }
  | { type: "rename"; name: string }
  | { type: "describe"; game: string; rules?: RuleValues }
  | { type: "replay"; code: string; round: number }
  | { type: "chat"; text: string }
  | { type: "react"; emoji: string };
