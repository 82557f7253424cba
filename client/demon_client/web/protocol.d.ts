// Generated from demon_protocol by scripts/generate_protocol.py. Do not edit.

export type Card = string;
export type Kind = "solo" | "race";
export type RuleValues = Record<string, number | string>;
export type AttemptKind = "daily" | "challenge" | "practice";
export type Phase = "lobby" | "countdown" | "playing" | "paused" | "scored" | "finished";
export type BotStyle = "plain" | "hasty" | "careful" | "streaky" | "builder";
export type Winnable = "any" | "easy" | "medium" | "hard";
export type HeldUp = "away" | "alone";
export type RulingKind = "voided" | "adjourned" | "ended" | "handicap" | "reserve" | "marking";
export type Pile = [number, Array<string>];
export type Patch = Record<string, unknown>;
export type Happening = Carried | Beaten | Announced;
export type Notice = Welcome | Announcement | Switched | Renamed | Ok | Refused | Snapshot | Update | Said | Reached | Waiting | Routed | Dismissed | PartyNotice | ClubNotice | ClubLost;
export type Request = HelloRequest | ReachRequest | PingRequest | RenameRequest | SetLanguageRequest | GetProfileRequest | GetOwnRulesRequest | GetAboutRequest | ListGamesRequest | DescribeRequest | ListTablesRequest | GetReplayRequest | CreateRequest | JoinRequest | SoloRequest | LeaveRequest | ExportRequest | ChatRequest | ReactRequest | ReadyRequest | PreferRequest | PauseRequest | StartRequest | ConfigureRequest | AddBotRequest | SetSeatRequest | RemoveRequest | VoidRequest | AdjournRequest | EndMatchRequest | MoveRequest | TurnRequest | CallRequest | VoteRequest | UndoRequest | RedoRequest | RestartRequest | FinishRequest | GetHintRequest | CanWinRequest | FindMistakeRequest | ShowWinRequest | RewindRequest | RaceAgainRequest | MakeChallengeRequest | GetChallengeRequest | RaceChallengeRequest | ListChallengesRequest | StartClubRequest | ListClubsRequest | FollowClubRequest | UnfollowClubRequest | JoinClubRequest | LeaveClubRequest | StepInRequest | ConfigureClubRequest | ReplaceLinkRequest | SetMemberRequest | OfferPlaceRequest | CloseSeasonRequest | CheckPlaceRequest | ClaimPlaceRequest | GetSeasonRequest | GetEveningRequest | GetHeadToHeadRequest | ExportSeasonRequest | GetCalendarRequest | GetPastGamesRequest | ResetStatisticsRequest | GetOngoingRequest | ShareRequest | UnshareRequest | OpenPartyRequest | GetCallRequest | StartTournamentRequest | HurryRequest | HoldBreakRequest | EndTournamentRequest | RemoveGuestRequest | ReadmitGuestRequest | QuickMatchRequest | StopSearchRequest | GetActivityRequest | GetLeaderboardRequest | GetHistoryRequest | OfferIdentityRequest | CheckOfferRequest | ClaimIdentityRequest | EraseIdentityRequest | GetReviewRequest | GetProgressRequest | GetPublicRecordRequest | ListPeopleRequest | ListIgnoredRequest | IgnoreRequest | ReportRequest | SilenceRequest | RemovePersonRequest | SuperviseRequest | SignInRequest | OperateRequest;

export interface Carried {
  kind: "carried";
  seat: string;
  team: string;
  source: string;
  target: string;
  count: number;
  card?: string;
}

export interface Beaten {
  kind: "beaten";
  seat: string;
  by: string;
  card: string;
  margin_ms: number;
}

export interface Announced {
  kind: "dealt" | "shifted";
}

export interface Welcome {
  type: "welcome";
  version: number;
  token: string;
  name: string;
  named: boolean;
  public_url?: string;
  can_share?: boolean;
  party?: boolean;
  server_name?: string;
  announcement?: string;
  invited_only?: boolean;
  switched_off?: Array<"chat" | "public-tables">;
}

