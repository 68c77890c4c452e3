/** How people give orders in a chat, in either language, besides the orders' own names. */

import { fold } from '../language.js';

const anyOf = (spellings: string): ReadonlySet<string> => new Set(spellings.split(',').map(fold));

export interface Verb {
  readonly do: string;
  /** The kind of weapon that it implies. */
  readonly arms?: 'shot' | 'thrown' | 'melee';
  /** It implies the ability that heals. */
  readonly heals?: true;
  readonly open?: boolean;
}

export const verb = (meaning: Verb, spellings: string) => ({ meaning, spellings: anyOf(spellings) });

export const SHARED_VERBS = [
  verb({ do: 'attack' }, 'ataco, ataca, atacan, atacamos, attacks'),
  verb(
    { do: 'attack', arms: 'shot' },
    'disparar, disparo, dispara, disparan, abro fuego, shoot, shoots, fire, fires',
  ),
  verb({ do: 'attack', arms: 'thrown' }, 'lanzar, lanzo, lanza, lanzan, throw, throws'),
  verb({ do: 'attack', arms: 'melee' }, 'golpear, golpeo, golpea, golpean, pego, strike, strikes, stab'),
  verb(
    { do: 'move' },
    `me muevo, muevo, se mueve, se mueven, moverme, me acerco, se acerca, se acercan, acercarse, acercarme, avanzar,
    avanzo, avanza, avanzan, ir, voy, va, van, correr, corro, corre, corren, moves, go, goes, walk, approach, run, runs`,
  ),
  verb(
    { do: 'use' },
    `uso, usan, uses, beber, bebo, bebe, me bebo, se bebe, tomar, tomo, me tomo, se toma, drink, drinks, cast, casts,
    dar, doy, da, give, gives`,
  ),
  verb({ do: 'use', heals: true }, 'curar, curo, cura, me curo, se cura, curarme, heal, heals'),
  verb({ do: 'reload' }, 'recargo, recargan, reloads'),
  verb({ do: 'pass' }, 'paso, pasan, paso turno, paso el turno, no hago nada, nada, passes, do nothing'),
  verb({ do: 'door', open: true }, 'abrir, abro, abre, open, opens'),
  verb({ do: 'door', open: false }, 'cerrar, cierro, cierra, shut, shuts, close, closes'),
  verb({ do: 'withdraw' }, 'me rindo, se rinde, se rinden, surrender'),
];

export const CHAT_WORDS = {
  again: anyOf('again, same, same again, otra vez, de nuevo, lo mismo, repetir, repito'),
  keepOn: anyOf('keep on, repeat, seguir, seguir así, sigo así'),
  regardless: anyOf('regardless, whatever happens, pase lo que pase'),
  /** Between two orders. */
  next: anyOf('then, luego, después'),
  and: anyOf('and, y'),
  /** Before a verb, and of no consequence. */
  opener: anyOf(
    "yo, le, lo, la, voy, va, van, a, quiero, pues, vale, ok, I, I'll, will, I'm, going, want, to",
  ),
  /** Names of an order that also begin other things: "otro ataque". */
  noVerb: anyOf('otro, otra'),
  with: anyOf('with, con'),
  toward: anyOf('toward, towards, hacia, hasta'),
  at: anyOf('to, at, against, on, a, al, contra, sobre, en'),
  article: anyOf('the, my, his, her, their, an, el, la, los, las, mi, su, un, una'),
  pronoun: anyOf('him, her, it, él, ella'),
  reflexive: anyOf('me, se, curarme'),
  oneself: anyOf('me, myself, himself, herself, mí, mí mismo, mí misma, sí mismo, sí misma'),
  door: anyOf('door, puerta'),
};

/** How many times an order is given. */
export const TIMES: ReadonlyMap<string, number> = new Map(
  ['dos veces, twice', 'tres veces, three times', 'cuatro veces, four times'].flatMap((spellings, at) =>
    [...anyOf(`${spellings}, ${at + 2} veces, ${at + 2} times, x${at + 2}`)].map((each) => [each, at + 2]),
  ),
);
