import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** What the first release wrote, and what it said of each file. See the folder's README. */
export const keptPath = (name: string) =>
  fileURLToPath(new URL(`../../fixtures/release-1/${name}`, import.meta.url));
export const keptText = (name: string) => readFileSync(keptPath(name), 'utf8');
export const keptJson = (name: string) => JSON.parse(keptText(name));

export const KEPT_SAVES = readdirSync(keptPath('saves'))
  .filter((file) => file.endsWith('.save.json'))
  .map((file) => file.replace('.save.json', ''));

const FIGHT = ['ruleset', 'seed', 'result', 'winner', 'rounds', 'order'];
const COMBATANT = 'id name team hp maxHp out at altitude mode mountHp aircraftHp'.split(' ');
const EVENTS: Record<string, string[]> = {
  declared: ['by', 'do'],
  attack: ['by', 'target', 'margin', 'hit', 'aim'],
  parry: ['by', 'against', 'margin', 'success'],
  damage: ['target', 'amount', 'by', 'aim'],
  'action-lost': ['by'],
};

const only = (from, keys: string[]) =>
  Object.fromEntries(keys.filter((key) => from[key] !== undefined).map((key) => [key, from[key]]));

/** The part of a report that docs/terminal.md calls fixed. Other events and fields may come and go. */
export const promisedPart = (report) => ({
  ...only(report, FIGHT),
  combatants: report.combatants.map((combatant) => only(combatant, COMBATANT)),
  events: report.events
    .filter(({ type }) => type in EVENTS)
    .map((event) => only(event, ['type', 'round', 'second', ...EVENTS[event.type]])),
});
