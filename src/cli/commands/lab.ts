import type { Register } from '../program.js';

export const registerLab: Register = () => {};
