import type { Register } from '../program.js';

export const registerServe: Register = () => {};
