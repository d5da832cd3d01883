import { getHeapStatistics } from 'node:v8'

/**
 * Whether to give up some speed for memory. V8 allows its heap about half of what the machine or
 * container has, so this holds under about 800 MB.
 */
export const ON_SMALL_HOST = getHeapStatistics().heap_size_limit < 400 * 1024 * 1024
