import type { State } from '../../../engine/core/state.js';
import { spaceOf } from '../../../space/battlefield.js';
import { approach, distance, type Place, placeOf } from '../../../space/distance.js';
import { type BattleMap, type Door, withDoors } from '../../../space/map.js';
import { scaledPlace } from '../../../space/scale.js';
import type { Viewpoint } from '../../protocol.js';

/** One earlier viewpoint is kept for each square of this side, in metres. */
const REMEMBERED_EVERY = 2;
/** A door is looked at from this close, or it would hide itself; and at these shares of its length. */
const IN_FRONT = 0.05;
const ALONG_A_DOOR = [0.5, 0.1, 0.9];

/** Those who are standing; with none left, the fallen, so that the end of a fight is not played in the dark. Never one who has yet to arrive. */
function eyesOf({ combatants }: State, team: string) {
  const members = combatants.filter(
    ({ out, profile }) => profile.team === team && out !== 'removed' && out !== 'expected',
  );
  return members.some(({ out }) => !out) ? members.filter(({ out }) => !out) : members;
}

function seesDoor(map: BattleMap, eye: Place, { line: [[x, y], [endX, endY]] }: Door): boolean {
  return ALONG_A_DOOR.some((share) => {
    const altitude = Math.min(eye.altitude, map.wallHeight ?? eye.altitude);
    const spot = { x: x + (endX - x) * share, y: y + (endY - y) * share, altitude };
    return spaceOf(map).sees(eye, approach(eye, spot, distance(eye, spot), IN_FRONT));
  });
}

/** B8: what some teams all see of a map, and what they remember of it. Without fog, they see everything. */
export class Fog {
  /** By real id. */
  unseen: ReadonlySet<string> = new Set();
  /** With each door as it was last seen. */
  map: BattleMap | undefined;
  eyes: readonly Place[] = [];
  private readonly viewpoints = new Map<string, Viewpoint>();

  /** `isShown` leaves out one who is hidden even from its own side: what it lights up would give it away. */
  constructor(
    private readonly state: State,
    private readonly teams: readonly string[],
    private readonly isShown: (id: string) => boolean,
  ) {
    this.map = state.map;
    this.look();
  }

  get seen(): Viewpoint[] {
    return [...this.viewpoints.values()];
  }

  /** Judges sight again, after anything that may have changed it. */
  look(): void {
    const { map, combatants } = this.state;
    if (!map?.fog) {
      Object.assign(this, { map, eyes: [], unseen: new Set() });
      return;
    }
    const ground = spaceOf(map);
    const sides = this.teams.map((team) => ({ team, eyes: eyesOf(this.state, team) }));
    const unseen = combatants.filter((other) =>
      sides.some(
        ({ team, eyes }) => other.profile.team !== team && !eyes.some((eye) => ground.sees(eye, other)),
      ),
    );
    this.unseen = new Set(unseen.map(({ id }) => id));
    for (const door of map.doors) if (!this.knows(door) && this.isInSight(door.id)) this.learn(door);
    const eyes = sides
      .flatMap((side) => side.eyes)
      .filter(({ id }) => !this.unseen.has(id) && this.isShown(id));
    this.eyes = eyes.map(placeOf);
    this.remember(this.eyes);
  }

  isInSight(doorId: string): boolean {
    const { map } = this.state;
    const door = map?.doors.find(({ id }) => id === doorId);
    if (!map?.fog || !door) return true;
    return this.teams.every((team) => eyesOf(this.state, team).some((eye) => seesDoor(map, eye, door)));
  }

  private knows({ id, open, locked }: Pick<Door, 'id' | 'open' | 'locked'>): boolean {
    const known = this.map?.doors.find((door) => door.id === id);
    return known?.open === open && known.locked === locked;
  }

  learn({ id, open, locked }: Pick<Door, 'id' | 'open' | 'locked'>): void {
    this.map &&= withDoors(this.map, [id], { open, locked });
  }

  /** The new drawing is no secret, but how the old doors stand in it is. */
  redraw(map: BattleMap, scale?: number): void {
    if (scale !== undefined) {
      const { seen } = this;
      this.viewpoints.clear();
      for (const { at, open } of seen) this.rememberOne({ at: scaledPlace(at, scale), open });
    }
    const known = new Map(this.map?.doors.map(({ id, open, locked }) => [id, { open, locked }]));
    this.map = { ...map, doors: map.doors.map((door) => ({ ...door, ...known.get(door.id) })) };
  }

  /** Whether they all go wherever this one goes. */
  follows(team: string): boolean {
    return this.teams.every((each) => each === team);
  }

  remember(places: readonly Place[]): void {
    if (!this.map?.fog) return;
    const open = this.map.doors.filter((door) => door.open).map(({ id }) => id);
    for (const at of places) this.rememberOne({ at, open });
  }

  private rememberOne({ at, open }: Viewpoint): void {
    const square = [at.x, at.y, at.altitude].map((metres) => Math.floor(metres / REMEMBERED_EVERY)).join();
    if ((this.viewpoints.get(square)?.open.length ?? -1) < open.length)
      this.viewpoints.set(square, { at, open });
  }
}
