import type { Logged } from '../engine/core/events.js';
import { applyEvent, replay, startState } from '../engine/core/replay.js';
import type { Report } from '../engine/core/report.js';
import { present, type State } from '../engine/core/state.js';
import type { Encounter } from '../engine/sheets/encounter.js';
import { rulesetOf } from '../games/index.js';
import { speakerFor } from '../games/texts.js';
import { describeCheck } from '../text/checks/tellers.js';
import { describeCarriers, describeCounters, tagsOf } from '../text/combat/tags.js';
import type { Tone } from '../text/game-text.js';
import { withWays } from '../text/maps/moves.js';
import { type Line, tell } from '../text/narrate.js';
import { describeObjective } from '../text/scenes/describe.js';
import type { Speaker } from '../text/speaker.js';
import { fit, paint, print } from './terminal.js';
import { nameWidth, someRows, TIMELINES } from './timelines.js';

const STYLES: Record<Tone, Parameters<typeof paint>[0]> = {
  heading: 'bold',
  plain: undefined,
  quiet: 'dim',
  hit: 'green',
  miss: 'yellow',
  harm: 'red',
  ruling: 'magenta',
};

const OUTER_HEADINGS = new Set(['round-started', 'fight-ended', 'fight-reopened']);
const BAR_WIDTH = 10;

function drawLine({ text, math, rule, tone }: Line, type: string): string {
  if (OUTER_HEADINGS.has(type)) return `\n${paint(['bold', 'cyan'], `━━ ${text}`)}`;
  if (tone === 'heading') return `  ${paint('bold', text)}`;
  if (type === 'narrated') return `  ${paint(['bold', 'magenta'], `❝ ${text}`)}`;
  const arithmetic = math ? `  ${paint('dim', `${math}${rule ? `  [${rule}]` : ''}`)}` : '';
  return `    ${paint(STYLES[tone], text)}${arithmetic}`;
}

function drawEvent(speaker: Speaker, event: Logged): string[] {
  const line = tell(speaker, event);
  return line ? [drawLine(line, event.type)] : [];
}

/** The log from one event on. Declarations are left out unless asked for. */
export const drawStretch = (
  speaker: Speaker,
  events: readonly Logged[],
  from: number,
  declarations = false,
): string[] =>
  withWays(events, from).flatMap((event) =>
    declarations || event.type !== 'declared' ? drawEvent(speaker, event) : [],
  );

/** Each combatant's hit points and what is happening to it; then the objectives, and the checks that are owed. */
export function drawRoster(speaker: Speaker, state: State): string[] {
  const ruleset = rulesetOf(state.ruleset);
  const width = nameWidth(state);
  const teamWidth = Math.min(16, Math.max(...present(state).map(({ profile }) => profile.team.length + 1)));
  const objectives = (state.outcome ? [] : (state.objectives ?? [])).map(
    (each) => `  ${paint('cyan', `⚑ ${describeObjective(speaker, each)}`)}`,
  );
  const rows = someRows(speaker, present(state), (combatant) => {
    const { profile, hp, sheet, out } = combatant;
    const filled = Math.ceil((BAR_WIDTH * hp) / sheet.hp);
    const bar = paint(
      out ? 'dim' : filled > BAR_WIDTH / 2 ? 'green' : 'red',
      '█'.repeat(filled).padEnd(BAR_WIDTH, '░'),
    );
    const notes = [
      ...tagsOf(speaker, combatant),
      ...describeCarriers(speaker, ruleset, combatant),
      ...describeCounters(speaker, combatant),
    ].join(' · ');
    const name = paint(out ? 'dim' : undefined, fit(profile.name, width));
    return `  ${name} ${paint('dim', fit(profile.team, teamWidth))} ${bar} ${`${hp}/${sheet.hp}`.padStart(7)}  ${paint('dim', notes)}`.trimEnd();
  });
  const checks = (state.checks ?? []).flatMap((check) => {
    const params = { target: check.target, check: describeCheck(speaker, check) };
    const line = speaker.say(
      ['{target} tiene pendiente: {check}', '{target} has yet to roll: {check}'],
      params,
    );
    return check.result ? [] : `  ${paint('cyan', line)}`;
  });
  return [...rows, ...objectives, ...checks];
}

/** A whole fight, told from its report. */
export function printRun(
  { language }: Speaker,
  encounter: Encounter,
  { seed, events, result, rounds }: Report,
): void {
  const ruleset = rulesetOf(encounter.ruleset);
  const timeline = TIMELINES[ruleset.id];
  const end = replay(ruleset, encounter, events);
  const speaker = speakerFor(language, end);
  const title = [encounter.name, speaker.title(ruleset.id)].filter(Boolean).join(' · ');
  const lines = [
    `${paint('bold', title)} ${paint('dim', speaker.say(['· semilla {seed}', '· seed {seed}'], { seed: String(seed) }))}`,
  ];
  const state = startState(ruleset, encounter);
  withWays(events).forEach((event, index) => {
    applyEvent(ruleset, state, event);
    lines.push(...drawEvent(speaker, event));
    if (timeline?.showsBetween(event.type, events[index + 1]?.type))
      lines.push(...timeline.draw(speaker, state));
    if (lines.length > 1000) print(...lines.splice(0));
  });
  if (result === 'in-progress') {
    const stopped = speaker.say(
      [
        '━━ El combate sigue tras {rounds} {rounds|asalto|asaltos}.',
        '━━ The fight is still on after {rounds} {rounds|round|rounds}.',
      ],
      { rounds },
    );
    lines.push('', paint(['bold', 'cyan'], stopped));
  }
  print(...lines, ...drawRoster(speaker, end));
}
