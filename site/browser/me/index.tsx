import type { Client, WonGame } from "../../../client/index.js";
import type { Reader } from "../../reader.js";
import { savedGames, visitor } from "../device.js";
import { one } from "../dom.js";
import { draw } from "../draw.js";
import { followPlayer } from "../live.js";
import { fetchRecord, keptRecord } from "../record.js";
import { watchForArrival } from "./arrival.js";
import { History } from "./history.js";
import { PlayerPanel } from "./player.js";

const GAMES_A_PAGE = 500;

/** "My games": the player's wins from the server, beside the games on this device. */
export function startMe(_page: HTMLElement, reader: Reader): void {
  const meet = watchForArrival(one("#arrival"), reader);
  followPlayer(
    (client) => Promise.all([fetchRecord(client), everyWin(client)]),
    (answer) => {
      const secret = visitor.secret;
      // With no secret there are no wins. With one and no answer, they are unknown.
      const [player, wins] = answer ?? [keptRecord(), secret ? null : []];
      draw(one("#history"), <History reader={reader} player={player} wins={wins} games={savedGames()} />);
      draw(one("#player"), <PlayerPanel reader={reader} player={player} secret={secret} meet={meet} />);
    },
  );
}

/** Newest first. */
async function everyWin(client: Client): Promise<WonGame[]> {
  const wins = [];
  let after: string | undefined;
  do {
    const { games, next } = await client.myGames({ after, limit: GAMES_A_PAGE });
    wins.push(...games);
    after = next ?? undefined;
  } while (after);
  return wins;
}
