import {
  type Disclosure,
  idsInSight,
  NEVER_SENT,
  pick,
  publicOrder,
  publicProblem,
  type Sight,
} from '../../engine/core/disclosure.js';
import { type Carrier, type Flow, ONE_DIE, type Plus, type PlusState, type Windup } from './game.js';

const publicWindup = (windup: Windup, by: string, sight: Sight): Windup => ({
  ...pick(windup, ['mode', 'heading']),
  order: publicOrder(windup.order, by, sight),
  // It may have been hidden there.
  origin: sight.isOpen(by) ? windup.origin : undefined,
});

/** During a hidden turn, it looks as if the next one in sight were already up, or the last one still were. */
function publicFlow({ flow, combatants }: PlusState, sight: Sight): Flow {
  const { turn } = flow;
  const order = idsInSight(flow.order, sight);
  const waiting = idsInSight([...flow.extras, ...flow.waiting], sight);
  const shared = { order, extras: [], ranked: order.length > 0, falls: [] };
  if (!turn)
    return { ...shared, waiting, latest: (flow.latest && sight.idOf(flow.latest)) ?? null, turn: null };
  const seen = sight.idOf(turn.by);
  const standing = new Set(
    idsInSight(
      combatants.flatMap(({ id, out }) => (out ? [] : id)),
      sight,
    ),
  );
  const next = seen ? -1 : waiting.findIndex((id) => standing.has(id));
  const by = seen ?? waiting[next] ?? order.findLast((id) => standing.has(id)) ?? null;
  const declared = seen && turn.order ? publicOrder(turn.order, turn.by, sight) : null;
  const stage = seen ? turn.stage : 'ready';
  return {
    ...shared,
    waiting: waiting.slice(next + 1),
    latest: by,
    turn: by ? { by, stage, order: declared, strike: null } : null,
  };
}

const standInWounds = (carrier: Carrier | undefined, wounds: number) =>
  Number(carrier && wounds >= carrier.hp) || 0;

export const PLUS_DISCLOSURE: Disclosure<Plus> = {
  events: {
    unranked: NEVER_SENT,
    'turn-ended': NEVER_SENT,
    refitted: NEVER_SENT,
    aimed: NEVER_SENT,
    'hold-contested': NEVER_SENT,

    // A tie could be with someone hidden.
    initiative: {
      open: ['roll', 'value', 'total', 'tie'],
      more: ({ by, tie }, sight) => (sight.isOpen(by) && !tie ? {} : null),
    },
    'order-set': {
      more: ({ order }, sight) => ({ order: idsInSight(order, sight) }),
      // An order of play that has changed only for the hidden is no news.
      repeats: (event, previous, sight) =>
        JSON.stringify(idsInSight(event.order, sight)) === JSON.stringify(idsInSight(previous.order, sight)),
    },
    'turn-started': { isHeading: true },
    'turn-skipped': { open: ['skips'] },
    'turn-taken': { open: ['skips'] },
    'turn-given': { open: ['skips', 'extra'] },
    mounted: { open: ['at'] },
    dismounted: { open: ['thrown', 'pulled'] },
    retargeted: {},
    'broke-loose': {},
    committed: {
      more: ({ by, windup }, sight) => ({ windup: publicWindup(windup, by, sight) }),
    },
    'windup-lost': {
      open: ['do'],
      more: ({ by, reason }, sight) => ({ reason: publicProblem(reason, by, sight) }),
    },
    'guard-set': { open: ['do', 'guard'] },
    galloping: { open: ['reached'] },
    'gallop-ended': {},
    grabbed: {},
    pushed: {},
    seized: {},
    released: {},
    hold: { open: ['kept'], figures: ['mount', 'victim', 'margin'] },
    jump: { open: ['difficulty', 'success'], figures: ['score'] },
    dropped: { open: ['height'] },
  },
  dice: ONE_DIE,
  plainParams: ['mode'],
  // What it rides is plain to see, and so is whether that still stands.
  standIn: ({ sheet: { mount, aircraft } }) => ({
    mount: mount && { ...pick(mount, ['id', 'name', 'icon', 'size']), hp: 1 },
    aircraft: aircraft && { ...pick(aircraft, ['id', 'name', 'icon', 'size']), hp: 1 },
  }),
  status({ id, sheet, status }, sight) {
    const { windup, gallop, holding, heldBy } = status;
    const figures = sight.isOpen(id)
      ? { ...pick(status, ['mountWounds', 'aircraftWounds']), initiative: status.initiative.slice(0, 1) }
      : {
          mountWounds: standInWounds(sheet.mount, status.mountWounds),
          aircraftWounds: standInWounds(sheet.aircraft, status.aircraftWounds),
          initiative: [],
        };
    const seen = (other: string | null) => (other && sight.idOf(other)) ?? null;
    return {
      ...pick(status, ['mounted', 'mountAt', 'guard', 'grabbed', 'skips']),
      ...figures,
      windup: windup && publicWindup(windup, id, sight),
      gallop: gallop && { heading: gallop.heading, lastTarget: seen(gallop.lastTarget) },
      rider: status.rider && (seen(status.rider) ?? ''),
      holding: seen(holding),
      heldBy: seen(heldBy),
      engaged: idsInSight(status.engaged, sight),
    };
  },
  flow: publicFlow,
};
