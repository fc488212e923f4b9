/** Remembers what it computed last, up to a number of keys. */
export class RecentCache<Key, Value> {
  private readonly values = new Map<Key, Value>();

  constructor(private readonly capacity: number) {}

  get(key: Key, compute: () => Value): Value {
    const { values } = this;
    const value = values.get(key) ?? compute();
    values.delete(key);
    values.set(key, value);
    if (values.size > this.capacity) values.delete(values.keys().next().value!);
    return value;
  }
}
