import { describe, expect, test } from 'vitest';
import { speakerFor } from '../../games/texts.js';
import { on, plusFile, salvajeFile } from '../../testing/casts.js';
import { planningTable } from '../../testing/planning.js';
import { readRound } from './round.js';

const PASS = { do: 'pass' };
const DEFEND = { do: 'total-defense' };
const toward = (id) => ({ do: 'move', toward: id });
const using = (weapon, target) => on(target, 'attack', { weapon });

const CAST = {
  a: { name: 'Íñigo de la Peña', at: [0, 0] },
  o1: { name: 'Orco 1', team: 'Orcos', at: [1, 0] },
  o2: { name: 'Orco 2', team: 'Orcos', at: [9, 0] },
  o12: { name: 'Orco 12', team: 'Otros', at: [9, 2] },
  ogre: { name: 'Ogro del puente', team: 'Otros', at: [5, 5] },
};
const ODDLY_NAMED = {
  lu: { name: 'Dr. Lu', at: [6, 1] },
  droid: { name: 'Droide X2', at: [6, 2] },
  dragon: { name: '🐉', at: [6, 3] },
  cat: { name: 'Sable Negro', at: [6, 4] },
};
const GRENADE = { id: 'granada', damage: '1d6', range: 20, blast: 3 };
const ARMED = { ...CAST.a, weapons: ['boarding-sabre', 'pistol', GRENADE] };
const DOORS = [
  {
    line: [
      [7, 7],
      [7, 9],
    ],
  },
  {
    id: 'Esclusa',
    line: [
      [8, 7],
      [8, 9],
    ],
  },
];

/** In both, `a` has given one order. */
async function readerOf(file, order) {
  const { table, master } = await planningTable(file);
  await master.answer(order);
  return (text) => readRound(table.fight, text);
}
const plus = await readerOf(plusFile(CAST), DEFEND);
const salvaje = await readerOf(
  {
    ...salvajeFile({ ...CAST, ...ODDLY_NAMED, a: { ...ARMED, actions: 6 } }),
    map: { size: [20, 10], doors: DOORS },
  },
  using('pistol', 'o2'),
);

const ordersIn = (plans) => plans.map(({ orders }) => orders);
function problemsIn(read, text) {
  try {
    return read(text);
  } catch ({ problems }) {
    return problems;
  }
}

test('a mark alone resumes what is left of a plan, rather than the last order given', async () => {
  const { table, master } = await planningTable(plusFile(CAST));
  await master.plan('a', [PASS, on('o1')], { repeat: true });
  for (const line of ['a: pase lo que pase', 'a: whatever happens'])
    expect(readRound(table.fight, line)).toMatchObject([
      { orders: [on('o1')], repeat: true, regardless: true },
    ]);
});

test("a team's line need not suit a member whose own line comes later", () => {
  expect(ordersIn(plus('red: ataco\na: paso'))).toEqual([[PASS]]);
});

