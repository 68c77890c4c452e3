/**
 * What users rely on in the data of `fixtures/release-2/`. The `expected` files there hold what these same questions got
 * from the release, so a new question needs that release's answer, and a renamed field is mapped here.
 */
import { openFight } from '../index.js';
import { spaceOf } from '../space/battlefield.js';
import { Cells } from '../space/fog/cells.js';
import { seenGroundOf } from '../space/fog/seen-ground.js';
import { withViewpoints } from '../space/map.js';
import { hashOf } from './pictures.js';
import { only, promisedPart, released } from './released.js';

const DECISION = ['kind', 'by', 'purpose', 'against', 'weapon'];
const ROLL = ['by', 'purpose', 'dice', 'total', 'round'];
const MAP_EVENTS = { blast: ['by', 'weapon', 'at', 'radius', 'victims'], door: ['door', 'open', 'locked'] };

/** A fight of the library's. */
export function standingOf(fight) {
  const report = fight.report();
  return {
    decision: fight.decision && only(fight.decision, DECISION),
    canRedo: fight.canRedo,
    report: promisedPart(report),
    supplies: report.combatants.map((each) => only(each, ['id', 'stun', 'ammo'])),
    mapEvents: report.events
      .filter(({ type }) => type in MAP_EVENTS)
      .map((event) => only(event, ['type', ...MAP_EVENTS[event.type]])),
    rolls: fight.rolls().map((roll) => Object.values(only(roll, ROLL)).join(' ')),
  };
}

/** The next dice, which show that the generator stands where it did without running any rule. */
export function nextDice(fight) {
  // Free dice no longer come from that generator, and those of healing do.
  const { id } = fight.report().combatants.find(({ out }) => !out);
  fight.rule({ do: 'heal', targets: [id], amount: '20d100' });
  const { total } = fight.rolls().at(-1);
  fight.undo();
  return total;
}

const standingIn = ({ combatants, map, conditions }) => ({
  combatants: combatants.map(({ id, profile }) => ({
    id,
    ...only(profile, ['control', 'dice', 'portrait', 'notes', 'counters']),
  })),
  conditions: conditions.map(({ name }) => name),
  ...(map && {
    map: only(map, ['size', 'walls', 'doors', 'windows', 'cover', 'areas', 'labels', 'fog', 'image']),
  }),
});

const byName = (a, b) => (a.name < b.name ? -1 : 1);

export const datesOf = async (table) =>
  Object.fromEntries((await table.listFights()).map(({ name, updatedAt }) => [name, updatedAt]));

async function fightsOf(table) {
  const fights = [];
  for (const { id, name } of await table.listFights()) {
    const { master, state } = await table.look(id);
    const fight = openFight(JSON.stringify(await table.readSave({ id })));
    fights.push({
      name,
      ...only(master, ['pause', 'opened']),
      ...standingIn(state),
      ...standingOf(fight),
    });
  }
  return fights.sort(byName);
}

async function campaignsOf(table) {
  const [names, campaigns] = [await table.listFights(), []];
  for (const { id, encounters, fights, rested = null } of await table.listCampaigns()) {
    const file = await table.exportCampaign({ id });
    campaigns.push({
      ...only(file, ['name', 'ruleset', 'houseRules', 'catalogue', 'party', 'encounters']),
      fights: fights.map(({ id, encounter, returned = null, isCopy = false }) => ({
        name: names.find((fight) => fight.id === id)?.name,
        encounter: encounters.indexOf(encounter),
        returned,
        isCopy,
      })),
      rested,
    });
  }
  return campaigns.sort(byName);
}

/** All that a backup keeps. `table` has the game master's operations, and `look(fight)` for its view. */
export async function contentsOf(table) {
  const shelf = async (shelf) => (await table.listDocuments({ shelf })).map(({ data }) => data);
  return {
    fights: await fightsOf(table),
    campaigns: await campaignsOf(table),
    encounters: (await shelf('encounters')).map(({ name }) => name).sort(),
    library: await shelf('library'),
  };
}

/** Those of the places that the party looked from whose whole view it still has. Only the fewest needed are sent now. */
function stillExplored(map, fog, places: number[][]) {
  const ground = seenGroundOf(withViewpoints(map, fog));
  const cells = new Cells(map.size, 1);
  const spots = Array.from({ length: cells.count }, (_, cell) => ({ ...cells.centreOf(cell), altitude: 0 }));
  const isSent = ({ at }) => places.some(([x, y]) => x === at.x && y === at.y);
  const isKept = ([x, y]) =>
    spots.every((spot) => ground.hasSeen(spot) || !spaceOf(map).sees({ x, y, altitude: 0 }, spot));
  return fog.seen.every(isSent) ? places.filter(isKept) : fog.seen;
}

/** What a link shows of its fight, given the places that it had `explored`. */
export const seenIn = ({ name, role, seat, decision, closed, state, fog }, explored) => ({
  name,
  role,
  seat: seat ?? [],
  asked: decision?.kind ?? null,
  inSight: state.combatants.map(({ id }) => id),
  closed: Object.keys(closed),
  explored: fog ? stillExplored(state.map, fog, explored) : null,
});

/** The SHA-256 of each size that is kept of a picture. */
export async function sizesOf(table, hash) {
  const sizes = {};
  for (const size of await table.listPictureSizes(hash))
    sizes[size] = hashOf(await table.readPicture(hash, size));
  return sizes;
}

/** The hashes of the map's picture and of the portrait. */
export const PICTURES = Object.keys(released(2).json('data.expected.json').pictures).sort();

/** The hashes of the bytes that a save carries. */
export const picturesOf = (save: string) =>
  Object.values(JSON.parse(save).pictures)
    .map((text) => hashOf(Buffer.from(text, 'base64')))
    .sort();
