/** An encounter or a campaign that was downloaded half finished says so, and opens as it was instead of being refused. */
import { type Data, isData } from '../../schema/data.js';

export const DRAFT = '$draft';

export const isMarkedDraft = (value: unknown): value is Data => isData(value) && value[DRAFT] === true;

export const markedDraft = <T extends object>(file: T): T => ({ [DRAFT]: true, ...file });

export function unmarked<T extends object>(file: T): T {
  const bare = { ...file };
  Reflect.deleteProperty(bare, DRAFT);
  return bare;
}
