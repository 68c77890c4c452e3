import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { replay } from '../../engine/core/replay.js';
import { atOnce } from '../../engine/core/steps.js';
import { on, plus, plusFile } from '../../testing/casts.js';
import { GAMES } from '../../testing/random/encounters.js';
import { act, attempt, plays } from '../../testing/random/play.js';
import { Scene } from '../../testing/scene.js';
import { PlayerView, sharedAudience } from '../views/player-view.js';
import { footageOf, recordForMaster, recordForPlayers } from './recording.js';
import { framesOf } from './reel.js';

const sent = (value) => JSON.parse(JSON.stringify(value));
const mastersReel = (fight) => sent(atOnce(recordForMaster(footageOf('id', fight))));
const playersReel = (fight) =>
  sent(atOnce(recordForPlayers(footageOf('id', fight), sharedAudience(fight.players))).reel);

describe.each(GAMES)('%s', (game) => {
  const fights = fc.sample(plays(game), { seed: 3, numRuns: 12 }).map((play) => () => {
    let played: unknown;
    act(play, (fight, command) => {
      attempt(command, fight);
      played = fight;
    });
    return played;
  });

  test("each of the game master's frames is the state after that many events, and the players' last is their view", () => {
    for (const fight of fights.map((play) => play())) {
      const { ruleset, encounter, events, names, players } = fight;
      const frames = framesOf(mastersReel(fight));
      expect([frames[0].at, frames.at(-1).at]).toEqual([0, events.length]);
      for (const { at, state } of frames)
        expect(state).toEqual(sent(names.shownIn(replay(ruleset, encounter, events.slice(0, at)))));
      const { state, closed, events: log } = sent(new PlayerView().look(fight, sharedAudience(players)));
      const reel = playersReel(fight);
      expect(reel.events).toEqual(log);
      expect(framesOf(reel).at(-1)).toMatchObject({ at: log.length, state, closed });
    }
  });
});

test('a hit and its damage are one moment, and what has not changed is the same object', () => {
  const { fight } = plus().play(on('b', 'attack', { weapon: 'sword' }), 12, 5);
  const [start, blow] = framesOf(mastersReel(fight));
  expect(fight.events[blow.at - 1].type).toBe('damage');
  expect([start, blow].map(({ state }) => state.combatants[1].hp)).toEqual([60, 55]);
  expect(blow.state.combatants[1].sheet).toBe(start.state.combatants[1].sheet);
});

describe('behind a wall, under fog', () => {
  const wall = [
    [10, 0],
    [10, 18],
  ];
  const scene = (fog) =>
    new Scene({
      ...plusFile({ a: { at: [2, 2] }, b: { at: [15, 2], name: 'Acechador' } }),
      players: ['red'],
      map: { size: [30, 20], fog, walls: [wall] },
    });

  test("what an enemy does leaves no trace in the players' reel, not even a frame", () => {
    const [still, busy] = [scene(true).play('pass', 'pass'), scene(true).play('pass')];
    busy.play({ do: 'move', to: [18, 2] }).rule({ do: 'move', target: 'b', to: [20, 8] });
    expect(playersReel(busy.fight)).toEqual(playersReel(still.fight));
    expect(JSON.stringify(playersReel(busy.fight))).not.toContain('Acechador');
  });

  test('someone who comes into sight is in no frame before that', () => {
    const { fight } = scene(true).rule({ do: 'move', target: 'b', to: [5, 5] });
    const counts = framesOf(playersReel(fight)).map(({ state }) => state.combatants.length);
    expect(counts).toEqual([1, 2]);
  });
});
