// Made by `python3 build.py generate`. Do not edit.
// The source, which explains each field, is engine/fanfare/bridge/protocol/ and tools/facts.py.

export type Request = Open | Refresh | ComeBack | Think | HandOver | TakeOver | MakeMove | Why | Undo | Redo | Restart | GoBack | Preview | TapTable | NameCard | CorrectCard | Dismiss | NewGame | ChooseDeal | PlainShuffle | Daily | StartGuide | Start | SetUp | PlayDraft | Switch | PickUp | Ask | CheckMove | ShowPlan | GetUnseen | FollowAdvice | Run | Tick | Seek | OpenReview | ReviewSaved | WatchPar | Compare | TryAgain | PlayOn | OpenPuzzle | GetPuzzles | GetDue | GetWins | SetSetting | SetSettings | SetGrade | GetPlayed | GetHouseRules | Measure | GetVariantRules | GetStatistics | GetOverview | GetCalendar | GetRecent | DeleteGame | Undelete | GetLinks | SendGame | GetAside | DeleteAside | GetExport | Import | Imported;

export type ModeName = "playing" | "dealing" | "previewing" | "watching" | "reviewing" | "puzzling";

export type Question = "hint" | "verdict" | "solution";

export type StorageRisk = "eviction" | "frame" | "installed";

export type Command = "newGame" | "restart" | "undo" | "redo" | "hint" | "coach";

export type Condition = Record<string, string | boolean>;

export type Piles = Record<string, Array<string>>;

/** The `answer` that each request gets. */
export interface Answers {
  deleteGame: Deleted;
  getAside: Aside;
  getCalendar: Calendar;
  getDue: Due;
  getExport: Text;
  getHouseRules: HouseRulesForm;
  getLinks: Links;
  getOverview: Overview;
  getPlayed: Played;
  getPuzzles: Puzzles;
  getRecent: Recent;
  getStatistics: Statistics;
  getUnseen: Unseen;
  getVariantRules: VariantRules;
  getWins: Recent;
  import: Merged;
  measure: Odds;
  sendGame: SentGame;
  setUp: DraftView;
}

/** The parts of a page's address that the engine reads. */
export interface Address {
  query: Record<string, string>;
  fragment: string;
}

/** One move of a plan, drawn over the table with its number. */
export interface Arrow {
  number: number;
  card: string;
  source: [string, number];
  target: [string, number];
}

export interface Aside {
  texts: Record<string, string>;
}

/** The answer rests on the cards that the player has seen. */
export interface Ask {
  op: "ask";
  question: Question;
  peek?: boolean;
}

export interface Asset {
  url: string;
  size: number;
}

export interface Browse {
  word: string;
  label: string;
}

/** It sends a request, or opens a dialog. */
export interface Button {
  label: string;
  request?: Request;
  dialog?: "share" | "data" | "puzzles" | "calendar" | "deals" | "fullSite" | "browse";
  details?: Details;
  result?: Result;
  icon?: string;
  primary?: boolean;
  pressed?: boolean;
}

export interface Calendar {
  about: string;
  month: string;
  earlier: string | null;
  later: string | null;
  weekdays: Array<string>;
  blanks: number;
  days: Array<Day>;
  figures: Array<[string, string]>;
  buttons: Array<Button>;
}

export interface Call {
  request: Request;
  mode: ModeName | null;
  now: number;
  zone?: number;
  clocks?: Record<string, number>;
  risk?: StorageRisk | null;
  loaded: Array<string>;
  texts: Record<string, string>;
}

/** A compiled `.po` file. The page and the engine are handed the same one. */
export interface Catalogue {
  language: string;
  separators: string;
  messages: Piles;
  plurals: Record<string, number>;
}

/** The recent games beside the earlier ones. */
export interface Change {
  way: "better" | "worse" | "same";
  text: string;
}

export interface Chart {
  series: Array<Series>;
  across: Array<[number, string]>;
  up: Array<[number, string]>;
  about: string;
  summary: string;
}

/** Judge a move without making it. With no move, the page is to send its next ones this way. */
export interface CheckMove {
  op: "check";
  move?: [string, string, number];
  peek?: boolean;
}

export interface Chip {
  verdict: "winnable" | "lost" | "unknown";
  text: string;
  busy?: boolean;
}

