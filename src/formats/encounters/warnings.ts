import { distance } from 'fastest-levenshtein';
import { startState } from '../../engine/core/replay.js';
import { lastStanding, teamsOf } from '../../engine/core/state.js';
import { objectiveMet } from '../../engine/scenes/objectives.js';
import type { Encounter } from '../../engine/sheets/encounter.js';
import { USUAL_CRITICAL } from '../../engine/sheets/house-rules.js';
import { rulesetOf } from '../../games/index.js';
import { type Problem, problem } from '../../schema/problem.js';
import { fold } from '../../text/language.js';
import { garbledNames } from '../reading/garbled.js';

const MAX_WARNINGS = 10;

/** Apart by a stop, a plural or one letter inside. "Team A" and "Team B", or 1 and 2, are meant to differ. */
function looksAlike(a: string, b: string): boolean {
  if (a === '' || b === '') return false;
  if (a === b || `${a}s` === b || a === `${b}s`) return true;
  return a.length >= 6 && !/\d/.test(a + b) && a[0] === b[0] && a.at(-1) === b.at(-1) && distance(a, b) === 1;
}

/** Teams that may be a slip for an earlier one, which they would then fight. */
export function lookalikeTeams(teams: readonly string[]): { team: string; other: string }[] {
  const distinct = [...new Set(teams)].map((team) => ({ team, folded: fold(team) }));
  return distinct.flatMap(({ team, folded }, at) => {
    const other = distinct.slice(0, at).find((each) => looksAlike(each.folded, folded));
    return other ? [{ team, other: other.team }] : [];
  });
}

/** C2: what would keep a valid encounter from being a fight. */
function fightWarnings(encounter: Encounter): Problem[] {
  const ruleset = rulesetOf(encounter.ruleset);
  const state = startState(ruleset, encounter);
  if (lastStanding(state)) return [problem('one-team')];
  if (objectiveMet(state)) return [problem('objective-met-already')];
  // Copies share their sheet, so one of them speaks for all.
  const kinds = state.combatants.filter(
    ({ out, sheet }, index, all) => (!out || out === 'expected') && sheet !== all[index - 1]?.sheet,
  );
  const warnings = lookalikeTeams(teamsOf(state))
    .slice(0, 1)
    .map((params) => problem('teams-alike', params));
  const { from, multiplier } = state.rules.critical;
  if (from === undefined && multiplier !== USUAL_CRITICAL) warnings.push(problem('critical-off'));
  for (const team of teamsOf(state)) {
    const members = kinds.filter(({ profile }) => profile.team === team);
    for (const enemy of members.length > 0 ? kinds : []) {
      if (enemy.profile.team === team || members.some((member) => ruleset.canHurt(state, member, enemy)))
        continue;
      if (warnings.push(problem('cannot-hurt', { team, name: enemy.profile.name })) === MAX_WARNINGS)
        return warnings;
    }
  }
  return warnings;
}

export const warningsOf = (encounter: Encounter): Problem[] => [
  ...garbledNames(encounter).map(({ path: _path, ...warning }) => warning),
  ...fightWarnings(encounter),
];
