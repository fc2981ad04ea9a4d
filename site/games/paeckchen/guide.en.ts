import type { Guide } from "../game.js";
import type { figures } from "./figures.js";

export const en: Guide<keyof typeof figures> = {
  title: "How to play Päckchen",
  lead: "Päckchen is German for “little packets”. Every card lies face up, no move can spoil the game, and the challenge is to finish in as few moves as possible.",
  sections: [
    {
      id: "differences",
      title: "How it differs from Spider",
      blocks: [
        {
          list: [
            "There is one deck, and nothing is hidden.",
            "You build only within a suit.",
            "Cards leave one at a time, upwards from the Ace, and not as finished runs.",
            "An emptied packet is of no use: nothing may go there.",
            "There is no stock and no score. When you are stuck, the cards are gathered and dealt again.",
          ],
        },
      ],
    },
    {
      id: "layout",
      title: "Why twelve packets",
      blocks: [
        "The four Aces are laid out first, as the foundations. That leaves 48 cards, which make exactly twelve packets of four. You may read elsewhere of thirteen packets, but those would need the Aces as well.",
        {
          figure: "opening",
          caption:
            "The start of a game: four Aces above, and twelve packets, each fanned so that all its cards show.",
        },
      ],
    },
    {
      id: "moves",
      title: "Moves and group moves",
      blocks: [
        "A packet’s top card can go to its foundation if it is the next of its suit: Two, Three, and so on. It never comes back. You win when all four foundations reach the King.",
        "A top card can also go onto another packet, if that one ends in the next higher card of the same suit. Cards that already lie in such an order move as a group, for the price of one move. Pick a card of the group, and all those on top of it come along.",
        {
          figure: "groupMove",
          caption: "The Eight, Seven and Six of hearts go onto the Nine of hearts in a single move.",
        },
      ],
    },
    {
      id: "empty-packets",
      title: "Empty packets",
      blocks: [
        "When a packet’s last card has gone, its place stays empty. It takes no card, not even a King. The gap closes at the next redeal, and until then the other packets keep their numbers.",
      ],
    },
    {
      id: "redeal",
      title: "The redeal, and the repeat that ends the game",
      blocks: [
        "You can redeal only when no move at all is left. The packets are then collected and laid out in fours again, without shuffling: first the cards of the last packet, from its bottom to its top, then those of the packet before it, and so on. The final packet may come out short.",
        {
          figure: "redeal",
          caption:
            "Before and after a redeal. The three marked cards of packet 12 now begin packet 1, and the gap at 8 has closed.",
        },
        "Redeal as often as you need to; each one counts as a move. But if a redeal brings back exactly the packets of the opening or of an earlier redeal, the game would go round in circles, and it is lost.",
      ],
    },
    {
      id: "next-cards",
      title: "Follow the four next cards",
      blocks: [
        "At any moment only four cards can go to the foundations. Find each of them, see what lies on top of it, and then look for where those cards could go.",
        {
          figure: "nextCards",
          caption:
            "The four Twos are wanted. Those of spades and hearts are free, the Two of clubs is under a King, and the Two of diamonds is under three cards.",
        },
      ],
    },
    {
      id: "comparing",
      title: "Compare before you move",
      blocks: [
        "Since you can see everything, you can play each choice through in your head. Prefer a move that frees a card for a foundation to one that merely builds. A card that you build with has to be moved again later, and if it could have gone straight to its foundation, that move was wasted.",
        {
          figure: "wastedMove",
          caption:
            "The Three of spades can go to its foundation or onto the Four of spades. Both cards end up on the foundation, but the detour takes three moves instead of two.",
        },
      ],
    },
    {
      id: "after-a-redeal",
      title: "Look afresh after a redeal",
      blocks: [
        "A redeal cuts the cards in new places. Groups may be split, and buried cards come to the top. Drop your old plan and go along the top cards once more, first for the foundations and then for builds.",
      ],
    },
    {
      id: "choices",
      title: "What your choices change",
      blocks: [
        "They do not change whether you win. No move ever blocks another, and all must be made before a redeal, so every order of play arrives at the same packets. The shuffle alone decides, and our solver can tell for certain which way:",
        { record: true },
        "Daily and numbered deals are taken from the winnable ones. What you do decide is the number of moves. The target is the fewest that can win the deal, so it can be matched but never beaten. Match it unaided for three stars; any other unaided win earns two, and one with help earns one. A hint shows a move on a shortest way from where you are. A hard deal is one whose target is hard to match.",
      ],
    },
  ],
};
