/** The server's data is on a disk already, where no browser can erase it. */
export const BackupOffer = () => null;
