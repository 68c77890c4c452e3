import type { Encounter } from '../engine/encounter.js';
import { type Problem, problem } from '../engine/problem.js';
import { startState } from '../engine/replay.js';
import { naturalOutcome, teamsOf } from '../engine/state.js';
import { rulesetOf } from '../games/index.js';

const MAX_WARNINGS = 10;

/** C2: what would keep a valid encounter from being a fight. */
export function warningsOf(encounter: Encounter): Problem[] {
  const ruleset = rulesetOf(encounter.ruleset);
  const state = startState(ruleset, encounter);
  if (naturalOutcome(state)) return [problem('one-team')];
  // Copies share their sheet, so one of them speaks for all.
  const kinds = state.combatants.filter(
    ({ out, sheet }, index, all) => !out && sheet !== all[index - 1]?.sheet,
  );
  const warnings: Problem[] = [];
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
