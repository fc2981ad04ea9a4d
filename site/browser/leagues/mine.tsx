import type { FC } from "hono/jsx";
import type { League } from "../../../client/index.js";
import { paths } from "../../paths.js";
import type { Reader } from "../../reader.js";
import { Failure } from "./controls.js";
import { MakeLeague } from "./make.js";
import type { PageProps } from "./page-props.js";
import { clientAs, useAnswer } from "./requests.js";

/** The visitor's leagues, beside the form that makes one. */
export const MyLeagues: FC<PageProps> = ({ reader, secret, news }) => {
  const { text, link } = reader;
  const words = text.leagues;
  const { value, error } = useAnswer(
    async () => (secret ? (await clientAs(secret).myLeagues()).leagues : []),
    [secret, news],
  );
  return (
    <div class="columns">
      <section class="panel">
        <h2>{words.mine.title}</h2>
        {error ? <Failure text={text} error={error} /> : null}
        {value?.length === 0 && !error && <p class="quiet">{words.mine.none}</p>}
        {value && value.length > 0 && <List reader={reader} leagues={value} />}
      </section>
      <section class="panel">
        <h2>{words.make.title}</h2>
        <MakeLeague reader={reader} />
        <p class="small status">
          <a href={link(paths.builder)}>{words.mine.forSites}</a>
        </p>
      </section>
    </div>
  );
};

const List: FC<{ reader: Reader; leagues: League[] }> = ({ reader: { text, link }, leagues }) => (
  <ul class="rows">
    {leagues.map(({ id, name, members, owned, signed }) => (
      <li key={id}>
        <a href={link(paths.league(id))}>
          <bdi>{name}</bdi>
        </a>
        <span class="quiet small">
          {[
            owned && text.leagues.mine.owner,
            signed && text.leagues.mine.signed,
            text.leagues.members(members),
          ]
            .filter(Boolean)
            .join(" · ")}
        </span>
      </li>
    ))}
  </ul>
);
