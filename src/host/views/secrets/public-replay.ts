import { CHANGES_WHO_IS_SEEN, mayChangeSight } from '../../../engine/battlefield/sight.js';
import { type Disclosure, pick, type Sight } from '../../../engine/core/disclosure.js';
import { isOfType, type Logged } from '../../../engine/core/events.js';
import { applyEvent, startState } from '../../../engine/core/replay.js';
import type { Ruleset } from '../../../engine/core/ruleset.js';
import { type Combatant, find, type State, who } from '../../../engine/core/state.js';
import type { Steps } from '../../../engine/core/steps.js';
import { closeUp, type Label, stemOf } from '../../../engine/names/numbering.js';
import type { Encounter } from '../../../engine/sheets/encounter.js';
import { idFromName } from '../../../engine/sheets/entrants.js';
import type { Fields } from '../../../schema/fields.js';
import type { Position } from '../../../space/segments.js';
import { CORE_EVENTS } from './core.js';
import { Fog } from './fog.js';
import { type WeaponNames, withWeaponsIn } from './weapon-names.js';

const PARTIES = ['by', 'target', 'against'] as const;

interface Known {
  readonly id: string;
  /** Its `shown` is what they call it only until it has a name for everyone. */
  readonly name: Label;
  readonly team: string;
}

/** Follows a fight from its start as some players saw it: what happened out of their sight stays unknown. */
export class PublicReplay implements Sight {
  readonly state: State;
  readonly log: Logged[] = [];
  /** The fight's own events so far. */
  readonly followed: Logged[] = [];
  /** What could be told of each of them. */
  private readonly disclosed: (Logged | undefined)[] = [];
  /** Everyone who has ever been in sight, by real id. */
  readonly known = new Map<string, Known>();
  /** The weapons that each has been seen to use, by real id. */
  readonly weaponNames = new Map<string, WeaponNames>();
  readonly disclosure: Disclosure;
  readonly orderFields: Fields;
  readonly fog: Fog;
  private readonly rules: Disclosure['events'];
  private readonly ids: Label[] = [];
  /** Who was out of sight before the latest event. */
  private wasUnseen: ReadonlySet<string>;
  private heading: Logged | undefined;
  /** The last event of each type that was theirs to see, as it really was. */
  private readonly latest = new Map<string, Logged>();
  /** What each was called on entering the fight, seen or not. */
  private readonly firstNames = new Map<string, string>();
  /** The last round in which each of those who have come into sight was still out of it. */
  private readonly unseenUntil = new Map<string, number>();

  constructor(
    readonly ruleset: Ruleset,
    encounter: Encounter,
    private readonly own: ReadonlySet<string>,
    private readonly open: ReadonlySet<string>,
    lookouts: readonly string[] = [],
  ) {
    this.state = startState(ruleset, encounter);
    this.disclosure = ruleset.disclosure;
    this.rules = { ...CORE_EVENTS, ...this.disclosure.events };
    this.orderFields = Object.assign({}, ...Object.values(ruleset.orderFields));
    this.fog = new Fog(this.state, lookouts, (id) => !this.isHidden(id));
    this.wasUnseen = this.fog.unseen;
    this.meet();
  }

  readonly idOf = (id: string): string | undefined => (this.sees(id) ? this.known.get(id)?.id : undefined);

  readonly isOpen = (id: string): boolean => this.open.has(id) && this.sees(id);

  readonly doorOf = (id: string): string | undefined => this.fog.doorOf(id);

  readonly hasSeen = (spot: Position): boolean => this.fog.hasSeen(spot);

  follow(event: Logged): void {
    // Going into hiding is seen; all else is judged by how things stand afterwards.
    const before = event.type === 'concealed' && this.disclose(event);
    this.advance(event);
    this.tell(event, before === false ? this.disclose(event) : before);
  }

  /** Starts as another replay for the same players did, for as long as it agrees with these events. It costs far less. */
  *retrace({ followed, disclosed }: PublicReplay, events: readonly Logged[]): Steps {
    for (const [index, event] of followed.entries()) {
      if (event !== events[index]) return;
      this.advance(event);
      this.tell(event, disclosed[index]);
      if (this.state.map?.fog) yield;
    }
  }

  private advance(event: Logged): void {
    if (isOfType(event, 'revealed') && !this.own.has(event.target))
      this.unseenUntil.set(event.target, event.round);
    applyEvent(this.ruleset, this.state, event);
    this.wasUnseen = this.fog.unseen;
    if (this.state.map && mayChangeSight(this.ruleset, event)) this.lookAround(event);
    const sighted = [...this.wasUnseen].filter((id) => !this.fog.unseen.has(id));
    for (const id of sighted) this.unseenUntil.set(id, event.round);
    if (CHANGES_WHO_IS_SEEN.has(event.type) || sighted.length > 0) this.meet();
  }

  private lookAround(event: Logged): void {
    const { fog } = this;
    if (isOfType(event, 'map-redrawn')) fog.redraw(event.map, event.scale);
    if (isOfType(event, 'door') && this.isOurs(event.by)) fog.learn({ ...event, id: event.door });
    if (isOfType(event, 'moved') && this.isOurs(event.by)) fog.lookFrom(event.via ?? []);
    fog.look();
  }

