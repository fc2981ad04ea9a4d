import type { Guide } from "../game.js";
import type { figures } from "./figures.js";

export const fr: Guide<keyof typeof figures> = {
  title: "Comment jouer à FreeCell",
  lead: "Toutes les cartes sont visibles, et presque toutes les donnes sont gagnables. Vous avez quatre places libres pour manœuvrer ; le reste est affaire de plan.",
  sections: [
    {
      id: "layout",
      title: "La table",
      blocks: [
        "Les 52 cartes sont étalées, face visible, en huit colonnes : sept dans chacune des quatre premières, six dans les autres. Au-dessus se trouvent quatre cellules et quatre fondations, toutes vides. Il n’y a pas de pioche.",
        {
          figure: "opening",
          caption:
            "La donne 1, avec les cellules en haut à gauche et les fondations à droite. Commencez chaque partie par repérer les quatre As.",
        },
      ],
    },
    {
      id: "rules",
      title: "Les règles",
      blocks: [
        {
          list: [
            "Chaque fondation reçoit une couleur, de l’As au Roi. Aucune carte n’en redescend, et vous gagnez quand les quatre sont complètes.",
            "Dans les colonnes, une carte se pose sur la valeur juste au-dessus, rouge sur noir ou noir sur rouge.",
            "Une cellule garde une carte quelconque, qui peut en partir vers une colonne ou sa fondation.",
            "Une colonne vide accepte n’importe quelle carte ou suite.",
          ],
        },
        "La partie est perdue quand il ne reste aucun coup. La table monte pour vous les cartes dont plus rien ne peut avoir besoin, sauf si vous le désactivez dans son menu.",
      ],
    },
    {
      id: "runs",
      title: "Combien de cartes peuvent bouger",
      blocks: [
        "Une suite alternée se déplace d’un bloc, pour un seul coup, s’il y a la place de la transporter carte par carte. Vous pouvez déplacer une carte de plus que vous n’avez de cellules vides. Chaque colonne vide double ce nombre, sauf celle où vous allez. Deux cellules vides et une colonne vide transportent donc six cartes.",
        {
          figure: "longRun",
          caption:
            "Avec une seule cellule vide, deux cartes seulement peuvent bouger : la suite de trois n’atteint pas le Six. Dès que le Valet a quitté sa cellule pour la Dame, elle y parvient.",
        },
      ],
    },
    {
      id: "low-cards",
      title: "Dégagez les petites cartes",
      blocks: [
        "Avant le premier coup, cherchez les As et les Deux, et comptez ce qui les recouvre. Commencez là où quelques coups libèrent le plus. Une carte montée quitte la table pour de bon, et chacune facilite la suite.",
        {
          figure: "digging",
          caption:
            "Deux cartes attendent dans les cellules, et les deux As noirs montent. Le Deux de trèfle les suit : tout le plan n’a coûté qu’une cellule.",
        },
      ],
    },
    {
      id: "cells",
      title: "Gardez les cellules vides",
      blocks: [
        "Chaque carte en cellule raccourcit les suites que vous pouvez déplacer. Avant d’y en mettre une, sachez comment elle en sortira. Les Rois sont les pires invités : ils ne partent que vers une colonne vide, ou tout à la fin.",
      ],
    },
    {
      id: "empty-columns",
      title: "Gagnez une colonne vide",
      blocks: [
        "Une colonne vide vaut mieux qu’une cellule, car elle reçoit toute une suite et double votre place. Cherchez une colonne courte dont toutes les cartes ont où aller. Si vous la remplissez pour de bon, commencez par une carte haute, pour qu’une longue suite puisse y grandir.",
      ],
    },
    {
      id: "numbers",
      title: "Les numéros des donnes",
      blocks: [
        "Nos donnes portent les numéros classiques : la 617 est ici celle que vous connaissez peut-être d’ailleurs. Saisissez n’importe quel numéro sous « Donnes ». Celles de la collection ont un objectif et une difficulté ; les autres se jouent telles quelles. Les donnes du jour ont des numéros au-delà du million.",
      ],
    },
    {
      id: "stars",
      title: "Objectifs et étoiles",
      blocks: [
        "Rien n’est caché, mais personne ne voit trente coups à l’avance. L’objectif est donc ce qu’il faut à un bon joueur qui prévoit quelques coups et peut en annuler. Une victoire sans aide vaut trois étoiles dans l’objectif, deux au-delà. Avec l’aide du solveur, elle en vaut une. Annuler ne coûte rien.",
      ],
    },
    {
      id: "winnable",
      title: "Peut-on gagner toutes les donnes ?",
      blocks: [
        "Presque. Sur le premier million, huit seulement ne sont pas gagnables, à commencer par la 11982, et la table vous prévient avant le premier coup. Voici les résultats de notre solveur sur les donnes de la collection :",
        { record: true },
        "Dans une partie perdue, il y a donc presque toujours eu un coup qui l’a perdue. L’analyse le cherche, et vous laisse reprendre à partir de là.",
      ],
    },
  ],
};
