import fc from "fast-check";
import { expect, test } from "vitest";
import { utcDate } from "../../../engine/calendar.js";
import { formatLog, splitMix32 } from "../../../engine/index.js";
import { openGate } from "../../../widget/controller/gate.js";
import { GUEST, idOf, ownerOf } from "../../../widget/device/owners.js";
import { attemptsOf, saveKey } from "../../../widget/device/saves.js";
import { SEEDED } from "../../support/games.js";
import { ADA, BOB, CARA, FIRST_DAY, STAND_IN, World } from "../world.js";

const wholeLog = ({ game, future }) => formatLog([...game.moves, ...future]);
const startsWith = (log, start) => start === "" || `${log} `.startsWith(`${start} `);

/** What the players have done, kept apart from the tables, and the rules that must hold of it. */
class Ledger {
  /** The games that nobody has knowingly played over. */
  games = [];
  everPlayed = [];
  wins = [];

  constructor(readonly world: World) {}

  get tables() {
    return this.world.tabs.flatMap((tab) => tab.tables);
  }

  /** Runs an action as a player does: on the cards as they lie, or not at all if they change first. */
  async act(table, action, isReplacing = false) {
    const seen = table.log;
    table.model.sync();
    const { current } = table.model;
    if (!current || current.game.log !== seen) return;
    const { seed } = current.deal;
    const { later } = attemptsOf(table.account.store.read(saveKey(current.deal, current.owner)));
    const replaced = [wholeLog(current), ...later.map(whole)];
    const { owner, assisted, game: before } = current;
    const done = action();
    const mine = (game) => game.seed === seed && [owner, GUEST].includes(game.owner);
    this.games = this.games.filter(
      (game) => !(mine(game) && replaced.some((log) => startsWith(log, game.log))),
    );
    // Undo, Redo and Restart leave the game that was on the table within reach.
    for (const log of [wholeLog(current), isReplacing ? "" : before.log]) {
      const game = { seed, owner, log, tab: table.tab, isStored: false };
      if (log) this.games.push(game);
      this.everPlayed.push(game);
    }
    const moves = current.game.log;
    const isNew = !this.wins.some((win) => win.seed === seed && win.moves === moves);
    if (current.game.result === "won" && before !== current.game && isNew) {
      this.wins.push({ seed, owner, moves, assisted, tab: table.tab, isStored: false });
    }
    await done;
  }

  /** A guest's things may since have passed to a player. */
  records(start, owner) {
    return [...this.world.stored]
      .filter(([key]) => `${key} `.startsWith(start) && [ownerOf(key), GUEST].includes(owner))
      .map(([, text]) => JSON.parse(text));
  }

  isGameStored({ seed, owner, log }) {
    return this.records(`game:paeckchen:${seed} `, owner).some((save) =>
      Object.values(attemptsOf(save))
        .flat()
        .some((line) => startsWith(whole(line), log)),
    );
  }

  isWinStored({ seed, owner, moves }) {
    return this.records("win:", owner).some(
      ({ submission }) => submission.seed === seed && submission.moves === moves,
    );
  }

  /** What lay only in a page's memory goes with it. */
  forget(tab) {
    this.games = this.games.filter((game) => game.tab !== tab || game.isStored);
    for (const win of this.wins) if (win.tab === tab && !win.isStored) win.mayBeLost = true;
  }

  check() {
    for (const game of this.games) {
      const isStored = this.isGameStored(game);
      if (game.isStored) expect(isStored, "a saved game stays saved").toBe(true);
      game.isStored = isStored;
    }
    for (const win of this.wins) {
      const isStored = this.isWinStored(win);
      if (win.isStored) expect(isStored, "a kept win stays kept").toBe(true);
      win.isStored = isStored;
    }
    for (const table of this.tables) this.checkTable(table);
    for (const { seed, moves, secret } of this.world.server.wins) {
      const made = this.wins.filter((win) => win.seed === seed && win.moves === moves);
      const owners = made.map(({ owner }) => owner);
      expect(owners.includes(GUEST) || owners.includes(idOf(secret)), "a win is sent as its player's").toBe(
        true,
      );
    }
    for (const [key, text] of this.world.stored) {
      const { win, submission } = JSON.parse(text);
      const hasSecret = [ADA, BOB].some((secret) => (key + text).includes(secret));
      if (hasSecret) expect(submission && !win, "a host's secret stays only with a waiting win").toBe(true);
    }
  }

