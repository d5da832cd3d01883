import { parentPort, workerData } from 'node:worker_threads'
import { ANALYSTS } from '@wandplay/bots'

const { discipline, variant } = workerData
const analyst = ANALYSTS.find((each) => each.discipline === discipline)
const values = analyst?.solve(variant, (done) => parentPort?.postMessage(done))
if (values) parentPort?.postMessage(values, [values.buffer])
