import { Suspense } from 'react';
import { RULESET_IDS } from '../../../games/index.js';
import { navigate } from '../../routing.js';
import Rulebook from '../../rulebook/Rulebook.js';
import { useSpeaker } from '../../speaker.js';
import { Page } from '../../ui/Page.js';
import { Segments } from '../../ui/Segments.js';

export default function RulesScreen({ ruleset }: { ruleset: string }) {
  const speaker = useSpeaker();
  const shown = RULESET_IDS.find((id) => id === ruleset) ?? RULESET_IDS[0] ?? ruleset;
  const games = RULESET_IDS.map((id) => [id, speaker.title(id)] as const);
  return (
    <Page
      title={speaker.say(['Reglas', 'Rules'])}
      actions={
        <Segments
          label={speaker.term('keys', 'ruleset')}
          value={shown}
          choices={games}
          onChange={(id) => navigate(`/rules/${id}`)}
        />
      }
    >
      <Suspense>
        <Rulebook ruleset={shown} />
      </Suspense>
    </Page>
  );
}