/** A number as it was typed, or else any new deal. */
export interface ChooseDeal {
  op: "chooseDeal";
  number?: string;
}

/** The time of the game in play. The page's stopwatch goes on from it. */
export interface Clock {
  id: string;
  playedMs: number | null;
  running: boolean;
  keys: Array<string>;
}

/** Back or Forward has restored this page as it was, after another in the same tab. */
export interface ComeBack {
  op: "comeBack";
}

/** Step through the two lines that the panel contrasts. */
export interface Compare {
  op: "compare";
}

/** Begin to correct a name: of that card, or else of one that the player is asked for. */
export interface CorrectCard {
  op: "correctCard";
  card?: string;
}

/** A theme's lesson, and its easiest puzzles in order. */
export interface Course {
  name: string;
  lesson: string;
  progress: string;
  tiles: Array<PuzzleTile>;
  next: Button;
}

/** Something to hear or to feel. */
export interface Cue {
  name: "card" | "foundation" | "deal" | "undo" | "refusal" | "win";
  rank?: number;
}

/** The deal of that date, or else of today. It never counts as giving up. */
export interface Daily {
  op: "daily";
  day?: string;
}

export interface DataFile {
  url: string;
  integrity: string;
}

export interface Day {
  number: number;
  state: "open" | "begun" | "won";
  today: boolean;
  label: string;
  open: Open | Refresh | ComeBack | Think | HandOver | TakeOver | MakeMove | Why | Undo | Redo | Restart | GoBack | Preview | TapTable | NameCard | CorrectCard | Dismiss | NewGame | ChooseDeal | PlainShuffle | Daily | StartGuide | Start | SetUp | PlayDraft | Switch | PickUp | Ask | CheckMove | ShowPlan | GetUnseen | FollowAdvice | Run | Tick | Seek | OpenReview | ReviewSaved | WatchPar | Compare | TryAgain | PlayOn | OpenPuzzle | GetPuzzles | GetDue | GetWins | SetSetting | SetSettings | SetGrade | GetPlayed | GetHouseRules | Measure | GetVariantRules | GetStatistics | GetOverview | GetCalendar | GetRecent | DeleteGame | Undelete | GetLinks | SendGame | GetAside | DeleteAside | GetExport | Import | Imported | null;
}

export interface DeleteAside {
  op: "deleteAside";
  id: string;
}

export interface DeleteGame {
  op: "deleteGame";
  key: string;
}

export interface Deleted {
  record: string;
}

/** The contents of a dialog that needs nothing more from the engine. */
export interface Details {
  title: string;
  text?: string;
  rows?: Array<Array<string>>;
  links?: Array<[string, Request]>;
}

export interface Difference {
  rule: string;
  usually: string;
}

/** Close the panel, and with it any preview, playback, review or puzzle. */
export interface Dismiss {
  op: "dismiss";
}

export interface DraftCount {
  title: string;
  value: number;
  most: number;
}

export interface DraftCursor {
  pile: string;
  height: number;
  listed: boolean;
}

/** A button that brings a placed card to the cursor. */
export interface DraftOffer {
  label: string;
  face: string;
}

export interface DraftPile {
  id: string;
  places: Array<DraftPlace>;
  top: DraftPlace;
  tally: string;
}

export interface DraftPlace {
  height: number;
  face: string;
  kind: "up" | "down" | "blank" | "open";
  mark: "" | "wrong" | "found";
  name: string;
}

export interface DraftView {
  game: string;
  underway: boolean;
  piles: Array<DraftPile>;
  cursor: DraftCursor | null;
  tray: Array<TrayCard>;
  fits: Array<string>;
  prompt: string;
  problems: Array<string>;
  offer: DraftOffer | null;
  tools: Array<"undo" | "remove" | "insert" | "hide" | "run" | "previous" | "next">;
  hidden: DraftCount | null;
  redeals: DraftCount | null;
  canUndo: boolean;
  canCopy: boolean;
  ready: boolean;
  text: string;
  textError: string;
  said: string;
}

export interface Due {
  text: string;
}

export interface Figure {
  value: string;
  label: string;
  note: string;
  feat: boolean;
}