export interface Announcement {
  type: "announcement";
  text: string;
}

export interface Switched {
  type: "switched";
  switched_off: Array<"chat" | "public-tables">;
}

export interface Renamed {
  type: "renamed";
  name: string;
  named: boolean;
}

export interface Ok {
  type: "ok";
  n: number;
  result?: unknown;
}

export interface Refused {
  type: "refused";
  n: number;
  code: "malformed" | "too_large" | "too_fast" | "version" | "out_of_turn" | "no_table" | "not_seated" | "not_host" | "full" | "locked" | "banned" | "uninvited" | "bad_rules" | "bad_record" | "unfinished" | "illegal" | "beaten" | "unavailable";
  reason: string;
}

export interface TableView {
  code: string;
  kind: Kind;
  game: string;
  title: string;
  rules: RuleValues;
  house_rules: Array<string>;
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
  held_up?: HeldUp;
  winner?: string;
  rated?: boolean;
  deals_at?: number;
  auto_rounds?: boolean;
  minutes?: number;
  adjourned?: boolean;
  no_marking?: boolean;
  attempt?: AttemptKind;
  challenge?: string;
}

export interface SeatView {
  name: string;
  team: string;
  bot?: number;
  style?: BotStyle;
  person: boolean;
  program?: boolean;
  scripted?: boolean;
  ready: boolean;
  away: boolean;
  left: boolean;
  total: number;
  reserve: number;
  allowance?: number;
  credit_ms: number;
  vote?: "shift" | "end";
  forfeits_at?: number;
  called_off_at?: number;
}

