import { DataTable } from '../ui/DataTable.js';
import './rules.css';
import { use } from 'react';
import { termOf } from '../../games/words.js';
import { rulesOf, type Speaker, tableOf } from '../../text/index.js';
import { useSpeaker } from '../speaker.js';

/** Backticks mark a key or a value of a file, which here goes by the name that the editor gives it. */
const withNames = (speaker: Speaker, text: string) =>
  text.split('`').map((part, index) => {
    if (index % 2 === 0) return part;
    const kind = (['keys', 'values'] as const).find((each) => termOf(speaker.ruleset, each, part));
    return kind ? (
      <em key={index} title={part}>
        {speaker.termOrId(kind, part)}
      </em>
    ) : (
      <code key={index}>{part}</code>
    );
  });

/** One rule, each part with its mark: the game's, inferred, or our default. */
export default function RuleText({ ruleset, id }: { ruleset: string; id: string }) {
  const speaker = useSpeaker(ruleset);
  const rule = use(rulesOf(speaker)).find((each) => each.id === id);
  const [heading, ...rows] = tableOf(speaker, id) ?? [];
  if (!rule) return null;
  return (
    <article className="stack rule">
      <h3>{`${id} · ${speaker.say(rule.title)}`}</h3>
      {rule.parts.map(([mark, ...text], place) => (
        <p key={place}>
          <span className={`tag mark-${mark}`}>{speaker.term('values', mark)}</span>{' '}
          {withNames(speaker, speaker.say(text))}
        </p>
      ))}
      {heading && (
        <div className="rule-table" tabIndex={0}>
          <DataTable headings={heading}>
            {rows.map((row, place) => (
              <tr key={place}>
                {heading.map((_, index) => (
                  <td key={index}>{row[index]}</td>
                ))}
              </tr>
            ))}
          </DataTable>
        </div>
      )}
    </article>
  );
}