/** When a cached screen is what `Open` would give, and what to store on showing it. */
export interface FirstLook {
  when: Array<Array<Condition>>;
  writes: Record<string, string>;
  copies: Record<string, string>;
}

/** Make the move, or the rewind, that the coach has just offered or judged. */
export interface FollowAdvice {
  op: "followAdvice";
}

/** What stays the same all game. */
export interface GameFacts {
  id: string;
  name: string;
  family: string;
  option: string;
  tagline: string;
  reminder: string;
  piles: Array<PileFacts>;
  tray: string;
  captions: [string, string];
  browse: Browse | null;
  usualLength: number;
  wraps: boolean;
  clears: boolean;
  pairsTo?: string;
  hidesCards: boolean;
  graded: boolean;
  daily: boolean;
  guided: boolean;
}

export interface GetAside {
  op: "getAside";
}

/** Of the month that has that date, or else of the deal on the table or of today. */
export interface GetCalendar {
  op: "getCalendar";
  month?: string;
}

/** Whether mistakes of the player's are due in the game on the table. It reads no puzzle. */
export interface GetDue {
  op: "getDue";
}

export interface GetExport {
  op: "getExport";
}

/** The form for a game or a variant, or for a game with those values of its options. */
export interface GetHouseRules {
  op: "getHouseRules";
  game: string;
  values?: Record<string, string>;
}

export interface GetLinks {
  op: "getLinks";
}

export interface GetOverview {
  op: "getOverview";
}

export interface GetPlayed {
  op: "getPlayed";
}

export interface GetPuzzles {
  op: "getPuzzles";
  game: string;
}

export interface GetRecent {
  op: "getRecent";
  skip: number;
}

export interface GetStatistics {
  op: "getStatistics";
  game: string;
}

export interface GetUnseen {
  op: "getUnseen";
}

export interface GetVariantRules {
  op: "getVariantRules";
  game: string;
}

export interface GetWins {
  op: "getWins";
  skip?: number;
}

/** Bring back a line that a restart or a rewind left: by default the latest. */
export interface GoBack {
  op: "goBack";
  index?: number;
}

/** The odds along a timeline, to be joined by straight lines. */
export interface Graph {
  points: Array<[number, number, number]>;
  summary: string;
}

/** A table. The first cell of each row names it. */
export interface Grid {
  head: Array<string>;
  rows: Array<Row>;
}

/** Python's memory has grown. Ask for a `Reply.handover`, to replace it with a fresh one. */
export interface HandOver {
  op: "handOver";
}

/** A card, or with index -1 a pile, that the panel speaks of. */
export interface Highlight {
  pile: string;
  index: number;
  kind: "culprit" | "involved" | "option" | "asked" | "better" | "goal";
}

export interface HouseRules {
  names: Array<string>;
  named: Array<ListedVariant>;
}

/** A game or a variant, and what can be changed about it. */
export interface HouseRulesForm {
  base: string;
  games: Array<[string, string]>;
  notice: string;
  options: Array<RuleOption>;
  facts: GameFacts;
  picture: Piles;
  caption: string;
  oddsTitle: string;
  method: string;
  play: Request;
}

/** It changes only what is stored. `Imported` follows, if the writes were made. */
export interface Import {
  op: "import";
  text: string;
}

export interface Imported {
  op: "imported";
}

/** Where a win rate lies, from 0 to 1. */
export interface Interval {
  low: number;
  high: number;
  text: string;
}

/** The stored keys and prefixes that the page reads before Python is up. */
export interface Keys {
  tab: string;
  settings: string;
  pending: string;
}

/** All the text that the build produces for one language. */
export interface Language {
  catalogue: Catalogue;
  games: Array<SiteGame>;
  groups: Array<string>;
  houseRules: HouseRules;
  cardNames: Record<string, string>;
  indices: Record<string, string>;
  rulesPages: Record<string, RulesPage>;
  rulesFolder: string;
}

/** About the kind of mistake that the player makes most. */
export interface Lesson {
  title: string;
  name: string;
  share: string;
  text: string;
  practise: Button;
}

export interface Lift {
  to: Array<string>;
  tap: string | null;
  instead?: Record<string, string>;
}

/** An address to share. */
export interface Link {
  query: Record<string, string>;
  fragment: string;
  label: string;
}

