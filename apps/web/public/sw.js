// Shows pushes, and nothing else. It answers no request and caches nothing, so no page can outlive
// an upgrade of the server.

addEventListener('install', () => self.skipWaiting())

addEventListener('push', (event) => {
  const { title, body, path } = event.data.json()
  const look = { icon: '/icon-192.png', badge: '/badge.png' }
  // The tag keeps it to one a duel.
  event.waitUntil(
    self.registration.showNotification(title, { ...look, body, tag: path, renotify: true }),
  )
})

async function show(path) {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true })
  const tab = tabs.find(({ url }) => new URL(url).pathname === path)
  return tab ? tab.focus() : self.clients.openWindow(path)
}

addEventListener('notificationclick', (event) => {
  event.notification.close()
  event.waitUntil(show(event.notification.tag))
})

async function renew({ oldSubscription, newSubscription }) {
  const subscription =
    newSubscription ?? (await self.registration.pushManager.subscribe(oldSubscription.options))
  const headers = { 'content-type': 'application/json' }
  await fetch('/api/push', { method: 'PUT', headers, body: JSON.stringify(subscription) })
}

// A push service may let a subscription expire while the page is closed.
addEventListener('pushsubscriptionchange', (event) => event.waitUntil(renew(event)))
