// A browser with several tabs, and a server, whose clock, network and storage a test controls.
import { vi } from "vitest";
import { addDays, isOpen, utcDate } from "../../engine/calendar.js";
import { formatMove, Game, replay, VARIANTS } from "../../engine/index.js";
import { Controller } from "../../widget/controller/controller.js";
import { uncheckedDeal } from "../../widget/device/deals.js";
import { Device } from "../../widget/device/device.js";

vi.stubGlobal("matchMedia", () => ({ matches: true }));
vi.stubGlobal("navigator", { language: "en-GB" });

export const API = "https://solitaire.example";
export const FIRST_DAY = "2026-12-25";
export const [ADA, BOB, CARA] = ["ada", "bob", "cara"].map((name) => `${name}-has-a-secret-of-her-own`);

/** Plays on until the game ends or `count` moves are made. In Päckchen, the deal alone decides the end. */
export function playedOn(game, choose = () => 0, count = Infinity) {
  const next = game.copy();
  for (let i = 0; i < count && next.result === "unfinished"; i++) {
    const moves = next.legalMoves();
    next.play(moves[choose() % moves.length]);
  }
  return next;
}

const SEEDS = Array.from({ length: 200 }, (_, seed) => seed).filter(
  (seed) => playedOn(Game.fromSeed("paeckchen", seed)).result === "won",
);

const named = (place, name) => ({
  ...uncheckedDeal("paeckchen", SEEDS[place]),
  ...{ status: "winnable", par: 80, target: 80, ...name },
});
const DAILIES = Array.from({ length: 40 }, (_, day) => named(day, { date: addDays(FIRST_DAY, day) }));
const NUMBERED = Array.from({ length: 20 }, (_, i) => named(40 + i, { number: i + 1 }));
export const LOST = Array.from({ length: 200 }, (_, seed) => seed).find((seed) => !SEEDS.includes(seed));
export const STAND_IN = named(60, { target: null });

export const failure = (status, code, more = {}) =>
  Object.assign(new Error(code), {
    status,
    code,
    problem: status ? { code, ...more } : null,
    retryAfter: null,
  });

class Server {
  /** `down` takes no request; `mute` takes it, and its answer is lost. */
  state = "up";
  wins = [];
  posts = [];
  dealRequests = 0;
  /** Errors for the next submissions. */
  refusals = [];
  /** The variants that it has deals of, and those of every league. */
  variants = [...VARIANTS];
  leagueVariants = ["spider-1", "freecell"];
  #ids = 0;
  #randoms = 0;

  constructor(readonly now: () => number) {}

  async #answer(work) {
    await null;
    const answer = this.state === "down" ? null : work();
    if (this.state !== "up") throw failure(0, "network-error");
    return answer;
  }

  /** The calls that only the panels make get no answer. */
  clientAs(secret) {
    const client = {
      today: (variant) => this.#deal(variant, { date: utcDate(this.now()) }),
      daily: (variant, date) => this.#deal(variant, { date }),
      deal: (variant, number) =>
        this.#deal(variant, {
          number: number === "random" ? 1 + (this.#randoms++ % NUMBERED.length) : number,
        }),
      seed: (variant, seed) => this.#deal(variant, { seed }),
      submitWin: (submission) => this.#submitWin(submission, secret),
      signIn: (league, token) => this.#signIn(league, token),
      variants: () => this.#answer(() => ({ variants: this.variants.map((variant) => ({ variant })) })),
      league: () => this.#answer(() => ({ variants: this.leagueVariants })),
      myMonth: () => this.#answer(() => ({ dailies: this.#dailiesOf(secret) })),
    };
    return new Proxy(client, { get: (_, name) => client[name] ?? (() => new Promise(() => {})) });
  }

  #dailiesOf(secret) {
    return this.wins
      .filter((win) => win.secret === secret && win.date)
      .map(({ variant, date }) => ({ variant, date, onTime: true, stars: 2 }));
  }

  #deal(variant, name) {
    this.dealRequests++;
    return this.#answer(() => {
      const [[field, value]] = Object.entries(name);
      const found = [...DAILIES, ...NUMBERED].find((each) => each[field] === value);
      if (field === "seed" && !(found && variant === "paeckchen"))
        return { ...uncheckedDeal(variant, value), status: "unchecked" };
      if (!found) throw failure(404, "unknown-deal");
      return { ...found, variant };
    });
  }

  #submitWin(submission, secret) {
    return this.#answer(() => {
      this.posts.push({ ...submission, secret });
      if (this.refusals.length > 0) throw this.refusals.shift();
      const { variant, seed, moves, assisted, formerPlayer } = submission;
      if (replay({ variant, seed, moves }).result !== "won") throw failure(422, "not-won");
      const isCopy = (win, player) => win.secret === player && win.seed === seed && win.moves === moves;
      if (formerPlayer !== secret) this.wins = this.wins.filter((win) => !isCopy(win, formerPlayer));
      const known = this.wins.find((win) => isCopy(win, secret));
      if (known) return { ...known, secret: undefined };
      const date =
        DAILIES.find((daily) => daily.seed === seed && isOpen(daily.date, this.now()))?.date ?? null;
      const recordedAt = new Date(this.now()).toJSON();
      const win = { id: `win-${++this.#ids}`, variant, seed, moves, assisted, date, recordedAt };
      this.wins.push({ ...win, secret });
      return win;
    });
  }

  #signIn(league, token) {
    return this.#answer(() => {
      if (token.endsWith("bad")) throw failure(401, "invalid-token");
      return {
        player: `${league}-${JSON.parse(atob(token.split(".")[1])).sub}-${token.at(-1)}`.padEnd(24, "x"),
      };
    });
  }
}