export interface Links {
  resumable: boolean;
  result: Result | null;
  links: Array<Link>;
  problem: string;
  board: string;
  warning: string;
}

export interface ListedVariant {
  id: string;
  name: string;
  about: string;
  names: Array<string>;
}

/** A deal or a redeal has its name as the source, and no target. */
export interface MakeMove {
  op: "move";
  source: string;
  target: string;
  cards: number;
}

export interface Mark {
  at: number;
  kind: "mistake" | "unlucky" | "undone" | "find" | "doubt" | "badLuck" | "goodLuck" | "detour";
  until?: number;
  chosen?: boolean;
  request: Request;
}

/** What a pile or a button shows at present, besides its cards. */
export interface Marks {
  outline?: string;
  word?: string;
  tally?: string;
  exhausted?: boolean;
}

/** Ask for a variant's odds so far, and have the engine go on measuring them, or stop. */
export interface Measure {
  op: "measure";
  game: string;
  run: boolean;
}

export interface Merged {
  text: string;
  settings: Settings | null;
}

export interface Message {
  text: string;
  topic?: string;
  button?: Button;
}

/** Answer the question that the card tray is open for. `??` is a card that can't be seen. */
export interface NameCard {
  op: "nameCard";
  card: string;
}

export interface NewGame {
  op: "newGame";
}

/** A variant's win rate, as far as it has been measured. */
export interface Odds {
  interval: Interval | null;
  counts: string;
  running: boolean;
  ended: boolean;
  summary: string;
}

/** Counts of the sampled ways that the unseen cards could lie. */
export interface OddsBar {
  winnable: number;
  unknown: number;
  lost: number;
  waiting: number;
}

/** Enter the mode that the page's address asks for. `docs/hosting.md` has the parameters. */
export interface Open {
  op: "open";
  catalogue?: Catalogue;
  game?: string | null;
  deal?: string | null;
  board?: string | null;
  replay?: string | null;
  resume?: string | null;
  puzzle?: string | null;
  solution?: string | null;
  guide?: string | null;
  review?: string | null;
  peek?: string | null;
  preview?: string | null;
  after?: string | null;
  move?: string | null;
  undone?: string | null;
  embedded?: boolean;
  welcoming?: boolean;
  bookmark?: string | null;
  shown?: string | null;
  asking?: Question | null;
}

/** The puzzle that the other fields name. With none, it is one of the player's own mistakes
that is due, or else an unsolved puzzle near their rating. */
export interface OpenPuzzle {
  op: "puzzle";
  game: string;
  deal?: number;
  daily?: boolean;
  mistake?: string;
  theme?: string;
}

/** Review the game on the table. */
export interface OpenReview {
  op: "review";
  peek?: boolean;
}

/** A place for one card in a shape, such as a pyramid. */
export interface Overlap {
  row: number;
  column: number;
  coveredBy: Array<string>;
}

/** The games that the player has results in. */
export interface Overview {
  head: Array<string>;
  rows: Array<Row>;
  game: string | null;
  about: string;
}

/** A stock that deals to several piles at once. */
export interface Packets {
  size: number;
  deals: number;
}

/** It speaks about the game on the table, and never blocks play. */
export interface Panel {
  kind: "won" | "stuck" | "offer" | "dealing" | "coach" | "check" | "odds" | "playback" | "preview" | "review" | "puzzle" | "welcome" | "guide" | "naming" | "correcting";
  title?: string;
  lesson?: string;
  text?: string;
  caption?: string;
  spoken?: string;
  tone?: "winnable" | "lost" | "unknown";
  proof?: Chip;
  odds?: OddsBar;
  timeline?: Timeline;
  buttons: Array<Button>;
  busy?: boolean;
  close?: string;
}

/** The names in the page's URL that the engine reads. */
export interface Parameters {
  query: Array<string>;
  fragment: Array<string>;
}

export interface PickUp {
  op: "pickUp";
  key: string;
}

export interface PileFacts {
  id: string;
  name: string;
  zone: "main" | "lead" | "tray" | "goal" | "control";
  fanned: boolean;
  shaded: boolean;
  outline: string;
  scoreOnly: boolean;
  queue: Queue | null;
  packets: Packets | null;
  button: string;
  deals: boolean;
  recycles: boolean;
  waste: WasteFacts | null;
  rapid?: boolean;
  overlap?: Overlap;
}

