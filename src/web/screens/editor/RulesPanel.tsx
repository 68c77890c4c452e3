import { HEADER_FIELDS } from '../../../formats/index.js';
import type { Phrases } from '../../../text/index.js';
import { RulesForm } from '../../sheets/RulesForm.js';
import { FieldsInput } from '../../ui/FieldInput.js';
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
  return (
    <>
      <RulesForm
        speaker={speaker}
        ruleset={ruleset}
        rules={draft.houseRules}
        inherited={editing.campaign?.file.houseRules}
        problems={problems}
        onChange={(houseRules) => editing.change({ houseRules })}
      />
      <FieldsInput
        form={form}
        fields={OTHER_FIELDS}
        value={{ notes: draft.notes, seed: draft.seed }}
        onChange={(next) => editing.change({ notes: undefined, seed: undefined, ...next })}
      />
    </>
  );
}
