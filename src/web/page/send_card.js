// The card on which a tester answers, and takes away their games.
import { heading, showCard } from "./card.js";
import { button, counted, element, paragraph, row } from "./dom.js";
import { writeMessage } from "./message.js";

const BEST_RATING = 5;

/**
 * One answer of several, or none: choosing the chosen one takes it back.
 * @template Value
 * @param {string} question
 * @param {[string, Value][]} options
 * @param {?Value} chosen
 * @param {(value: ?Value) => void} onChoose
 */
function choice(question, options, chosen, onChoose) {
  const mark = () =>
    buttons.forEach((made, i) =>
      made.setAttribute("aria-pressed", String(options[i][1] === chosen)),
    );
  const buttons = options.map(([label, value]) =>
    button(label, () => {
      chosen = chosen === value ? null : value;
      onChoose(chosen);
      mark();
    }),
  );
  mark();
  return element(
    "div",
    { className: "field", role: "group", ariaLabel: question },
    question,
    row(...buttons),
  );
}

/** @param {import("./store.js").Journal} journal @param {"name" | "comment"} answer @param {string} question */
function textAnswer(journal, answer, question) {
  const box =
    answer === "name"
      ? element("input", { maxLength: 60 })
      : element("textarea", { maxLength: 4000, rows: 2 });
  box.id = answer;
  box.value = journal.tester[answer];
  box.oninput = () => journal.answer({ [answer]: box.value });
  return element("label", { className: "field" }, question, box);
}

/** @param {import("./app.js").App} app */
function preferenceChoice({ data, journal, schedule }) {
  if (!schedule.isBlind || schedule.turnsDone() < data.variants.length) {
    return null;
  }
  /** @type {[string, string][]} */
  const versions = data.variants.map(({ name }, variant) => [
    `Version ${schedule.letterOf(variant)}`,
    name,
  ]);
  return choice(
    "Which felt better?",
    [...versions.sort(), ["No difference", ""]],
    journal.tester.preferred,
    (preferred) => journal.answer({ preferred }),
  );
}

/** @param {string} text @param {string[]} words For its name. */
function saveFile(text, words) {
  const name = words
    .join(" ")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join("-")
    .slice(-60);
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  element("a", { href, download: `${name}.txt` }).click();
}

/** @param {import("./app.js").App} app @param {() => void} back */
function showForgetCard(app, back) {
  showCard(
    heading("Start afresh?"),
    paragraph(
      "",
      `This forgets ${counted(app.journal.games.length, "game")} and your answers, so that someone else can play here.`,
    ),
    row(
      button("Keep them", back, "primary back"),
      button("Forget them", () => app.forget()),
    ),
  );
}

/** @param {import("./app.js").App} app @param {() => void} back */
export function showSendCard(app, back) {
  const { data, journal, schedule } = app;
  journal.refresh();
  const outcome = element("p", { className: "warning", role: "status", hidden: true });
  const copy = element("textarea", {
    id: "message",
    readOnly: true,
    rows: 4,
    hidden: true,
    ariaLabel: "Your games",
  });
  /** @param {string} text */
  const tell = (text) =>
    Object.assign(outcome, { textContent: text, hidden: false }).scrollIntoView({
      block: "nearest",
    });

  const save = async () => {
    const text = await writeMessage(data, journal, schedule);
    saveFile(text, [data.title, journal.tester.name, "games"]);
    tell(
      `Send that file (${Math.ceil(text.length / 1000)} KB) to whoever gave you this page. If none was saved, copy the text.`,
    );
  };
  const copyText = async () => {
    Object.assign(copy, {
      value: await writeMessage(data, journal, schedule),
      hidden: false,
    }).select();
    try {
      await navigator.clipboard.writeText(copy.value);
      tell("Copied. Paste it into a message to whoever gave you this page.");
    } catch {
      tell("Copy all of this text into a message to whoever gave you this page.");
    }
  };

  /** @type {[string, number][]} */
  const ratings = Array.from({ length: BEST_RATING }, (_, i) => [`${i + 1} ★`, i + 1]);
  showCard(
    heading("Send my games"),
    preferenceChoice(app),
    choice("How much did you enjoy it?", ratings, journal.tester.rating, (rating) =>
      journal.answer({ rating }),
    ),
    textAnswer(journal, "comment", "Any comments?"),
    textAnswer(journal, "name", "Your name"),
    paragraph(
      "quiet",
      `Every answer is optional. The file holds your answers and ${counted(journal.games.length, "game")}: ` +
        "the rules, your moves, when you played and with what kind of controls, and a random code that tells " +
        "you from other players. It holds nothing else, and this page sends nothing by itself.",
    ),
    row(button("Save as a file", save, "primary"), button("Copy as text", copyText)),
    copy,
    outcome,
    row(
      button("Back", back, "back"),
      button("New player", () => showForgetCard(app, () => showSendCard(app, back))),
    ),
  );
}
