import './rules.css';
import { rulesOf, tableOf } from '../../text/rulebook.js';
import { useSpeaker } from '../preferences.js';

/** Backticks mark a house rule's key. */
const withCode = (text: string) =>
  text.split('`').map((part, index) => (index % 2 === 1 ? <code key={part}>{part}</code> : part));

/** One rule, each part with its mark: the game's, inferred, or our default. */
export default function RuleText({ ruleset, id }: { ruleset: string; id: string }) {
  const speaker = useSpeaker(ruleset);
  const rule = rulesOf(ruleset).find((each) => each.id === id);
  const [heading, ...rows] = tableOf(speaker, id) ?? [];
  if (!rule) return null;
  return (
    <article className="stack rule">
      <h3>{`${id} · ${speaker.say(rule.title)}`}</h3>
      {rule.parts.map(([mark, ...text]) => (
        <p key={mark}>
          <span className={`tag mark-${mark}`}>{speaker.term('values', mark)}</span>{' '}
          {withCode(speaker.say(text))}
        </p>
      ))}
      {heading && (
        <div className="rule-table" tabIndex={0}>
          <table className="data">
            <thead>
              <tr>
                {heading.map((cell) => (
                  <th key={cell}>{cell}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row) => (
                <tr key={row[0]}>
                  {heading.map((column, index) => (
                    <td key={column}>{row[index]}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </article>
  );
}
