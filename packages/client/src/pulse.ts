import type { Socket } from 'socket.io-client'

/** A line that answers nothing for this long is taken to be down, though it may yet recover. */
const DOUBT_MS = 1500
/** After this long it is given up, and another is opened. */
const DEAD_MS = 6000

/** Asks the server for its time, which also shows whether the line still carries anything. */
export class Pulse {
  /** The socket believes that it is connected, and nothing comes through. */
  private silent = false
  private checking = false
  /** The server's time at zero on the steady clock, which setting the device's own does not move. */
  private epoch: number | undefined
  private readonly listeners = new Set<() => void>()

  constructor(private readonly socket: Socket) {
    socket.on('connect', () => this.setSilent(false)).on('disconnect', () => this.setSilent(false))
  }

  /** With `subscribe`, fits React's `useSyncExternalStore`. */
  readonly isOnline = () => this.socket.connected && !this.silent

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener)
    return () => void this.listeners.delete(listener)
  }

  /** The server's time, or the device's until that has been heard. */
  readonly now = () => (this.epoch === undefined ? Date.now() : this.epoch + performance.now())

  heard(time: number) {
    this.epoch = time - performance.now()
  }

  /** Check after a sleep too, through which the steady clock may have stood still. */
  readonly check = () => {
    const { socket } = this
    if (this.checking || !socket.connected) return
    this.checking = true
    const { id } = socket
    const doubt = setTimeout(() => socket.id === id && this.setSilent(true), DOUBT_MS)
    socket.timeout(DEAD_MS).emit('time', {}, (lost: Error | null, answer?: { time?: number }) => {
      clearTimeout(doubt)
      this.checking = false
      if (socket.id !== id) return
      if (lost) return void socket.disconnect().connect()
      // A late answer is as much out of date.
      if (answer?.time && !this.silent) this.heard(answer.time)
      if (this.silent) this.setSilent(false)
    })
  }

  private setSilent(silent: boolean) {
    this.silent = silent
    for (const listener of this.listeners) listener()
  }
}