/** Stop looking for a winnable deal, and take any. */
export interface PlainShuffle {
  op: "plainShuffle";
}

export interface PlayDraft {
  op: "playDraft";
  game: string;
  along?: boolean;
}

/** Make a game of the position that is being studied. */
export interface PlayOn {
  op: "playOn";
}

export interface Played {
  games: Array<string>;
  yours: Array<string>;
  begun: Array<string>;
  variants: Array<ListedVariant>;
}

/** The cards that a hint lights, and once it shows the move, where they go. */
export interface Pointer {
  source: string;
  cards: number;
  target: string;
}

/** When the page may begin one of some scripts, and the requests to follow in it at once. */
export interface PreparedStart {
  when: Array<Array<Condition>>;
  scripts: Array<number>;
  requests: Array<Request>;
}

/** Show what a redeal would lay out, or stop showing it. */
export interface Preview {
  op: "preview";
}

export interface Progress {
  headline: [string, string, string] | null;
  change: Change | null;
  trend: Trend | null;
  about: string;
  figures: Array<[string, string, string]>;
  lesson: Lesson | null;
  due: Button | null;
}

export interface PuzzleTile {
  number: number;
  outcome: "open" | "missed" | "shown" | "solved";
  label: string;
  open: Request;
}

export interface Puzzles {
  game: string;
  name: string;
  games: Record<string, string>;
  about: string;
  figures: Array<[string, string]>;
  next: Button | null;
  due: Array<Button>;
  waiting: string;
  courses: Array<Course>;
  tiles: Array<PuzzleTile>;
}

/** A face-up stock, which is set out as its coming deals. */
export interface Queue {
  size: number;
  deals: number;
  caption: string;
  word: string;
}

export interface Recent {
  games: Array<RecentGame>;
  more: boolean;
}

export interface RecentGame {
  title: string;
  houseRules?: string;
  moves: string;
  updated: number | null;
  open: Request;
  key: string | null;
  review: Open | Refresh | ComeBack | Think | HandOver | TakeOver | MakeMove | Why | Undo | Redo | Restart | GoBack | Preview | TapTable | NameCard | CorrectCard | Dismiss | NewGame | ChooseDeal | PlainShuffle | Daily | StartGuide | Start | SetUp | PlayDraft | Switch | PickUp | Ask | CheckMove | ShowPlan | GetUnseen | FollowAdvice | Run | Tick | Seek | OpenReview | ReviewSaved | WatchPar | Compare | TryAgain | PlayOn | OpenPuzzle | GetPuzzles | GetDue | GetWins | SetSetting | SetSettings | SetGrade | GetPlayed | GetHouseRules | Measure | GetVariantRules | GetStatistics | GetOverview | GetCalendar | GetRecent | DeleteGame | Undelete | GetLinks | SendGame | GetAside | DeleteAside | GetExport | Import | Imported | null;
}

export interface Redo {
  op: "redo";
}

/** Another tab has changed the settings. */
export interface Refresh {
  op: "refresh";
}

export interface Reply {
  needs?: Array<string>;
  reads?: Array<string>;
  busy?: boolean;
  handover?: string;
  error?: string;
  writes?: Record<string, string | null>;
  screen?: Screen;
  view?: View;
  change?: "moved" | "travelled";
  move?: string;
  trail?: Array<string>;
  cues?: Array<Cue>;
  said?: string;
  messages?: Array<Message>;
  answer?: Played | HouseRulesForm | Odds | VariantRules | Statistics | Overview | Calendar | Recent | Puzzles | Due | Deleted | SentGame | Links | Unseen | Aside | Text | Merged | DraftView;
}

export interface Restart {
  op: "restart";
}

/** A win, to paste into a chat. It gives no move away. */
export interface Result {
  text: string;
  query: Record<string, string>;
}

/** Review a stored game, or a kept win. */
export interface ReviewSaved {
  op: "reviewSaved";
  key: string;
}

export interface Row {
  cells: Array<string>;
  game?: string;
  houseRules?: string;
}

export interface RuleOption {
  name: string;
  label: string;
  values: Array<[string, string]>;
  value: string;
  changed: boolean;
}

export interface RulesPage {
  title: string;
  html: string;
}

