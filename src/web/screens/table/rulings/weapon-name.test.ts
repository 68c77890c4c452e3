import { expect, test } from 'vitest';
import { speakerFor } from '../../../../games/texts.js';
import { plusFile } from '../../../../testing/casts.js';
import { Scene } from '../../../../testing/scene.js';
import { weaponName } from './weapon-name.js';

test('a weapon goes by the name that its owner gives it', () => {
  const armed = (name) => ({ weapons: [{ id: 'w1', name, skill: 5, damage: '1d6', range: 20, ammo: 2 }] });
  const { state } = new Scene(plusFile({ a: armed('Trabuco'), b: armed('Arcabuz') })).fight;
  const names = ['a', 'b', undefined].map((owner) => weaponName(speakerFor('es'), state, 'w1', owner));
  expect(names).toEqual(['Trabuco', 'Arcabuz', 'Trabuco']);
});
