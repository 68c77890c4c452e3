import type { Register } from '../program.js';

export const registerExchange: Register = () => {};
