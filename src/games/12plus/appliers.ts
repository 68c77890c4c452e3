import { groundOf } from '../../engine/battlefield/ground.js';
import { CHANGES_NOTHING, type GameAppliers, put } from '../../engine/core/appliers.js';
import { scaledOrder } from '../../engine/core/orders.js';
import { who } from '../../engine/core/state.js';
import type { Entrant } from '../../engine/sheets/encounter.js';
import { placeOf } from '../../space/distance.js';
import { scaledPlace } from '../../space/scale.js';
import { FIRST_RELEASE } from './first-release.js';
import type { Flow, Plus, PlusCombatant, PlusSheet, PlusState, Status, Turn } from './game.js';
import type { WrittenPlusSheet } from './sheets/sheet.js';

export const startFlow = (): Flow => ({
  order: [],
  waiting: [],
  extras: [],
  latest: null,
  ranked: false,
  turn: null,
  falls: [],
});

export function startStatus({ sheet, at, altitude }: Entrant<PlusSheet>, floor = 0): Status {
  const grounded = sheet.mount?.flySpeed === undefined;
  const waits = sheet.mount && !sheet.startsMounted;
  return {
    initiative: [],
    mounted: sheet.startsMounted,
    mountAt: waits
      ? { x: at?.[0] ?? 0, y: at?.[1] ?? 0, altitude: grounded ? floor : Math.max(floor, altitude) }
      : null,
    mountWounds: sheet.mount?.wounds ?? 0,
    aircraftWounds: sheet.aircraft?.wounds ?? 0,
    guard: 0,
    grabbed: false,
    windup: null,
    gallop: null,
    holding: null,
    heldBy: null,
    engaged: [],
    skips: 0,
    rider: null,
  };
}

function setStage(
  { flow: { turn } }: PlusState,
  by: string | undefined,
  stage: Turn['stage'],
): Turn | undefined {
  if (!turn || turn.by !== by) return undefined;
  turn.stage = stage;
  return turn;
}

function seat(combatant: PlusCombatant, mounted: boolean): void {
  combatant.status.mounted = mounted;
  combatant.status.mountAt = mounted ? null : placeOf(combatant);
  combatant.status.engaged = [];
}

function engage(state: PlusState, one: string, other: string): void {
  const note = ({ status }: PlusCombatant, id: string) => {
    if (!status.engaged.includes(id)) status.engaged = [...status.engaged, id];
  };
  note(who(state, one), other);
  note(who(state, other), one);
}

function setCarrierHp(
  state: PlusState,
  { target, aim, left }: { target: string; aim?: string; left: number },
): void {
  const { sheet, status } = who(state, target);
  // G12: its wounds are its rider's mount's.
  if (status.rider !== null) who(state, status.rider).status.mountWounds = sheet.hp - left;
  if (aim === undefined) return;
  if (aim === 'mount') status.mountWounds = (sheet.mount?.hp ?? 0) - left;
  else status.aircraftWounds = (sheet.aircraft?.hp ?? 0) - left;
}

function queueFall({ flow }: PlusState, target: string, dice: string | undefined): void {
  if (dice) flow.falls = [...flow.falls, { target, dice }];
}

function endTurn(state: PlusState, { by, grabbed }: { by: string; grabbed?: boolean }): void {
  who(state, by).status.grabbed = grabbed ?? FIRST_RELEASE.grabbedAtTurnEnd;
  state.flow.turn = null;
}

const TURNS = {
  'round-started'({ flow }) {
    flow.waiting = flow.order;
    flow.extras = [];
    flow.latest = null;
  },
  initiative(state, { by, total }) {
    const { status } = who(state, by);
    status.initiative = [...status.initiative, total];
  },
  'order-set'({ flow }, { order, waiting }) {
    flow.order = order;
    flow.waiting = waiting;
    flow.ranked = true;
  },
  arrived({ flow }) {
    flow.ranked = false;
  },
  unranked({ flow }) {
    flow.ranked = false;
  },
  'turn-started'(state, { by, guard, stage }) {
    const { flow } = state;
    const combatant = who(state, by);
    if (flow.extras.includes(by)) flow.extras = flow.extras.slice(flow.extras.indexOf(by) + 1);
    else {
      flow.waiting = flow.waiting.slice(flow.waiting.indexOf(by) + 1);
      flow.extras = [];
      flow.latest = by;
    }
    flow.turn = { by, stage: stage ?? FIRST_RELEASE.firstStage(combatant), order: null, strike: null };
    combatant.status.guard = guard ?? FIRST_RELEASE.guardAtTurnStart;
  },
  'turn-ended': endTurn,
  'turn-skipped'(state, event) {
    who(state, event.by).status.skips = event.skips;
    endTurn(state, event);
  },
  'turn-taken'(state, { by, skips }) {
    who(state, by).status.skips = skips;
  },
  'turn-given'(state, { by, skips, extra }) {
    who(state, by).status.skips = skips;
    if (extra) state.flow.extras = [by, ...state.flow.extras];
  },
  declared(state, { by, order }) {
    const turn = setStage(state, by, 'closing');
    if (turn) turn.order = order;
  },
  out(state, { target }) {
    const { flow } = state;
    const { status } = who(state, target);
    status.windup = null;
    status.gallop = null;
    status.guard = 0;
    status.grabbed = false;
    flow.falls = flow.falls.filter((fall) => fall.target !== target);
    if (flow.turn?.by === target) flow.turn = null;
  },
} satisfies Partial<GameAppliers<Plus>>;

