import { type Batch, playBatch, rulesetIdOf } from '../../lab/playout.js';
import { rulesetOf } from '../../rulesets/index.js';

addEventListener('message', ({ data }: MessageEvent<Batch>) =>
  postMessage(playBatch(rulesetOf(rulesetIdOf(data.scenario)), data)),
);
