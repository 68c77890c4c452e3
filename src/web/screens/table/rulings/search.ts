import { fold, type Phrases, type Speaker } from '../../../../text/index.js';

/** What each ruling does, in the words that a game master might look for. */
export const RULING_HELP: Phrases = {
  damage: [
    'Quita puntos de vida por una herida, una trampa o una explosión. Una sola tirada para todos, menos la protección de cada uno.',
    "Takes hit points off for a wound, a trap or a blast. One roll for them all, less each one's protection.",
  ],
  heal: ['Devuelve puntos de vida, y levanta a un caído.', 'Gives hit points back, and revives the fallen.'],
  ammo: [
    'Recarga un arma, o fija los disparos que le quedan.',
    'Reloads a weapon, or sets the shots that it has left.',
  ],
  uses: [
    'Repone una capacidad, como una poción o un hechizo, o fija los usos que le quedan.',
    'Restores an ability, such as a potion or a spell, or sets the uses that it has left.',
  ],
  condition: [
    'Cegado, derribado, envenenado… Un veneno o un hechizo, con su efecto y su duración.',
    'Blinded, prone, poisoned… A poison or a spell, with its effect and how long it lasts.',
  ],
  'end-condition': ['Acaba con él antes de tiempo.', 'Removes it before its time.'],
  modify: [
    'Una bonificación o penalización a su próxima tirada de ese tipo.',
    'A bonus or penalty to its next roll of that kind.',
  ],
  force: [
    'Su próximo ataque acierta o falla, salga lo que salga.',
    'Its next attack hits or misses, whatever the dice show.',
  ],
  waive: ['Su próximo ataque llega a cualquier distancia.', 'Its next attack reaches any distance.'],
  'clear-adjustments': [
    'Anula lo que hayas decidido para sus próximas tiradas.',
    'Cancels whatever you have ruled for its next rolls.',
  ],
  roll: [
    'Cualquier tirada, como 2d6+fuerza. Los jugadores la ven si no es secreta.',
    'Any roll, such as 2d6+strength. Players see it unless it is secret.',
  ],
  check: ['Tiras tú una habilidad o característica.', 'You roll a skill or a statistic.'],
  'ask-check': ['Cada jugador la tira en su móvil.', 'Each player rolls it on their phone.'],
  'answer-check': ['Tiras tú por quien falte.', 'You roll for whoever has not.'],
  'close-checks': ['Ya no la tira nadie más.', 'Nobody else rolls it.'],
  delay: ['Su acción pasa a un segundo posterior.', 'Its action moves to a later second.'],
  'take-action': [
    'Pierde una acción o, como por sorpresa, el resto del asalto.',
    'It loses an action or, as if surprised, the rest of the round.',
  ],
  'give-action': [
    'Recupera una acción perdida, o gana una extra.',
    'It regains a lost action, or gets an extra one.',
  ],
  'take-turn': ['Se salta este turno, o el siguiente.', 'It skips this turn, or its next.'],
  'give-turn': [
    'Recupera un turno perdido, o gana uno extra.',
    'It regains a lost turn, or gets an extra one.',
  ],
  reorder: ['Actúa antes o después en el orden.', 'It acts sooner or later in the order.'],
  'end-hold': ['Suelta a la presa, que cae si no vuela.', 'Releases the victim, who drops if it cannot fly.'],
  'end-gallop': ['Frena a la montura.', 'Stops the mount.'],
  edit: [
    'Cambia su nombre, bando, cifras, armas, armadura o montura.',
    'Changes its name, team, figures, weapons, armour or mount.',
  ],
  counter: [
    'Para llevar fatiga, pociones o lo que quieras.',
    'To track fatigue, potions or whatever you like.',
  ],
  move: [
    'Lo coloca en cualquier lugar sin coste: un empujón, un teletransporte.',
    'Puts it in any place at no cost: a push, a teleport.',
  ],
  add: ['Entran refuerzos, enemigos o aliados.', 'Reinforcements come in, as enemies or allies.'],
  copy: [
    'Los duplicados llegan sin heridas, al mismo sitio.',
    'The duplicates arrive unwounded, in the same place.',
  ],
  reveal: ['Muestra a los jugadores a quien estaba oculto.', 'Shows the players someone who was hidden.'],
  hide: ['Se esconde: es invisible para sus enemigos.', 'It is invisible to its enemies.'],
  withdraw: [
    'Se retira con sus puntos de vida, y puede volver.',
    'It leaves the fight with its hit points, and can come back.',
  ],
  remove: [
    'Lo elimina del todo. El registro conserva su nombre.',
    'Deletes it for good. The log keeps its name.',
  ],
  arrive: ['Llega antes de su asalto.', 'It arrives before its round.'],
  narrate: ['Escribe una línea que todos leen en el registro.', "Writes a line into everyone's log."],
  rejoin: ['Regresa quien huyó o se rindió.', 'Someone who fled or surrendered returns.'],
  'house-rules': [
    'Vale desde ahora y solo en este combate. Lo ya jugado no cambia.',
    'It holds from now on, in this fight only. What has been played does not change.',
  ],
  door: ['También echa o quita la llave.', 'It also unlocks one.'],
  map: [
    'Dibuja o borra muros, puertas, cobertura y terreno.',
    'Draws or erases walls, doors, cover and terrain.',
  ],
  end: [
    'Acaba ya, con la victoria de un bando o sin vencedor.',
    'Finishes now, with a victory or with no winner.',
  ],
  resume: ['Continúa un combate terminado.', 'Goes on with a fight that has ended.'],
};

/** Those with a word that begins with each of the query's, whatever its accents: first by their name, then by what they do. */
export function searchRulings(speaker: Speaker, names: readonly string[], query: string): string[] {
  const wordsOf = (text: string) => text.split(/\s+/).map(fold);
  const hasAll = (words: readonly string[]) =>
    wordsOf(query).every((start) => words.some((word) => word.startsWith(start)));
  const matching = (textOf: (name: string) => string) =>
    names.filter((name) => hasAll(wordsOf(textOf(name))));
  const titleOf = (name: string) => speaker.termOrId('rulings', name);
  const helpOf = (name: string) => speaker.say(RULING_HELP[name] ?? ['', '']);
  return [...new Set([...matching(titleOf), ...matching((name) => `${titleOf(name)} ${helpOf(name)}`)])];
}
