import { present, type State } from '../../engine/core/state.js';
import { Reader } from '../reading/reader.js';

/** A reader that knows who is in this fight. */
export function readerFor(state: State): Reader {
  const reader = new Reader(state.ruleset);
  reader.roster = present(state).map(({ id, profile }) => ({ id, name: profile.name }));
  return reader;
}
