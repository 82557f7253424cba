// The messages of a party, as in demon_protocol/party.py.

import { RuleValues } from "../protocol.js";

export interface RacerView {
  name: string;
  table?: number;
  reserve?: number;
  score: number;
  place?: number;
}

export interface GuestView extends RacerView {
  guest: number;
  away: boolean;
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
  left_s?: number;
  held: boolean;
  finishing: string[];
  deserted?: boolean;
}

export interface PartyNotice {
  type: "party";
  name: string;
  guests: GuestView[];
  bots?: RacerView[];
  tables: { code: string; playing: boolean; winners?: string[] }[];
  tournament?: TournamentView;
  you?: number;
  host: boolean;
  removed?: { guest: number; name: string }[];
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
  | { type: "hold_break" | "end_tournament" | "get_call" | "unshare" }
  | { type: "remove_guest" | "readmit_guest"; guest: number };
