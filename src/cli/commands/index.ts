import type { Register } from '../program.js';
import { registerCheck } from './check.js';

export const COMMANDS: readonly Register[] = [registerCheck];
