import type { Guide } from "../game.js";
import type { figures } from "./figures.js";

export const es: Guide<keyof typeof figures> = {
  title: "Cómo se juega a Klondike",
  lead: "Es el juego que casi todo el mundo llama solitario, sin más. Descubre las cartas ocultas y sube los cuatro palos del as al rey.",
  sections: [
    {
      id: "layout",
      title: "La mesa",
      blocks: [
        "Klondike se juega con 52 cartas. Veintiocho empiezan en siete columnas: una en la primera y siete en la última. Solo se ve la superior de cada una, así que hay 21 ocultas. Las otras 24 forman el mazo.",
        {
          figure: "opening",
          caption:
            "El comienzo de una partida: el mazo y el hueco del descarte arriba a la izquierda, cuatro bases vacías a la derecha y, debajo, siete columnas.",
        },
      ],
    },
    {
      id: "rules",
      title: "Las reglas",
      blocks: [
        {
          list: [
            "Cada base reúne un palo, del as al rey. Ganas al completar las cuatro.",
            "En las columnas, una carta va sobre otra del valor inmediatamente superior y del otro color.",
            "Las cartas así ordenadas forman una escalera. Puedes moverla de una vez, entera o en parte.",
            "Una columna vacía solo admite un rey, o una escalera que empiece por uno.",
            "Una carta oculta se descubre en cuanto nada la tapa.",
            "La carta superior de una base puede volver a una columna.",
          ],
        },
        { figure: "colours", caption: "El seis negro va sobre el siete rojo, pero no sobre el negro." },
      ],
    },
    {
      id: "stock",
      title: "Una carta o tres",
      blocks: [
        "Pulsa el mazo para pasar cartas al descarte, cuya carta superior puede ir a una columna o a una base. Cuando el mazo se acabe, pulsa otra vez y el descarte volverá a ser el mazo, en el mismo orden. Puedes hacerlo cuantas veces quieras, pero cada pulsación cuenta como una jugada.",
        "Con una carta, cada vuelta te las ofrece todas. Con tres, solo te ofrece una de cada tres, hasta que tomas alguna: entonces queda libre la de debajo, y en la vuelta siguiente las posteriores se agrupan de otro modo. Empieza con una carta.",
        {
          figure: "drawThree",
          caption:
            "Han salido tres cartas y solo se puede jugar el diez de picas. En cuanto está sobre la sota, queda libre el as de corazones.",
        },
      ],
    },
    {
      id: "hidden-cards",
      title: "Descubre primero las cartas ocultas",
      blocks: [
        "El mazo volverá a pasar, así que sus cartas pueden esperar. Las partidas se pierden por las 21 cartas ocultas. Prefiere una jugada que descubra alguna y, si hay dos, excava donde queden más.",
        {
          figure: "deeperColumn",
          caption:
            "Los dos cincos negros van sobre el seis. Es mejor mover el de tréboles: tapa cinco cartas, y el otro solo una.",
        },
      ],
    },
    {
      id: "kings",
      title: "Vacía una columna para un rey",
      blocks: [
        "Una columna vacía no sirve de nada hasta que la ocupa un rey, así que no gastes jugadas en vaciarla si no hay ninguno esperando. Si tienes dos, elige el que tape cartas ocultas o aquel cuya dama ya veas.",
        {
          figure: "kingsOnly",
          caption: "El rey puede ir a la columna vacía, y así descubre una carta. El seis no puede.",
        },
      ],
    },
    {
      id: "foundations",
      title: "No subas las cartas con prisa",
      blocks: [
        "En una base, una carta ya no sostiene nada. Si subes los dos cincos rojos, un cuatro negro se queda sin sitio. Puedes subir sin riesgo un as, un dos o cualquier carta cuando ya están arriba las dos del otro color que podrían ir sobre ella.",
        "La mesa sube esas cartas por ti, salvo que lo desactives en su menú. Con tres cartas te deja a ti las del descarte, porque tomar una cambia la vuelta siguiente.",
      ],
    },
    {
      id: "stars",
      title: "Metas y estrellas",
      blocks: [
        "Cada reparto del día y cada reparto numerado tiene una meta: las jugadas que hacen falta jugando bien, sin ver las cartas ocultas. Ganar sin ayuda da tres estrellas dentro de la meta, y dos fuera de ella. Con ayuda del solucionador, da una. Deshacer no cuesta nada.",
      ],
    },
    {
      id: "winnable",
      title: "¿Tienen solución todos los repartos?",
      blocks: [
        "No. Incluso viendo todas las cartas, una de cada diez mezclas está perdida de antemano con una carta, y casi una de cada cinco con tres. Sin verlas se pierden muchas más. Así les ha ido a nuestros programas con mezclas al azar:",
        { record: true },
        "Los repartos del día y los numerados se eligen entre los que ganó el solucionador y que nuestro entrenador pudo ganar sin ver las cartas ocultas. Si te atascas, hay salida: deshaz unas jugadas y prueba la otra opción.",
      ],
    },
  ],
};
