import type { Guide } from "../game.js";
import type { figures } from "./figures.js";

export const es: Guide<keyof typeof figures> = {
  title: "Cómo se juega a Spider",
  lead: "Ordena dos barajas mezcladas en ocho escaleras del rey al as. Las reglas se aprenden en dos minutos, y cinco hábitos hacen casi todo lo demás.",
  sections: [
    {
      id: "layout",
      title: "La mesa",
      blocks: [
        "Spider se juega con 104 cartas, de uno, dos o cuatro palos. Cincuenta y cuatro empiezan en diez columnas: seis en cada una de las cuatro primeras y cinco en las demás. Solo se ve la carta superior de cada columna, así que hay 44 ocultas. Las 50 restantes esperan en el mazo y dan para cinco tandas de diez.",
        {
          figure: "opening",
          caption:
            "El comienzo de una partida con dos palos: el mazo arriba a la izquierda, a su lado ocho huecos para las escaleras completas y, debajo, las diez columnas.",
        },
      ],
    },
    {
      id: "rules",
      title: "Las reglas",
      blocks: [
        {
          list: [
            "Pon una carta sobre cualquier otra del valor inmediatamente superior, sea del palo que sea. Sobre un as no va nada.",
            "Las cartas de un mismo palo que bajan de una en una forman una escalera. Puedes moverla de una vez, entera o en parte.",
            "Una columna vacía admite cualquier carta o escalera.",
            "Una carta oculta se descubre en cuanto nada la tapa.",
            "Repartir del mazo añade una carta boca arriba a cada columna.",
          ],
        },
        "Ganas al completar las ocho escaleras. Pierdes cuando no quedan jugadas, o cuando hay menos de diez cartas en las columnas y aún queda mazo, porque entonces ya no se puede repartir.",
        "Empiezas con 500 puntos. Cada jugada y cada tanda cuestan uno, y cada escalera completa da 100. Para la tabla abierta solo cuentan tus jugadas, sin las que deshaces.",
      ],
    },
    {
      id: "finished-runs",
      title: "Adónde van las escaleras completas",
      blocks: [
        "Cuando una columna termina en trece cartas boca arriba de un mismo palo, del rey al as, se van solas a la fila superior de la mesa (o al lateral, en una pantalla ancha). No cuesta ninguna jugada, y allí se quedan.",
        {
          figure: "finishedRun",
          caption:
            "La escalera del ocho al as se une a la del rey al nueve. Las trece cartas suben a la fila superior y la columna 5 queda libre.",
        },
      ],
    },
    {
      id: "stock",
      title: "Por qué el mazo no reparte",
      blocks: [
        "El mazo solo reparte si todas las columnas tienen alguna carta. Si se niega, busca la columna vacía y pon algo en ella. Elige la carta que menos estorbe allí, porque va a quedar tapada.",
        { figure: "stockRefuses", caption: "La columna 6 está vacía, así que aún no se puede repartir." },
      ],
    },
    {
      id: "same-suit",
      title: "Construye con el mismo palo",
      blocks: [
        "Cualquier palo puede ir sobre cualquier otro, pero solo viajan juntas las cartas del mismo palo. Si puedes elegir, construye sobre el propio.",
        {
          figure: "sameSuit",
          caption:
            "El cinco de corazones cabe sobre cualquiera de los dos seises. Sobre el seis de corazones pasa a formar parte de una escalera.",
        },
        "Una pareja de palos distintos parece ordenada, pero bloquea la carta de debajo hasta que encuentres otro sitio para la de encima.",
        {
          figure: "mixedPair",
          caption:
            "El seis y el cinco de corazones pueden ir juntos al siete. El seis de picas, bajo un cinco de corazones, no puede.",
        },
      ],
    },
    {
      id: "hidden-cards",
      title: "Descubre primero las cartas ocultas",
      blocks: [
        "Al principio, las 44 cartas ocultas importan más que unas columnas ordenadas. Cada una que descubres puede darte otra jugada y deja su columna más cerca de vaciarse. Acepta, pues, mezclar palos si así descubres una carta y, cuando dos jugadas lo consigan, escarba en la columna con menos cartas ocultas.",
      ],
    },
    {
      id: "empty-columns",
      title: "Usa las columnas vacías para ordenar",
      blocks: [
        "Una columna vacía es una mano libre: sostiene una escalera mientras mueves lo que había debajo. Busca secuencias que unan palos y al final dejen la columna otra vez vacía.",
        {
          figure: "sorting",
          caption:
            "El diez y el nueve de corazones esperan en la columna 5, la sota de picas se reúne con su dama y los corazones la siguen. Se ha descubierto una carta, y la columna 5 sigue vacía.",
        },
        "Deja allí una carta suelta solo si bloqueaba algo importante, como una carta oculta o la pieza que le falta a una escalera larga. Ten especial cuidado con los reyes, que solo pueden ir a otra columna vacía.",
      ],
    },
    {
      id: "before-dealing",
      title: "Reparte al final",
      blocks: [
        "Una tanda deja caer una carta en cada columna y suele enterrar todo lo que has construido. Antes de pedirla, haz todas las jugadas que aún sirvan de algo: descubre lo que puedas, une las escaleras que se dejen y lleva a su palo las cartas que estén sobre otro.",
      ],
    },
    {
      id: "suits",
      title: "Empieza con un palo",
      blocks: [
        "Con un solo palo, todo lo que construyes es una escalera, así que aprendes a escarbar y a usar las columnas vacías sin que nada se bloquee. Pasa a dos palos cuando ganes casi todas tus partidas, y a cuatro cuando te ocurra lo mismo con dos.",
      ],
    },
    {
      id: "stars",
      title: "Metas y estrellas",
      blocks: [
        "Cada reparto del día y cada reparto numerado tiene una meta: las jugadas que hacen falta jugándolo bien, sin ver las cartas ocultas. Si ganas sin ayuda dentro de la meta, te llevas tres estrellas; si te pasas, dos. Una victoria con ayuda del solucionador vale una. Deshacer no cuesta nada.",
      ],
    },
    {
      id: "winnable",
      title: "¿Se puede ganar con cuatro palos?",
      blocks: [
        "Sí: casi todos los repartos tienen solución, aunque sin mirar las cartas ocultas se ganan muchos menos. Tenemos dos jugadores. El solucionador ve todas las cartas y deshace cuantas jugadas quiere. El entrenador, que da las pistas, solo ve lo mismo que tú. Así le ha ido a cada uno con repartos al azar:",
        { record: true },
        "Compárate, pues, con el entrenador, y recuerda que tú puedes deshacer. De cada reparto del día y de cada reparto numerado guardamos una partida ganada por el solucionador. Su longitud es el par del reparto, y cuesta acercarse a él sin conocer las cartas ocultas.",
      ],
    },
  ],
};
