/** Random evenings with a campaign, through the host's operations alone, beside the model in `testing/party-model.ts`. */
import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { readCampaign } from '../../formats/campaigns/campaign-file.js';
import { killAfter } from '../../testing/backups.js';
import { standaloneTable } from '../../testing/editions.js';
import { FRESH, LIMITS, partyAfter } from '../../testing/party-model.js';
import { newId } from '../ids.js';

const MEMBERS = ['ana', 'bo'];
const GAMES = { 'espacio-salvaje': { from: 'spacer' }, '12plus': { from: 'guard', mount: { id: 'pony' } } };
const SEEDS = [1, 2];
const MOVES_EACH = 60;

const catalogueOf = (ruleset, ammo) => ({
  weapons: [{ id: 'gun', damage: '1', range: 50, ammo, spare: FRESH.spare }],
  ...(ruleset === '12plus' && { mounts: [{ id: 'pony', groundSpeed: 8, hp: LIMITS.mount }] }),
});

function campaignOf(ruleset) {
  const { from } = GAMES[ruleset];
  const sheet = { team: 'crew', control: 'person', hp: LIMITS.wounds, weapons: ['gun'] };
  const foe = { id: 'foe', from, hp: 999, team: 'foes', tactic: 'passive' };
  const lent = { id: 'stick', kind: 'melee', damage: '1' };
  return {
    ruleset,
    catalogue: catalogueOf(ruleset, 6),
    party: MEMBERS.map((id) => ({ id, ...GAMES[ruleset], ...sheet, counters: { credits: FRESH.credits } })),
    // In the second scene, each has a stick as well.
    encounters: [{}, { weapons: [lent, 'gun'] }].map((own) => ({
      combatants: [...MEMBERS.map((member) => ({ member, ...own })), foe],
    })),
  };
}

const onSheet = ({ wounds = 0, stunLost = 0, mount, weapons: [gun], counters }) => ({
  wounds,
  stunLost,
  mount: mount?.wounds ?? 0,
  spent: gun.spent ?? 0,
  spare: gun.spare ?? FRESH.spare,
  credits: counters.credits,
});

function inFight({ hp, stunLost = 0, status, sheet, magazines, profile }, ruleset) {
  const gun = sheet.weapons.at(-1);
  const { shots = gun.ammo - (gun.spent ?? 0), spare = gun.spare } = magazines?.[0] ?? {};
  return {
    wounds: LIMITS.wounds - hp,
    stunLost: Math.min(stunLost, LIMITS.stunLost),
    // A dead mount stays at home.
    mount: sheet.mount ? Math.min(status.mountWounds, LIMITS.mount) : ruleset === '12plus' ? LIMITS.mount : 0,
    spent: gun.ammo - shots,
    spare,
    credits: profile.counters.credits,
  };
}

const byMember = (all, read) =>
  Object.fromEntries(all.slice(0, MEMBERS.length).map((one) => [one.id, read(one)]));

/** A host with the campaign, and what the model knows of it. A move may put another host in `table`. */
class Evening {
  table;
  /** Of that host's database. */
  name = newId();
  /** The `name` and `table` of the host that the campaign goes to and comes back from. */
  away;
  backups = [];
  id;
  ammo = 6;
  story = [];
  /** `{ id, start, now, isOver, isDeleted }`, the oldest first. */
  fights = [];

  constructor(
    readonly ruleset,
    private seed,
  ) {}

  /** From 0 up to `count`, without it. */
  random(count) {
    this.seed = (this.seed * 48_271) % 2_147_483_647;
    return (this.seed >> 8) % count;
  }

  pick(items) {
    return items[this.random(items.length || 1)];
  }

  get party() {
    return partyAfter(MEMBERS, this.story);
  }

  /** One of the last few, so that several moves fall on the same one. */
  someFight() {
    return this.pick(this.fights.filter(({ isDeleted }) => !isDeleted).slice(-3));
  }

  placeOf(fight) {
    return this.story.findIndex((happening) => happening.fight === fight);
  }

  read() {
    return this.table.readCampaign({ id: this.id });
  }

  async backUp() {
    this.backups.push(await this.table.takeBackup());
    return this.backups.at(-1);
  }

