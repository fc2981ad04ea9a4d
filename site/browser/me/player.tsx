import type { FC } from "hono/jsx";
import { useState } from "hono/jsx/dom";
import type { Player } from "../../../client/index.js";
import type { Reader } from "../../reader.js";
import type { Text } from "../../text/formats.js";
import { unlessFailed } from "../../unless-failed.js";
import { today } from "../clock.js";
import { savedGames, visitor } from "../device.js";
import { focusOnArrival } from "../focus.js";
import { OwnedLeagues } from "../leagues/owned-leagues.js";
import { askAgain } from "../live.js";
import { saveFile } from "../save-file.js";
import type { Meet } from "./arrival.js";
import { Carry } from "./carry.js";
import { EnterPlayer, FormerPlayers } from "./others.js";
import { useOutcome } from "./outcome.js";

export const PlayerPanel: FC<{
  reader: Reader;
  player: Player | null;
  secret: string | null;
  meet: Meet;
}> = ({ reader, player, secret, meet }) => {
  const { text } = reader;
  const [isErased, setErased] = useState(false);
  return (
    <section class="panel">
      <h2>{text.player.title}</h2>
      <div class="player" key={secret ?? "nobody"}>
        {!secret && isErased && (
          <p class="notice" tabindex={-1} ref={focusOnArrival}>
            {text.player.erased}
          </p>
        )}
        {secret ? <Rename text={text} player={player} /> : <p class="quiet">{text.player.none}</p>}
        {secret && <Carry text={text} secret={secret} />}
        {(secret || savedGames().length > 0) && <Data reader={reader} onErased={() => setErased(true)} />}
        <EnterPlayer text={text} meet={meet} />
        <FormerPlayers text={text} secrets={visitor.formerSecrets} meet={meet} />
      </div>
    </section>
  );
};

const Rename: FC<{ text: Text; player: Player | null }> = ({ text, player }) => {
  const words = text.player;
  const [outcome, attempt] = useOutcome(text);
  const [typed, setTyped] = useState<string | null>(null);
  const name = typed ?? player?.name ?? "";
  const submit = (event: Event): void => {
    event.preventDefault();
    attempt(async () => {
      const renamed = await visitor.client.rename(name.trim() || null);
      visitor.announceRename();
      askAgain();
      return words.saved(renamed.name);
    });
  };
  return (
    <form onSubmit={submit}>
      <h3>
        <label for="name">{words.name}</label>
      </h3>
      <p class="quiet small">{words.nameNote}</p>
      <p class="actions">
        <input
          id="name"
          type="text"
          autocomplete="nickname"
          value={name}
          onInput={({ target }) => setTyped((target as HTMLInputElement).value)}
        />
        <button type="submit" class="button" disabled={!player && typed === null}>
          {words.save}
        </button>
      </p>
      <p class="small" role="status">
        {outcome}
      </p>
    </form>
  );
};

/** If the server cannot be asked, the file has what the device holds, and the visitor is told so. */
async function download({ player: words }: Text): Promise<string> {
  const onServer = visitor.secret ? await unlessFailed(visitor.client.myData()) : null;
  const data = {
    ...onServer,
    savedGames: savedGames(),
    waitingWins: visitor
      .waitingWins()
      .map(({ submission: { variant, seed, moves } }) => ({ variant, seed, moves })),
  };
  saveFile(`daily-solitaire-${today()}.json`, "application/json", JSON.stringify(data, null, 2));
  return onServer === undefined ? words.deviceOnly : "";
}

const Data: FC<{ reader: Reader; onErased(): void }> = ({ reader, onErased }) => {
  const { text } = reader;
  const words = text.player;
  const [outcome, attempt] = useOutcome(text);
  const [isAsking, setAsking] = useState(false);
  const erase = async (): Promise<string> => {
    // The device forgets last, since the server can only be asked with the secret.
    if (visitor.secret) await visitor.client.erase();
    visitor.forget();
    onErased();
    return "";
  };
  return (
    <section>
      <h3>{words.data}</h3>
      <p class="quiet small">{words.dataNote}</p>
      <p class="actions">
        <button type="button" class="button" onClick={() => attempt(() => download(text))}>
          {words.download}
        </button>
        <button
          type="button"
          class="button"
          aria-expanded={String(isAsking)}
          onClick={() => setAsking(!isAsking)}
        >
          {isAsking ? words.cancel : words.erase}
        </button>
      </p>
      {isAsking && (
        <div class="notice" role="alert">
          <b>{words.eraseQuestion}</b> {words.eraseNote}
          <OwnedLeagues reader={reader} />
          <button type="button" class="button danger" onClick={() => attempt(erase)}>
            {words.eraseConfirm}
          </button>
        </div>
      )}
      <p class="small" role="status">
        {outcome}
      </p>
    </section>
  );
};
