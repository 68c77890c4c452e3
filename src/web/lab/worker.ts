import { rulesetOf } from '../../games/index.js';
import { type Batch, playBatch } from '../../lab/playout.js';
import { rulesetIdOf } from '../../lab/scenario.js';

addEventListener('message', ({ data }: MessageEvent<Batch>) =>
  postMessage(playBatch(rulesetOf(rulesetIdOf(data.scenario)), data)),
);
