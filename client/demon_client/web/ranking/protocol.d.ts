// The messages of demon_protocol/ranking.py, which describes each field.

export interface Search {
  waited_ms: number;
  others: number;
  offer_bots: boolean;
  stalled?: boolean;
  code?: string;
}

export interface Standing {
  rank: number;
  name: string;
  rating: number;
  you: boolean;
}

export interface PastMatch {
  id: string;
  title: string;
  ended_at: number;
  code: string;
  replays: number[];
  placings: { place: number; name: string; total: number; left: boolean; seat: string; you: boolean }[];
  change?: number;
}

export interface History {
  rating: number;
  played: number;
  won: number;
  all_played: number;
  all_won: number;
  matches: PastMatch[];
  earlier?: number;
}

export interface Transfer {
  code: string;
  lasts_ms: number;
  id: string;
}

export interface RankingResults {
  quick_match: Search;
  leaderboard: { players: number; top: Standing[]; own?: Standing };
  history: History;
  offer_identity: Transfer;
  check_offer: { used: boolean; lasts_ms: number };
  claim_identity: { token: string };
}

export type RankingRequest =
  | { type: "quick_match" | "stop_search" | "leaderboard" }
  | { type: "history"; page?: number }
  | { type: "offer_identity" | "erase_identity"; token: string }
  | { type: "check_offer"; id: string }
  | { type: "claim_identity"; code: string };
