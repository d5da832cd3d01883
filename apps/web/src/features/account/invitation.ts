import { useLocationProperty } from 'wouter/use-browser-location'

let latest = ''

/** The code in the link that led here. It is kept for a visitor who looks around before signing up. */
export function useInvitation() {
  const hash = useLocationProperty(() => location.hash)
  latest = new URLSearchParams(hash.slice(1)).get('invitation') ?? latest
  return latest
}
