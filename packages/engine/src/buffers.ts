import { TooLarge } from "./limits.js";

const MOST_BYTES = 2 ** 28;

type Buffer = Int8Array | Int32Array | Float64Array;

/** A longer copy of a buffer, padded with zeros. */
export function grown<T extends Buffer>(buffer: T, length: number): T {
  if (length * buffer.BYTES_PER_ELEMENT > MOST_BYTES) throw new TooLarge();
  const longer = new (buffer.constructor as new (length: number) => T)(length);
  longer.set(buffer);
  return longer;
}

/** A growing list of integers that keeps its memory when it is cut back. */
export class IntList {
  items = new Int32Array(256);
  length = 0;

  push(item: number): void {
    if (this.length === this.items.length) this.items = grown(this.items, 2 * this.length);
    this.items[this.length++] = item;
  }

  /** Makes room for `count` more items, and returns the index of the first. */
  extend(count: number): number {
    const start = this.length;
    while (start + count > this.items.length) this.items = grown(this.items, 2 * this.items.length);
    this.length += count;
    return start;
  }
}

/** First in, first out. */
export class Queue {
  private readonly list = new IntList();
  private first = 0;

  push(item: number): void {
    this.list.push(item);
  }

  take(): number | undefined {
    if (this.first < this.list.length) return this.list.items[this.first++];
    this.clear();
    return undefined;
  }

  clear(): void {
    this.first = this.list.length = 0;
  }
}

/** Ends a chain. No record starts at index 0. */
export const END = 0;

/**
 * A linked list of records for each literal, all in one buffer: adding to a list, or moving a record to another,
 * allocates nothing. A record is three integers: the next record, and two of the owner's.
 */
export class Chains {
  heads = new Int32Array(0);
  readonly records = new IntList();

  add(literal: number, first: number, second: number): void {
    const record = this.records.extend(3);
    const { items } = this.records;
    items[record] = this.heads[literal];
    items[record + 1] = first;
    items[record + 2] = second;
    this.heads[literal] = record;
  }

  grow(variables: number): void {
    this.heads = grown(this.heads, 2 * variables);
  }

  clear(variables: number): void {
    this.heads.fill(END, 0, 2 * variables);
    this.records.length = 1;
  }
}
