/**
 * One name for each combatant, the same for everyone. A copy takes its number when the players first see it, so that
 * the numbers tell nothing of those whom they have not seen.
 */

import { eyesOf, mayChangeSight, sees } from '../battlefield/sight.js';
import { isOfType, type Logged } from '../core/events.js';
import { applyEvent, replay } from '../core/replay.js';
import type { Ruleset } from '../core/ruleset.js';
import { type Combatant, find, type State } from '../core/state.js';
import { sharedLength } from '../history/growing-lists.js';
import type { Encounter } from '../sheets/encounter.js';
import { closeUp, type Label, stemOf, unseenLabel } from './numbering.js';

/** A name that the players have heard. It holds for as long as its bearer's written name does. */
export interface GivenName extends Label {
  readonly id: string;
}

const keyOf = (id: string, written: string) => `${id}\n${written}`;

/** Where players fight each other, it is the others' sight that counts: everyone knows their own side. */
function isSeenBy(state: State, players: readonly string[], one: Combatant): boolean {
  if (one.hidden || one.out === 'expected') return false;
  const watching = players.filter((team) => team !== one.profile.team);
  if (!state.map?.fog || watching.length === 0) return true;
  return watching.some((team) => eyesOf(state, team).some((eye) => sees(state, eye, one)));
}

/** The names given in one fight. They are kept beside its events, since no undo makes the players forget one. */
export class Names {
  private given: readonly GivenName[] = [];
  private readonly byKey = new Map<string, string>();
  /** Until someone has been out of sight, the names are the written ones and there is nothing to keep. */
  private isNeeded: boolean;
  /** The events that have been searched for first sightings, and the state after them if it is at hand. */
  private readonly searched: Logged[];
  private past: State | undefined;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly encounter: Encounter,
    kept?: readonly GivenName[],
    events: readonly Logged[] = [],
  ) {
    this.isNeeded = kept !== undefined;
    this.searched = kept ? [...events] : [];
    this.add(kept ?? []);
  }

  get toKeep(): readonly GivenName[] | undefined {
    return this.isNeeded ? this.given : undefined;
  }

  /** What the players call it; undefined if they have never seen it under that written name. */
  of(id: string, written: string): string | undefined {
    return this.byKey.get(keyOf(id, written));
  }

  /** Names whoever has come into sight, however briefly, in the events that are new. They lead to `now`. */
  follow(events: readonly Logged[], now: State, players: readonly string[]): void {
    const { ruleset, searched } = this;
    const from = sharedLength(searched, events);
    const isDone = () => now.combatants.every((one) => this.isNamed(one));
    if (from < searched.length || isDone()) this.past = undefined;
    searched.length = from;
    const fresh = events.slice(from);
    if (!isDone()) {
      const past = this.past ?? replay(ruleset, this.encounter, searched);
      if (!this.past) this.meet(past, events, players);
      this.past = isDone() ? undefined : past;
      for (const event of this.past ? fresh : []) {
        applyEvent(ruleset, past, event);
        if (mayChangeSight(ruleset, event)) this.meet(past, events, players);
      }
    }
    for (const event of fresh) searched.push(event);
  }

  /** For a game master who types the very name that it has in the encounter, which changes nothing there. */
  callAsWritten({ id, profile: { name } }: Combatant): void {
    if ((this.of(id, name) ?? name) !== name) this.add([{ id, written: name, shown: name }]);
  }

  /**
   * The names for other players. Under fog, what only the former ones knew would betray the unseen to the new ones,
   * so it is given again as the new ones saw the fight.
   */
  passedOn(state: State, from: readonly string[], to: readonly string[]): Names {
    const someStay = from.some((team) => to.includes(team));
    const isKept = ({ id }: GivenName) =>
      !state.map?.fog || (someStay && !from.includes(find(state, id)?.profile.team ?? ''));
    return new Names(this.ruleset, this.encounter, this.toKeep?.filter(isKept));
  }

  /** The state with everyone called as the table calls them: the same object, if that changes nobody's name. */
  shownIn(state: State): State {
    const { combatants } = state;
    const shown = combatants.map((one) => {
      const { id, profile } = one;
      const others = () => [
        ...combatants.filter((other) => other !== one).map((other) => other.profile.name),
        ...this.given.filter((name) => name.id !== id).map((name) => name.shown),
      ];
      const name = this.of(id, profile.name) ?? unseenLabel(profile.name, others());
      return name === profile.name
        ? one
        : { ...one, profile: { ...profile, name }, writtenName: profile.name };
    });
    return shown.some((one, at) => one !== combatants[at]) ? { ...state, combatants: shown } : state;
  }

  private isNamed({ id, profile }: Combatant): boolean {
    return this.of(id, profile.name) !== undefined;
  }

  private add(names: readonly GivenName[]): void {
    this.given = [...this.given, ...names];
    for (const { id, written, shown } of names) this.byKey.set(keyOf(id, written), shown);
  }

  private meet(state: State, events: readonly Logged[], players: readonly string[]): void {
    const unnamed = state.combatants.filter((one) => !this.isNamed(one));
    const seen = unnamed.filter((one) => isSeenBy(state, players, one));
    this.isNeeded ||= seen.length < unnamed.length;
    if (seen.length === 0) return;
    const isKnown = ({ id }: Combatant) => this.given.some((name) => name.id === id);
    const [renamed, newcomers] = [seen.filter(isKnown), seen.filter((one) => !isKnown(one))];
    // A new name for someone whom they know is the game master's own choice.
    this.add(renamed.map(({ id, profile: { name } }) => ({ id, written: name, shown: name })));
    const joined = events.flatMap((event) => (isOfType(event, 'joined') ? event.entrant : []));
    // One who was renamed out of sight leaves a gap too.
    const unheard = [...this.encounter.entrants, ...joined, ...unnamed].filter(
      ({ id, profile: { name } }) =>
        find(state, id) &&
        this.of(id, name) === undefined &&
        !seen.some((one) => one.id === id && one.profile.name === name),
    );
    const unseen = new Map(unheard.map(({ id, profile: { name } }) => [keyOf(id, name), name]));
    const names = newcomers.map((one) => this.afterItsSource(one));
    const shown = closeUp('name', names, this.given, [...unseen.values()]);
    this.add(newcomers.map(({ id, profile }, at) => ({ id, written: profile.name, shown: shown[at] ?? '' })));
  }

  /** A loose mount or a later copy is named after someone, whose written number must not show through. */
  private afterItsSource({ id, profile: { name } }: Combatant): string {
    const source = this.given.findLast(
      ({ id: own, written }) =>
        id.startsWith(`${own}-`) &&
        (name.endsWith(` ${written}`) || (stemOf(name) === written && stemOf(written) !== written)),
    );
    return source ? name.replace(source.written, () => source.shown) : name;
  }
}
