import { type Batch, playBatch } from '../../lab/playout.js';
import { rulesetIdOf } from '../../lab/scenario.js';
import { rulesetOf } from '../../rulesets/index.js';

addEventListener('message', ({ data }: MessageEvent<Batch>) =>
  postMessage(playBatch(rulesetOf(rulesetIdOf(data.scenario)), data)),
);
