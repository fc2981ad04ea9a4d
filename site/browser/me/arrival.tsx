import type { FC } from "hono/jsx";
import { createClient, type Player } from "../../../client/index.js";
import { secretIn } from "../../../widget/device/secrets.js";
import type { Reader } from "../../reader.js";
import type { Text } from "../../text/formats.js";
import { unlessFailed } from "../../unless-failed.js";
import { setAddress } from "../address.js";
import { protectStorage, visitor } from "../device.js";
import { draw } from "../draw.js";
import { focusOnArrival } from "../focus.js";
import { PLAYER_FRAGMENT } from "../secret-link.js";

/** Asks whether this device should play as the player of a link or a secret. */
export type Meet = (linkOrSecret: string) => Promise<void>;

/** Undefined if the server gives no answer. */
export const lookUp = (secret: string): Promise<Player | undefined> =>
  unlessFailed(createClient(location.origin, { player: secret }).me());

/** The name is isolated, so that one written right to left cannot reorder the sentence around it. */
export const describePlayer = (text: Text, { name, wins }: Player): string =>
  text.arrival.summary(name ? `\u2068${name}\u2069` : text.leaderboard.nameless, wins);

/** Meets a visitor who comes by a player's link. Nothing changes on this device until they agree. */
export function watchForArrival(container: HTMLElement, { text }: Reader): Meet {
  const words = text.arrival;
  let latest = 0;
  const say = (message: string): void =>
    draw(
      container,
      <p class="notice" key={message} tabindex={-1} ref={focusOnArrival}>
        {message}
      </p>,
    );

  const meet: Meet = async (linkOrSecret) => {
    const [turn, secret, own] = [++latest, secretIn(linkOrSecret), visitor.secret];
    if (!secret) return say(words.broken);
    if (secret === own) return say(words.already);

    say(words.checking);
    const [arriving, leaving] = await Promise.all([lookUp(secret), own ? lookUp(own) : null]);
    if (turn !== latest) return;
    const agree = (): void => {
      visitor.enterSecret(secret);
      protectStorage();
      say(visitor.isSecretKept ? words.done : words.notKept);
    };
    const decline = (): void => draw(container, null);
    draw(
      container,
      <Question text={text} arriving={arriving} leaving={leaving} agree={agree} decline={decline} />,
    );
  };

  function readAddress(): void {
    const { href, hash, pathname, search } = location;
    if (!hash.startsWith(PLAYER_FRAGMENT)) return;
    // Out of the address at once, where it could be bookmarked, shared or read over a shoulder.
    setAddress(pathname + search);
    meet(href);
  }
  addEventListener("hashchange", readAddress);
  readAddress();
  return meet;
}

const Question: FC<{
  text: Text;
  arriving?: Player;
  /** Null if the device has no player. */
  leaving?: Player | null;
  agree(): void;
  decline(): void;
}> = ({ text, arriving, leaving, agree, decline }) => {
  const words = text.arrival;
  return (
    <section class="panel question">
      <h2 tabindex={-1} ref={focusOnArrival}>
        {words.question}
      </h2>
      <p class="lead">{arriving ? describePlayer(text, arriving) : words.unchecked}</p>
      {arriving?.wins === 0 && <p>{words.unknown}</p>}
      {leaving !== null && <p>{words.stays(leaving ? describePlayer(text, leaving) : null)}</p>}
      <p class="actions">
        <button type="button" class="button primary" onClick={agree}>
          {words.confirm}
        </button>
        <button type="button" class="button" onClick={decline}>
          {text.player.cancel}
        </button>
      </p>
    </section>
  );
};
