/** What a fight has changed in the members who entered it. */
import { addTo } from '../../collections/maps.js';
import { isOfType } from '../../engine/core/events.js';
import { applyEvent, startState } from '../../engine/core/replay.js';
import { find, who } from '../../engine/core/state.js';
import type { Fight } from '../../engine/history/fight.js';
import { membersEntered } from '../seats/members.js';
import { counterpart, type Figure, type FigureSet, figureSetOf, within } from './figures.js';
import { isCounter, isSameFigure, type Shift } from './ledger.js';
import type { Party } from './party.js';

/** For each member: as it began, just before each change to its sheet, and as it is now. */
function figureSetsIn(fight: Fight): Map<string, FigureSet[]> {
  const { ruleset, encounter, events } = fight;
  const members = membersEntered(fight);
  const state = startState(ruleset, encounter);
  const figureSets = new Map<string, FigureSet[]>();
  const note = (only?: string) => {
    for (const { id, member } of members)
      if (id === (only ?? id) && find(state, id))
        addTo(figureSets, member, figureSetOf(ruleset, who(state, id)));
  };
  note();
  for (const event of events) {
    if (isOfType(event, 'edited')) note(event.target);
    applyEvent(ruleset, state, event);
    if (isOfType(event, 'joined')) note(event.target);
  }
  note();
  return figureSets;
}

/** One of the member's own figures, from when the fight first had it until it last did. */
function gearShift(figure: Figure, home: FigureSet, figureSets: readonly FigureSet[], max = figure.max) {
  const course: { figure: Figure; figureSet: FigureSet }[] = [];
  for (const figureSet of figureSets) {
    const last = course.at(-1) ?? { figure, figureSet: home };
    const next = counterpart(last.figure.keys, last.figureSet, figureSet);
    if (next) course.push({ figure: next, figureSet });
    else if (course.length > 0) break;
  }
  const [from, to] = [course[0], course.at(-1)].map((end) => end && within(end.figure, max));
  return course.length > 0 ? [{ keys: figure.keys, from, to, max }] : [];
}

/** A fight may also add counters, and take them away. One that only the scene gave is not the member's. */
function counterShifts(home: FigureSet, start: FigureSet, end: FigureSet, known: readonly Shift[]) {
  const held = [start, end].flatMap(({ figures }) => figures.filter(({ keys }) => isCounter(keys)));
  const shifts = held.flatMap(({ keys }) => {
    const [own, from, to] = [home, start, end].map((figureSet) => counterpart(keys, end, figureSet));
    if (from && !own && !known.some(isSameFigure(keys))) return [];
    return { keys: (own ?? to ?? from)?.keys ?? keys, from: from?.value, to: to?.value };
  });
  return shifts.filter(({ keys }, index) => shifts.findIndex(isSameFigure(keys)) === index);
}

/**
 * Gear that a member had for this fight alone is left out. `earlier` is what was found the last time: each figure
 * keeps the start and the limit that it had then, and a member whose sheet cannot be read now keeps what it had.
 */
export function shiftsIn(fight: Fight, party: Party, earlier: readonly Shift[] = []): Shift[] {
  return [...figureSetsIn(fight)].flatMap(([member, figureSets]) => {
    const known = earlier.filter((shift) => shift.member === member);
    const [home, start, end] = [party.figureSetOf(member), figureSets[0], figureSets.at(-1)];
    if (!home || !start || !end) return known;
    const gear = home.figures
      .filter(({ keys }) => !isCounter(keys))
      .flatMap((figure) => gearShift(figure, home, figureSets, known.find(isSameFigure(figure.keys))?.max));
    return [...gear, ...counterShifts(home, start, end, known)].map((shift) => ({
      member,
      ...shift,
      from: (known.find(isSameFigure(shift.keys)) ?? shift).from,
    }));
  });
}