  checkTable(table) {
    const { current, choice, delivery: win } = table.model;
    if (!current) return;
    const { owner, deal } = current;
    const log = wholeLog(current);
    if (table.settings.player) expect(owner).toBe(idOf(table.settings.player));
    expect(table.state.table.game).toBe(current.game);
    const isOwn = (game) =>
      game.seed === deal.seed && [owner, GUEST].includes(game.owner) && startsWith(game.log, log);
    expect(log === "" || this.everPlayed.some(isOwn), "nothing passes between players").toBe(true);
    if (deal.seed === STAND_IN.seed) expect(choice.wayHome, "a stand-in shows the way back").not.toBeNull();
    const { deal: named } = table.settings;
    if (named !== "daily" && named !== "random" && ![deal.date, deal.number].includes(named))
      expect(table.state.title.back, "the page's own deal is one tap away").toBeDefined();
    const ids = table.heard("record").map(({ id }) => id);
    expect(new Set(ids).size, "a win is announced once").toBe(ids.length);
    const moves = current.game.log;
    if (win?.isKept) expect(this.isWinStored({ ...deal, owner, moves }), "a win called kept is").toBe(true);
    if (win?.win) expect(this.world.server.posts.some((post) => post.moves === moves)).toBe(true);
  }

  /** Once the tabs have heard from each other. */
  checkAgreement() {
    const sharing = this.tables.filter(({ model }) => model.current?.isKept);
    for (const { model } of sharing) {
      const { owner, deal, game } = model.current;
      const [save] = this.records(`game:paeckchen:${deal.seed} `, owner).filter(
        ({ moves }) => moves === game.log,
      );
      expect(game.log === "" || save, "a game called kept is the saved one").toBeTruthy();
      for (const other of sharing.filter((each) => each.model.current.owner === owner)) {
        if (other.deal.seed === deal.seed)
          expect(other.log, "tables of one deal follow each other").toBe(game.log);
      }
    }
  }

  /** With consent, room and a network at last. */
  checkEnd() {
    for (const game of this.games) expect(game.isStored, "no game is lost").toBe(true);
    for (const { seed, moves, assisted, mayBeLost } of this.wins) {
      if (mayBeLost) continue;
      const copies = this.world.server.wins.filter((win) => win.seed === seed && win.moves === moves);
      expect(copies.length, "a win is sent").toBeGreaterThan(0);
      expect(copies[0].assisted, "as it was won").toBe(assisted);
      const guests = copies.filter(({ secret }) => ![ADA, BOB, CARA].includes(secret));
      expect(guests.length, "once").toBeLessThanOrEqual(1);
    }
  }
}

const whole = ({ moves, future }) => `${moves} ${future}`.trim();

const STEPS = {
  move: ({ ledger, table, draw }) => ledger.act(table, () => table.play(1 + (draw() % 6), draw)),
  win: ({ ledger, table, draw }) => ledger.act(table, () => table.win(draw), true),
  undo: ({ ledger, table }) => ledger.act(table, () => table.moves.undo()),
  redo: ({ ledger, table }) => ledger.act(table, () => table.moves.redo()),
  restart: ({ ledger, table }) => ledger.act(table, () => table.moves.restart()),
  hint: async ({ table }) => (await openGate(table.model).ask("hint"))(),
  async attributes({ world, table, draw }) {
    const deal = [1, 2, FIRST_DAY, "daily", "random"][draw() % 5];
    const isChange = deal !== table.settings.deal;
    await table.set({ deal });
    if (!isChange || world.server.state !== "up" || deal === "random") return;
    const name = deal === "daily" ? utcDate(world.time) : deal;
    expect([table.deal.date, table.deal.number], "the attributes' deal shows").toContain(name);
  },
  picker({ table }) {
    table.movedIn = null;
    return table.set({ noPicker: !table.settings.noPicker });
  },
  async otherVariantAndBack({ world, table }) {
    for (const variant of ["freecell", "paeckchen"]) {
      await table.set({ variant });
      if (world.server.state === "up")
        expect(table.deal.variant, "the attributes' variant shows").toBe(variant);
    }
  },
  goHome: ({ table }) => table.state.title.back && table.press(table.state.title.back.label),
  enter({ table, draw }) {
    const secrets = [CARA, ...table.account.formerSecrets];
    return table.settings.player || table.enter(secrets[draw() % secrets.length]);
  },
  async enterAndGoBack({ table }) {
    table.model.sync();
    const { secret } = table;
    if (!secret || table.settings.player) return;
    const games = () =>
      table.account
        .games()
        .map(({ deal, moves }) => `${deal.seed} ${moves}`)
        .sort();
    const before = games();
    for (const each of [CARA, secret]) await table.enter(each);
    expect(games(), "going back restores every game").toEqual(expect.arrayContaining(before));
  },
  pick: ({ table, draw }) => table.pick([1, 2, "daily"][draw() % 3]),
  standIn: ({ table }) => table.model.choice.failure && table.model.choice.standIn(async () => STAND_IN),
  storageConsent: ({ table }) => table.set({ noStorage: !table.settings.noStorage }),
  recordConsent: ({ table }) => table.set({ noRecord: !table.settings.noRecord }),
  player: ({ table, draw }) => table.set({ player: [null, ADA, BOB][draw() % 3] }),
  outage: ({ world, draw }) =>
    Object.assign(world.server, { state: ["up", "up", "down", "mute"][draw() % 4] }),
  fullStorage: ({ world }) =>
    Object.assign(world, { storageState: world.storageState === "ok" ? "full" : "ok" }),
  midnight: ({ world }) => world.passMidnight(),
  wait: async ({ world, ledger }) => {
    await world.pass(15_000);
    ledger.checkAgreement();
  },
  move2: (context) => STEPS.move(context),
  async reload({ world, ledger, table }) {
    const { tab } = table;
    const resumable = tab.tables.map((each) => resumableGame(world, each));
    ledger.forget(tab);
    await tab.reload();
    for (const [i, seed] of resumable.entries()) {
      if (seed !== null)
        expect(tab.tables[i].deal?.seed, "a table keeps its deal through a reload").toBe(seed);
    }
  },
};

