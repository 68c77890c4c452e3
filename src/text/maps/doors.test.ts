import { expect, test } from 'vitest';
import { speakerFor } from '../../games/texts.js';
import { problem } from '../../schema/problem.js';

test.each([
  ['es', 'door-locked', 'door-3', 'No se puede abrir la puerta 3: está cerrada con llave.'],
  ['es', 'door-out-of-reach', 'escotilla', 'Desde ahí no se alcanza la puerta «escotilla».'],
  ['en', 'unknown-door', 'door-12', 'Cannot find door 12 on the map.'],
])('in %s, %s names %s as the orders do', (language, code, door, sentence) => {
  expect(speakerFor(language).problem(problem(code, { door }))).toBe(sentence);
});
