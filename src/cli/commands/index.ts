import type { Register } from '../program.js';
import { registerBackup } from './backup.js';
import { registerCheck } from './check.js';
import { registerContent } from './content.js';
import { registerExport } from './export.js';
import { registerImport } from './import.js';
import { registerLab } from './lab.js';
import { registerLink } from './link.js';
import { registerOdds } from './odds.js';
import { registerPlay } from './play.js';
import { registerPost } from './post.js';
import { registerRelay } from './relay.js';
import { registerRun } from './run.js';
import { registerServe } from './serve.js';

export const COMMANDS: readonly Register[] = [
  registerServe,
  registerPlay,
  registerRun,
  registerCheck,
  registerOdds,
  registerLab,
  registerPost,
  registerImport,
  registerExport,
  registerBackup,
  registerLink,
  registerRelay,
  registerContent,
];
