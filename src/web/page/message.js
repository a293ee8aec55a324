// What a tester sends back. src/io/page/sent_games.cpp reads it.
import { pack } from "./data.js";
import { counted } from "./dom.js";

const MESSAGE_FORMAT = 1;

/**
 * @param {import("./data.js").PageData} data
 * @param {import("./store.js").Journal} journal
 * @param {import("./schedule.js").Schedule} schedule
 */
export async function writeMessage(data, journal, schedule) {
  // The rules of each level that was played go too, so that the Lab needs nothing else.
  /** @type {import("./data.js").Level[]} */
  const played = [];
  /** @type {object[]} */
  const levels = [];
  const games = journal.games.map(({ deal, started, inputs, hash, gaveUp, controls }) => {
    const level = schedule.levelOf(deal);
    if (!played.includes(level)) {
      played.push(level);
      const { game, title, setup } = level;
      levels.push({
        game,
        title,
        setup,
        variant: data.variants[deal.variant].name,
        number: data.isPack ? deal.level + 1 : 0,
      });
    }
    return {
      level: played.indexOf(level),
      seed: deal.seed,
      started,
      inputs,
      hash,
      gaveUp,
      controls,
    };
  });
  const variants = data.variants.map(({ name }, variant) => ({
    name,
    shownAs: schedule.letterOf(variant),
  }));
  const { code, name, rating, comment, preferred } = journal.tester;
  const packed = await pack(
    JSON.stringify(
      {
        format: MESSAGE_FORMAT,
        title: data.title,
        tester: code,
        sent: Date.now(),
        name,
        rating,
        comment,
        preferred,
        variants: schedule.isBlind ? variants : [],
        levels,
        games,
      },
      (_, value) =>
        typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value,
    ),
  );
  return [
    `${counted(games.length, "game")} from a Minolab play-test. Drop this on Minolab to read it.`,
    "BEGIN-MINOLAB-GAMES",
    ...(packed.match(/.{1,64}/g) ?? []),
    "END-MINOLAB-GAMES\n",
  ].join("\n");
}
