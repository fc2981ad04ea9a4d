import type { FC } from "hono/jsx";
import type { Reader } from "../../reader.js";
import { visitor } from "../device.js";
import { draw } from "../draw.js";
import { onServerChange } from "../live.js";
import { LeagueHome } from "./home.js";
import { MyLeagues } from "./mine.js";
import { OwnerPage } from "./owner/page.js";
import type { PageProps } from "./page-props.js";

/** By the id of the element that the Worker has left for them. */
const PAGES: Record<string, FC<PageProps>> = {
  "my-leagues": MyLeagues,
  league: LeagueHome,
  "league-owner": OwnerPage,
};

export function startLeagues(root: HTMLElement, reader: Reader): void {
  const Page = PAGES[root.id];
  const id = root.dataset.league ?? "";
  let news = 0;
  const show = (): void => draw(root, <Page reader={reader} id={id} secret={visitor.secret} news={news++} />);
  onServerChange(show);
  show();
}
