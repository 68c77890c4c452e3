import type { Phrases } from './language.js';

export const LAB_PROBLEMS: Phrases = {};
