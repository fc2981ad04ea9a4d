import type { Client } from "../../client/index.js";
import { VARIANTS, type Variant } from "../../engine/index.js";

/** Which variants the visitor is offered: the host's list, else the league's, of those that the server has deals of. */
export class OfferedVariants {
  /** As the attribute names them. */
  named?: Variant[];
  #question: string | null = null;
  #ofLeague?: Variant[];
  #ofServer?: Variant[];

  /** As far as is known now. */
  get list(): Variant[] {
    const wanted = this.named ?? this.#ofLeague ?? VARIANTS;
    return VARIANTS.filter(
      (variant) => wanted.includes(variant) && (this.#ofServer?.includes(variant) ?? true),
    );
  }

  /** Asks once for each Worker and league, and again after a failure, which takes nothing from the offer. */
  async load(client: Client, api: string, league: string | null): Promise<void> {
    const question = `${api} ${league}`;
    if (question === this.#question) return;
    this.#question = question;
    const [server, ofLeague] = await Promise.all([
      client.variants({ variants: "all" }).catch(() => undefined),
      league ? client.league(league).catch(() => undefined) : null,
    ]);
    if (question !== this.#question) return;
    this.#ofServer = server?.variants.map(({ variant }) => variant);
    this.#ofLeague = ofLeague?.variants;
    if (server === undefined || ofLeague === undefined) this.#question = null;
  }
}
