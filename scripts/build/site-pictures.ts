// The app's icons, and the pictures that go with shared links. Their lettering is drawn as paths, so that they
// come out the same on a machine with no fonts.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { create, type Font } from "fontkit";
import sharp from "sharp";
import { GAMES, type GameName, parseCard, variantsOf } from "../../engine/index.js";
import { site } from "../../locales/en.js";
import { SITE_GAMES } from "../../site/games/index.js";
import { PICTURE_SIZE, picturePath } from "../../site/pictures.js";
import { SITE_NAME } from "../../site/text/name.js";
import { cardMarkup } from "../../widget/art/markup.js";

const PUBLIC = "dist/public";
const [CREAM, GOLD, GREEN] = ["#fffdf7", "#ffd166", "#1d6b4f"];
const JPEG = { quality: 86, chromaSubsampling: "4:4:4" };
const STAR = "M12 2l3 6.5 7 .9-5.2 4.8 1.4 7L12 17.7 5.8 21.2l1.4-7L2 9.4l7-.9z";

const HAND_OF_ALL = ["back", "AD", "JC", "QH", "KS"];

const typeface = create(
  await readFile("node_modules/@fontsource/fraunces/files/fraunces-latin-600-normal.woff2"),
) as Font;

export async function drawPictures(): Promise<void> {
  await mkdir(`${PUBLIC}/site/pictures`, { recursive: true });
  const all = (await backdropOf(GAMES.map((game) => site.games[game]).join(" · "), 32, HAND_OF_ALL)).jpeg(
    JPEG,
  );
  await Promise.all([drawIcons(), all.toFile(PUBLIC + picturePath({})), ...GAMES.map(drawGame)]);
}

/** Drawing the cards takes the time, so they are drawn once, and each number of stars is laid over them. */
async function drawGame(game: GameName): Promise<void> {
  const backdrop = await backdropOf(site.games[game], 50, SITE_GAMES[game].picture);
  for (const stars of [0, 1, 2, 3]) {
    const layers = stars ? [{ input: Buffer.from(starsMarkup(stars)), left: 74, top: 450 }] : [];
    const picture = await backdrop.clone().composite(layers).jpeg(JPEG).toBuffer();
    for (const variant of variantsOf(game))
      await writeFile(PUBLIC + picturePath({ variant, stars }), picture);
  }
}

async function drawIcons(): Promise<void> {
  const icon = await readFile("site/icon.svg");
  const sized = (size: number): sharp.Sharp => sharp(icon, { density: (72 * size) / 64 }).resize(size);
  await sized(192).toFile(`${PUBLIC}/site/icon-192.png`);
  await sized(512).toFile(`${PUBLIC}/site/icon-512.png`);
  // Phones cut their own shape out of these two, so they are green to the edge.
  await sized(180).flatten({ background: GREEN }).toFile(`${PUBLIC}/site/icon-180.png`);
  await sized(416)
    .flatten({ background: GREEN })
    .extend({ top: 48, right: 48, bottom: 48, left: 48, background: GREEN })
    .toFile(`${PUBLIC}/site/icon-maskable.png`);
}

/** It holds only names, so that one picture serves every language. */
async function backdropOf(subtitle: string, size: number, hand: string[]): Promise<sharp.Sharp> {
  const { width, height } = PICTURE_SIZE;
  const top = 222;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <radialGradient id="felt" cx=".7" cy=".25" r=".95"><stop stop-color="#25895e"/><stop offset="1" stop-color="#0e3d29"/></radialGradient>
    <rect width="100%" height="100%" fill="url(#felt)"/>
    <rect x="24" y="24" width="${width - 48}" height="${height - 48}" rx="22" fill="none" stroke="${GOLD}" stroke-opacity=".35" stroke-width="2"/>
    ${SITE_NAME.split(" ")
      .map((word, line) => lettering(word, 108, top + line * 112, CREAM))
      .join("")}
    ${lettering(subtitle, size, top + 196, GOLD)}
    ${hand.map(fannedCard).join("")}
  </svg>`;
  return sharp(await sharp(Buffer.from(svg)).raw().toBuffer(), { raw: { width, height, channels: 4 } });
}

function lettering(words: string, size: number, baseline: number, fill: string): string {
  const { glyphs, positions } = typeface.layout(words);
  let x = 0;
  const letters = glyphs.map((glyph, index) => {
    const path = `<path transform="translate(${x})" d="${glyph.path.toSVG()}"/>`;
    x += positions[index].xAdvance;
    return path;
  });
  const scale = size / typeface.unitsPerEm;
  return `<g fill="${fill}" transform="translate(80 ${baseline}) scale(${scale} ${-scale})">${letters.join("")}</g>`;
}

function starsMarkup(count: number): string {
  const stars = [0, 1, 2].map(
    (index) =>
      `<path d="${STAR}" transform="translate(${index * 25})" fill="${index < count ? GOLD : "#00000040"}"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 75 24" width="300" height="96">${stars.join("")}</svg>`;
}

function fannedCard(name: string, index: number): string {
  // The renderer knows no custom properties, so each gives way to its default.
  const card = cardMarkup(parseCard(name)).replace(/var\([\w-]+,\s*([^)]+)\)/g, "$1");
  return `<g transform="translate(762 150) scale(2.2) rotate(${(index - 2) * 11} 50 215)">
    <rect x="-2" y="1" width="103" height="142" rx="9" fill="#00000030"/>${card}</g>`;
}
