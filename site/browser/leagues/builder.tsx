import type { League } from "../../../client/index.js";
import type { Reader } from "../../reader.js";
import { one } from "../dom.js";
import { draw } from "../draw.js";
import { followPlayer } from "../live.js";
import { MakeLeague } from "./make.js";

/**
 * Fills the builder's choice of league with those that the visitor owns or makes.
 * Returns a function that gives the chosen one.
 */
export function offerLeagues(form: HTMLFormElement, reader: Reader): () => League | undefined {
  const select = one<HTMLSelectElement>('[name="league"]', form);
  const named: League[] = JSON.parse(form.dataset.leagues as string);
  const known = new Map(named.map((league) => [league.id, league]));

  const offer = (league: League): void => {
    if (!known.has(league.id)) select.add(new Option(league.name, league.id));
    known.set(league.id, league);
  };
  const choose = (league: League): void => {
    offer(league);
    select.value = league.id;
    select.dispatchEvent(new Event("input", { bubbles: true }));
  };

  followPlayer(
    (client) => client.myLeagues(),
    (mine) => mine?.leagues.filter(({ owned }) => owned).forEach(offer),
  );
  draw(one("#new-league"), <MakeLeague reader={reader} isForHost onMade={choose} />);
  return () => known.get(select.value);
}
