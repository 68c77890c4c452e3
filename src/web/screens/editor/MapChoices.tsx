import { mapIn } from '../../../formats/index.js';
import type { BattleMap } from '../../../space/index.js';
import { titleOf } from '../../data/actions.js';
import { useExamples, useShelf } from '../../data/useData.js';
import { useSpeaker } from '../../speaker.js';
import { Thumbnail } from '../../tiles/Thumbnail.js';

/** The maps of one's other encounters and of the examples, each once. */
export function MapChoices({ onPick }: { onPick(map: BattleMap): void }) {
  const speaker = useSpeaker();
  const own = useShelf('encounters').data;
  const examples = useExamples(speaker.language).data;
  if (!own || !examples) return null;
  const files = [...own.map(({ data }) => data), ...examples.map(({ file }) => file)].filter(
    ({ map }) => map,
  );
  const texts = files.map(({ map }) => JSON.stringify(map));
  const title = speaker.say(['Mapas ya hechos', 'Ready maps']);
  const pick = (written: unknown) => {
    const map = mapIn(written);
    if (map) onPick(map);
  };
  return (
    <section className="stack" aria-label={title}>
      <h3 className="eyebrow">{title}</h3>
      <div className="map-choices">
        {files.map(
          (file, at) =>
            texts.indexOf(texts[at] ?? '') === at && (
              <button key={at} type="button" onClick={() => pick(file.map)}>
                <Thumbnail of={file} />
                <span className="clip">{titleOf(speaker, file.name)}</span>
              </button>
            ),
        )}
      </div>
    </section>
  );
}
