/** What the page may use of fields and problems. */

export { originalId } from './copies.js';
export { type Data, isData, isScalar, recordsIn } from './data.js';
export {
  type Catalogue,
  COMBATANT,
  decimal,
  type Field,
  type Fields,
  ID,
  keysOf,
  MAX_METRES,
  metres,
  POINT,
  PROSE,
  record,
  required,
  text,
} from './fields.js';
export type { Carried } from './pictures.js';
export {
  InputError,
  inFile,
  isProblem,
  type Path,
  type Problem,
  problem,
  refuse,
  unlessRefused,
} from './problem.js';
