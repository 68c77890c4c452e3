import { startState } from '../../engine/core/replay.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import { type Combatant, teamsOf } from '../../engine/core/state.js';
import { abilitiesOf } from '../../engine/sheets/abilities.js';
import { type Weapon, weaponsCarried } from '../../engine/sheets/weapons.js';
import { rulesetOf } from '../../games/index.js';
import { speakerFor } from '../../games/texts.js';
import { isData } from '../../schema/data.js';
import { describeGear } from '../../text/abilities/sheet.js';
import { describeCondition } from '../../text/combat/conditions.js';
import { tagsOf } from '../../text/combat/tags.js';
import { describeFields, describeValue, labelOf } from '../../text/fields/describe.js';
import type { PrintedTable } from '../../text/game-text.js';
import { type Language, signed } from '../../text/language.js';
import { describePoint } from '../../text/orders/describe.js';
import { describeObjective } from '../../text/scenes/describe.js';
import type { Speaker } from '../../text/speaker.js';
import type { ReadEncounter } from '../encounters/encounter-file.js';

const MAX_BOXES = 60;
const LONG_STATISTIC = 12;

const STYLE = `
@page { margin: 14mm; }
body { max-width: 190mm; margin: 0 auto; padding: 4mm; color: #000; background: #fff; font: 10pt/1.35 system-ui, sans-serif; overflow-wrap: anywhere; }
h1, h2, h3 { margin: 0; font-family: Georgia, serif; break-after: avoid; }
h2 { margin: 5mm 0 2mm; font-size: 13pt; border-bottom: 1.5pt solid; }
p { margin: 1mm 0; white-space: pre-line; }
small, dt, footer { color: #444; font: 8pt system-ui, sans-serif; }
footer { margin-top: 5mm; }
.sheets { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(80mm, 100%), 1fr)); gap: 3mm; }
article { padding: 2.5mm 3mm; border: 0.75pt solid; border-radius: 2mm; break-inside: avoid; }
dl { display: flex; flex-wrap: wrap; gap: 1mm 2.5mm; margin: 1.5mm 0; }
dd { margin: 0; font-weight: 700; }
.long dd { font-weight: 400; }
.boxes { display: grid; grid-template-columns: repeat(4, 3.6mm 3.6mm 3.6mm 3.6mm 5mm); row-gap: 0.6mm; }
.boxes i { width: 2.8mm; height: 2.8mm; border: 0.5pt solid; font: 8pt/2.8mm sans-serif; text-align: center; }
table { width: 100%; border-collapse: collapse; font-size: 9pt; }
tr { break-inside: avoid; }
th, td { padding: 0.8mm 1.5mm; border: 0.5pt solid #777; text-align: left; vertical-align: top; overflow-wrap: break-word; }
.grid :is(th, td) + * { width: 5.5%; padding-inline: 0; text-align: center; }`;

const escaped = (text: string) => text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
const tag = (name: string, text: string) => `<${name}>${escaped(text)}</${name}>`;

/** Boxes to cross out, with what is already lost crossed. */
function track(label: string, { hp, maxHp }: { hp: number; maxHp: number }): string {
  const boxes = maxHp > MAX_BOXES ? '' : '<i></i>'.repeat(hp) + '<i>×</i>'.repeat(maxHp - hp);
  return `${tag('small', `${label}: ${hp}/${maxHp}`)}<div class="boxes">${boxes}</div>`;
}

function weaponLine(speaker: Speaker, weapon: Weapon & { skill?: number }): string {
  const { skill, damage, range, piercing, stuns, blast, inflicts } = weapon;
  const details = [
    skill !== undefined && signed(skill),
    damage,
    range !== undefined && `${speaker.number(range)} m`,
    (piercing || stuns || blast) && describeFields(speaker, { piercing, stuns, blast }),
    inflicts && describeCondition(speaker, inflicts),
  ];
  return `<p>${tag('b', speaker.item(weapon))} ${escaped(details.filter(Boolean).join(' · '))}</p>`;
}

