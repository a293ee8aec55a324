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
  /** @type {string[]} */
  const levels = [];
  const games = journal.games.map(({ deal, started, inputs, hash, gaveUp, controls }) => {
    const { game, title } = schedule.levelOf(deal);
    const level = JSON.stringify({
      game,
      title,
      setup: schedule.setupOf(deal),
      variant: data.variants[deal.variant].name,
      number: data.isPack ? deal.level + 1 : 0,
    });
    if (!levels.includes(level)) {
      levels.push(level);
    }
    return {
      level: levels.indexOf(level),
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
        levels: levels.map((level) => JSON.parse(level)),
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
