import {
  CONTROLS,
  type Combatant,
  DICE_KINDS,
  type Profile,
  type Ruling,
  STANDING_ANSWERS,
  type State,
  TACTICS,
} from '../../../../engine/index.js';
import { screenRulesOf } from '../../../../games/screen-rules.js';
import { useSpeaker } from '../../../speaker.js';
import { Segments } from '../../../ui/Segments.js';

type Setting = [key: string, values: readonly string[], read: (profile: Profile) => string];

interface Props {
  readonly state: State;
  readonly members: readonly Combatant[];
  rule(ruling: Ruling): void;
}

/** Who decides and who rolls, for one combatant or a whole team. A setting that they do not share shows unpressed. */
export function PlayedByPicker({ state, members, rule }: Props) {
  const speaker = useSpeaker(state);
  const questions = Object.entries(screenRulesOf(state.ruleset).questions);
  const settings: Setting[] = [
    ['control', CONTROLS, ({ control }) => control],
    ['tactic', TACTICS, ({ tactic }) => tactic],
    ['dice', DICE_KINDS, ({ dice }) => dice],
    ...questions.map(
      ([kind, { key }]): Setting => [key, STANDING_ANSWERS, ({ standing }) => standing[kind] ?? 'ask'],
    ),
  ];
  return (
    <div className="played-by">
      {settings.map(([key, values, read]) => {
        const [shared, another] = new Set(members.map(({ profile }) => read(profile)));
        return (
          <div key={key} className="row">
            <span className="muted">{speaker.termOrId('keys', key)}</span>
            <Segments
              label={speaker.termOrId('keys', key)}
              value={another ? undefined : shared}
              choices={values.map((value) => [value, speaker.termOrId('values', value)])}
              onChange={(value) =>
                rule({ do: 'edit', targets: members.map(({ id }) => id), changes: { [key]: value } })
              }
            />
          </div>
        );
      })}
    </div>
  );
}
