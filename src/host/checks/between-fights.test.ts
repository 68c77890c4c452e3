import { expect, test } from 'vitest';
import { rule, serveHere } from '../../testing/server.js';
import { checkedCampaign } from '../campaigns/backup.js';

const member = (id, more) => ({ id, name: id.toUpperCase(), team: 'crew', from: 'corsair', ...more });
const CAMPAIGN = {
  ruleset: 'espacio-salvaje',
  party: [member('ana', { skills: { Trepar: 5 }, strength: 12, dice: 'real' }), member('ben')],
};
const climb = (id, more = {}) => ({ do: 'check', targets: [id], skill: 'trepar', ...more });
const ask = (more = {}) => ({
  do: 'ask-check',
  targets: ['ana', 'ben'],
  skill: 'Trepar',
  difficulty: 12,
  ...more,
});

async function open(campaign = CAMPAIGN) {
  const client = await serveHere();
  const { id } = await client.ok('POST /api/campaigns', campaign);
  const seat = async (name) => {
    const own = client.as((await client.ok(`POST /api/campaigns/${id}/party/${name}/link`)).token);
    return {
      look: () => own.ok('GET /api/sheets'),
      roll: async (ruling) => (await own.call('POST /api/sheets', rule(ruling))).codes,
    };
  };
  const master = {
    look: (at = client) => at.ok(`GET /api/campaigns/${id}/rolls`),
    rule: async (ruling) => (await client.call(`POST /api/campaigns/${id}/rolls`, ruling)).codes,
  };
  return { client, master, ana: await seat('ana'), ben: await seat('ben') };
}

test('members are asked and roll, the game master rolls for the slow, and all read the log', async () => {
  const { master, ana, ben } = await open();
  await master.rule(ask());
  expect((await ana.look()).state.checks).toEqual([{ target: 'ana', skill: 'Trepar', difficulty: 12 }]);
  const answer = { do: 'answer-check', targets: ['ana'], total: 7 };
  expect((await Promise.all([ana.roll(answer), ana.roll(answer)])).flat().toSorted()).toEqual([
    'no-check-asked',
    undefined,
  ]);
  await master.rule({ do: 'answer-check', targets: ['ana', 'ben'] });
  await ana.roll({ do: 'roll', dice: '2d6+fuerza', target: 'ana', total: 4 });
  expect((await master.look()).state.checks).toMatchObject([
    { result: { total: 12, success: true } },
    { result: {} },
  ]);
  expect((await ben.look()).rolls.slice(2)).toMatchObject([
    { name: 'ANA', event: { total: 12, success: true } },
    { name: 'BEN', event: { bonus: 0, difficulty: 12 } },
    { name: 'ANA', event: { roll: { dice: '2d6+12', total: 4 } } },
  ]);
});

test('a seat rolls only for its own, and nobody makes another kind of ruling', async () => {
  const { master, ben } = await open();
  expect(await ben.roll(climb('ana'))).toEqual(['unknown-combatant']);
  expect(await ben.roll(climb('ben', { total: 18 }))).toEqual(['not-allowed']);
  expect(await ben.roll(ask())).toEqual(['not-allowed']);
  expect(await master.rule({ do: 'damage', targets: ['ana'], amount: 3 })).toEqual(['unknown-ruling']);
  expect((await master.look()).log).toEqual([]);
  const codes = await Promise.all(Array.from({ length: 20 }, () => ben.roll(climb('ben'))));
  expect(codes).toContainEqual(['too-fast']);
});

test('the log is bounded, and what is secret leaves no trace in what players read', async () => {
  const { master, ana } = await open();
  const many = (more) => climb('ana', { targets: ['ana', 'ben'], ...more });
  for (let count = 0; count < 101; count++) await master.rule(many());
  await master.rule(ask({ difficulty: 777, secretDifficulty: true }));
  await ana.roll(climb('ana', { total: 9 }));
  const before = await ana.look();
  expect(before.rolls).toHaveLength(200);
  expect(JSON.stringify(before)).not.toMatch(/"(difficulty|secretDifficulty|success)"/);
  await master.rule(many({ secret: true }));
  await master.rule({ do: 'roll', dice: '1d6', secret: true });
  expect(await ana.look()).toEqual(before);
  expect((await master.look()).log).toHaveLength(203);
});

test('a rival learns only the totals, and nothing of a hidden member', async () => {
  const [one, other] = await Promise.all(
    [3, 9].map(async (n) => {
      const rival = member('ana', { team: 'rivals', skills: { Trepar: n }, strength: n });
      const spy = member('spy', { hidden: true });
      const { master, ana, ben } = await open({ ...CAMPAIGN, party: [rival, member('ben'), spy] });
      await master.rule(climb('ana', { total: 15 - n }));
      await master.rule({ do: 'roll', dice: '3d6+fuerza', target: 'ana', total: 15 - n });
      if (n > 5) for (const ruling of [climb('spy'), ask({ targets: ['spy'] })]) await master.rule(ruling);
      expect((await ana.look()).rolls).toMatchObject([
        { event: { bonus: n } },
        { event: { formula: '3d6+strength' } },
      ]);
      return (await ben.look()).rolls.map(({ at: _, ...line }) => line);
    }),
  );
  expect(one).toEqual(other);
  expect(one).toMatchObject([{ name: 'ANA', event: { total: 15 } }, { event: { roll: { dice: '15' } } }]);
});

test('a backup brings the log and the requests, to a table that has the campaign too', async () => {
  const { client, master } = await open();
  const other = await serveHere();
  await other.ok('POST /api/backup', await client.backup());
  await master.rule(ask());
  await master.rule({ do: 'roll', dice: '1d6+fuerza', target: 'ana' });
  await master.rule(climb('ana'));
  await other.ok('POST /api/backup', await client.backup());
  expect((await master.look(other)).log).toHaveLength(4);
  expect(await master.look(other)).toEqual(await master.look());
});

test.each([{ type: 'checked' }, { type: 'damage' }, { type: 'rolled', roll: { dice: 'x', total: 1 } }])(
  'a backup whose log holds %j is refused',
  (event) => {
    const stored = { version: 2, file: CAMPAIGN, encounters: [], fights: [], ledger: [] };
    expect(checkedCampaign({ ...stored, rolls: { log: [] } }).rolls).toEqual({ log: [] });
    expect(() => checkedCampaign({ ...stored, rolls: { log: [{ at: 1, event }] } })).toThrow();
  },
);
