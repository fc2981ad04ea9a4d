import type { FC } from "hono/jsx";
import { useRef, useState } from "hono/jsx/dom";
import type { League } from "../../../client/index.js";
import { paths } from "../../paths.js";
import type { Reader } from "../../reader.js";
import type { Text } from "../../text/formats.js";
import { visitor } from "../device.js";
import { askAgain } from "../live.js";
import { Confirmed, Outcome, onFields, Status } from "./controls.js";
import { GameRows } from "./games.js";
import { clientAs, useAction } from "./requests.js";

interface Props {
  league: League;
  /** The player's name, which is the same in every league. */
  name: string | null;
}

function showChange(): void {
  askAgain();
  document.querySelector("solitaire-standings")?.refresh?.();
}

/** What is typed stays, whatever news comes meanwhile. */
const NameField: FC<{ text: Text; name: string | null }> = ({ text, name }) => {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <label class="labelled">
      {text.leagues.league.yourName}
      <input
        type="text"
        name="name"
        autocomplete="nickname"
        dir="auto"
        value={typed ?? name ?? ""}
        onInput={({ target }) => setTyped((target as HTMLInputElement).value)}
      />
    </label>
  );
};

function refusalOf({ removed, signed, joining }: League): keyof Text["leagues"]["refusals"] | null {
  if (removed) return "member-removed";
  if (signed) return "sign-in-needed";
  return joining ? null : "joining-closed";
}

/** The way in for a stranger, and the way to the tables for a member. */
export const Membership: FC<Props & { reader: Reader }> = ({ reader, league, name }) => {
  const { text } = reader;
  const words = text.leagues.league;
  const action = useAction(text);
  const [welcome, setWelcome] = useState<string | null>(null);
  const membership = useRef<string | null>(null);
  membership.current ??= league.member;
  const wasMember = membership.current !== null;

  async function join(fields: FormData): Promise<string> {
    const typed = String(fields.get("name")).trim();
    const client = clientAs(visitor.makeSecret());
    try {
      // The name comes first, so that one that is refused leaves nobody in the league without it.
      if (typed && typed !== name) await client.rename(typed).then(() => visitor.announceRename());
      await client.joinLeague(league.id);
      setWelcome(words.joined);
      return "";
    } finally {
      // A refusal too may be news: that the league has closed, or is gone.
      showChange();
    }
  }

  if (league.member) return <Tables reader={reader} league={league} welcome={welcome} />;
  const refusal = refusalOf(league);
  return (
    <div class="league-form">
      {wasMember && <Outcome>{words.left}</Outcome>}
      {refusal ? (
        <p class="notice">{text.leagues.refusals[refusal]}</p>
      ) : (
        <form
          class="panel league-form"
          onSubmit={onFields((fields) => action.run(() => join(fields), text.player.refusals))}
        >
          <h2>{league.owned || wasMember ? words.joinTitle : words.invited}</h2>
          <p class="quiet small">{words.invitedNote}</p>
          <div class="inline">
            <NameField text={text} name={name} />
            <button type="submit" class="button primary">
              {words.join}
            </button>
          </div>
          <Status of={action} />
        </form>
      )}
    </div>
  );
};

const Tables: FC<{ reader: Reader; league: League; welcome: string | null }> = ({
  reader: { text, link },
  league,
  welcome,
}) => (
  <section class="panel">
    <h2>{text.leagues.league.play}</h2>
    {welcome && <Outcome>{welcome}</Outcome>}
    <GameRows
      text={text}
      variants={league.variants}
      control={(variant, label) => (
        <a
          class="button"
          href={link(paths.leagueTable(league.id, variant))}
          aria-label={`${text.leagues.league.playOne}: ${text.variants[variant]}`}
        >
          {label || text.leagues.league.playOne}
        </a>
      )}
    />
  </section>
);

export const MemberSettings: FC<Props & { text: Text }> = ({ text, league, name }) => {
  const words = text.leagues.league;
  const action = useAction(text);
  async function save(fields: FormData): Promise<string> {
    const typed = String(fields.get("name")).trim() || null;
    if (typed !== name) await visitor.client.rename(typed);
    visitor.announceRename();
    return text.leagues.owner.saved;
  }
  async function leave(): Promise<string> {
    await visitor.client.leaveLeague(league.id).finally(showChange);
    return "";
  }
  return (
    <section class="panel league-form">
      <h2>{words.member}</h2>
      <form
        class="inline"
        onSubmit={onFields((fields) => action.run(() => save(fields), text.player.refusals))}
      >
        <NameField key={name ?? ""} text={text} name={name} />
        <button type="submit" class="button">
          {words.saveName}
        </button>
      </form>
      <Status of={action} />
      <Confirmed
        text={text}
        label={words.leave}
        question={words.leaveQuestion(league.name)}
        confirm={words.leaveConfirm}
        onConfirm={() => action.run(leave)}
      />
    </section>
  );
};
