import { type Batch, playBatch, rulesetIdOf } from '../lab/playout.js';
import type { Tally } from '../lab/tally.js';
import { rulesetOf } from '../rulesets/index.js';

export default (batch: Batch): Tally => playBatch(rulesetOf(rulesetIdOf(batch.scenario)), batch);
