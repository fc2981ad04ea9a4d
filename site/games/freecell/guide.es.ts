import type { Guide } from "../game.js";
import type { figures } from "./figures.js";

export const es: Guide<keyof typeof figures> = {
  title: "Cómo se juega a FreeCell",
  lead: "Todas las cartas están boca arriba y casi todos los repartos tienen solución. Dispones de cuatro huecos para maniobrar; lo demás es planificar.",
  sections: [
    {
      id: "layout",
      title: "La mesa",
      blocks: [
        "Las 52 cartas se reparten boca arriba en ocho columnas: siete en cada una de las cuatro primeras y seis en las demás. Encima hay cuatro celdas y cuatro bases, todas vacías. No hay mazo.",
        {
          figure: "opening",
          caption:
            "El reparto 1, con las celdas arriba a la izquierda y las bases a la derecha. Empieza cada partida buscando los cuatro ases.",
        },
      ],
    },
    {
      id: "rules",
      title: "Las reglas",
      blocks: [
        {
          list: [
            "Cada base reúne un palo, del as al rey. De allí no vuelve ninguna carta, y ganas al completar las cuatro.",
            "En las columnas, una carta va sobre otra del valor inmediatamente superior y del otro color.",
            "Una celda guarda una carta cualquiera, que puede salir hacia una columna o hacia su base.",
            "Una columna vacía admite cualquier carta o escalera.",
          ],
        },
        "La partida se pierde cuando no quedan jugadas. La mesa sube por ti las cartas que ya no pueden hacer falta, salvo que lo desactives en su menú.",
      ],
    },
    {
      id: "runs",
      title: "Cuántas cartas pueden moverse",
      blocks: [
        "Una escalera de colores alternos se mueve de una vez, y cuenta como una jugada, si hay sitio para llevarla carta a carta. Puedes mover una carta más que celdas vacías tengas. Cada columna vacía duplica ese número, salvo aquella a la que mueves. Así, dos celdas vacías y una columna vacía llevan seis cartas.",
        {
          figure: "longRun",
          caption:
            "Con una celda vacía solo se mueven dos cartas, así que la escalera de tres no llega al seis. En cuanto la sota deja su celda por la dama, sí llega.",
        },
      ],
    },
    {
      id: "low-cards",
      title: "Desentierra las cartas bajas",
      blocks: [
        "Antes de la primera jugada, busca los ases y los doses, y cuenta lo que tienen encima. Empieza donde pocas jugadas liberen más. Las cartas que suben a una base dejan la mesa para siempre, y cada una facilita el resto.",
        {
          figure: "digging",
          caption:
            "Dos cartas esperan en las celdas y suben los dos ases negros. El dos de tréboles los sigue, así que todo el plan ha costado una sola celda.",
        },
      ],
    },
    {
      id: "cells",
      title: "Mantén las celdas vacías",
      blocks: [
        "Cada carta en una celda acorta las escaleras que puedes mover. Antes de dejar una, piensa cómo saldrá. Los reyes son los peores huéspedes: solo se van a una columna vacía, o al final de todo.",
      ],
    },
    {
      id: "empty-columns",
      title: "Consigue una columna vacía",
      blocks: [
        "Una columna vacía vale más que una celda, porque guarda una escalera entera y duplica tu espacio. Busca una columna corta cuyas cartas tengan todas adónde ir. Si la ocupas para siempre, empieza por una carta alta, para que crezca sobre ella una escalera larga.",
      ],
    },
    {
      id: "numbers",
      title: "Los números de los repartos",
      blocks: [
        "Nuestros repartos llevan los números clásicos: el 617 es aquí el mismo que quizá conozcas de otro sitio. Escribe cualquier número en «Repartos». Los de la colección tienen meta y dificultad, y los demás se juegan sin más. Los repartos del día tienen números por encima del millón.",
      ],
    },
    {
      id: "stars",
      title: "Metas y estrellas",
      blocks: [
        "No hay nada oculto, pero nadie ve treinta jugadas por delante. Por eso la meta es lo que necesita alguien que juega bien, prevé unas pocas jugadas y puede deshacer algunas. Ganar sin ayuda da tres estrellas dentro de la meta, y dos fuera de ella. Con ayuda del solucionador, da una. Deshacer no cuesta nada.",
      ],
    },
    {
      id: "winnable",
      title: "¿Tienen solución todos los repartos?",
      blocks: [
        "Casi. Del primer millón solo ocho no la tienen, empezando por el 11982, y la mesa te avisa antes de empezar. Así le ha ido a nuestro solucionador con los repartos de la colección:",
        { record: true },
        "De modo que en una partida perdida casi siempre hubo una jugada que la perdió. El análisis la busca y te deja volver a intentarlo desde ahí.",
      ],
    },
  ],
};
