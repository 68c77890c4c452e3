import { rulesetOf } from '../games/index.js';
import { type Batch, playBatch } from '../lab/playout.js';
import { rulesetIdOf } from '../lab/scenario.js';
import type { Tally } from '../lab/tally.js';

export default (batch: Batch): Tally => playBatch(rulesetOf(rulesetIdOf(batch.scenario)), batch);
