import type { FC } from "hono/jsx";
import type { League } from "../../../client/index.js";
import { paths } from "../../paths.js";
import type { Text } from "../../text/formats.js";
import { Copyable, Failure } from "./controls.js";
import { MemberList, useMembers } from "./members.js";
import { MemberSettings, Membership } from "./membership.js";
import type { PageProps } from "./page-props.js";
import { clientAs, isRefusal, useAnswer } from "./requests.js";

/** A league as the visitor may see it: the way in or the way to play, the standings, and who is there. */
export const LeagueHome: FC<PageProps> = (page) => {
  const { reader, id, secret, news } = page;
  const { text, link } = reader;
  const { value, error } = useAnswer(() => {
    const client = clientAs(secret);
    return Promise.all([client.league(id), secret ? client.me() : null]);
  }, [secret, news]);
  const failure = error ? <Failure text={text} error={error} /> : null;
  if (!value || isRefusal(error, "unknown-league")) return <div>{failure}</div>;

  const [league, player] = value;
  const name = player?.name ?? null;
  const mayRead = league.public || league.owned;
  return (
    <div>
      {failure}
      <div class="columns">
        <div class="stack">
          <Membership reader={reader} league={league} name={name} />
          {mayRead && <solitaire-standings league={id} />}
        </div>
        <div class="stack">
          {!league.signed && league.joining && (league.member || league.owned) && (
            <Invitation text={text} league={league} />
          )}
          {mayRead && <WhoIsThere {...page} league={league} />}
          {league.member && <MemberSettings text={text} league={league} name={name} />}
          <a class={league.owned ? "button" : "small"} href={link(paths.leagueOwner(id))}>
            {league.owned ? text.leagues.league.manage : text.leagues.league.ownElsewhere}
          </a>
        </div>
      </div>
    </div>
  );
};

const WhoIsThere: FC<PageProps & { league: League }> = ({ reader, league, secret, news }) => (
  <MemberList text={reader.text} league={league} members={useMembers(league, secret, news)} />
);

const Invitation: FC<{ text: Text; league: League }> = ({ text, league }) => {
  const words = text.leagues.league;
  const url = location.origin + paths.league(league.id);
  // Closing the sheet rejects, and there is nothing to say about that.
  const share = (): Promise<void> => navigator.share({ title: league.name, url }).catch(() => {});
  return (
    <section class="panel league-form">
      <h2>{words.invite}</h2>
      <p class="quiet small">{words.inviteNote}</p>
      <Copyable text={text} id="invitation" value={url}>
        {"share" in navigator && (
          <button type="button" class="button" onClick={share}>
            {words.share}
          </button>
        )}
      </Copyable>
    </section>
  );
};