export interface Score {
  founded: number;
  left: number;
  bonus: number;
  score: number;
  allowance?: number;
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

export interface StandingPlayer {
  seat: string;
  name: string;
  person: boolean;
}

export interface StandingView {
  place: number;
  team: string;
  total: number;
  left: boolean;
  players: Array<StandingPlayer>;
}

export interface ResultView {
  game: string;
  title: string;
  rules: RuleValues;
  house_rules: Array<string>;
}

export interface RulingView {
  kind: RulingKind;
  by: string;
  text: string;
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
  voters?: Array<string>;
}

export interface LayoutView {
  piles: Record<string, Pile>;
  founded: number;
}

export interface FoundationView {
  top: string;
  size: number;
  team: string;
  at: number;
}

export interface YouView {
  seat: string;
  auto_call: boolean;
  auto_found: boolean;
}

export interface Offer {
  card: string;
  foundation: Array<string>;
  column: Array<string>;
  under?: Array<string>;
  full?: Array<string>;
}

export interface HandView {
  team: string;
  offers: Record<string, Array<Offer>>;
  waste: Array<string>;
  next?: Array<string>;
  can_turn: boolean;
  can_call: boolean;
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

export interface View {
  table: TableView;
  seats: Record<string, SeatView>;
  sheet: Array<SheetRow>;
  standings?: Array<StandingView>;
  result?: ResultView;
  rulings?: Array<RulingView>;
  round?: RoundView;
  layouts: Record<string, LayoutView>;
  foundations: Record<string, FoundationView>;
  you?: YouView;
  hand?: HandView;
  solo?: SoloView;
}

export interface Snapshot {
  type: "snapshot";
  seq: number;
  now: number;
  ack: number;
  view: View;
}

export interface Update {
  type: "update";
  seq: number;
  patch: Patch;
  happened?: Array<Happening>;
  ack?: number;
}

export interface Said {
  type: "said" | "said_earlier" | "reacted";
  name: string;
  who: string;
  seat?: string;
  text: string;
  id: string;
  at: number;
  seq: number;
}

export interface Reached {
  type: "reached";
  seat: string;
  pile?: string;
}

export interface Waiting {
  type: "waiting";
  waiting: boolean;
}

export interface Routed {
  type: "route";
  route: number;
}

export interface Dismissed {
  type: "dismissed";
  reason: string;
}

export interface GuestView {
  name: string;
  table?: number;
  reserve?: number;
  score: number;
  place?: number;
  guest: number;
  away: boolean;
  points?: number;
  gained?: number;
  qualifies?: boolean;
  final?: number;
}

export interface RacerView {
  name: string;
  table?: number;
  reserve?: number;
  score: number;
  place?: number;
}

export interface PartyTable {
  code: string;
  playing: boolean;
  paused?: boolean;
  winners?: Array<string>;
}

export interface TournamentView {
  phase: "break" | "playing" | "finished";
  title: string;
  round: number;
  rounds: number;
  finals: number;
  round_s: number;
  finalists: number;
  left_s?: number;
  held: boolean;
  finishing: Array<string>;
  deserted?: boolean;
  paused?: boolean;
  uncounted?: boolean;
}

export interface RemovedGuest {
  guest: number;
  name: string;
}

export interface PartyNotice {
  type: "party";
  club: string;
  name: string;
  guests: Array<GuestView>;
  bots?: Array<RacerView>;
  tables: Array<PartyTable>;
  tournament?: TournamentView;
  you?: number;
  host: boolean;
  removed?: Array<RemovedGuest>;
}

export interface MemberView {
  member: number;
  name: string;
  organiser: boolean;
  here?: "page" | "table";
  seen_at: number;
  renamed?: boolean;
}

export interface ClubPlayer {
  member?: number;
  name: string;
}

export interface ClubSeat {
  member?: number;
  name: string;
  total?: number;
}

export interface ClubTable {
  code: string;
  title: string;
  playing: boolean;
  rounds: number;
  tournament?: boolean;
  players: Array<ClubSeat>;
}

export interface SeasonListing {
  season: number;
  name: string;
  started_at: number;
  matches: number;
  closed_at?: number;
  champions?: Array<ClubPlayer>;
}

export interface ClubNotice {
  type: "club";
  code: string;
  name: string;
  game: string;
  title: string;
  rules: RuleValues;
  house_rules: Array<string>;
  members: Array<MemberView>;
  you?: number;
  organiser: boolean;
  removed?: Array<ClubPlayer>;
  heir?: number;
  tables: Array<ClubTable>;
  tournament?: "break" | "playing" | "finished";
  seasons: Array<SeasonListing>;
  revision: string;
}

export interface ClubLost {
  type: "club_lost";
  reason: string;
}

export interface HelloRequest {
  type: "hello";
  version: number;
  instance: string;
  token?: string | null;
  terse?: boolean;
  invitation?: string | null;
  program?: boolean | null;
  language?: string | null;
}

export interface ReachRequest {
  type: "reach";
  pile?: string | null;
}

export interface PingRequest {
  type: "ping";
}

export interface RenameRequest {
  type: "rename";
  name: string;
}

export interface SetLanguageRequest {
  type: "language";
  language: string;
}

export interface GetProfileRequest {
  type: "profile";
}

export interface GetOwnRulesRequest {
  type: "own_rules";
  game: string;
}

export interface GetAboutRequest {
  type: "about";
}

export interface ListGamesRequest {
  type: "games";
}

export interface DescribeRequest {
  type: "describe";
  game: string;
  rules?: Record<string, number | boolean | string>;
}

export interface ListTablesRequest {
  type: "tables";
}

export interface GetReplayRequest {
  type: "replay";
  code: string;
  round: number;
  seat?: string | null;
  secret?: string | null;
}

export interface CreateRequest {
  type: "create";
  game?: string;
  rules?: Record<string, number | boolean | string>;
  bots?: number;
  level?: number;
  public?: boolean;
  start?: boolean;
  lesson?: boolean;
}

export interface JoinRequest {
  type: "join";
  code: string;
  watch?: boolean;
}

export interface SoloRequest {
  type: "solo";
  game?: string;
  fresh?: boolean;
  rules?: Record<string, number | boolean | string> | null;
  deal?: string | null;
  record?: string | null;
  winnable?: Winnable | null;
  abandon?: boolean | string;
  keep_rules?: boolean;
  day?: string | null;
}

export interface LeaveRequest {
  type: "leave";
}

export interface ExportRequest {
  type: "export";
}

export interface ChatRequest {
  type: "chat";
  text: string;
}

export interface ReactRequest {
  type: "react";
  emoji: "👏" | "😂" | "😱" | "😈" | "🔥" | "🐢";
}

export interface ReadyRequest {
  type: "ready";
  ready?: boolean;
}

export interface PreferRequest {
  type: "prefer";
  auto_call?: boolean | null;
  auto_found?: boolean | null;
}

export interface PauseRequest {
  type: "pause";
  paused?: boolean;
}

export interface StartRequest {
  type: "start";
}

export interface ConfigureRequest {
  type: "configure";
  game?: string | null;
  rules?: Record<string, number | boolean | string> | null;
  public?: boolean | null;
  locked?: boolean | null;
  handicap?: "off" | "auto" | null;
  marking?: "allowed" | "forbidden" | null;
}

export interface AddBotRequest {
  type: "add_bot";
  level?: number;
}

export interface SetSeatRequest {
  type: "set_seat";
  seat: string;
  team?: string | null;
  reserve?: number | null;
  level?: number | null;
  stand_in?: boolean | null;
  style?: BotStyle | null;
}

export interface RemoveRequest {
  type: "remove";
  seat: string;
}

export interface VoidRequest {
  round: number;
  type: "void";
}

export interface AdjournRequest {
  round: number;
  type: "adjourn";
}

export interface EndMatchRequest {
  round: number;
  type: "end_match";
}

export interface MoveRequest {
  round: number;
  type: "move";
  card: string;
  source: string;
  target: string;
  under?: boolean;
}

export interface TurnRequest {
  round: number;
  type: "turn";
}

export interface CallRequest {
  round: number;
  type: "call";
}

export interface VoteRequest {
  round: number;
  type: "vote";
  choice?: "shift" | "end" | null;
}

export interface UndoRequest {
  round: number;
  type: "undo";
}

export interface RedoRequest {
  round: number;
  type: "redo";
}

export interface RestartRequest {
  round: number;
  type: "restart";
}

export interface FinishRequest {
  round: number;
  type: "finish";
}

export interface GetHintRequest {
  type: "hint";
}

export interface CanWinRequest {
  type: "can_win";
}

export interface FindMistakeRequest {
  type: "find_mistake";
}

export interface ShowWinRequest {
  type: "show_win";
}

export interface RewindRequest {
  round: number;
  type: "rewind";
  moves: number;
}

export interface RaceAgainRequest {
  type: "race_again";
  code: string;
  round: number;
}

export interface MakeChallengeRequest {
  type: "make_challenge";
  code: string;
  round: number;
}

export interface GetChallengeRequest {
  type: "challenge";
  id?: string;
  club?: string | null;
  rows?: number;
}

export interface RaceChallengeRequest {
  type: "race_challenge";
  id: string;
  practice?: boolean;
}

export interface ListChallengesRequest {
  type: "challenges";
}

export interface StartClubRequest {
  type: "start_club";
  name: string;
  game?: string;
  rules?: Record<string, number | boolean | string>;
}

export interface ListClubsRequest {
  type: "clubs";
}

export interface FollowClubRequest {
  club: string;
  type: "follow_club";
}

export interface UnfollowClubRequest {
  type: "unfollow_club";
}

export interface JoinClubRequest {
  club: string;
  type: "join_club";
}

export interface LeaveClubRequest {
  club: string;
  type: "leave_club";
}

export interface StepInRequest {
  club: string;
  type: "step_in";
}

export interface ConfigureClubRequest {
  club: string;
  type: "configure_club";
  name?: string | null;
  game?: string | null;
  rules?: Record<string, number | boolean | string> | null;
}

export interface ReplaceLinkRequest {
  club: string;
  type: "replace_link";
}

export interface SetMemberRequest {
  club: string;
  type: "set_member";
  member: number;
  name?: string | "" | null;
  organiser?: boolean | null;
  removed?: boolean | null;
}

export interface OfferPlaceRequest {
  club: string;
  type: "offer_place";
  member: number;
}

export interface CloseSeasonRequest {
  club: string;
  type: "close_season";
  season: number;
  name?: string | null;
}

export interface CheckPlaceRequest {
  type: "check_place";
  secret: string;
}

export interface ClaimPlaceRequest {
  type: "claim_place";
  secret: string;
}

export interface GetSeasonRequest {
  club: string;
  season?: number | null;
  type: "season";
}

export interface GetEveningRequest {
  club: string;
  season?: number | null;
  type: "evening";
  evening: number;
}

export interface GetHeadToHeadRequest {
  club: string;
  season?: number | null;
  type: "head_to_head";
  member: number;
}

export interface ExportSeasonRequest {
  club: string;
  season?: number | null;
  type: "export_season";
  sheet?: "standings" | "matches";
  part?: number;
}

export interface GetCalendarRequest {
  type: "calendar";
  game?: string;
  days?: number;
}

export interface GetPastGamesRequest {
  type: "past_games";
}

export interface ResetStatisticsRequest {
  type: "reset_statistics";
  resets: number;
}

export interface GetOngoingRequest {
  type: "ongoing";
}

export interface ShareRequest {
  type: "share";
}

export interface UnshareRequest {
  type: "unshare";
}

export interface OpenPartyRequest {
  type: "open_party";
  name: string;
  address?: string | null;
}

export interface GetCallRequest {
  club?: string | null;
  type: "get_call";
}

export interface StartTournamentRequest {
  club?: string | null;
  type: "start_tournament";
  game?: string;
  rules?: Record<string, number | boolean | string>;
  rounds?: number;
  finals?: number;
  table_size?: number;
  round_s?: number;
  break_s?: number;
}

export interface HurryRequest {
  club?: string | null;
  type: "hurry";
  round: number;
  phase: "break" | "playing";
}

export interface HoldBreakRequest {
  club?: string | null;
  type: "hold_break";
}

export interface EndTournamentRequest {
  club?: string | null;
  type: "end_tournament";
}

export interface RemoveGuestRequest {
  club?: string | null;
  type: "remove_guest";
  guest: number;
}

export interface ReadmitGuestRequest {
  club?: string | null;
  type: "readmit_guest";
  guest: number;
}

export interface QuickMatchRequest {
  type: "quick_match";
  busy?: boolean | null;
}

export interface StopSearchRequest {
  type: "stop_search";
}

export interface GetActivityRequest {
  type: "activity";
}

export interface GetLeaderboardRequest {
  type: "leaderboard";
}

export interface GetHistoryRequest {
  type: "history";
  page?: number | null;
}

export interface OfferIdentityRequest {
  type: "offer_identity";
  token: string;
}

export interface CheckOfferRequest {
  type: "check_offer";
  id: string;
}

export interface ClaimIdentityRequest {
  type: "claim_identity";
  code: string;
}

export interface EraseIdentityRequest {
  type: "erase_identity";
  token: string;
}

export interface GetReviewRequest {
  type: "review";
  code: string;
  round: number;
}

export interface GetProgressRequest {
  type: "progress";
}

export interface GetPublicRecordRequest {
  type: "public_record";
  who: string;
}

export interface ListPeopleRequest {
  type: "people";
}

export interface ListIgnoredRequest {
  type: "ignored";
}

export interface IgnoreRequest {
  type: "ignore";
  who: string;
  how?: "muted" | "blocked" | null;
}

export interface ReportRequest {
  type: "report";
  who: string;
  reason?: "chat" | "name" | "cheating" | "other";
  note?: string | null;
}

export interface SilenceRequest {
  type: "silence";
  who: string;
  silenced?: boolean;
}

export interface RemovePersonRequest {
  type: "remove_person";
  who: string;
}

export interface SuperviseRequest {
  type: "supervise";
  who: string;
  measure?: "silence" | "unsilence" | "remove";
}

export interface SignInRequest {
  type: "sign_in";
  code: string;
  key: string;
}

export interface OperateRequest {
  type: "operate";
  secret?: string;
  action: "status" | "tables" | "close" | "clubs" | "close-club" | "leaders" | "find" | "bans" | "ban" | "unban" | "mute" | "unmute" | "remove-name" | "reports" | "closed-reports" | "close-report" | "switch-on" | "switch-off" | "notice" | "invite" | "replace-invite" | "reset-invite" | "sign-in" | "sign-out" | "usage" | "prune";
  subject?: string;
  text?: string | null;
  minutes?: number;
  page?: number;
  days?: number | null;
  megabytes?: number | null;
}

export interface Section {
  heading: string;
  sentences: Array<string>;
}

export interface About {
  name: string;
  contact?: string;
  sections: Array<Section>;
}

export interface Activity {
  playing: number;
  searching: number;
}

export interface DailyWin {
  time_ms: number;
  moves: number;
  assisted: boolean;
  streak: number;
  share: string;
}

export interface CalendarDay {
  state: "opened" | "won" | "shown";
  win?: DailyWin;
}

export interface Calendar {
  today: string;
  first: string;
  next_in_ms: number;
  streak: number;
  best_streak: number;
  won: number;
  days: Record<string, CalendarDay>;
}

export interface Prospect {
  winnable?: boolean;
  text: string;
  moves?: Array<string>;
}

export interface BoardRow {
  name: string;
  you: boolean;
  rank?: number;
  unranked?: string;
  points: number;
  founded: number;
  left: number;
  duration_ms: number;
  went_out: boolean;
  program: boolean;
  seen: boolean;
  shared_network: boolean;
  code?: string;
}

export interface Challenge {
  id: string;
  daily: boolean;
  by?: string;
  yours: boolean;
  title: string;
  house_rules: Array<string>;
  bots: Array<number>;
  state: "open" | "racing" | "raced" | "closed";
  closes_in_ms: number;
  players: number;
  rows: Array<BoardRow>;
  own?: BoardRow;
  challenger?: BoardRow;
  earlier?: string;
}

export interface OfferState {
  used: boolean;
  lasts_ms: number;
}

export interface Place {
  club: string;
  name: string;
  joined_as?: string;
}

export interface Identity {
  token: string;
}

export interface ClubLink {
  code: string;
}

export interface ClubListing {
  code: string;
  name: string;
  members: number;
  here: number;
  organiser: boolean;
  unfinished: boolean;
}

export interface Joined {
  code: string;
}

export interface RulesPage {
  game: string;
  title: string;
  rules: RuleValues;
  house_rules: Array<string>;
  sections: Array<Section>;
}

export interface MatchPlayer {
  member?: number;
  name: string;
  place: number;
  total: number;
  points?: number;
}

export interface ClubMatch {
  at: number;
  title: string;
  rounds: number;
  tournament: boolean;
  players: Array<MatchPlayer>;
}

export interface CsvPart {
  text: string;
  more: boolean;
}

export interface Review {
  text: string;
  resume_at?: number;
  mistake?: string;
}

export interface Choice {
  value: number | string;
  label: string;
}

export interface OptionInfo {
  name: string;
  label: string;
  choices: Array<Choice>;
  range?: [number, number];
}

export interface GameInfo {
  game: string;
  kind: Kind;
  title: string;
  summary: string;
  also_called: Array<string>;
  rules: RuleValues;
  options: Array<OptionInfo>;
}

export interface Call {
  called: boolean;
}

export interface HeadToHead {
  member?: number;
  name: string;
  ahead: number;
  behind: number;
  level: number;
}

export interface Hint {
  move?: string;
  text: string;
  why: string;
}

export interface Placing {
  place: number;
  name: string;
  total: number;
  left: boolean;
  seat: string;
  team: string;
  you: boolean;
}

export interface PastMatch {
  id: string;
  title: string;
  ended_at: number;
  code: string;
  replays: Array<number>;
  placings: Array<Placing>;
  change?: number;
  ended_early?: boolean;
}

export interface History {
  rating: number;
  played: number;
  won: number;
  all_played: number;
  all_won: number;
  matches: Array<PastMatch>;
  earlier?: number;
}

export interface Person {
  who: string;
  name: string;
  ignored?: "muted" | "blocked";
  seat?: string;
  watching?: boolean;
  silenced?: boolean;
  removed?: boolean;
  removable?: boolean;
}

export interface Standing {
  rank: number;
  name: string;
  rating: number;
  you: boolean;
  who: string;
}

export interface Leaderboard {
  players: number;
  top: Array<Standing>;
  own?: Standing;
}

export interface Transfer {
  code: string;
  lasts_ms: number;
  id: string;
}

export interface PlaceOffer {
  secret: string;
  expires_at: number;
}

export interface Status {
  players: number;
  matches: number;
  store_bytes: number;
  store_limit_bytes?: number;
  open_reports: number;
  switched_off: Array<"chat" | "public-tables">;
}

export interface Named {
  id: string;
  name: string;
  banned?: boolean;
  muted_until?: number;
}

export interface ChatLine {
  at: number;
  id: string;
  name: string;
  text: string;
}

export interface Complaint {
  id: string;
  at: number;
  reason: "chat" | "name" | "cheating" | "other";
  about: Named;
  named_then?: string;
  by?: Named;
  note?: string;
  table?: string;
  replay?: string;
  chat: Array<ChatLine>;
  closed: boolean;
}

export interface ComplaintPage {
  reports: Array<Complaint>;
  total: number;
  page: number;
  pages: number;
}

export interface UsageRow {
  what: string;
  count: number;
  bytes: number;
}

export interface Usage {
  store_bytes: number;
  store_limit_bytes?: number;
  rows: Array<UsageRow>;
}

export interface PlayerReport {
  id: string;
  name: string;
  banned?: boolean;
  muted_until?: number;
  present: boolean;
}

export interface TableReport {
  code: string;
  game: string;
  phase: Phase;
  public: boolean;
  players: Array<PlayerReport>;
  bots: number;
  spectators: number;
  watching: Array<Named>;
}

export interface ClubReport {
  code: string;
  name: string;
  members: number;
  seen_at: number;
  organisers: Array<Named>;
}

export interface LeaderReport {
  id: string;
  name: string;
  rating: number;
}

export interface Found {
  id: string;
  name: string;
  banned?: boolean;
  muted_until?: number;
  earlier_names: Array<string>;
  seen_at?: number;
  table?: string;
}

export interface OngoingMatch {
  code: string;
  title: string;
  round?: number;
  adjourned: boolean;
  others: Array<string>;
  bots: number;
  used_at: number;
}

export interface OngoingSolo {
  game: string;
  title: string;
  moves: number;
  used_at: number;
}

export interface Ongoing {
  matches: Array<OngoingMatch>;
  solo: Array<OngoingSolo>;
}

export interface PastGame {
  game: string;
  title: string;
  ended_at: number;
  won: boolean;
  assisted: boolean;
  house_rules: boolean;
  founded: number;
  moves: number;
  time_ms: number;
  deal?: string;
  daily?: string;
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
  resets: number;
}

export interface Period {
  ended_at: number;
  rounds: number;
  went_out: number;
  cards_a_minute: number;
  missed_a_minute?: number;
  reaction_ms?: number;
}

export interface RatingPoint {
  at: number;
  rating: number;
}

export interface Progress {
  periods: Array<Period>;
  overall?: Period;
  ratings: Array<RatingPoint>;
}

export interface PublicRecord {
  name: string;
  rank: number;
  rating: number;
  played: number;
  won: number;
  you: boolean;
  progress: Progress;
}

export interface Search {
  waited_ms: number;
  others: number;
  offer_bots: boolean;
  stalled?: boolean;
  code?: string;
  called?: boolean;
}

export interface Frame {
  at: number;
  patch: Patch;
  happened: Array<Happening>;
}

export interface Replay {
  view: View;
  frames: Array<Frame>;
}

export interface Reported {
  lines: number;
}

export interface TimeSpent {
  reacting_ms: number;
  turning_ms: number;
  moving_ms: number;
  thinking_ms: number;
  away_ms: number;
}

export interface MissedMove {
  card: string;
  source: string;
  target: string;
}

export interface Moment {
  kind: "reserve_up" | "reserve_down" | "gap" | "merge" | "card_up" | "turned_past" | "beaten" | "late_call" | "early_call";
  at_ms: number;
  text: string;
  move?: MissedMove;
}

export interface RoundReview {
  title: string;
  number: number;
  pack: number;
  seat: string;
  founded: number;
  missed: number;
  reaction_ms?: number;
  time: TimeSpent;
  moments: Array<Moment>;
  advice: string;
}

export interface MemberStanding {
  member?: number;
  name: string;
  place?: number;
  average: number;
  matches: number;
  wins: number;
  evenings: number;
  form: Array<[number, number]>;
}

export interface EveningListing {
  evening: number;
  at: number;
  matches: number;
  players: number;
  best: Array<ClubPlayer>;
}

export interface Best {
  kind: "round" | "out" | "margin" | "streak";
  value: number;
  holders: Array<ClubPlayer>;
  at: number;
}

export interface SeasonView {
  season: number;
  name: string;
  started_at: number;
  matches: number;
  closed_at?: number;
  champions?: Array<ClubPlayer>;
  needed: number;
  method: string;
  standings: Array<MemberStanding>;
  evenings: Array<EveningListing>;
  bests: Array<Best>;
}

export interface Shared {
  url: string;
}

export interface TableListing {
  code: string;
  title: string;
  host: string;
  phase: Phase;
  people: number;
  bots: number;
  house_rules: Array<string>;
}

export interface Results {
  about: About;
  activity: Activity;
  calendar: Calendar;
  can_win: Prospect;
  challenge: Challenge;
  challenges: Array<Challenge>;
  check_offer: OfferState;
  check_place: Place;
  claim_identity: Identity;
  claim_place: ClubLink;
  clubs: Array<ClubListing>;
  create: Joined;
  describe: RulesPage;
  evening: Array<ClubMatch>;
  export: string;
  export_season: CsvPart;
  find_mistake: Review;
  games: Array<GameInfo>;
  get_call: Call;
  head_to_head: Array<HeadToHead>;
  hint: Hint;
  history: History;
  ignored: Array<Person>;
  join: Joined;
  join_club: ClubLink;
  leaderboard: Leaderboard;
  make_challenge: string;
  offer_identity: Transfer;
  offer_place: PlaceOffer;
  operate: Status | ComplaintPage | Usage | Array<TableReport> | Array<ClubReport> | Array<LeaderReport> | Array<Found> | Array<Named> | string;
  ongoing: Ongoing;
  own_rules: RuleValues;
  past_games: Array<PastGame>;
  people: Array<Person>;
  profile: ProfileInfo;
  progress: Progress;
  public_record: PublicRecord;
  quick_match: Search;
  race_again: Joined;
  race_challenge: Joined;
  replace_link: ClubLink;
  replay: Replay;
  report: Reported;
  review: RoundReview;
  season: SeasonView;
  share: Shared;
  show_win: Prospect;
  solo: Joined;
  start_club: ClubLink;
  tables: Array<TableListing>;
}
