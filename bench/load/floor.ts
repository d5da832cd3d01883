// The least that a Socket.IO server can do for the same exchange: no rules, no checks, no storage.
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { Server, type Socket } from 'socket.io'

const matches = new Map<string, { sockets: Socket[]; moves: unknown[] }>()
const http = createServer()

const io = new Server(http, { serveClient: false })

io.on('connection', (socket) => {
  socket.on('watch', ({ match }, acknowledge) => {
    const duel = matches.get(match) ?? { sockets: [], moves: [] }
    matches.set(match, duel)
    duel.sockets.push(socket)
    acknowledge({ ok: true })
  })

  socket.on('move', ({ match, round, move }, acknowledge) => {
    const { sockets = [], moves = [] } = matches.get(match) ?? {}
    moves.push(move)
    // A match's id begins with its round limit.
    const result = round === Number.parseInt(match, 10) ? { winner: null } : null
    const [name, event] =
      moves.length === 1
        ? ['locked', { match, round, seat: sockets.indexOf(socket) }]
        : ['reveal', { match, round, result, moves: moves.splice(0) }]
    for (const each of sockets) each.emit(name, event)
    if (name === 'reveal' && result) matches.delete(match)
    acknowledge({ ok: true })
  })

  socket.on('unwatch', (_, acknowledge) => acknowledge({ ok: true }))

  socket.on('spectate', (_, acknowledge) => {
    socket.join('gallery')
    acknowledge({ ok: true })
  })

  socket.on('broadcast', ({ name, event }, acknowledge) => {
    io.to('gallery').emit(name, event)
    acknowledge({ ok: true })
  })
})

http.listen(0, '127.0.0.1', () => {
  console.log(`http://127.0.0.1:${(http.address() as AddressInfo).port}`)
})
