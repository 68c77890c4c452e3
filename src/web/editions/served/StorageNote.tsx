/** The server says where its data is when it starts, and no browser can evict it. */
export const StorageNote = () => null;
