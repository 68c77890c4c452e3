import { useMemo } from 'react';
import { type EncounterFile, inCampaign, readEncounter, warningsOf } from '../../../formats/index.js';
import type { Campaign } from '../../../host/index.js';
import { keysOf } from '../../../schema/index.js';
import type { Phrase } from '../../../text/index.js';
import { isUntouched, titleOf } from '../../data/actions.js';
import { ownerOfEncounter, useCampaigns } from '../../data/campaigns.js';
import { problemsOf } from '../../data/problems.js';
import { useExamples, useShelf } from '../../data/useData.js';
import { navigate } from '../../routing.js';
import { keptByKey } from '../../simulation/kept.js';
import { useSpeaker } from '../../speaker.js';
import { Page } from '../../ui/Page.js';
import { Problems } from '../../ui/Problems.js';
import { Segments } from '../../ui/Segments.js';
import { Control } from './form.js';
import { SimulatePanel } from './SimulatePanel.js';
import { SweepPanel } from './SweepPanel.js';

const TOOLS = {
  simulate: ['Simular', 'Simulate'],
  sweep: ['Variar', 'Sweep'],
  balance: ['Equilibrar', 'Balance'],
} satisfies Record<string, Phrase>;

type Tool = keyof typeof TOOLS;

const useTool = keptByKey<Tool>();

interface Item {
  readonly key: string;
  readonly id?: string;
  readonly data: EncounterFile;
  readonly campaign?: Campaign['file'];
}

function Bench({ item: { key, id, data, campaign }, tool }: { item: Item; tool: Tool }) {
  const speaker = useSpeaker(data.ruleset);
  const { source, problems } = useMemo(() => {
    try {
      const written = inCampaign(campaign, data);
      const { file, encounter } = readEncounter(written);
      return { source: { key, id, written, file }, problems: warningsOf(encounter) };
    } catch (error) {
      return { problems: problemsOf(error) };
    }
  }, [key, id, data, campaign]);
  return (
    <>
      <Problems problems={problems} speaker={speaker} />
      {/* All three stay mounted, so that looking at one does not stop another. */}
      {source &&
        Object.keys(TOOLS).map((each) => (
          <div key={each} className="lab-tool" hidden={each !== tool}>
            {each === 'simulate' ? (
              <SimulatePanel speaker={speaker} source={source} />
            ) : (
              <SweepPanel speaker={speaker} source={source} seeks={each === 'balance'} />
            )}
          </div>
        ))}
    </>
  );
}

/** `source` is `encounter/ID` or `example/ID`. */
export default function LabScreen({ source }: { source?: string }) {
  const speaker = useSpeaker();
  const saved = useShelf('encounters');
  const campaigns = useCampaigns();
  // One object for as long as neither changes, so that its results are kept.
  const own = useMemo(
    () =>
      campaigns.data &&
      saved.data?.map(({ id, data }) => ({ id, data, campaign: ownerOfEncounter(campaigns.data, id)?.file })),
    [saved.data, campaigns.data],
  );
  const examples = useExamples(speaker.language);
  const [tool, setTool] = useTool('', 'simulate');
  const groups: { title: string; items?: Item[] }[] = [
    {
      title: speaker.say(['Tus encuentros', 'Your encounters']),
      items: own
        ?.filter(({ data }) => !isUntouched(data))
        .map((item) => ({ key: `encounter/${item.id}`, ...item })),
    },
    {
      title: speaker.say(['Ejemplos', 'Examples']),
      items: examples.data
        ?.toSorted((a, b) => Number(a.worked) - Number(b.worked))
        .map(({ id, file }) => ({ key: `example/${id}`, data: file })),
    },
  ];
  const isLoaded = groups.every(({ items }) => items);
  const all = groups.flatMap(({ items = [] }) => items);
  const chosen = source === undefined ? all[0] : all.find(({ key }) => key === source);
  return (
    <Page title={speaker.say(['Laboratorio', 'Lab'])}>
      <Problems problems={saved.problems ?? examples.problems} />
      {isLoaded && (
        <div className="lab-head">
          <Control
            label={speaker.say(['Encuentro', 'Encounter'])}
            value={chosen?.key ?? ''}
            onChange={(key) => navigate(`/lab/${key}`, true)}
          >
            {!chosen && (
              <option value="">
                {speaker.say([
                  'Ese encuentro ya no existe: elige otro',
                  'That encounter is gone: choose another',
                ])}
              </option>
            )}
            {groups
              .filter(({ items }) => items?.length)
              .map(({ title, items }) => (
                <optgroup key={title} label={title}>
                  {items?.map(({ key, data, campaign }) => (
                    <option key={key} value={key}>
                      {titleOf(speaker, data.name)} · {campaign?.name || speaker.title(data.ruleset)}
                    </option>
                  ))}
                </optgroup>
              ))}
          </Control>
          <Segments<Tool>
            label={speaker.say(['Herramienta', 'Tool'])}
            value={tool}
            choices={keysOf(TOOLS).map((id) => [id, speaker.say(TOOLS[id])])}
            onChange={setTool}
          />
        </div>
      )}
      {isLoaded && chosen && <Bench key={chosen.key} item={chosen} tool={tool} />}
    </Page>
  );
}
