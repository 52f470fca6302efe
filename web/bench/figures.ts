export function percentile(values: number[], percent: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  return sorted[Math.ceil((sorted.length * percent) / 100) - 1] ?? NaN;
}

export function report(what: string, measured: string, aim: string): void {
  console.log(`\n${what.padEnd(52)}${measured.padEnd(36)}aim: ${aim}`);
}
