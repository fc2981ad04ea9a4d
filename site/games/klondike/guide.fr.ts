import type { Guide } from "../game.js";
import type { figures } from "./figures.js";

export const fr: Guide<keyof typeof figures> = {
  title: "Comment jouer à Klondike",
  lead: "C’est le jeu que presque tout le monde appelle le solitaire. Découvrez les cartes cachées, et montez les quatre couleurs de l’As au Roi.",
  sections: [
    {
      id: "layout",
      title: "La table",
      blocks: [
        "Klondike se joue avec 52 cartes. Vingt-huit sont d’abord disposées en sept colonnes : une dans la première, sept dans la dernière. Seule la carte du dessus de chacune est visible ; 21 sont donc cachées. Les 24 autres forment la pioche.",
        {
          figure: "opening",
          caption:
            "Le début d’une partie : la pioche et la place de la défausse en haut à gauche, quatre fondations vides à droite, et sept colonnes en dessous.",
        },
      ],
    },
    {
      id: "rules",
      title: "Les règles",
      blocks: [
        {
          list: [
            "Chaque fondation reçoit une couleur, de l’As au Roi. Vous gagnez quand les quatre sont complètes.",
            "Dans les colonnes, une carte se pose sur la valeur juste au-dessus, rouge sur noir ou noir sur rouge.",
            "Des cartes rangées ainsi forment une suite. Vous pouvez la déplacer d’un bloc, en entier ou en partie.",
            "Une colonne vide n’accepte qu’un Roi, ou une suite qui commence par un Roi.",
            "Une carte cachée se retourne dès que plus rien ne la recouvre.",
            "La carte du dessus d’une fondation peut redescendre dans une colonne.",
          ],
        },
        { figure: "colours", caption: "Le Six noir va sur le Sept rouge, mais pas sur le Sept noir." },
      ],
    },
    {
      id: "stock",
      title: "Une carte ou trois",
      blocks: [
        "Appuyez sur la pioche pour tirer des cartes vers la défausse, dont la carte du dessus peut aller sur une colonne ou une fondation. Quand la pioche est vide, appuyez de nouveau : la défausse redevient la pioche, dans le même ordre. Vous pouvez le faire à volonté, mais chaque appui compte pour un coup.",
        "À une carte, chaque passage vous les propose toutes. À trois cartes, il n’en propose qu’une sur trois, jusqu’à ce que vous en preniez une : celle du dessous est alors libre, et au passage suivant toutes les cartes d’après se regroupent autrement. Commencez à une carte.",
        {
          figure: "drawThree",
          caption:
            "Trois cartes sont tirées, et seul le Dix de pique est jouable. Dès qu’il est sur le Valet, l’As de cœur est libre.",
        },
      ],
    },
    {
      id: "hidden-cards",
      title: "Retournez d’abord les cartes cachées",
      blocks: [
        "La pioche repassera : ses cartes peuvent attendre. Ce sont les 21 cartes cachées qui font perdre. Préférez un coup qui en retourne une, et s’il y en a deux, creusez là où il en reste le plus.",
        {
          figure: "deeperColumn",
          caption:
            "Les deux Cinq noirs vont sur le Six. Mieux vaut déplacer celui de trèfle : il cache cinq cartes, et l’autre une seule.",
        },
      ],
    },
    {
      id: "kings",
      title: "Videz une colonne pour un Roi",
      blocks: [
        "Une colonne vide ne sert à rien tant qu’un Roi n’y va pas : n’en videz pas si aucun n’attend. Si vous en avez deux, prenez celui qui couvre des cartes cachées, ou dont vous voyez déjà la Dame.",
        {
          figure: "kingsOnly",
          caption:
            "Le Roi peut aller dans la colonne vide, ce qui retourne une carte. Le Six ne le peut pas.",
        },
      ],
    },
    {
      id: "foundations",
      title: "Ne montez pas trop vite",
      blocks: [
        "Sur une fondation, une carte ne porte plus rien. Si vous montez les deux Cinq rouges, un Quatre noir n’a plus où aller. Vous pouvez monter sans risque un As, un Deux, ou une carte dès que les deux qui pourraient se poser dessus sont déjà montées.",
        "La table monte ces cartes pour vous, sauf si vous le désactivez dans son menu. À trois cartes, elle vous laisse celles de la défausse, car en prendre une change le passage suivant.",
      ],
    },
    {
      id: "stars",
      title: "Objectifs et étoiles",
      blocks: [
        "Chaque donne du jour et chaque donne numérotée a un objectif : le nombre de coups qu’il faut en jouant bien, sans voir les cartes cachées. Une victoire sans aide vaut trois étoiles dans l’objectif, deux au-delà. Avec l’aide du solveur, elle en vaut une. Annuler ne coûte rien.",
      ],
    },
    {
      id: "winnable",
      title: "Peut-on gagner toutes les donnes ?",
      blocks: [
        "Non. Même en voyant toutes les cartes, environ un mélange sur dix est perdu d’avance à une carte, et près d’un sur cinq à trois cartes. Sans les voir, on en perd bien plus. Voici les résultats de nos programmes sur des mélanges au hasard :",
        { record: true },
        "Les donnes du jour et les donnes numérotées sont choisies parmi celles que le solveur a gagnées, et que notre entraîneur a pu gagner sans voir les cartes cachées. Si rien n’avance, il existe donc un chemin : annulez quelques coups, et essayez l’autre choix.",
      ],
    },
  ],
};
