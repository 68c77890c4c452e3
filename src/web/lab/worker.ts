import { rulesetOf } from '../../games/index.js';
import { type Batch, playBatch } from '../../lab/trials/playout.js';
import { rulesetIdOf } from '../../lab/trials/scenario.js';

addEventListener('message', ({ data }: MessageEvent<Batch>) =>
  postMessage(playBatch(rulesetOf(rulesetIdOf(data.scenario)), data)),
);