  async see(id) {
    const { state } = await this.table.look(id);
    return {
      now: byMember(state.combatants, (one) => inFight(one, this.ruleset)),
      isOver: Boolean(state.outcome),
    };
  }

  /** The rules may refuse it, as when there is nothing to undo: the model takes the fight as it then stands. */
  async command(fight, body) {
    await this.table.command({ id: fight.id, body }).catch((error) => expect(error.problems).toBeDefined());
    Object.assign(fight, await this.see(fight.id));
  }

  /** With a `refusal`, it must be refused so and leave the campaign as it was. */
  async ask(operation, input, refusal) {
    const ask = () => this.table[operation]({ id: this.id, ...input });
    if (!refusal) return ask().then(() => true);
    const before = await this.read();
    await expect(ask()).rejects.toThrow(refusal);
    expect(await this.read()).toEqual(before);
    return false;
  }

  /** Goes on at that host, which must now have the campaign as it stands here, and nothing else. */
  async moveTo(table) {
    const standing = async (each) =>
      (await each.listCampaigns()).map(({ id, file, encounters, fights, rested }) => [
        [id, file, encounters, rested],
        // A fight that was deleted on one side stays on the other.
        fights.filter((fight) => !this.fights.find((known) => known.id === fight.id).isDeleted),
      ]);
    expect(await standing(table)).toEqual(await standing(this.table));
    this.table = table;
    await this.noteFights();
  }

  /** Which fights this host has, all of them in the campaign and each as the model last saw it. */
  async noteFights() {
    const ids = (await this.read()).fights.map(({ id }) => id);
    expect((await this.table.listFights()).map(({ id }) => id).sort()).toEqual(ids.toSorted());
    expect(await this.table.listDocuments({ shelf: 'encounters' })).toHaveLength(2);
    for (const fight of this.fights) {
      if (!fight.isDeleted) expect((await this.see(fight.id)).now).toEqual(fight.now);
      // One that was deleted, and so is in no backup, may be here as it was before.
      fight.isDeleted ||= !ids.includes(fight.id);
    }
  }

  /** One time in two it is killed at some write first, and the host is started again. */
  async restore(name, table, backup) {
    let host = table;
    if (this.random(2) === 0) {
      killAfter(host.host.store, this.random(12));
      await host.restoreBackup(backup).catch((error) => expect(error.message).toBe('killed'));
      host = await standaloneTable(name);
    }
    expect((await host.restoreBackup(backup)).copies).toEqual([]);
    return host;
  }
}

