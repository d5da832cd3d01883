import type { IncomingMessage } from 'node:http'
import ipaddr from 'ipaddr.js'
import proxyAddress from 'proxy-addr'
import type { Settings } from '../runtime/settings.ts'

/** Who a request counts against. Forwarding headers are believed only from the named proxies. */
export function addressOf(request: IncomingMessage, settings: Settings): string {
  const given = proxyAddress(request, settings.WANDPLAY_TRUST_PROXY)
  if (!ipaddr.isValid(given)) return 'unknown'
  const address = ipaddr.process(given)
  // One household has a whole IPv6 /64.
  const bytes = address.toByteArray()
  return address.kind() === 'ipv4' ? address.toString() : `${bytes.slice(0, 8).join('.')}/64`
}
