/** What balance found, in words. */

import type { Speaker } from '../../text/speaker.js';
import type { Balance } from '../balance/by-value.js';
import type { Attempt, LineUpBalance } from '../balance/line-up.js';
import type { Value } from '../knobs/knobs.js';
import { chanceOfTeam } from '../simulate.js';
import type { Sweep } from '../sweep.js';
import { describeLineUp, describeSetting, NO_FIGHTS } from './wording.js';

export function describeBalance(speaker: Speaker, balance: Balance, vary: string): string {
  const { team, points, closest, between } = balance;
  const at = (value: Value | undefined | null) => {
    const point = points.find((each) => each.value === value);
    if (!point) return '';
    const chance = speaker.chance(chanceOfTeam(point, team).chance);
    const who = point.lineUp ? `${describeLineUp(point.lineUp)}: ` : '';
    return `${describeSetting(speaker, point.value)} (${who}${chance})`;
  };
  const params = {
    vary,
    team,
    goal: speaker.chance(balance.chance),
    best: at(closest),
    a: at(between?.[0]),
    b: at(between?.[1]),
  };
  if (closest === null) return speaker.say(NO_FIGHTS);
  if (balance.value !== null) {
    return speaker.say(
      [
        'Para que el bando {team} gane cerca del {goal}: {vary} = {best}.',
        'For {team} to win about {goal}: {vary} = {best}.',
      ],
      params,
    );
  }
  return speaker.say(
    between
      ? [
          'Ningún valor de {vary} da al bando {team} un {goal}: la probabilidad salta de {a} a {b}.',
          'No value of {vary} gives {team} {goal}: the chance leaps from {a} to {b}.',
        ]
      : [
          'Ningún valor probado de {vary} da al bando {team} un {goal}. El que más se acerca es {best}.',
          'No value of {vary} that was tried gives {team} {goal}. The nearest is {best}.',
        ],
    params,
  );
}

function describeAdjustment(speaker: Speaker, { adjustment }: Attempt): string | undefined {
  if (!adjustment) return undefined;
  const by = `${adjustment.by < 0 ? '−' : '+'}${speaker.number(Math.abs(adjustment.by))}`;
  return speaker.say(adjustment.figure === 'hp' ? ['{by} PV', '{by} HP'] : ['{by} al daño', '{by} damage'], {
    by,
  });
}

/** Its row's name: `5, +2 HP`. */
export const describeAttempt = (speaker: Speaker, attempt: Attempt): string =>
  [speaker.number(attempt.size), describeAdjustment(speaker, attempt)].filter(Boolean).join(', ');

/** As the rows of a sweep, for its table, chart and CSV. */
export function attemptsAsSweep(
  speaker: Speaker,
  { seed, cancelled, opposition, attempts }: LineUpBalance,
): Sweep {
  const points = attempts.map((attempt) => ({ ...attempt, value: describeAttempt(speaker, attempt) }));
  const current = points.find(({ changes }) => changes.length === 0)?.value;
  return { seed, cancelled, vary: opposition, current, points };
}

export function describeLineUpBalance(speaker: Speaker, balance: LineUpBalance): string {
  const { team, opposition, unique, found, closest } = balance;
  if (!closest) return speaker.say(NO_FIGHTS);
  const adjustment = describeAdjustment(speaker, closest);
  const varied = closest.lineUp.filter(({ name }) => !unique.includes(name));
  const lineUp = describeLineUp(varied.length > 0 ? varied : closest.lineUp);
  const params = {
    team,
    opposition,
    goal: speaker.chance(balance.chance),
    chance: speaker.chance(chanceOfTeam(closest, team).chance),
    who: adjustment
      ? speaker.say(['{lineUp}, con {adjustment}', '{lineUp}, with {adjustment}'], { lineUp, adjustment })
      : lineUp,
  };
  if (found && closest.changes.length === 0)
    return speaker.say(
      [
        'Déjalo como está: el bando {team} ya gana el {chance}.',
        'Leave it as it is: {team} already wins {chance}.',
      ],
      params,
    );
  const advice = speaker.say(
    found
      ? [
          'Para que el bando {team} gane cerca del {goal}, pon en el bando {opposition} a {who} ({chance}).',
          'For {team} to win about {goal}, give {opposition} this line-up: {who} ({chance}).',
        ]
      : [
          'Nada de lo probado da al bando {team} un {goal}. Lo que más se acerca es poner en el bando {opposition} a {who} ({chance}).',
          'Nothing that was tried gives {team} {goal}. The nearest line-up for {opposition} is {who} ({chance}).',
        ],
    params,
  );
  if (unique.length === 0) return advice;
  return `${advice} ${speaker.say(['Sin cambios: {unique}.', 'Unchanged: {unique}.'], { unique })}`;
}
