/** A character that a player has made, or brought in a file, joins a party and a fight. */

import { placeFault } from '../../engine/battlefield/ground.js';
import { present } from '../../engine/core/state.js';
import type { Fight } from '../../engine/history/fight.js';
import { freeId, idFromName, type WrittenCombatant } from '../../engine/sheets/entrants.js';
import { readPlayers } from '../../formats/campaigns/players.js';
import { selfSufficient } from '../../formats/campaigns/self-sufficient.js';
import { type Hero, readPhoto } from '../../formats/characters/character-file.js';
import type { KitSource } from '../../formats/characters/kit.js';
import { mapIn } from '../../formats/maps/written-map.js';
import { type Data, recordsIn } from '../../schema/data.js';
import { MAX_METRES } from '../../schema/fields.js';
import { refuse } from '../../schema/problem.js';
import type { Point } from '../../space/distance.js';
import { Formation } from '../../space/formation.js';
import { type BattleMap, emptyMap } from '../../space/map.js';
import { inLanguage, languageOf } from '../../text/language.js';
import { unlessGone } from '../faults.js';
import type { Table } from '../fights/table.js';
import type { Host } from '../host.js';
import type { Candidate, OnOffer } from '../room/offer.js';
import { withRecord } from './homes.js';
import { changeNotes } from './notes.js';

/** The player's notes stay out of it: a combatant's `notes` are the game master's. */
async function writtenOf(
  { pictures }: Host,
  { sheet, photo, notes: _notes, ...personal }: Hero,
): Promise<WrittenCombatant> {
  const portrait = photo && (await pictures.add(readPhoto(photo)));
  return { ...sheet, ...personal, ...(portrait && { portrait }), control: 'person' };
}

/** The nearest place to `origin` where nobody stands, on its side of every wall. */
function freePlaceNear(origin: Point, taken: Point[], map: BattleMap | null | undefined): Point | undefined {
  return new Formation(map ?? emptyMap([MAX_METRES, MAX_METRES]), taken).take(origin, 1)[0];
}

const isPoint = (at: unknown): at is Point =>
  Array.isArray(at) && at.length === 2 && at.every(Number.isFinite);

/** It goes with the others into each encounter that is prepared for the whole party, and has not been played. */
async function joinScenes({ campaigns, shelves }: Host, id: string, member: string): Promise<void> {
  const kept = await campaigns.read(id);
  const others = (kept.file.party ?? []).filter((each) => each.id !== member);
  for (const { id: scene, data } of await campaigns.encountersOf(kept)) {
    const lines = recordsIn(data.combatants);
    const companions = others.map((each) => lines.find((line) => line.member === each.id));
    const { team, at, surprised }: Data = companions[0] ?? {};
    const isPlayed = kept.fights.some(({ encounter }) => encounter === scene);
    if (others.length === 0 || !companions.every(Boolean) || isPlayed) continue;
    const taken = companions.map((line) => line?.at).filter(isPoint);
    const place = isPoint(at) ? freePlaceNear(at, taken, mapIn(data.map)) : at;
    await shelves.replace('encounters', scene, {
      ...data,
      combatants: [...lines, { member, team, at: place, surprised }],
    });
  }
}

export async function joinParty(host: Host, id: string, hero: Hero, lang: string, fightsWith?: string) {
  const written = await writtenOf(host, hero);
  let joined = { id: '', name: '', team: '' };
  await host.campaigns.update(id, ({ file, formerMembers = [] }) => {
    const { party = [] } = file;
    const taken = [...[...party, ...formerMembers].map((each) => each.id), ...host.links.membersOf(id)];
    const wanted = String(written.name);
    const member = freeId(idFromName(wanted), (each) => taken.includes(each));
    const isCalled = (name: string) => party.some((each) => each.name === name);
    const name = isCalled(wanted) ? freeId(wanted.slice(0, 110), isCalled) : wanted;
    const team = party[0]?.team ?? fightsWith ?? inLanguage(languageOf(lang), ['Héroes', 'Heroes']);
    joined = { id: member, name, team };
    const players = withRecord(readPlayers(file.players), member, { notes: hero.notes });
    return { file: { ...file, party: [...party, { id: member, ...written, name, team }], players } };
  });
  await joinScenes(host, id, joined.id).catch(unlessGone);
  const { name, team } = joined;
  return { id: joined.id, character: { name, team, dice: 'app' as const } };
}

/** Next to one of its team, which is sure to be on the right side of every wall; with none, on any open ground. */
function placeBeside({ state, players }: Fight): Point | undefined {
  if (!state.mapped) return undefined;
  const [width = 0, height = 0] = state.map?.size ?? [];
  const friends = present(state).filter(
    ({ profile, out }) => players.includes(profile.team) && out !== 'expected',
  );
  const places = [...friends.filter(({ hidden, out }) => !hidden && !out), ...friends].map(
    ({ x, y }): Point => [x, y],
  );
  const across = Array.from(
    { length: 19 },
    (_, step): Point => [(width * (step + 1)) / 20, (height * (step + 1)) / 20],
  );
  const origin = [...places, ...across].find(([x, y]) => !placeFault(state.map, { x, y, altitude: 0 }));
  // Stepping round someone who is hidden or yet to come would give it away.
  const inSight = present(state).filter(({ hidden, out }) => !hidden && out !== 'expected');
  const taken = inSight.map(({ x, y }): Point => [x, y]);
  return origin ? freePlaceNear(origin, taken, state.map) : places[0];
}

/** Its id there. A fight has the catalogue that it began with, so the sheet brings its own numbers. */
async function joinFight(host: Host, table: Table, { ruleset }: KitSource, hero: Hero, member?: string) {
  const written = selfSufficient(ruleset, await writtenOf(host, hero), table.fight.state.rules);
  let place = 0;
  await table.command(() => {
    const { fight } = table;
    place = fight.state.combatants.length;
    const combatant = { ...written, id: member, member, team: fight.players[0], at: placeBeside(fight) };
    return { type: 'rule', ruling: { do: 'add', combatant } };
  });
  return table.look(() => table.fight.state.combatants[place]?.id ?? refuse('not-found'));
}

/** Whom a visitor who made this hero is to play. A member that cannot enter the fight waits for the next. */
export async function enlist(host: Host, offer: OnOffer, hero: Hero, lang: string): Promise<Candidate> {
  const { campaign, source = refuse('request-gone') } = offer;
  const table = await host.links.tableInPlay(offer.table?.id);
  const named = { key: '', name: String(hero.sheet.name), isTaken: false };
  if (campaign === undefined) {
    if (!table) refuse('request-gone');
    const combatant = await joinFight(host, table, source, hero);
    await changeNotes(host.store, table, { [combatant]: hero.notes });
    return { ...named, combatant };
  }
  const member = await joinParty(host, campaign, hero, lang, table?.fight.players[0]);
  if (!table || table.fight.state.outcome) return { ...named, member };
  const asMember = { ...hero, sheet: { ...hero.sheet, name: member.character.name } };
  const combatant = await joinFight(host, table, source, asMember, member.id).catch(unlessGone);
  return { ...named, member, combatant };
}
