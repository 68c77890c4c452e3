import { type Batch, playBatch } from '../lab/playout.js';
import { rulesetIdOf } from '../lab/scenario.js';
import type { Tally } from '../lab/tally.js';
import { rulesetOf } from '../rulesets/index.js';

export default (batch: Batch): Tally => playBatch(rulesetOf(rulesetIdOf(batch.scenario)), batch);
