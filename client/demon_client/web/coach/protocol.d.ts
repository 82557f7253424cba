// The messages of demon_protocol/coaching.py, which describes each field.

export type Winnable = "any" | "easy" | "medium" | "hard";
export type Question = "hint" | "can_win" | "find_mistake" | "show_win";

/** The fields of a `Hint`, a `Prospect` and a `Review`. */
export interface Reply {
  text: string;
  move?: string;
  why?: string;
  winnable?: boolean;
  moves?: string[];
  resume_at?: number;
  mistake?: string;
}

export type CoachingResults = Record<Question, Reply>;

export type CoachingRequest = { type: Question } | { type: "rewind"; round: number; moves: number };