describe('in 12Plus', () => {
  test.each([
    ['iñigo de la pena: ATACAR al orco 1 con arco.', [using('bow', 'o1')]],
    ['[21:03] **a:** move toward Orco 2, then attack orco 2', [toward('o2'), on('o2')]],
    [
      'a: mover destino=4,5;0; ataque al galope contra orco 2',
      [{ do: 'move', to: [4.5, 0] }, on('o2', 'gallop-attack')],
    ],
    ['a: other "opens it; then runs"', [{ do: 'other', text: 'opens it; then runs' }]],
    ['a: lo mismo', [DEFEND]],
    [
      'a: ataco al orco 1 y voy hacia el ogro y ataco',
      [on('o1', 'attack', { moveAfter: { toward: 'ogre' } }), on('ogre')],
    ],
    ['a: me defiendo', [DEFEND]],
    ['a: me muevo hacia el ogro y ataco', [on('ogre', 'attack', { moveBefore: { toward: 'ogre' } })]],
    ['a: me muevo hacia el ogro y luego ataco', [toward('ogre'), on('ogre')]],
    ['a: I shoot the ogro and move to (3, 4)', [{ ...using('bow', 'ogre'), moveAfter: { to: [3, 4] } }]],
    ['a: corro hacia el ogro', [{ do: 'run', toward: 'ogre' }]],
    ['a: cargo contra el orco 2', [on('o2', 'charge')]],
    ['o1: attack a with sword', [using('sword', 'a')]],
    ['o1: atacar a Iñigo de la Peña', [on('a')]],
    ['o1: atacar a a', [on('a')]],
    ['a: { do: charge, target: o2 }', [on('o2', 'charge')]],
    ['a:', []],
  ])('%s', (text, orders) => expect(ordersIn(plus(text))).toEqual([orders]));

  test("a team's line is for its members who have none of their own", () => {
    expect(
      plus(
        '# round 2\r\norco 2: pasar\r\n\r\nlos orcos: atacan a inigo; seguir así; pase lo que pase\r\na: keep on',
      ),
    ).toMatchObject([
      { combatant: 'o2', orders: [PASS], repeat: false, after: 0 },
      { combatant: 'o1', orders: [on('a')], repeat: true, regardless: true },
      { combatant: 'a', orders: [DEFEND], repeat: true, after: 1 },
    ]);
  });

  test('every bad line is named', () => {
    const text =
      'hello\nBea: pasar\na: atacr o1\no1: pasar\no1, o2: pasar\no2: again\na: atacar orco 7\na: mover';
    expect(problemsIn(plus, text).map(({ line, code }) => `${line} ${code}`)).toEqual([
      '1 round-line',
      '2 unknown-combatant',
      '3 no-such-order',
      '5 planned-twice',
      '6 no-last-order',
      '7 unknown-combatant',
      '8 destination-missing',
    ]);
  });
});

describe('in Espacio Salvaje', () => {
  test.each([
    ['ataco al orco 1', [on('o1')]],
    ['Disparo a Orco 2 con la pistola!! 🔫', [using('pistol', 'o2')]],
    ['le disparo al orco 1', [using('pistol', 'o1')]],
    ['voy a atacar al ogro con mi sable', [using('boarding-sabre', 'ogre')]],
    ['golpeo al “Orco 1”. Paso.', [using('boarding-sabre', 'o1'), PASS]],
    ['me muevo hacia el ogro y ataco', [toward('ogre'), on('ogre')]],
    ['corro al ogro, y después lo ataco dos veces', [toward('ogre'), on('ogre'), on('ogre')]],
    ['ataco al orco 1 2 veces', [on('o1'), on('o1')]],
    ['ataco al orco 1 y otra vez', [on('o1'), on('o1')]],
    ['recargo la pistola y disparo al orco1', [{ do: 'reload', weapon: 'pistol' }, using('pistol', 'o1')]],
    ['disparo otra vez', [using('pistol', 'o2')]],
    ['lanzo una granada a 9,1', [{ do: 'attack', weapon: 'granada', at: [9, 1] }]],
    ['voy a 4,5; 2', [{ do: 'move', to: [4.5, 2] }]],
    ['voy hacia 4,5, 2', [{ do: 'move', to: [4.5, 2] }]],
    ['abro la puerta 1', [{ do: 'door', door: 'door-1', open: true }]],
    ['cierro la esclusa', [{ do: 'door', door: 'Esclusa', open: false }]],
    ['I’ll go to the ogro and shoot him', [toward('ogre'), using('pistol', 'ogre')]],
    ['fire my pistol at Orco 2 x3', Array(3).fill(using('pistol', 'o2'))],
    ['otra cosa: grito dos veces', [{ do: 'other', text: 'grito dos veces' }]],
    ['no hago nada', [PASS]],
    ['voy al ogro y ataco a Sable', [toward('ogre'), on('cat')]],
    ['ataco al droide x2; ataco a 🐉', [on('droid'), on('dragon')]],
    ['ataco al Dr. Lu.', [on('lu')]],
  ])('%s', (text, orders) => expect(ordersIn(salvaje(`Íñigo: ${text}`))).toEqual([orders]));

  test.each([
    '[12:03, 3/1/26] Íñigo: paso',
    '\u200e[3/1/26, 12:03:10] ~\u202fÍñigo: paso',
    '3/1/26, 12:03 p. m. - Íñigo: paso',
    '[12:03] Pedro Gil: Íñigo: paso',
    '\ufeff• INIGO : PASO\r\n\r\n',
    '1. *Íñigo*: paso',
    '- I\u0301n\u0303igo:\tpaso\u00a0',
  ])('%j is a pass', (text) => expect(salvaje(text)).toMatchObject([{ combatant: 'a', orders: [PASS] }]));

  test.each([
    ['a: ataco al orco', 'which-combatant', 'Orco 1, Orco 2'],
    ['orco: paso', 'which-combatant', 'Orco 12'],
    ['a: ataco', 'which-target', 'contra quién'],
    ['o1: me acerco a orco 2 y ataco', 'which-target', 'contra quién'],
    ['a: ataco al orco 1, 2', 'unknown-combatant', 'orco 1, 2'],
    ['a: ataco al orco 1 si se acerca', 'unknown-combatant', 'si se acerca'],
    ['a: ataco al orco 1 a la cabeza', 'words-left-over', 'la cabeza'],
    ['a: paso la pistola a orco 1', 'words-left-over', 'la pistola'],
    ['a: no ataco al orco 1', 'no-such-order', 'no ataco'],
    ['a: otro ataque al orco 1', 'no-such-order', 'otro ataque'],
    ['a: huyo', 'no-such-order', 'huyo'],
    ['a: espero', 'no-such-order', 'espero'],
    ['a: 👍', 'no-such-order', '👍'],
    ['a: ataco al orco 1?', 'only-a-question', 'pregunta'],
    ['a: ataco al orco 1 con el hacha', 'unknown-weapon', 'hacha'],
    ['o1: lanzo a inigo', 'which-weapon', 'pistola'],
    ['a: abro la puerta', 'which-door', 'Esclusa'],
    ['a: ataco al orco 1 objetivo=o2', 'key-twice', 'dos veces'],
    ['Íñigo, [3/1/26 12:03]', 'round-line', 'dos puntos'],
  ])('%s is not guessed at', (text, code, told) => {
    const problems = problemsIn(salvaje, text);
    expect(problems).toMatchObject([{ code, line: 1 }]);
    expect(speakerFor('es').problem(problems[0])).toContain(told);
  });
});

