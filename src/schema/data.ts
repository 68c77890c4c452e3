import { type Path, refuse } from './problem.js';

/** A mapping as it was typed, stored or sent, before anything is known of its values. */
export type Data = Record<string, unknown>;

export const isData = (value: unknown): value is Data =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const asRecord = (value: unknown, path?: Path): Data =>
  isData(value) ? value : refuse('expected-record', {}, path);

/** The records of a list that may be half typed, or no list at all. */
export const recordsIn = (value: unknown): Data[] => (Array.isArray(value) ? value.filter(isData) : []);

export const isScalar = (value: unknown): value is string | number | boolean =>
  ['string', 'number', 'boolean'].includes(typeof value);

export const isBlank = (value: unknown) => value === null || value === undefined;
