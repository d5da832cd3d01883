import type { ServerEvents, Topic } from '@wandplay/protocol'
import type { Chores } from '../runtime/chores.ts'
import type { ClientSocket, Io } from '../sockets/socket-server.ts'
import { playerRoom, socketsIn } from '../sockets/socket-server.ts'
import type { Cluster } from './cluster.ts'
import type { Holdings } from './holdings.ts'

export const COMPARE_MS = 2000

const TOPIC = 'topic:'

type Told<Name extends keyof ServerEvents> = Parameters<ServerEvents[Name]>[0]

/** Tells open pages, on every node, that something of theirs has changed. They then read it again. */
export class News {
  private readonly sendElsewhere
  private readonly heldTopics: RegExp[] = []

  constructor(
    private readonly parts: { io: Io; cluster: Cluster; holdings: Holdings; chores: Chores },
  ) {
    this.sendElsewhere = parts.cluster.channel('news', (item: NewsItem) => this.sendHere(...item))
    parts.holdings.keep(() => this.subscribed('').filter(this.isHeld))
    // What a lost node had yet to pass on is not known, so every page looks again.
    parts.cluster.on('absence', () => {
      for (const topic of this.subscribed('')) this.sendHere(...announcement(topic))
    })
  }

  /** Replaces a socket's topics, or only those of one kind. */
  async subscribe(socket: ClientSocket, topics: readonly Topic[], kind = '') {
    const rooms = topics.map((topic) => TOPIC + topic)
    for (const room of [...socket.rooms]) {
      if (room.startsWith(TOPIC + kind) && !rooms.includes(room)) socket.leave(room)
    }
    if (socket.connected) socket.join(rooms)
    await Promise.all(topics.filter(this.isHeld).map((topic) => this.parts.holdings.take(topic)))
  }

  /** Has a node hold such topics while they have subscribers there, so that others can find it. */
  hold(topics: RegExp) {
    this.heldTopics.push(topics)
  }

  private readonly isHeld = (topic: string) => this.heldTopics.some((held) => held.test(topic))

  /** Those on this node. */
  subscribers(topic: Topic) {
    return socketsIn(this.parts.io, TOPIC + topic)
  }

  /** `players` are told once too, whether they subscribe or not. */
  publish(topic: Topic, players: readonly string[] = []) {
    const [rooms, ...told] = announcement(topic)
    this.send([...rooms, ...players.map(playerRoom)], ...told)
  }

  /** Reaches each tab of these players, but for those in the room `except`. */
  tell<Name extends keyof ServerEvents>(
    players: readonly string[],
    name: Name,
    told: Told<Name>,
    except: string[] = [],
  ) {
    // No room at all would mean everyone.
    if (players.length > 0) this.send(players.map(playerRoom), name, told, except)
  }

  /**
   * For a topic that changes with time, or too often to announce. While it has subscribers here, it is
   * read once for them all, and they are told only if it differs. `read` answers in the order asked.
   */
  compare(kind: string, read: (ids: string[]) => Promise<unknown[]>) {
    let known = new Map<string, string>()
    this.parts.chores.every(COMPARE_MS, `compare ${kind}`, async () => {
      const topics = this.subscribed(kind)
      const ids = topics.map((topic) => topic.slice(kind.length + 1))
      const values = topics.length > 0 ? await read(ids) : []
      const now = new Map(topics.map((topic, index) => [topic, JSON.stringify(values[index])]))
      for (const [topic, value] of now) {
        if (known.get(topic) !== value) this.sendHere(...announcement(topic))
      }
      known = now
    })
  }

  private subscribed(kind: string) {
    const topics: string[] = []
    for (const room of this.parts.io.sockets.adapter.rooms.keys()) {
      if (room.startsWith(TOPIC + kind)) topics.push(room.slice(TOPIC.length))
    }
    return topics
  }

  private send(...item: NewsItem) {
    this.sendElsewhere(item)
    this.sendHere(...item)
  }

  private sendHere(...[rooms, name, told, except]: NewsItem) {
    this.parts.io.local
      .to(rooms)
      .except(except)
      .emit(name as 'lobby', told)
  }
}

type NewsItem = [rooms: string[], name: string, told: object, except: string[]]

/** `tournament:abc` is announced as the event `tournament`, with `{tournament: 'abc'}`. */
function announcement(topic: string): NewsItem {
  const [kind = topic] = topic.split(':')
  const told = kind === topic ? {} : { [kind]: topic.slice(kind.length + 1) }
  return [[TOPIC + topic], kind, told, []]
}
