// Klondike and FreeCell once more, from the manual alone and on cards as text, to compare the engine with.
// Each lists every legal move by its canonical token, along with what the move does.

const rank = (card) => "A23456789TJQK".indexOf(card[0]) + 1;
const colour = (card) => ("HD".includes(card[1]) ? "red" : "black");
const goesOn = (card, under) => rank(under) === rank(card) + 1 && colour(under) !== colour(card);
const isRun = (cards) => cards.every((card, i) => i === 0 || goesOn(card, cards[i - 1]));
const shift = (from, to, count) => () => to.push(...from.splice(-count));

function toFoundation(moves, name, pile, foundations) {
  const top = pile.at(-1);
  if (top && rank(top) === foundations[top[1]].length + 1)
    moves.set(`${name}-f`, shift(pile, foundations[top[1]], 1));
}

export function plainKlondike(deck, draw) {
  const stock = [...deck];
  const waste = [];
  const foundations = { S: [], H: [], D: [], C: [] };
  const down = Array.from({ length: 7 }, () => []);
  const up = Array.from({ length: 7 }, () => []);
  for (let row = 0; row < 7; row++) {
    for (let column = row; column < 7; column++) (column === row ? up : down)[column].push(stock.shift());
  }

  function moves() {
    up.forEach((cards, i) => {
      if (cards.length === 0) cards.push(...down[i].splice(-1));
    });
    const found = new Map();
    if (stock.length > 0) found.set("d", () => waste.push(...stock.splice(0, draw)));
    else if (waste.length > 0) found.set("r", () => stock.push(...waste.splice(0)));
    const sources = [
      ...up.map((cards, i) => [String(i + 1), cards, cards.length]),
      ["w", waste, Math.min(waste.length, 1)],
      ...Object.entries(foundations).map(([suit, cards]) => [
        `f${suit.toLowerCase()}`,
        cards,
        Math.min(cards.length, 1),
      ]),
    ];
    for (const [name, pile, most] of sources) {
      toFoundation(found, name, pile, foundations);
      for (let count = 1; count <= most; count++) {
        const card = pile.at(-count);
        up.forEach((target, to) => {
          const fits = target.length === 0 ? card[0] === "K" : goesOn(card, target.at(-1));
          if (fits && target !== pile) found.set(`${name}-${to + 1}`, shift(pile, target, count));
        });
      }
    }
    return found;
  }

  const layout = () => ({
    piles: up.map((cards, i) => [...down[i], ...cards]),
    faceDown: down.map((cards) => cards.length),
    stock,
    waste,
    foundations: Object.values(foundations).flatMap((cards) => cards.slice(-1)),
  });
  return { moves, layout };
}

export function plainFreeCell(deck) {
  const foundations = { S: [], H: [], D: [], C: [] };
  const cells = [[], [], [], []];
  const columns = Array.from({ length: 8 }, () => []);
  for (const [i, card] of deck.entries()) columns[i % 8].push(card);
  const empty = (piles) => piles.filter((pile) => pile.length === 0);

  function moves() {
    const found = new Map();
    cells.forEach((cell, i) => {
      toFoundation(found, `c${i + 1}`, cell, foundations);
      columns.forEach((column, j) => {
        if (cell.length === 0 && column.length > 0) found.set(`${j + 1}-c${i + 1}`, shift(column, cell, 1));
        if (cell.length > 0 && (column.length === 0 || goesOn(cell[0], column.at(-1)))) {
          found.set(`c${i + 1}-${j + 1}`, shift(cell, column, 1));
        }
      });
    });
    columns.forEach((pile, from) => {
      toFoundation(found, from + 1, pile, foundations);
      columns.forEach((target, to) => {
        const room =
          (1 + empty(cells).length) * 2 ** empty(columns.filter((other) => other !== target)).length;
        const counts = pile
          .map((_, i) => i + 1)
          .filter((count) => from !== to && count <= room && isRun(pile.slice(-count)))
          .filter((count) => target.length === 0 || goesOn(pile.at(-count), target.at(-1)));
        for (const count of counts) {
          found.set(
            `${from + 1}-${to + 1}${count === counts.at(-1) ? "" : `x${count}`}`,
            shift(pile, target, count),
          );
        }
      });
    });
    return found;
  }

  const layout = () => ({
    piles: columns,
    faceDown: columns.map(() => 0),
    stock: [],
    cells: cells.map((cell) => cell[0] ?? null),
    foundations: Object.values(foundations).flatMap((cards) => cards.slice(-1)),
  });
  return { moves, layout };
}
