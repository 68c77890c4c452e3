import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'asalto-lab-'));
afterAll(() => rmSync(folder, { recursive: true }));

const asalto = (words, ...paths) =>
  spawnSync(process.execPath, ['dist/cli/main.js', '--lang', 'en', ...words.split(' '), ...paths], {
    encoding: 'utf8',
  });
const json = (words, ...paths) => JSON.parse(asalto(words, ...paths, '--json').stdout);

test('one seed gives the same figures with any number of workers', () => {
  const [alone, shared] = [1, 3].map((workers) =>
    json(`simulate ambush --fights 300 --seed 5 --workers ${workers}`),
  );
  expect(shared).toEqual(alone);
  expect(Object.values(alone.wins).reduce((sum, wins) => sum + wins, alone.draws + alone.undecided)).toBe(
    300,
  );
});

test('a fight is replayed by its number, saved without overwriting, and advised on', () => {
  const { samples } = json('simulate joust --fights 100 --seed 5 --workers 1');
  const { fight, winner } = samples.at(-1);
  const save = join(folder, 'joust.json');
  expect(json(`simulate joust --seed 5 --replay ${fight} --save`, save).winner).toBe(winner);
  expect(asalto('simulate joust --seed 5 --replay 1 --save', save).status).toBe(2);
  expect(asalto('simulate joust --seed 5 --replay 1 --force --save', save).status).toBe(0);
  expect(asalto('advise --fights 20 --workers 1', save).stdout).toMatch(/Gallop/);
  expect(json('advise --fights 2 --workers 1', save).options[0]).toMatchObject({
    order: { do: expect.any(String) },
    chance: expect.any(Number),
  });
  expect(json('simulate --fights 20 --workers 1', save).fights).toBe(20);
});

test('sweep writes a CSV with a row for each value and team, and overwrites only when told to', () => {
  const csv = join(folder, 'sweep.csv');
  expect(
    asalto('sweep joust --vary red.count --values 1..3 --fights 20 --workers 1 --csv', csv).stdout,
  ).toMatch(/1 \(now\)/);
  expect(readFileSync(csv, 'utf8').trim().split('\r\n')).toHaveLength(1 + 3 * 2);
  const again = 'sweep joust --vary red.count --values 1 --fights 20 --workers 1';
  expect(asalto(`${again} --csv`, csv).status).toBe(2);
  expect(asalto(`${again} --force --csv`, csv).status).toBe(0);
  expect(readFileSync(csv, 'utf8').trim().split('\r\n')).toHaveLength(1 + 2);
});

test('a row shows its line-up, and is written as an encounter that gives its figures', () => {
  const [vary, run] = ['sweep joust --vary red.count', '--fights 20 --seed 2 --workers 1'];
  const file = join(folder, 'three.yaml');
  expect(asalto(`${vary} --values 3 ${run}`).stdout).toMatch(/Line-up\n3 .*×3/);
  expect(asalto(`${vary} --apply 3 --out`, file).status).toBe(0);
  expect(json(`simulate ${run}`, file).wins).toEqual(json(`${vary} --values 3 ${run}`).points[0].wins);
  expect(asalto(`${vary} --apply 2 --out`, file).status).toBe(2);
});

test.each([
  ['simulate joust --fights 0', /--fights: 0 is out of range/],
  ['simulate joust --replay 3', /add --seed/],
  ['sweep joust', /--vary/],
  ['sweep joust --vary red.hpp --workers 1', /--vary: .*Did you mean "red.hp"/],
  ['balance joust --vary red.hp --chance 170%', /--chance: 170 is out of range/],
  ['sweep joust --vary red.hp --apply many', /--apply: /],
  ['sweep joust --vary red.hp --out x.yaml', /add --apply/],
  ['review joust', /only a saved fight has a story/],
  ['advise joust', /advice is for a saved fight/],
])('%s is bad input', (words, message) => {
  expect(asalto(words)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

test('sweep and balance take a team, a range in steps, a goal and its tolerance', () => {
  const vary = 'joust --vary red.hp --values 10..20:5 --team Reds --fights 10 --seed 1 --workers 1';
  expect(json(`sweep ${vary}`).points.map(({ value }) => value)).toEqual([10, 15, 20]);
  const csv = join(folder, 'balance.csv');
  const found = json(`balance ${vary} --chance 50 --tolerance 50 --csv`, csv);
  expect(found).toMatchObject({
    team: 'Reds',
    chance: 0.5,
    tolerance: 0.5,
    value: expect.toBeOneOf([10, 15, 20]),
  });
  expect(readFileSync(csv, 'utf8')).toContain('Reds');
});

test('review tells a saved fight, the same each time and with any number of workers', () => {
  const review = 'review fixtures/release-1/saves/12plus-ended.save.json --fights 600';
  const [alone, shared] = [1, 2].map((workers) => json(`${review} --workers ${workers}`));
  expect(shared).toEqual(alone);
  expect(alone.curve[0]).toEqual({ event: 0, chance: expect.any(Number) });
  const { stdout } = asalto(`${review} --workers 1`);
  expect(stdout).toContain(alone.turningPoints[0].text);
  expect(stdout).toMatch(/Recap for the players\nBest blow\. .+ damage to /);
  expect(asalto(`${review} --team nobody`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--team'),
  });
});

test('balance writes the nearest encounter for a figure that it is given to vary', () => {
  const out = join(folder, 'balanced.yaml');
  const { value } = json(
    'balance joust --vary red.hp --tolerance 100 --fights 20 --seed 1 --workers 1 --out',
    out,
  );
  expect(readFileSync(out, 'utf8')).toContain(`hp: ${value}\n`);
});
