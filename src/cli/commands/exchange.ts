import type { Register } from '../program.js';
import { registerImport } from './import.js';

/** The commands that take files in and give files out. */
export const registerExchange: Register = (program) => {
  for (const register of [registerImport]) register(program);
};
