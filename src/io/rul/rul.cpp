// NullpoMino's options, as rules.
#include <fmt/format.h>

#include "base/text.hpp"
#include "io/exchange/imported_rules.hpp"
#include "io/rul/rul_file.hpp"

namespace minolab::io {
namespace {

Range rangeOfRule(std::string_view key) {
    return findRule(blocks::ruleTable(), key)->range;
}

void refuseOtherGames(RulFile& file) {
    constexpr std::array kGames = {"Avalanche", "Physician", "SPF"};
    const int style = file.whole("style", 0);
    if (style != 0) {
        const bool known = style > 0 && style <= static_cast<int>(kGames.size());
        const std::string game =
            known ? fmt::format("{}, a colour-matching game", kGames.at(style - 1))
                  : "an unknown game";
        throw InputError(
            file.placeOf("style"),
            fmt::format("style={} is {}; only style 0, in which full rows clear, can be imported",
                        style, game));
    }
}

void importField(RulFile& file, blocks::Settings& settings) {
    blocks::BoardRules& board = settings.board;
    board.width = file.wholeWithin("fieldWidth", 10, blocks::kMinBoardSide, blocks::kMaxBoardWidth);
    board.height =
        file.wholeWithin("fieldHeight", 20, blocks::kMinBoardSide, blocks::kMaxBoardHeight);
    const int hidden =
        file.wholeWithin("fieldHiddenHeight", 3, 0, blocks::kMaxBoardHeight - board.height);
    const bool solid = file.flag("fieldCeiling", false);
    board.hiddenRows = solid ? 0 : hidden;
    board.ceiling = solid ? blocks::Ceiling::Solid : blocks::Ceiling::Open;
    board.ghost = file.flag("ghost", true);

    const bool above = file.flag("pieceEnterAboveField", true) && !solid;
    settings.spawn = {.row = above ? blocks::SpawnRow::Above : blocks::SpawnRow::Top};
    const bool whole = file.flag("fieldLockoutDeath", true);
    settings.gameOver = {.lockOut = whole ? blocks::LockOut::Whole : blocks::LockOut::Never};
    if (file.flag("fieldPartialLockoutDeath", false)) {
        settings.gameOver.lockOut = blocks::LockOut::Partial;
    }
    if (file.whole("pieceEnterMaxDistanceY", 0) > 0) {
        file.notCarried("pieceEnterMaxDistanceY", "a blocked new piece is not lifted");
    }
    if (!file.text("skin").empty()) {
        file.notCarried("skin", "blocks have one look");
    }
}

blocks::DealRules importRandomizer(RulFile& file) {
    using blocks::DealMethod;
    const std::map<std::string, blocks::DealRules> classes = {
        {"", {.method = DealMethod::Uniform}},
        {"MemorylessRandomizer", {.method = DealMethod::Uniform}},
        {"BagRandomizer", {.method = DealMethod::Bag}},
        {"BagNoSZORandomizer", {.method = DealMethod::Bag, .neverFirst = "SZO"}},
        {"NineBagRandomizer", {.method = DealMethod::Bag, .bagCopies = 9}},
        {"NintendoRandomizer", {.method = DealMethod::Reroll}},
        {"History4RollsRandomizer",
         {.method = DealMethod::History,
          .historyRolls = 4,
          .historyStart = "ZZZZ",
          .neverFirst = "SZO"}},
        {"History6RollsRandomizer",
         {.method = DealMethod::History,
          .historyRolls = 6,
          .historyStart = "SZSZ",
          .neverFirst = "SZO"}},
    };
    const auto found = classes.find(file.className("strRandomizer"));
    if (found == classes.end()) {
        file.notCarried("strRandomizer", "pieces are dealt uniformly at random");
        return classes.at("");
    }
    return found->second;
}

void importDealing(RulFile& file, blocks::DealRules& deal) {
    deal = importRandomizer(file);
    deal.previews = file.wholeWithin("nextDisplay", 3, 0, blocks::kMaxPreviews);
    deal.hold = file.flag("holdEnable", true);
    deal.holdAtSpawn = file.flag("holdInitial", true) && deal.hold;
    if (file.flag("holdInitialLimit", false) && deal.holdAtSpawn) {
        file.notCarried("holdInitialLimit", "hold acts at every spawn while its button is down");
    }
    if (!file.flag("holdResetDirection", true) && deal.hold) {
        file.notCarried("holdResetDirection", "a held piece returns to its spawn direction");
    }
    if (file.whole("holdLimit", -1) >= 0 && deal.hold) {
        file.notCarried("holdLimit", "hold may be used any number of times in a game");
    }
}

void importSoftDropSpeed(RulFile& file, blocks::DropRules& drop) {
    const double speed = file.number("softdropSpeed", 0.5);
    const bool multiplies = file.flag("softdropMultiplyNativeSpeed", false);
    const bool replacesGravity = file.flag("softdropGravitySpeedLimit", false) && speed >= 1;
    if (!file.flag("softdropEnable", true)) {
        drop.soft = blocks::SoftDrop::Off;
        return;
    }
    // NullpoMino adds the soft drop to gravity, so a multiple of gravity gains one.
    const double wanted = multiplies ? speed + 1 : speed;
    const Range range = rangeOfRule(multiplies ? "drop.soft_factor" : "drop.soft_speed");
    const double value = std::clamp(wanted, range.min, range.max);
    drop.soft = multiplies ? blocks::SoftDrop::Multiply : blocks::SoftDrop::Speed;
    (multiplies ? drop.softFactor : drop.softSpeed) = value;
    if (value != wanted) {
        file.note("softdropSpeed", fmt::format("is clamped to {} {}", value, toText(range.unit)));
    } else if (!multiplies && !replacesGravity && value < range.max) {
        file.note("softdropSpeed",
                  "is not exact: it replaces slower gravity, rather than adding to it");
    }
}

void importDrops(RulFile& file, blocks::DropRules& drop) {
    drop = {};
    importSoftDropSpeed(file, drop);
    const bool pressLocks = file.flag("softdropSurfaceLock", false);
    if (file.flag("softdropLock", false)) {
        drop.softLocks = blocks::SoftDropLock::Held;
    } else if (pressLocks) {
        drop.softLocks = blocks::SoftDropLock::Pressed;
    }
    if (file.flag("softdropLimit", false) && drop.softLocks != blocks::SoftDropLock::Never) {
        drop.softNewPress = true;
        file.note("softdropLimit",
                  "is not exact: every piece needs a new press, however the last one locked");
    }
    drop.hard = file.flag("harddropLock", true) ? blocks::HardDrop::Lock : blocks::HardDrop::Sonic;
    if (!file.flag("harddropEnable", true)) {
        drop.hard = blocks::HardDrop::Off;
    }
    if (!file.flag("harddropLimit", true) && drop.hard != blocks::HardDrop::Off) {
        file.notCarried("harddropLimit", "every hard drop needs a new press");
    }
    file.expectFlag("moveDiagonal", true, true, "drops work while left or right is held");
    file.expectFlag("moveUpAndDown", true, true, "drops work while both drop buttons are held");
}

void importTurning(RulFile& file, blocks::TurnRules& turn) {
    const bool mainIsClockwise = file.flag("rotateButtonDefaultRight", true);
    const bool bothWays = file.flag("rotateButtonAllowReverse", true);
    turn.clockwise = bothWays || mainIsClockwise;
    turn.anticlockwise = bothWays || !mainIsClockwise;
    turn.half = file.flag("rotateButtonAllowDouble", true);
    turn.atSpawn = file.flag("rotateInitial", true);
    if (!mainIsClockwise && bothWays) {
        file.notCarried("rotateButtonDefaultRight",
                        "each turn has its own key, which can be rebound");
    }
    if (file.flag("rotateInitialLimit", false) && turn.atSpawn) {
        file.notCarried("rotateInitialLimit",
                        "a turn acts at every spawn while its button is down");
    }
}

void importResetLimit(RulFile& file, blocks::LockRules& lock, bool shiftsReset) {
    const bool shared = file.flag("lockresetLimitShareCount", true);
    const bool locksAtLimit = file.whole("lockresetLimitOver", 1) == 1;
    const int shifts = file.whole("lockresetLimitMove", 15);
    const int turns = file.whole("lockresetLimitRotate", 15);
    const bool byShifts = shared || (shiftsReset && shifts >= 0) || turns < 0;
    const std::string key = byShifts ? "lockresetLimitMove" : "lockresetLimitRotate";
    if ((byShifts ? shifts : turns) < 0) {
        lock.resetLimit = 0;
        return;
    }
    if (lock.reset != blocks::LockReset::Move) {
        if (locksAtLimit) {
            file.notCarried(key, "moves that do not restart the lock delay are not counted");
        }
        return;
    }
    lock.resetLimit =
        file.wholeWithin(key, 15, 1, static_cast<int>(rangeOfRule("lock.reset_limit").max));
    file.note(key,
              "is not exact: every move after touching down counts, and only a new lowest row "
              "clears the count");
    if (!shared) {
        file.notCarried("lockresetLimitShareCount",
                        fmt::format("shifts and turns share one limit of {}", lock.resetLimit));
    }
    if (!locksAtLimit) {
        file.notCarried("lockresetLimitOver", "at the limit, a resting piece locks at once");
    }
}

void importLocking(RulFile& file, blocks::LockRules& lock) {
    const bool falls = file.flag("lockresetFall", true);
    const bool shifts = file.flag("lockresetMove", true);
    const bool turns = file.flag("lockresetRotate", true);
    lock.when = blocks::LockWhen::AfterDelay;
    lock.reset = falls ? blocks::LockReset::Step : blocks::LockReset::None;
    if (shifts || turns) {
        lock.reset = blocks::LockReset::Move;
        for (const char* key : {"lockresetFall", "lockresetMove", "lockresetRotate"}) {
            file.expectFlag(key, true, true, "falls, shifts and turns all restart the lock delay");
        }
    }
    if (file.flag("lockresetWallkick", false) && lock.reset != blocks::LockReset::Move) {
        file.notCarried("lockresetWallkick", "a kick does not restart the lock delay");
    }
    importResetLimit(file, lock, shifts);
}

/// A time of the base preset, within the file's `minNAME` and `maxNAME`.
int clampedTime(RulFile& file, const std::string& name, int frames, std::string_view rule) {
    const Range range = rangeOfRule(rule);
    const int before = frames;
    std::string decidingKey;
    if (const int least = file.whole("min" + name, -1); least >= 0 && frames < least) {
        frames = least;
        decidingKey = "min" + name;
    }
    if (const int most = file.whole("max" + name, -1); most >= 0 && frames > most) {
        frames = most;
        decidingKey = "max" + name;
    }
    const int allowed =
        std::clamp(frames, static_cast<int>(range.min), static_cast<int>(range.max));
    if (!decidingKey.empty()) {
        file.note(decidingKey,
                  fmt::format("clamps the base preset's {} to {}{}", counted(before, "frame"),
                              allowed, allowed == frames ? "" : ", the nearest that is allowed"));
    }
    return allowed;
}

void importDelays(RulFile& file, blocks::Settings& settings) {
    blocks::TimingRules& timing = settings.timing;
    const int longest = static_cast<int>(rangeOfRule("timing.entry_delay").max);
    const int entry = clampedTime(file, "ARE", timing.entryDelay, "timing.entry_delay");
    const int entryAfterClear =
        clampedTime(file, "ARELine", timing.entryDelay, "timing.entry_delay");
    const int clear = clampedTime(file, "LineDelay", timing.clearDelay, "timing.clear_delay");
    settings.lock.delay = clampedTime(file, "LockDelay", settings.lock.delay, "lock.delay");

    const int flash = file.wholeWithin("lockflash", 2, 0, longest);
    const int pause = file.flag("lockflashOnlyFrame", true) ? flash : 0;
    const bool beforeClears = file.flag("lockflashBeforeLineClear", false);
    if (flash > 0) {
        file.note("lockflash", "is not drawn; any pause for it is part of the entry delay");
    }
    // Here the same entry delay follows a clear, so the line-clear delay makes up the difference.
    const int afterLock = entry + (entry > 0 || beforeClears ? pause : 0);
    const int afterClear = clear + entryAfterClear + (beforeClears ? pause : 0);
    timing.entryDelay = std::min(afterLock, longest);
    timing.clearDelay = std::clamp(afterClear - timing.entryDelay, 0, longest);
    if (timing.entryDelay != afterLock || timing.entryDelay + timing.clearDelay != afterClear) {
        file.noteOnFile(fmt::format(
            "the pauses of {} frames after a lock and {} after a clear are clamped to {} and {}",
            afterLock, afterClear, timing.entryDelay, timing.entryDelay + timing.clearDelay));
    }
    for (const char* delay : {"areCancel", "lineCancel"}) {
        for (const char* button : {"Move", "Rotate", "Hold"}) {
            file.expectFlag(std::string(delay) + button, false, false,
                            "no press ends a delay early");
        }
    }
    file.expectFlag("lineFallAnim", true, false, "rows come down all at once");
}

void importShifting(RulFile& file, blocks::Settings& settings) {
    blocks::RepeatRules& repeat = settings.repeat;
    settings.timing.order = blocks::MoveOrder::TurnFirst;
    repeat.delay = clampedTime(file, "DAS", repeat.delay, "repeat.delay");
    const int interval =
        file.wholeWithin("dasDelay", 0, -1, static_cast<int>(rangeOfRule("repeat.interval").max));
    repeat.interval = interval < 0 ? 1 : interval;
    repeat.wallCharge = file.flag("dasOnBlockedMove", false);
    repeat.both = file.flag("moveLeftAndRightUsePreviousInput", false)
                      ? blocks::BothDirections::First
                      : blocks::BothDirections::Last;
    if (!file.flag("moveLeftAndRightAllow", true)) {
        repeat.both = blocks::BothDirections::Neither;
    }
    const bool charges = file.flag("dasInARE", true);
    repeat.inDelay = charges ? blocks::ChargeInDelay::Charges : blocks::ChargeInDelay::Frozen;
    for (const char* key : {"dasInLockFlash", "dasInLineClear", "dasInARELastFrame"}) {
        file.expectFlag(key, true, charges, "auto-repeat follows dasInARE in every pause");
    }
    if (!file.flag("dasRedirectInARE", false) && !charges) {
        file.notCarried("dasRedirectInARE", "a frozen charge serves either direction");
    }
    file.expectFlag("dasInReady", true, false, "there is no countdown to charge in");
    file.expectFlag("dasInEndingStart", true, false, "there is no ending to charge in");
    file.expectFlag("dasInMoveFirstFrame", true, true,
                    "auto-repeat charges in a piece's first frame");
    file.expectFlag("dasStoreChargeOnNeutral", false, false, "a new press starts the charge again");
    file.expectFlag("shiftLockEnable", false, false, "a held direction shifts the next piece too");
    file.expectFlag("moveFirstFrame", true, true, "a piece may move in its first frame");
}

}  // namespace

bool looksLikeRul(std::string_view text) {
    return std::ranges::any_of(
        splitLines(text), [](std::string_view line) { return trim(line).starts_with(kRulPrefix); });
}

ImportedRules importRul(std::string_view text, const std::string& source, blocks::Spec base) {
    RulFile file(text, source);
    refuseOtherGames(file);
    blocks::Settings& settings = base.settings;
    importField(file, settings);
    importDealing(file, settings.deal);
    importDrops(file, settings.drop);
    importTurning(file, settings.turn);
    importLocking(file, settings.lock);
    importDelays(file, settings);
    importShifting(file, settings);
    importRulPieces(file, base);
    std::string title = file.text("strRuleName");
    return {std::move(title), std::move(base), file.finish()};
}

}  // namespace minolab::io