/** A JWT as far as a table reads it. The last character stands for the key that signed it. */
export const tokenFor = (sub, key = "1") => `e30.${btoa(JSON.stringify({ sub }))}.${key}`;

export class World {
  time = Date.parse(`${FIRST_DAY}T20:00Z`);
  /** How far the device's date is ahead of the server's. */
  skew = 0;
  /** `full` refuses every write, and `absent` every call. */
  storageState = "ok";
  stored = new Map();
  tabs = [];
  server = new Server(() => this.time);
  timers = new Set();
  reads = 0;
  writes = 0;

  textStorage(texts, onChange = () => {}) {
    const use = (work, isWrite = false) => {
      this[isWrite ? "writes" : "reads"]++;
      if (this.storageState === "absent" || (isWrite && this.storageState === "full"))
        throw new Error("Refused");
      return work();
    };
    return {
      get: (key) => use(() => texts.get(key) ?? null),
      set: (key, text) => use(() => texts.set(key, text) && onChange(key), true),
      remove: (key) => use(() => texts.delete(key) && onChange(key)),
      keys: () => use(() => [...texts.keys()]),
      isDurable: () => this.storageState !== "absent",
    };
  }

  /** Opens a tab with a table for each of these settings. */
  async open(...settings) {
    const tab = new Tab(this, settings);
    this.tabs.push(tab);
    await this.settle();
    return tab;
  }

  async table(settings = {}) {
    return (await this.open(settings)).tables[0];
  }

  /** Lets all that is under way end, with no time passing and no news between tabs. */
  async settle() {
    await vi.dynamicImportSettled();
    for (let turn = 0; turn < 3; turn++) await new Promise(setImmediate);
  }

  /** Delivers the storage events that wait. */
  async deliver() {
    await this.settle();
    for (let round = 0; this.tabs.some((tab) => tab.news.length > 0); round++) {
      if (round > 20) throw new Error("The tabs do not come to rest.");
      for (const tab of this.tabs) for (const key of tab.news.splice(0)) tab.device.announce(key);
      await this.settle();
    }
  }

  async pass(milliseconds) {
    const end = this.time + milliseconds;
    for (;;) {
      await this.deliver();
      const [timer] = [...this.timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!timer) break;
      this.timers.delete(timer);
      this.time = Math.max(this.time, timer.at);
      timer.task();
    }
    this.time = end;
  }

  /** As if the device had slept. */
  async passMidnight() {
    this.time = Date.parse(addDays(utcDate(this.time), 1)) + 60_000;
    await this.tick();
  }

  async tick() {
    for (const { model } of this.tabs.flatMap((tab) => tab.tables)) await model.choice.checkDay(() => true);
    await this.pass(0);
  }
}

class Tab {
  session = new Map();
  news = [];

  constructor(
    readonly world: World,
    settings,
  ) {
    this.#load(settings);
  }

  /** The new page has the attributes that the old one had last, unless others are given. */
  async reload(change = {}) {
    for (const table of this.tables) table.model.setPlaying(false);
    this.#load(this.tables.map(({ settings }) => ({ ...settings, ...change })));
    await this.world.settle();
  }

