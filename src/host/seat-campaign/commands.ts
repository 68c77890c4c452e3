import { type Data, isData } from '../../schema/data.js';
import { refuse } from '../../schema/problem.js';
import { rollAsSeat } from '../checks/between-fights.js';
import type { Host, Viewer } from '../host.js';
import type { MemberLink, PlayerSeat } from '../seats/seat.js';
import type { CampaignCommand } from './types.js';

/** `body` is the command as it arrived, without its `type`. Only a `PublicError` is told to the seat whole. */
type Handler = (host: Host, seat: MemberLink | PlayerSeat, body: Data) => Promise<unknown>;

const HANDLERS: Readonly<Record<CampaignCommand['type'], Handler>> = {
  personalize: ({ sheets }, seat, body) => sheets.personalize(seat, body),
  propose: ({ sheets }, seat, body) => sheets.propose(seat, body),
  'withdraw-proposal': ({ sheets }, seat, body) => sheets.withdraw(seat, body),
  rule: rollAsSeat,
};

/** Resolves once it is stored. */
export async function obeySeat(host: Host, viewer: Viewer, written: unknown): Promise<void> {
  if (viewer === 'master' || viewer.kind === 'screen') refuse('not-allowed');
  const { type, ...body } = isData(written) ? written : refuse('bad-message');
  const handler = new Map<unknown, Handler>(Object.entries(HANDLERS)).get(type) ?? refuse('bad-message');
  await handler(host, viewer, body);
}
