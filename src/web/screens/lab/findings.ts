/** A sweep and both kinds of balance, in the one shape in which the lab shows them. */
import type { EncounterFile } from '../../../formats/index.js';
import { rulesetOf } from '../../../games/index.js';
import {
  attemptsAsSweep,
  type Balance,
  describeAttempt,
  describeBalance,
  describeKnob,
  describeLineUpBalance,
  type Knob,
  knobsOf,
  type LineUpBalance,
  Opposition,
  type Setting,
  type Sweep,
  turned,
  typedPath,
  type Value,
} from '../../../lab/index.js';
import { unlessRefused } from '../../../schema/index.js';
import type { Speaker } from '../../../text/index.js';
import { playTheSame } from '../../simulation/Outdated.js';
import type { Source } from './source.js';

export type Findings = { readonly measured: Source; readonly team: string } & (
  | { readonly knob: Knob; readonly found: Sweep | Balance }
  | { readonly knob?: undefined; readonly found: LineUpBalance }
);

interface Rows {
  /** Its `current` is the row that the encounter has now. */
  readonly sweep: Sweep;
  /** Whether nothing else has changed since the figures were taken. */
  readonly holds: boolean;
  /** What was varied: in full, over its column, and as it is typed. */
  readonly label: string;
  readonly heading: string;
  readonly path: string;
  readonly goal?: { readonly chance: number; readonly verdict: string; readonly best?: Value | null };
  settingsAt(value: Value): Setting[];
}

function gives({ file }: Source, settings: readonly Setting[], now: EncounterFile): boolean {
  const changes = settings.filter(({ knob, value }) => value !== knob.current);
  const changed = unlessRefused(() => turned(rulesetOf(file.ruleset), file, ...changes));
  return changed !== undefined && playTheSame(changed.file, now);
}

export function rowsOf(speaker: Speaker, findings: Findings, now: EncounterFile): Rows {
  const { measured, knob, found } = findings;
  const ruleset = rulesetOf(now.ruleset);
  const isUnchanged = playTheSame(measured.file, now);
  if (knob) {
    const heading = describeKnob(speaker, knob);
    const label = knob.subject.kind === 'rules' ? heading : `${heading} (${knob.subject.name})`;
    const { current } =
      knobsOf(ruleset, now, knob.subject).find(({ keys }) => `${keys}` === `${knob.keys}`) ?? {};
    return {
      sweep: { ...found, current },
      holds: isUnchanged || (current !== undefined && gives(measured, [{ knob, value: current }], now)),
      label,
      heading,
      path: typedPath(speaker, knob),
      ...('chance' in found && {
        goal: { chance: found.chance, verdict: describeBalance(speaker, found, label), best: found.closest },
      }),
      settingsAt: (value) => [{ knob, value }],
    };
  }
  const opposition = new Opposition(ruleset, measured.file, found.opposition);
  const settings = new Map<Value, Setting[]>(
    found.attempts.map((attempt) => [describeAttempt(speaker, attempt), opposition.settingsFor(attempt)]),
  );
  const [current] = [...settings].find(([, each]) => gives(measured, each, now)) ?? [];
  return {
    sweep: { ...attemptsAsSweep(speaker, found), current },
    holds: isUnchanged || current !== undefined,
    label: found.opposition,
    heading: found.opposition,
    path: found.opposition,
    goal: {
      chance: found.chance,
      verdict: describeLineUpBalance(speaker, found),
      best: found.closest && describeAttempt(speaker, found.closest),
    },
    settingsAt: (value) => settings.get(value) ?? [],
  };
}
