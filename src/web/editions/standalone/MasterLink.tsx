/** With no server, no link leads to the table. */
export const MasterLink = () => null;