const STRIKES = {
  committed(state, { by, windup }) {
    who(state, by).status.windup = windup;
  },
  'windup-lost'(state, { by }) {
    who(state, by).status.windup = null;
  },
  // Only for the log: the `aimed` that follows holds the new target.
  retargeted: CHANGES_NOTHING,
  aimed(state, { by, strike }) {
    who(state, by).status.windup = null;
    const turn = setStage(state, by, 'attack');
    if (turn) turn.strike = strike;
  },
  attack(state, { by, target, hit, melee, critical, blast }) {
    if (blast) return;
    const turn = setStage(state, by, hit ? 'hit' : 'miss');
    if (turn) turn.critical = critical;
    if (turn?.strike?.engages ?? FIRST_RELEASE.engages(state, melee)) engage(state, by, target);
  },
  used(state, { by, victims }) {
    const turn = setStage(state, by, 'hit');
    if (turn) turn.victims = victims;
    if (turn?.strike?.engages) engage(state, by, turn.strike.target);
  },
  'use-ended'(state, { by }) {
    setStage(state, by, 'closing');
  },
  blast(state, { by, do: action, victims, critical }) {
    // An ability may have a text, whoever it hits.
    const turn = setStage(state, by, victims.length > 0 || action === 'use' ? 'hit' : 'miss');
    if (turn) Object.assign(turn, { victims, critical });
  },
  wasted(state, { by, reason }) {
    setStage(state, by, reason.code === 'ruled-miss' ? 'miss' : 'closing');
  },
  damage(state, event) {
    setCarrierHp(state, event);
    if (event.cause === 'fall') state.flow.falls = state.flow.falls.slice(1);
    else setStage(state, event.by, 'closing');
  },
  healed: setCarrierHp,
  'guard-set'(state, { by, guard }) {
    who(state, by).status.guard = guard;
    setStage(state, by, 'closing');
  },
  grabbed(state, { by, target }) {
    who(state, target).status.grabbed = true;
    setStage(state, by, 'closing');
  },
  pushed(state, { by, target }) {
    const { status } = who(state, by);
    status.engaged = status.engaged.filter((id) => id !== target);
  },
  jump(state, { by, fall }) {
    queueFall(state, by, fall);
    setStage(state, by, 'closing');
  },
} satisfies Partial<GameAppliers<Plus>>;

const RIDING = {
  moved(state, { by, to, floor = 0 }) {
    const { status } = who(state, by);
    status.engaged = [];
    if (status.holding) put(who(state, status.holding), to, floor);
  },
  mounted(state, { by, at }) {
    put(who(state, by), at, groundOf(state).floorAt(at));
    seat(who(state, by), true);
  },
  dismounted: (state, { by }) => seat(who(state, by), false),
  'broke-loose'(state, { by, target }) {
    who(state, target).status.rider = by;
    seat(who(state, by), false);
  },
  refitted(state, { by, mountWounds, aircraftWounds, mountAt }) {
    Object.assign(who(state, by).status, { mountWounds, aircraftWounds, mountAt });
  },
  dropped(state, { target, fall }) {
    const faller = who(state, target);
    faller.altitude = faller.floor;
    queueFall(state, target, fall);
  },
  galloping(state, { by, gallop }) {
    const { status } = who(state, by);
    status.gallop = gallop;
    status.windup = null;
    setStage(state, by, 'closing');
  },
  'gallop-ended'(state, { by }) {
    who(state, by).status.gallop = null;
  },
  seized(state, { by, target }) {
    const rider = who(state, by);
    const victim = who(state, target);
    rider.status.holding = target;
    victim.status.heldBy = by;
    put(victim, rider, rider.floor);
    setStage(state, by, 'closing');
  },
  'hold-contested'(state, { by }) {
    setStage(state, by, 'hold-roll');
  },
  hold(state, { by }) {
    setStage(state, by, 'ready');
  },
  released(state, { by, target }) {
    who(state, by).status.holding = null;
    who(state, target).status.heldBy = null;
    if (state.flow.turn?.stage.startsWith('hold')) setStage(state, by, 'ready');
  },
  edited(state, event) {
    const combatant = who(state, event.target);
    const { mount, aircraft, mounted }: WrittenPlusSheet = event.changes;
    const { status, sheet } = combatant;
    if (mount?.wounds !== undefined || !sheet.mount) status.mountWounds = sheet.mount?.wounds ?? 0;
    if (aircraft?.wounds !== undefined || !sheet.aircraft)
      status.aircraftWounds = sheet.aircraft?.wounds ?? 0;
    if (typeof mounted === 'boolean' && mounted !== status.mounted) seat(combatant, mounted);
  },
} satisfies Partial<GameAppliers<Plus>>;

/** The places that only this game keeps: a waiting mount's, and those of what is under way. */
function scalePlaces({ combatants, flow: { turn } }: PlusState, times: number): void {
  for (const { status } of combatants) {
    const { windup } = status;
    status.mountAt &&= scaledPlace(status.mountAt, times);
    status.windup = windup && {
      ...windup,
      order: scaledOrder(windup.order, times),
      ...(windup.origin && { origin: scaledPlace(windup.origin, times) }),
    };
  }
  if (turn?.order) turn.order = scaledOrder(turn.order, times);
  if (turn?.strike?.blast) turn.strike = { ...turn.strike, blast: scaledOrder(turn.strike.blast, times) };
}

export const APPLIERS: GameAppliers<Plus> = {
  ...TURNS,
  ...STRIKES,
  ...RIDING,
  'map-redrawn'(state, { scale }) {
    if (scale !== undefined) scalePlaces(state, scale);
  },
};
