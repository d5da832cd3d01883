/** The server puts it in every page's head, so it costs no request and never flickers. */
export const CLUB_NAME =
  document.querySelector('meta[property="og:site_name"]')?.getAttribute('content') ?? 'Wandplay'
