import type { Deed, DeedName, Forge, Place, StoredKit, WandOffer } from '@wandplay/protocol'
import type { Affinity, Shares } from '@wandplay/rules/incantation'
import type { Connection } from './connection.ts'

export function kitCalls(connection: Connection) {
  const url = (discipline: string) => `/api/me/kits/${encodeURIComponent(discipline)}`
  return {
    read: <Kit>(discipline: string) => connection.request<StoredKit<Kit>>('GET', url(discipline)),
    keep: <Kit>(discipline: string, kit: StoredKit<Kit>) =>
      connection.request<StoredKit<Kit>>('PUT', url(discipline), kit),
  }
}

export function forgeCalls(connection: Connection) {
  const wandUrl = (id: string) => `/api/forge/wands/${encodeURIComponent(id)}`
  const offerUrl = (id: string) => `/api/forge/offers/${encodeURIComponent(id)}`
  const deed = <Name extends DeedName>(url: string, name: Name, body = {}) =>
    connection.request<Deed<Name>>('POST', `${url}/${name}`, body)

  return {
    read: () => connection.request<Forge>('GET', '/api/forge'),
    craft: (level: number, shares: Shares) => deed('/api/forge', 'craft', { level, shares }),
    blend: (one: string, other: string) => deed('/api/forge', 'blend', { wands: [one, other] }),
    destroy: (id: string, element: Affinity) => deed(wandUrl(id), 'destroy', { element }),
    drop: (id: string) => deed(wandUrl(id), 'drop'),
    identify: (id: string, lens: string) => deed(wandUrl(id), 'identify', { lens }),
    offer: (id: string, place: Place) => deed(wandUrl(id), 'offer', { place }),
    withdraw: (id: string) => deed(wandUrl(id), 'withdraw'),
    readOffer: (offer: string) => connection.request<WandOffer>('GET', offerUrl(offer)),
    accept: (offer: string) => deed(offerUrl(offer), 'accept'),
  }
}
