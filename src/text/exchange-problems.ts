import type { Phrases } from './language.js';

export const EXCHANGE_PROBLEMS: Phrases = {};
