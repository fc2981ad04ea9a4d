// Other players on this device: entering one, going back to one, and merging one into the present player.

import type { FC } from "hono/jsx";
import { useEffect, useState } from "hono/jsx/dom";
import type { Player } from "../../../client/index.js";
import type { Text } from "../../text/formats.js";
import { visitor } from "../device.js";
import { focusOnArrival } from "../focus.js";
import { askAgain } from "../live.js";
import { describePlayer, lookUp, type Meet } from "./arrival.js";

/** An installed app may have a storage of its own, and links that open elsewhere. So a link can be pasted too. */
export const EnterPlayer: FC<{ text: Text; meet: Meet }> = ({ text: { others: words }, meet }) => {
  const submit = (event: Event): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    meet(String(new FormData(form).get("link")));
    form.reset();
  };
  return (
    <form onSubmit={submit}>
      <h3>
        <label for="entered">{words.enter}</label>
      </h3>
      <p class="quiet small">{words.enterNote}</p>
      <p class="actions">
        <input
          id="entered"
          name="link"
          type="text"
          required
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
        />
        <button type="submit" class="button">
          {words.next}
        </button>
      </p>
    </form>
  );
};

export const FormerPlayers: FC<{ text: Text; secrets: string[]; meet: Meet }> = ({ text, secrets, meet }) => {
  const [isMerged, setMerged] = useState(false);
  if (secrets.length === 0 && !isMerged) return null;
  return (
    <section class="former">
      <h3>{text.others.former}</h3>
      {isMerged && (
        <p class="notice" tabindex={-1} ref={focusOnArrival}>
          {text.others.merged}
        </p>
      )}
      <ul class="rows">
        {secrets.map((secret) => (
          <Former key={secret} text={text} secret={secret} meet={meet} onMerged={() => setMerged(true)} />
        ))}
      </ul>
    </section>
  );
};

const Former: FC<{ text: Text; secret: string; meet: Meet; onMerged(): void }> = ({
  text,
  secret,
  meet,
  onMerged,
}) => {
  const words = text.others;
  const [player, setPlayer] = useState<Player | undefined>(undefined);
  const [isAsking, setAsking] = useState(false);
  useEffect(() => void lookUp(secret).then(setPlayer), [secret]);
  const { games, wins } = visitor.whatWouldMove(secret);
  const merge = (): void => {
    visitor.merge(secret);
    setAsking(false);
    onMerged();
    askAgain();
  };
  return (
    <li>
      <span>{player ? describePlayer(text, player) : words.unnamed}</span>
      <span class="actions">
        <button type="button" class="button" onClick={() => meet(secret)}>
          {words.back}
        </button>
        {games + wins > 0 && (
          <button
            type="button"
            class="button"
            aria-expanded={String(isAsking)}
            onClick={() => setAsking(!isAsking)}
          >
            {isAsking ? text.player.cancel : words.merge}
          </button>
        )}
      </span>
      {isAsking && (
        <div class="notice" role="alert">
          {words.wouldMove(games, wins)} {words.wouldStay}
          <button type="button" class="button danger" onClick={merge}>
            {words.mergeConfirm}
          </button>
        </div>
      )}
    </li>
  );
};
