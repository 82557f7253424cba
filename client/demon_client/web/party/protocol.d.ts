// The messages of a party, as in demon_protocol/party.py.

import { RuleValues } from "../protocol.js";

export interface GuestView {
  guest: number;
  name: string;
  away: boolean;
  table?: number;
  reserve?: number;
  score: number;
  place?: number;
  points?: number;
  gained?: number;
  final?: number;
}

export interface TournamentView {
  phase: "break" | "playing" | "finished";
  title: string;
  round: number;
  rounds: number;
  finals: number;
  finalists: number;
  ends_at?: number;
  held: boolean;
}

export interface PartyNotice {
  type: "party";
  name: string;
  guests: GuestView[];
  tables: { code: string; playing: boolean }[];
  tournament?: TournamentView;
  you?: number;
  host: boolean;
}

export interface Plan {
  game: string;
  rules: RuleValues;
  rounds: number;
  finals: number;
  table_size: number;
  round_s: number;
  break_s: number;
}

export type PartyRequest =
  | ({ type: "start_tournament" } & Plan)
  | { type: "hurry"; round: number; phase: "break" | "playing" }
  | { type: "hold_break" | "end_tournament" }
  | { type: "remove_guest"; guest: number };
