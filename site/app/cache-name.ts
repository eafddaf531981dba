/** The site's address is part of the name, as several copies of it may share a host. */
export const cacheName = (root: string, release: string): string =>
  `pocket-arcade ${root} ${release}`;
