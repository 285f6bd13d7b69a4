import { markdownTable } from 'markdown-table';
import { quantile } from 'simple-statistics';

const { format } = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** What a section has found. */
export class Report {
  figures = [];
  targets = [];

  /** Adds a row for each list of samples, with its ratio to the row named `base`. Returns the medians by name. */
  add(unit, samplesByName, base) {
    const medians = {};
    for (const [name, samples] of Object.entries(samplesByName)) medians[name] = quantile(samples, 0.5);
    for (const [name, samples] of Object.entries(samplesByName)) {
      const spread = samples.length > 1 ? quantile(samples, [0.25, 0.75]) : undefined;
      const ratio = base in medians ? medians[name] / medians[base] : undefined;
      this.figures.push({ name, unit, median: medians[name], spread, count: samples.length, ratio });
    }
    return medians;
  }

  /** `bound` is `{ atMost }` or `{ atLeast }`. A missing peer makes `value` NaN. */
  target(name, value, bound) {
    this.targets.push({ name, value: Number.isNaN(value) ? undefined : value, ...bound });
  }
}

export function figureTable(figures) {
  const rows = figures.map(({ name, unit, median, spread, count, ratio }) => [
    name,
    `${format(median)} ${unit}`,
    spread?.map(format).join(' to ') ?? '',
    String(count),
    ratio === undefined ? '' : format(ratio),
  ]);
  return markdownTable([['', 'Median', 'Middle half', 'Samples', 'Ratio'], ...rows]);
}

export function targetTable(targets) {
  const rows = targets.map(({ name, value, atMost, atLeast }) => {
    const goal = atMost === undefined ? `at least ${atLeast}` : `at most ${atMost}`;
    if (value === undefined) return [name, goal, '', 'skipped'];
    const isMet = atMost === undefined ? value >= atLeast : value <= atMost;
    return [name, goal, format(value), isMet ? 'met' : 'missed'];
  });
  return markdownTable([['Work', 'Target', 'Measured', ''], ...rows]);
}
