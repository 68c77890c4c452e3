import { rulesetOf } from '../games/index.js';
import { type Batch, playBatch } from '../lab/trials/playout.js';
import { rulesetIdOf } from '../lab/trials/scenario.js';
import type { Tally } from '../lab/trials/tally.js';

export default (batch: Batch): Tally => playBatch(rulesetOf(rulesetIdOf(batch.scenario)), batch);
