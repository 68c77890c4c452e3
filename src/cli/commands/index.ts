import type { Register } from '../program.js';
import { registerCheck } from './check.js';
import { registerExchange } from './exchange.js';
import { registerLab } from './lab.js';
import { registerServe } from './serve.js';

export const COMMANDS: readonly Register[] = [registerServe, registerCheck, registerLab, registerExchange];
