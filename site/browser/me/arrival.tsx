import type { FC } from "hono/jsx";
import { createClient, type Player } from "../../../client/index.js";
import { timeLimit } from "../../../widget/device/network.js";
import { isSecret } from "../../../widget/device/secrets.js";
import type { Reader } from "../../reader.js";
import type { Text } from "../../text/formats.js";
import { visitor } from "../device.js";
import { draw } from "../draw.js";
import { unlessFailed } from "../live.js";
import { PLAYER_FRAGMENT, PlayerLink } from "./carry.js";
import { focusOnArrival } from "./focus.js";

/** A secret, and what the server says of it, if it has answered. */
interface Candidate {
  secret: string;
  player?: Player;
}

const lookUp = async (secret: string): Promise<Candidate> => ({
  secret,
  player: await unlessFailed(createClient(location.origin, { player: secret }).me(timeLimit())),
});

/** Meets a visitor who comes by a player's link. Nothing changes on this device until they agree. */
export function watchForArrival(container: HTMLElement, { text }: Reader): void {
  const words = text.arrival;
  const say = (message: string): void =>
    draw(
      container,
      <p class="notice" key={message} tabindex={-1} ref={focusOnArrival}>
        {message}
      </p>,
    );

  async function meet(): Promise<void> {
    if (!location.hash.startsWith(PLAYER_FRAGMENT)) return;
    const secret = location.hash.slice(PLAYER_FRAGMENT.length);
    // Out of the address at once, where it could be bookmarked, shared or read over a shoulder.
    history.replaceState(null, "", location.pathname + location.search);
    const own = visitor.secret;
    if (!isSecret(secret)) return say(words.broken);
    if (secret === own) return say(words.already);

    say(words.checking);
    const [arriving, leaving] = await Promise.all([lookUp(secret), own ? lookUp(own) : undefined]);
    const answer = (isAgreed: boolean): void => {
      if (isAgreed) visitor.enterSecret(secret);
      if (isAgreed) say(visitor.isSecretKept ? words.done : words.notKept);
      else draw(container, null);
    };
    draw(container, <Question text={text} arriving={arriving} leaving={leaving} answer={answer} />);
  }

  addEventListener("hashchange", meet);
  meet();
}

const Question: FC<{
  text: Text;
  arriving: Candidate;
  leaving?: Candidate;
  answer(isAgreed: boolean): void;
}> = ({ text, arriving: { player }, leaving, answer }) => {
  const words = text.arrival;
  const describe = ({ name, wins }: Player): string =>
    words.summary(name ? `\u2068${name}\u2069` : text.leaderboard.nameless, wins);
  return (
    <section class="panel question">
      <h2 tabindex={-1} ref={focusOnArrival}>
        {words.question}
      </h2>
      <p class="lead">{player ? describe(player) : words.unchecked}</p>
      {player?.wins === 0 && <p>{words.unknown}</p>}
      {leaving && <p>{words.replaces(leaving.player ? describe(leaving.player) : null)}</p>}
      {leaving && <PlayerLink text={text} secret={leaving.secret} id="former-link" />}
      <p class="actions">
        <button type="button" class="button primary" onClick={() => answer(true)}>
          {words.confirm}
        </button>
        <button type="button" class="button" onClick={() => answer(false)}>
          {text.player.cancel}
        </button>
      </p>
    </section>
  );
};
