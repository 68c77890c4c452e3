import { withKeys } from '../../collections/records.js';
import './sheet.css';
import { baseIdOf, type CommonRules, combatantFields, type Ruleset } from '../../engine/index.js';
import { byReference } from '../../formats/index.js';
import {
  COMBATANT,
  type Field,
  type Fields,
  type Path,
  type Problem,
  record,
  required,
} from '../../schema/index.js';
import type { Phrase } from '../../text/index.js';
import { useSpeaker } from '../speaker.js';
import { FieldsInput, type FormContext } from '../ui/FieldInput.js';
import { problemsUnder, withChanges } from '../ui/fields/form.js';
import { Select } from '../ui/fields/scalars.js';
import { toast } from '../ui/toasts.js';
import { type DraftCombatant, sheetSoFar, spelledOut } from './draft.js';
import { HELP, mainStatistics, rangesOf } from './field-help.js';
import { ReadyStart } from './picker/ReadyStart.js';
import { SheetSummary } from './SheetSummary.js';

interface Props {
  readonly ruleset: Ruleset;
  readonly entry: DraftCombatant;
  /** With paths from the combatant. */
  readonly problems: readonly Problem[];
  /** Left out for a sheet that is in no encounter. */
  readonly encounter?: {
    readonly teams: readonly string[];
    readonly mapped: boolean;
  };
  /** The house rules that apply. */
  readonly rules?: CommonRules;
  /** In a campaign a sheet keeps only what differs from its `from` or its `base`, and follows them in the rest. */
  readonly refers?: boolean;
  readonly base?: DraftCombatant;
  /** A player's own: only its name, statistics and gear. */
  readonly isPlayers?: boolean;
  onChange(entry: DraftCombatant): void;
}

const CANNOT_DROP: Phrase = [
  'Eso viene de su ficha original: aquí puedes cambiarlo por otra cosa, pero no quitarlo.',
  'That comes from its original sheet: here you can change it for something else, but not remove it.',
];

/** What the sheet has made of the field at a path. */
function valueAt(fields: Fields, sheet: object, path: Path): string | number | undefined {
  let field: Field | undefined = record(fields);
  let value: unknown = sheet;
  for (const step of path) {
    field = field?.kind === 'record' ? field.fields[step] : field?.kind === 'list' ? field.of : undefined;
    value = field?.inSheet ? Reflect.get(sheet, field.inSheet) : Reflect.get(Object(value), step);
  }
  return typeof value === 'string' || (typeof value === 'number' && value !== 0) ? value : undefined;
}

