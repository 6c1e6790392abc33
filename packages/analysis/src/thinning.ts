/**
 * The items that are needed: `holds` is true of them, and of none of their subsets with one left out. It must be
 * true of all the items, and stay true as items are added. Runs of items are tried at once while that succeeds.
 */
export function necessary<T>(items: readonly T[], holds: (kept: readonly T[], dropped: readonly T[]) => boolean): T[] {
  const kept: T[] = [];
  const dropped: T[] = [];
  for (let next = 0, stride = 1; next < items.length; ) {
    const tried = items.slice(next, next + stride);
    if (holds([...kept, ...items.slice(next + stride)], [...dropped, ...tried])) {
      dropped.push(...tried);
      next += stride++;
    } else if (stride > 1) stride = 1;
    else kept.push(items[next++]);
  }
  return kept;
}
