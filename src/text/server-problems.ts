import type { Phrases } from './language.js';

export const SERVER_PROBLEMS: Phrases = {};
