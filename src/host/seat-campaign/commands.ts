import { isData } from '../../schema/data.js';
import { refuse } from '../../schema/problem.js';
import { rollAsSeat } from '../checks/between-fights.js';
import type { Host, Viewer } from '../host.js';

/** Resolves once it is stored. Only a `PublicError` is told to the seat whole. */
export async function obeySeat(host: Host, viewer: Viewer, written: unknown): Promise<void> {
  if (viewer === 'master' || viewer.kind === 'screen') refuse('not-allowed');
  const { type, ...body } = isData(written) ? written : refuse('bad-message');
  switch (type) {
    case 'personalize':
      return host.sheets.personalize(viewer, body);
    case 'propose':
      return host.sheets.propose(viewer, body);
    case 'withdraw-proposal':
      return host.sheets.withdraw(viewer, body);
    case 'rule':
      return rollAsSeat(host, viewer, body);
    default:
      return refuse('bad-message');
  }
}
