/**
 * Loads this link in the newest version of the page. The site's service worker keeps its version while any tab is
 * open, reloads included, but has nothing for an address with a query. Other tabs go on as they were.
 */
export function loadNewest(): void {
  const address = new URL(location.href);
  address.searchParams.set('fresh', Date.now().toString(36));
  location.replace(address);
}