/** The seed of a game that this table has just saved, and that its player has not finished. */
function resumableGame(world, table) {
  const { current } = table.model;
  const isOwn = table.movedIn === current && table.movedAt === world.time && table.hadRoom;
  const isAlone = world.tabs.every((tab) => tab.news.length === 0 || tab !== table.tab);
  const hasOnePlayer = table.tab.tables.every((each) => each.settings.player === table.settings.player);
  return isOwn && isAlone && hasOnePlayer && current?.isKept && current.game.result === "unfinished"
    ? current.deal.seed
    : null;
}

const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(STEPS)), fc.nat(3), fc.nat()), {
  minLength: 10,
  maxLength: 40,
  size: "max",
});

test("through random histories of two tabs with two tables each, nothing is lost, and every change comes to rest", async () => {
  const property = fc.asyncProperty(steps, fc.boolean(), async (history, needsConsent) => {
    const world = new World();
    const consent = { noStorage: needsConsent, noRecord: needsConsent };
    await world.open(consent, { deal: "random" });
    await world.open({}, { deal: "random", ...consent });
    const ledger = new Ledger(world);

    for (const [name, place, seed] of history) {
      const table = ledger.tables[place];
      const moves = table.heard("move").length;
      await STEPS[name]({ world, ledger, table, draw: splitMix32(seed) });
      const hadRoom = world.storageState === "ok" && !table.settings.noStorage;
      if (table.heard("move").length > moves)
        Object.assign(table, { movedIn: table.model.current, movedAt: world.time, hadRoom });
      await world.settle();
      ledger.check();
    }

    world.server.state = "up";
    world.storageState = "ok";
    for (const table of ledger.tables) {
      await table.set({ noRecord: true });
      await table.set({ noStorage: false, noRecord: false });
    }
    // A held win of a player who has left is sent when they are back.
    const [first] = ledger.tables;
    const after = async (change) => {
      await change();
      for (const table of ledger.tables) table.model.wake();
      await world.pass(600_000);
    };
    const setPlayer = (player) => Promise.all(ledger.tables.map((table) => table.set({ player })));
    await after(() => setPlayer(null));
    for (const secret of first.account.formerSecrets) await after(() => first.enter(secret));
    for (const player of [ADA, BOB]) await after(() => setPlayer(player));
    ledger.check();
    ledger.checkAgreement();
    ledger.checkEnd();

    const activity = () => [
      world.writes,
      world.server.posts.length,
      ...ledger.tables.map(({ events }) => events.length),
    ];
    const atRest = activity();
    await after(() => {});
    expect([activity(), world.timers.size], "every change comes to rest").toEqual([atRest, 0]);
  });
  await fc.assert(property, { ...SEEDED, numRuns: Number(process.env.HISTORIES ?? 40) });
});
