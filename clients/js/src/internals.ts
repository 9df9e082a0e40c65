/**
 * Gives an object the method `internals()`, which returns its private state.
 *
 * Frameworks such as Vue wrap state in proxies. A `#` field cannot be read through a proxy, and a
 * plain field would be wrapped too, which slows every look-up.
 */
export function hideInternals(owner: object, internals: object): void {
  Object.defineProperty(owner, "internals", { value: () => internals, configurable: true });
}
