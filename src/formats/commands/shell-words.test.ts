import { expect, test } from 'vitest';
import { RULESETS, rulesetOf } from '../../games/index.js';
import { speakerFor } from '../../games/texts.js';
import { refusalCodes } from '../../testing/refusals.js';
import { LANGUAGES } from '../../text/language.js';
import { Reader } from '../reading/reader.js';
import { answerFields, rulingFields } from './commands.js';
import { fromWords, toWords } from './shell-words.js';

const ruleset = rulesetOf('12plus');

function read(kind, line) {
  const reader = new Reader('12plus');
  reader.roster = ['ana', 'orc-1'].map((id) => ({ id, name: id }));
  const fields = kind === 'orders' ? answerFields(ruleset) : rulingFields(ruleset);
  const command = reader.command(kind, fields, fromWords(reader, kind, fields, line.split(' ')), []);
  reader.finish();
  return command;
}

test.each([
  ['orders', 'defensa total', { do: 'total-defense' }],
  ['orders', 'ataque al galope ana frenar=sí', { do: 'gallop-attack', target: 'ana', stop: true }],
  [
    'orders',
    'attack orc-1 moveAfter.to=5,-1.5',
    { do: 'attack', target: 'orc-1', moveAfter: { to: [5, -1.5] } },
  ],
  ['orders', 'atacar Orc 1', { do: 'attack', target: 'orc-1' }],
  ['orders', 'mover destino=4,5;0', { do: 'move', to: [4.5, 0] }],
  ['orders', '{ do: charge, target: ana }', { do: 'charge', target: 'ana' }],
  ['rulings', 'dañar ana,orc-1 2D6', { do: 'damage', targets: ['ana', 'orc-1'], amount: '2d6' }],
  ['rulings', 'modify -2 target=ana', { do: 'modify', target: 'ana', modifier: -2 }],
  [
    'rulings',
    'add combatant.from=orc combatant.team=b',
    { do: 'add', combatant: { from: 'orc', team: 'b' } },
  ],
])('%s: %s', (kind, line, command) => {
  expect(read(kind, line)).toEqual(command);
});

test.each([
  ['attack ana orc-1', 'spare-word'],
  ['attack ana weapon=a weapon=b', 'key-twice'],
  ['atack ana', 'unknown-value'],
  ['attack ana __proto__.x=1', 'unknown-key'],
  ['attack ana moveAfter.constructor.x=1', 'unknown-key'],
])('%s is %s', async (line, code) => {
  expect(await refusalCodes(() => read('orders', line))).toEqual([code]);
});

test.each(LANGUAGES)('the words that are shown for an order in %s give that order', (language) => {
  const order = { do: 'attack', target: 'ana', weapon: 'bow', aim: 'mount', moveBefore: { to: [1.5, -2] } };
  expect(read('orders', toWords(speakerFor(language, '12plus'), order))).toEqual(order);
});

test.each(RULESETS)('every order of $id and its keys can be typed as they are shown in Spanish', (game) => {
  const [speaker, reader] = [speakerFor('es', game.id), new Reader(game.id)];
  const back = (kind, ids) => ids.map((id) => reader.match(speaker.typedOrId(kind, id), kind, ids));
  const orders = answerFields(game);
  expect(back('orders', Object.keys(orders))).toEqual(Object.keys(orders));
  for (const keys of Object.values(orders).map(Object.keys)) expect(back('keys', keys)).toEqual(keys);
});

test('a missing key is named in the language of the reader', () => {
  const told = (language) =>
    speakerFor(language, '12plus').problem({ code: 'missing', params: { key: 'hp' } });
  expect([told('es'), told('en')]).toEqual([
    expect.stringContaining('«puntos-de-vida»'),
    expect.stringContaining('"hp"'),
  ]);
});

test.each([
  'edit ana changes.hp=+5',
  'edit ana changes.hp=-5',
  'edit ana changes.defense=+1',
  'counter ana Flechas value=+1',
])('%s is refused, since it would replace the figure', async (line) =>
  expect(await refusalCodes(() => read('rulings', line))).toEqual(['relative-number']),
);
