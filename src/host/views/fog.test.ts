import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { groundOf } from '../../engine/battlefield/ground.js';
import { speakerFor } from '../../games/texts.js';
import { salvajeFile } from '../../testing/casts.js';
import { Improviser } from '../../testing/random/commands.js';
import { battlefields, GAMES } from '../../testing/random/encounters.js';
import { SIDE } from '../../testing/random/maps.js';
import { Scene } from '../../testing/scene.js';
import { tellAll } from '../../text/narrate.js';
import { PlayerView } from './player-view.js';

const look = ({ fight }, team) =>
  JSON.parse(JSON.stringify(new PlayerView().look(fight, { own: ['a'], teams: [team], opened: [] })));

test.each(GAMES)(
  '%s: moving an unseen enemy among unseen places changes nothing that a player receives',
  (game) => {
    let moves = 0;
    fc.assert(
      fc.property(battlefields(game), fc.nat(), (file, seed) => {
        const combatants = file.combatants.map((one) => ({ ...one, control: 'person' }));
        const scene = new Scene({ ...file, map: { ...file.map, fog: true }, combatants }, seed);
        const { fight } = scene;
        const improviser = new Improviser(fight, seed);
        for (let steps = improviser.between(0, 12); steps > 0 && fight.decision; steps--)
          fight.answer(fight.decision.id, improviser.legalOrder());
        const ground = groundOf(fight.state);
        const party = fight.state.combatants.filter(({ profile }) => profile.team === 'team0');
        const isUnseen = (place) => !party.some((eye) => ground.sees(eye, place));
        const before = look(scene, 'team0');
        const unseen = fight.state.combatants.filter((one) => !party.includes(one) && isUnseen(one));
        for (const enemy of [...unseen, ...unseen, ...unseen]) {
          const [x, y] = [improviser.between(0, SIDE), improviser.between(0, SIDE)];
          const place = { x, y, altitude: enemy.altitude };
          if (ground.faultAt(place) || ground.floorAt(place) !== enemy.floor || !isUnseen(place)) continue;
          const wasted = scene.all('wasted').length;
          scene.rule({ do: 'move', target: enemy.id, to: [x, y] });
          // A move that spoils the attack being rolled lets play go on, and a new round is no secret.
          if (scene.all('wasted').length > wasted) fight.undo();
          else moves++;
          expect(look(scene, 'team0')).toEqual(before);
        }
      }),
      { seed: 8, numRuns: 60 },
    );
    expect(moves).toBeGreaterThan(15);
  },
);

describe('two rooms, and a closet behind the second', () => {
  const across = (x, from, to) => [
    [x, from],
    [x, to],
  ];
  const map = {
    size: [30, 20],
    fog: true,
    walls: [across(10, 0, 9), across(10, 11, 20), across(20, 0, 1), across(20, 3, 20)],
    doors: [
      { id: 'hatch', line: across(10, 9, 11) },
      { id: 'closet', line: across(20, 1, 3) },
    ],
  };
  /** `b` acts in second 4, and then `a` in 6. */
  const start = (at) => new Scene({ ...salvajeFile({ a: { at: [5, 10] }, b: { at, actions: 3 } }), map });
  const told = (scene) => {
    const { state, events } = look(scene, 'red');
    return tellAll(speakerFor('en', state), events).map(({ text }) => text);
  };

  test('an enemy comes into sight and leaves it, and where it came from stays unknown', () => {
    const scene = start([13, 15]).rule({ do: 'door', door: 'hatch', open: true });
    expect(look(scene, 'red').state.combatants.map(({ id }) => id)).toEqual(['a']);
    scene.play({ do: 'move', to: [13, 10] });
    expect(told(scene).at(-1)).toBe('b comes into sight.');
    expect(look(scene, 'red').events.filter(({ by }) => by === 'b')).toEqual([]);
    scene.play('pass', { do: 'move', to: [13, 5] });
    expect(told(scene).at(-1)).toBe('b is lost from sight.');
    expect(look(scene, 'red').state.combatants[1]).toMatchObject({ x: 0, y: 0, out: 'removed' });
  });

  test('an ally who has yet to arrive sees nothing for a party that has fallen', () => {
    const file = salvajeFile({ a: { at: [5, 10] }, b: { at: [15, 10] } });
    const ally = { ...file.combatants[0], id: 'ally', at: [16, 10], arrives: 9 };
    const scene = new Scene({ ...file, map, combatants: [...file.combatants, ally] });
    const { state, fog } = look(scene.rule({ do: 'damage', targets: ['a'], amount: 900 }), 'red');
    expect(state.combatants).toMatchObject([{ id: 'a', out: 'felled' }]);
    expect(fog.eyes).toMatchObject([{ x: 5, y: 10 }]);
  });

  test('a door shows as it was last seen', () => {
    const scene = start([22, 2]);
    const closet = () => look(scene, 'red').state.map.doors[1]?.open;
    expect(closet()).toBeUndefined();
    scene.rule({ do: 'move', target: 'a', to: [15, 10] }, { do: 'move', target: 'a', to: [5, 10] });
    scene.play({ do: 'move', to: [18, 2] });
    expect([scene.fight.state.map.doors[1].open, closet()]).toEqual([true, false]);
    scene.rule({ do: 'move', target: 'a', to: [15, 10] });
    expect(closet()).toBe(true);
    const { eyes, seen } = look(scene, 'red').fog;
    expect([eyes.map(({ x }) => x), seen.map(({ at }) => at.x)]).toEqual([[15], [5, 15]]);
  });
});
