import type { GameText } from '../../../text/game-text.js';
import { signed } from '../../../text/language.js';
import { describeHeight } from '../../../text/orders/describe.js';
import type { Speaker } from '../../../text/speaker.js';
import type { Carrier, Plus, PlusCombatant } from '../game.js';
import { MANOEUVRES, manoeuvreOf } from '../manoeuvres/index.js';
import { windUpMove } from '../manoeuvres/manoeuvre.js';
import { modeOf } from '../movement/modes.js';
import { explainDecision } from './explanations.js';
import { RETELLERS } from './house-rules.js';
import { MOVES, manoeuvreTable, printedTable, STRIKES } from './manoeuvres.js';
import { AIMS, describeDecision, describeOrder, describeSaddling, nameAction } from './orders.js';
import { TELLERS } from './tellers.js';
import { TWELVE_PLUS_WORDS } from './words.js';

const OTHER_RULES: Readonly<Record<string, string>> = {
  fall: 'P11',
  declare: 'P2',
  wasted: 'P4',
  run: 'P14',
  use: 'A3',
  ...Object.fromEntries(MANOEUVRES.map(({ id }) => [windUpMove(id), 'P7'])),
};

function tags(speaker: Speaker, combatant: PlusCombatant): string[] {
  const { guard, grabbed, windup, gallop, holding, heldBy, skips } = combatant.status;
  const mode = modeOf(combatant);
  const found = [
    mode !== 'foot' && speaker.term('values', mode),
    combatant.altitude > 0 &&
      speaker.say(['a {altitude} m', '{altitude} m up'], {
        altitude: describeHeight(speaker, combatant.altitude),
      }),
    gallop && speaker.say(['al galope', 'galloping']),
    windup &&
      speaker.say(
        windup.order.target
          ? ['prepara {do} contra {target}', 'winding up {do} on {target}']
          : ['tomando velocidad', 'gathering speed'],
        { do: windup.order.do, target: windup.order.target ?? '' },
      ),
    guard !== 0 && speaker.say(['{guard} a la defensa', '{guard} to defence'], { guard: signed(guard) }),
    grabbed && speaker.say(['no puede atacar', 'cannot attack']),
    holding && speaker.say(['sujeta a {target}', 'holding {target}'], { target: holding }),
    heldBy && speaker.say(['presa de {by}', 'held by {by}'], { by: heldBy }),
    skips > 0 &&
      speaker.say(['pierde {skips} {skips|turno|turnos}', 'loses {skips} {skips|turn|turns}'], { skips }),
  ];
  return found.filter((tag) => typeof tag === 'string');
}

function describeCarrier(
  speaker: Speaker,
  carrier: Carrier,
  extra: Record<string, number | string | undefined>,
): string {
  const { id, name, hp, defense, protection } = carrier;
  const numbers = Object.entries({ hp, defense, protection, ...extra }).filter(
    ([, value]) => value !== undefined,
  );
  const details = numbers
    .map(
      ([key, value]) =>
        `${speaker.termOrId('keys', key).toLowerCase()} ${typeof value === 'number' ? speaker.number(value) : value}`,
    )
    .join(', ');
  return id || name ? `${speaker.item(carrier)} (${details})` : details;
}

export const TWELVE_PLUS_TEXT: GameText<Plus> = {
  ...TWELVE_PLUS_WORDS,
  tellers: TELLERS,
  retellers: RETELLERS,
  strikes: STRIKES,
  moves: MOVES,
  causes: { fall: [' por la caída', ' from the fall'] },
  aims: AIMS,
  nameAction,
  describeOrder,
  describeDestination: describeSaddling,
  describeDecision,
  explainDecision,
  describeChange: (speaker, before, { mode = '' }) =>
    before.mode === mode ? undefined : speaker.termOrId('values', mode).toLowerCase(),
  loadRules: async () => (await import('./rules.js')).TWELVE_PLUS_RULES,
  loadRuleNotes: async () => (await import('./rules.js')).RULE_NOTES,
  loadRuleExamples: async () => (await import('./rule-examples.js')).RULE_EXAMPLES,
  ruleTables: { P5: manoeuvreTable },
  printedTable,
  gear: (speaker, { mount, aircraft }) => ({
    mount: mount && speaker.item(mount),
    aircraft: aircraft && speaker.item(aircraft),
  }),
  ruleOf: (action) => manoeuvreOf(action)?.rule ?? OTHER_RULES[action] ?? 'P5',
  tags,
  statistics(speaker, { sheet }) {
    const { mount, aircraft } = sheet;
    const keys = [
      'reflexes',
      'constitution',
      'power',
      'defense',
      'protection',
      'jump',
      'speed',
      'flySpeed',
    ] as const;
    const rows = keys.flatMap((key): [string, string][] => {
      const value = sheet[key];
      return value === undefined ? [] : [[speaker.term('keys', key), speaker.number(value)]];
    });
    if (mount) {
      const { groundSpeed, flySpeed, power } = mount;
      const attack = mount.attack && `${signed(mount.attack.skill)} (${mount.attack.damage})`;
      rows.push([
        speaker.term('keys', 'mount'),
        describeCarrier(speaker, mount, { groundSpeed, flySpeed, power, attack }),
      ]);
    }
    if (aircraft)
      rows.push([
        speaker.term('keys', 'aircraft'),
        describeCarrier(speaker, aircraft, { flySpeed: aircraft.flySpeed }),
      ]);
    return rows;
  },
};