/** Every field of a combatant, for either game: the few that matter and those that are set, with the rest folded. */
export function CombatantForm({
  ruleset,
  problems,
  encounter,
  rules,
  refers,
  base,
  isPlayers,
  onChange,
  ...props
}: Props) {
  const speaker = useSpeaker(ruleset.id);
  const entry = refers ? props.entry : spelledOut(ruleset, props.entry);
  const inherited = byReference(
    ruleset.sheetFields,
    spelledOut(ruleset, base ?? withChanges<DraftCombatant>({}, { from: entry.from, name: entry.name })),
  );
  const whole = { ...inherited, ...entry };
  const isMember = entry.member !== undefined;
  const { sheet, complete } = sheetSoFar(ruleset, whole, rules);
  const all = combatantFields(ruleset);
  const placeholderAt = (path: Path) => {
    if (problemsUnder(problems, path).length > 0) return undefined;
    if (path[0] === 'id') return baseIdOf(entry);
    if (path[0] === 'name') return inherited.name ?? entry.id;
    if (path[0] === 'altitude') return Number(ruleset.startingAltitude?.(sheet, undefined) ?? 0);
    const source = all[path[0] ?? '']?.derivedFrom;
    return source && problemsUnder(problems, [source]).length > 0 ? undefined : valueAt(all, sheet, path);
  };
  const form: FormContext = {
    speaker,
    problems,
    placeholderAt,
    help: HELP,
    ranges: rangesOf(speaker, ruleset),
    isLive: true,
  };
  const isIdle = (key: string, typed: DraftCombatant) => {
    const needed = all[key]?.onlyWith;
    return needed !== undefined && !typed[needed];
  };
  const change = (next: DraftCombatant, dropped?: string) => {
    if (dropped && base) return toast({ text: speaker.say(CANNOT_DROP), failed: true });
    // Only a sheet of its own can lack something that its ready combatant has.
    const own = dropped
      ? withChanges<DraftCombatant>({ ...inherited, ...next }, { from: undefined, [dropped]: undefined })
      : next;
    onChange(withKeys(own, (key) => !isIdle(key, dropped ? own : { ...inherited, ...own })));
  };
  const main = [
    ...mainStatistics(ruleset).keys(),
    'name',
    'count',
    'icon',
    'portrait',
    'weapons',
    'abilities',
    isPlayers && 'skills',
    'control',
  ];
  const isFolded = ([key, { kind, fallback, onlyWith }]: [string, Field]) => {
    if (main.includes(key) || kind === 'named' || onlyWith) return false;
    // A place is chosen on the map, and an id is made from the name.
    return key === 'at' || key === 'id' || whole[key] === undefined || whole[key] === fallback;
  };
  const inputs = (given: readonly (string | false | undefined)[]) => {
    const fields = Object.fromEntries(given.flatMap((key) => (key && all[key] ? [[key, all[key]]] : [])));
    const folded = Object.entries(fields)
      .filter(isFolded)
      .map(([key]) => key);
    return <FieldsInput {...{ form, fields, folded }} base={inherited} value={entry} onChange={change} />;
  };
  const sheetKeys = Object.keys(ruleset.sheetFields).filter((key) => !isIdle(key, whole) || entry[key]);
  const numbers = sheetKeys.filter((key) => all[key]?.kind === 'number' || key === 'skills');
  const gear = sheetKeys.filter((key) => !numbers.includes(key));
  const answers = Object.values(ruleset.questions).map(({ key }) => key);

  const statistics = (
    <>
      <h3 className="eyebrow">{speaker.say(['Características', 'Statistics'])}</h3>
      {inputs([...numbers, 'size'])}
      <SheetSummary speaker={speaker} sheet={sheet} complete={complete} houseRules={rules} />
      <h3 className="eyebrow">{speaker.say(['Armas y equipo', 'Weapons and gear'])}</h3>
      {inputs(gear)}
    </>
  );
  if (isPlayers)
    return (
      <div className="sheet-form">
        {inputs(['name'])}
        {statistics}
      </div>
    );
  return (
    <div className="sheet-form">
      <div className="sheet-identity">
        {inputs(['icon', 'portrait', !isMember && 'name', !isMember && encounter && 'count'])}
        {encounter && (
          <Select
            form={form}
            field={required(COMBATANT)}
            path={['team']}
            label={speaker.term('keys', 'team')}
            value={entry.team}
            choices={encounter.teams.map((team) => [team, team])}
            onChange={(team) => change(withChanges(entry, { team: String(team) }))}
          />
        )}
      </div>
      <ReadyStart
        {...{ ruleset, rules, entry }}
        isBlank={!base && sheetKeys.every((key) => whole[key] === undefined)}
        onChange={(next) => onChange(refers ? byReference(ruleset.sheetFields, next) : next)}
      />
      {statistics}
      <small>
        {speaker.say([
          'Lo que está en cursiva se calcula o viene del catálogo, cuyos números no son del juego: escribe encima para cambiarlo.',
          "What is in italics is worked out or comes from the catalogue, whose numbers are not the game's: type over it to change it.",
        ])}
      </small>
      <h3 className="eyebrow">{speaker.say(['Cómo se juega', 'How it is played'])}</h3>
      {inputs(['control', 'tactic', 'dice', ...answers, 'morale', encounter?.mapped && 'waits'])}
      <h3 className="eyebrow">{speaker.say(['Al empezar', 'At the start'])}</h3>
      {inputs([
        'wounds',
        encounter?.mapped && 'at',
        'altitude',
        encounter && 'hidden',
        encounter && 'surprised',
        encounter && 'arrives',
        'counters',
        'notes',
        encounter && !isMember && 'id',
      ])}
    </div>
  );
}
