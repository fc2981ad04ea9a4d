// A browser with several tabs, and a server, whose clock, network and storage a test controls.
import { vi } from "vitest";
import { addDays, isOpen, utcDate } from "../../../engine/calendar.js";
import { Game, replay } from "../../../engine/index.js";
import { uncheckedDeal } from "../../../widget/device/deals.js";
import { Device } from "../../../widget/device/device.js";
import { TableModel } from "../../../widget/model/table-model.js";

export const API = "https://solitaire.example";
export const FIRST_DAY = "2026-12-25";
export const [ADA, BOB] = ["ada", "bob"].map((name) => `${name}-has-a-secret-of-her-own`);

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
  #ids = 0;
  #randoms = 0;

  constructor(readonly now: () => number) {}

  async #answer(work) {
    await null;
    const answer = this.state === "down" ? null : work();
    if (this.state !== "up") throw failure(0, "network-error");
    return answer;
  }

  deal({ deal, seed }) {
    this.dealRequests++;
    return this.#answer(() => {
      const name = deal === "daily" ? utcDate(this.now()) : deal;
      if (deal === "random") return NUMBERED[this.#randoms++ % NUMBERED.length];
      const isAsked = (each) => each.seed === seed || each.date === name || each.number === name;
      return [...DAILIES, ...NUMBERED].find(isAsked) ?? uncheckedDeal("paeckchen", seed);
    });
  }

  submitWin(submission, secret) {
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

  signIn(league, token) {
    return this.#answer(() =>
      `${league}-${JSON.parse(atob(token.split(".")[1])).sub}-${token.at(-1)}`.padEnd(24, "x"),
    );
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

  textStorage(texts, onChange = () => {}) {
    const use = (work, isWrite = false) => {
      if (this.storageState === "absent" || (isWrite && this.storageState === "full"))
        throw new Error("Refused");
      return work();
    };
    return {
      get: (key) => use(() => texts.get(key) ?? null),
      set: (key, text) => use(() => texts.set(key, text) && onChange(key), true),
      remove: (key) => use(() => texts.delete(key) && onChange(key)),
      keys: () => use(() => [...texts.keys()]),
      isDurable: () => true,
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
    while (this.tabs.some((tab) => tab.news.length > 0)) {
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
        get: (_, name) => (this.page === page ? target[name].bind(target) : otherwise),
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
  ...{ variant: "paeckchen", deal: "daily", seed: null, api: API },
  ...{ noPicker: false, noRecord: false, noStorage: false, player: null, league: null, token: null },
};

class Table {
  events = [];

  constructor(
    readonly tab: Tab,
    settings,
  ) {
    this.model = new TableModel(tab.device, (event) => this.events.push(event));
    this.settings = { ...DEFAULTS, ...settings };
    this.model.connect();
    this.model.configure(this.settings);
    this.model.setPlaying(true);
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
    return this.model.account.player.secret;
  }

  heard(type) {
    return this.events.filter((event) => event.type === type);
  }

  async set(change) {
    this.settings = { ...this.settings, ...change };
    this.model.configure(this.settings);
    await this.tab.world.settle();
  }

  /** Makes moves one by one, from the cards as the table shows them. */
  async play(count, choose = () => 0) {
    const { game } = this.model.current;
    for (const move of playedOn(game, choose, count).moves.slice(game.moves.length))
      this.model.actions.play(move);
    await this.tab.world.settle();
  }

  async win(choose = () => 0) {
    this.model.actions.load(playedOn(this.model.current.game, choose));
    await this.tab.world.settle();
  }

  async pick(deal) {
    this.model.choice.pick({ variant: "paeckchen", deal });
    await this.tab.world.settle();
  }
}