describe('an ability', async () => {
  const abilities = [
    { id: 'potion', name: 'Poción', heals: '2d6' },
    { id: 'ball', name: 'Bola de fuego', damage: '3d6', range: 20, blast: 3 },
    { id: 'cry', name: 'Grito al ogro', text: 'Asusta' },
  ];
  const cast = {
    a: { ...CAST.a, abilities },
    ogre: CAST.ogre,
    b: { name: 'Bruno', team: 'red', at: [4, 0] },
  };
  const read = await readerOf(plusFile(cast), DEFEND);
  const use = (ability, more = {}) => ({ do: 'use', ability, ...more });

  test.each([
    ['a: me bebo una poción', use('potion')],
    ['a: I use pocion on myself', use('potion', { target: 'a' })],
    ['a: uso la poción sobre Bruno', use('potion', { target: 'b' })],
    ['a: uso la poción con Bruno', use('potion', { target: 'b' })],
    ['a: le doy una poción a Bruno', use('potion', { target: 'b' })],
    ['a: I give Bruno the pocion', use('potion', { target: 'b' })],
    ['a: curo a Bruno', use('potion', { target: 'b' })],
    ['a: me acerco a Bruno y le curo', use('potion', { target: 'b', moveBefore: { toward: 'b' } })],
    ['a: me acerco a Bruno y me curo', use('potion', { moveBefore: { toward: 'b' } })],
    ['a: lanzo bola de fuego al ogro', use('ball', { target: 'ogre' })],
    ['a: ataco con la bola', use('ball', { target: 'ogre' })],
    ['a: cast bola de fuego at (5, 4)', use('ball', { at: [5, 4] })],
    ['a: usar capacidad=Poción objetivo=Bruno', use('potion', { target: 'b' })],
    ['a: uso grito al ogro', use('cry')],
    ['a: ataco al ogro', on('ogre')],
  ])('%s', (text, order) => {
    expect(ordersIn(read(text))).toEqual([[order]]);
  });

  test.each([
    ['a: uso la varita', 'which-ability'],
    ['b: bebo una poción', 'has-no-abilities'],
  ])('%s is refused', (text, code) => {
    expect(problemsIn(read, text)).toMatchObject([{ code }]);
  });
});
