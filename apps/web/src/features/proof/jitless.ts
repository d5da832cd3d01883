import { config } from 'zod'

// Otherwise zod tries `eval` as it builds a schema, which the content security policy reports.
config({ jitless: true })