  #load(settings) {
    const { world } = this;
    const tellOthers = (key) => {
      for (const tab of world.tabs) if (tab !== this) tab.news.push(key);
    };
    // What an earlier page of this tab had begun comes to nothing.
    const page = Symbol();
    this.page = page;
    const whileOpen = (target, otherwise) =>
      new Proxy(target, {
        get: (_, name) =>
          this.page === page || name === "isDurable" ? target[name].bind(target) : otherwise,
      });
    const gone = () => {
      throw new Error("The page has gone.");
    };
    const clock = {
      now: () => world.time + world.skew,
      ticks: () => world.time,
      today: () => utcDate(world.time + world.skew),
      after: (milliseconds, task) => {
        const timer = { at: world.time + milliseconds, task: () => this.page === page && task() };
        world.timers.add(timer);
        return () => world.timers.delete(timer);
      },
    };
    this.news = [];
    this.device = new Device({
      storage: whileOpen(world.textStorage(world.stored, tellOthers), gone),
      tabStorage: whileOpen(world.textStorage(this.session), gone),
      clock,
      clientAt: (_, secret) => whileOpen(world.server.clientAs(secret), () => new Promise(() => {})),
    });
    this.tables = settings.map((each) => new Table(this, each));
  }
}

const DEFAULTS = {
  ...{ variant: "paeckchen", deal: "daily", seed: null, api: API, page: "/games" },
  ...{ noPicker: false, noRecord: false, noStorage: false, player: null, league: null, token: null },
};

/** A table's controller, with the test in place of the element. */
class Table {
  /** What the host has heard, as `[name, detail]`. */
  events = [];

  constructor(
    readonly tab: Tab,
    settings,
  ) {
    const dispatch = (name, detail) => {
      this.events.push([name.replace("solitaire-", ""), detail]);
      return !(name === "solitaire-choose" && this.settings.cancels);
    };
    this.controller = new Controller(tab.device, { dispatch, addStyles() {}, requestRender() {} });
    this.context = this.controller.context;
    this.model = this.context.model;
    this.moves = this.context.moves;
    this.account = this.model.account;
    this.settings = { ...DEFAULTS, ...settings };
    this.model.connect();
    this.#configure();
    this.controller.commands.setVisible(true);
  }

  get log() {
    return this.model.current?.game.log;
  }

  get count() {
    return this.model.current?.game.moves.length;
  }

  get deal() {
    return this.model.current?.deal;
  }

  get secret() {
    return this.account.secret;
  }

  get state() {
    return this.controller.state();
  }

  get notice() {
    return this.state.notice?.message;
  }

  get buttons() {
    return this.state.notice?.actions?.map(({ label }) => label);
  }

  heard(name) {
    return this.events.filter((event) => event[0] === name).map(([, detail]) => detail);
  }

  /** Presses a button of the notice, the toolbar or the heading. */
  async press(label) {
    const { notice, tools, title } = this.state;
    const buttons = [...(notice?.actions ?? []), ...tools.filter(({ isEnabled }) => isEnabled), title.back];
    const button = buttons.find((each) => each?.label === label);
    if (!button) throw new Error(`No button "${label}" is there to press.`);
    void button.run();
    await this.tab.world.settle();
  }

  async set(change) {
    this.settings = { ...this.settings, ...change };
    this.#configure();
    await this.tab.world.settle();
  }

  /** Makes moves one by one as a host does, so that none follows by itself. */
  async play(count, choose = () => 0) {
    this.model.sync();
    const { game } = this.model.current;
    for (const move of playedOn(game, choose, count).moves.slice(game.moves.length))
      this.controller.hostCalls.play(formatMove(move));
    await this.tab.world.settle();
  }

  async load(log) {
    this.controller.hostCalls.load(log);
    await this.tab.world.settle();
  }

  win(choose = () => 0) {
    return this.load(playedOn(this.model.current.game, choose).log);
  }

  async pick(deal, variant = "paeckchen") {
    this.context.choose({ variant, deal });
    await this.tab.world.settle();
  }

  async enter(secret) {
    this.account.enterSecret(secret);
    await this.tab.world.settle();
  }

  #configure() {
    const { noHints = false, linked } = this.settings;
    this.controller.configure(this.settings, { noHints }, linked);
  }
}