  /** B8: who has just come into their sight or left it. */
  private sightings({ round }: Logged): Logged[] {
    const { wasUnseen, fog } = this;
    if (wasUnseen === fog.unseen) return [];
    return [...this.known].flatMap(([id, { id: target }]) => {
      if (wasUnseen.has(id) === fog.unseen.has(id) || this.isHidden(id)) return [];
      if (who(this.state, id).out === 'removed') return [];
      const second = this.disclosure.second?.(this.state, this);
      return { type: wasUnseen.has(id) ? 'revealed' : 'concealed', round, second, target, fog: true };
    });
  }

  private tell(event: Logged, shown: Logged | undefined): void {
    this.followed.push(event);
    this.disclosed.push(shown);
    if (shown && 'by' in event && event.by) this.learnWeapons(event.by, shown);
    if (shown && !this.repeats(event)) {
      if (this.ruleFor(event)?.isHeading) this.heading = shown;
      else this.write(shown);
    }
    for (const sighting of this.sightings(event)) this.write(sighting);
  }

  private learnWeapons(by: string, shown: Logged): void {
    this.weaponNames.set(by, withWeaponsIn(shown, who(this.state, by), this.weaponNames.get(by)));
  }

  private write(shown: Logged): void {
    if (this.heading?.round === shown.round) this.log.push(this.heading);
    this.heading = undefined;
    this.log.push(shown);
  }

  private sees(id: string): boolean {
    return !this.isHidden(id) && (!this.fog.unseen.has(id) || this.own.has(id));
  }

  private isOurs(id?: string): boolean {
    return id !== undefined && !this.isHidden(id) && this.fog.follows(who(this.state, id).profile.team);
  }

  private isHidden(id: string): boolean {
    const combatant = find(this.state, id);
    return (combatant?.hidden !== false || combatant.out === 'expected') && !this.own.has(id);
  }

  private ruleFor({ type }: Logged) {
    return this.rules[type];
  }

  private disclose(event: Logged): Logged | undefined {
    const rule = this.ruleFor(event);
    // A4: a condition is its bearer's affair, and must not point to whoever set it unseen.
    const isCondition = event.type === 'condition-set' || (isOfType(event, 'damage') && event.condition);
    const involved = Object.entries<string>(pick(event, PARTIES)).filter(
      ([key]) => !isCondition || key !== 'by',
    );
    // B8: a wound or an opening door is seen even when whoever caused it is not.
    const mayLackAuthor = ['damage', 'healed', 'door'].includes(event.type);
    const parties = involved.filter(([key, id]) => !(mayLackAuthor && key === 'by' && !this.sees(id)));
    if (!rule || parties.some(([, id]) => !this.sees(id))) return undefined;
    if (isOfType(event, 'moved') && this.wasUnseen.has(event.by)) return undefined;
    if (isOfType(event, 'door') && !this.isOurs(event.by) && !this.fog.isInSight(event.door))
      return undefined;
    if (event.type === 'map-redrawn' && !this.fog.noticedRedrawing) return undefined;
    // A roll made out of their sight stays unknown, even once its roller is not.
    const wasOutOfSight = (round: number) =>
      parties.some(([, id]) => (this.unseenUntil.get(id) ?? -1) >= round);
    if (isOfType(event, 'corrected') && wasOutOfSight(event.inRound)) return undefined;
    const more = rule.more ? rule.more(event, this, this.state) : {};
    if (!more) return undefined;
    const showsFigures = involved.every(([, id]) => this.isOpen(id));
    return {
      ...pick(event, ['type', 'round']),
      second: this.disclosure.second?.(this.state, this),
      ...Object.fromEntries(parties.map(([key, id]) => [key, this.idOf(id)])),
      ...pick(event, [...(rule.open ?? []), ...((showsFigures && rule.figures) || [])]),
      ...more,
    };
  }

  private repeats(event: Logged): boolean {
    const previous = this.latest.get(event.type);
    this.latest.set(event.type, event);
    return previous !== undefined && this.ruleFor(event)?.repeats?.(event, previous, this) === true;
  }

  private meet(): void {
    const { known, state } = this;
    for (const { id, profile } of state.combatants)
      if (!this.firstNames.has(id)) this.firstNames.set(id, profile.name);
    const inSight = state.combatants.filter(({ id }) => this.sees(id));
    const unseen = state.combatants.filter(({ id }) => !this.sees(id) && !known.has(id));
    const newcomers = inSight.filter(({ id }) => !known.has(id));
    const written = newcomers.map((one) => this.writtenIdOf(one));
    const ids = closeUp(
      'id',
      written,
      this.ids,
      unseen.map(({ id }) => id),
    );
    this.ids.push(...written.map((id, at) => ({ written: id, shown: ids[at] ?? '' })));
    const namesOf = (some: readonly Combatant[]) => some.map(({ profile }) => profile.name);
    const names = closeUp(
      'name',
      namesOf(newcomers),
      [...known.values()].map(({ name }) => name),
      namesOf(unseen),
    );
    for (const one of inSight) {
      const { name, team } = one.profile;
      const [before, at] = [known.get(one.id), newcomers.indexOf(one)];
      known.set(one.id, {
        id: before?.id ?? ids[at] ?? '',
        name: before?.name.written === name ? before.name : { written: name, shown: names[at] ?? name },
        team,
      });
    }
  }

  /** An id must tell neither what someone was called out of sight, nor the number of the one whose mount it is. */
  private writtenIdOf({ id, profile: { name } }: Combatant): string {
    if (name !== this.firstNames.get(id)) return idFromName(name);
    const source = [...this.known].findLast(([own]) => stemOf(own) !== own && id.startsWith(`${own}-`));
    return source ? source[1].id + id.slice(source[0].length) : id;
  }
}
