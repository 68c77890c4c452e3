import type { Disclosure } from '../engine/disclosure.js';
import { PLUS_DISCLOSURE } from './12plus/disclosure.js';
import { SALVAJE_DISCLOSURE } from './espacio-salvaje/disclosure.js';

const DISCLOSURES: Readonly<Record<string, Disclosure>> = {
  'espacio-salvaje': SALVAJE_DISCLOSURE,
  '12plus': PLUS_DISCLOSURE,
};

export const disclosureOf = (ruleset: string): Disclosure => DISCLOSURES[ruleset] ?? { events: {} };
