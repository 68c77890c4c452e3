import { eyesOf } from '../../../engine/battlefield/sight.js';
import { pick } from '../../../engine/core/disclosure.js';
import type { Combatant, State } from '../../../engine/core/state.js';
import { spaceOf } from '../../../space/battlefield.js';
import { type Place, placeOf } from '../../../space/distance.js';
import { Exploration } from '../../../space/fog/exploration.js';
import { tileGridOf, tilesSeen } from '../../../space/fog/tiles.js';
import { type BattleMap, type Door, type Viewpoint, withViewpoints } from '../../../space/map.js';
import { type Position, span } from '../../../space/segments.js';
import type { FogView } from '../../protocol.js';
import type { FoggedPicture } from '../../storage/pictures.js';
import { KnownDoors } from './known-doors.js';

/** In metres: from this near, they can tell that whoever stood there has gone. */
const AT_A_TRACE = 1;

/** What is worked out from an exploration, until it sees something new. */
function findingsOf(explored: Exploration) {
  const { progress, drawing, doorways, viewpoints, cells, isSeen } = explored;
  let tiles: string | undefined;
  return {
    explored,
    progress,
    drawing,
    doorways,
    viewpoints,
    tiles: () => (tiles ??= tilesSeen(cells, isSeen)),
  };
}

/** B8: what some teams all see of a map, and what they remember of it. Without fog, they see everything. */
export class Fog {
  /** By real id. */
  unseen: ReadonlySet<string> = new Set();
  /** Whether the last redrawing changed anything that they know. */
  noticedRedrawing = true;
  private readonly doors = new KnownDoors();
  private doorsInSight: ReadonlySet<string> = new Set();
  private eyes: readonly Place[] = [];
  /** The whole map, as of the last look. */
  private whole: BattleMap | undefined;
  private explored: Exploration | undefined;
  private findings: ReturnType<typeof findingsOf> | undefined;
  private drawing = 0;
  private readonly lastSeen = new Map<string, Place>();

  /** `isShown` leaves out one who is hidden even from its own side: what it lights up would give it away. */
  constructor(
    private readonly state: State,
    private readonly teams: readonly string[],
    private readonly isShown: (id: string) => boolean,
  ) {
    this.explored = state.map?.fog ? new Exploration(state.map) : undefined;
    this.look();
  }

  /** The map that they are sent. */
  get map(): BattleMap | undefined {
    return this.known((id) => this.doors.nameOf(id) ?? '')?.map ?? this.whole;
  }

  /** What they are sent besides, under fog. */
  get view(): FogView | undefined {
    const seen = this.known((id) => this.doors.nameOf(id) ?? '')?.seen;
    const tiles = this.picture === undefined ? undefined : this.findings?.tiles();
    return seen && { eyes: this.eyes, seen, drawing: this.drawing, tiles };
  }

  /** Under fog, the map on which their orders are judged: the one that they know, with the fight's own ids. */
  get ground(): BattleMap | undefined {
    const known = this.known((id) => id);
    return known && withViewpoints(known.map, { eyes: this.eyes, seen: known.seen });
  }

  /** Where they last saw each enemy whom they have lost, until one of them has been there. */
  get traces(): Place[] {
    return [...this.lastSeen.values()];
  }

  /** Unseen spots next to ground that they have seen, with no wall between. */
  get frontier(): Position[] {
    return this.explored?.frontier(spaceOf(this.map)) ?? [];
  }

  /** The hash of the picture whose tiles they get. */
  get picture(): string | undefined {
    return this.explored && this.whole?.image;
  }

  /** That picture, and what they may have of it. */
  get tiledPicture(): FoggedPicture | undefined {
    const { picture: hash, map, view } = this;
    return hash !== undefined && map
      ? { hash, grid: tileGridOf(map.size), seen: view?.tiles ?? '' }
      : undefined;
  }

  /** The id by which they know a door; undefined for one that they have never seen. */
  doorOf(id: string): string | undefined {
    return this.explored ? this.doors.nameOf(id) : id;
  }

  realDoor(name: string): string | undefined {
    return this.explored ? this.ground?.doors.find(({ id }) => this.doorOf(id) === name)?.id : name;
  }

  hasSeen(position: Position): boolean {
    return this.explored?.hasSeen(position) ?? true;
  }

  isInSight(doorId: string): boolean {
    return !this.explored || this.doorsInSight.has(doorId);
  }

  /** Whether they all go wherever this one goes. */
  follows(team: string): boolean {
    return this.teams.every((each) => each === team);
  }

  /** Judges sight again, after anything that may have changed it. */
  look(): void {
    const { map, combatants } = this.state;
    this.whole = map;
    if (!this.explored) {
      this.unseen = new Set();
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
    this.eyes = sides
      .flatMap((side) => side.eyes)
      .filter(({ id }) => !this.unseen.has(id) && this.isShown(id))
      .map(placeOf);
    this.doorsInSight = new Set(this.lookFrom(this.eyes).map(({ id }) => id));
    for (const other of combatants) if (!this.teams.includes(other.profile.team)) this.track(other);
  }

  private track(enemy: Combatant): void {
    const { id, out } = enemy;
    const isSeen = !this.unseen.has(id) && this.isShown(id);
    const last = this.lastSeen.get(id);
    if (isSeen && !out) this.lastSeen.set(id, placeOf(enemy));
    else if (isSeen || (last && this.eyes.some((eye) => span(eye, last) < AT_A_TRACE)))
      this.lastSeen.delete(id);
  }

  /** Returns the doors in sight from these places. */
  lookFrom(places: readonly Place[]): Door[] {
    const { map } = this.state;
    const doors = places.flatMap((place) => (map && this.explored?.look(map, placeOf(place))) ?? []);
    for (const door of doors) this.doors.see(door);
    return doors;
  }

  /** One of their own has worked it, in their sight or not. */
  learn(door: Pick<Door, 'id' | 'open' | 'locked'>): void {
    if (this.doors.nameOf(door.id) !== undefined) this.doors.see(door);
  }

  redraw(map: BattleMap, scale?: number): void {
    const received = () => JSON.stringify([this.map, this.view, this.picture]);
    const before = received();
    this.explored = map.fog ? (this.explored?.redrawn(map, scale) ?? new Exploration(map)) : undefined;
    this.look();
    // A door that has been drawn on ground that they remember shows as it was drawn.
    this.doors.meet(map.doors, this.explored?.doorways);
    this.noticedRedrawing = !map.fog || received() !== before;
    if (this.noticedRedrawing) this.drawing++;
  }

  /** The allow-list of a map under fog. Its picture's hash is not on it. */
  private known(nameOf: (door: string) => string): { map: BattleMap; seen: Viewpoint[] } | undefined {
    const { explored, whole } = this;
    if (!explored || !whole) return undefined;
    if (this.findings?.explored !== explored || this.findings.progress !== explored.progress)
      this.findings = findingsOf(explored);
    const { drawing, doorways, viewpoints } = this.findings;
    const doors = this.doors.among(doorways).map((door) => ({ ...door, id: nameOf(door.id) }));
    return {
      map: { ...pick(whole, ['size', 'setting', 'wallHeight', 'fog']), ...drawing, doors },
      seen: viewpoints.map(({ at, open }) => ({ at, open: open.map(nameOf) })),
    };
  }
}
