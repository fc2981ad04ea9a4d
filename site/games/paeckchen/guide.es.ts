import type { Guide } from "../game.js";
import type { figures } from "./figures.js";

export const es: Guide<keyof typeof figures> = {
  title: "Cómo se juega a Päckchen",
  lead: "Päckchen significa «paquetitos» en alemán. Todas las cartas están boca arriba, ninguna jugada puede echar a perder la partida y el reto es terminar en el menor número de jugadas.",
  sections: [
    {
      id: "differences",
      title: "En qué se diferencia de Spider",
      blocks: [
        {
          list: [
            "Hay una sola baraja y nada está oculto.",
            "Solo se construye con el mismo palo.",
            "Las cartas salen de una en una, subiendo desde el as, y no en escaleras completas.",
            "Un montón vacío no sirve de nada: allí no puede ir ninguna carta.",
            "No hay mazo ni puntos. Cuando te atascas, las cartas se recogen y se colocan de nuevo.",
          ],
        },
      ],
    },
    {
      id: "layout",
      title: "Por qué doce montones",
      blocks: [
        "Primero se colocan los cuatro ases, que son las bases. Quedan 48 cartas, que forman justo doce montones de cuatro. Quizá leas en otra parte que son trece, pero para eso harían falta también los ases.",
        {
          figure: "opening",
          caption:
            "El comienzo de una partida: cuatro ases arriba y doce montones, desplegados para que se vean todas sus cartas.",
        },
      ],
    },
    {
      id: "moves",
      title: "Jugadas sueltas y en grupo",
      blocks: [
        "La carta superior de un montón puede subir a su base si es la siguiente de su palo: el dos, el tres, y así sucesivamente. De allí ya no vuelve. Ganas cuando las cuatro bases llegan al rey.",
        "Una carta superior también puede ir a otro montón, si este termina en la carta inmediatamente superior del mismo palo. Las cartas que ya están en ese orden se mueven en grupo, al precio de una sola jugada. Toma una carta del grupo y todas las que tiene encima van con ella.",
        {
          figure: "groupMove",
          caption:
            "El ocho, el siete y el seis de corazones van sobre el nueve de corazones en una sola jugada.",
        },
      ],
    },
    {
      id: "empty-packets",
      title: "Montones vacíos",
      blocks: [
        "Cuando un montón se queda sin su última carta, su sitio queda vacío. No admite ninguna carta, ni siquiera un rey. El hueco se cierra en la siguiente recogida y, hasta entonces, los demás montones conservan su número.",
      ],
    },
    {
      id: "redeal",
      title: "La recogida, y la repetición que acaba con la partida",
      blocks: [
        "Solo puedes recoger cuando no queda ninguna jugada. Entonces los montones se juntan y se colocan otra vez de cuatro en cuatro, sin barajar: primero las cartas del último montón, de abajo arriba, luego las del anterior, y así sucesivamente. El último montón puede quedar incompleto.",
        {
          figure: "redeal",
          caption:
            "Antes y después de recoger. Las tres cartas marcadas del montón 12 abren ahora el montón 1, y el hueco del 8 se ha cerrado.",
        },
        "Recoge tantas veces como necesites; cada una cuenta como una jugada. Pero si una recogida devuelve exactamente los montones del principio o los de una recogida anterior, la partida daría vueltas sin fin, y se pierde.",
      ],
    },
    {
      id: "next-cards",
      title: "Sigue las cuatro próximas cartas",
      blocks: [
        "En cada momento solo hay cuatro cartas que pueden subir a las bases. Localiza cada una, mira qué tiene encima y busca después adónde podrían ir esas cartas.",
        {
          figure: "nextCards",
          caption:
            "Se buscan los cuatro doses. Los de picas y corazones están libres, el de tréboles está bajo un rey y el de diamantes, bajo tres cartas.",
        },
      ],
    },
    {
      id: "comparing",
      title: "Compara antes de mover",
      blocks: [
        "Como lo ves todo, puedes jugar de cabeza cada opción. Prefiere la jugada que libera una carta para la base a la que solo construye. Una carta con la que construyes tendrá que moverse otra vez y, si podía subir directa a su base, has desperdiciado una jugada.",
        {
          figure: "wastedMove",
          caption:
            "El tres de picas puede subir a su base o ir sobre el cuatro de picas. Las dos cartas acaban en la base, pero el rodeo cuesta tres jugadas en vez de dos.",
        },
      ],
    },
    {
      id: "after-a-redeal",
      title: "Vuelve a mirar después de recoger",
      blocks: [
        "Una recogida corta las cartas por otros sitios. Los grupos pueden partirse y las cartas enterradas salen a la superficie. Olvida tu plan anterior y repasa las cartas superiores, primero para las bases y luego para construir.",
      ],
    },
    {
      id: "choices",
      title: "Qué cambian tus decisiones",
      blocks: [
        "No cambian si ganas o no. Ninguna jugada impide otra, y hay que hacerlas todas antes de recoger, así que cualquier orden lleva a los mismos montones. Solo decide el barajado, y nuestro solucionador sabe con certeza en qué sentido:",
        { record: true },
        "Los repartos del día y los numerados se eligen entre los que tienen solución. Lo que sí decides es el número de jugadas. La meta es el mínimo con el que se puede ganar el reparto, así que se puede igualar, pero nunca mejorar. Iguálala sin ayuda y tendrás tres estrellas; cualquier otra victoria sin ayuda vale dos, y una con ayuda, una. Una pista muestra una jugada del camino más corto desde donde estás. Un reparto difícil es aquel cuya meta cuesta igualar.",
      ],
    },
  ],
};
