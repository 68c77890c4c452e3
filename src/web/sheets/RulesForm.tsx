import './rules-form.css';
import { RotateCcw } from 'lucide-react';
import type { Ruleset } from '../../engine/index.js';
import { TABLE_RULES } from '../../host/index.js';
import { type Data, type Field, isData, isScalar, type Problem } from '../../schema/index.js';
import type { Phrases, Speaker } from '../../text/index.js';
import { isSame } from '../data/documents/merge.js';
import { useData } from '../data/useData.js';
import { Button } from '../ui/Button.js';
import { FieldInput } from '../ui/FieldInput.js';
import { summariseField, withChanges } from '../ui/fields/form.js';
import { rulesSoFar } from './draft.js';

interface Props {
  readonly speaker: Speaker;
  readonly ruleset: Ruleset;
  readonly rules?: Data;
  /** The campaign's, which apply wherever `rules` is silent. */
  readonly inherited?: Data;
  readonly problems: readonly Problem[];
  onChange(rules: Data | undefined): void;
}

/** The field, with this as what applies when it is left out. */
function defaulting(field: Field, value: unknown): Field {
  if (isScalar(value)) return { ...field, fallback: value };
  if (field.kind !== 'record' || !isData(value)) return field;
  const parts = Object.entries(field.fields).map(([key, part]) => [key, defaulting(part, value[key])]);
  return { ...field, fields: Object.fromEntries(parts) };
}

/** Of a group of numbers, only those that were typed over. */
const replacedBy = (typed: unknown, given: unknown) =>
  isData(typed) && isData(given)
    ? Object.fromEntries(Object.keys(typed).map((key) => [key, given[key]]))
    : given;

/** Every house rule of a game, each beside what applies without it. */
export function RulesForm({ speaker, ruleset, rules = {}, inherited = {}, problems, onChange }: Props) {
  const defaults: Data = { ...rulesSoFar(ruleset, inherited, TABLE_RULES) };
  const applied = rulesSoFar(ruleset, rules, inherited);
  const { data: examples } = useData(async () => speaker.game?.loadRuleExamples?.(), [ruleset.id]);
  const set = (key: string, value: unknown) => {
    const next = withChanges(rules, { [key]: value });
    onChange(Object.keys(next).length > 0 ? next : undefined);
  };
  // A formula's box is named after a sheet's field, whose help would mislead here.
  const help: Phrases = Object.fromEntries(Object.keys(ruleset.sheetFields).map((key) => [key, ['', '']]));
  const reset = speaker.say(['Restablecer', 'Reset']);
  return (
    <>
      <p className="muted">
        {speaker.say([
          'Donde la página del juego calla o admite dos lecturas, Asalto ha elegido una. No es la regla oficial: cámbiala si en tu mesa se juega de otro modo.',
          "Where the game's page is silent or reads two ways, Asalto has chosen. That is not the official rule: change it if your table plays otherwise.",
        ])}{' '}
        <a href={`#/rules/${ruleset.id}`}>{speaker.say(['Leer las reglas', 'Read the rules'])}</a>
      </p>
      {Object.entries(ruleset.ruleFields).map(([key, field]) => {
        const label = speaker.termOrId('keys', key);
        const isInherited = inherited[key] !== undefined;
        const example = examples?.[key]?.(speaker, applied);
        return (
          <div key={key} className="house-rule">
            <div className="stack">
              <FieldInput
                form={{ speaker, problems, help }}
                field={defaulting(field, defaults[key])}
                path={['houseRules', key]}
                label={label}
                value={rules[key] ?? (field.kind === 'named' ? inherited[key] : undefined)}
                onChange={(value) => set(key, value)}
              />
              {example && <small className="rule-example">{example}</small>}
            </div>
            {rules[key] === undefined || isSame(rules[key], defaults[key]) ? (
              <span className="tag">
                {speaker.say(
                  isInherited
                    ? ['De la campaña', "The campaign's"]
                    : ['Por defecto en Asalto', "Asalto's default"],
                )}
              </span>
            ) : (
              <div className="rule-default">
                <Button
                  icon={RotateCcw}
                  aria-label={`${reset}: ${label}`}
                  onClick={() => set(key, undefined)}
                >
                  {reset}
                </Button>
                <small>
                  {isInherited ? speaker.term('keys', 'campaign') : 'Asalto'}:{' '}
                  {summariseField(speaker, field, replacedBy(rules[key], defaults[key]), key) ||
                    speaker.say(['sin esta regla', 'no such rule'])}
                </small>
              </div>
            )}
          </div>
        );
      })}
    </>
  );
}
