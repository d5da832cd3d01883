import { createDecipheriv, createECDH, hkdfSync, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'

const derive = (secret, salt, info, length) =>
  Buffer.from(hkdfSync('sha256', secret, salt, info, length))

/** Opens a message as a browser does, by RFC 8291 and with no help from the server's library. */
function decrypt(message, own, auth) {
  const salt = message.subarray(0, 16)
  const sender = message.subarray(21, 21 + message[20])
  const record = message.subarray(21 + sender.length)
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), own.getPublicKey(), sender])
  const secret = derive(own.computeSecret(sender), auth, info, 32)
  const cipher = createDecipheriv(
    'aes-128-gcm',
    derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
    derive(secret, salt, 'Content-Encoding: nonce\0', 12),
  ).setAuthTag(record.subarray(-16))
  const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()])
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)))
}

/** A stand-in for a push service, on loopback. A device's `answer` can refuse, fail or hang. */
export async function pushService() {
  const devices = []
  const server = createServer(async (request, response) => {
    const device = devices[Number(request.url.slice(1))]
    const body = await buffer(request)
    device.got.push({ headers: request.headers, size: body.length, ...device.open(body) })
    device.answer(response)
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const origin = `http://127.0.0.1:${server.address().port}`

  function device(answer = (response) => response.writeHead(201).end()) {
    const [own, auth] = [createECDH('prime256v1'), randomBytes(16)]
    const keys = { p256dh: own.generateKeys('base64url'), auth: auth.toString('base64url') }
    const subscription = { endpoint: `${origin}/${devices.length}`, expirationTime: null, keys }
    devices.push({ subscription, answer, got: [], open: (body) => decrypt(body, own, auth) })
    return devices.at(-1)
  }

  function close() {
    server.close()
    server.closeAllConnections()
  }
  return { origin, device, close }
}
