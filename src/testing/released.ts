import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { temporaryFolder } from './folder.js';

/** What a release wrote, and what it said of each file. Its folder's README describes them. */
export function released(number: 1 | 2) {
  const folder = `fixtures/release-${number}`;
  const text = (name: string) => readFileSync(`${folder}/${name}`, 'utf8');
  const list = (name: string) => readdirSync(`${folder}/${name}`);
  return {
    text,
    list,
    json: (name: string) => JSON.parse(text(name)),
    saves: list('saves').flatMap((file) => /^(.*)\.save\.json$/.exec(file)?.[1] ?? []),
    /** A copy of its server's data folder, which lasts for one test. */
    dataFolder() {
      const copy = temporaryFolder();
      cpSync(`${folder}/data`, copy, { recursive: true });
      return copy;
    },
  };
}

const FIGHT = ['ruleset', 'seed', 'result', 'winner', 'rounds', 'order'];
const COMBATANT = 'id name team hp maxHp out at altitude mode mountHp aircraftHp'.split(' ');
const EVENTS: Record<string, string[]> = {
  declared: ['by', 'do'],
  attack: ['by', 'target', 'margin', 'hit', 'aim'],
  parry: ['by', 'against', 'margin', 'success'],
  damage: ['target', 'amount', 'by', 'aim'],
  'action-lost': ['by'],
};

export const only = (from, keys: string[]) =>
  Object.fromEntries(keys.filter((key) => from[key] !== undefined).map((key) => [key, from[key]]));

/** The part of a report that the manual has called fixed since the first release. Other events and fields may come and go. */
export const promisedPart = (report) => ({
  ...only(report, FIGHT),
  combatants: report.combatants.map((combatant) => only(combatant, COMBATANT)),
  events: report.events
    .filter(({ type }) => type in EVENTS)
    .map((event) => only(event, ['type', 'round', 'second', ...EVENTS[event.type]])),
});
