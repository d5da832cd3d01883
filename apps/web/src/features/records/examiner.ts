import '../proof/jitless.ts'
import { examine } from './examine.ts'

// A worker, since playing a long duel again takes seconds.
addEventListener('message', ({ data }: MessageEvent<Blob>) =>
  examine(data).then((examined) => postMessage(examined), reportError),
)
