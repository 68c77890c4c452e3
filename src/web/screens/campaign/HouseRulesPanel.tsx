import { RulesForm } from '../../sheets/RulesForm.js';
import type { CampaignEditing } from './useCampaign.js';
import { WorkedExample } from './WorkedExample.js';

export function HouseRulesPanel({ campaign }: { campaign: CampaignEditing }) {
  const { speaker, ruleset, draft, problems } = campaign;
  return (
    <div className="with-example">
      <section className="card stack" aria-label={speaker.term('keys', 'houseRules')}>
        <RulesForm
          speaker={speaker}
          ruleset={ruleset}
          rules={draft.houseRules}
          problems={problems}
          onChange={(houseRules) => campaign.change({ houseRules })}
        />
      </section>
      <WorkedExample showsSheet campaign={campaign} without={(now) => ({ ...now, houseRules: undefined })} />
    </div>
  );
}