const MOVES = {
  async play(evening) {
    const { table, id, ammo, party } = evening;
    const fight = await table.startCampaignFight({
      id,
      encounter: evening.pick((await evening.read()).encounters),
    });
    const seen = await evening.see(fight.id);
    for (const member of MEMBERS)
      expect(seen.now[member]).toEqual({ ...party[member], spent: Math.min(party[member].spent, ammo) });
    evening.fights.push({ ...fight, ...seen, start: seen.now });
  },
  async rule(evening, fight) {
    for (const target of MEMBERS) {
      const amount = 1 + evening.random(8);
      const blow = { do: 'damage', targets: [target], amount, ignoreProtection: true };
      const ruling = evening.pick([
        blow,
        { ...blow, amount: '1d6' },
        { ...blow, stuns: true },
        { ...blow, aim: 'mount' },
        { do: 'heal', targets: [target], amount },
        { do: 'ammo', target, shots: evening.random(3) },
        { do: 'ammo', target, shots: evening.random(3), spare: evening.random(9) },
        { do: 'counter', target, name: 'credits', value: 10 * amount },
      ]);
      await evening.command(fight, { type: 'rule', ruling });
    }
  },
  async correct(evening, fight) {
    await evening.command(fight, { type: 'rule', ruling: { do: 'damage', targets: ['ana'], amount: '1d6' } });
    const { revision, rolls } = await evening.table.listRolls({ id: fight.id });
    await evening.command(fight, {
      type: 'correct',
      roll: rolls.at(-1)?.id,
      total: 1 + evening.random(6),
      revision,
    });
  },
  undoInFight: (evening, fight) => evening.command(fight, { type: 'undo' }),
  resume: (evening, fight) => evening.command(fight, { type: 'rule', ruling: { do: 'resume' } }),
  async send(evening, fight) {
    if (evening.random(5) > 0) await evening.command(fight, { type: 'rule', ruling: { do: 'end' } });
    const refusal = evening.placeOf(fight) >= 0 ? 'already-returned' : !fight.isOver && 'fight-goes-on';
    if (await evening.ask('returnToParty', { fight: fight.id }, refusal))
      evening.story.push({ kind: 'fight', fight, ammo: evening.ammo });
  },
  async undoSending(evening) {
    const fight = evening.pick(evening.fights);
    const place = evening.placeOf(fight);
    if (await evening.ask('undoReturn', { fight: fight.id }, place < 0 && 'nothing-to-take-back'))
      evening.story.splice(place, 1);
  },
  async rest(evening) {
    const { story, party, ammo } = evening;
    const isAfterFight = story.findLast(({ kind }) => kind !== 'edit')?.kind === 'fight';
    await evening.ask('restParty');
    story.push({ kind: 'rest', ammo });
    // A second click is no second rest.
    if (!isAfterFight && JSON.stringify(evening.party) === JSON.stringify(party)) story.pop();
  },
  async undoRest(evening) {
    const place = evening.story.findLastIndex(({ kind }) => kind === 'rest');
    if (await evening.ask('undoRest', {}, place < 0 && 'nothing-to-take-back'))
      evening.story.splice(place, 1);
  },
  async editSheet(evening) {
    const [member, key, value] = [
      evening.pick(MEMBERS),
      evening.pick(['wounds', 'credits']),
      evening.random(12),
    ];
    // Typing a figure again, with no fight or rest between, is still the one edit.
    const latest = evening.story.findLast(
      (each) => each.kind !== 'edit' || (each.member === member && each.key === key),
    );
    if (latest?.kind === 'edit') return;
    const typed = key === 'wounds' ? { wounds: value } : { counters: { credits: value } };
    const party = (await evening.read()).file.party.map((one) =>
      one.id === member ? { ...one, ...typed } : one,
    );
    await evening.ask('changeCampaign', { body: { changes: { party } } });
    evening.story.push({ kind: 'edit', member, key, by: value - evening.party[member][key] });
  },
  async editGear(evening) {
    evening.ammo = 2 + evening.random(5);
    await evening.ask('changeCampaign', {
      body: { changes: { catalogue: catalogueOf(evening.ruleset, evening.ammo) } },
    });
  },
  async deleteFight(evening, fight) {
    await evening.table.deleteFight({ id: fight.id });
    fight.isDeleted = true;
  },
  async backUpAndRestore(evening) {
    const backup = await evening.backUp();
    evening.name = newId();
    await evening.moveTo(await evening.restore(evening.name, await standaloneTable(evening.name), backup));
  },
  async thereAndBack(evening) {
    const { name, table } = evening.away;
    const arrived = await evening.restore(name, table, await evening.backUp());
    evening.away = { name: evening.name, table: evening.table };
    evening.name = name;
    await evening.moveTo(arrived);
  },
  async restoreAnOlderBackup(evening) {
    const backup = evening.pick(evening.backups) ?? (await evening.backUp());
    evening.table = await evening.restore(evening.name, evening.table, backup);
    await evening.noteFights();
  },
};

const LIKELY = ['rule', 'rule', 'rule', 'send', 'send', 'thereAndBack', 'thereAndBack'];

test.each(Object.keys(GAMES).flatMap((ruleset) => SEEDS.map((seed) => [ruleset, seed])))(
  'the party of %s equals the model, and its file opens equal, in evening %i',
  async (ruleset, seed) => {
    const evening = new Evening(ruleset, 1_000_003 * seed);
    evening.table = await standaloneTable(evening.name);
    const name = newId();
    evening.away = { name, table: await standaloneTable(name) };
    evening.id = (await evening.table.addCampaign({ body: campaignOf(ruleset) })).id;
    const made = [];
    while (made.length < MOVES_EACH) {
      const fight = evening.someFight();
      made.push(fight ? evening.pick([...Object.keys(MOVES), ...LIKELY]) : 'play');
      await MOVES[made.at(-1)](evening, fight);
      const file = JSON.parse(JSON.stringify(await evening.table.exportCampaign({ id: evening.id })));
      expect(byMember(file.party, onSheet), made.join(' ')).toEqual(evening.party);
      expect(readCampaign(file)).toEqual(file);
    }
  },
);
