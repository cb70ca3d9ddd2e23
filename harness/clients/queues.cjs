// The queues that LeetCode gives a solution as globals, with the interface of datastructures-js.
//
// It has had two forms. In the older, an element has a priority, and comes out as
// { element, priority }. In the newer it comes out as it went in. How a queue is made and filled
// tells which is meant, but for a plain `new MinPriorityQueue()` that is given single numbers.
/* global globalThis */
"use strict";

/** @typedef {(a: any, b: any) => number} Comparison */
/** @typedef {{ element: any, priority: any, isWrapped: boolean }} Entry */
/** @typedef {(element: any) => any} Getter */

/** Such as `.element`, `dequeue().priority` or `{ element } =`. */
const READS_OLDER_FORM = /\.element\b|\(\)\.priority\b|[{,]\s*element\b[^{}();]*\}\s*=[^=]/;

let wrapsByDefault = false;

class Queue {
  /** @param {unknown[]} [items] */
  constructor(items = []) {
    this._items = items;
    this._first = 0;
  }

  /** @param {unknown[]} items */
  static fromArray(items) {
    return new Queue(items);
  }

  /** @param {unknown} item */
  enqueue(item) {
    this._items.push(item);
    return this;
  }

  dequeue() {
    if (this.isEmpty()) return null;
    const item = this._items[this._first++];
    if (this._first >= this.size()) [this._items, this._first] = [this.toArray(), 0];
    return item;
  }

  /** @param {unknown} item */
  push(item) {
    return this.enqueue(item);
  }

  pop() {
    return this.dequeue();
  }

  front() {
    return this.isEmpty() ? null : this._items[this._first];
  }

  back() {
    return this.isEmpty() ? null : this._items[this._items.length - 1];
  }

  size() {
    return this._items.length - this._first;
  }

  isEmpty() {
    return this.size() === 0;
  }

  toArray() {
    return this._items.slice(this._first);
  }

  clone() {
    return new Queue(this.toArray());
  }

  clear() {
    [this._items, this._first] = [[], 0];
  }
}

/** @param {Entry | undefined} entry */
function shown(entry) {
  if (!entry) return null;
  return entry.isWrapped ? { priority: entry.priority, element: entry.element } : entry.element;
}

/** A binary heap. */
class OrderedQueue {
  /**
   * @param {Comparison} compare of priorities; above 0 if the first is to come out later
   * @param {Getter} priorityOf
   * @param {"always" | "never" | "if given a priority"} wraps
   */
  constructor(compare, priorityOf, wraps) {
    this._compare = compare;
    this._priorityOf = priorityOf;
    this._wraps = wraps;
    /** @type {Entry[]} */
    this._heap = [];
  }

  /**
   * @param {Entry} a
   * @param {Entry} b
   */
  _isLater(a, b) {
    return this._compare(a.priority, b.priority) > 0;
  }

  /** @param {Entry} entry */
  _insert(entry) {
    const heap = this._heap;
    let at = heap.length;
    for (; at > 0 && this._isLater(heap[(at - 1) >> 1], entry); at = (at - 1) >> 1)
      heap[at] = heap[(at - 1) >> 1];
    heap[at] = entry;
  }

  _takeFirst() {
    const heap = this._heap;
    const first = heap[0];
    const last = heap.pop();
    if (!last || heap.length === 0) return last;
    let at = 0;
    for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && this._isLater(heap[child], heap[child + 1])) child++;
      if (!this._isLater(last, heap[child])) break;
      heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
  }

  _inOrder() {
    return [...this._heap].sort((a, b) => +this._isLater(a, b) - +this._isLater(b, a));
  }

  /** @param {Iterable<unknown>} elements */
  _fill(elements) {
    for (const element of elements) this.enqueue(element);
    return this;
  }

  /**
   * @param {unknown} element
   * @param {unknown} [given] its priority
   */
  enqueue(element, given) {
    const isGiven = given !== undefined && this._wraps !== "never";
    const priority = isGiven ? Number(given) : this._priorityOf(element);
    this._insert({ element, priority, isWrapped: isGiven || this._wraps === "always" });
    return this;
  }

  dequeue() {
    return shown(this._takeFirst());
  }

  /** @param {unknown} element */
  push(element) {
    return this.enqueue(element);
  }

  pop() {
    return this.dequeue();
  }

  front() {
    return shown(this._heap[0]);
  }

  back() {
    return shown(this._inOrder().pop());
  }

  /** @param {Getter} test */
  contains(test) {
    return this._heap.some((entry) => test(entry.element));
  }

  /** @param {Getter} test */
  remove(test) {
    const removed = [];
    const entries = this._inOrder();
    this.clear();
    for (const entry of entries)
      if (test(entry.element)) removed.push(shown(entry));
      else this._insert(entry);
    return removed;
  }

  size() {
    return this._heap.length;
  }

  isEmpty() {
    return this.size() === 0;
  }

  toArray() {
    return this._inOrder().map(shown);
  }

  clear() {
    this._heap = [];
  }

  /** It empties the queue, as LeetCode's does. */
  *[Symbol.iterator]() {
    while (!this.isEmpty()) yield this.dequeue();
  }
}

/** @type {Getter} */
const itself = (element) => element;

class PriorityQueue extends OrderedQueue {
  /**
   * @param {Comparison | { compare: Comparison }} order
   * @param {unknown[]} [elements]
   */
  constructor(order, elements = []) {
    const compare = typeof order === "function" ? order : order?.compare;
    if (typeof compare !== "function") throw new Error("PriorityQueue needs a compare function");
    super(compare, itself, "never");
    this._fill(elements);
  }

  /**
   * @param {unknown[]} elements
   * @param {Comparison} compare
   */
  static fromArray(elements, compare) {
    return new PriorityQueue(compare, elements);
  }
}

/** @param {Comparison} usual */
function queueByPriority(usual) {
  return class extends OrderedQueue {
    /** @param {Getter | { priority?: Getter, compare?: Comparison }} [order] */
    constructor(order) {
      if (typeof order === "function") super(usual, order, "never");
      else if (order?.compare) super(order.compare, itself, "never");
      else if (order?.priority) super(usual, order.priority, "always");
      else super(usual, itself, wrapsByDefault ? "always" : "if given a priority");
    }

    /**
     * @param {unknown[]} elements
     * @param {Getter} [priorityOf]
     */
    static fromArray(elements, priorityOf = itself) {
      return new this(priorityOf)._fill(elements);
    }

    /** @param {Iterable<[unknown, number]>} pairs of an element and its priority */
    static from(pairs) {
      const queue = new this();
      for (const [element, priority] of pairs) queue.enqueue(element, priority);
      return queue;
    }
  };
}

/** @param {string} source of the user's file, whose own declarations hide these */
function lendQueues(source) {
  wrapsByDefault = READS_OLDER_FORM.test(source);
  Object.assign(globalThis, {
    Queue,
    PriorityQueue,
    MinPriorityQueue: queueByPriority((a, b) => +(a > b)),
    MaxPriorityQueue: queueByPriority((a, b) => +(a < b)),
  });
}

module.exports = { lendQueues };
