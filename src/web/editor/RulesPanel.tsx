import { RotateCcw } from 'lucide-react';
import { HEADER_FIELDS } from '../../formats/encounter-file.js';
import type { Phrases } from '../../text/language.js';
import { TABLE_RULES } from '../home/actions.js';
import { Button } from '../ui/Button.js';
import { type Draft, FieldInput, FieldsInput } from '../ui/FieldInput.js';
import { withChanges } from '../ui/fields/form.js';
import type { Editing } from './useEditing.js';

const { format: _format, name: _name, ...OTHER_FIELDS } = HEADER_FIELDS;

const HELP: Phrases = {
  seed: [
    'Un número, para que los dados salgan igual cada vez.',
    'A number, for the dice to fall the same way each time.',
  ],
};

/** House rules, and what else holds for the whole encounter. */
export function RulesPanel({ editing }: { editing: Editing }) {
  const { speaker, ruleset, draft, problems } = editing;
  const form = { speaker, problems, help: HELP };
  const rules: Draft = draft.houseRules ?? {};
  const set = (key: string, value: unknown) => {
    const next = withChanges(rules, { [key]: value });
    editing.change({ houseRules: Object.keys(next).length > 0 ? next : undefined });
  };
  return (
    <>
      <p className="muted">
        {speaker.say([
          'Donde la página del juego calla o admite dos lecturas, Asalto ha elegido una. No es la regla oficial: cámbiala si en tu mesa se juega de otro modo.',
          "Where the game's page is silent or reads two ways, Asalto has chosen. That is not the official rule: change it if your table plays otherwise.",
        ])}{' '}
        <a href={`#/rules/${ruleset.id}`}>{speaker.say(['Leer las reglas', 'Read the rules'])}</a>
      </p>
      {Object.entries(ruleset.ruleFields).map(([key, described]) => {
        const field = { ...described, fallback: Reflect.get(TABLE_RULES, key) ?? described.fallback };
        const label = speaker.term('keys', key);
        const reset = speaker.say(['Restablecer', 'Reset']);
        const isDefault = rules[key] === undefined || String(rules[key]) === String(field.fallback);
        return (
          <div key={key} className="house-rule">
            <div className="stack">
              <FieldInput
                form={form}
                field={field}
                path={['houseRules', key]}
                label={label}
                value={rules[key]}
                onChange={(value) => set(key, value)}
              />
            </div>
            {isDefault ? (
              <span className="tag">{speaker.say(['Por defecto en Asalto', "Asalto's default"])}</span>
            ) : (
              <Button icon={RotateCcw} aria-label={`${reset}: ${label}`} onClick={() => set(key, undefined)}>
                {reset}
              </Button>
            )}
          </div>
        );
      })}
      <FieldsInput
        form={form}
        fields={OTHER_FIELDS}
        value={{ notes: draft.notes, seed: draft.seed }}
        onChange={(next) => editing.change({ notes: undefined, seed: undefined, ...next })}
      />
    </>
  );
}
