import { paeckchen } from "../../../solver/paeckchen/index.js";
import { nameCard } from "../../games/index.js";
import { helpFor } from "../index.js";

export default helpFor({
  solver: paeckchen,
  // Hosts know Päckchen's texts by the keys of the general ones.
  texts: {},
  sayWhy(words, [reason]) {
    const { aims, moveDoes } = words;
    switch (reason.kind) {
      case "to-foundation":
        return moveDoes([aims.toFoundation]);
      case "frees":
        return moveDoes([aims.frees(nameCard(words, reason.card))]);
      case "due-anyway":
        return moveDoes([aims.dueAnyway]);
      case "uncovers":
        return moveDoes([aims.uncovers(nameCard(words, reason.card))]);
      case "joins-suit":
        return moveDoes([aims.joinsSuit]);
      case "redeals":
        return words.nothingElse;
    }
  },
});
