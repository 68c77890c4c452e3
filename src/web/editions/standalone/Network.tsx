/** A table inside a page has no address of its own: phones reach it only through relays. */
export const NetworkSwitch = () => null;
export const openNetwork = async (): Promise<void> => {};
