import type { Register } from '../program.js';
import { registerBackup } from './backup.js';
import { registerExport } from './export.js';
import { registerImport } from './import.js';
import { registerPost } from './post.js';

/** The commands that take files in and give files out. */
export const registerExchange: Register = (program) => {
  for (const register of [registerPost, registerImport, registerExport, registerBackup]) register(program);
};
