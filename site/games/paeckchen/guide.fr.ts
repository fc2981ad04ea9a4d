import type { Guide } from "../game.js";
import type { figures } from "./figures.js";

export const fr: Guide<keyof typeof figures> = {
  title: "Comment jouer à Päckchen",
  lead: "Päckchen veut dire « petits paquets » en allemand. Toutes les cartes sont visibles, aucun coup ne peut gâcher la partie, et tout l’enjeu est de finir en le moins de coups possible.",
  sections: [
    {
      id: "differences",
      title: "Ce qui change par rapport à Spider",
      blocks: [
        {
          list: [
            "Il n’y a qu’un jeu de cartes, et rien n’est caché.",
            "On ne construit que dans la couleur.",
            "Les cartes sortent une à une, en montant à partir de l’As, et non par suites complètes.",
            "Un paquet vidé ne sert à rien : aucune carte ne peut y aller.",
            "Il n’y a ni pioche ni points. Quand rien ne va plus, les cartes sont ramassées et redonnées.",
          ],
        },
      ],
    },
    {
      id: "layout",
      title: "Pourquoi douze paquets",
      blocks: [
        "Les quatre As sont posés d’abord, comme fondations. Il reste 48 cartes, soit exactement douze paquets de quatre. On lit parfois qu’il y en a treize, mais il y faudrait aussi les As.",
        {
          figure: "opening",
          caption:
            "Le début d’une partie : quatre As en haut, et douze paquets étalés de façon à montrer toutes leurs cartes.",
        },
      ],
    },
    {
      id: "moves",
      title: "Coups simples et coups groupés",
      blocks: [
        "La carte du dessus d’un paquet peut monter sur sa fondation si c’est la suivante de sa couleur : le Deux, le Trois, et ainsi de suite. Elle n’en revient jamais. Vous gagnez quand les quatre fondations arrivent au Roi.",
        "Une carte du dessus peut aussi aller sur un autre paquet, s’il se termine par la carte juste au-dessus dans la même couleur. Les cartes déjà rangées dans cet ordre se déplacent en groupe, pour le prix d’un seul coup. Prenez une carte du groupe, et toutes celles qui la recouvrent suivent.",
        {
          figure: "groupMove",
          caption: "Le Huit, le Sept et le Six de cœur vont sur le Neuf de cœur en un seul coup.",
        },
      ],
    },
    {
      id: "empty-packets",
      title: "Les paquets vides",
      blocks: [
        "Quand un paquet a perdu sa dernière carte, sa place reste vide. Elle n’accepte aucune carte, pas même un Roi. Le trou se referme à la redonne suivante ; d’ici là, les autres paquets gardent leur numéro.",
      ],
    },
    {
      id: "redeal",
      title: "La redonne, et la répétition qui met fin à la partie",
      blocks: [
        "Vous ne pouvez redonner que s’il ne reste plus aucun coup. Les paquets sont alors ramassés et reformés par quatre, sans mélanger : d’abord les cartes du dernier paquet, de celle du dessous à celle du dessus, puis celles du paquet précédent, et ainsi de suite. Le dernier paquet peut être incomplet.",
        {
          figure: "redeal",
          caption:
            "Avant et après une redonne. Les trois cartes marquées du paquet 12 ouvrent maintenant le paquet 1, et le trou du 8 s’est refermé.",
        },
        "Redonnez autant de fois qu’il le faut ; chaque redonne compte pour un coup. Mais si l’une d’elles ramène exactement les paquets du début ou d’une redonne précédente, la partie tournerait en rond, et elle est perdue.",
      ],
    },
    {
      id: "next-cards",
      title: "Suivez les quatre cartes attendues",
      blocks: [
        "À tout moment, quatre cartes seulement peuvent monter sur les fondations. Repérez chacune, voyez ce qui la recouvre, puis cherchez où ces cartes-là pourraient aller.",
        {
          figure: "nextCards",
          caption:
            "On attend les quatre Deux. Ceux de pique et de cœur sont libres, le Deux de trèfle est sous un Roi, et le Deux de carreau sous trois cartes.",
        },
      ],
    },
    {
      id: "comparing",
      title: "Comparez avant de jouer",
      blocks: [
        "Comme vous voyez tout, vous pouvez dérouler chaque choix de tête. Préférez un coup qui libère une carte pour une fondation à un coup qui ne fait que construire. Une carte avec laquelle vous construisez devra être déplacée de nouveau, et si elle pouvait monter directement sur sa fondation, ce coup est perdu.",
        {
          figure: "wastedMove",
          caption:
            "Le Trois de pique peut monter sur sa fondation ou aller sur le Quatre de pique. Les deux cartes finissent sur la fondation, mais le détour prend trois coups au lieu de deux.",
        },
      ],
    },
    {
      id: "after-a-redeal",
      title: "Un œil neuf après la redonne",
      blocks: [
        "Une redonne coupe les cartes à de nouveaux endroits. Des groupes peuvent se défaire, et des cartes enfouies remontent. Oubliez votre ancien plan et repassez les cartes du dessus, d’abord pour les fondations, puis pour construire.",
      ],
    },
    {
      id: "choices",
      title: "Ce que changent vos choix",
      blocks: [
        "Ils ne décident pas de la victoire. Aucun coup n’en empêche un autre, et tous doivent être joués avant de redonner : quel que soit l’ordre, on arrive aux mêmes paquets. Seul le mélange décide, et notre solveur peut dire avec certitude dans quel sens :",
        { record: true },
        "Les donnes du jour et les donnes numérotées sont choisies parmi les gagnables. Ce dont vous décidez, c’est le nombre de coups. L’objectif est le minimum qui permette de gagner la donne : on peut l’égaler, jamais le battre. Égalez-le sans aide pour trois étoiles ; toute autre victoire sans aide en vaut deux, et une victoire avec aide, une. Un indice montre un coup du plus court chemin à partir de votre position. Une donne difficile est une donne dont l’objectif est difficile à égaler.",
      ],
    },
  ],
};
