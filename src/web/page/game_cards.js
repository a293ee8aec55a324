// The cards before, during and after a game.
import { heading, showCard } from "./card.js";
import { button, counted, element, facts, paragraph } from "./dom.js";
import { keyList, showKeysCard } from "./keys_card.js";
import { showSendCard } from "./send_card.js";

/** @typedef {import("./app.js").App} App */

/** @param {App} app */
function soundButton({ speaker }) {
  const label = () => (speaker.isMuted ? "Sound: off" : "Sound: on");
  const made = button(label(), () => {
    speaker.isMuted = !speaker.isMuted;
    made.textContent = label();
  });
  return made;
}

/** What every one of these cards offers. @param {App} app @param {() => void} back */
function cardFooter(app, back) {
  return [
    element(
      "div",
      { id: "card-footer", className: "row" },
      app.schedule.hasLevelList && button("Levels", () => showLevelsCard(app, back)),
      button("Controls", () => showKeysCard(app, back)),
      soundButton(app),
      app.journal.games.length > 0 && button("Send my games", () => showSendCard(app, back)),
    ),
    !app.journal.isLasting &&
      paragraph(
        "warning",
        "This browser is not keeping your games. Send them before you leave the page.",
      ),
  ];
}

/** @param {App} app */
function progressBar({ schedule }) {
  if (schedule.isBlind) {
    return element("progress", {
      max: schedule.plannedTurns,
      value: schedule.turnsDone(),
      ariaLabel: "Games played",
    });
  }
  return (
    schedule.hasLevelList &&
    element("progress", {
      max: schedule.levels.length,
      value: schedule.levelsDone().size,
      ariaLabel: "Levels done",
    })
  );
}

/** @param {App} app */
export function showStartCard(app) {
  const { data, schedule, match, controls } = app;
  const place = schedule.describe(match.deal);
  const blindNotes =
    `You will play ${data.variants.length} versions of one game in turn, then say which felt better. ` +
    "Pause to end a game early.";
  const isFirstVisit = app.journal.games.length === 0;
  showCard(
    paragraph("eyebrow", place && `${data.title} · ${place}`),
    heading(schedule.titleOf(match.deal)),
    progressBar(app),
    isFirstVisit && paragraph("notes", schedule.isBlind ? blindNotes : data.notes),
    paragraph("goal", `${match.level.goal}.`),
    paragraph("notes", match.level.notes || (isFirstVisit ? match.level.howToPlay : "")),
    keyList(controls.bindings, controls.actions),
    button("Play", () => app.play(), "primary"),
    ...cardFooter(app, () => showStartCard(app)),
  );
}

/** @param {App} app */
export function showPauseCard(app) {
  showCard(
    heading("Paused"),
    paragraph("goal", `${app.match.level.goal}.`),
    keyList(app.controls.bindings, app.controls.actions),
    button("Resume", () => app.play(), "primary"),
    app.schedule.isBlind
      ? button("End this game", () => app.giveUp())
      : button("Restart", () => app.restart()),
    ...cardFooter(app, () => showPauseCard(app)),
  );
}

/** The main thing to do after a game, then the other if there is one. @param {App} app @param {() => void} back */
function nextSteps(app, back) {
  const { schedule, match } = app;
  const goOn = () => app.offer(schedule.next(match.deal.level + 1));
  const send = () => showSendCard(app, back);
  if (schedule.isBlind) {
    return schedule.turnsDone() < schedule.plannedTurns
      ? [button("Next game", goOn, "primary")]
      : [button("Say which felt better", send, "primary"), button("Play another", goOn)];
  }
  const again = () => app.restart();
  if (!schedule.hasLevelList) {
    return [button("Play again", again, "primary")];
  }
  const done = schedule.levelsDone();
  if (done.size === schedule.levels.length) {
    return [
      paragraph("goal", "You have finished every level."),
      button("Rate it and send", send, "primary"),
      button("Play again", again),
    ];
  }
  return done.has(match.deal.level)
    ? [button("Next level", goOn, "primary"), button("Play again", again)]
    : [button("Try again", again, "primary"), button("Skip this level", goOn)];
}

/** @param {App} app */
export function showEndCard(app) {
  const { schedule, match } = app;
  const status = app.engine.status();
  const scores = schedule.gamesOf(match.deal.level).map((game) => game.score);
  const best = Math.max(...scores);
  const showsBest = !schedule.isBlind && scores.length > 1 && best > 0;
  const remark =
    best === status.score ? " · your best" : ` · your best is ${best.toLocaleString("en")}`;
  const back = () => showEndCard(app);
  showCard(
    paragraph(
      "eyebrow",
      [schedule.describe(match.deal), schedule.titleOf(match.deal)].filter(Boolean).join(" · "),
    ),
    heading(status.won ? "You won!" : "Game over"),
    progressBar(app),
    !status.won &&
      paragraph(
        "quiet",
        match.isOver ? status.ending.replace(/[^.!?]$/, "$&.") : "You ended this game.",
      ),
    element(
      "p",
      { className: "score" },
      status.score.toLocaleString("en"),
      element("small", {}, ` ${status.score === 1 ? "point" : "points"}${showsBest ? remark : ""}`),
    ),
    facts(status.figures),
    ...nextSteps(app, back),
    ...cardFooter(app, back),
  );
}

/** @param {App} app @param {() => void} back */
function showLevelsCard(app, back) {
  const { schedule } = app;
  const done = schedule.levelsDone();
  /** @type {number[]} */
  const attempts = [];
  app.journal.games.forEach(({ deal }) => (attempts[deal.level] = (attempts[deal.level] ?? 0) + 1));
  const entries = schedule.levels.map((level, index) => {
    const mark = done.has(index)
      ? element("small", { className: "won" }, "✓ Done")
      : element("small", {}, attempts[index] ? counted(attempts[index], "attempt") : "");
    return element(
      "button",
      { onclick: () => app.offer(schedule.dealLevel(index)) },
      `${index + 1}. ${level.title}`,
      mark,
    );
  });
  showCard(
    paragraph("eyebrow", `${done.size} of ${schedule.levels.length} done`),
    heading(app.data.title),
    progressBar(app),
    element("div", { className: "levels" }, ...entries),
    button("Back", back, "back"),
  );
}
