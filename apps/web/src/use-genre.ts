import { genreOfText } from "@gp/all";
import { type Genre, statedGenre } from "@gp/genre";
import { useLayoutEffect, useState } from "preact/hooks";

function nameIn(text: string): string | undefined {
  try {
    return statedGenre(text)?.text;
  } catch {
    return undefined;
  }
}

/** The genre that a text names. With it at hand, each change of the text can be read at once. */
export function useGenre(text: string): { genre?: Genre; error?: unknown } {
  const name = nameIn(text);
  const [found, setFound] = useState<{ name?: string | undefined; genre?: Genre; error?: unknown }>({ name: "" });
  // The place of an error moves with the text.
  const retry = found.error === undefined ? "" : text;
  useLayoutEffect(() => {
    let isWanted = true;
    genreOfText(text).then(
      (genre) => isWanted && setFound({ name, genre }),
      (error) => isWanted && setFound({ name, error }),
    );
    return () => {
      isWanted = false;
    };
  }, [name, retry]);
  return found.name === name ? found : {};
}
