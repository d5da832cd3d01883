import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import { pipeline } from 'node:stream'

function pass(caller: Socket, [port, ...others]: number[]) {
  if (port === undefined) return void caller.destroy()
  const node = connect({ host: '127.0.0.1', port, noDelay: true })
  once(node, 'connect').then(
    () => pipeline(caller, node, caller, () => {}),
    () => pass(caller, others),
  )
}

/** Stands in for a load balancer: leads to the first of these ports that answers. */
export async function openDoor(ports: number[]) {
  const door = createServer({ noDelay: true }, (caller) =>
    pass(
      caller.on('error', () => {}),
      ports,
    ),
  )
  await once(door.listen(0, '127.0.0.1').unref(), 'listening')
  return `http://127.0.0.1:${(door.address() as AddressInfo).port}`
}
