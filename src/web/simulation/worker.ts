import { rulesetOf } from '../../games/index.js';
import { type Batch, playBatch, rulesetIdOf } from '../../lab/index.js';

addEventListener('message', ({ data }: MessageEvent<Batch>) =>
  postMessage(playBatch(rulesetOf(rulesetIdOf(data.scenario)), data)),
);
