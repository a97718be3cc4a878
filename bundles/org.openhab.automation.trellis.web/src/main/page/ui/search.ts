/**
 * Tests texts for all the words of a search, in any order and letter case. Signs between words do not count, and a
 * number is found only whole, so "Bay 2" finds `Fan_Bay2`, but neither `Bay20` nor `Soil_Bay1_2`. The history's search,
 * on the server, does the same.
 */
export function searchFor(search: string): (text: string) => boolean {
  const terms = [...search.toLowerCase().matchAll(/(\p{L}+)[^\p{L}\d]*(\d*)|(\d+)/gu)];
  return (text) => {
    const plain = text.toLowerCase().replace(/(?<!\d)[^\p{L}\d\n]+|[^\p{L}\d\n]+(?!\d)/gu, "");
    const numbers: string[] = plain.match(/\d+/g) ?? [];
    return terms.every(([, word = "", following, alone]) => {
      const number = following || alone;
      const numbered = word ? [...plain.matchAll(new RegExp(`${word}(\\d+)`, "g"))].map(([, digits]) => digits) : [];
      return plain.includes(word) && (!number || (numbered.length > 0 ? numbered : numbers).includes(number));
    });
  };
}
