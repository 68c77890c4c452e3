import { MANOEUVRES as LISTED } from './manoeuvres/index.js';

export { manoeuvreOf } from './manoeuvres/index.js';

/** As the rules pages read them. */
export const MANOEUVRES = LISTED.map(({ id, takes, arms }) => ({ id, takes, modes: arms }));
