import { expect, test } from 'vitest';
import { readEncounter } from '../../formats/encounters/encounter-file.js';
import { rulesetOf } from '../../games/index.js';
import { salvajeFile } from '../../testing/casts.js';
import { simulate } from '../simulate.js';
import { playBatch } from './playout.js';

test('the lab counts where each side falls, the same however the fights are shared out', async () => {
  const ruleset = rulesetOf('espacio-salvaje');
  const cast = { a: { at: [3.5, 4.5], tactic: 'aggressive' }, b: { at: [9.5, 4.5], tactic: 'passive' } };
  const { encounter } = readEncounter({ ...salvajeFile(cast), map: { size: [100, 10] } });
  const onWorkers = (width) => {
    const runner = {
      width,
      play: async (batch) => structuredClone(playBatch(ruleset, structuredClone(batch))),
    };
    return simulate(ruleset, { encounter }, { fights: 20, seed: 1, runner });
  };
  // 100 m in at most 64 squares is 2 m a square, and `b` never moves or fights back.
  for (const width of [1, 3])
    expect((await onWorkers(width)).falls).toEqual({ cell: 2, teams: { red: [], blue: [[4, 2, 20]] } });
});
