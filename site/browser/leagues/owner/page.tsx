import type { FC } from "hono/jsx";
import { useEffect, useState } from "hono/jsx/dom";
import type { League } from "../../../../client/index.js";
import { secretIn } from "../../../../widget/device/secrets.js";
import { paths } from "../../../paths.js";
import { setAddress } from "../../address.js";
import { visitor } from "../../device.js";
import { one } from "../../dom.js";
import { Failure, Outcome } from "../controls.js";
import { useMembers } from "../members.js";
import type { PageProps } from "../page-props.js";
import { clientAs, isRefusal, useAnswer } from "../requests.js";
import { OwnerSecret } from "../secrets.js";
import { Adoption, SecretForm } from "./access.js";
import { Deletion, HandOn, NewOwnerLink } from "./endings.js";
import { Export } from "./export.js";
import { Figures } from "./figures.js";
import type { Ending } from "./owned.js";
import { Key, Removals, Settings } from "./settings.js";

/** The secret that a new owner's link carries. It leaves the address, which gets copied and bookmarked. */
function takeLinkedSecret(): string | null {
  const secret = secretIn(location.href);
  if (secret) setAddress(location.pathname + location.search);
  return secret;
}

export const OwnerPage: FC<PageProps> = (page) => {
  const { id, news } = page;
  const { text, link } = page.reader;
  const [entered, setEntered] = useState(takeLinkedSecret);
  const [ending, setEnding] = useState<Ending | null>(null);
  const secret = entered ?? visitor.secret;
  const { value: league, error } = useAnswer(() => clientAs(secret).league(id), [secret, news]);
  useEffect(() => {
    addEventListener("hashchange", () => {
      const linked = takeLinkedSecret();
      if (linked) setEntered(linked);
    });
  }, []);
  useEffect(() => {
    if (league) one("#league-name").textContent = league.name;
  }, [league?.name]);

  if (ending) {
    return (
      <div class="league-form">
        <Outcome>{ending.message}</Outcome>
        {ending.secret && <NewOwnerLink text={text} id={id} secret={ending.secret} />}
        <a href={link(paths.leagues)}>{text.leagues.mine.title}</a>
      </div>
    );
  }
  const isThere = league && !isRefusal(error, "unknown-league");
  return (
    <div>
      {error ? <Failure text={text} error={error} /> : null}
      {isThere && league.owned && secret && (
        <Sections
          {...page}
          secret={secret}
          league={league}
          onEnd={setEnding}
          onAdopted={() => setEntered(null)}
        />
      )}
      {isThere && !league.owned && <SecretForm text={text} id={id} onEntered={setEntered} />}
    </div>
  );
};

interface SectionsProps extends PageProps {
  secret: string;
  league: League;
  onEnd(ending: Ending): void;
  onAdopted(): void;
}

const Sections: FC<SectionsProps> = ({ reader: { text, link }, secret, news, league, onEnd, onAdopted }) => {
  const owned = { text, league, client: clientAs(secret) };
  const members = useMembers(league, secret, news);
  return (
    <div>
      <p class="actions">
        <a class="button" href={link(paths.league(league.id))}>
          {text.leagues.owner.back}
        </a>
        <a class="button" href={link(paths.builder, { league: league.id })}>
          {text.leagues.owner.embed}
        </a>
      </p>
      <div class="columns">
        <div class="stack">
          <div class="panel">
            {secret === visitor.secret ? (
              <OwnerSecret text={text} secret={secret} />
            ) : (
              <Adoption {...owned} onAdopted={onAdopted} />
            )}
          </div>
          <Figures {...owned} news={news} />
          <Removals {...owned} members={members} />
        </div>
        <div class="stack">
          <Settings {...owned} />
          <Export {...owned} />
          {league.signed && <Key {...owned} />}
          <HandOn {...owned} members={members} onEnd={onEnd} />
          <Deletion {...owned} onEnd={onEnd} />
        </div>
      </div>
    </div>
  );
};
