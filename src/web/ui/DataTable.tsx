import type { ReactNode } from 'react';

/** The children are its rows. */
export const DataTable = ({ headings, children }: { headings: readonly string[]; children: ReactNode }) => (
  <table className="data">
    <thead>
      <tr>
        {headings.map((heading) => (
          <th key={heading}>{heading}</th>
        ))}
      </tr>
    </thead>
    <tbody>{children}</tbody>
  </table>
);
