import type { ReactNode } from 'react';
import type { FigureTable } from '../../../lab/index.js';

interface Props {
  readonly title: string;
  readonly table: FigureTable;
  /** What can be done with each row. */
  readonly actions?: readonly ReactNode[];
}

/** A table whose first `words` columns are text and the rest figures. */
export function FiguresTable({ title, table: { headings, rows, words }, actions }: Props) {
  const align = (column: number) => (column < words ? undefined : 'figure');
  return (
    <section className={actions ? 'lab-figures with-actions' : 'lab-figures'} aria-label={title} tabIndex={0}>
      <table className="data">
        <thead>
          <tr>
            {headings.map((heading, column) => (
              <th key={heading} className={align(column)}>
                {heading}
              </th>
            ))}
            {actions && <td />}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, cells, note }, row) => (
            <tr key={key}>
              {headings.map((heading, column) => (
                <td key={heading} className={align(column)}>
                  {cells[column]}
                  {column === 0 && note && <small className="lab-note">{note}</small>}
                </td>
              ))}
              {actions && <td className="figure">{actions[row]}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