export interface RulesSection {
  title: string;
  rules: Array<string>;
}

/** Start or pause a playback. */
export interface Run {
  op: "run";
}

/** All that surrounds the table. It describes the cards that are on it. */
export interface Screen {
  mode: ModeName;
  live: boolean;
  game: string;
  variant: VariantFacts | null;
  deal: number | null;
  day: string;
  today: Today | null;
  due: boolean;
  moves: number;
  won: boolean;
  win: Win | null;
  clock: Clock | null;
  title: string;
  subtitle: string;
  counters: Array<[string, string]>;
  off: Array<Command>;
  panel: Panel | null;
  pointer: Pointer | null;
  arrows: Array<Arrow>;
  highlights: Array<Highlight>;
  tray: Array<TrayCard> | null;
  correctable: boolean;
  verdict: Chip | null;
  asking: Question | null;
  ticking: boolean;
  key: string | null;
  address: Address;
  depth: number;
  bookmark: string | null;
  firstLook: FirstLook | null;
  grade: "easy" | "medium" | "hard" | "winnable" | "any";
  settings: Settings;
}

/** It starts with the reply to opening the page. The page puts an id of its own in the place of
`id`, and the present time in the place of `seconds`. */
export interface Script {
  id: string;
  seconds: string;
  steps: Array<ScriptStep>;
}

export interface ScriptStep {
  reply: Reply;
  next: Array<[Request, number]>;
}

/** Go to that many moves: of a playback, or of a review's game or one of its undone lines. */
export interface Seek {
  op: "seek";
  to: number;
  line?: number;
  kind?: string;
}

/** The player is taking their game to another device, or from a frame to the full site. */
export interface SendGame {
  op: "sendGame";
}

export interface SentGame {
  link: Address;
  code: Address | null;
  leftOut: string;
  notes: Array<string>;
}

export interface Series {
  name: string;
  points: Array<[number, number]>;
}

export interface SetGrade {
  op: "setGrade";
  grade: "easy" | "medium" | "hard" | "winnable" | "any";
}

export interface SetSetting {
  op: "setSetting";
  name: string;
  value: string | boolean;
}

/** All at once: those of an imported file. */
export interface SetSettings {
  op: "setSettings";
  settings: Settings;
}

/** Show or change a game's draft of a position. The game on the table stays as it is. */
export interface SetUp {
  op: "setUp";
  game: string;
  edit: "show" | "switch" | "choose" | "step" | "stepPile" | "stepRow" | "next" | "place" | "run" | "moveHere" | "remove" | "insert" | "hide" | "hideMore" | "redeals" | "underway" | "newDeal" | "undo" | "clear" | "copy" | "read" | "check";
  text?: string;
  number?: number;
}

export interface Settings {
  theme: "system" | "light" | "dark";
  speed: "normal" | "slow" | "fast" | "off";
  autoplay: boolean;
  watch: boolean;
  fourColour: boolean;
  leftHanded: boolean;
  sound: boolean;
  vibration: boolean;
  clock: boolean;
  letterKeys: boolean;
  related: boolean;
  largePrint: boolean;
  felt: "classic" | "blue" | "wine" | "slate";
  back: "red" | "blue" | "green" | "plum";
  language: string;
  grades: Record<string, "easy" | "medium" | "hard" | "winnable" | "any">;
}

/** Draw the plan of the hint that is on show as arrows, or stop drawing it. */
export interface ShowPlan {
  op: "showPlan";
  drawn: boolean;
}

export interface Site {
  settings: Settings;
  keys: Keys;
  parameters: Parameters;
  tableRequests: Array<string>;
  firstReads: Array<string>;
  maxImportBytes: number;
  scripts: Record<string, string>;
  languages: Record<string, string>;
  languageScripts: Record<string, string>;
  gameData: Record<string, DataFile>;
  version: string;
  build: string;
  contact: string;
  address: string;
  single: boolean;
  assets: Record<"runtime" | "wasm" | "stdlib" | "wheel" | "bytecode", Asset>;
  payload: string;
}

