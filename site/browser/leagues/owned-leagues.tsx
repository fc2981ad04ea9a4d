import type { FC } from "hono/jsx";
import { paths } from "../../paths.js";
import type { Reader } from "../../reader.js";
import { visitor } from "../device.js";
import { useAnswer } from "./requests.js";

/** For a player who is about to erase themselves: the leagues that would be left without an owner. */
export const OwnedLeagues: FC<{ reader: Reader }> = ({ reader: { text, link } }) => {
  const words = text.leagues.mine;
  const { value, error } = useAnswer(() => visitor.client.myLeagues(), []);
  const owned = value?.leagues.filter((league) => league.owned) ?? [];
  return (
    <div class="owned-leagues" role="status">
      {error ? <p>{words.mayLoseOwner}</p> : null}
      {owned.length > 0 && <p>{words.loseOwner}</p>}
      {owned.map(({ id, name }) => (
        <p key={id}>
          <a href={link(paths.leagueOwner(id))}>
            <bdi>{name}</bdi>
          </a>
        </p>
      ))}
    </div>
  );
};
