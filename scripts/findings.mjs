// Runs the experiments of docs/findings.md, and writes their figures between that page's markers.
import { readFileSync, writeFileSync } from 'node:fs';
import { exampleText } from '../dist/examples/index.js';
import { loadEncounter, simulate, sweep } from '../dist/index.js';

const PAGE = new URL('../docs/findings.md', import.meta.url);
const SETTINGS = { fights: 2000, seed: 1 };

const encounterOf = (name) =>
  loadEncounter(
    exampleText(name, 'en') ?? readFileSync(new URL(`../docs/findings/${name}.yaml`, import.meta.url)),
  );
const percent = (share) => `${Math.round(100 * share)}%`;
const table = (heading, rows) =>
  [heading, heading.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

/** `<!-- sweep FILE VARY VALUES TEAM -->`: that team's chance at each value. */
async function swept(file, vary, values, team) {
  const { points } = await sweep(encounterOf(file), { ...SETTINGS, vary, values });
  const chanceAt = ({ teams }) => percent(teams.find((each) => each.team === (team ?? teams[0].team)).chance);
  return table(
    [`\`${vary}\` in \`${file}\``, ...points.map(({ value }) => value)],
    [[`${team ?? points[0].teams[0].team} wins`, ...points.map(chanceAt)]],
  );
}

/** `<!-- uses FILE… -->`: what each manoeuvre did over all those fights. */
async function uses(...files) {
  const totals = new Map();
  for (const file of files)
    for (const { do: id, ...use } of (await simulate(encounterOf(file), SETTINGS)).actions) {
      const total = totals.get(id) ?? { used: 0, rolled: 0, worked: 0, damage: 0 };
      for (const key of Object.keys(total)) total[key] += use[key];
      totals.set(id, total);
    }
  const rows = [...totals]
    .sort(([, a], [, b]) => b.used - a.used)
    .map(([id, { used, rolled, worked, damage }]) => [
      `\`${id}\``,
      (used / SETTINGS.fights / files.length).toFixed(2),
      rolled ? percent(worked / rolled) : '',
      damage && used ? (damage / used).toFixed(1) : '',
    ]);
  return table(['Order or roll', 'Uses a fight', 'Works', 'Damage a use'], rows);
}

const EXPERIMENTS = { sweep: swept, uses };

let page = readFileSync(PAGE, 'utf8');
for (const [block, kind, words] of [...page.matchAll(/<!-- (sweep|uses) (.+?) -->.*?<!-- end -->/gs)]) {
  const figures = await EXPERIMENTS[kind](...words.split(' '));
  page = page.replace(block, () => `<!-- ${kind} ${words} -->\n\n${figures}\n\n<!-- end -->`);
}
writeFileSync(PAGE, page);
