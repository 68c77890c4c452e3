/** G12: a mount that fights on alone becomes a combatant. It counts as mounted, but has no rider to aim at. */

import { takeOut } from '../../../engine/combat/strike.js';
import { find, who } from '../../../engine/core/state.js';
import { entrantOf, freeId } from '../../../engine/sheets/entrants.js';
import { placeOf } from '../../../space/distance.js';
import type { PlusOrder } from '../fields.js';
import type { PlusCombatant, PlusReferee, PlusState } from '../game.js';
import type { WrittenPlusSheet } from '../sheets/sheet.js';
import { mountHp } from './modes.js';

/** It has to mean "the mount of" in both languages. */
const MARK = '♞';

const ORDERS: readonly PlusOrder['do'][] = ['mount-attack', 'move', 'run', 'pass', 'other', 'withdraw'];

export function isBeyondAMount({ status }: PlusCombatant, order: PlusOrder): boolean {
  if (status.rider === null) return false;
  const dismounts = [order, order.moveBefore, order.moveAfter].some((move) => move?.mounted !== undefined);
  return dismounts || !ORDERS.includes(order.do);
}

const looseMountOf = ({ combatants }: PlusState, rider: PlusCombatant) =>
  combatants.find(({ out, status }) => status.rider === rider.id && out !== 'removed');

function isLeftAlone(state: PlusState, rider: PlusCombatant): boolean {
  const { out, sheet, status } = rider;
  const hasRiddenOff = out === 'withdrawn' && status.mounted;
  if (!out || out === 'removed' || out === 'expected' || hasRiddenOff || status.rider !== null) return false;
  return (
    sheet.mount?.attack !== undefined &&
    mountHp(rider) > 0 &&
    state.flow.order.includes(rider.id) &&
    !looseMountOf(state, rider)
  );
}

function breakLoose(referee: PlusReferee, rider: PlusCombatant): void {
  const { state, ruleset } = referee;
  const { profile, sheet, status } = rider;
  const { mount }: WrittenPlusSheet = profile.written;
  if (!sheet.mount) return;
  const { hp, defense, protection, power } = sheet.mount;
  const { x, y, altitude } = status.mountAt ?? rider;
  const id = freeId(`${rider.id}-mount`, (each) => find(state, each) !== undefined);
  const { team, tactic, control, dice } = profile;
  const entrant = entrantOf(ruleset, {
    id,
    name: `${MARK} ${sheet.mount.name ?? profile.name}`,
    team,
    tactic,
    control,
    dice,
    hidden: rider.hidden,
    at: state.mapped ? [x, y] : undefined,
    altitude: sheet.mount.flySpeed === undefined ? 0 : altitude,
    wounds: status.mountWounds,
    reflexes: sheet.reflexes,
    constitution: power,
    power,
    hp,
    defense,
    protection,
    mount: { ...mount, wounds: 0 },
  });
  referee.emit({ type: 'joined', target: id, entrant });
  referee.emit({ type: 'broke-loose', by: rider.id, target: id });
  const inItsPlace = (ids: readonly string[]) =>
    ids.flatMap((each) => (each === rider.id ? [each, id] : each));
  if (state.flow.ranked)
    referee.emit({
      type: 'order-set',
      order: inItsPlace(state.flow.order),
      waiting: inItsPlace(state.flow.waiting),
    });
}

/** A rider who is back on its feet has a mount again, waiting wherever it had got to. */
function returnToRider(referee: PlusReferee, mount: PlusCombatant, rider: PlusCombatant): void {
  const { mountWounds, aircraftWounds } = rider.status;
  takeOut(referee, mount, 'removed');
  referee.emit({ type: 'refitted', by: rider.id, mountWounds, aircraftWounds, mountAt: placeOf(mount) });
}

export function checkMounts(referee: PlusReferee, among: readonly PlusCombatant[]): void {
  const { state } = referee;
  for (const combatant of among) {
    const rider =
      combatant.status.rider !== null && combatant.out !== 'removed' && who(state, combatant.status.rider);
    if (rider && !rider.out) returnToRider(referee, combatant, rider);
    else if (state.rules.mountsFightOn && isLeftAlone(state, combatant)) breakLoose(referee, combatant);
  }
}
