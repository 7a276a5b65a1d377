// The build puts a `standIn` in place of each function that leads to Jinja or Dotprompt, since most first results need neither.

type AnyFunction = (...given: unknown[]) => unknown;

const loaders: (() => Promise<void>)[] = [];
let wasMissed = false;

export function standIn(load: () => Promise<AnyFunction>): AnyFunction {
  let real: AnyFunction | undefined;
  loaders.push(async () => {
    real ??= await load();
  });
  return (...given) => {
    if (real) return real(...given);
    wasMissed = true;
    throw new Error("this syntax is not loaded yet");
  };
}

export async function loadTheRest(): Promise<void> {
  await Promise.all(loaders.map((load) => load()));
}

/** Rendering is pure, so work that met a stand-in is simply done again. A caught error cannot hide that it did. */
export async function withAllItNeeds<Result>(work: () => Promise<Result>, onWait: () => void): Promise<Result> {
  wasMissed = false;
  try {
    const result = await work();
    if (!wasMissed) return result;
  } catch (error) {
    if (!wasMissed) throw error;
  }
  onWait();
  await loadTheRest();
  return work();
}
