import type { Guide } from "../game.js";
import type { figures } from "./figures.js";

export const fr: Guide<keyof typeof figures> = {
  title: "Comment jouer à Spider",
  lead: "Triez deux jeux mélangés en huit suites du Roi à l’As. Les règles s’apprennent en deux minutes, et cinq réflexes font presque tout le reste.",
  sections: [
    {
      id: "layout",
      title: "La table",
      blocks: [
        "Spider se joue avec 104 cartes, en une, deux ou quatre couleurs (pique, cœur, carreau, trèfle). Cinquante-quatre sont d’abord disposées en dix colonnes : six dans chacune des quatre premières, cinq dans les autres. Seule la carte du dessus de chaque colonne est visible ; 44 sont donc cachées. Les 50 dernières attendent dans la pioche, de quoi faire cinq distributions de dix.",
        {
          figure: "opening",
          caption:
            "Le début d’une partie à deux couleurs : la pioche en haut à gauche, à côté d’elle huit places pour les suites complètes, et les dix colonnes en dessous.",
        },
      ],
    },
    {
      id: "rules",
      title: "Les règles",
      blocks: [
        {
          list: [
            "Posez une carte sur toute carte de la valeur juste au-dessus, quelle que soit sa couleur. Rien ne se pose sur un As.",
            "Des cartes de même couleur qui se suivent en descendant forment une suite. Vous pouvez la déplacer d’un bloc, en entier ou en partie.",
            "Une colonne vide accepte n’importe quelle carte ou suite.",
            "Une carte cachée se retourne dès que plus rien ne la recouvre.",
            "Distribuer la pioche ajoute une carte visible à chaque colonne.",
          ],
        },
        "Vous gagnez quand les huit suites sont complètes. Vous perdez quand il ne reste aucun coup, ou quand les colonnes comptent moins de dix cartes alors que la pioche n’est pas vide, car elle ne pourra plus jamais être distribuée.",
        "Vous partez de 500 points. Chaque coup et chaque distribution en coûte un, chaque suite complète en rapporte 100. Le palmarès ne compte que vos coups, sans ceux que vous annulez.",
      ],
    },
    {
      id: "finished-runs",
      title: "Où vont les suites complètes",
      blocks: [
        "Dès qu’une colonne se termine par treize cartes visibles de même couleur, du Roi à l’As, elles partent d’elles-mêmes dans la rangée du haut (ou sur le côté, sur un écran large). Cela ne coûte aucun coup, et elles y restent.",
        {
          figure: "finishedRun",
          caption:
            "La suite du Huit à l’As rejoint celle du Roi au Neuf. Les treize cartes montent dans la rangée du haut, et la colonne 5 est libre.",
        },
      ],
    },
    {
      id: "stock",
      title: "Pourquoi la pioche refuse",
      blocks: [
        "La pioche ne distribue que si chaque colonne a une carte. Si elle refuse, cherchez la colonne vide et posez-y quelque chose. Choisissez la carte qui y gênera le moins, car elle va être recouverte.",
        {
          figure: "stockRefuses",
          caption: "La colonne 6 est vide : la pioche ne peut pas encore être distribuée.",
        },
      ],
    },
    {
      id: "same-suit",
      title: "Construisez dans la couleur",
      blocks: [
        "Toute couleur se pose sur toute autre, mais seules les cartes de même couleur voyagent ensemble. Si vous avez le choix, restez dans la couleur.",
        {
          figure: "sameSuit",
          caption: "Le Cinq de cœur va sur l’un ou l’autre Six. Sur le Six de cœur, il entre dans une suite.",
        },
        "Une paire dépareillée fait bonne figure, mais elle bloque la carte du dessous tant que celle du dessus n’a pas trouvé d’autre place.",
        {
          figure: "mixedPair",
          caption:
            "Le Six et le Cinq de cœur peuvent aller ensemble sur le Sept. Le Six de pique, sous un Cinq de cœur, ne le peut pas.",
        },
      ],
    },
    {
      id: "hidden-cards",
      title: "Retournez d’abord les cartes cachées",
      blocks: [
        "Au début, les 44 cartes cachées comptent plus que des colonnes bien rangées. Chaque carte retournée peut offrir un nouveau coup, et aide à vider sa colonne. Acceptez donc une paire dépareillée si elle retourne une carte, et quand deux coups le permettent, creusez la colonne qui en cache le moins.",
      ],
    },
    {
      id: "empty-columns",
      title: "Triez avec les colonnes vides",
      blocks: [
        "Une colonne vide est une main libre : elle tient une suite pendant que vous déplacez ce qui était dessous. Cherchez les enchaînements qui réunissent les couleurs et laissent la colonne de nouveau vide à la fin.",
        {
          figure: "sorting",
          caption:
            "Le Dix et le Neuf de cœur patientent dans la colonne 5, le Valet de pique rejoint sa Dame, puis les cœurs le suivent. Une carte cachée est retournée, et la colonne 5 est toujours vide.",
        },
        "N’y laissez une carte seule que si elle bloquait quelque chose d’important, comme une carte cachée ou le maillon manquant d’une longue suite. Méfiez-vous surtout des Rois, qui ne peuvent aller que dans une autre colonne vide.",
      ],
    },
    {
      id: "before-dealing",
      title: "Distribuez en dernier",
      blocks: [
        "Une distribution pose une carte sur chaque colonne et enterre le plus souvent tout ce que vous avez construit. Avant de la demander, jouez chaque coup encore utile : retournez ce qui peut l’être, réunissez les suites, et ramenez sur leur couleur les cartes posées sur une autre.",
      ],
    },
    {
      id: "suits",
      title: "Commencez avec une couleur",
      blocks: [
        "Avec une seule couleur, tout ce que vous construisez est une suite : vous apprenez à creuser et à vous servir des colonnes vides sans que rien ne se bloque. Passez à deux couleurs quand vous gagnez la plupart de vos parties, puis à quatre quand il en va de même avec deux.",
      ],
    },
    {
      id: "stars",
      title: "Objectifs et étoiles",
      blocks: [
        "Chaque donne du jour et chaque donne numérotée a un objectif : le nombre de coups qu’il y faut en jouant bien, sans voir les cartes cachées. Gagnez sans aide en tenant l’objectif pour trois étoiles, ou en le dépassant pour deux. Une victoire avec l’aide du solveur en vaut une. Annuler un coup ne coûte rien.",
      ],
    },
    {
      id: "winnable",
      title: "Peut-on gagner à quatre couleurs ?",
      blocks: [
        "Oui : presque toutes les donnes sont gagnables, mais on en gagne bien moins sans regarder sous les cartes. Nous avons deux joueurs. Le solveur voit toutes les cartes et annule autant de coups qu’il veut. L’entraîneur, qui donne les indices, ne voit que ce que vous voyez. Voici leurs résultats sur des donnes tirées au hasard :",
        { record: true },
        "Mesurez-vous donc à l’entraîneur, et n’oubliez pas que vous pouvez annuler. Pour chaque donne du jour et chaque donne numérotée, nous gardons une partie gagnée par le solveur. Sa longueur est le par de la donne, dont il est difficile d’approcher sans connaître les cartes cachées.",
      ],
    },
  ],
};
