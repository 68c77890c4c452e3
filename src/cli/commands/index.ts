import type { Register } from '../program.js';
import { registerCheck } from './check.js';
import { registerContent } from './content.js';
import { registerExchange } from './exchange.js';
import { registerLab } from './lab.js';
import { registerOdds } from './odds.js';
import { registerPlay } from './play.js';
import { registerRun } from './run.js';
import { registerServe } from './serve.js';

export const COMMANDS: readonly Register[] = [
  registerServe,
  registerPlay,
  registerRun,
  registerCheck,
  registerOdds,
  registerLab,
  registerExchange,
  registerContent,
];