function sheet(speaker: Speaker, ruleset: Ruleset, combatant: Combatant): string {
  const { profile, hp } = combatant;
  const named = [combatant.sheet.skills ?? {}, profile.counters]
    .flatMap((each) => Object.entries(each))
    .map(([name, value]) => [name, speaker.number(value)]);
  const statistics = [...(speaker.game?.statistics(speaker, combatant) ?? []), ...named].map(
    ([label = '', value = '']) =>
      `<div${value.length > LONG_STATISTIC ? ' class="long"' : ''}>${tag('dt', label)}${tag('dd', value)}</div>`,
  );
  const carriers = ruleset.aims.flatMap((aim) => {
    const body = ruleset.bodyOf(combatant, aim);
    return body ? [track(speaker.termOrId('values', aim), body)] : [];
  });
  const remarks = [
    ...tagsOf(speaker, combatant),
    ...(profile.surprised ? [speaker.term('keys', 'surprised')] : []),
    ...(profile.morale ? [`${speaker.term('keys', 'morale')} ${speaker.number(profile.morale)}`] : []),
    ...(speaker.state?.mapped ? [describePoint(speaker, combatant)] : []),
  ];
  return [
    `<article><h3>${escaped(profile.name)} ${tag('small', remarks.join(' · '))}</h3><dl>${statistics.join('')}</dl>`,
    ...weaponsCarried(combatant.sheet).map((weapon) => weaponLine(speaker, weapon)),
    ...abilitiesOf(combatant.sheet).map(
      (ability) => `<p>${tag('b', speaker.item(ability))} ${escaped(describeGear(speaker, ability))}</p>`,
    ),
    track(speaker.term('keys', 'hp'), { hp, maxHp: combatant.sheet.hp }),
    ...carriers,
    profile.notes && tag('p', profile.notes),
    '</article>',
  ].join('');
}

function table({ title, rows: [headings = [], ...rows], isGrid }: PrintedTable): string {
  const head = headings.map((text) => tag('th', text)).join('');
  const body = rows.map(
    ([first = '', ...rest]) => `<tr>${tag('th', first)}${rest.map((text) => tag('td', text)).join('')}</tr>`,
  );
  return `${tag('h2', title)}<table${isGrid ? ' class="grid"' : ''}><thead><tr>${head}</tr></thead><tbody>${body.join('\n')}</tbody></table>`;
}

const settings = (speaker: Speaker, rules: object, group?: string): string =>
  Object.entries(rules)
    .map(
      ([key, value]) =>
        `${labelOf(speaker, key, group)}: ${isData(value) ? `(${settings(speaker, value, key)})` : describeValue(speaker, value)}`,
    )
    .join('; ');

/** The game master's page to print: one HTML file that loads nothing else. */
export function printablePage({ file, encounter }: ReadEncounter, language: Language): string {
  const ruleset = rulesetOf(encounter.ruleset);
  const state = startState(ruleset, encounter);
  const speaker = speakerFor(language, state);
  const game = speaker.title(ruleset.id);
  const teams = teamsOf(state).map((team) => {
    const members = state.combatants.filter(({ profile }) => profile.team === team);
    return `${tag('h2', team)}<div class="sheets">${members.map((member) => sheet(speaker, ruleset, member)).join('\n')}</div>`;
  });
  const reference = speaker.game?.printedTable?.(speaker, state);
  const houseRules = settings(speaker, file.houseRules ?? {});
  const footer = speaker.say([
    'Hecho con Asalto, una ayuda no oficial. Los números del catálogo y lo que el juego no dice son de Asalto.',
    "Made with Asalto, an unofficial aid. The catalogue's numbers, and whatever the game leaves unsaid, are Asalto's.",
  ]);
  return [
    `<!doctype html><html lang="${language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">`,
    `${tag('title', file.name ?? game)}<style>${STYLE}</style></head><body><main>`,
    tag('h1', file.name ?? game),
    file.name && tag('p', game),
    houseRules && `<p>${tag('b', speaker.term('keys', 'houseRules'))} · ${escaped(houseRules)}</p>`,
    ...(encounter.objectives ?? []).map((objective) =>
      tag('p', `⚑ ${describeObjective(speaker, objective)}`),
    ),
    file.notes && tag('p', file.notes),
    ...teams,
    reference && table(reference),
    `</main>${tag('footer', footer)}</body></html>\n`,
  ]
    .filter(Boolean)
    .join('\n');
}