export interface SiteGame {
  id: string;
  name: string;
  family: string;
  option: string;
  tagline: string;
  reminder: string;
  piles: Array<PileFacts>;
  tray: string;
  captions: [string, string];
  browse: Browse | null;
  usualLength: number;
  wraps: boolean;
  clears: boolean;
  pairsTo?: string;
  hidesCards: boolean;
  graded: boolean;
  daily: boolean;
  guided: boolean;
  rules: string;
  group: string;
  names: Array<string>;
  traits: Array<string>;
  odds: string;
  winRate: Interval | null;
  picture: Piles;
  opens: Array<Array<Condition>>;
  scriptChanges: string;
  starts: Array<PreparedStart>;
}

/** A deal that a link or a host page offers. It never counts as giving up. */
export interface Start {
  op: "start";
  game: string;
  deal?: number | "daily";
  board?: string;
}

/** Begin the guided opening. */
export interface StartGuide {
  op: "guide";
  game: string;
}

export interface Statistics {
  progress: Progress;
  figures: Array<[string, string]>;
  grades: Grid;
  chart: Chart | null;
}

export interface Switch {
  op: "switch";
  game: string;
}

/** To a fresh engine, in the place of `Open`. It may be repeated with a later handover. */
export interface TakeOver {
  op: "takeOver";
  handover: string;
  catalogue?: Catalogue;
}

/** A tap while the cards are not the player's to move. */
export interface TapTable {
  op: "tapTable";
  pile: string | null;
  index?: number;
}

export interface Text {
  text: string;
}

export interface Think {
  op: "think";
  seconds: number;
}

/** Time for a running playback's next move. */
export interface Tick {
  op: "tick";
}

/** A place among some moves. Choosing another sends a `Seek`. */
export interface Timeline {
  at: number;
  first: number;
  last: number;
  label: string;
  winnable: number;
  lost: number;
  marks: Array<Mark>;
  graph?: Graph;
}

/** It deals today's deal. Once that is on the table or won, it opens the calendar. */
export interface Today {
  label: string;
  request?: Request;
  dialog?: "share" | "data" | "puzzles" | "calendar" | "deals" | "fullSite" | "browse";
  details?: Details;
  result?: Result;
  icon?: string;
  primary?: boolean;
  pressed?: boolean;
  unplayed: boolean;
}

export interface TrayCard {
  face: string;
  left: number;
  label?: string;
}

/** A small bar chart of one figure over time. */
export interface Trend {
  bars: Array<number>;
  recent: number;
  top: string;
  across: [string, string];
  summary: string;
}

/** Take a try back. */
export interface TryAgain {
  op: "tryAgain";
}

export interface Undelete {
  op: "undelete";
  record: string;
}

export interface Undo {
  op: "undo";
}

export interface Unseen {
  hidden: "nothing" | "cards" | "shuffles" | "unknown";
}

/** The page takes whatever else it needs, such as the rules page, from the base game. */
export interface VariantFacts {
  id: string;
  name: string;
  family: string;
  option: string;
  tagline: string;
  reminder: string;
  piles: Array<PileFacts>;
  tray: string;
  captions: [string, string];
  browse: Browse | null;
  usualLength: number;
  wraps: boolean;
  clears: boolean;
  pairsTo?: string;
  hidesCards: boolean;
  graded: boolean;
  daily: boolean;
  guided: boolean;
  base: string;
  label: string;
  picture: Piles;
}

export interface VariantRules {
  goal: string;
  differs: string;
  differences: Array<Difference>;
  sections: Array<RulesSection>;
  more: string;
}

export interface View {
  game: string;
  table: string;
  fresh: boolean;
  piles: Piles;
  labels: Record<string, string>;
  marks?: Record<string, Marks>;
  lifts: Record<string, Array<Lift>>;
  actions: Record<string, string>;
  waiting: string | null;
  wanted: Array<string>;
  deals: Array<Array<string>> | null;
}

/** A squared pile that the player may look through. */
export interface WasteFacts {
  shows: number;
  look: string;
  title: string;
  about: string;
}

export interface WatchPar {
  op: "watchPar";
}

/** Say why these cards go nowhere. */
export interface Why {
  op: "why";
  pile: string;
  cards: number;
}

/** How a win went, to draw on the free felt. The panel's words say the same. */
export interface Win {
  title: string;
  day: string;
  figures: Array<Figure>;
  help: Array<[string, boolean]>;
  remark: string;
}
